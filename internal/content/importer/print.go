package importer

import (
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/model/repair"
	"gyre/units"
)

const (
	// LineWidth is the thickness of one wall, as slicers lay it from a nozzle of 0.4 mm.
	LineWidth = 0.45 * units.Millimetre
	// MaxWalls is the maximum of Print.Walls.
	MaxWalls = 10
)

// Plastics returns the catalogue ids of the materials that can be printed.
func Plastics() []string { return []string{"pla", "petg", "abs", "nylon", "tpu", "resin"} }

// Print is how a slicer fills a solid: a skin all over it, with infill inside. The top and the bottom are taken to be
// as thick as the walls. The zero value is solid.
type Print struct {
	Walls  float64 `json:"walls"`
	Infill float64 `json:"infill_percent"`
}

// UsualPrint returns what slicers do by default.
func UsualPrint() Print { return Print{Walls: 2, Infill: 15} }

// Solid reports whether the print has no hollow in it.
func (p Print) Solid() bool { return p.Walls == 0 || p.Infill >= 100 }

// Weigh returns the mass properties of a print, at a density of 1. The mesh is in metres, closed and wound outward.
func (p Print) Weigh(m *mesh.Mesh) mesh.Inertial {
	solid := m.Weigh(nil)
	return solid.Join(p.saving(m, nil, solid).Scaled(-1))
}

// saving returns what the print lacks of being solid, at a density of 1. printed says which of the mesh's groups
// are printed, or is nil if all are, and solid is their mass properties.
func (p Print) saving(m *mesh.Mesh, printed []bool, solid mesh.Inertial) mesh.Inertial {
	if p.Solid() {
		return mesh.Inertial{}
	}
	skin := float64(p.Walls * float64(LineWidth))
	core, sampled := repair.Core(m, skin, printed)
	if !sampled { // the skin is so thin beside the model that its corners do not matter
		core = solid.Scaled(max(0, 1-float64(skin*m.Area()/solid.Mass)))
	}
	return evenedLike(core, solid).Scaled(1 - float64(p.Infill/100))
}

// evenedLike gives sampled mass properties the symmetry of exact ones. The grid's own unevenness would otherwise make
// a round top shake.
func evenedLike(sampled, exact mesh.Inertial) mesh.Inertial {
	const even = 1e-4
	offset := exact.Centre.Flat()
	if exact.Mass*offset.Dot(offset) > even*even*exact.Axial() {
		return sampled
	}
	sampled.Centre = offset.Plus(sampled.Centre.Y, geom.Up())
	if exact.Asymmetry() < even*exact.Axial() {
		across := float64(sampled.Axial() / 2)
		sampled.Spread = mesh.Symmetric{{X: across}, {Y: sampled.Spread[1].Y}, {Z: across}}
	}
	return sampled
}
