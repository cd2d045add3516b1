package scene

import (
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// Wear is the marks that a match has left on the floor. The zero value is a clean floor.
type Wear struct{}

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
