package geom

import "math"

// Tau is one turn in radians.
const Tau = 2 * math.Pi

// Clamp holds x within low and high.
func Clamp[T ~float64 | ~float32 | ~int](x, low, high T) T { return min(max(x, low), high) }

// Lerp is the value a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + float64(t*(b-a)) }

// Ramp rises evenly from 0 at from to 1 at to, and is level outside them.
func Ramp[T ~float64](from, to, x T) float64 { return Clamp(float64((x-from)/(to-from)), 0, 1) }

// Smoothstep eases from 0 at x = from to 1 at x = to.
func Smoothstep(from, to, x float64) float64 {
	t := Clamp((x-from)/(to-from), 0, 1)
	return float64(t * t * (3 - float64(2*t)))
}

// Fraction is x less the whole number below it.
func Fraction(x float64) float64 { return x - math.Floor(x) }

// SinCos is good to 1e-15, plus about 1e-16 for each radian of x.
func SinCos(x float64) (sin, cos float64) {
	quarter := math.Floor(float64(x*(2/math.Pi)) + 0.5)
	x -= float64(quarter * (math.Pi / 2))
	// Taylor's series in nested form. With |x| ≤ π/4, nine terms reach rounding error.
	square := x * x
	sin, cos = 1, 1
	for n := 16.0; n > 0; n -= 2 {
		sin = 1 - sin*square/float64(n*(n+1))
		cos = 1 - cos*square/float64(n*(n-1))
	}
	sin = float64(sin * x)
	switch int64(quarter) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Atan2 is the angle of the point (x, y), good to 1e-11. It is 0 at the origin.
func Atan2(y, x float64) float64 {
	near, far := math.Abs(y), math.Abs(x)
	steep := near > far
	if steep {
		near, far = far, near
	}
	if far == 0 {
		return 0
	}
	// Measure from the nearest of 0, π/8 and π/4, which leaves |t| ≤ tan(π/16) < 0.2.
	var angle, tangent float64
	switch {
	case near > 0.6681786379192989*far:
		angle = math.Pi / 4
		tangent = 1
	case near > 0.198912367379658*far:
		angle = math.Pi / 8
		tangent = math.Sqrt2 - 1
	}
	t := (near - float64(tangent*far)) / (far + float64(tangent*near))
	square := t * t
	series := 1.0 / 13
	for _, term := range [...]float64{1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1} {
		series = term - float64(square*series)
	}
	angle += float64(t * series)
	if steep {
		angle = math.Pi/2 - angle
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, y)
}
