package physics

import (
	"math"

	"gyre/internal/base/geom"
)

// A standing top meets the floor with two pads.
const (
	tipPad = iota
	rimPad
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

// pad is a spheroid on the axis, with its contact with the floor.
type pad struct {
	offset, radius, depth    float64 // as in Tip
	friction, patch, rolling float64

	// The floor under the pad is the plane normal·p = level.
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

// stance is a standing top's contact with the floor.
type stance struct {
	pads    [2]pad
	count   int     // how many pads the top has
	active  int     // how many of them could touch in this step
	h       float64 // the substep that the stored impulses belong to
	scraped bool

	// For the substep in hand:
	middle kick // the motion half way through the repeated impulses
	change kick // what the solver adds to those
	ahead  flight
}

// flight is where free motion would take a top in a substep.
type flight struct {
	position, axis vec
	turn           vec // hL/A
	terms
}

func (b *Body) newStance() stance {
	tip, rim := b.spec.Tip, b.spec.Rim
	s := stance{pads: [2]pad{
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
		s.pads[i].friction *= float64(b.stadium.spec.Grip)
		for range 8 { // the contact point and the plane under it depend on each other
			b.locate(&s.pads[i])
		}
	}
	return s
}

// support finds the pad's deepest point along -n. The arm to it from the centre
// of mass is -along·e - across·n.
func (p *pad) support(n, e vec) (along, across float64) {
	if p.radius == p.depth {
		return p.offset, p.radius
	}
	cosine, wide := n.Dot(e), float64(p.radius*p.radius)
	squash := float64((float64(p.depth*p.depth) - wide) * cosine)
	inverse := 1 / math.Sqrt(wide+float64(squash*cosine)+1e-30)
	return p.offset + float64(squash*inverse), float64(wide * inverse)
}

func (p *pad) armTo(n, e vec) vec {
	along, across := p.support(n, e)
	return e.Scale(-along).Plus(-across, n)
}

// locate moves the pad's plane to the floor beneath it, and returns the gap.
func (b *Body) locate(p *pad) float64 {
	p.normal, p.level = b.stadium.tangentPlane(b.position.Add(p.armTo(p.normal, b.axis)))
	return p.normal.Dot(b.position.Add(p.armTo(p.normal, b.axis))) - p.level
}

// prepare readies the stance for substeps of length h. It is called again after
// an impact, which may bring the rim within reach.
func (b *Body) prepare(h float64) {
	s := &b.stance
	s.active = s.count
	if s.count > rimPad {
		rim := &s.pads[rimPad]
		swing := float64(rim.radius * b.invTransverse * b.momentum.Cross(b.axis).Len())
		if b.locate(rim) > 1e-3+float64(2*stepSeconds*(b.velocity.Len()+swing)) {
			s.active = rimPad
			rim.rescale(0)
		}
	}
	if s.h != h && s.h != 0 {
		for i := range s.active {
			s.pads[i].rescale(h / s.h)
		}
	}
	s.h = h
}

func (p *pad) rescale(factor float64) {
	p.load, p.drilling = p.load*factor, p.drilling*factor
	p.sliding, p.couple = p.sliding.Scale(factor), p.couple.Scale(factor)
}

// kick is a change of velocity and of angular momentum.
type kick struct{ velocity, momentum vec }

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
		b.meetAir(h)
		b.repeatImpulses()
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
		for i := range b.stance.active {
			if p := &b.stance.pads[i]; p.friction > 0 {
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
	s := &b.stance
	s.pads[tipPad].normal = s.pads[tipPad].endNormal
	if s.active > rimPad {
		s.pads[rimPad].normal = s.pads[rimPad].endNormal
		s.scraped = s.scraped || s.pads[rimPad].load > 0
	}
	b.velocity, b.momentum = b.velocity.Add(s.change.velocity), b.momentum.Add(s.change.momentum)
	b.rotate(h)
	b.position = b.position.Plus(h, b.velocity)
	b.position.Y -= float64(0.5 * b.gravity * h * h)
	b.velocity.Y -= float64(b.gravity * h)
}

func (b *Body) meetAir(h float64) {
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
	b.books.air += float64(lost * spin * (1 - float64(0.5*share)))
}

// repeatImpulses applies the last substep's impulses again.
func (b *Body) repeatImpulses() {
	pads := b.stance.pads[:b.stance.active]
	var push, torque vec
	for i := range pads {
		p := &pads[i]
		p.arm = p.armTo(p.normal, b.axis)
		p.lever = p.arm.Cross(p.normal)
		p.sliding = p.sliding.Across(p.normal)
		impulse := p.sliding.Plus(p.load, p.normal)
		push = push.Add(impulse)
		torque = torque.Add(p.arm.Cross(impulse)).Plus(p.drilling*p.patch, p.normal).Add(p.couple)
	}
	b.stance.change = kick{}
	b.stance.middle = kick{b.velocity.Plus(0.5*b.invMass, push), b.momentum.Plus(0.5, torque)}
	b.velocity, b.momentum = b.velocity.Plus(b.invMass, push), b.momentum.Add(torque)
}

func (b *Body) predictFlight(h float64) {
	f := &b.stance.ahead
	turn := b.momentum.Scale(h * b.invTransverse)
	c := rotationTerms(turn.Dot(turn))
	side := turn.Cross(b.axis)
	f.turn, f.terms, f.axis = turn, c, b.axis.Plus(c.sine, side).Plus(c.versine, turn.Cross(side))
	f.position = b.position.Plus(h, b.velocity)
	f.position.Y -= float64(0.5 * b.gravity * h * h)
}

// predictGaps linearises each pad's gap at the end of the substep. The floor's
// plane is taken at the predicted place: one that lags the motion pushes the
// top along the bowl and pumps in energy.
func (b *Body) predictGaps(h float64) {
	pads, f := b.stance.pads[:b.stance.active], &b.stance.ahead
	position, axis, turn, c, perSecond := f.position, f.axis, f.turn, f.terms, 1/h
	for i := range pads {
		p := &pads[i]
		forgiven := p.level - p.normal.Dot(b.position.Add(p.arm)) - float64(pushOut*h)
		if forgiven < 0 {
			forgiven = 0
		}
		normal := p.normal
		if p.radius != p.depth { // a wide pad's contact point moves far for a small change of normal
			normal, _ = b.stadium.tangentPlane(position.Add(p.armTo(normal, axis)))
		}
		normal, p.level = b.stadium.tangentPlane(position.Add(p.armTo(normal, axis)))
		along, across := p.support(normal, axis)
		p.gap = perSecond * (normal.Dot(position) - float64(along*normal.Dot(axis)) - across - p.level + forgiven)
		p.endNormal = normal

		// The gap depends on L through the axis; this is the derivative of Rodrigues' formula.
		tilt := axis.Cross(normal)
		swept := turn.Cross(tilt)
		p.gapByMomentum = tilt.Plus(-c.versine, swept).Plus(c.rest, turn.Cross(swept)).Scale(-along * b.invTransverse)
		softness := b.invMass + p.gapByMomentum.Dot(p.lever)
		if softness < 0.5*b.invMass {
			softness = 0.5 * b.invMass
		}
		p.loadGain = 1 / softness
	}
}

// solveLoads picks each normal impulse so that its gap closes, and never pulls.
func (b *Body) solveLoads() {
	pads, change := b.stance.pads[:b.stance.active], &b.stance.change
	for i := range pads {
		p := &pads[i]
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
func (b *Body) solveFriction(p *pad) {
	middle, change := &b.stance.middle, &b.stance.change
	turn := b.turnFrom(middle.momentum.Plus(frictionLead, change.momentum))
	drill := turn.Dot(p.normal)
	slip := middle.velocity.Plus(frictionLead, change.velocity).Add(turn.Cross(p.arm)).Across(p.normal)

	// The step is safe for the softest direction that the contact has.
	softest := b.invTransverse
	if b.invAxial > softest {
		softest = b.invAxial
	}
	gain := 1 / (frictionLead * (b.invMass + float64(p.arm.Dot(p.arm)*softest)))
	sliding, drilling := p.sliding.Plus(-gain, slip), p.drilling-float64(gain*p.patch*drill)
	if size, limit := sliding.Dot(sliding)+float64(drilling*drilling), p.friction*p.load; size > limit*limit {
		scale := limit / math.Sqrt(size)
		sliding, drilling = sliding.Scale(scale), float64(drilling*scale)
	}
	more := sliding.Sub(p.sliding)
	change.velocity = change.velocity.Plus(b.invMass, more)
	change.momentum = change.momentum.Add(p.arm.Cross(more)).Plus((drilling-p.drilling)*p.patch, p.normal)
	p.sliding, p.drilling = sliding, drilling

	if p.rolling > 0 {
		roll := turn.Plus(-drill, p.normal)
		resistance := p.rolling * p.load / math.Sqrt(roll.Dot(roll)+rollingEase*rollingEase)
		if most := 0.5 * float64(b.spec.Transverse); resistance > most { // more would reverse the roll
			resistance = most
		}
		couple := roll.Scale(-resistance)
		change.momentum = change.momentum.Add(couple.Sub(p.couple))
		p.couple = couple
	}
}

// meetGrain gives the tip the sideways push of a floor whose slope is slightly
// off, paid for in spin. Without it a sleeping top would balance long after any
// real one falls.
func (b *Body) meetGrain(slope vec) {
	tip := &b.stance.pads[tipPad]
	if tip.load == 0 {
		return
	}
	before := b.kinetic()
	impulse := slope.Scale(float64(b.stadium.spec.Roughness) * b.gravity * stepSeconds / b.invMass)
	b.apply(rowAt(tip.arm, impulse), 1)
	if gained := b.kinetic() - before; gained > 0 {
		b.spend(gained)
	}
}
