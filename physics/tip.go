package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/physics/internal/rotation"
)

const (
	// frictionLead is the share of a change in impulse that friction foresees. A
	// half would be the exact mid-impulse velocity, but rings; a little more damps that.
	frictionLead = 9.0 / 16
	// rollingEase, in rad/s, rounds off rolling resistance near rest.
	rollingEase = 5
	// pushOut, in m/s, limits how fast an overlap that is already there is undone.
	pushOut = 0.02
	// A normal impulse that changes the velocity by more than landingSpeed, in m/s,
	// is a landing. It is solved again up to maxPasses times, since one linearisation
	// of the flight does not reach so far.
	landingSpeed = 0.04
	maxPasses    = 4
	// A load that changes by less than this share, with no friction, needs no second correction.
	smoothLoadChange = 0.1
)

// tipContact is a top's tip, and the state of its contact with the floor.
type tipContact struct {
	offset, radius, depth    float64 // as in Tip
	friction, patch, rolling float64
	present                  bool // there is both a tip and a floor

	// The floor under the tip is the plane normal·p = level.
	normal vec
	level  float64

	// The last substep's impulses, which are the next one's first guess.
	h        float64 // the length of that substep
	load     float64 // along the normal
	sliding  vec
	drilling float64 // torque about the normal, over patch
	couple   vec     // of rolling resistance
}

func (b *Body) newTipContact() tipContact {
	spec := b.spec.Tip
	tip := tipContact{
		offset: float64(spec.Offset), radius: float64(spec.Radius), depth: float64(spec.Depth),
		patch: float64(spec.Patch), rolling: float64(spec.Rolling), normal: geom.Up(),
	}
	if b.stadium == nil || spec == (Tip{}) {
		return tip
	}
	tip.present = true
	tip.friction = float64(spec.Friction * b.stadium.spec.Grip)
	for range 8 { // the contact point and the plane under it depend on each other
		tip.normal, tip.level, _ = b.stadium.floor.TangentPlane(b.position.Add(b.offset).Add(tip.armTo(tip.normal, b.axis)))
	}
	return tip
}

// support finds the tip's deepest point along -n, given n·e. The arm to it from
// the top's origin is -along·e - across·n.
func (t *tipContact) support(cosine float64) (along, across float64) {
	if t.radius == t.depth {
		return t.offset, t.radius
	}
	wide := float64(t.radius * t.radius)
	squash := float64((float64(t.depth*t.depth) - wide) * cosine)
	inverse := 1 / math.Sqrt(wide+float64(squash*cosine)+1e-30)
	return t.offset + float64(squash*inverse), float64(wide * inverse)
}

func (t *tipContact) armTo(n, e vec) vec {
	along, across := t.support(n.Dot(e))
	return e.Scale(-along).Plus(-across, n)
}

// tipArm is from the centre of mass to the point that touches the floor.
func (b *Body) tipArm() vec { return b.offset.Add(b.tip.armTo(b.tip.normal, b.axis)) }

// impulses is the sum of the stored ones, acting at an arm.
func (t *tipContact) impulses(arm vec) (force, torque vec) {
	force = t.sliding.Plus(t.load, t.normal)
	return force, arm.Cross(force).Plus(t.drilling*t.patch, t.normal).Add(t.couple)
}

// force is the last substep's load, in newtons.
func (t *tipContact) force() float64 {
	if t.load == 0 {
		return 0
	}
	return t.load / t.h
}

// setSubstep rescales the stored impulses to a new length of substep.
func (t *tipContact) setSubstep(h float64) {
	if t.h != h && t.h != 0 {
		t.scale(h / t.h)
	}
	t.h = h
}

func (t *tipContact) scale(factor float64) {
	t.load = float64(t.load * factor)
	t.drilling = float64(t.drilling * factor)
	t.sliding = t.sliding.Scale(factor)
	t.couple = t.couple.Scale(factor)
}

// gapForecast is the tip's gap at the end of a substep, after the impulses so far.
type gapForecast struct {
	rate   float64 // the gap over h
	normal vec     // the floor's plane at the end
	level  float64

	// What the gap's gradient needs:
	hub       vec // from the centre of mass to where the normal crosses the axis
	turn      vec // hL/A
	terms     rotation.Terms
	principal rotation.Frame // of an asymmetric top
}

// meetFloor applies the floor's impulses on the tip at the start of a substep.
//
// The normal impulse closes the gap at the end of the substep, and friction is
// judged at the mid-impulse velocity. The usual velocity-level solver damps the
// nutation and gets the rise to sleep wrong.
func (b *Body) meetFloor(h float64) {
	tip := &b.tip
	along, across := tip.support(tip.normal.Dot(b.axis))
	hub := b.offset.Plus(-along, b.axis)
	arm := hub.Plus(-across, tip.normal)
	lever := hub.Cross(tip.normal)
	allowed := 0.0
	if point := b.position.Add(arm); tip.level-tip.normal.Dot(point) > pushOut*h {
		allowed = b.overlapToKeep(point, h)
	}
	// The flight turns a tilt aside as it grows, so on average the gap gets sin x/x of it, for x near 1.
	const tiltShare = 0.85
	mass := 1 / (b.invMass + float64(tiltShare*b.invTransverse*lever.Dot(lever)))

	startVelocity := b.velocity
	startMomentum := b.momentum
	b.warmStart(arm, lever)
	gap := &b.step.gap
	for pass := 1; ; pass++ {
		b.forecastGap(h, allowed)
		guess := tip.load
		velocity := b.velocity
		momentum := b.momentum
		b.addLoad(float64(-gap.rate*mass), lever)
		if tip.friction > 0 {
			b.solveFriction(arm,
				startVelocity.Scale(0.5).Plus(0.5-frictionLead, velocity).Plus(frictionLead, b.velocity),
				startMomentum.Scale(0.5).Plus(0.5-frictionLead, momentum).Plus(frictionLead, b.momentum))
		}
		if tip.friction > 0 || math.Abs(tip.load-guess) > smoothLoadChange*guess {
			gradient := b.gapGradient()
			rate := gap.rate + tip.normal.Dot(b.velocity.Sub(velocity)) + gradient.Dot(b.momentum.Sub(momentum))
			b.addLoad(float64(-rate*mass), lever)
		}
		if math.Abs(tip.load-guess)*b.invMass < landingSpeed || pass == maxPasses {
			break
		}
	}
	if tip.load*b.invMass > landingSpeed {
		b.keepFloorPassive(startVelocity, startMomentum)
	}
	tip.normal = gap.normal
	tip.level = gap.level
}

// overlapToKeep takes the tip's point, which is under its plane. An overlap that is already there is undone
// slowly, or it would throw the top. Over a ridge's crest the plane stands above the floor, so
// the floor itself is measured; a flat tip would otherwise sink by the difference in every substep.
func (b *Body) overlapToKeep(point vec, h float64) float64 {
	tip := &b.tip
	_, _, height := b.stadium.floor.TangentPlane(point)
	depth := min(tip.level-tip.normal.Dot(point), float64((height-point.Y)*tip.normal.Y))
	return max(0, depth-float64(pushOut*h))
}

// warmStart applies the last substep's impulses again, but not those of a landing.
func (b *Body) warmStart(arm, lever vec) {
	tip := &b.tip
	if speed := tip.load * b.invMass; speed > landingSpeed {
		tip.scale(landingSpeed / speed)
	}
	b.velocity = b.velocity.Plus(tip.load*b.invMass, tip.normal)
	b.momentum = b.momentum.Plus(tip.load, lever)
	if tip.friction > 0 {
		tip.sliding = tip.sliding.Across(tip.normal)
		b.velocity = b.velocity.Plus(b.invMass, tip.sliding)
		b.momentum = b.momentum.Add(arm.Cross(tip.sliding)).Plus(tip.drilling*tip.patch, tip.normal).Add(tip.couple)
	}
}

// forecastGap takes the free flight that would follow the impulses so far.
//
// The floor's plane is taken at the place reached: one that lagged the motion would
// push the top along the bowl. The gap is that of a true point of the tip, the one
// that faces the old plane. Where the floor curves more tightly than a flat tip,
// as on a ridge, any other measure finds overlaps that are not there.
func (b *Body) forecastGap(h, allowed float64) {
	tip := &b.tip
	gap := &b.step.gap
	turn := b.momentum.Scale(h * b.invNutation)
	c := b.step.flight.nutation.At(turn.Dot(turn))
	gap.turn = turn
	gap.terms = c

	var axis, offset vec
	if b.asymmetric == nil {
		axis = c.Rotate(turn, b.axis)
	} else {
		b.asymmetric.Split(&gap.principal, &b.principal, &b.momentum, h, turn, c, &b.step.flight.spin)
		axis = gap.principal.World(b.asymmetric.Axis)
		offset = gap.principal.World(b.asymmetric.Offset)
	}
	along, across := tip.support(tip.normal.Dot(axis))
	gap.hub = offset.Plus(-along, axis)
	point := b.position.Plus(h, b.velocity).Plus(-across, tip.normal)
	point.Y -= float64(0.5 * b.gravity * h * h)
	point = point.Add(gap.hub)
	normal, level, height := b.stadium.floor.TangentPlane(point)
	gap.normal = normal
	gap.level = level
	gap.rate = float64((float64((point.Y-height)*tip.normal.Y) + allowed) * (1 / h))
}

// gapGradient is that of the forecast's rate with respect to L, which acts through
// the attitude. This is the derivative of Rodrigues' formula.
func (b *Body) gapGradient() vec {
	gap := &b.step.gap
	c := gap.terms
	lever := gap.hub.Cross(b.tip.normal)
	gradient := lever.Scale(c.Sine).Plus(-c.Versine, gap.turn.Cross(lever)).Plus(c.Rest*gap.turn.Dot(lever), gap.turn).Scale(b.invNutation)
	if b.asymmetric == nil {
		return gradient
	}
	// The rest of the tensor turns the body about its own axes, at the mean of their two attitudes.
	local := gap.principal.Local(lever)
	rest := b.asymmetric.Rates(local).Plus(-b.invNutation, local).Scale(0.5)
	return gradient.Add(gap.principal.World(rest)).Add(b.principal.World(rest))
}

// addLoad changes the normal impulse, which never pulls.
func (b *Body) addLoad(more float64, lever vec) {
	tip := &b.tip
	if more < -tip.load {
		more = -tip.load
	}
	tip.load += more
	b.velocity = b.velocity.Plus(more*b.invMass, tip.normal)
	b.momentum = b.momentum.Plus(more, lever)
}

// solveFriction moves the sliding and drilling impulses against their slips and
// projects both together onto one limit, μ times the load. Sharing the limit is
// what lets a drilling tip creep, and so brings a top upright to sleep.
func (b *Body) solveFriction(arm, midVelocity, midMomentum vec) {
	tip := &b.tip
	turn := b.angularVelocity(midMomentum)
	drill := turn.Dot(tip.normal)
	slip := midVelocity.Add(turn.Cross(arm))
	slip = slip.Plus(-slip.Dot(tip.normal), tip.normal)

	// The step is stable for the direction in which the contact has the least effective mass.
	gain := 1 / (frictionLead * (b.invMass + float64(arm.Dot(arm)*b.maxInvInertia)))
	sliding := tip.sliding.Plus(-gain, slip)
	drilling := tip.drilling - float64(gain*tip.patch*drill)
	size := sliding.Dot(sliding) + float64(drilling*drilling)
	if limit := tip.friction * tip.load; size > limit*limit {
		scale := limit / math.Sqrt(size)
		sliding = sliding.Scale(scale)
		drilling = float64(drilling * scale)
	}
	roll := turn.Plus(-drill, tip.normal)
	resistance := tip.rollingResistance(roll)
	if resistance*b.maxInvInertia > 0.5 { // more would reverse the roll
		resistance = 0.5 / b.maxInvInertia
	}
	couple := roll.Scale(-resistance)

	more := sliding.Sub(tip.sliding)
	b.velocity = b.velocity.Plus(b.invMass, more)
	b.momentum = b.momentum.Add(arm.Cross(more)).Plus((drilling-tip.drilling)*tip.patch, tip.normal).Add(couple.Sub(tip.couple))
	tip.sliding = sliding
	tip.drilling = drilling
	tip.couple = couple
}

// rollingResistance is the angular impulse that opposes a rate of rolling, over that rate.
func (t *tipContact) rollingResistance(roll vec) float64 {
	return t.rolling * t.load / math.Sqrt(roll.Dot(roll)+rollingEase*rollingEase)
}

// keepFloorPassive weakens impulses that would do work on the top.
//
// A floor stores no energy, so it can give a contact back at most the speed with
// which it arrived. Closing the gap asks for more when the floor rises within the
// substep, as at the foot of a ridge. The tip then sinks a little, and the next
// substep meets it as a landing.
func (b *Body) keepFloorPassive(startVelocity, startMomentum vec) {
	change := jacobian{b.velocity.Sub(startVelocity).Scale(1 / b.invMass), b.momentum.Sub(startMomentum)}
	// A share s of the impulses does the work s·linear + s²·quadratic.
	linear := change.force.Dot(startVelocity) + change.torque.Dot(b.angularVelocity(startMomentum))
	quadratic := float64(0.5 * b.inverseMass(change))
	allowed := 0.5 * pushOut * pushOut / b.invMass // enough to climb out of an overlap
	if linear+quadratic <= allowed {
		return
	}
	share := (math.Sqrt(float64(linear*linear)+float64(4*quadratic*allowed)) - linear) / (2 * quadratic)
	b.velocity = startVelocity
	b.momentum = startMomentum
	b.apply(change, share)
	b.tip.scale(share)
}
