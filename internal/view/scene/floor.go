package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
)

// drawFloor adds the bowl to a frame, with its marks, and with the mirror images of the tops that the frame holds so far.
func (s *Scene) drawFloor(f *drawlist.Frame) {
	a := s.arena
	style := &s.props.styles[s.shown]
	floor := &f.Floor
	floor.Mesh = a.Mesh
	floor.Group = parts.BowlGroup
	floor.Gloss = style.Gloss
	floor.Canvas = drawlist.Canvas{
		Art: style.FloorArt, Colour: mgl32.Vec3{a.colour.R, a.colour.G, a.colour.B}, Print: a.Print, Scuffs: s.props.scuffs[s.shown],
	}
	if s.Wear != nil {
		// Each visit to the canvas has a cost, and the newest marks are under the tops, so they go in batches.
		const batch = 16
		floor.Canvas.Marks = s.Wear.marks[:len(s.Wear.marks)/batch*batch]
		floor.Canvas.History = s.Wear.history
	}
	for _, solid := range f.Solids {
		if solid.Shadow && a.reflect(&solid) {
			floor.Solids = append(floor.Solids, solid)
		}
	}
	for _, blur := range f.Blurs {
		if a.reflect(&blur.Solid) {
			floor.Blurs = append(floor.Blurs, blur)
		}
	}
}

// reflect turns a solid into its mirror image in the plane that touches the floor beneath it, and reports whether
// that can be seen. The image fades as the solid rises, since the curve of the floor would then distort it.
func (a *Arena) reflect(solid *drawlist.Solid) bool {
	const (
		step        = 0.001       // m, over which the slope is measured
		whole, gone = 0.035, 0.07 // m above the floor
	)
	at := solid.Transform.Col(3)
	x, z := float64(at[0]), float64(at[2])
	foot := geom.V(x, a.Height(x, z), z)
	strength := geom.Smoothstep(gone, whole, float64(at[1])-foot.Y)
	if strength == 0 || foot.Flat().Len() > a.Wall {
		return false
	}
	normal := geom.V(foot.Y-a.Height(x+step, z), step, foot.Y-a.Height(x, z+step)).Unit()
	plane := single(normal).Vec4(float32(-normal.Dot(foot)))
	mirror := mgl32.Ident4().Sub(single(normal.Scale(2)).Vec4(0).OuterProd4(plane))
	solid.Transform = mirror.Mul4(solid.Transform)
	solid.Opacity *= float32(strength)
	return true
}

// drawFlatShadow lays the sprite that stands for a body's shadow where there is no shadow map. The body is a height
// above the floor.
func (s *Scene) drawFlatShadow(f *drawlist.Frame, centre vec, above, radius float64) {
	key := f.View.Lighting.Key.Direction
	cast := centre.Plus(-above/float64(key[1]), geom.V(float64(key[0]), 0, float64(key[2])))
	first := len(f.Ground)
	s.decal(f, drawlist.Disc, cast, 1.2*radius+0.1*above, 0, shade(0.66/(1+5*above)))
	f.Shadows = append(f.Shadows, f.Ground[first:]...)
	f.Ground = f.Ground[:first]
}
