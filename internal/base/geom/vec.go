// Package geom has vectors and functions that give the same bits on every CPU.
//
// Go may fuse a product and a sum into one instruction that rounds once, and
// does on arm64 and with GOAMD64=v3. An explicit conversion forbids that, which
// is why products in the simulation's packages are written float64(a*b). The
// standard library's Sin and Atan2 differ between targets too; Sqrt does not.
package geom

import (
	"math"

	"gyre/units"
)

// Vec is a vector in a right-handed frame with y up.
type Vec struct{ X, Y, Z float64 }

// V makes a vector.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Up is the unit vector against gravity.
func Up() Vec { return Vec{Y: 1} }

// Of strips a vector of its unit.
func Of[Q ~float64](v units.Vector[Q]) Vec { return Vec{float64(v.X), float64(v.Y), float64(v.Z)} }

// As gives a vector a unit.
func As[Q ~float64](v Vec) units.Vector[Q] { return units.Vector[Q]{X: Q(v.X), Y: Q(v.Y), Z: Q(v.Z)} }

// Polar is the point at a radius, height and bearing. Bearings run from +x,
// anticlockwise seen from above, which is the way that positive spin turns.
func Polar(radius, y, bearing float64) Vec {
	sin, cos := SinCos(bearing)
	return Vec{float64(radius * cos), y, float64(-radius * sin)}
}

// Bearing is the inverse of Polar, from -π to π.
func (a Vec) Bearing() float64 { return Atan2(-a.Z, a.X) }

// Add is a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub is a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Neg is -a.
func (a Vec) Neg() Vec { return Vec{-a.X, -a.Y, -a.Z} }

// Scale is s·a.
func (a Vec) Scale(s float64) Vec { return Vec{float64(s * a.X), float64(s * a.Y), float64(s * a.Z)} }

// Plus is a + s·b.
func (a Vec) Plus(s float64, b Vec) Vec {
	return Vec{a.X + float64(s*b.X), a.Y + float64(s*b.Y), a.Z + float64(s*b.Z)}
}

// Dot is the scalar product.
func (a Vec) Dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

// Cross is the vector product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{
		float64(a.Y*b.Z) - float64(a.Z*b.Y),
		float64(a.Z*b.X) - float64(a.X*b.Z),
		float64(a.X*b.Y) - float64(a.Y*b.X),
	}
}

// Len is the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit is a scaled to length one. The zero vector stays zero.
func (a Vec) Unit() Vec {
	if length := a.Len(); length > 0 {
		return a.Scale(1 / length)
	}
	return Vec{}
}

// Limit shortens a to the given length if it is longer.
func (a Vec) Limit(length float64) Vec {
	if have := a.Len(); have > length {
		return a.Scale(length / have)
	}
	return a
}

// Flat is a without its height.
func (a Vec) Flat() Vec { return Vec{X: a.X, Z: a.Z} }

// Across is the part of a that is square to the unit vector n.
func (a Vec) Across(n Vec) Vec { return a.Plus(-a.Dot(n), n) }

// Lerp is the point a share t of the way from a to b.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.Plus(t, b.Sub(a)) }

// Turn rotates a about a unit axis by the right-hand rule.
func (a Vec) Turn(axis Vec, angle float64) Vec {
	sin, cos := SinCos(angle)
	side := axis.Cross(a)
	return a.Plus(sin, side).Plus(1-cos, axis.Cross(side))
}

// Perpendicular is a unit vector square to the unit vector a; +x if a is up.
func (a Vec) Perpendicular() Vec {
	if math.Abs(a.X) < 0.9 {
		return Vec{X: 1}.Across(a).Unit()
	}
	return Vec{Z: 1}.Across(a).Unit()
}

// Finite reports whether no component is NaN or infinite.
func (a Vec) Finite() bool { return math.Abs(a.X)+math.Abs(a.Y)+math.Abs(a.Z) <= math.MaxFloat64 }
