package physics

import "gyre/units"

// This file takes one body through a step, whichever solver moves it.

func (b *Body) substepsNeeded() int {
	switch b.mode {
	case standing, lying:
		return b.substeps()
	case burst:
		most := 1
		for i := range b.pieces {
			most = max(most, b.pieces[i].substeps())
		}
		return most
	default:
		return 1
	}
}

func (b *Body) beginStep(h float64, grain vec) {
	b.previous = b.placement
	switch b.mode {
	case standing:
		b.stance.scraped = false
		if b.stadium != nil && b.stadium.spec.Roughness > 0 {
			b.meetGrain(grain)
		}
		b.prepare(h)
	case burst:
		for i := range b.pieces {
			b.pieces[i].previous = b.pieces[i].placement
		}
	default:
	}
}

func (b *Body) afterHit(h float64) {
	b.quiet = 0
	if b.mode == standing {
		b.prepare(h)
	}
}

// move takes the body through a substep, but for a standing top's floor and
// flight, which are left to stand. It reports whether the stadium struck it.
func (b *Body) move(h float64, report reporter) (struck bool) {
	switch b.mode {
	case standing:
		if b.stadium != nil {
			struck = b.bookWall(b.stadium.meetWall(b.bladeBall(), h, report))
			if struck = b.bookWall(b.stadium.meetRail(b, h, report)) || struck; struck {
				b.prepare(h)
			}
		}
	case lying:
		b.meetAir(h)
		return b.moveLoose(&b.tumbler, b.bladeBall(), h, report)
	case burst:
		for i := range b.pieces {
			piece := &b.pieces[i]
			b.moveLoose(piece, ball{rigid: &piece.rigid, radius: piece.size}, h, report)
		}
	default:
	}
	return struck
}

func (b *Body) moveLoose(t *tumbler, shape ball, h float64, report reporter) (struck bool) {
	if b.stadium != nil && !t.asleep() {
		struck = b.bookWall(b.stadium.meetWall(shape, h, report))
	}
	t.tumble(h, b.gravity, b.stadium, report)
	return struck
}

func (b *Body) bladeBall() ball { return ball{&b.rigid, b.bladeArm(), float64(b.spec.Blade.Radius)} }

func (b *Body) bookWall(lost float64, hit bool) bool {
	b.books.wall += lost
	return hit
}

func (b *Body) endStep() {
	switch b.mode {
	case standing:
		b.tidy()
	case lying:
		b.settle()
	case burst:
		for i := range b.pieces {
			b.pieces[i].settle()
		}
	default:
	}
	b.changeMode()
}

// Forecast fills path with where the top would be after each of the coming
// steps if it were alone on a smooth floor. A held top is taken as let go. The
// top itself does not move.
func (b *Body) Forecast(path []units.Vector[units.Length]) {
	ghost := *b
	ghost.damage = 0
	if ghost.mode == held {
		ghost.mode = standing
	}
	var contacts [4]Contact
	report := reporter{log: &contactLog{contacts[:0]}}
	for i := range path {
		if ghost.whole() {
			substeps := ghost.substeps()
			h := stepSeconds / float64(substeps)
			ghost.beginStep(h, vec{})
			for range substeps {
				if ghost.move(h, report); ghost.mode == standing {
					stand([]*Body{&ghost}, h)
				}
			}
			ghost.endStep()
		}
		path[i] = ghost.Position()
	}
}
