package mesh

import "gyre/internal/geom"

// Bulk is the mass of a solid and how it is spread, in SI.
type Bulk struct {
	Mass   float64
	Centre geom.Vec
	// The moments of inertia about the centre. Transverse is the mean of those
	// about x and z, which are equal for any solid with three or more like blades.
	Axial, Transverse float64
}

// Weigh integrates over a watertight mesh. Each closed shell is of one
// material, whose density in kg/m³ stands at the same index as the material.
//
// Every face spans a signed tetrahedron with the origin, over which
// ∫x² = V/20·(a²+b²+c²+(a+b+c)²), and likewise for y and z.
func (m *Mesh) Weigh(density []float64) Bulk {
	var mass float64
	var first, second geom.Vec
	squares := func(v geom.Vec) geom.Vec { return geom.V(float64(v.X*v.X), float64(v.Y*v.Y), float64(v.Z*v.Z)) }
	for _, f := range m.Faces {
		a, b, c := m.Triangle(f)
		share := density[f.Material] * a.Dot(b.Cross(c)) / 6
		sum := a.Add(b).Add(c)
		mass += share
		first = first.Plus(share/4, sum)
		second = second.Plus(share/20, squares(a).Add(squares(b)).Add(squares(c)).Add(squares(sum)))
	}
	if mass == 0 {
		return Bulk{}
	}
	centre := first.Scale(1 / mass)
	second = second.Plus(-mass, squares(centre))
	axial := second.X + second.Z
	return Bulk{Mass: mass, Centre: centre, Axial: axial, Transverse: second.Y + float64(axial/2)}
}

// Join is the bulk of two solids on one axis, by the parallel axis theorem.
func (b Bulk) Join(other Bulk) Bulk {
	mass := b.Mass + other.Mass
	apart := other.Centre.Y - b.Centre.Y
	return Bulk{
		Mass:       mass,
		Centre:     b.Centre.Lerp(other.Centre, other.Mass/mass),
		Axial:      b.Axial + other.Axial,
		Transverse: b.Transverse + other.Transverse + b.Mass*other.Mass*apart*apart/mass,
	}
}
