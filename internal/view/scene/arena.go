package scene

import (
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/view/scenery"
	"gyre/units"
)

// Arena is what is needed to draw a stadium, and to lay things on its floor.
type Arena struct {
	Mesh         *mesh.Mesh
	Wall, Casing float64 // radii in m
	Accent       mesh.Colour
	Print        string  // the texture that is printed on its floor
	Tilt         float64 // rad by which its +x side is lowered
	Height       func(x, z float64) float64
	pockets      []pocket
	rail         []vec // see railOf

	layout scenery.Layout
	colour mesh.Colour // of its floor

}

// A pocket is a gap in the wall, in radians.
type pocket struct{ bearing, halfAngle float64 }

// NewArena prepares a stadium for drawing, and returns the uploads that the GPU needs.
func NewArena(stadium *parts.Stadium) (*Arena, []drawlist.Upload) {
	body := stadium.Body
	spec := body.Spec()
	a := &Arena{
		Mesh: stadium.Mesh(), Wall: float64(spec.Wall.Radius), Casing: float64(body.Casing()), Accent: stadium.Accent,
		Tilt:   stadium.Tilt * float64(units.Degree),
		Height: func(x, z float64) float64 { return float64(body.Height(units.Length(x), units.Length(z))) },
		rail:   railOf(body),
	}
	for _, p := range spec.Pockets {
		a.pockets = append(a.pockets, pocket{float64(p.Bearing), float64(p.Width / (2 * spec.Wall.Radius))})
	}
	a.colour = stadium.Floor
	a.Print = stadium.Texture()
	a.layout = scenery.Layout{Lip: float64(body.Lip()), Casing: a.Casing}
	for _, p := range a.pockets {
		a.layout.Pockets = append(a.layout.Pockets, scenery.Pocket{Bearing: p.bearing, HalfAngle: p.halfAngle})
	}
	return a, []drawlist.Upload{upload(a.Mesh)}
}

func (a *Arena) rim() float64 { return a.Height(a.Wall, 0) }

// deck returns the height of the deck, which is that of the floor just inside the lip.
func (a *Arena) deck() float64 { return a.Height(a.layout.Lip-1e-6, 0) }
