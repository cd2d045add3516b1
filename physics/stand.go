package physics

import (
	"math"

	"gyre/internal/base/geom"
)

// A standing top can touch the floor with its tip and with its rim.
const (
	tipContact = iota
	rimContact
)

// The rim is a thin spheroid, with the friction of metal on plastic.
const (
	rimDepth    = 0.002 // m
	rimFriction = 0.3
	rimLever    = 2e-4 // m: for both drilling and rolling
)

const (
	// frictionLead is the share of a change in impulse that friction foresees. A
	// half would be the exact mid-impulse velocity, but rings; a little more damps that.
	frictionLead = 9.0 / 16
	// rollingEase, in rad/s, rounds off rolling resistance near rest.
	rollingEase = 5
	// pushOut, in m/s, limits how fast an overlap that is already there is undone.
	pushOut = 0.02
)

// floorContact is a spheroid on the axis, and the state of its contact with the floor.
type floorContact struct {
	offset, radius, depth    float64 // as in Tip
	friction, patch, rolling float64

	// The floor under the spheroid is the plane normal·p = level.
	normal vec
	level  float64

	// The last substep's impulses, which are the next one's first guess.
	load     float64 // along the normal
	drilling float64 // torque about the normal, over patch
	sliding  vec
	couple   vec // of rolling resistance

	// For the substep in hand. The gap at its end, over h, is
	// gap + endNormal·Δv + gapByMomentum·ΔL.
	arm, lever, endNormal, gapByMomentum vec
	gap, loadGain                        float64
}

// floorSolver finds the floor's impulses on a standing top.
type floorSolver struct {
	contacts [2]floorContact
	count    int     // how many contacts the top has
	active   int     // how many of them could touch in this step
	h        float64 // the substep that the stored impulses belong to
	scraped  bool

	// For the substep in hand:
	middle motion // the motion half way through the repeated impulses
	change motion // what the solver adds to those
	ahead  flight
}

// flight is where free motion would take a top in a substep.
type flight struct {
	position, axis vec
	turn           vec // hL/A
	terms
}

func (b *Body) newFloorSolver() floorSolver {
	tip, rim := b.spec.Tip, b.spec.Rim
	s := floorSolver{contacts: [2]floorContact{
		{offset: float64(tip.Offset), radius: float64(tip.Radius), depth: float64(tip.Depth),
			friction: float64(tip.Friction), patch: float64(tip.Patch), rolling: float64(tip.Rolling), normal: geom.Up(), endNormal: geom.Up()},
		{offset: -float64(rim.Height) - rimDepth/16, radius: float64(rim.Radius), depth: rimDepth,
			friction: rimFriction, patch: rimLever, rolling: rimLever, normal: geom.Up()},
	}}
	if b.stadium == nil || tip == (Tip{}) {
		return s
	}
	s.count = 1
	if rim.Radius > 0 {
		s.count = 2
	}
	for i := range s.count {
		s.contacts[i].friction *= float64(b.stadium.spec.Grip)
		for range 8 { // the contact point and the plane under it depend on each other
			b.locate(&s.contacts[i])
		}
	}
	return s
}

// support finds the spheroid's deepest point along -n. The arm to it from the centre
// of mass is -along·e - across·n.
func (p *floorContact) support(n, e vec) (along, across float64) {
	if p.radius == p.depth {
		return p.offset, p.radius
	}
	cosine := n.Dot(e)
	wide := float64(p.radius * p.radius)
	squash := float64((float64(p.depth*p.depth) - wide) * cosine)
	inverse := 1 / math.Sqrt(wide+float64(squash*cosine)+1e-30)
	return p.offset + float64(squash*inverse), float64(wide * inverse)
}

func (p *floorContact) armTo(n, e vec) vec {
	along, across := p.support(n, e)
	return e.Scale(-along).Plus(-across, n)
}

// locate moves the spheroid's plane to the floor beneath it, and returns the gap.
func (b *Body) locate(p *floorContact) float64 {
	p.normal, p.level = b.stadium.tangentPlane(b.position.Add(p.armTo(p.normal, b.axis)))
	return p.normal.Dot(b.position.Add(p.armTo(p.normal, b.axis))) - p.level
}

// prepare readies the solver for substeps of length h. It is called again after
// an impact, which may bring the rim within reach.
func (b *Body) prepare(h float64) {
	s := &b.floor
	s.active = s.count
	if s.count > rimContact {
		rim := &s.contacts[rimContact]
		swing := float64(rim.radius * b.invTransverse * b.momentum.Cross(b.axis).Len())
		if b.locate(rim) > 1e-3+float64(2*stepSeconds*(b.velocity.Len()+swing)) {
			s.active = rimContact
			rim.rescale(0)
		}
	}
	if s.h != h && s.h != 0 {
		for i := range s.active {
			s.contacts[i].rescale(h / s.h)
		}
	}
	s.h = h
}

func (p *floorContact) rescale(factor float64) {
	p.load, p.drilling = p.load*factor, p.drilling*factor
	p.sliding, p.couple = p.sliding.Scale(factor), p.couple.Scale(factor)
}

// motion is a velocity and an angular momentum, or a change in them.
type motion struct{ velocity, momentum vec }

// stand advances standing tops by one substep: impulses from the floor at its
// start, then exact free flight.
//
// The normal impulse closes the gap at the end of the substep, and friction is
// judged at the mid-impulse velocity. The usual velocity-level solver damps the
// nutation and gets the rise to sleep wrong.
//
// Each stage is a long chain of dependent arithmetic. Taking all the tops
// through one stage before the next lets the CPU overlap their chains.
func stand(tops []*Body, h float64) {
	for _, b := range tops {
		b.applyDrag(h)
		b.warmStart()
	}
	for _, b := range tops {
		b.predictFlight(h)
	}
	for _, b := range tops {
		b.predictGaps(h)
	}
	for _, b := range tops {
		b.solveLoads()
	}
	for _, b := range tops {
		for i := range b.floor.active {
			if p := &b.floor.contacts[i]; p.friction > 0 {
				b.solveFriction(p)
			}
		}
	}
	for _, b := range tops {
		b.solveLoads()
		b.fly(h)
	}
}

// fly applies the solved impulses, and takes the exact free flight.
func (b *Body) fly(h float64) {
	s := &b.floor
	s.contacts[tipContact].normal = s.contacts[tipContact].endNormal
	if s.active > rimContact {
		s.contacts[rimContact].normal = s.contacts[rimContact].endNormal
		s.scraped = s.scraped || s.contacts[rimContact].load > 0
	}
	b.velocity, b.momentum = b.velocity.Add(s.change.velocity), b.momentum.Add(s.change.momentum)
	b.rotate(h)
	b.position = b.position.Plus(h, b.velocity)
	b.position.Y -= float64(0.5 * b.gravity * h * h)
	b.velocity.Y -= float64(b.gravity * h)
}

func (b *Body) applyDrag(h float64) {
	drag := b.spec.Drag
	if drag == (Drag{}) {
		return
	}
	spin := b.spin()
	share := float64(h * b.invAxial * (float64(drag.Linear) + float64(float64(drag.Quadratic)*math.Abs(spin))))
	if share > 1 { // the air can stop a top but not reverse it
		share = 1
	}
	lost := float64(share * spin * float64(b.spec.Axial))
	b.momentum = b.momentum.Plus(-lost, b.axis)
	b.totals.air += float64(lost * spin * (1 - float64(0.5*share)))
}

// warmStart applies the last substep's impulses again.
func (b *Body) warmStart() {
	contacts := b.floor.contacts[:b.floor.active]
	var push, torque vec
	for i := range contacts {
		p := &contacts[i]
		p.arm = p.armTo(p.normal, b.axis)
		p.lever = p.arm.Cross(p.normal)
		p.sliding = p.sliding.Across(p.normal)
		impulse := p.sliding.Plus(p.load, p.normal)
		push = push.Add(impulse)
		torque = torque.Add(p.arm.Cross(impulse)).Plus(p.drilling*p.patch, p.normal).Add(p.couple)
	}
	b.floor.change = motion{}
	b.floor.middle = motion{b.velocity.Plus(0.5*b.invMass, push), b.momentum.Plus(0.5, torque)}
	b.velocity = b.velocity.Plus(b.invMass, push)
	b.momentum = b.momentum.Add(torque)
}

func (b *Body) predictFlight(h float64) {
	f := &b.floor.ahead
	turn := b.momentum.Scale(h * b.invTransverse)
	c := rotationTerms(turn.Dot(turn))
	side := turn.Cross(b.axis)
	f.turn = turn
	f.terms = c
	f.axis = b.axis.Plus(c.sine, side).Plus(c.versine, turn.Cross(side))
	f.position = b.position.Plus(h, b.velocity)
	f.position.Y -= float64(0.5 * b.gravity * h * h)
}

// predictGaps linearises each contact's gap at the end of the substep. The floor's
// plane is taken at the predicted place: one that lags the motion pushes the
// top along the bowl and pumps in energy.
func (b *Body) predictGaps(h float64) {
	contacts := b.floor.contacts[:b.floor.active]
	f := &b.floor.ahead
	position := f.position
	axis := f.axis
	turn := f.turn
	c := f.terms
	perSecond := 1 / h
	for i := range contacts {
		p := &contacts[i]
		allowedOverlap := p.level - p.normal.Dot(b.position.Add(p.arm)) - float64(pushOut*h)
		if allowedOverlap < 0 {
			allowedOverlap = 0
		}
		normal := p.normal
		if p.radius != p.depth { // a wide spheroid's contact point moves far for a small change of normal
			normal, _ = b.stadium.tangentPlane(position.Add(p.armTo(normal, axis)))
		}
		normal, p.level = b.stadium.tangentPlane(position.Add(p.armTo(normal, axis)))
		along, across := p.support(normal, axis)
		p.gap = perSecond * (normal.Dot(position) - float64(along*normal.Dot(axis)) - across - p.level + allowedOverlap)
		p.endNormal = normal

		// The gap depends on L through the axis; this is the derivative of Rodrigues' formula.
		tilt := axis.Cross(normal)
		swept := turn.Cross(tilt)
		p.gapByMomentum = tilt.Plus(-c.versine, swept).Plus(c.rest, turn.Cross(swept)).Scale(-along * b.invTransverse)
		inverseMass := b.invMass + p.gapByMomentum.Dot(p.lever)
		if inverseMass < 0.5*b.invMass {
			inverseMass = 0.5 * b.invMass
		}
		p.loadGain = 1 / inverseMass
	}
}

// solveLoads picks each normal impulse so that its gap closes, and never pulls.
func (b *Body) solveLoads() {
	contacts := b.floor.contacts[:b.floor.active]
	change := &b.floor.change
	for i := range contacts {
		p := &contacts[i]
		more := float64(-(p.gap + p.endNormal.Dot(change.velocity) + p.gapByMomentum.Dot(change.momentum)) * p.loadGain)
		if more < -p.load {
			more = -p.load
		}
		p.load += more
		change.velocity = change.velocity.Plus(more*b.invMass, p.normal)
		change.momentum = change.momentum.Plus(more, p.lever)
	}
}

// solveFriction moves the sliding and drilling impulses against their slips and
// projects both together onto one limit, μ times the load. Sharing the limit is
// what lets a drilling tip creep, and so brings a top upright to sleep.
func (b *Body) solveFriction(p *floorContact) {
	middle, change := &b.floor.middle, &b.floor.change
	turn := b.angularVelocity(middle.momentum.Plus(frictionLead, change.momentum))
	drill := turn.Dot(p.normal)
	slip := middle.velocity.Plus(frictionLead, change.velocity).Add(turn.Cross(p.arm)).Across(p.normal)

	// The step is stable for the direction in which the contact has the least effective mass.
	invInertia := b.invTransverse
	if b.invAxial > invInertia {
		invInertia = b.invAxial
	}
	gain := 1 / (frictionLead * (b.invMass + float64(p.arm.Dot(p.arm)*invInertia)))
	sliding := p.sliding.Plus(-gain, slip)
	drilling := p.drilling - float64(gain*p.patch*drill)
	size := sliding.Dot(sliding) + float64(drilling*drilling)
	limit := p.friction * p.load
	if size > limit*limit {
		scale := limit / math.Sqrt(size)
		sliding = sliding.Scale(scale)
		drilling = float64(drilling * scale)
	}
	more := sliding.Sub(p.sliding)
	change.velocity = change.velocity.Plus(b.invMass, more)
	change.momentum = change.momentum.Add(p.arm.Cross(more)).Plus((drilling-p.drilling)*p.patch, p.normal)
	p.sliding = sliding
	p.drilling = drilling

	if p.rolling > 0 {
		roll := turn.Plus(-drill, p.normal)
		resistance := p.rolling * p.load / math.Sqrt(roll.Dot(roll)+rollingEase*rollingEase)
		if maximum := 0.5 * float64(b.spec.Transverse); resistance > maximum { // more would reverse the roll
			resistance = maximum
		}
		couple := roll.Scale(-resistance)
		change.momentum = change.momentum.Add(couple.Sub(p.couple))
		p.couple = couple
	}
}

// meetRoughness gives the tip the sideways push of a floor whose slope is slightly
// off, paid for in spin. Without it a sleeping top would balance long after any
// real one falls.
func (b *Body) meetRoughness(slope vec) {
	tip := &b.floor.contacts[tipContact]
	if tip.load == 0 {
		return
	}
	before := b.kinetic()
	impulse := slope.Scale(float64(b.stadium.spec.Roughness) * b.gravity * stepSeconds / b.invMass)
	b.apply(jacobianAt(tip.arm, impulse), 1)
	if gained := b.kinetic() - before; gained > 0 {
		b.takeSpinEnergy(gained)
	}
}
