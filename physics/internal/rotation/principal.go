package rotation

import (
	"math"

	"gyre/internal/base/geom"
)

// PrincipalAxes is what never changes about an asymmetric body. Its moments about
// the three axes are I₀, I₁ and I₂, and axis 1 is the nearest to the drawn one.
type PrincipalAxes struct {
	InOwnFrame Frame

	// By their components along the principal axes:
	Inverse        geom.Vec // 1/I₀, 1/I₁ and 1/I₂
	Axis, X        geom.Vec // the body's own +y and +x
	Offset         geom.Vec // from the centre of mass to the drawn axis
	SpinByMomentum geom.Vec // its dot product with L is the spin
}

// NewPrincipalAxes takes a body's inertia tensor, and the arm from its centre of mass to its drawn axis, both in its own frame.
func NewPrincipalAxes(tensor Tensor, offset geom.Vec) *PrincipalAxes {
	axes, moments := Diagonalise(tensor)
	p := &PrincipalAxes{
		InOwnFrame: axes,
		Inverse:    geom.V(1/moments[0], 1/moments[1], 1/moments[2]),
		Axis:       axes.Local(geom.Up()),
		X:          axes.Local(geom.Vec{X: 1}),
		Offset:     axes.Local(offset),
	}
	p.SpinByMomentum = p.Rates(p.Axis)
	return p
}

// Rates is the angular velocity for an angular momentum, both along the principal axes.
func (p *PrincipalAxes) Rates(momentum geom.Vec) geom.Vec {
	return geom.Vec{X: float64(p.Inverse.X * momentum.X), Y: float64(p.Inverse.Y * momentum.Y), Z: float64(p.Inverse.Z * momentum.Z)}
}

// Split finds where free rotation takes the principal axes, but for a small error in
// energy. It takes the turn hL/I₂ with its terms, and returns L along the axes, before and after.
//
// The kinetic energy is that of a symmetric body with the moments I₂, I₁, I₂, plus
// (1/I₀ - 1/I₂)·L₀²/2. Each part alone gives a motion that is known exactly, and
// this takes half of the second, the first, and the other half (Strang splitting).
// It keeps L exactly, and is exact altogether when I₀ = I₂.
func (p *PrincipalAxes) Split(to, from *Frame, momentum *geom.Vec, h float64, turn geom.Vec, nutation Terms, spin *NearbyTerms) (before, after geom.Vec) {
	// A turn about L changes none of its components, so it can be taken apart from the others.
	x := nutation.Rotate(turn, from[0])
	y := nutation.Rotate(turn, from[1])
	z := x.Cross(y)

	before = from.Local(*momentum)
	l := before
	halfRate := float64(0.5 * h * (p.Inverse.X - p.Inverse.Z))
	sin, cos := SinCos(halfRate * l.X)
	y, z = y.Scale(cos).Plus(sin, z), z.Scale(cos).Plus(-sin, y)
	l.Y, l.Z = turnComponents(l.Y, l.Z, sin, cos)

	angle := float64(h * (p.Inverse.Y - p.Inverse.Z) * l.Y)
	c := spin.At(float64(angle * angle))
	sin = float64(angle * c.Sine)
	cos = c.Cosine
	z, x = z.Scale(cos).Plus(sin, x), x.Scale(cos).Plus(-sin, z)
	l.Z, l.X = turnComponents(l.Z, l.X, sin, cos)

	sin, cos = SinCos(halfRate * l.X)
	to[0] = x
	to[1] = y.Scale(cos).Plus(sin, z)
	to[2] = z.Scale(cos).Plus(-sin, y)
	l.Y, l.Z = turnComponents(l.Y, l.Z, sin, cos)
	return before, l
}

// turnComponents gives a fixed vector's components along two axes after they have turned in their plane.
func turnComponents(a, b, sin, cos float64) (float64, float64) {
	return float64(cos*a) + float64(sin*b), float64(cos*b) - float64(sin*a)
}

// RestoreEnergy turns the axes, along which L is l, by the least angle that makes L·ω
// what it should be. Splitting gets the energy of the nutation wrong by a few per
// cent, which after a hard hit is millijoules. This is Newton's method.
func (p *PrincipalAxes) RestoreEnergy(axes *Frame, l geom.Vec, want float64) {
	const tolerance = 1e-10 // of the energy
	const maxAngle = 0.2    // rad: near a principal axis the gradient vanishes, and a long step along it means nothing
	for range 4 {
		rates := p.Rates(l)
		missing := want - l.Dot(rates)
		if math.Abs(missing) <= tolerance*want {
			return
		}
		gradient := rates.Cross(l).Scale(2)
		steepness := gradient.Dot(gradient)
		if missing*missing > maxAngle*maxAngle*steepness {
			return
		}
		turn := gradient.Scale(missing / steepness)
		squared := turn.Dot(turn)
		if squared < tolerance { // the usual case, in which first order is enough
			x, y := axes[0], axes[1]
			z := axes[2]
			axes[0] = x.Plus(turn.Z, y).Plus(-turn.Y, z)
			axes[1] = y.Plus(turn.X, z).Plus(-turn.Z, x)
			axes[2] = z.Plus(turn.Y, x).Plus(-turn.X, y)
			return
		}
		c := termsFor(squared)
		axes.Rotate(axes.World(turn), c)
		l = c.Rotate(turn.Neg(), l)
	}
}
