package physics

import (
	"math"

	"gyre/units"
)

// A rim that scrapes has the friction of metal on plastic.
const (
	rimFriction = 0.3
	rimRolling  = 2e-4 // m: the lever arm of its rolling resistance
	rimPushOut  = 0.05 // m/s at which an overlap is undone
)

// standingStep is what a standing top knows about the step in hand.
type standingStep struct {
	nearFloor   bool // a rim could touch the floor
	nearBarrier bool // the top could touch the wall or the rail

	flight flightTerms
	gap    gapForecast // of the substep in hand

	scraped          bool    // a rim has touched the floor
	minLoad, maxLoad float64 // N: the normal force on an unbalanced top's tip, so far
}

// begin takes the load with which the last step ended.
func (s *standingStep) begin(load float64) {
	s.flight.nutation.Forget()
	s.flight.spin.Forget()
	s.scraped = false
	s.minLoad = load
	s.maxLoad = load
}

// rimsOf is the rings that can scrape while a top stands: its rim, and any of its hull that are wider.
func rimsOf(spec *TopSpec) (rims []Ring) {
	if spec.Rim.Radius == 0 || spec.Tip == (Tip{}) {
		return nil
	}
	rims = append(rims, spec.Rim)
	for _, ring := range spec.Hull {
		if ring.Radius > spec.Rim.Radius {
			rims = append(rims, ring)
		}
	}
	return rims
}

// lookAhead finds what the top could touch within a step. It is called again after an impact.
func (b *Body) lookAhead() {
	if b.stadium == nil {
		return
	}
	const margin = 1e-3 // m: for what the floor and gravity can do in a step
	sway := margin + float64(stepSeconds*b.swayingSpeed(b.size))
	travel := sway + float64(stepSeconds*b.velocity.Len())
	b.step.nearBarrier = b.stadium.nearWall(b.bladeBall(), travel) || b.stadium.nearRail(b, travel)

	b.step.nearFloor = false
	if len(b.rims) == 0 {
		return
	}
	normal, clearance := b.stadium.floor.Clearance(b.position.Add(b.offset), float64(b.size+travel))
	cosine := normal.Dot(b.axis)
	sine := normal.Cross(b.axis).Len()
	clearance += float64(stepSeconds*min(0, normal.Dot(b.velocity))) - sway
	for _, rim := range b.rims {
		if clearance+float64(float64(rim.Height)*cosine) < float64(rim.Radius)*sine {
			b.step.nearFloor = true
		}
	}
}

// stand advances a standing top by one substep: impulses at its start, then free
// flight. It reports whether the top hit the wall or the rail.
func (b *Body) stand(h float64, report reporter) (struck bool) {
	if b.step.nearBarrier {
		hitWall := b.recordWallLoss(b.stadium.meetWall(b.bladeBall(), h, report))
		hitRail := b.recordWallLoss(b.stadium.meetRail(b, h, report))
		struck = hitWall || hitRail
		if struck {
			b.lookAhead()
		}
	}
	b.applyDrag(h)
	if b.step.nearFloor {
		b.scrape(h)
	}
	if b.tip.present {
		b.meetFloor(h)
	}
	b.rotate(h, &b.step.flight)
	if b.asymmetric != nil {
		b.step.minLoad = min(b.step.minLoad, b.tip.force())
		b.step.maxLoad = max(b.step.maxLoad, b.tip.force())
	}
	b.position = b.position.Plus(h, b.velocity)
	b.position.Y -= float64(0.5 * b.gravity * h * h)
	b.velocity.Y -= float64(b.gravity * h)
	return struck
}

// scrape meets the floor with the rims. Nutation need not outlast a scrape, so
// this is the solver of fallen tops, which can take any number of points.
func (b *Body) scrape(h float64) {
	var buffer [maxRingContacts]ringContact
	contacts := b.findContacts(buffer[:0], b.rims, h, b.stadium)
	for i := range contacts {
		if c := &contacts[i]; c.gap < -sinkAllowed {
			c.minSpeed = min(rimPushOut, (-c.gap-sinkAllowed)/h)
		}
	}
	if b.solveContacts(contacts, rimFriction*float64(b.stadium.spec.Grip), rimRolling) {
		b.step.scraped = true
	}
}

// applyDrag gives the air's torque, which acts about the drawn axis.
func (b *Body) applyDrag(h float64) {
	drag := b.spec.Drag
	if drag == (Drag{}) {
		return
	}
	spin := b.spin()
	resistance := float64(h * (float64(drag.Linear) + float64(float64(drag.Quadratic)*math.Abs(spin))))
	if resistance*b.invAxial > 1 { // the air can stop a top but not reverse it
		resistance = 1 / b.invAxial
	}
	lost := float64(resistance * spin)
	b.momentum = b.momentum.Plus(-lost, b.axis)
	b.totals.air += float64(lost * (spin - float64(0.5*lost*b.invAxial)))
}

// meetRoughness gives the tip the sideways push of a floor whose slope is slightly
// off, paid for in spin. Without it a sleeping top would balance long after any
// real one falls.
func (b *Body) meetRoughness(slope vec) {
	if b.tip.load == 0 {
		return
	}
	change := slope.Scale(float64(b.stadium.spec.Roughness) * b.gravity * stepSeconds)
	impulse := change.Scale(float64(b.spec.Mass))
	torque := b.tipArm().Cross(impulse)
	work := impulse.Dot(b.velocity.Plus(0.5, change)) + torque.Dot(b.angularVelocity(b.momentum.Plus(0.5, torque)))
	b.velocity = b.velocity.Add(change)
	b.momentum = b.momentum.Add(torque)
	if work > 0 {
		b.takeSpinEnergy(work)
	}
}

// Rattle is how unevenly an unbalanced top's tip pressed on the floor in the last
// step: the swing of the load as a share of the weight, up to 1, where the tip
// hops. It is 0 for a symmetric top, and for a step that is spent in the air.
func (b *Body) Rattle() units.Ratio {
	if b.mode != standing || b.step.maxLoad <= b.step.minLoad {
		return 0
	}
	swing := float64(0.5 * (b.step.maxLoad - b.step.minLoad))
	return units.Ratio(min(1, swing*b.invMass/b.gravity))
}
