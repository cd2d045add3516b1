package physics

// A top that can touch another body within a step is in the world's crowd. All of
// those take the same substeps, so that hits fall between them.

const (
	// These margins, in m, allow for what can happen to a speed within a step.
	floorMargin  = 0.001
	impactMargin = 0.006 // if the wall, the rail or a third body is in reach
	// The pieces of one top overlap where they were locked together, so they do not
	// meet each other for this many steps, in which the burst throws them clear.
	burstClearingSteps = 12

	maxClosing         = 5e-4 // m in a substep; see crowdSubsteps
	maxClosingSubsteps = 16
)

// pair is two indexes into a world's movers, and their overlap in the substep in hand.
type pair struct {
	a, b    int
	overlap overlap
}

// listMovers lists all that can be hit: the whole tops, and then the pieces.
func (w *PhysicsWorld) listMovers() {
	w.movers = w.movers[:0]
	for i, top := range w.tops {
		if b := top.Body; b.whole() && len(b.shapes) > 0 {
			w.movers = append(w.movers, mover{&b.hullBody, b, i})
		}
	}
	for i, top := range w.tops {
		b := top.Body
		if b.mode != burst {
			continue
		}
		for j := range b.pieces {
			if len(b.pieces[j].shapes) > 0 {
				w.movers = append(w.movers, mover{&b.pieces[j], b, i})
			}
		}
	}
}

// findNear lists the pairs that could touch within a step at their present speeds.
func (w *PhysicsWorld) findNear() {
	w.near = w.near[:0]
	for i := range w.movers {
		a := &w.movers[i]
		for j := i + 1; j < len(w.movers); j++ {
			b := &w.movers[j]
			if a.top.stadium != b.top.stadium || a.asleep() && b.asleep() || a.top == b.top && a.top.stepsSinceBurst < burstClearingSteps {
				continue
			}
			margin := floorMargin
			if w.melee || a.top.step.nearBarrier || b.top.step.nearBarrier {
				margin = impactMargin
			}
			reach := a.size + b.size + margin + float64(stepSeconds*b.velocity.Sub(a.velocity).Len())
			if apart := b.position.Sub(a.position); apart.Dot(apart) < reach*reach {
				w.near = append(w.near, pair{a: i, b: j})
			}
		}
	}
}

// findCrowd marks the tops that are near another body, and keeps only their movers.
func (w *PhysicsWorld) findCrowd() {
	clear(w.crowded)
	w.listMovers()
	w.melee = len(w.movers) > 2
	w.findNear()
	if len(w.near) == 0 {
		return
	}
	for _, p := range w.near {
		w.crowded[w.movers[p.a].index] = true
		w.crowded[w.movers[p.b].index] = true
	}
	kept := w.movers[:0]
	for _, m := range w.movers {
		if w.crowded[m.index] {
			kept = append(kept, m)
		}
	}
	if len(kept) < len(w.movers) {
		w.movers = kept
		w.findNear()
	}
}

// stepCrowd takes the crowded tops through a step together.
func (w *PhysicsWorld) stepCrowd() {
	substeps := w.crowdSubsteps()
	h := stepSeconds / float64(substeps)
	for range substeps {
		struck := false
		for i := range w.near {
			struck = w.meet(&w.near[i], h) || struck
		}
		// Easing comes after every meeting, since it must know all of a body's obstacles.
		for i := range w.near {
			if p := &w.near[i]; p.overlap.distance > 0 {
				easeApart(&w.movers[p.a], &w.movers[p.b], &p.overlap)
			}
		}
		for i, top := range w.tops {
			if w.crowded[i] {
				top.Body.tip.setSubstep(h)
				struck = top.Body.substep(h, reporter{&w.contacts, i}) || struck
			}
		}
		if struck {
			w.findNear()
		}
	}
}

// crowdSubsteps is enough for each top, and for no two bodies to close far in one.
//
// A hit takes both bodies as free. If the floor or a third body holds one of them,
// it takes several hits to stop the other, which meanwhile goes on into it. Upright
// tops meet side to side, where nothing holds them.
func (w *PhysicsWorld) crowdSubsteps() int {
	fastest := 0.0
	for _, p := range w.near {
		if a, b := &w.movers[p.a], &w.movers[p.b]; !a.upright() || !b.upright() {
			fastest = max(fastest, closingSpeed(a.hullBody, b.hullBody))
		}
	}
	substeps := int(min(1+fastest*stepSeconds/maxClosing, maxClosingSubsteps))
	for i, top := range w.tops {
		if w.crowded[i] {
			substeps = max(substeps, top.Body.substepsNeeded())
		}
	}
	return substeps
}

// meet takes two bodies' contacts for a substep, and reports whether there was a hit.
func (w *PhysicsWorld) meet(p *pair, h float64) (hit bool) {
	a, b := &w.movers[p.a], &w.movers[p.b]
	p.overlap.distance = 0
	reach := a.size + b.size + restingReach + float64(h*b.velocity.Sub(a.velocity).Len())
	if apart := b.position.Sub(a.position); apart.Dot(apart) > reach*reach {
		return false
	}
	w.wakeIfUnsupported(a, b)
	w.wakeIfUnsupported(b, a)
	if a.creeping() && b.creeping() {
		p.overlap = w.restTogether(a, b, h)
		return false
	}
	hit, p.overlap = w.clash(a, b, h)
	return hit
}
