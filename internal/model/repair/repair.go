// Package repair turns the triangles that modelling programs export into a closed, consistently wound solid whose
// mass properties can be computed.
package repair

import (
	"errors"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A Solid is a repaired model, still in its file's unit, and moved so that the centre of its bounding box is at
// the origin.
type Solid struct {
	Mesh    *mesh.Mesh
	Origin  geom.Vec     // where the file's origin now is
	Moments mesh.Moments // at a density of 1
	Area    float64

	Flipped int     // faces that were wound against their neighbours
	Holes   int     // that were patched
	Patched float64 // the patches' share of the area
	Overlap float64 // the share of the volume that lies in several bodies; Moments counts it once
}

// A hole smaller than this share of the area, or an overlap smaller than this share of the volume, is put down to
// rounding and not reported.
const (
	minHole    = 1e-7
	minOverlap = 0.003
)

// ErrHollow is the error for a model with no inside.
var ErrHollow = errors.New("the model encloses no volume; it may be a flat sheet or loose faces")

// Repair welds the mesh, fills its holes, orients its faces outward and computes its moments. It modifies m, which
// becomes the solid's mesh. It passes its progress, from 0 to 1, to report, and stops if that returns an error.
func Repair(m *mesh.Mesh, report func(share float64) error) (*Solid, error) {
	s := &Solid{Mesh: m}
	weld(m)
	if len(m.Faces) == 0 {
		return nil, ErrHollow
	}
	low, high := m.Bounds()
	size := high.Sub(low)
	if min(size.X, size.Y, size.Z) < 1e-6*size.Len() || size.Len() < 1e-12 {
		return nil, ErrHollow
	}
	s.Origin = low.Lerp(high, 0.5).Neg() // second moments lose precision far from the origin
	for i := range m.Points {
		m.Points[i] = m.Points[i].Add(s.Origin)
	}
	if err := report(0.3); err != nil {
		return nil, err
	}
	shells := s.closeShells(1e-5 * size.Len())
	if err := report(0.7); err != nil {
		return nil, err
	}
	s.orientShells(shells)
	if !(s.Moments.Mass > 1e-6*size.Len()*size.Len()*size.Len()) {
		return nil, ErrHollow
	}
	if !s.Moments.Possible() {
		return nil, errors.New("the model's surface crosses itself so badly that it has no clear inside")
	}
	return s, nil
}

// closeShells leaves each shell closed and wound one way, and returns how many there are.
func (s *Solid) closeShells(tolerance float64) int {
	m := s.Mesh
	paired, nonManifold := pairEdges(m)
	if slices.Contains(paired, -1) && closeCracks(m, paired, tolerance) {
		weld(m) // closing cracks may have collapsed a tiny face
		paired, nonManifold = pairEdges(m)
	}
	if dropDuplicates(m, nonManifold) {
		paired, _ = pairEdges(m)
	}
	shells, against := labelShells(m, paired)
	open := boundaryEdges(m, paired, against)
	for i, flipped := range against {
		if flipped {
			m.Faces[i].Flip()
			s.Flipped++
		}
	}
	s.Area = m.Area()
	patched := 0.0
	for _, area := range fillHoles(m, open) {
		if area > minHole*s.Area {
			s.Holes++
			patched += area
		}
	}
	s.Area += patched
	s.Patched = patched / s.Area
	return shells
}

// orientShells winds solid shells outward and cavities inward, then computes the moments with overlaps counted
// once.
func (s *Solid) orientShells(shells int) {
	m := s.Mesh
	volumes := make([]float64, shells)
	for _, f := range m.Faces {
		volumes[f.Group] += m.Points[f.Corners[0]].Dot(m.Normal(f))
	}
	rays := newRayGrid(m)
	orientations := rays.orientations(volumes)
	for i := range m.Faces {
		f := &m.Faces[i]
		if orientations[f.Group] < 0 {
			f.Flip()
		}
		f.Group = 0
	}
	s.Moments = m.Moments(nil)
	if extra := rays.overlapMoments(orientations); extra.Mass > minOverlap*s.Moments.Mass {
		s.Moments.Remove(extra)
		s.Overlap = extra.Mass / s.Moments.Mass
	}
}
