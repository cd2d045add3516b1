package physics

import (
	"math"

	"gyre/physics/internal/rotation"
)

// Substeps are there to follow nutation, which friction damps within a fraction of
// a second. A symmetric top then sleeps or precesses steadily: its axis keeps close
// to L, and all its motion is slow. Such a top takes a whole step at once.
//
// These limits say when that is so. Each is a pure number, but for the last two.
const (
	maxSteadyNutation = 1e-3 // rad; it moves a toy's tip by 0.02 mm
	// The axis trails L by a series in A·mgl/L², of which one term is kept.
	maxSteadyTopple = 0.02
	// Friction is taken from the motion at the start, so it must change that motion
	// only a little: the velocity within a step, and the precession at once.
	maxSteadyBraking  = 0.5
	maxSteadyCoupling = 0.25
	maxSteadyLoadStep = 0.1  // the change in load, as a share of it
	maxSteadyGap      = 2e-5 // m by which the tip misses the floor before it is put on it
	minNutationDecay  = 2    // 1/s
)

// stepSteadily takes a whole step by the midpoint rule, with the axis following L.
// It reports false, and changes nothing, unless the top's motion is steady.
func (b *Body) stepSteadily() bool {
	const h = stepSeconds
	if b.asymmetric != nil || b.step.nearFloor || b.step.nearBarrier || b.tip.friction == 0 || b.tip.load == 0 {
		return false
	}
	tip := b.tip
	tip.setSubstep(h)
	lastLoad := tip.load
	lastForce, lastTorque := tip.impulses(tip.armTo(tip.normal, b.axis))
	startVelocity := b.velocity
	startMomentum := b.momentum
	if b.tip.h < h {
		// A substep's impulse stands for the force on both sides of its start, so half of the next is owing.
		owing := float64(0.5 * b.tip.h * (1 / h))
		startVelocity = startVelocity.Plus(owing*b.invMass, lastForce)
		startMomentum = startMomentum.Plus(owing, lastTorque)
	}
	spin := b.spin()
	invMomentum := b.invAxial / spin // 1/L along the axis
	stiffness := float64(math.Abs(invMomentum) * tip.offset)
	if !(tip.load*math.Abs(stiffness*invMomentum) < maxSteadyTopple*h*b.invTransverse) {
		return false
	}
	// In steady motion e moves as L does. Whatever else it does is nutation.
	swing := lastTorque.Across(b.axis).Scale(invMomentum)
	nutation := startMomentum.Cross(b.axis).Scale(invMomentum).Plus(-invMomentum/(h*b.invTransverse), swing)
	if nutation.Dot(nutation) > maxSteadyNutation*maxSteadyNutation {
		return false
	}

	// The last step's impulses foretell this one's end well enough to find the floor there.
	fall := vec{Y: float64(-b.gravity * h)}
	midVelocity := startVelocity.Plus(0.5*b.invMass, lastForce).Plus(0.5, fall)
	endAxis := rotation.Renormalised(b.axis.Add(swing))
	endArm := tip.armTo(tip.normal, endAxis)
	endNormal, endLevel, _ := b.stadium.floor.TangentPlane(b.position.Plus(h, midVelocity).Add(endArm))

	axis := rotation.Renormalised(b.axis.Add(endAxis).Scale(0.5))
	tip.normal = rotation.Renormalised(tip.normal.Add(endNormal).Scale(0.5))
	arm := tip.armTo(tip.normal, axis)
	turn := axis.Scale(spin).Plus(1/h, axis.Cross(swing))
	viscosity := tip.setSlidingFriction(midVelocity.Add(turn.Cross(arm)), turn)
	if !b.frictionSuitsSteadyStep(viscosity, stiffness) {
		return false
	}

	// The load leaves the tip moving along the floor at the end.
	velocity := startVelocity.Add(fall).Plus(b.invMass, tip.sliding)
	along, _ := tip.support(endNormal.Dot(endAxis))
	sinking := float64(along*(1/h)*swing.Across(endAxis).Dot(endNormal)) - velocity.Dot(endNormal)
	tip.load = sinking / (b.invMass * tip.normal.Dot(endNormal))
	if math.Abs(tip.load-lastLoad) > maxSteadyLoadStep*lastLoad {
		return false
	}
	velocity = velocity.Plus(tip.load*b.invMass, tip.normal)
	position := b.position.Plus(0.5*h, startVelocity.Add(velocity))
	gap := endNormal.Dot(position.Add(endArm)) - endLevel
	if math.Abs(gap) > maxSteadyGap {
		return false
	}

	b.momentum = startMomentum
	b.applyDrag(h)
	_, torque := tip.impulses(arm)
	b.momentum = b.momentum.Add(torque)
	b.velocity = velocity
	b.phase += float64(0.5 * h * (spin - b.spin())) // nutate goes by the spin at the end
	// From L × e = A·de/dt, the axis stands off L by A·(τ × L)/|L|³.
	inverse := math.Copysign(1/b.momentum.Len(), spin)
	direction := b.momentum.Scale(inverse)
	b.nutate(h, rotation.Renormalised(direction.Plus(inverse*inverse/(h*b.invTransverse), torque.Cross(direction))))
	b.position = position.Plus(endLevel-endNormal.Dot(position.Add(tip.armTo(endNormal, b.axis))), endNormal)
	tip.normal = endNormal
	tip.level = endLevel
	b.tip = tip
	return true
}

// setSlidingFriction stores the friction on a tip that slips, for its stored load.
// It returns the sliding impulse over the slip.
func (t *tipContact) setSlidingFriction(velocity, turn vec) (viscosity float64) {
	slip := velocity.Across(t.normal)
	drill := turn.Dot(t.normal)
	drillSpeed := float64(t.patch * drill)
	viscosity = t.friction * t.load / math.Sqrt(slip.Dot(slip)+float64(drillSpeed*drillSpeed))
	t.sliding = slip.Scale(-viscosity)
	t.drilling = float64(-viscosity * drillSpeed)
	roll := turn.Plus(-drill, t.normal)
	t.couple = roll.Scale(-t.rollingResistance(roll))
	return viscosity
}

// frictionSuitsSteadyStep reports whether friction is strong enough to damp
// nutation, and weak enough to be taken explicitly. stiffness is l/|L|.
func (b *Body) frictionSuitsSteadyStep(viscosity, stiffness float64) bool {
	tip := &b.tip
	// Nutation slides the tip one way, and rolls it the other by its radius of
	// curvature. On a very flat tip the rolling wins, and friction feeds the nutation.
	height := tip.offset + tip.depth
	curvatureRadius := tip.radius * tip.radius / (tip.depth + 1e-30)
	decay := viscosity * (1 / stepSeconds) * height * (float64(height*b.invTransverse) - float64(curvatureRadius*b.invAxial))
	return decay > minNutationDecay &&
		viscosity*b.invMass < maxSteadyBraking &&
		viscosity*height*stiffness < maxSteadyCoupling*stepSeconds
}
