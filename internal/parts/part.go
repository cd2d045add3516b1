package parts

import (
	"fmt"
	"io/fs"
	"slices"

	"gyre/internal/mesh"
	"gyre/internal/modelfile"
	"gyre/physics"
	"gyre/units"
)

// Part is a design with its mesh, and all that is measured from that. Heights
// are from its seat, the plane y = 0, which rests on the part below.
type Part struct {
	*Design
	Mesh    *mesh.Mesh
	Bulk    mesh.Bulk
	Height  float64       // m
	profile []mesh.Point2 // see mesh.Profile
	paints  []int         // by the mesh's material; see material.Paint

	// Of a layer, for each Direction:
	Blades [2]physics.Blade
	Drag   physics.Drag

	// Of a driver. The tip's Offset waits for the whole top.
	Tip  physics.Tip
	Gear physics.Ring
}

// ReadPart reads a part's model and measures it.
func (x *Index) ReadPart(files fs.FS, d *Design) (*Part, error) {
	m, err := modelfile.ReadOBJ(files, d.Model(), units.Millimetre)
	if err != nil {
		return nil, err
	}
	p := &Part{Design: d, Mesh: m, profile: m.Profile()}
	var materials []*material
	var densities []float64
	for _, look := range m.Materials {
		made, err := find("material", look.Name, x.materials)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.Model(), err)
		}
		materials, densities, p.paints = append(materials, made), append(densities, float64(made.Density)), append(p.paints, made.Paint)
	}
	if p.Bulk = m.Weigh(densities); p.Bulk.Mass <= 0 {
		return nil, fmt.Errorf("%s: the model encloses nothing, or is inside out", d.Model())
	}
	_, p.Height, _ = m.Extent()
	switch d.Kind {
	case Layer:
		p.measureBlade(materials)
	case Driver:
		p.measureTip(materials)
	case Disc:
	}
	return p, nil
}

// The air's torque on a layer is ½ρR⁵·c·ω². A smooth disc has c near the first
// number, and blades add to it by the share of the radius that they cut away.
// With the linear term, these are fitted to toys' spin times.
const (
	airDensity = 1.2 // kg/m³
	smoothDrag = 0.043
	bladeDrag  = 0.09
	linearDrag = 1.3e-7 // N·m·s
)

const silhouetteRays = 360

func (p *Part) measureBlade(materials []*material) {
	radii, outermost := p.Mesh.Silhouette(silhouetteRays)
	_, _, radius := p.Mesh.Extent()
	silhouette, mean := make([]units.Length, len(radii)), 0.0
	for i, r := range radii {
		silhouette[i] = units.Length(r)
		mean += float64(r / silhouetteRays)
	}
	var height, count float64 // of the points at the very edge
	for _, point := range p.Mesh.Points {
		if point.Flat().Len() > radius-1e-4 {
			height, count = height+point.Y, count+1
		}
	}
	for direction := range p.Blades {
		p.Blades[direction] = physics.Blade{
			Ring:    physics.Ring{Radius: units.Length(radius), Height: units.Length(height / count)},
			Surface: physics.Surface{Restitution: materials[outermost].Restitution, Friction: materials[outermost].BladeFriction},
			Outline: physics.NewOutline(silhouette),
		}
		slices.Reverse(silhouette) // the mirror image
	}
	fifth := radius * radius * radius * radius * radius
	coefficient := smoothDrag + float64(bladeDrag*(1-mean/radius))
	p.Drag = physics.Drag{Linear: linearDrag, Quadratic: units.QuadraticDrag(airDensity / 2 * fifth * coefficient)}
}

// The heights on a driver, in m, at which its tip ends and its gear meets a rail.
const (
	tipReach   = 0.0025
	gearHeight = 0.0035
)

// measureTip fits the spheroid that is as wide as the driver's lowest part, and
// as deep as the height at which it first gets that wide.
func (p *Part) measureTip(materials []*material) {
	var radius, gear float64
	for _, point := range p.Mesh.Points {
		if point.Y <= tipReach {
			radius = max(radius, point.Flat().Len())
		}
		if point.Y <= gearHeight {
			gear = max(gear, point.Flat().Len())
		}
	}
	depth, lowest, sole := tipReach, p.Height, materials[0]
	for _, f := range p.Mesh.Faces {
		for _, corner := range f.Corners {
			point := p.Mesh.Points[corner]
			if point.Flat().Len() > 0.99*radius {
				depth = min(depth, point.Y)
			}
			if point.Y < lowest {
				lowest, sole = point.Y, materials[f.Material]
			}
		}
	}
	if depth > 0.99*radius && depth < 1.01*radius { // a ball, but for the file's rounding
		radius = depth
	}
	p.Tip = physics.Tip{
		Radius: units.Length(radius), Depth: units.Length(depth), Friction: sole.TipFriction,
		Patch: units.Length(p.Patch) * units.Millimetre, Rolling: units.Length(p.Rolling) * units.Millimetre,
	}
	p.Gear = physics.Ring{Radius: units.Length(gear), Height: gearHeight}
}
