package parts

import (
	"errors"
	"fmt"
	"image"
	"io/fs"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/physics"
	"gyre/units"
)

// A Part is a design with its mesh and everything measured from that mesh. Heights are from the plane y = 0, where
// it rests on the part below.
type Part struct {
	*Design
	Whole     *mesh.Mesh              // watertight, and in full detail
	Mesh      *mesh.Mesh              // for drawing: Whole, or a simplified copy if that has over MaxDrawn faces
	Pictures  map[string]*image.NRGBA // textures, by the names that its materials use
	Inertial  mesh.Inertial
	Typed     bool          // a player has typed a value in place of a measured one
	KeepsHand bool          // it is not mirrored for clockwise spin
	Height    float64       // m
	profile   []mesh.Point2 // see mesh.Profile
	moments   mesh.Moments  // of Whole, once that has been dropped
	paints    []int         // for each of the mesh's materials, its material.Paint

	// Layers and discs only. Blades is indexed by Direction.
	Blades     [2]physics.Blade
	silhouette []units.Length

	// Layers only.
	Drag    physics.Drag
	Gearing units.Ratio // the share of extra spin that its pinion takes from a launcher

	// Drivers only. Top.Spec fills in the tip's Offset, Patch and Rolling.
	Tip  physics.Tip
	Gear physics.Ring

	// A top in one piece has all of the above.
	onePiece bool
	ball     bool          // see Ball
	trunk    []mesh.Point2 // see physics.TopSpec
}

// SameShape reports whether two parts were made of the same model, as far as their volume and its spread can tell.
func (p *Part) SameShape(other *Part) bool { return p.shape() == other.shape() }

func (p *Part) shape() mesh.Moments {
	if p.Whole == nil {
		return p.moments
	}
	return p.Whole.Moments(nil)
}

// ReadPart reads a part's model and measures it.
func (x *Index) ReadPart(files fs.FS, d *Design) (*Part, error) {
	model, err := modelfile.Read(files, d.Model(), jobs.Silent)
	if err != nil {
		return nil, err
	}
	p, err := x.weigh(d, model.Mesh.Moved(func(p geom.Vec) geom.Vec { return p.Scale(float64(units.Millimetre)) }))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Model(), err)
	}
	return p, nil
}

// weigh makes a part of a mesh whose materials are named as in the catalogue.
func (x *Index) weigh(d *Design, m *mesh.Mesh) (*Part, error) {
	p := &Part{Design: d, Whole: m, Mesh: m}
	materials, err := x.materialsOf(m)
	if err != nil {
		return nil, err
	}
	p.paints = paintsOf(materials, d.Kind)
	p.Inertial = m.Weigh(densitiesOf(materials))
	if p.Inertial.Mass <= 0 {
		return nil, errors.New("the model encloses nothing, or is inside out")
	}
	p.measure(materials, tipHeight)
	return p, nil
}

// materialsOf finds each of a mesh's materials in the catalogue, by its name.
func (x *Index) materialsOf(m *mesh.Mesh) (materials []*material, err error) {
	for _, look := range m.Materials {
		substance, err := find("material", look.Name, x.materials)
		if err != nil {
			return nil, err
		}
		materials = append(materials, substance)
	}
	return materials, nil
}

func densitiesOf(materials []*material) (densities []float64) {
	for _, substance := range materials {
		densities = append(densities, float64(substance.Density))
	}
	return densities
}

// paintsOf returns which of a top's colours, if any, replaces each material's own.
func paintsOf(materials []*material, kind Kind) (paints []int) {
	for _, substance := range materials {
		paint := substance.Paint
		if kind == Disc { // a disc's first colour paints its metal, and its second the plastic hub
			paint = 2 - int(substance.Metal)
		}
		paints = append(paints, paint)
	}
	return paints
}

func (p *Part) measure(materials []*material, tipHeight float64) {
	_, p.Height, _ = p.Whole.Extent()
	p.profile = p.Whole.Profile()
	switch p.Kind {
	case Layer:
		p.measureBlade(materials)
		p.measureDrag()
	case Driver:
		p.measureTip(materials, tipHeight)
	case Disc:
		p.measureBlade(materials)
	case WholeTop:
		p.measureBlade(materials)
		p.measureDrag()
		p.measureTip(materials, tipHeight)
		p.measureWhole()
	}
}

// The heights on a driver, in m, at which its tip ends and its gear meets a rail.
const (
	tipHeight  = 0.0025
	gearHeight = 0.0035
)

// measureTip fits the spheroid that is as wide as the driver's lowest part, and
// as deep as the height at which it first gets that wide.
func (p *Part) measureTip(materials []*material, reach float64) {
	radius, gear := p.Whole.RadiusBelow(reach), p.Whole.RadiusBelow(gearHeight)
	depth := reach
	lowest := p.Height
	contact := materials[0]
	for _, f := range p.Whole.Faces {
		for _, corner := range f.Corners {
			point := p.Whole.Points[corner]
			if point.Flat().Len() > 0.99*radius {
				depth = min(depth, point.Y)
			}
			if point.Y < lowest {
				lowest = point.Y
				contact = materials[f.Material]
			}
		}
	}
	if depth > 0.99*radius && depth < 1.01*radius { // a ball, but for the file's rounding
		radius = depth
	}
	p.Tip = physics.Tip{Radius: units.Length(radius), Depth: units.Length(depth), Friction: contact.TipFriction}
	p.Gear = physics.Ring{Radius: units.Length(gear), Height: gearHeight}
}
