package physics

import "math"

// maxClashEvents guards one substep. Each hit takes two or three.
const maxClashEvents = 16

// mover is something that can hit and be hit: a whole top, or a piece of one that has burst.
type mover struct {
	*hullBody
	top   *Body
	index int // of the top in its world
}

func (m *mover) isPiece() bool { return m.top.mode == burst }

// upright reports whether it is on its tip, with its rims well off the floor.
func (m *mover) upright() bool { return m.top.mode == standing && !m.top.step.nearFloor }

// anchoring multiplies the mass with which it takes a hit.
func (m *mover) anchoring() float64 {
	if m.isPiece() {
		return 1
	}
	return m.top.anchoring
}

// touches is the pairs of two bodies' shapes that are near each other.
type touches struct {
	list  [maxShapes * maxShapes]touch
	count int
}

// find measures every pair of shapes whose gap is less than reach.
func (t *touches) find(a, b *hullBody, reach float64) []touch {
	t.count = 0
	apart := b.position.Add(b.offset).Sub(a.position.Add(a.offset))
	distance := apart.Len()
	if distance == 0 {
		return nil
	}
	// Most pairs are told apart by their extents along the line between the bodies.
	line := apart.Scale(1 / distance)
	extentsA := a.extents(line)
	extentsB := b.extents(line.Neg())
	for i := range a.shapes {
		for j := range b.shapes {
			if distance-extentsA[i]-extentsB[j] > reach {
				continue
			}
			next := &t.list[t.count]
			*next = touch{a: side{rigid: &a.rigid, shape: &a.shapes[i]}, b: side{rigid: &b.rigid, shape: &b.shapes[j]}}
			if next.measure(reach) {
				t.count++
			}
		}
	}
	return t.list[:t.count]
}

func (t *hullBody) extents(direction vec) (extents [maxShapes]float64) {
	along := direction.Dot(t.axis)
	across := math.Sqrt(math.Abs(1 - float64(along*along)))
	for i := range t.shapes {
		extents[i] = t.shapes[i].Extent(along, across)
	}
	return extents
}

// closingSpeed bounds how fast the gap between two bodies can shrink, but for their teeth.
func closingSpeed(a, b *hullBody) float64 {
	return b.velocity.Sub(a.velocity).Len() + a.swayingSpeed(a.size) + b.swayingSpeed(b.size)
}

// clash resolves every hit between two bodies in the coming substep, and reports whether there was one.
//
// Both fly to the instant of each hit, and take it there. Then they fly back with
// their new motions to the start of the substep, from where the other solvers take
// them on. Free flight keeps energy and both momenta, so nothing is lost on the way.
func (w *PhysicsWorld) clash(a, b *mover, h float64) (hit bool, excess overlap) {
	near := w.touches.find(a.hullBody, b.hullBody, float64(h*closingSpeed(a.hullBody, b.hullBody)))
	if len(near) == 0 {
		return false, excess
	}
	excess = deepest(near, partingSpeed*h)
	if first, after := firstImpact(near, h); first != nil {
		hit, excess.lost = w.takeHits(a, b, first, after, h)
	}
	return hit, excess
}

// takeHits starts from the first impact that is forecast, and returns the energy lost.
func (w *PhysicsWorld) takeHits(a, b *mover, next *touch, after, h float64) (hit bool, lost float64) {
	wasA, wasB := a.rigid, b.rigid
	elapsed := 0.0
	var pushOnA vec
	for events := 0; next != nil && events < maxClashEvents; events++ {
		if after > 0 { // the forecast was a straight line, so measure again there
			a.drift(after)
			b.drift(after)
			elapsed += after
		} else {
			if !w.exchange(a, b, next) {
				break
			}
			hit = true
			pushOnA = next.line.Neg()
		}
		left := h - elapsed
		near := w.touches.find(a.hullBody, b.hullBody, float64(left*closingSpeed(a.hullBody, b.hullBody)))
		next, after = firstImpact(near, left)
	}
	if !hit {
		a.rigid = wasA
		b.rigid = wasB
		return false, 0
	}
	a.drift(-elapsed)
	b.drift(-elapsed)
	a.afterHits(&wasA, pushOnA)
	b.afterHits(&wasB, pushOnA.Neg())
	lostA := a.recordLoss(&wasA)
	lostB := b.recordLoss(&wasB)
	payForAnchor(a, b, lostA, lostB)
	return true, lostA + lostB
}

// firstImpact is the touch that closes first within a time, if any does.
func firstImpact(near []touch, limit float64) (first *touch, after float64) {
	after = limit
	for i := range near {
		if t, found := near[i].gap.TimeOfImpact(after); found {
			first = &near[i]
			after = t
		}
	}
	return first, after
}

// exchange strikes two bodies together, with their anchored masses, and reports whether they were closing.
func (w *PhysicsWorld) exchange(a, b *mover, t *touch) bool {
	onA, onB := t.colliders()
	trueA, trueB := a.invMass, b.invMass
	a.invMass /= a.anchoring()
	b.invMass /= b.anchoring()
	result := strike(onA, onB, t.meanSurface())
	a.invMass = trueA
	b.invMass = trueB

	point := a.position.Add(onA.arm)
	normal := onA.normal.force.Unit()
	switch {
	case !b.isPiece():
		w.contacts.add(BladeContact, a.index, b.index, point, normal, result)
	case !a.isPiece():
		w.contacts.add(PieceContact, a.index, b.index, point, normal, result)
	default:
		w.contacts.add(FloorContact, a.index, -1, point, normal, result)
	}
	return result.impulse > 0
}

// afterHits wakes the body. It fills a top's lock with the twist by which the
// substep's hits slowed it; a twist that speeds it up only tightens the lock.
func (m *mover) afterHits(was *rigid, push vec) {
	m.stillSteps = 0
	if m.isPiece() {
		return
	}
	top := m.top
	top.lastHit = push
	slowed := (was.spin() - m.spin()) * math.Copysign(1, was.spin()) / m.invAxial
	if excess := slowed - float64(top.spec.Lock.Preload); excess > 0 && top.anchoring == 1 {
		top.damage += excess
	}
	if top.mode == standing {
		top.lookAhead()
		// One that has stopped, and leans on another body, is as much down as if its rim were on the floor.
		top.step.scraped = top.step.scraped || m.slowerThan(creepSpeed)
	}
}

// recordLoss enters the energy lost since an earlier state in the ledger's column for hits, and returns it.
func (m *mover) recordLoss(was *rigid) float64 {
	lost := was.energy(m.top.gravity) - m.energy(m.top.gravity)
	m.top.totals.hits += lost
	return lost
}

// payForAnchor takes the energy that a false mass has created from the top that had it.
func payForAnchor(a, b *mover, lostA, lostB float64) {
	created := -lostA - lostB
	if created <= 0 || max(a.anchoring(), b.anchoring()) == 1 {
		return
	}
	payer := a
	other := b
	if b.anchoring() > a.anchoring() || b.anchoring() == a.anchoring() && lostB < lostA {
		payer = b
		other = a
	}
	had := payer.kinetic()
	payer.takeSpinEnergy(created)
	owing := created - (had - payer.kinetic())
	payer.top.totals.moves += created - owing
	// A top with too little spin pays with the rest of its motion. With none left, it held less firmly.
	for _, m := range [...]*mover{payer, other} {
		paid := min(owing, m.kinetic())
		m.takeEnergy(paid)
		m.top.totals.moves += paid
		owing -= paid
	}
}
