// Package printing makes a top into pieces for a 3D printer: one connected solid for each part, joined by a keyed post.
// It lays them out in a file for a slicer, and gives the top that they would make in a plastic.
package printing

import (
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/remesh"
	"gyre/units"
)

// A Kit is the pieces of a top. It is immutable.
type Kit struct {
	Pieces []Piece  // the layer, the disc and the driver; or a top in one piece
	Notes  []string // what was changed to make it printable, beyond the joint
	source parts.Top
}

// A Piece is one connected solid.
type Piece struct {
	Name     string
	Colour   mesh.Colour
	Mesh     *mesh.Mesh // upright, turned and mirrored as it is in the top, and resting on y = 0
	Base     float64    // m from the tip up to where it rests
	Inverted bool       // it is printed upside down
}

// Make makes a top's pieces, with a clearance round the post. It takes about half a second.
func Make(top parts.Top, clearance units.Length, report jobs.Report) (*Kit, error) {
	err := units.Range[units.Length]{Name: "the clearance", Min: MinClearance, Max: MaxClearance}.Check(clearance)
	if err != nil {
		return nil, err
	}
	if top.OnePiece() {
		return makeWhole(top, report)
	}
	k := &Kit{source: top, Pieces: make([]Piece, parts.Kinds)}
	base := 0.0
	for kind := parts.Driver; kind >= parts.Layer; kind-- {
		done := float64(parts.Driver-kind) / parts.Kinds
		m, err := k.build(kind.String(), jointed(&top, kind, float64(clearance)), report.Stage(done, done+1.0/parts.Kinds))
		if err != nil {
			return nil, err
		}
		trueSeats(m, kind, top.Parts[kind].Height)
		k.Pieces[kind] = Piece{Name: kind.String(), Colour: colourOf(&top, kind), Mesh: m, Base: base, Inverted: kind == parts.Driver}
		base += top.Parts[kind].Height
	}
	return k, nil
}

// makeWhole makes the only piece of a top that has no joint. It is printed on whichever end is broader.
func makeWhole(top parts.Top, report jobs.Report) (*Kit, error) {
	const firstLayer = 0.2e-3 // m
	k := &Kit{source: top}
	m, err := k.build("body", newRecipe(top.Solid()), report)
	if err != nil {
		return nil, err
	}
	low, high, _ := m.Extent()
	m = m.Moved(geom.V(0, -low, 0).Add)
	inverted := m.Moved(func(p geom.Vec) geom.Vec { return geom.V(p.X, high-low-p.Y, -p.Z) })
	k.Pieces = []Piece{{
		Name: "body", Colour: colourOf(&top, parts.Layer), Mesh: m, Inverted: inverted.RadiusBelow(firstLayer) > m.RadiusBelow(firstLayer),
	}}
	return k, nil
}

func (k *Kit) build(name string, recipe remesh.Recipe, report jobs.Report) (*mesh.Mesh, error) {
	solid, err := recipe.Build(report)
	if err != nil {
		return nil, fmt.Errorf("the %s of %s: %w", name, k.source.Name, err)
	}
	if solid.Tied > 0 {
		k.Notes = append(k.Notes, fmt.Sprintf("The %s was in %d pieces, which struts now join.", name, solid.Tied+1))
	}
	if solid.Dropped > 0 {
		k.Notes = append(k.Notes, fmt.Sprintf("Loose bits of the %s could not be joined to it, and are left out.", name))
	}
	return solid.Mesh, nil
}

// colourOf returns a part's first paint, or else the colour of its first material.
func colourOf(top *parts.Top, kind parts.Kind) mesh.Colour {
	return top.Colours[kind][0].Over(top.Parts[kind].Mesh.Materials[0].Colour)
}
