package physics

import (
	"math"

	"gyre/internal/base/geom"
)

// principalAxes is what never changes about an asymmetric body. Its moments about
// the three axes are I₀, I₁ and I₂, and axis 1 is the nearest to the drawn one.
type principalAxes struct {
	inOwnFrame frame

	// By their components along the principal axes:
	inverse        vec // 1/I₀, 1/I₁ and 1/I₂
	axis, x        vec // the body's own +y and +x
	offset         vec // from the centre of mass to the drawn axis
	spinByMomentum vec // its dot product with L is the spin
}

func newPrincipalAxes(s *Solid) *principalAxes {
	axes, moments := s.diagonalise()
	p := &principalAxes{
		inOwnFrame: axes,
		inverse:    geom.V(1/moments[0], 1/moments[1], 1/moments[2]),
		axis:       axes.local(geom.Up()),
		x:          axes.local(vec{X: 1}),
		offset:     axes.local(s.Imbalance.vec().Neg()),
	}
	p.spinByMomentum = p.rates(p.axis)
	return p
}

// rates is the angular velocity for an angular momentum, both along the principal axes.
func (p *principalAxes) rates(momentum vec) vec {
	return vec{X: float64(p.inverse.X * momentum.X), Y: float64(p.inverse.Y * momentum.Y), Z: float64(p.inverse.Z * momentum.Z)}
}

// rotate takes the axes through free rotation for a time h, and returns the mean spin.
func (p *principalAxes) rotate(axes *frame, momentum vec, h float64) (spin float64) {
	before, after := p.split(axes, momentum, h)
	p.restoreEnergy(axes, after, before.Dot(p.rates(before)))
	return float64(0.5 * p.spinByMomentum.Dot(before.Add(after)))
}

// split is free rotation but for a small error in energy. It returns L along the axes, before and after.
//
// The kinetic energy is that of a symmetric body with the moments I₂, I₁, I₂, plus
// (1/I₀ - 1/I₂)·L₀²/2. Each part alone gives a motion that is known exactly, and
// this takes half of the second, the first, and the other half (Strang splitting).
// It keeps L exactly, and is exact altogether when I₀ = I₂.
func (p *principalAxes) split(axes *frame, momentum vec, h float64) (before, after vec) {
	before = axes.local(momentum)
	turn := momentum.Scale(h * p.inverse.Z)
	nutation := rotationTerms(turn.Dot(turn))
	halfRate := float64(0.5 * h * (p.inverse.X - p.inverse.Z))

	l := before
	sin, cos := sinCos(halfRate * l.X)
	axes[1], axes[2] = turnPair(axes[1], axes[2], sin, cos)
	l.Y, l.Z = turnComponents(l.Y, l.Z, sin, cos)

	sin, cos = sinCos(h * (p.inverse.Y - p.inverse.Z) * l.Y)
	axes[2], axes[0] = turnPair(axes[2], axes[0], sin, cos)
	l.Z, l.X = turnComponents(l.Z, l.X, sin, cos)

	sin, cos = sinCos(halfRate * l.X)
	axes[1], _ = turnPair(axes[1], axes[2], sin, cos)
	l.Y, l.Z = turnComponents(l.Y, l.Z, sin, cos)

	// A turn about L changes none of its components, so it can come last.
	axes.rotate(turn, nutation)
	return before, l
}

// turnComponents gives a fixed vector's components along two axes after [turnPair].
func turnComponents(a, b, sin, cos float64) (float64, float64) {
	return float64(cos*a) + float64(sin*b), float64(cos*b) - float64(sin*a)
}

// restoreEnergy turns the axes, along which L is l, by the least angle that makes L·ω
// what it should be. Splitting gets the energy of the nutation wrong by a few per
// cent, which after a hard hit is millijoules. This is Newton's method.
func (p *principalAxes) restoreEnergy(axes *frame, l vec, want float64) {
	const tolerance = 1e-10 // of the energy
	const maxAngle = 0.2    // rad: near a principal axis the gradient vanishes, and a long step along it means nothing
	for range 4 {
		rates := p.rates(l)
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
		c := rotationTerms(turn.Dot(turn))
		axes.rotate(axes.world(turn), c)
		l = c.rotate(turn.Neg(), l)
	}
}
