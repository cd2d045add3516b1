package widgets

import (
	"math"
	"strconv"

	"gyre/internal/player/challenge"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
)

// MedalColour returns the colour of a medal's metal.
func MedalColour(medal challenge.Medal) ui.Colour {
	return [...]ui.Colour{ui.Muted, 0xD98E55FF, 0xD3DAEAFF, ui.Highlight}[medal]
}

// Medal draws a medal in the middle of an area, dimly unless it is lit. It has a chevron for each rank, for players who
// cannot tell the metals apart.
func Medal(u *ui.UI, r ui.Rect, medal challenge.Medal, lit bool) {
	radius := math.Min(r.W, r.H) / 2
	centre := ui.Point{X: r.X + r.W/2, Y: r.Y + r.H/2}
	metal := MedalColour(medal)
	face := metal
	stamp := ui.Ink
	if !lit {
		face = ui.Panel
		stamp = metal.Mix(ui.Panel, 0.35)
	}
	u.Dot(centre, radius, metal.Mix(ui.Ink, 0.4))
	u.Dot(centre, 0.85*radius, face)
	for i := range int(medal) {
		y := centre.Y + 0.36*radius*(float64(i)-float64(medal-1)/2)
		u.Stroke([]ui.Point{{X: centre.X - 0.42*radius, Y: y + 0.12*radius}, {X: centre.X, Y: y - 0.14*radius}, {X: centre.X + 0.42*radius, Y: y + 0.12*radius}}, 0.16*radius, stamp)
	}
}

// Tick marks a square as won or chosen.
func Tick(u *ui.UI, r ui.Rect) {
	at := func(x, y float64) ui.Point { return ui.Point{X: r.X + x*r.W, Y: r.Y + y*r.H} }
	u.Dot(at(0.5, 0.5), r.W/2, ui.Highlight)
	u.Stroke([]ui.Point{at(0.25, 0.47), at(0.42, 0.65), at(0.75, 0.3)}, r.W/8, ui.Ink)
}

// MedalTally draws how many of each medal a player holds, from gold down, at the right of a row.
func MedalTally(u *ui.UI, r ui.Rect, s challenge.Summary) {
	const size, countWidth = 28, 36
	line := r.Line(layout.Gap)
	for medal := challenge.Bronze; medal <= challenge.Gold; medal++ {
		u.Text(line.Last(countWidth), ui.Strong(), ui.White, ui.Left, strconv.Itoa(s.Held[medal]))
		Medal(u, line.Last(size), medal, true)
	}
}
