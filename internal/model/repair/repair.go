// Package repair turns the triangles that modelling programs export into closed, consistently wound solids, and
// weighs them: with overlaps counted once, and hollowed as a printer would.
package repair

import (
	"errors"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A Shell is one connected, closed surface.
type Shell struct {
	Object, Material int32   // the Group and the material that its first face had in the file
	Volume           float64 // negative if it is wound inward
	Area             float64

	flipped, holes int
	patched        float64 // an area
}

// Shells is a model whose surfaces have been closed. Which of them are solid, and which are cavities, is decided when
// some are made into a Solid.
type Shells struct {
	List   []Shell
	mesh   *mesh.Mesh // each face's Group is its shell
	origin geom.Vec   // where the file's origin now is
}

// minHole is the share of the area below which a hole is put down to rounding, and not reported.
const minHole = 1e-7

// ErrHollow is the error for a model with no inside.
var ErrHollow = errors.New("the model encloses no volume; it may be a flat sheet or loose faces")

// Repair makes one solid of a whole mesh. It is Close followed by Shells.Solid.
func Repair(m *mesh.Mesh, report func(share float64) error) (*Solid, error) {
	shells, err := Close(m, report)
	if err != nil {
		return nil, err
	}
	return shells.Solid(shells.All())
}

// Close welds the mesh, fills its holes and winds each shell one way. It modifies m, and keeps it. It passes its
// progress, from 0 to 1, to report, and stops if that returns an error.
func Close(m *mesh.Mesh, report func(share float64) error) (*Shells, error) {
	weld(m)
	if len(m.Faces) == 0 {
		return nil, ErrHollow
	}
	low, high := m.Bounds()
	size := high.Sub(low)
	if min(size.X, size.Y, size.Z) < 1e-6*size.Len() || size.Len() < 1e-12 {
		return nil, ErrHollow
	}
	s := &Shells{mesh: m, origin: centre(m)}
	if err := report(0.4); err != nil {
		return nil, err
	}
	s.closeAll(1e-5 * size.Len())
	for _, f := range m.Faces {
		s.List[f.Group].Volume += float64(m.Points[f.Corners[0]].Dot(m.Normal(f)) / 6)
	}
	return s, report(1)
}

// centre moves the middle of the mesh's bounding box to the origin, since second moments lose precision far from
// there. It returns the offset.
func centre(m *mesh.Mesh) geom.Vec {
	low, high := m.Bounds()
	offset := low.Lerp(high, 0.5).Neg()
	for i := range m.Points {
		m.Points[i] = m.Points[i].Add(offset)
	}
	return offset
}

// All returns the index of every shell.
func (s *Shells) All() []int32 {
	all := make([]int32, len(s.List))
	for i := range all {
		all[i] = int32(i)
	}
	return all
}

// closeAll leaves each shell closed and wound one way.
func (s *Shells) closeAll(tolerance float64) {
	m := s.mesh
	paired, nonManifold := pairEdges(m)
	if slices.Contains(paired, -1) && closeCracks(m, paired, tolerance) {
		weld(m) // closing cracks may have collapsed a tiny face
		paired, nonManifold = pairEdges(m)
	}
	if dropDuplicates(m, nonManifold) {
		paired, _ = pairEdges(m)
	}
	var against []bool
	s.List, against = labelShells(m, paired)
	open := boundaryEdges(m, paired, against)
	area := 0.0
	for i := range m.Faces {
		f := &m.Faces[i]
		if against[i] {
			f.Flip()
			s.List[f.Group].flipped++
		}
		own := float64(m.Normal(*f).Len() / 2)
		s.List[f.Group].Area += own
		area += own
	}
	for _, p := range fillHoles(m, open) {
		if p.area > minHole*area {
			shell := &s.List[p.shell]
			shell.holes++
			shell.patched += p.area
			shell.Area += p.area
		}
	}
}
