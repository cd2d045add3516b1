package widgets

import (
	"strconv"
	"time"

	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
)

// SaidFor is how long a phrase from an online room stays up.
const SaidFor = 5 * time.Second

// BadgeSize is the side of a seat's badge, in points.
const BadgeSize = 28

// PlayerColour returns a seat's colour.
func PlayerColour(seat int) ui.Colour { return ui.From(scene.PlayerColour(seat)) }

// Badge fills an area with a seat's colour and number.
func Badge(u *ui.UI, r ui.Rect, seat int) {
	u.Slab(r, PlayerColour(seat))
	u.Text(r, ui.Strong(), ui.Ink, ui.Centre, strconv.Itoa(seat+1))
}

// Badged draws a seat's badge at the start of a row, and returns the room after it.
func Badged(u *ui.UI, row ui.Rect, seat int) ui.Rect {
	line := row.Line(layout.Gap + layout.Tight) // the badge leans into the gap
	Badge(u, line.Next(BadgeSize).Middle(u.Size(BadgeSize, min(BadgeSize, row.H))), seat)
	return line.Rest()
}

// Curve draws a seat's line on a chart. The first is whole and the rest are broken, each in its own way, and each ends in
// its seat's number.
func Curve(u *ui.UI, points []ui.Point, width float64, seat int) {
	const radius = 9
	if len(points) == 0 {
		return
	}
	patterns := [...][]float64{nil, {9, 5}, {3, 4}, {12, 4, 3, 4}}
	u.Dashes(points, width, PlayerColour(seat), patterns[seat%len(patterns)]...)
	end := points[len(points)-1]
	u.Pin(end, radius, PlayerColour(seat), strconv.Itoa(seat+1))
}

// SeatBar is a gauge in a seat's colour, after the seat's number.
func SeatBar(u *ui.UI, r ui.Rect, share float64, seat int) {
	const thickness = 12
	line := r.Line(0)
	u.Text(line.Next(layout.Space), ui.Label(), PlayerColour(seat), ui.Left, strconv.Itoa(seat+1))
	u.Bar(line.Rest().Middle(thickness), share, PlayerColour(seat))
}

// Shout is a banner's words, with a shadow that lifts them off the scene.
func Shout(u *ui.UI, r ui.Rect, colour ui.Colour, text string) {
	shadow := r
	shadow.X += 4
	shadow.Y += 5
	u.Text(shadow, ui.Banner(), ui.Ink.Alpha(0.85), ui.Centre, text)
	u.Text(r, ui.Banner(), colour, ui.Centre, text)
}
