package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/physics/internal/rotation"
	"gyre/units"
)

type vec = geom.Vec

// placement is where a body is and how it is turned.
//
// A symmetric body's own +x is at phase radians from the reference, a vector
// square to the axis that is carried along without twisting. The phase then grows
// at exactly the spin, and no attitude is singular, not even upside down.
//
// An asymmetric body is turned as its principal axes are. Its axis and offset
// follow from those, its phase only counts the turns, and it keeps no reference.
type placement struct {
	position, axis, reference vec
	phase                     float64
	offset                    vec // from the centre of mass to the drawn axis
	principal                 rotation.Frame
}

// rigid is the state of a rigid body. It keeps angular momentum, not angular
// velocity, because free flight leaves that constant.
type rigid struct {
	placement
	velocity, momentum vec

	invMass       float64
	invAxial      float64                 // the spin that a unit of angular momentum along the axis gives
	invTransverse float64                 // of the mean moment across the axis
	invNutation   float64                 // free flight turns the body about L at this times |L|
	maxInvInertia float64                 // of the least principal moment
	asymmetric    *rotation.PrincipalAxes // nil for a symmetric body
}

func newRigid(s *Solid) rigid {
	r := rigid{invMass: 1 / float64(s.Mass), invAxial: 1 / float64(s.Axial), invTransverse: 1 / float64(s.Transverse)}
	r.maxInvInertia = max(r.invAxial, r.invTransverse)
	r.invNutation = r.invTransverse
	if !s.Symmetric() {
		r.asymmetric = rotation.NewPrincipalAxes(s.tensor(), s.Imbalance.vec().Neg())
		r.invAxial = r.asymmetric.Axis.Dot(r.asymmetric.SpinByMomentum)
		inverse := r.asymmetric.Inverse
		r.invNutation = inverse.Z
		r.maxInvInertia = max(inverse.X, inverse.Y, inverse.Z)
	}
	return r
}

// orient turns the body so that its own +x is the reference turned about the axis by the phase.
func (r *rigid) orient(axis, reference vec, phase float64) {
	r.axis = axis
	r.phase = phase
	if r.asymmetric == nil {
		r.reference = reference
		return
	}
	x := reference.Turn(axis, phase)
	own := rotation.Frame{x, axis, x.Cross(axis)}
	for i, principal := range r.asymmetric.InOwnFrame {
		r.principal[i] = own.World(principal)
	}
	r.followPrincipalAxes()
}

func (r *rigid) followPrincipalAxes() {
	r.axis = r.principal.World(r.asymmetric.Axis)
	r.offset = r.principal.World(r.asymmetric.Offset)
}

// referenceAt is the vector from which the phase of one of the body's placements is measured.
func (r *rigid) referenceAt(p *placement) vec {
	if r.asymmetric == nil {
		return p.reference
	}
	return p.principal.World(r.asymmetric.X).Turn(p.axis, -p.phase)
}

// onAxis is the arm from the centre of mass to a height on the drawn axis.
func (r *rigid) onAxis(height float64) vec { return r.offset.Plus(height, r.axis) }

// angularVelocity applies the inverse of the inertia tensor to an angular momentum.
func (r *rigid) angularVelocity(momentum vec) vec {
	if r.asymmetric != nil {
		return r.principal.World(r.asymmetric.Rates(r.principal.Local(momentum)))
	}
	return momentum.Scale(r.invTransverse).Plus((r.invAxial-r.invTransverse)*momentum.Dot(r.axis), r.axis)
}

func (r *rigid) setAngularVelocity(turn vec) {
	if r.asymmetric != nil {
		rates := r.principal.Local(turn)
		inverse := r.asymmetric.Inverse
		r.momentum = r.principal.World(geom.V(rates.X/inverse.X, rates.Y/inverse.Y, rates.Z/inverse.Z))
		return
	}
	spin := turn.Dot(r.axis)
	r.momentum = turn.Across(r.axis).Scale(1/r.invTransverse).Plus(spin/r.invAxial, r.axis)
}

// spin is the angular velocity about the drawn axis.
func (r *rigid) spin() float64 {
	if r.asymmetric != nil {
		return r.asymmetric.SpinByMomentum.Dot(r.principal.Local(r.momentum))
	}
	return float64(r.momentum.Dot(r.axis) * r.invAxial)
}

// setSpin gives the body an angular impulse along its axis.
func (r *rigid) setSpin(spin float64) {
	r.momentum = r.momentum.Plus((spin-r.spin())/r.invAxial, r.axis)
}

// velocityAt is the velocity of the material at an arm from the centre of mass.
func (r *rigid) velocityAt(arm vec) vec {
	return r.velocity.Add(r.angularVelocity(r.momentum).Cross(arm))
}

// swayingSpeed bounds how fast the body's turning moves a ring that lies within a
// distance of the centre of mass. Spin counts only as far as the ring is off centre.
func (r *rigid) swayingSpeed(distance float64) float64 {
	turn := r.angularVelocity(r.momentum)
	speed := float64(distance * turn.Cross(r.axis).Len())
	if r.asymmetric != nil {
		speed += turn.Cross(r.offset).Len()
	}
	return speed
}

func (r *rigid) kinetic() float64 {
	return float64((r.velocity.Dot(r.velocity)/r.invMass + r.momentum.Dot(r.angularVelocity(r.momentum))) / 2)
}

func (r *rigid) energy(gravity float64) float64 { return r.kinetic() + gravity*r.position.Y/r.invMass }

// takeSpinEnergy slows the spin by an energy, or stops it if it has less.
func (r *rigid) takeSpinEnergy(energy float64) {
	spin := r.spin()
	r.setSpin(math.Copysign(math.Sqrt(max(0, float64(spin*spin)-float64(2*energy*r.invAxial))), spin))
}

// takeEnergy slows all of the body's motion alike by an energy, or stops it if it has less.
func (r *rigid) takeEnergy(energy float64) {
	if kinetic := r.kinetic(); energy > 0 && kinetic > 0 {
		r.scaleEnergy(max(0, 1-energy/kinetic))
	}
}

func (r *rigid) scaleEnergy(factor float64) {
	scale := math.Sqrt(factor)
	r.velocity = r.velocity.Scale(scale)
	r.momentum = r.momentum.Scale(scale)
}

// substeps is how many parts a step needs for each to hold at most one radian of
// nutation, and of spin if that swings an imbalance. Fewer, or a fixed number,
// resonate at some spins.
func (r *rigid) substeps() int {
	const minimum, maximum = 2, 200
	inverse := r.invTransverse
	if r.asymmetric != nil {
		inverse = max(inverse, r.invAxial)
	}
	return int(geom.Clamp(math.Ceil(r.momentum.Len()*inverse*stepSeconds), minimum, maximum))
}

// rotate is free rotation, forwards or backwards in time. For a symmetric body
// it is exact: e turns about L by h|L|/A.
func (r *rigid) rotate(h float64, known *flightTerms) {
	turn := r.momentum.Scale(h * r.invNutation)
	c := known.nutation.At(turn.Dot(turn))
	if r.asymmetric == nil {
		r.nutate(h, c.Rotate(turn, r.axis))
		return
	}
	before, after := r.asymmetric.Split(&r.principal, &r.principal, &r.momentum, h, turn, c, &known.spin)
	r.asymmetric.RestoreEnergy(&r.principal, after, before.Dot(r.asymmetric.Rates(before)))
	r.phase += float64(0.5 * h * r.asymmetric.SpinByMomentum.Dot(before.Add(after)))
	r.followPrincipalAxes()
}

// flightTerms spares a run of like substeps from working out their rotations afresh. The zero value is ready.
type flightTerms struct{ nutation, spin rotation.NearbyTerms }

// nutate spins a symmetric body for a time, and moves its axis by the shortest way, with its reference.
func (r *rigid) nutate(h float64, axis vec) {
	r.phase += float64(h * r.invAxial * r.momentum.Dot(r.axis))
	r.reference = r.reference.Plus(-r.reference.Dot(axis)/(1+r.axis.Dot(axis)), r.axis.Add(axis))
	r.axis = axis
}

// drift is free flight without gravity, forwards or backwards in time.
func (r *rigid) drift(h float64) {
	r.rotate(h, new(flightTerms))
	r.position = r.position.Plus(h, r.velocity)
}

// renormalise undoes rounding drift.
func (r *rigid) renormalise() {
	if r.asymmetric == nil {
		r.axis = rotation.Renormalised(r.axis)
		r.reference = rotation.Renormalised(r.reference.Across(r.axis))
		return
	}
	f := &r.principal
	f[1] = rotation.Renormalised(f[1])
	f[0] = rotation.Renormalised(f[0].Across(f[1]))
	f[2] = f[0].Cross(f[1])
}

// bearing is the angle of a world direction in the body's own frame.
func (r *rigid) bearing(direction vec) float64 {
	from := r.reference
	phase := r.phase
	if r.asymmetric != nil {
		from = r.principal.World(r.asymmetric.X)
		phase = 0
	}
	return geom.Atan2(direction.Dot(r.axis.Cross(from)), direction.Dot(from)) - phase
}

// Pose is where a body is and how it is turned, for drawing.
type Pose struct {
	Position units.Vector[units.Length] // of the centre of mass
	Axis     units.Direction
	// The body's own +x is Reference turned about Axis by Phase. Phase is not
	// wrapped, so the difference of two is the angle turned between them.
	Reference units.Direction
	Phase     units.Angle
	// Origin is the point of the drawn axis that is level with the centre of mass.
	// An unbalanced body's circles round Position; any other's is Position.
	Origin units.Vector[units.Length]
}

// poseSince is the pose a share t of the way from an earlier placement to the present one.
func (r *rigid) poseSince(earlier *placement, t float64) Pose {
	position := earlier.position.Lerp(r.position, t)
	axis := earlier.axis.Lerp(r.axis, t).Unit()
	reference := r.referenceAt(earlier).Lerp(r.referenceAt(&r.placement), t).Across(axis).Unit()
	phase := geom.Lerp(earlier.phase, r.phase, t)
	origin := position
	if r.asymmetric != nil {
		// The offset turns by radians in a step, so a straight line between its ends would not do.
		x := reference.Turn(axis, phase)
		own := rotation.Frame{x, axis, x.Cross(axis)}
		origin = origin.Add(own.World(r.asymmetric.InOwnFrame.World(r.asymmetric.Offset)))
	}
	return Pose{
		Position:  geom.As[units.Length](position),
		Axis:      geom.As[units.Ratio](axis),
		Reference: geom.As[units.Ratio](reference),
		Phase:     units.Angle(phase),
		Origin:    geom.As[units.Length](origin),
	}
}
