package rotation

import (
	"math"

	"gyre/internal/base/geom"
)

// Terms are the coefficients of Rodrigues' formula and of its derivative for an
// angle x: cos x, sin x/x, (1-cos x)/x² and (x-sin x)/x³.
type Terms struct{ Cosine, Sine, Versine, Rest float64 }

// Rotate turns v about a vector whose length is the terms' angle.
func (c Terms) Rotate(turn, v geom.Vec) geom.Vec {
	along := float64(c.Versine * turn.Dot(v))
	return geom.Vec{
		X: float64(c.Cosine*v.X) + float64(c.Sine*(float64(turn.Y*v.Z)-float64(turn.Z*v.Y))) + float64(along*turn.X),
		Y: float64(c.Cosine*v.Y) + float64(c.Sine*(float64(turn.Z*v.X)-float64(turn.X*v.Z))) + float64(along*turn.Y),
		Z: float64(c.Cosine*v.Z) + float64(c.Sine*(float64(turn.X*v.Y)-float64(turn.Y*v.X))) + float64(along*turn.Z),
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

// termsFor takes x². A substep turns about one radian, where the series
// are exact to rounding; a hit in mid-step can make it more.
func termsFor(z float64) Terms {
	if z > 2 {
		return wideTermsFor(z)
	}
	z2 := z * z
	z4 := z2 * z2
	versine := 1/f2 - float64(z*(1/f4)) + float64(z2*(1/f6-float64(z*(1/f8)))) +
		float64(z4*(1/f10-float64(z*(1/f12))+float64(z2*(1/f14-float64(z*(1/f16))))))
	rest := 1/(3*f2) - float64(z*(1/(5*f4))) + float64(z2*(1/(7*f6)-float64(z*(1/(9*f8))))) +
		float64(z4*(1/(11*f10)-float64(z*(1/(13*f12)))+float64(z2*(1/(15*f14)-float64(z*(1/(17*f16)))))))
	return Terms{1 - float64(z*versine), 1 - float64(z*rest), versine, rest}
}

func wideTermsFor(z float64) Terms {
	x := math.Sqrt(z)
	sin, cos := geom.SinCos(x)
	return Terms{cos, sin / x, (1 - cos) / z, (x - sin) / (x * z)}
}

// NearbyTerms gives the rotation terms for a run of nearly equal angles, such as
// those of a standing top's substeps, by following their slopes from one of them.
// The zero value is ready.
type NearbyTerms struct {
	z                       float64
	known                   Terms
	sineSlope, versineSlope float64
}

// At gives the terms for the square of an angle, to 1e-8 in the sine and the versine and 1e-5 in the rest.
func (n *NearbyTerms) At(z float64) Terms {
	change := z - n.z
	if math.Abs(change) >= 1e-3*n.z {
		return n.moveTo(z)
	}
	versine := n.known.Versine + float64(change*n.versineSlope)
	return Terms{1 - float64(z*versine), n.known.Sine + float64(change*n.sineSlope), versine, n.known.Rest}
}

// Forget makes the next terms independent of all earlier ones.
func (n *NearbyTerms) Forget() { n.z = 0 }

func (n *NearbyTerms) moveTo(z float64) Terms {
	c := termsFor(z)
	if z > 2 { // beyond the slope's series
		return c
	}
	n.z = z
	n.known = c
	n.sineSlope = float64(0.5 * (c.Rest - c.Versine))
	n.versineSlope = float64(z*(2/f6-float64(z*(3/f8-float64(z*(4/f10)))))) - 1/f4
	return c
}

// SinCos is [geom.SinCos], made fast for the angles of one substep.
func SinCos(x float64) (sin, cos float64) {
	z := float64(x * x)
	if z > 1e-3 {
		c := termsFor(z)
		return float64(x * c.Sine), c.Cosine
	}
	sin = float64(x * (1 - float64(z*(1/(3*f2)-float64(z*(1/(5*f4)))))))
	cos = 1 - float64(z*(1/f2-float64(z*(1/f4-float64(z*(1/f6))))))
	return sin, cos
}
