package physics

import "gyre/units"

// This file takes one body through a step, whichever solver moves it.

func (b *Body) substepsNeeded() int {
	switch b.mode {
	case standing, lying:
		return b.substeps()
	case burst:
		substeps := 1
		for i := range b.pieces {
			substeps = max(substeps, b.pieces[i].substeps())
		}
		return substeps
	default:
		return 1
	}
}

func (b *Body) beginStep(h float64, slope vec) {
	b.previous = b.placement
	switch b.mode {
	case standing:
		b.floor.scraped = false
		if b.stadium != nil && b.stadium.spec.Roughness > 0 {
			b.meetRoughness(slope)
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
	b.stillSteps = 0
	if b.mode == standing {
		b.prepare(h)
	}
}

// move takes the body through a substep, and reports whether it hit the stadium.
// A standing top only meets the wall and the rail here; the function stand moves it.
func (b *Body) move(h float64, report reporter) (struck bool) {
	switch b.mode {
	case standing:
		if b.stadium != nil {
			struck = b.recordWallLoss(b.stadium.meetWall(b.bladeBall(), h, report))
			struck = b.recordWallLoss(b.stadium.meetRail(b, h, report)) || struck
			if struck {
				b.prepare(h)
			}
		}
	case lying:
		b.applyDrag(h)
		return b.moveLoose(&b.hullBody, b.bladeBall(), h, report)
	case burst:
		for i := range b.pieces {
			piece := &b.pieces[i]
			b.moveLoose(piece, ball{rigid: &piece.rigid, radius: piece.size}, h, report)
		}
	default:
	}
	return struck
}

func (b *Body) moveLoose(t *hullBody, shape ball, h float64, report reporter) (struck bool) {
	if b.stadium != nil && !t.asleep() {
		struck = b.recordWallLoss(b.stadium.meetWall(shape, h, report))
	}
	t.tumble(h, b.gravity, b.stadium, report)
	return struck
}

func (b *Body) bladeBall() ball { return ball{&b.rigid, b.bladeArm(), float64(b.spec.Blade.Radius)} }

func (b *Body) recordWallLoss(lost float64, hit bool) bool {
	b.totals.wall += lost
	return hit
}

func (b *Body) endStep() {
	switch b.mode {
	case standing:
		b.renormalise()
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
	trial := *b
	trial.damage = 0
	if trial.mode == held {
		trial.mode = standing
	}
	var contacts [4]Contact
	report := reporter{log: &contactLog{contacts[:0]}}
	for i := range path {
		if trial.whole() {
			substeps := trial.substeps()
			h := stepSeconds / float64(substeps)
			trial.beginStep(h, vec{})
			for range substeps {
				trial.move(h, report)
				if trial.mode == standing {
					stand([]*Body{&trial}, h)
				}
			}
			trial.endStep()
		}
		path[i] = trial.Position()
	}
}
