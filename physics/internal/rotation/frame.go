// Package rotation turns vectors and frames, and follows the free rotation of a body with three unequal moments.
//
// In comments, L is the angular momentum and h the length of a substep.
package rotation

import "gyre/internal/base/geom"

// Frame is three unit vectors, square to each other and right-handed.
type Frame [3]geom.Vec

// Local gives a vector's components along the frame's axes.
func (f *Frame) Local(v geom.Vec) geom.Vec {
	return geom.Vec{X: f[0].Dot(v), Y: f[1].Dot(v), Z: f[2].Dot(v)}
}

// World is the vector that has the given components along the frame's axes.
func (f *Frame) World(v geom.Vec) geom.Vec {
	return geom.Vec{
		X: float64(v.X*f[0].X) + float64(v.Y*f[1].X) + float64(v.Z*f[2].X),
		Y: float64(v.X*f[0].Y) + float64(v.Y*f[1].Y) + float64(v.Z*f[2].Y),
		Z: float64(v.X*f[0].Z) + float64(v.Y*f[1].Z) + float64(v.Z*f[2].Z),
	}
}

// Rotate turns the frame about a vector, by its length in radians.
func (f *Frame) Rotate(turn geom.Vec, c Terms) {
	f[0] = c.Rotate(turn, f[0])
	f[1] = c.Rotate(turn, f[1])
	f[2] = f[0].Cross(f[1])
}

// TurnPair turns two axes of a frame in their own plane, from the first towards the second.
func TurnPair(a, b geom.Vec, sin, cos float64) (geom.Vec, geom.Vec) {
	return a.Scale(cos).Plus(sin, b), b.Scale(cos).Plus(-sin, a)
}

// Renormalised scales a vector to length one. It takes one Newton step, which is
// exact to rounding for a length within 1e-8 of that.
func Renormalised(v geom.Vec) geom.Vec { return v.Scale(1.5 - float64(0.5*v.Dot(v))) }
