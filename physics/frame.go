package physics

import (
	"math"

	"gyre/internal/base/geom"
)

// frame is three unit vectors, square to each other and right-handed.
type frame [3]vec

// local gives a vector's components along the frame's axes.
func (f *frame) local(v vec) vec { return vec{X: f[0].Dot(v), Y: f[1].Dot(v), Z: f[2].Dot(v)} }

// world is the vector that has the given components along the frame's axes.
func (f *frame) world(v vec) vec {
	return vec{
		X: float64(v.X*f[0].X) + float64(v.Y*f[1].X) + float64(v.Z*f[2].X),
		Y: float64(v.X*f[0].Y) + float64(v.Y*f[1].Y) + float64(v.Z*f[2].Y),
		Z: float64(v.X*f[0].Z) + float64(v.Y*f[1].Z) + float64(v.Z*f[2].Z),
	}
}

// rotate turns the frame about a vector, by its length in radians.
func (f *frame) rotate(turn vec, c terms) {
	f[0] = c.rotate(turn, f[0])
	f[1] = c.rotate(turn, f[1])
	f[2] = f[0].Cross(f[1])
}

// turnPair turns two axes of a frame in their own plane, from the first towards the second.
func turnPair(a, b vec, sin, cos float64) (vec, vec) {
	return a.Scale(cos).Plus(sin, b), b.Scale(cos).Plus(-sin, a)
}

// renormalised scales a vector to length one. It takes one Newton step, which is
// exact to rounding for a length within 1e-8 of that.
func renormalised(v vec) vec { return v.Scale(1.5 - float64(0.5*v.Dot(v))) }

// terms are the coefficients of Rodrigues' formula and of its derivative for an
// angle x: cos x, sin x/x, (1-cos x)/x² and (x-sin x)/x³.
type terms struct{ cosine, sine, versine, rest float64 }

// rotate turns v about a vector whose length is the terms' angle.
func (c terms) rotate(turn, v vec) vec {
	along := float64(c.versine * turn.Dot(v))
	return vec{
		X: float64(c.cosine*v.X) + float64(c.sine*(float64(turn.Y*v.Z)-float64(turn.Z*v.Y))) + float64(along*turn.X),
		Y: float64(c.cosine*v.Y) + float64(c.sine*(float64(turn.Z*v.X)-float64(turn.X*v.Z))) + float64(along*turn.Y),
		Z: float64(c.cosine*v.Z) + float64(c.sine*(float64(turn.X*v.Y)-float64(turn.Y*v.X))) + float64(along*turn.Z),
	}
}

// The factorials that divide the terms of Taylor's series.
const (
	f2  = 2.0
	f4  = f2 * 3 * 4
	f6  = f4 * 5 * 6
	f8  = f6 * 7 * 8
	f10 = f8 * 9 * 10
	f12 = f10 * 11 * 12
	f14 = f12 * 13 * 14
	f16 = f14 * 15 * 16
)

// rotationTerms takes x². A substep turns about one radian, where the series
// are exact to rounding; a hit in mid-step can make it more.
func rotationTerms(z float64) terms {
	if z > 2 {
		return wideRotationTerms(z)
	}
	z2 := z * z
	z4 := z2 * z2
	versine := 1/f2 - float64(z*(1/f4)) + float64(z2*(1/f6-float64(z*(1/f8)))) +
		float64(z4*(1/f10-float64(z*(1/f12))+float64(z2*(1/f14-float64(z*(1/f16))))))
	rest := 1/(3*f2) - float64(z*(1/(5*f4))) + float64(z2*(1/(7*f6)-float64(z*(1/(9*f8))))) +
		float64(z4*(1/(11*f10)-float64(z*(1/(13*f12)))+float64(z2*(1/(15*f14)-float64(z*(1/(17*f16)))))))
	return terms{1 - float64(z*versine), 1 - float64(z*rest), versine, rest}
}

func wideRotationTerms(z float64) terms {
	x := math.Sqrt(z)
	sin, cos := geom.SinCos(x)
	return terms{cos, sin / x, (1 - cos) / z, (x - sin) / (x * z)}
}

// sinCos is [geom.SinCos], made fast for the angles of one substep.
func sinCos(x float64) (sin, cos float64) {
	z := float64(x * x)
	if z > 1e-3 {
		c := rotationTerms(z)
		return float64(x * c.sine), c.cosine
	}
	sin = float64(x * (1 - float64(z*(1/(3*f2)-float64(z*(1/(5*f4)))))))
	cos = 1 - float64(z*(1/f2-float64(z*(1/f4-float64(z*(1/f6))))))
	return sin, cos
}
