package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
	"gyre/internal/view/layout"
)

// A Grid is the state of a block of tiles that cursors choose from. It scrolls if there are more than fit.
type Grid struct {
	Columns, Rows int // on show
	firstRow      int
	revealed      []int // each cursor's tile in the last frame; the view follows one that keys or its caller have moved
}

// Fit sets as many columns and rows as an area holds of tiles of a least size, up to those given.
func (g *Grid) Fit(r Rect, tileWidth, tileHeight float64, columns, rows int) {
	g.Columns = min(max(int((r.W+layout.Tight)/(tileWidth+layout.Tight)), 1), columns)
	g.Rows = min(max(int((r.H+layout.Tight)/(tileHeight+layout.Tight)), 1), rows)
}

// A Cursor is one player's place in a Grid. Moving it chooses nothing, so the focus can pass through the grid.
type Cursor struct {
	Sources input.Sources // that move it
	Home    int           // the tile that is chosen now, to which it returns when the grid loses the focus
	Tile    int
	Chose   bool // the tile was chosen in this frame
	Clicked bool // and that was by the mouse
}

// Grid shows a tile for each label, and works the cursors. draw paints each tile that is in view. Up and down leave the
// grid past its ends, unless another cursor is in the middle of choosing. It reports whether the grid has the focus.
func (u *UI) Grid(r Rect, g *Grid, labels []string, cursors []*Cursor, draw func(tile int, r Rect)) (focused bool) {
	focused, clicked, glow := u.widget(r, "", false, false)
	u.spots = u.spots[:len(u.spots)-1] // its tiles stand for it
	hovered := imgui.IsItemHovered()
	rows := (len(labels) + g.Columns - 1) / g.Columns
	if hovered && rows > g.Rows {
		g.scrollTo(g.firstRow-u.input.Notches, rows)
		u.wheelTaken = true
	}
	if rows > g.Rows {
		u.scrollGrid(r.Column(r.W+layout.Gap-1, scrollBarWidth), g, rows)
	}
	place := func(tile int) Rect {
		return layout.Grid{Area: r, Columns: g.Columns, Rows: g.Rows, Gap: layout.Tight}.Cell(tile%g.Columns, tile/g.Columns-g.firstRow)
	}
	inView := func() (from, to int) { return g.firstRow * g.Columns, min(len(labels), (g.firstRow+g.Rows)*g.Columns) }

	u.focus.upright = u.focus.upright || focused
	if len(g.revealed) != len(cursors) {
		g.revealed = make([]int, len(cursors))
	}
	for i, c := range cursors {
		was := c.Tile
		c.Chose = false
		c.Clicked = false
		c.Tile = min(c.Tile, len(labels)-1)
		pointing := c.Sources.Has(input.Mouse) && (clicked || u.input.Moved != (input.Point{}) || u.input.Wheel != 0)
		switch {
		case !focused || c.Sources == 0:
			c.Tile = c.Home
		case pointing:
			c.Tile = c.Home
			for tile, end := inView(); tile < end; tile++ {
				if hovered && u.Over(place(tile).Inset(-layout.Tight/2, -layout.Tight/2)) {
					c.Tile = tile
					c.Chose = clicked
					c.Clicked = clicked
				}
			}
		default:
			u.stepCursor(g, c, cursors, len(labels))
			c.Chose = !u.focus.muted && u.input.Pressed(c.Sources&keys, input.Confirm)
		}
		if !pointing && c.Tile != g.revealed[i] {
			g.reveal(c.Tile)
		}
		g.revealed[i] = c.Tile
		if c.Chose || c.Tile != was && focused {
			u.cue(c.Chose)
		}
	}
	g.scrollTo(g.firstRow, rows)
	u.Frame(r.Inset(-layout.Tight-1, -layout.Tight-1), 2, Highlight.Alpha(glow))
	for tile := len(labels); tile < (g.firstRow+g.Rows)*g.Columns; tile++ {
		u.Box(place(tile), Panel.Alpha(0.6))
	}
	for tile, end := inView(); tile < end; tile++ {
		live := false
		for _, c := range cursors {
			live = live || focused && c.Tile == tile && c.Sources.Has(u.input.Last)
		}
		u.mark(place(tile), Spot{Label: labels[tile], Kind: Tile, Live: live})
		draw(tile, place(tile))
	}
	return focused
}

// scrollTo puts a row first, or as near to first as the grid's ends allow.
func (g *Grid) scrollTo(row, rows int) { g.firstRow = max(0, min(row, rows-g.Rows)) }

// reveal scrolls as little as brings a tile into view.
func (g *Grid) reveal(tile int) {
	row := tile / g.Columns
	g.firstRow = min(max(g.firstRow, row-g.Rows+1), row)
}

// scrollGrid draws a grid's scroll bar, and lets the mouse drag it.
func (u *UI) scrollGrid(bar Rect, g *Grid, rows int) {
	u.area(bar.Inset(-layout.Tight/2, 0))
	if imgui.IsItemActive() {
		g.scrollTo(int((u.input.Pointer.Y/u.scale-bar.Y)/bar.H*float64(rows))-g.Rows/2, rows)
	}
	u.drawScrollBar(bar, float64(g.firstRow), float64(g.Rows), float64(rows), Muted)
}

// stepCursor moves a cursor by its own keys. Left and right run on from row to row, and round the ends.
func (u *UI) stepCursor(g *Grid, c *Cursor, all []*Cursor, count int) {
	c.Tile = (c.Tile + u.pressedBy(c.Sources&keys, input.Left, input.Right) + count) % count
	step := u.pressedBy(c.Sources&keys, input.Up, input.Down)
	row := c.Tile/g.Columns + step
	if row >= 0 && row*g.Columns < count {
		c.Tile = min(c.Tile+step*g.Columns, count-1)
		return
	}
	for _, other := range all {
		if other != c && other.Tile != other.Home {
			return
		}
	}
	u.focus.leaving = step
}

// FocusNext passes the focus on to the next widget, in the next frame.
func (u *UI) FocusNext() {
	u.focus.upright = true
	u.focus.leaving = 1
}

// FocusHere gives the focus to the widget that is declared next.
func (u *UI) FocusHere() {
	u.focus.index = u.focus.count
	u.focus.fresh = false
	u.focus.muted = true // the press that brought it is not for that widget
}

// Plate is a button that its caller paints. It returns how far it has taken the focus, from 0 to 1.
func (u *UI) Plate(r Rect, label string) (chosen bool, glow float64) {
	focused, clicked, glow := u.widget(r, label, false, true)
	chosen = clicked || focused && u.confirmed()
	if chosen {
		u.cue(true)
	}
	return chosen, glow
}

// Frame draws a border just inside an area.
func (u *UI) Frame(r Rect, width float64, c Colour) {
	for _, edge := range [...]Rect{r.Head(width), r.Foot(width), r.Start(width).Inset(0, width), r.End(width).Inset(0, width)} {
		u.Box(edge, c)
	}
}
