package ui

import (
	"math"

	"gyre/internal/input"
)

// symbolSize is the width of a face button's mark on a key cap, in points.
const symbolSize = 16

// faceButtonPlace returns where a face button that goes by its place lies among the four.
func faceButtonPlace(name string) (place Point, is bool) {
	place, is = map[string]Point{input.South: {0, 1}, input.East: {1, 0}, input.West: {-1, 0}, input.North: {0, -1}}[name]
	return place, is
}

// shapeStrokes returns the lines of a face button's shape, within a square from -1 to 1.
func shapeStrokes(name string) [][]Point {
	switch name {
	case input.Cross:
		return [][]Point{{{-1, -1}, {1, 1}}, {{1, -1}, {-1, 1}}}
	case input.Square:
		return [][]Point{{{0, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -1}}}
	case input.Triangle:
		return [][]Point{{{0, 1}, {-1.15, 1}, {0, -1}, {1.15, 1}, {0, 1}}}
	case input.Circle:
		const sides = 20
		ring := make([]Point, sides+1)
		for i := range ring {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
			ring[i] = Point{1.1 * cos, 1.1 * sin}
		}
		return [][]Point{ring}
	}
	return nil
}

func isSymbol(name string) bool {
	_, placed := faceButtonPlace(name)
	return placed || shapeStrokes(name) != nil
}

// KeyWidth is that of a control's name or mark on a KeyCap.
func (u *UI) KeyWidth(name string) float64 {
	if isSymbol(name) {
		return symbolSize
	}
	return u.Width(Label(), name)
}

// drawSymbol draws a face button's shape, or else the four buttons with that one the largest.
func (u *UI) drawSymbol(r Rect, name string, c Colour) {
	const reach, thickness = 6, 2.2
	at := func(p Point) Point { return Point{r.X + r.W/2 + reach*p.X, r.Y + r.H/2 + reach*p.Y} }
	for _, stroke := range shapeStrokes(name) {
		for i, p := range stroke {
			stroke[i] = at(p)
		}
		u.Stroke(stroke, thickness, c)
	}
	if own, placed := faceButtonPlace(name); placed {
		for _, other := range [...]Point{{0, 1}, {1, 0}, {-1, 0}, {0, -1}} {
			u.Dot(at(other), 2, c.Alpha(0.6))
		}
		u.Dot(at(own), 4, c)
	}
}
