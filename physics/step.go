package physics

import "gyre/units"

// This file takes one top through a step, whichever solver moves it.

// beginStep takes the slope of the floor's roughness for this step.
func (b *Body) beginStep(slope vec) {
	b.previous = b.placement
	if b.downhill != 0 {
		b.pullDownhill()
	}
	switch b.mode {
	case standing:
		b.step.begin(b.tip.force())
		if b.stadium != nil && b.stadium.spec.Roughness > 0 {
			b.meetRoughness(slope)
		}
		b.lookAhead()
	case burst:
		for i := range b.pieces {
			b.pieces[i].previous = b.pieces[i].placement
		}
	default:
	}
}

// pullDownhill gives a step's worth of the gravity that acts along a tilted floor.
func (b *Body) pullDownhill() {
	gain := float64(b.downhill * stepSeconds)
	switch b.mode {
	case standing, lying:
		b.velocity.X += gain
	case burst:
		for i := range b.pieces {
			b.pieces[i].velocity.X += gain
		}
	default:
	}
}

// stepAlone takes a step in which the top can touch nothing but the stadium.
func (b *Body) stepAlone(report reporter) {
	if b.mode == held || b.mode == standing && b.stepSteadily() {
		return
	}
	substeps := b.substepsNeeded()
	h := stepSeconds / float64(substeps)
	b.tip.setSubstep(h)
	for range substeps {
		b.substep(h, report)
	}
}

func (b *Body) substepsNeeded() int {
	if b.mode != burst {
		return b.substeps()
	}
	substeps := 1
	for i := range b.pieces {
		substeps = max(substeps, b.pieces[i].substeps())
	}
	return substeps
}

// substep reports whether the top, or a piece of it, hit the wall or the rail.
func (b *Body) substep(h float64, report reporter) (struck bool) {
	switch b.mode {
	case standing:
		return b.stand(h, report)
	case lying:
		b.applyDrag(h)
		return b.moveLoose(&b.hullBody, b.bladeBall(), h, report)
	case burst:
		for i := range b.pieces {
			piece := &b.pieces[i]
			struck = b.moveLoose(piece, ball{rigid: &piece.rigid, radius: piece.size}, h, report) || struck
		}
	default:
	}
	return struck
}

// moveLoose takes a fallen top or a piece through a substep.
func (b *Body) moveLoose(t *hullBody, shape ball, h float64, report reporter) (struck bool) {
	if b.stadium != nil && !t.asleep() {
		from := t.position
		struck = b.recordWallLoss(b.stadium.meetWall(shape, h, report))
		if t.position.Sub(from).Len() > 0.99*wallPushOut*h { // it must not fall asleep while still in the wall
			t.stillSteps = 0
		}
	}
	t.tumble(h, b.gravity, b.stadium, report)
	return struck
}

func (b *Body) bladeBall() ball {
	return ball{&b.rigid, b.onAxis(float64(b.spec.Blade.Height)), float64(b.spec.Blade.Radius)}
}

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
		b.stepsSinceBurst++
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
	var report reporter
	for i := range path {
		if trial.whole() {
			trial.beginStep(vec{})
			trial.stepAlone(report)
			trial.endStep()
		}
		path[i] = trial.Position()
	}
}
