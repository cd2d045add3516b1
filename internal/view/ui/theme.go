package ui

import (
	"gyre/internal/model/mesh"
	"gyre/internal/view/layout"
)

// Colour is 0xRRGGBBAA in sRGB.
type Colour uint32

// The palette.
const (
	Ink       Colour = 0x0B0E17FF
	Panel     Colour = 0x151A2BFF
	Raised    Colour = 0x2A3252FF
	White     Colour = 0xF2F5FFFF
	Muted     Colour = 0x8D97B5FF
	Highlight Colour = 0xFFD23FFF
	Danger    Colour = 0xFF4D5EFF
)

// From converts a material's colour to an opaque Colour.
func From(c mesh.Colour) Colour {
	return Colour(c.R*255+0.5)<<24 | Colour(c.G*255+0.5)<<16 | Colour(c.B*255+0.5)<<8 | 0xFF
}

// Alpha multiplies the opacity.
func (c Colour) Alpha(factor float64) Colour {
	return c&^0xFF | Colour(float64(c&0xFF)*min(max(factor, 0), 1))
}

// Mix is the colour a share t of the way to another.
func (c Colour) Mix(other Colour, t float64) (mixed Colour) {
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xFF), float64(other>>shift&0xFF)
		mixed |= Colour(from+t*(to-from)+0.5) << shift
	}
	return mixed
}

// Style is a face and one of the four sizes.
type Style struct {
	size    float64 // the height of a line, in points: 1.17 em
	display bool    // Roboto Black Italic, in capitals
}

// Small is for notes and figures. It is 16 px at 720p.
func Small() Style { return Style{19, false} }

// Body is for sentences.
func Body() Style { return Style{24, false} }

// Label is Small in the display face.
func Label() Style { return Style{19, true} }

// Strong is Body in the display face.
func Strong() Style { return Style{24, true} }

// Heading is for titles.
func Heading() Style { return Style{42, true} }

// Banner is for one or two words across the screen.
func Banner() Style { return Style{120, true} }

func (s Style) smaller() Style {
	for _, next := range [...]Style{Heading(), Body(), Small()} {
		if next.size < s.size {
			return Style{next.size, s.display}
		}
	}
	return s
}

// Rect is an area in points.
type Rect = layout.Rect

// The heights of widgets, in points.
const (
	LineHeight    = 24 // a line of small text, with room to breathe
	CompactHeight = 32
	RowHeight     = 36 // a chooser, a slider or a lesser button
	TallHeight    = 44
	ButtonHeight  = 48 // also a title
	LargeHeight   = 56
)
