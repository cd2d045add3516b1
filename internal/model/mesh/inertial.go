package mesh

import (
	"math"

	"gyre/internal/base/geom"
)

// Inertial is the mass properties of a solid, in SI units, in a frame whose y axis is the spin axis.
type Inertial struct {
	Mass   float64
	Centre geom.Vec // of mass
	// Spread is the second moment of the mass about Centre: the integral of r·rᵀ. It holds the same information
	// as the inertia tensor, and is simpler to turn, stretch and mirror.
	Spread Symmetric
}

// Inertial returns the mass properties of the solid whose moments these are.
func (m *Moments) Inertial() Inertial {
	if m.Mass == 0 {
		return Inertial{}
	}
	return Inertial{Mass: m.Mass, Centre: m.Centre(), Spread: m.Spread(m.Centre())}
}

// Weigh returns the mesh's mass properties. The densities are as for Moments.
func (m *Mesh) Weigh(density []float64) Inertial {
	moments := m.Moments(density)
	return moments.Inertial()
}

// Tensor returns the inertia tensor about the centre of mass.
func (b Inertial) Tensor() Symmetric {
	s := b.Spread
	return Symmetric{
		geom.V(s[1].Y+s[2].Z, -s[0].Y, -s[0].Z),
		geom.V(-s[0].Y, s[0].X+s[2].Z, -s[1].Z),
		geom.V(-s[0].Z, -s[1].Z, s[0].X+s[1].Y),
	}
}

// Axial returns the moment of inertia about the vertical line through the centre of mass.
func (b Inertial) Axial() float64 { return b.Spread[0].X + b.Spread[2].Z }

// Transverse returns the mean of the moments of inertia about x and z through the centre of mass. The two are
// equal for a solid with three or more like blades.
func (b Inertial) Transverse() float64 { return b.Spread[1].Y + float64(b.Axial()/2) }

// Imbalance returns the distance from the spin axis to the centre of mass.
func (b Inertial) Imbalance() float64 { return b.Centre.Flat().Len() }

// AboutAxis returns the moment of inertia about the spin axis, which is more than Axial for a lopsided solid.
func (b Inertial) AboutAxis() float64 {
	offset := b.Centre.Flat()
	return b.Axial() + float64(b.Mass*offset.Dot(offset))
}

// Scaled returns the mass properties of the same shape with its density multiplied by factor.
func (b Inertial) Scaled(factor float64) Inertial {
	b.Mass = float64(factor * b.Mass)
	for i, row := range b.Spread {
		b.Spread[i] = row.Scale(factor)
	}
	return b
}

// Shifted returns the mass properties of the solid moved by an offset.
func (b Inertial) Shifted(offset geom.Vec) Inertial {
	b.Centre = b.Centre.Add(offset)
	return b
}

// Mapped returns the mass properties after every particle has been moved by a linear map, such as a rotation, a
// reflection or a stretch. The mass stays the same.
func (b Inertial) Mapped(linear func(geom.Vec) geom.Vec) Inertial {
	// With M the map, the new spread is M·S·Mᵀ: map the columns of S, and then the rows of the result.
	x, y := linear(b.Spread[0]), linear(b.Spread[1])
	z := linear(b.Spread[2])
	b.Spread = Symmetric{linear(geom.V(x.X, y.X, z.X)), linear(geom.V(x.Y, y.Y, z.Y)), linear(geom.V(x.Z, y.Z, z.Z))}
	b.Centre = linear(b.Centre)
	return b
}

// WithInertia returns the mass properties with a new moment of inertia about the spin axis, as if all the mass had
// moved radially at constant height.
func (b Inertial) WithInertia(aboutAxis float64) Inertial {
	return b.Mapped(Widening(math.Sqrt(aboutAxis / b.AboutAxis())))
}

// Widening returns the map that multiplies every point's distance from the spin axis by a factor.
func Widening(factor float64) func(geom.Vec) geom.Vec {
	return func(p geom.Vec) geom.Vec { return p.Flat().Scale(factor).Plus(p.Y, geom.Up()) }
}

// Join returns the combined mass properties of two solids, by the parallel axis theorem.
func (b Inertial) Join(other Inertial) Inertial {
	joined := Inertial{Mass: b.Mass + other.Mass}
	share := other.Mass / joined.Mass
	joined.Centre = b.Centre.Lerp(other.Centre, share)
	for i := range joined.Spread {
		joined.Spread[i] = b.Spread[i].Add(other.Spread[i])
	}
	joined.Spread.add(b.Mass*share, other.Centre.Sub(b.Centre))
	return joined
}

// Asymmetry returns the size of the terms of the spread that a body of revolution would not have, in kg·m². It does
// not change as the solid turns about the spin axis.
func (b Inertial) Asymmetry() float64 {
	s := b.Spread
	oval := geom.V((s[0].X-s[2].Z)/2, 0, s[0].Z)
	return oval.Len() + s[1].Flat().Len()
}
