package parts

import (
	"cmp"
	"image"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// Shape is a model that has been mended and placed as a part.
type Shape struct {
	Mesh     *mesh.Mesh
	Bulk     mesh.Bulk // at a density of 1
	Coloured bool      // it keeps its own looks, not its material's
	Pictures map[string]*image.NRGBA
}

// MaxDrawn bounds the faces that are drawn of a part. The physics measures all of them.
const MaxDrawn = 30_000

// importedTipReach, in m, is lower than a catalogue driver's, whose tip is known
// to be a rod. A cone then counts as a point.
const importedTipReach = 0.001

// OwnID is the id of every part that is not in the catalogue.
const OwnID = "own"

// Middling is a design with middling values for all that geometry does not give.
func Middling(kind Kind, name string) *Design {
	d := &Design{Entry: Entry{ID: OwnID, Name: name}, Kind: kind}
	switch kind {
	case Layer:
		d.Preload, d.Lock = 0.035, 0.8
	case Driver:
		d.Preload = 0.02
		d.Lock = 0.4
		d.Patch = 0.55
		d.Rolling = 0.4
	case Disc:
	}
	return d
}

// Material is the name and the density of a material, by id.
func (c *Catalogue) Material(id string) (name string, density units.Density, err error) {
	m, err := find("material", id, c.index.materials)
	if err != nil {
		return "", 0, err
	}
	return m.Name, m.Density, nil
}

// Draw makes a part from a design that is not in the catalogue.
func (c *Catalogue) Draw(d *Design) (*Part, error) {
	m, err := c.index.Draw(d)
	if err != nil {
		return nil, err
	}
	return c.index.weigh(d, m)
}

// Import makes a part of one material from a shape, whose mesh it takes over.
func (c *Catalogue) Import(kind Kind, name string, s Shape, materialID string) (*Part, error) {
	made, err := find("material", materialID, c.index.materials)
	if err != nil {
		return nil, err
	}
	p := &Part{Design: Middling(kind, name), Whole: s.Mesh, Bulk: s.Bulk.Heavier(float64(made.Density)), Pictures: s.Pictures}
	p.paints = slices.Repeat([]int{1}, len(s.Mesh.Materials))
	if !s.Coloured {
		s.Mesh.Materials = slices.Repeat([]mesh.Material{made.look()}, len(s.Mesh.Materials))
	}
	p.Mesh = s.Mesh.Reduce(MaxDrawn)
	p.measure(slices.Repeat([]*material{made}, len(s.Mesh.Materials)), importedTipReach)
	sane := units.Sane().TipRadius
	if kind == Driver {
		p.Tip.Radius = geom.Clamp(p.Tip.Radius, sane.Min, sane.Max)
		p.Tip.Depth = geom.Clamp(p.Tip.Depth, p.Tip.Radius/10, p.Tip.Radius)
	}
	return p, nil
}

// Copy is a part whose design and measures can be changed. It shares the meshes.
func (p *Part) Copy() *Part {
	own := *p
	own.Design = new(*p.Design)
	return &own
}

// Radius is the part's greatest distance from the axis.
func (p *Part) Radius() units.Length {
	return units.Length(slices.MaxFunc(p.profile, func(a, b mesh.Point2) int { return cmp.Compare(a.X, b.X) }).X)
}

// Widen stretches a copy of a layer to a radius, at the same mass.
func (p *Part) Widen(radius units.Length) {
	k := float64(radius / p.Radius())
	stretch := func(at geom.Vec) geom.Vec { return at.Flat().Scale(k).Plus(at.Y, geom.Up()) }
	p.Mesh = p.Mesh.Moved(stretch)
	p.Whole = p.Whole.Moved(stretch)
	p.Bulk = p.Bulk.WithAxial(float64(k * k * p.Bulk.Axial))
	p.profile = p.Whole.Profile()
	p.measureBlade(slices.Repeat([]*material{{Restitution: p.Blades[0].Restitution, BladeFriction: p.Blades[0].Friction}}, len(p.Whole.Materials)))
}
