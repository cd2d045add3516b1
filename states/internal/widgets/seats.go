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
	Badge(u, line.Next(BadgeSize).Middle(BadgeSize), seat)
	return line.Rest()
}

// Shout is a banner's words, with a shadow that lifts them off the scene.
func Shout(u *ui.UI, r ui.Rect, colour ui.Colour, text string) {
	shadow := r
	shadow.X += 4
	shadow.Y += 5
	u.Text(shadow, ui.Banner(), ui.Ink.Alpha(0.85), ui.Centre, text)
	u.Text(r, ui.Banner(), colour, ui.Centre, text)
}
