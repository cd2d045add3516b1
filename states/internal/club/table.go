package club

import (
	"fmt"
	"slices"
	"strconv"

	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// tableRows is how many entrants fit one above another and can still be read from across a room.
const tableRows = 16

func (b *board) drawTableAndRound(sheet *ui.Stack) {
	const roundShare = 0.36
	u := b.UI
	if u.Enlarged() {
		b.drawStandings(sheet)
		b.drawRound(sheet)
		return
	}
	line := sheet.Rest().Line(layout.Margin)
	round := line.Last(roundShare * sheet.Rest().W)
	b.drawStandings(u.Stack(line.Rest()))
	b.drawRound(u.Stack(round))
}

// drawRound shows the matches of one round of a round robin or a Swiss event.
func (b *board) drawRound(sheet *ui.Stack) {
	var matches []*bracket.Match
	for i := range b.bracket.Matches {
		if m := &b.bracket.Matches[i]; m.Column == b.round {
			matches = append(matches, m)
		}
	}
	caption := fmt.Sprintf("Round %d", b.round+1)
	if b.UI.Enlarged() {
		b.listCards(sheet, caption, matches)
		return
	}
	area := sheet.Rest()
	b.UI.Text(area.Head(captionHeight), ui.Label(), ui.Muted, ui.Left, caption)
	for i, cell := range cells(area.Foot(area.H-captionHeight), len(matches), cardRows, maxCardHeight+layout.Tight) {
		b.showCard(cell.Head(cell.H-layout.Tight), matches[i])
	}
}

// listCards adds a caption and some matches to an enlarged sheet, two abreast.
func (b *board) listCards(sheet *ui.Stack, caption string, matches []*bracket.Match) {
	sheet.Caption(caption)
	for pair := range slices.Chunk(matches, 2) {
		row := sheet.Next(leastCardHeight)
		for i, m := range pair {
			b.showCard(row.Cell(i, 2, layout.Gap), m)
		}
	}
}

// cells divides an area into places for so many items, down the fewest even columns of at most so many rows.
func cells(area ui.Rect, count, maxRows int, maxHeight float64) (places []ui.Rect) {
	columns := (count + maxRows - 1) / maxRows
	for i := range count {
		rows := (count + columns - 1) / columns
		height := min(area.H/float64(rows), maxHeight)
		places = append(places, area.Cell(i/rows, columns, layout.Margin).Row(float64(i%rows)*height, height))
	}
	return places
}

// figure is a column of the standings.
type figure struct {
	heading string
	width   float64
	of      func(bracket.Standing) string
}

func (b *board) figures() []figure {
	figures := []figure{
		{"Won", 56, func(s bracket.Standing) string { return strconv.Itoa(s.Wins) }},
		{"Lost", 56, func(s bracket.Standing) string { return strconv.Itoa(s.Losses) }},
	}
	if b.bracket.Format == bracket.Swiss {
		return append(figures, figure{"Buchholz", 96, func(s bracket.Standing) string { return strconv.Itoa(s.Buchholz) }})
	}
	return append(figures, figure{"Points", 96, points})
}

func (b *board) drawStandings(sheet *ui.Stack) {
	u := b.UI
	area := sheet.Rest()
	rows := tableRows
	if u.Enlarged() {
		rows = len(b.standings)
		area = sheet.Next(captionHeight + ui.CompactHeight*float64(rows))
	}
	places := cells(area.Foot(area.H-captionHeight), len(b.standings), rows, ui.LargeHeight+layout.Space)
	for i, s := range b.standings {
		if places[i].Y == places[0].Y {
			headings := places[i].Row(-captionHeight, captionHeight).Line(0)
			for _, f := range slices.Backward(b.figures()) {
				u.Text(headings.Last(f.width), ui.Label(), ui.Muted, ui.Centre, f.heading)
			}
		}
		b.showStanding(places[i].Head(places[i].H-2), s)
	}
}

// showStanding draws an entrant's line, which opens their dialog.
func (b *board) showStanding(r ui.Rect, s bracket.Standing) {
	const placeWidth, roomForTops = 56, 800
	u := b.UI
	chosen, glow := b.plate(r, b.name(s.Entrant))
	if chosen {
		b.openEntrant(s.Entrant)
	}
	status := tournament.Status(b.bracket, s)
	colour := widgets.Pick(status == "", ui.White, ui.Muted)
	if b.bracket.Over() && s.Place == 1 {
		colour = ui.Highlight
	} else if b.called != nil && b.called.Has(s.Entrant) {
		colour = widgets.PlayerColour(slices.Index(b.called.Entrants[:], s.Entrant))
	}
	u.Box(r, ui.Panel)
	style := largest(r)
	line := r.Line(0)
	placeless := b.bracket.Format.Elimination() && b.bracket.StillIn(s.Entrant)
	u.Text(line.Next(placeWidth), style, ui.Muted, ui.Centre, widgets.Pick(placeless, "–", strconv.Itoa(s.Place)))
	for i, f := range slices.Backward(b.figures()) {
		u.Text(line.Last(f.width), widgets.Pick(i < 2, style, ui.Body()), widgets.Pick(i == 0, ui.White, ui.Muted), ui.Centre, f.of(s))
	}
	if status != "" {
		u.Text(line.Last(u.Width(ui.Small(), status)+layout.Space), ui.Small(), colour, ui.Centre, status)
	}
	if r.W > roomForTops {
		u.Text(line.Rest().Column(r.W/3, line.Rest().W-r.W/3), ui.Small(), ui.Muted, ui.Left, b.event.Entrants[s.Entrant].Deck())
		line = line.Rest().Start(r.W/3 - layout.Gap).Line(0)
	}
	u.Text(line.Rest(), style, colour, ui.Left, b.name(s.Entrant))
	u.Frame(r, 2, ui.White.Alpha(glow))
}

func (b *board) drawRules(sheet *ui.Stack) {
	const width = 880
	u := b.UI
	format := b.bracket.Format
	rules := &b.event.Rules
	stadium := b.Profile.Library.Stage(rules.Stadium).Name
	if rules.OwnStadium != nil {
		stadium = rules.OwnStadium.Name
	}
	ranking := map[bracket.Format]string{
		bracket.Single:     "Those who go out in the same round share a place.",
		bracket.Double:     "If the unbeaten finalist loses the grand final, the two play a decider.",
		bracket.RoundRobin: "Ties break by head-to-head, then by the difference in points, then by seed.",
		bracket.Swiss:      "A bye is a win. Ties break by median Buchholz (the wins of your opponents, but for the best and the worst), then by head-to-head, then by seed.",
	}
	card := sheet
	if !u.Enlarged() {
		card = widgets.Card(u, sheet.Rest().Fitted(width, sheet.Rest().H), ui.Highlight)
	}
	card.Text(ui.Heading(), ui.White, format.Title())
	card.Paragraph(ui.Body(), ui.Muted, format.About()+" "+ranking[format])
	card.Skip(layout.Gap)
	fill := func(rows *ui.Stack) {
		for _, term := range slices.Insert(rules.Terms(), 0, stadium) {
			rows.Paragraph(ui.Body(), ui.White, term)
		}
	}
	if u.Enlarged() { // the whole sheet scrolls
		fill(card)
	} else if !b.inert { // a scroll bar is a widget
		u.Scroll(card.Rest(), fill)
	}
}
