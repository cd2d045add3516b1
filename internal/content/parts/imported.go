package parts

import (
	"image"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// A Shape is an imported model that has been repaired, scaled and centred, ready to become a part.
type Shape struct {
	Mesh     *mesh.Mesh
	Inertial mesh.Inertial // for Import, at a density of 1; for Make, as it weighs
	Coloured bool          // the file gave it colours, which are used instead of the material's
	Pictures map[string]*image.NRGBA
}

// A Makeup is what a Shape is made of, and how it is to be used.
type Makeup struct {
	Substances []string   // a material's id for each of the mesh's materials
	Weights    *mesh.Mesh // steel that is drawn with the part, and is in its Inertial; nil for none
	KeepsHand  bool       // see Part
	Typed      bool       // its mass was given, and not measured
	// CoarseTip fits a tip to the lowest millimetre, as release 0.1.0 did, which takes a shallow cone for a dome.
	CoarseTip bool
}

// MaxDrawn is the maximum number of faces drawn for one part. The physics always measures the full mesh.
const MaxDrawn = 30_000

// importedTipHeight is how much of an imported driver counts as its tip, in metres. It is less than tipHeight,
// because a catalogue tip is known to be a rod, and an imported one may be a cone that should count as a point.
const importedTipHeight = 0.001

// Import makes a solid part of a single material from a shape. It takes ownership of the shape's mesh.
func (c *Catalogue) Import(kind Kind, name string, s Shape, materialID string) (*Part, error) {
	_, density, err := c.Material(materialID)
	if err != nil {
		return nil, err
	}
	s.Inertial = s.Inertial.Scaled(float64(density))
	return c.Make(kind, name, s, Makeup{Substances: slices.Repeat([]string{materialID}, len(s.Mesh.Materials))})
}

// Make makes a part, or a WholeTop, from a shape that has been weighed. It takes ownership of the shape's mesh.
func (c *Catalogue) Make(kind Kind, name string, s Shape, makeup Makeup) (*Part, error) {
	p := &Part{Design: DefaultDesign(kind, name), Whole: s.Mesh, Inertial: s.Inertial, Pictures: s.Pictures}
	p.KeepsHand = makeup.KeepsHand
	p.Typed = makeup.Typed
	s.Mesh.Materials = slices.Clone(s.Mesh.Materials)
	substances := make([]*material, len(makeup.Substances))
	var err error
	for i, id := range makeup.Substances {
		if substances[i], err = find("material", id, c.index.materials); err != nil {
			return nil, err
		}
		if !s.Coloured {
			s.Mesh.Materials[i] = substances[i].look()
		}
	}
	p.paints = importedPaints(substances)
	p.Mesh = s.Mesh.Reduce(MaxDrawn)
	p.measure(substances, importedTipHeight)
	p.strengthenLock()
	if kind == Driver || kind == WholeTop {
		p.fitTip(makeup.CoarseTip)
	}
	if makeup.Weights != nil {
		p.Mesh = withWeights(p.Mesh, makeup.Weights)
	}
	return p, nil
}

// importedPaints lets the player's colour cover all of an imported part, but for metal that is set in something else.
func importedPaints(substances []*material) []int {
	allMetal := !slices.ContainsFunc(substances, func(m *material) bool { return m.Metal == 0 })
	paints := make([]int, len(substances))
	for i, substance := range substances {
		if allMetal || substance.Metal == 0 {
			paints[i] = 1
		}
	}
	return paints
}

// withWeights returns a copy of a mesh with another added. The first one's materials keep their indices.
func withWeights(m, weights *mesh.Mesh) *mesh.Mesh {
	both := &mesh.Mesh{
		Points: slices.Clone(m.Points), FaceUVs: slices.Clone(m.FaceUVs), Faces: slices.Clone(m.Faces), Materials: slices.Clone(m.Materials),
	}
	both.Add(weights)
	return both
}

// fitTip sets an imported tip's shape, and the friction that follows from that.
func (p *Part) fitTip(coarse bool) {
	const (
		touching = 1e-5   // m above the floor, at which a flat already has its full width
		low      = 2.5e-4 // m, over which the curvature is judged
		rodLike  = 0.7    // the least ratio of a rod's widths there and at importedTipHeight; a ball's is 0.5
		flatness = 0.6    // the least ratio of a flat's widths at the first two heights; a ball's is 0.2
	)
	sane := units.Sane().TipRadius
	tip := &p.Tip
	switch width := p.Whole.RadiusBelow(low); {
	case p.ball:
	case coarse, width > rodLike*float64(tip.Radius): // measureTip has fitted the end of a rod well
		tip.Radius = geom.Clamp(tip.Radius, sane.Min, sane.Max)
		tip.Depth = geom.Clamp(tip.Depth, tip.Radius/10, tip.Radius)
	case p.Whole.RadiusBelow(touching) > flatness*width:
		tip.Radius = geom.Clamp(units.Length(width), sane.Min, sane.Max)
		tip.Depth = tip.Radius / 10
	default: // the ball that is as wide there; a whole top may have a broad one
		if p.onePiece {
			sane.Max = p.Radius() / 3
		}
		tip.Radius = geom.Clamp(units.Length((float64(width*width)+low*low)/(2*low)), sane.Min, sane.Max)
		tip.Depth = tip.Radius
	}
	p.Patch = patchOf(*tip).Millimetres()
}

// patchOf estimates the lever arm of a hard tip's drilling friction from its shape. A ball or a point touches only where
// it dents the floor, like the catalogue's points. A flat that presses evenly has an arm of two thirds of its radius,
// but a wide one never lies quite level.
func patchOf(tip physics.Tip) units.Length {
	const (
		dent   = 0.07 * units.Millimetre
		widest = 0.85 * units.Millimetre
	)
	return min(dent+units.Length(2*(tip.Radius-tip.Depth)/3), widest)
}
