package blueprint

import (
	"cmp"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/shape"
	"gyre/units"
)

// A Design is the parameters of a layer made in the workshop's blade designer.
type Design struct {
	Blades    float64 `json:"blades"`
	Depth     float64 `json:"depth_mm"`
	Sweep     float64 `json:"sweep_deg_per_mm"`
	Radius    float64 `json:"radius_mm"`
	Thickness float64 `json:"thickness_mm"`
	Material  string  `json:"material"`
}

// NewDesign returns the designer's default layer.
func NewDesign() Design {
	return Design{Blades: 4, Depth: 3, Sweep: 2, Radius: 24, Thickness: 3.6, Material: "zinc"}
}

// DesignMaterials returns the catalogue ids of the materials that a designed layer's blades can be made of.
func DesignMaterials() []string {
	return []string{"zinc", "brass", "gunmetal", "steel", "pla", "petg", "abs", "resin"}
}

// Knobs returns the design's editable numbers, each bound to its field of d.
func (d *Design) Knobs() []Knob {
	sane := units.Sane().LayerRadius
	return []Knob{
		{Field{Key: "blades", Label: "Blades", Min: 2, Max: 16, Step: 1, Whole: true}, &d.Blades},
		{Field{Key: "depth_mm", Label: "Depth", Unit: "mm", Min: 0, Max: 6, Step: 0.25}, &d.Depth},
		{Field{Key: "sweep_deg_per_mm", Label: "Sweep", Unit: "°/mm", Min: -4, Max: 4, Step: 0.25}, &d.Sweep},
		{Field{Key: "radius_mm", Label: "Radius", Unit: "mm", Min: sane.Min.Millimetres(), Max: sane.Max.Millimetres(), Step: 0.25}, &d.Radius},
		{Field{Key: "thickness_mm", Label: "Thickness", Unit: "mm", Min: 2, Max: 6, Step: 0.1}, &d.Thickness},
	}
}

// drawing generates the layer's geometry in the style of a catalogue layer: a ring of blades on a plastic base,
// with an inlay on each blade, spokes, a hub and an emblem. Only the parameters are saved, and a saved design must
// keep its shape, so these proportions are part of the save format.
func (d *Design) drawing() shape.Drawing {
	const base = 2.2 // mm
	blades := int(d.Blades)
	top := base + d.Thickness
	pitch := 360 / d.Blades
	inner := d.Radius - 4.6 - float64(0.75*d.Depth)
	// A blade rises to a peak, which sweep moves towards its leading or trailing side.
	peak := 0.5 + float64(0.085*d.Sweep)
	edge := func(inset, from, to float64) (points [][2]float64) {
		for i := range 13 {
			along := geom.Lerp(from, to, float64(i)/13)
			rise := min(along/peak, (1-along)/(1-peak))
			points = append(points, [2]float64{along * pitch, d.Radius - inset - float64(d.Depth*(1-geom.Smoothstep(0, 1, rise)))})
		}
		return points
	}
	rim := edge(0, 0, 1)
	lift := d.Radius - slices.MaxFunc(rim, func(a, b [2]float64) int { return cmp.Compare(a[1], b[1]) })[1]
	from := float64(0.55 * peak)
	to := geom.Lerp(peak, 1, 0.45)
	inlay := append(edge(1.7, from, to), [2]float64{(to - 0.04) * pitch, inner + 0.8}, [2]float64{from * pitch, inner + 0.8})
	spokes := blades
	for spokes > 6 {
		spokes = (spokes + 1) / 2
	}
	spokes = max(spokes, 3)
	gap := 360 / float64(spokes)
	middle := float64((8 + inner) / 2)
	hub := top + 2.9
	slab := func(from, to, bevel float64) shape.Slab { return shape.Slab{From: from, To: to, Bevel: bevel} }
	return shape.Drawing{Sweep: d.Sweep, Solids: []shape.Solid{
		{Material: "shell", Ring: &shape.Ring{Slab: slab(0, base, 0), Count: blades, Inner: inner - 2, Edge: edge(0.7, 0, 1)}},
		{Material: d.Material, Ring: &shape.Ring{Slab: slab(base, top, min(0.8, float64(0.3*d.Thickness))), Count: blades, Inner: inner, Edge: edge(-lift, 0, 1)}},
		{Material: "anodised", Prisms: &shape.Prism{Slab: slab(top, top+0.45, 0.15), Count: blades, Outline: inlay}},
		{Material: "shell", Prisms: &shape.Prism{Slab: slab(base, top+0.7, 0.5), Count: spokes, Outline: [][2]float64{
			{0.08 * gap, 8.1}, {0.8 * gap, 8.1}, {0.68 * gap, middle}, {0.78 * gap, inner - 0.1}, {0.1 * gap, inner - 0.1}, {0.2 * gap, middle},
		}}},
		{Material: "smoke", Lathe: shape.Lathe{{0, 0}, {8, 0}, {8, hub - 1.5}, {7.2, hub}, {0, hub}}},
		{Material: "trim", Lathe: shape.Lathe{{5.8, hub}, {7.1, hub}, {6.8, hub + 0.7}, {5.8, hub + 0.7}}},
		{Material: "glow", Prisms: &shape.Prism{Slab: slab(hub, hub+0.7, 0.15), Count: spokes, Outline: [][2]float64{
			{0.1 * gap, 1}, {0.9 * gap, 1}, {0.8 * gap, 2.6}, {0.5 * gap, 4.9}, {0.2 * gap, 2.6},
		}}},
	}}
}
