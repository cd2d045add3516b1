package ui

import (
	"math"
	"slices"

	"gyre/internal/input"
)

// Spot is a widget that could be chosen in the last frame. Tests and scripts use spots to find widgets by their labels.
type Spot struct {
	Label  string
	Widget int  // its place in the round of the focus, which a row or a tab shares with its fellows; -1 if it has none
	Live   bool // the confirm key would go to it
	Kind   SpotKind
	Action input.Action // that does the same as a click, for a Link

	from, size input.Point // in pixels
	bar        input.Point // of the scrolling view that hides it
	notches    float64     // of the wheel, that would bring it into that view
}

// SpotKind says how the keyboard reaches a spot.
type SpotKind int

// The kinds.
const (
	Whole SpotKind = iota // a widget
	Tab                   // left and right move among its fellows
	Row                   // up and down do
	Tile                  // all four directions do
	Link                  // it has an action of its own
	Area                  // only the mouse does
)

// At returns a pixel inside the spot, a share of the way across it.
func (s Spot) At(share float64) input.Point {
	return input.Point{X: s.from.X + share*s.size.X, Y: s.from.Y + s.size.Y/2}
}

// Hidden returns how far to turn the wheel, and over which pixel, to bring the spot nearer to view. It returns no notches
// for a spot that can be clicked.
func (s Spot) Hidden() (over input.Point, notches float64) { return s.bar, s.notches }

func (u *UI) mark(r Rect, s Spot) {
	const margin = 8 // points from a view's ends
	y := r.Y + r.H/2
	for _, view := range slices.Backward(u.views) {
		within := min(max(y, view.Y+margin), view.Bottom()-margin)
		if within != y {
			s.bar = input.Point{X: (scrollBar(view).X + 1) * u.scale, Y: within * u.scale}
			s.notches = math.Copysign(math.Ceil(math.Abs(within-y)/scrollStep), within-y)
		}
		y = within
	}
	s.from = input.Point{X: r.X * u.scale, Y: r.Y * u.scale}
	s.size = input.Point{X: r.W * u.scale, Y: r.H * u.scale}
	s.Widget = u.focus.count - 1
	if s.Kind >= Link {
		s.Widget = -1
	}
	u.spots = append(u.spots, s)
}

// Spots lists the last frame's spots. The slice is valid until the next frame.
func (u *UI) Spots() []Spot { return u.spots }

// Find returns the first spot with the given label.
func (u *UI) Find(label string) (Spot, bool) {
	for _, s := range u.spots {
		if s.Label == label {
			return s, true
		}
	}
	return Spot{}, false
}
