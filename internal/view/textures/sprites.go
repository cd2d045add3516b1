package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

func sprites() *image.NRGBA {
	const cell = 128
	return paint(cell*drawlist.Sprites, cell, func(u, v float64) (light, float64) {
		x := 2.12 * (geom.Fraction(u*drawlist.Sprites) - 0.5)
		y := 2.12 * (v - 0.5) // a margin keeps mipmaps from bleeding
		return geom.V(1, 1, 1), sprite(drawlist.Sprite(u*drawlist.Sprites), pen(2.5/cell), x, y)
	})
}

func sprite(s drawlist.Sprite, p pen, x, y float64) float64 {
	r := math.Hypot(x, y)
	bearing := math.Atan2(y, x)
	edge := geom.Smoothstep(1, 0.6, r)
	switch s {
	case drawlist.Glow:
		return edge * (0.75*bell(r/0.22) + 0.3*bell(r/0.55))
	case drawlist.Disc:
		return geom.Smoothstep(1, 0.58, r)
	case drawlist.Ring:
		return max(p.line(r-0.92, 0.05), 0.3*geom.Smoothstep(0.6, 0.92, r)*p.inside(r-0.92))
	case drawlist.Band:
		return geom.Smoothstep(1, 0.15, math.Abs(y)) * geom.Smoothstep(1, 0.8, math.Abs(x))
	case drawlist.Star:
		return edge * (bell(r/0.16) + (1-r)*(bell(x/0.035)+bell(y/0.035)) + 0.2*bell(r/0.45))
	case drawlist.Chevron:
		return p.line(x-0.35+0.8*math.Abs(y), 0.5) * p.inside(math.Abs(y)-0.8)
	case drawlist.Shield:
		off := repeat(bearing, geom.Tau/6)
		flat := r * math.Cos(off) // the distance to a hexagon's side
		return p.inside(flat-0.85) * p.inside(math.Abs(off)*r-0.47*r) * max(0.6*geom.Smoothstep(0.4, 0.85, flat), p.inside(0.76-flat))
	default:
		quarter := math.Abs(repeat(bearing, geom.Tau/4)) * r
		return max(p.line(r-0.8, 0.09)*p.inside(0.22-quarter), p.between(r, 0.5, 1)*p.inside(quarter-0.05))
	}
}
