package systemfont

import (
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// Roboto's metrics, which the borrowed glyphs take so that they stand on its baseline at its size.
const (
	unitsPerEm = 2048
	ascent     = 1900
	descent    = -500
)

// A glyph is a letter's outline as TrueType has it: closed contours of quadratic curves, with y up.
type glyph struct {
	contours [][]point
	advance  int16
}

// A point is on its contour, or else is the control point of a curve.
type point struct {
	x, y    int16
	onCurve bool
}

// coordinate rounds a length in font units. The limit leaves the difference of any two within an int16, even in bold.
func coordinate(length float32) int16 {
	const limit = 4 * unitsPerEm
	return int16(math.Round(float64(min(max(length, -limit), limit))))
}

// newGlyph converts an outline from a font with so many units to its em.
func newGlyph(segments []opentype.Segment, advance float32, em uint16) glyph {
	scale := unitsPerEm / float32(em)
	g := glyph{advance: max(0, coordinate(scale*advance))}
	var pen opentype.SegmentPoint
	add := func(p opentype.SegmentPoint, onCurve bool) {
		last := &g.contours[len(g.contours)-1]
		*last = append(*last, point{coordinate(scale * p.X), coordinate(scale * p.Y), onCurve})
		pen = p
	}
	for _, s := range segments {
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			g.contours = append(g.contours, nil)
			add(s.Args[0], true)
		case opentype.SegmentOpLineTo:
			add(s.Args[0], true)
		case opentype.SegmentOpQuadTo:
			add(s.Args[0], false)
			add(s.Args[1], true)
		case opentype.SegmentOpCubeTo:
			// Two quadratics with the cubic's end tangents, whose control points are three quarters of the way to
			// its own, meet on its midpoint. TrueType implies that point between two control points.
			from := pen
			add(towards(from, s.Args[0], 0.75), false)
			add(towards(s.Args[2], s.Args[1], 0.75), false)
			add(s.Args[2], true)
		}
	}
	return g
}

func towards(from, to opentype.SegmentPoint, share float32) opentype.SegmentPoint {
	return opentype.SegmentPoint{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)}
}

// boldItalic returns the glyph made to go with Roboto Black Italic: slanted, and struck twice a little apart.
func (g glyph) boldItalic() glyph {
	const (
		slant  = 0.21
		pivot  = 0.36 * unitsPerEm // the height that stays where it is: the middle of an ideograph
		spread = unitsPerEm / 28
	)
	made := glyph{advance: g.advance + spread}
	for _, shift := range [...]int16{0, spread} {
		for _, contour := range g.contours {
			contour = slices.Clone(contour)
			for i, p := range contour {
				contour[i].x += shift + int16(slant*(float32(p.y)-pivot))
			}
			made.contours = append(made.contours, contour)
		}
	}
	return made
}
