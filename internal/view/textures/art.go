package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
)

// The radii of a floor's design, as shares of the lip's: where its outer band begins, and the middle of that band.
const (
	bandRadius = 0.79
	bandMiddle = 0.865
)

// A spot is a place on a floor that is being painted, with its colour so far. The lip is at a radius of 1, and y is down.
type spot struct {
	pen
	x, y, r, bearing float64
	colour           light
	dyed             float64 // how far the stadium's own colour multiplies it
}

// floorArt paints a venue's design for a floor; see drawlist.Canvas.
func floorArt(design func(*spot)) *image.NRGBA {
	const size = 1024
	return paint(size, size, func(u, v float64) (light, float64) {
		s := spot{pen: 2.6 / size, x: 2*u - 1, y: 2*v - 1}
		s.r = math.Hypot(s.x, s.y)
		s.bearing = math.Atan2(-s.y, s.x)
		if s.r < 1.02 {
			design(&s)
		}
		return s.colour, s.dyed
	})
}

// ink prints a colour that is the same in every stadium.
func (s *spot) ink(colour uint32, coverage float64) { s.lay(colour, 0, coverage) }

// tint prints a colour that the stadium's own multiplies.
func (s *spot) tint(colour uint32, coverage float64) { s.lay(colour, 1, coverage) }

func (s *spot) lay(colour uint32, dyed, coverage float64) {
	if coverage > 0 {
		s.colour = s.colour.Lerp(hex(colour), coverage)
		s.dyed = geom.Lerp(s.dyed, dyed, coverage)
	}
}

func (s *spot) shade(factor float64) { s.colour = s.colour.Scale(factor) }

func (s *spot) ring(radius, width float64) float64 { return s.line(s.r-radius, width) }

// around is the distance along a circle to the nearest of so many spokes, the first of which is at bearing 0.
func (s *spot) around(spokes float64) float64 { return repeat(s.bearing, geom.Tau/spokes) * s.r }

// logo is the game's emblem, at the middle of the floor.
func (s *spot) logo(radius float64) float64 { return emblem(s.pen/pen(radius), s.x/radius, s.y/radius) }

// motto is a line of text along the far side of the outer band.
func (s *spot) motto(text caption) float64 {
	return text.at(-repeat(s.bearing-math.Pi/2, geom.Tau)*s.r, bandMiddle+0.005-s.r, 0.05)
}

// flanks is 1 on the parts of the outer band that are clear of the motto and of the players' colours.
func (s *spot) flanks() float64 { return s.line(repeat(s.bearing-math.Pi/4, math.Pi/2)*s.r, 0.46) }
