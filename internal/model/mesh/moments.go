package mesh

import "gyre/internal/base/geom"

// Moments are the integrals of 1, p and p·pᵀ over the mass of a solid, where p is position.
type Moments struct {
	Mass   float64
	First  geom.Vec
	Second Symmetric
}

// Symmetric is a symmetric 3×3 matrix, by rows.
type Symmetric [3]geom.Vec

// Times returns the product of the matrix and a vector.
func (s *Symmetric) Times(v geom.Vec) geom.Vec { return geom.V(s[0].Dot(v), s[1].Dot(v), s[2].Dot(v)) }

// Along returns the quadratic form v·Sv.
func (s *Symmetric) Along(v geom.Vec) float64 { return v.Dot(s.Times(v)) }

// Trace is the sum of the diagonal.
func (s *Symmetric) Trace() float64 { return s[0].X + s[1].Y + s[2].Z }

// add adds weight·p·pᵀ.
func (s *Symmetric) add(weight float64, p geom.Vec) {
	s[0] = s[0].Plus(weight*p.X, p)
	s[1] = s[1].Plus(weight*p.Y, p)
	s[2] = s[2].Plus(weight*p.Z, p)
}

// Moments integrates over a watertight mesh. Each closed shell is of one
// material, whose density in kg/m³ stands at the same index as the material.
// With no densities, each is 1.
//
// Every face spans a signed tetrahedron with the origin, over which
// ∫p·pᵀ = V/20·(aaᵀ+bbᵀ+ccᵀ+ssᵀ), where s = a+b+c.
func (m *Mesh) Moments(density []float64) Moments {
	return m.moments(density, func(f Face) int32 { return f.Material })
}

// GroupMoments is like Moments, with a density for each group.
func (m *Mesh) GroupMoments(density []float64) Moments {
	return m.moments(density, func(f Face) int32 { return f.Group })
}

func (m *Mesh) moments(density []float64, index func(Face) int32) (total Moments) {
	for _, f := range m.Faces {
		a, b, c := m.Triangle(f)
		share := float64(a.Dot(b.Cross(c)) / 6)
		sum := a.Add(b).Add(c)
		if density != nil {
			share = float64(share * density[index(f)])
		}
		total.Mass += share
		total.First = total.First.Plus(share/4, sum)
		for _, p := range [...]geom.Vec{a, b, c, sum} {
			total.Second.add(share/20, p)
		}
	}
	return total
}

// Add adds a point mass.
func (m *Moments) Add(mass float64, at geom.Vec) {
	m.Mass += float64(mass)
	m.First = m.First.Plus(mass, at)
	m.Second.add(mass, at)
}

// Remove subtracts the moments of a part of the solid.
func (m *Moments) Remove(part Moments) {
	m.Mass -= part.Mass
	m.First = m.First.Sub(part.First)
	for i, row := range part.Second {
		m.Second[i] = m.Second[i].Sub(row)
	}
}

// Centre is the centre of mass.
func (m *Moments) Centre() geom.Vec { return m.First.Scale(1 / m.Mass) }

// Spread returns the second moment of the mass about a point: the integral of r·rᵀ, where r is measured from that
// point.
func (m *Moments) Spread(about geom.Vec) Symmetric {
	spread := m.Second
	spread.add(-m.Mass, m.Centre())
	spread.add(m.Mass, m.Centre().Sub(about))
	return spread
}

// Possible reports whether a real solid could have these moments: the mass must be positive, and the second moment
// about the centre positive definite.
func (m *Moments) Possible() bool {
	s := m.Spread(m.Centre())
	return m.Mass > 0 && s[0].X > 0 && s[0].Cross(s[1]).Z > 0 && s[0].Cross(s[1]).Dot(s[2]) > 0
}

// Area returns the total area of the faces.
func (m *Mesh) Area() (area float64) {
	for _, f := range m.Faces {
		area += float64(m.Normal(f).Len() / 2)
	}
	return area
}

// Normal returns a face's outward normal, with a length of twice the face's area.
func (m *Mesh) Normal(f Face) geom.Vec {
	a, b, c := m.Triangle(f)
	return b.Sub(a).Cross(c.Sub(a))
}
