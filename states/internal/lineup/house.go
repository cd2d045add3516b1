package lineup

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/input"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// Points words a number of them.
func Points(count int) string { return wording.Plural(count, "%d point", "%d points") }

// ShowScoring adds rows with what each finish is worth: as choosers, or as facts if it may not be changed.
func ShowScoring(u *ui.UI, card *ui.Stack, scoring *match.Scoring, changeable bool) (changed bool) {
	u.WideLabels()
	s := cmp.Or(*scoring, match.StandardScoring())
	labels := [...]string{"Spin finish", "Knock-out", "Burst", "Gold pocket"}
	const twoAbreast = 500 // points
	cells := widgets.Pairs(card, len(labels), twoAbreast)
	for i, points := range [...]*int{&s.Spin, &s.Out, &s.Burst, &s.Marked} {
		cell := cells[i]
		index := *points - 1
		value := fmt.Sprintf("+%d", *points)
		if !changeable {
			u.Fact(cell, labels[i], value)
		} else if u.Chooser(cell, labels[i], value, &index, match.MaxPoints) {
			*points = index + 1
			*scoring = s
			changed = true
		}
	}
	return changed
}

// A BanGrid is every part, to ban or allow.
type BanGrid struct {
	grid   ui.Grid
	cursor ui.Cursor
}

// bannable is a tile of a BanGrid.
type bannable struct {
	kind     parts.Kind
	id, name string
}

// Show draws the grid, and reports whether it changed the bans.
func (g *BanGrid) Show(u *ui.UI, r ui.Rect, catalogue *parts.Catalogue, bans *tournament.Bans) (changed bool) {
	const columns, rows = 5, 8
	const tileWidth, tileHeight = 104, 40 // the least that hold their words
	var tiles []bannable
	for kind := range parts.Kind(parts.Kinds) {
		for _, part := range catalogue.Parts[kind] {
			tiles = append(tiles, bannable{kind, part.ID, part.Name})
		}
		tiles = append(tiles, bannable{kind, parts.OwnID, "Home-made"})
	}
	labels := make([]string, len(tiles))
	for i, tile := range tiles {
		labels[i] = fmt.Sprintf("%s %v", tile.name, tile.kind)
	}
	g.grid.Fit(r, tileWidth, tileHeight, columns, rows)
	g.cursor.Sources = input.Anyone
	var cursor ui.Rect
	focused := u.Grid(r, &g.grid, labels, []*ui.Cursor{&g.cursor}, func(i int, place ui.Rect) {
		tiles[i].draw(u, place, slices.Contains(*bans, tournament.Ban(tiles[i].kind, tiles[i].id)))
		if i == g.cursor.Tile {
			cursor = place
		}
	})
	if focused && cursor.W > 0 {
		u.Frame(cursor, 2, ui.Highlight)
	}
	if g.cursor.Chose {
		g.cursor.Home = g.cursor.Tile
		*bans = bans.Toggled(tournament.Ban(tiles[g.cursor.Tile].kind, tiles[g.cursor.Tile].id))
	}
	return g.cursor.Chose
}

func (b bannable) draw(u *ui.UI, r ui.Rect, banned bool) {
	u.Box(r, widgets.Pick(banned, ui.Danger, ui.Raised.Mix(widgets.PlayerColour(int(b.kind)), 0.12)))
	text := r.Inset(layout.Tight, 0).Middle(2 * (ui.LineHeight - layout.Tight))
	u.Text(text.Band(0, 2, 0), ui.Label(), widgets.Pick(banned, ui.Ink, ui.White), ui.Centre, b.name)
	u.Text(text.Band(1, 2, 0), ui.Small(), widgets.Pick(banned, ui.Ink, ui.White.Alpha(0.7)), ui.Centre, widgets.Pick(banned, "Banned", wording.Kind(b.kind)))
}
