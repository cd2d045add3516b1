package portrait

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// light returns a sample's colour in linear RGB, under a key light from the upper left and a soft studio round it.
func (s *sample) light(column, row int) geom.Vec {
	const eyeDistance = 1.2 * side // for reflections only, so that they vary across a flat face
	linear := func(painted, texture uint8) float64 {
		level := float64(painted) * float64(texture) / (255 * 255)
		return level * level
	}
	paint := s.corner.Colour
	base := geom.V(linear(paint[0], s.texel.R), linear(paint[1], s.texel.G), linear(paint[2], s.texel.B))
	metal := float64(s.corner.Finish[0]) / 255
	emission := float64(s.corner.Finish[2]) / 255 * mesh.MaxEmission

	key := geom.V(-0.45, 0.7, 0.55).Unit()
	normal := s.normal.Unit()
	view := geom.V(float64(side/2-column), float64(row-side/2), eyeDistance).Unit()
	mirrored := normal.Scale(2 * normal.Dot(view)).Sub(view)
	glint := geom.Smoothstep(0.8, 0.99, mirrored.Dot(key))
	studio := 0.07 + 0.5*geom.Smoothstep(-0.2, 0.9, mirrored.Y) + 0.25*math.Sin(5*mirrored.X+1)*mirrored.X + 0.6*glint
	diffuse := 0.12 + 0.8*max(0, normal.Dot(key))
	gloss := 0.18 * glint * (1 - metal)
	return base.Scale(geom.Lerp(diffuse, max(0.03, studio), metal) + 0.3*emission).Add(geom.V(gloss, gloss, gloss))
}

// openness returns the share of the light that reaches a sample. It darkens those beside a much nearer surface, which
// picks out each blade and hollow.
func (c *canvas) openness(column, row int) float64 {
	const (
		reach  = side / 64
		darken = 0.16 // for each neighbour that towers over the sample
	)
	own := c.samples[row*side+column].depth
	open := 1.0
	for _, step := range [...]image.Point{{-reach, 0}, {reach, 0}, {0, -reach}, {0, reach}} {
		at := image.Pt(column, row).Add(step)
		if !at.In(image.Rect(0, 0, side, side)) {
			continue
		}
		if other := &c.samples[at.Y*side+at.X]; other.corner != nil {
			open -= darken * geom.Smoothstep(1.2*reach, 3*reach, other.depth-own)
		}
	}
	return open
}
