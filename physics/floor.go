package physics

import (
	"gyre/internal/base/geom"
	"gyre/units"
)

// Lip is the radius past which a top is out.
func (s *StadiumBody) Lip() units.Length { return units.Length(s.floor.Lip()) }

// Casing is the radius of the stadium's outer edge.
func (s *StadiumBody) Casing() units.Length { return units.Length(s.floor.Casing()) }

// Height is that of the floor at a place, in the bowl or outside it.
func (s *StadiumBody) Height(x, z units.Length) units.Length {
	p := geom.V(float64(x), 0, float64(z))
	height, _ := s.floor.Ground(p, s.floor.BeyondLip(p) && s.floor.PocketAt(p) >= 0)
	return units.Length(height)
}
