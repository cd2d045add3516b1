// Package shape builds watertight solids from the drawings in the catalogue.
// Drawings are in millimetres and degrees, for anticlockwise spin.
package shape

import (
	"errors"
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// A Drawing describes a part as a list of solids that touch but do not overlap. Sweep and Droop then deform them
// all together.
type Drawing struct {
	// Sweep twists the part by this many degrees for each millimetre from the axis, which curves straight spokes
	// and blades forward.
	Sweep float64 `json:"sweep"`
	// Droop bends the part down like an umbrella. It is how far a point 24 mm from the axis is lowered, in
	// millimetres.
	Droop  float64 `json:"droop"`
	Solids []Solid `json:"solids"`
}

// Solid is one closed shell of one material. Exactly one form is given.
type Solid struct {
	Material string `json:"material"`
	Lathe    Lathe  `json:"lathe"`
	Tip      *Tip   `json:"tip"`
	Ring     *Ring  `json:"ring"`
	Prisms   *Prism `json:"prisms"`
}

// droopFrom is the radius in mm at which the droop begins.
const droopFrom = 12

// Build makes the mesh, in metres.
func (d *Drawing) Build(material func(name string) (mesh.Material, error)) (*mesh.Mesh, error) {
	whole := new(mesh.Mesh)
	for i, solid := range d.Solids {
		look, err := material(solid.Material)
		if err == nil {
			err = d.add(whole, solid, look)
		}
		if err != nil {
			return nil, fmt.Errorf("solids[%d]: %w", i, err)
		}
	}
	for i, p := range whole.Points {
		out := max(0, p.Flat().Len()-droopFrom) / (24 - droopFrom)
		p.Y -= float64(d.Droop * out * out)
		whole.Points[i] = p.Scale(float64(units.Millimetre))
	}
	if !whole.Watertight() {
		return nil, errors.New("the solids are not watertight")
	}
	return whole, nil
}

func (d *Drawing) add(whole *mesh.Mesh, s Solid, look mesh.Material) error {
	switch {
	case len(s.Lathe) >= 3:
		whole.Add(s.Lathe.build(look))
	case s.Tip != nil && s.Tip.Depth > 0 && s.Tip.Depth < s.Tip.Length:
		whole.Add(s.Tip.lathe().build(look))
	case s.Ring != nil && s.Ring.Count > 0 && len(s.Ring.Edge) >= 2:
		whole.Add(s.Ring.build(d, look))
	case s.Prisms != nil && s.Prisms.Count > 0 && len(s.Prisms.Outline) >= 3:
		for i := range s.Prisms.Count {
			whole.Add(s.Prisms.build(d, i, look))
		}
	default:
		return errors.New("it needs a lathe of three points, a tip longer than it is deep, or a ring or prisms with a count and an outline")
	}
	return nil
}

// polar is a place in the drawing: a bearing in degrees and a radius.
type polar = [2]float64

// place converts a point of the drawing at a height to Cartesian coordinates, with the sweep applied.
func (d *Drawing) place(p polar, y float64) geom.Vec {
	return geom.Polar(p[1], y, (p[0]+float64(d.Sweep*p[1]))*float64(units.Degree))
}

// subdivide splits the path from a to b into pieces of at most a length in mm,
// so that it can follow arcs and the sweep. It leaves out b.
func subdivide(a, b polar, length float64) []polar {
	run := (b[0] - a[0]) * float64(units.Degree) * max(a[1], b[1])
	rise := b[1] - a[1]
	points := make([]polar, max(1, int(math.Ceil(geom.V(run, rise, 0).Len()/length))))
	for i := range points {
		t := float64(i) / float64(len(points))
		points[i] = polar{geom.Lerp(a[0], b[0], t), geom.Lerp(a[1], b[1], t)}
	}
	return points
}

// inset returns a closed anticlockwise outline offset inward by a distance, at height y.
func inset(outline []geom.Vec, distance, y float64) []geom.Vec {
	n := len(outline)
	row := make([]geom.Vec, n)
	for i, p := range outline {
		along := p.Sub(outline[(i+n-1)%n]).Unit().Add(outline[(i+1)%n].Sub(p).Unit()).Unit()
		row[i] = p.Plus(distance, geom.Up().Cross(along))
		row[i].Y = y
	}
	return row
}
