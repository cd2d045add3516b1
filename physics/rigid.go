package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

type vec = geom.Vec

// placement is where a symmetric body is and how it is turned.
//
// The body's own +x is at phase radians from the reference, a vector square to
// the axis that is carried along without twisting. The phase then grows at
// exactly the spin, and no attitude is singular, not even upside down.
type placement struct {
	position, axis, reference vec
	phase                     float64
}

// rigid is the state of a symmetric rigid body. It keeps angular momentum, not
// angular velocity, because free flight leaves that constant.
type rigid struct {
	placement
	velocity, momentum               vec
	invMass, invAxial, invTransverse float64
}

func newRigid(s *Solid) rigid {
	return rigid{
		placement: placement{axis: geom.Up(), reference: vec{X: 1}},
		invMass:   1 / float64(s.Mass), invAxial: 1 / float64(s.Axial), invTransverse: 1 / float64(s.Transverse),
	}
}

// angularVelocity applies the inverse of the inertia tensor to an angular momentum.
func (r *rigid) angularVelocity(momentum vec) vec {
	return momentum.Scale(r.invTransverse).Plus((r.invAxial-r.invTransverse)*momentum.Dot(r.axis), r.axis)
}

func (r *rigid) setAngularVelocity(turn vec) {
	spin := turn.Dot(r.axis)
	r.momentum = turn.Across(r.axis).Scale(1/r.invTransverse).Plus(spin/r.invAxial, r.axis)
}

func (r *rigid) spin() float64 { return float64(r.momentum.Dot(r.axis) * r.invAxial) }

func (r *rigid) setSpin(spin float64) {
	r.momentum = r.momentum.Plus((spin-r.spin())/r.invAxial, r.axis)
}

// velocityAt is the velocity of the material at an arm from the centre of mass.
func (r *rigid) velocityAt(arm vec) vec {
	return r.velocity.Add(r.angularVelocity(r.momentum).Cross(arm))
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

// substeps is how many parts a step needs for each to hold at most one radian
// of nutation. Fewer, or a fixed number, resonate at some spins.
func (r *rigid) substeps() int {
	const minimum, maximum = 2, 200
	return int(geom.Clamp(math.Ceil(r.momentum.Len()*r.invTransverse*stepSeconds), minimum, maximum))
}

// rotate is the exact free rotation: e turns about L by h|L|/A.
func (r *rigid) rotate(h float64) {
	turn := r.momentum.Scale(h * r.invTransverse)
	c := rotationTerms(turn.Dot(turn))
	side := turn.Cross(r.axis)
	axis := r.axis.Plus(c.sine, side).Plus(c.versine, turn.Cross(side))
	r.phase += float64(h * r.spin())
	r.reference = r.reference.Plus(-r.reference.Dot(axis)/(1+r.axis.Dot(axis)), r.axis.Add(axis))
	r.axis = axis
}

// renormalise undoes rounding drift. One Newton step suffices, since lengths stay within 1e-12 of 1.
func (p *placement) renormalise() {
	p.axis = p.axis.Scale(1.5 - float64(0.5*p.axis.Dot(p.axis)))
	p.reference = p.reference.Across(p.axis)
	p.reference = p.reference.Scale(1.5 - float64(0.5*p.reference.Dot(p.reference)))
}

// bearing is the angle of a world direction in the body's own frame.
func (p *placement) bearing(direction vec) float64 {
	return geom.Atan2(direction.Dot(p.axis.Cross(p.reference)), direction.Dot(p.reference)) - p.phase
}

// terms are the coefficients of Rodrigues' formula and of its derivative for an
// angle x: sin x/x, (1-cos x)/x² and (x-sin x)/x³.
type terms struct{ sine, versine, rest float64 }

// rotationTerms takes x². A substep turns about one radian, where the series
// are exact to rounding; a hit in mid-step can make it more.
func rotationTerms(z float64) terms {
	if z > 2 {
		return wideRotationTerms(z)
	}
	z2 := z * z
	z4 := z2 * z2
	const ( // factorials
		f2  = 2.0
		f4  = f2 * 3 * 4
		f6  = f4 * 5 * 6
		f8  = f6 * 7 * 8
		f10 = f8 * 9 * 10
		f12 = f10 * 11 * 12
		f14 = f12 * 13 * 14
		f16 = f14 * 15 * 16
	)
	versine := 1/f2 - float64(z*(1/f4)) + float64(z2*(1/f6-float64(z*(1/f8)))) + float64(z4*(1/f10-float64(z*(1/f12))+float64(z2*(1/f14-float64(z*(1/f16))))))
	rest := 1/(3*f2) - float64(z*(1/(5*f4))) + float64(z2*(1/(7*f6)-float64(z*(1/(9*f8))))) + float64(z4*(1/(11*f10)-float64(z*(1/(13*f12)))+float64(z2*(1/(15*f14)-float64(z*(1/(17*f16)))))))
	return terms{1 - float64(z*rest), versine, rest}
}

func wideRotationTerms(z float64) terms {
	x := math.Sqrt(z)
	sin, cos := geom.SinCos(x)
	return terms{sin / x, (1 - cos) / z, (x - sin) / (x * z)}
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

// towards is the pose a share t of the way to a later placement.
func (p *placement) towards(later *placement, t float64) Pose {
	axis := p.axis.Lerp(later.axis, t).Unit()
	return Pose{
		Position:  geom.As[units.Length](p.position.Lerp(later.position, t)),
		Origin:    geom.As[units.Length](p.position.Lerp(later.position, t)),
		Axis:      geom.As[units.Ratio](axis),
		Reference: geom.As[units.Ratio](p.reference.Lerp(later.reference, t).Across(axis).Unit()),
		Phase:     units.Angle(geom.Lerp(p.phase, later.phase, t)),
	}
}
