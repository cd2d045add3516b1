package club

import (
	"slices"
	"strconv"

	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

const (
	// cardRows is how many matches fit one above another and can still be read from across a room.
	cardRows        = 8
	maxCardHeight   = 96
	leastCardHeight = 52
	captionHeight   = 22
)

// A lane is the matches of one round of one side, spaced evenly down part of a column. Byes keep their places empty.
type lane struct {
	matches     []*bracket.Match
	column      int
	top, height float64 // as shares of the sheet's
}

// lanes returns a side's rounds from left to right, each of full height, without any that is all byes.
func (b *board) lanes(side bracket.Side) (lanes []lane) {
	for column := 0; ; column++ {
		l := lane{column: len(lanes), height: 1}
		for i := range b.bracket.Matches {
			if m := &b.bracket.Matches[i]; m.Side == side && m.Column == column {
				l.matches = append(l.matches, m)
			}
		}
		if l.matches == nil {
			return lanes
		}
		if slices.ContainsFunc(l.matches, func(m *bracket.Match) bool { return m.State != bracket.Bye }) {
			lanes = append(lanes, l)
		}
	}
}

// placed returns lanes in the columns from the given one on, within a band of the sheet.
func placed(lanes []lane, column int, top, height float64) (moved []lane) {
	for i, l := range lanes {
		moved = append(moved, lane{l.matches, column + i, top, height})
	}
	return moved
}

// stacked returns lanes one above another in a column.
func stacked(lanes []lane, column int) (moved []lane) {
	height := 1 / float64(len(lanes))
	for i, l := range lanes {
		moved = append(moved, lane{l.matches, column, float64(i) * height, height})
	}
	return moved
}

// half returns the upper or the lower half of each lane. A final is in both.
func half(lanes []lane, lower int) (halves []lane) {
	for _, l := range lanes {
		if size := len(l.matches) / 2; size > 0 {
			l.matches = l.matches[lower*size:][:size]
		}
		halves = append(halves, l)
	}
	return halves
}

// treeSheets divides an elimination bracket among as few sheets as keep it readable.
func (b *board) treeSheets() (sheets []sheet) {
	add := func(name string, lanes ...[]lane) {
		all := slices.Concat(lanes...)
		s := sheet{name: name, draw: func(rows *ui.Stack) { b.drawTree(rows, all) }}
		for _, l := range all {
			for _, m := range l.matches {
				s.matches = append(s.matches, m.ID)
			}
		}
		sheets = append(sheets, s)
	}
	winners, losers := b.lanes(bracket.Winners), b.lanes(bracket.Losers)
	finals := b.lanes(bracket.Finals)
	double := b.bracket.Format == bracket.Double
	switch rows := len(winners[0].matches); {
	case double && rows < cardRows:
		const share = 0.64 // of the height, for the winners, who have twice the rows
		add("Bracket", placed(winners, 0, 0, share), placed(losers, 0, share, 1-share), stacked(finals, max(len(winners), len(losers))))
		return sheets
	case rows > cardRows:
		add("Top half", half(winners, 0))
		add("Bottom half", half(winners, 1))
	default:
		add(widgets.Pick(double, "Winners", "Bracket"), winners)
	}
	if double {
		early := (len(losers) + 1) / 2
		add("Losers", losers[:early])
		add("Last rounds", placed(losers[early:], 0, 0, 1), stacked(finals, len(losers)-early))
	}
	return sheets
}

// drawTree shows lanes as a tree or, where its columns would be too narrow for names, as a list of rounds.
func (b *board) drawTree(sheet *ui.Stack, lanes []lane) {
	const gap = 24
	const narrowestColumn, widestColumn = 224, 400
	u := b.UI
	columns := 1 + slices.MaxFunc(lanes, func(x, y lane) int { return x.column - y.column }).column
	area := sheet.Rest()
	if u.Enlarged() && area.W < float64(columns)*narrowestColumn {
		for _, l := range lanes {
			b.listCards(sheet, b.bracket.Stage(l.matches[0]), slices.DeleteFunc(slices.Clone(l.matches), func(m *bracket.Match) bool { return m.State == bracket.Bye }))
		}
		return
	}
	if u.Enlarged() {
		height := 0.0
		for _, l := range lanes {
			height = max(height, (captionHeight+(leastCardHeight+layout.Tight)*float64(len(l.matches)))/l.height)
		}
		area = sheet.Fill(height)
	}
	area = area.Centred(min(area.W, float64(columns)*widestColumn), area.H)
	cards := map[int]ui.Rect{}
	var shown []*bracket.Match
	for _, l := range lanes {
		rows := area.Cell(l.column, columns, gap).Row(l.top*area.H, l.height*area.H).Stack(0)
		u.Text(rows.Next(captionHeight), ui.Label(), ui.Muted, ui.Centre, b.bracket.Stage(l.matches[0]))
		for i, m := range l.matches {
			if m.State != bracket.Bye {
				cell := rows.Rest().Band(i, len(l.matches), 0)
				cards[m.ID] = cell.Middle(min(cell.H-layout.Tight, maxCardHeight))
				shown = append(shown, m)
			}
		}
	}
	for _, m := range shown {
		for side, source := range m.From {
			from, here := cards[source.Match]
			if to := cards[m.ID].Band(side, 2, 0); here && !source.Loser && from.X < to.X {
				y, end := from.Y+from.H/2, to.Y+to.H/2
				way := []ui.Point{{X: from.Right(), Y: y}, {X: to.X - gap/2, Y: y}, {X: to.X - gap/2, Y: end}, {X: to.X, Y: end}}
				if b.bracket.Matches[source.Match].Open() {
					u.Dashes(way, 2, ui.Muted.Alpha(0.6), 4, 3)
				} else {
					u.Stroke(way, 2, ui.Highlight)
				}
			}
		}
	}
	for _, m := range shown {
		b.showCard(cards[m.ID], m)
	}
}

// largest is the largest display style that a row has the height for.
func largest(row ui.Rect) ui.Style {
	return widgets.Pick(row.H >= ui.TallHeight, ui.Heading(), ui.Strong())
}

// showCard draws a match, which opens its dialog once both its entrants are known.
func (b *board) showCard(r ui.Rect, m *bracket.Match) {
	const numberWidth = 32
	u := b.UI
	glow := 0.0
	if m.State != bracket.Waiting && m.State != bracket.Bye {
		var chosen bool
		chosen, glow = b.plate(r, "Match "+strconv.Itoa(m.Number))
		if chosen {
			b.openMatch(m)
		}
	}
	called := m == b.called
	u.Box(r, widgets.Pick(m.State == bracket.Ready, ui.Raised, ui.Panel))
	line := r.Line(layout.Gap)
	number := line.Next(numberWidth)
	u.Box(number, widgets.Pick(called, ui.Highlight, ui.Ink.Alpha(0.5)))
	if m.Number > 0 {
		u.Text(number.Inset(-1, 0), ui.Small(), widgets.Pick(called, ui.Ink, ui.Muted), ui.Centre, strconv.Itoa(m.Number))
	}
	for side, entrant := range m.Entrants {
		row := line.Rest().Band(side, 2, 0).Line(layout.Gap)
		row.Last(0)
		style := largest(row.Rest())
		colour := widgets.Pick(called, widgets.PlayerColour(side), ui.White)
		switch {
		case entrant < 0:
			style = ui.Small()
			colour = ui.Muted
		case entrant == m.Loser:
			colour = ui.Muted
		}
		if score := tournament.SideScore(m, side); score != "" {
			u.Text(row.Last(u.Width(style, score)), style, widgets.Pick(entrant == m.Winner, ui.Highlight, ui.Muted), ui.Right, score)
		}
		u.Text(row.Rest(), style, colour, ui.Left, b.event.SideName(b.bracket, m, side))
	}
	u.Frame(r, widgets.Pick(called, 2.0, 1.0), widgets.Pick(called, ui.Highlight, ui.Raised))
	u.Frame(r.Inset(-2, -2), 3, ui.White.Alpha(glow))
}
