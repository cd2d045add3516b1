package widgets

import (
	"slices"
	"strings"

	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
)

// RandomTile is the first tile of a TopGrid. The tops follow it in order.
const RandomTile = 0

// A TopGrid is pictures of the tops, to choose from with a cursor for each player.
type TopGrid struct{ grid ui.Grid }

// A Mark is a seat's sign on a tile.
type Mark struct {
	Seat, Tile int
	Cursor     bool // it is where the seat's cursor is, as well as or in place of a top that the seat has
}

// Show draws the grid, works the cursors, and reports whether it has the focus. marks is called once the cursors have moved.
func (g *TopGrid) Show(u *ui.UI, r ui.Rect, library *loader.Library, tops []loader.Entrant, cursors []*ui.Cursor, marks func() []Mark) (focused bool) {
	const columns, rows = 5, 3
	const tileWidth, tileHeight = 76, 68 // the least that show a name and a picture
	g.grid.Fit(r, tileWidth, tileHeight, columns, rows)
	labels := []string{RandomTile: "Random"}
	for i := range tops {
		labels = append(labels, tops[i].Name)
	}
	var placed []Mark
	return u.Grid(r, &g.grid, labels, cursors, func(tile int, place ui.Rect) {
		if placed == nil {
			placed = marks()
		}
		if tile == RandomTile {
			TopTile(u, place, library, nil)
		} else {
			TopTile(u, place, library, &tops[tile-1])
			if top := &tops[tile-1]; top.Measured() && !library.Busy() {
				library.Ratings.Prepare(top.Top)
			}
		}
		drawMarks(u, place, slices.DeleteFunc(slices.Clone(placed), func(m Mark) bool { return m.Tile != tile }))
	})
}

// TopTile draws a top's picture over its name, with its type and its class. A nil top is a random one.
func TopTile(u *ui.UI, r ui.Rect, library *loader.Library, top *loader.Entrant) {
	const nameHeight, tagHeight = 22, 18
	u.Box(r, ui.Panel.Alpha(0.96))
	name := r.Foot(nameHeight)
	picture := r.Head(r.H - nameHeight)
	if top == nil {
		u.Gradient(picture, ui.Raised, ui.Panel, true)
		u.Text(picture, ui.Heading(), ui.White, ui.Centre, "?")
		u.Text(name, ui.Small(), ui.White, ui.Centre, "Random")
		return
	}
	library.Measure(top.ID)
	style := styleOf(library, &top.Top)
	u.Gradient(picture, ui.Raised.Mix(style.colour, 0.22), ui.Panel, true)
	Portrait(u, picture.Row(layout.Tight, picture.H).Square(min(picture.W, picture.H+layout.Tight)), top)
	u.Text(name.Inset(2, 0), ui.Small(), ui.White, ui.Centre, fittedName(u, library, top, name.W-layout.Tight))
	if !top.Measured() {
		return
	}
	label := func(row ui.Rect, ground ui.Colour, text string) {
		row = row.Start(u.Width(ui.Label(), text) + layout.Gap - 2)
		u.Box(row, ground)
		u.Text(row, ui.Label(), ui.Ink, ui.Centre, text)
	}
	label(picture.Head(tagHeight), style.colour, style.short)
	if !top.Regulation() {
		label(picture.Foot(tagHeight), ui.White, "Open")
	}
}

// Building stands in for whatever waits for a player's top to be built.
const Building = "Building…"

// Portrait draws a top's picture, or dots until it has one.
func Portrait(u *ui.UI, r ui.Rect, top *loader.Entrant) {
	if top.Measured() {
		u.Picture(top.Portrait, r, 0)
	} else {
		u.Text(r, ui.Strong(), ui.Muted, ui.Centre, "…")
	}
}

// fittedName returns a top's name. A stock top is known by its last word, so that alone is given unless there is room
// for the longest names.
func fittedName(u *ui.UI, library *loader.Library, top *loader.Entrant, width float64) string {
	stock := slices.ContainsFunc(library.Entrants, func(e loader.Entrant) bool { return e.ID == top.ID })
	tight := slices.ContainsFunc(library.Entrants, func(e loader.Entrant) bool { return u.Width(ui.Small(), e.Name) > width })
	if stock && tight {
		return top.Name[strings.LastIndex(top.Name, " ")+1:]
	}
	return top.Name
}

// drawMarks frames a tile in the colour of each cursor on it, and numbers it for each seat.
func drawMarks(u *ui.UI, tile ui.Rect, marks []Mark) {
	const (
		size       = 22
		frameWidth = 3
		perColumn  = 3
	)
	frame := tile.Inset(-2, -2)
	var seats []int
	for _, mark := range marks {
		if mark.Cursor {
			u.Frame(frame, frameWidth, PlayerColour(mark.Seat))
			frame = frame.Inset(frameWidth, frameWidth)
		}
		if !slices.Contains(seats, mark.Seat) {
			seats = append(seats, mark.Seat)
		}
	}
	for i, seat := range seats {
		Badge(u, tile.Edge(true, 2+float64(size*(i/perColumn)), size).Row(float64(size*(i%perColumn)), size), seat)
	}
}
