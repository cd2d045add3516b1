package play

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// roundCard tells why a round went as it did, in one sentence. A melee's card also has the finishing order.
// The charts open on a key, since they would cover the stadium.
type roundCard struct {
	ui       *ui.UI
	result   *match.Result
	names    []string
	score    string // who won, and how many points
	sentence string
	next     string // the button's label
	waiting  string // shown in place of the button, while someone else must move on
	arcade   bool
	compared [2]int // the seats whose ledgers are shown: in a melee, the last two

	charts    bool
	chartsAge float64 // s since they were opened
	points    []ui.Point
}

func newRoundCard(g *game) *roundCard {
	m := g.session.Match()
	r := m.LastResult()
	c := &roundCard{ui: g.UI, result: r, names: g.topNames(), next: "Next round", arcade: m.Arcade(), compared: [2]int{0, 1}}
	viewer := wording.Onlooker
	if people := g.local; len(people) == 1 {
		viewer = people[0]
	}
	c.sentence = wording.TurningPoint(r, viewer, c.names)
	if r.Winner >= 0 {
		c.score = fmt.Sprintf("%s  +%d", g.sideName(r.Winner), r.Points())
	}
	if g.session.Over() {
		c.next = widgets.Pick(g.session.Mode.Competitive(), "Results", "Done")
	}
	if g.online != nil && g.people() == 0 {
		c.waiting = "Waiting for the players"
	}
	if m.Seats() > 2 {
		c.compared = [2]int(r.Order)
	}
	return c
}

// show runs the card for a frame, and reports whether the player has moved on.
func (c *roundCard) show(tick engine.Tick) bool {
	u := c.ui
	width := widgets.Page(u, 968, 0).W
	buttonWidth := u.Size(216, 144)
	c.chartsAge += shell.FrameSeconds(tick)
	colour := ui.White
	if c.result.Winner >= 0 {
		colour = widgets.PlayerColour(c.result.Winner)
	}
	style := widgets.Prose(u)
	side := u.Size(layout.Gutter, layout.Padding)
	margin := u.Size(layout.Space, layout.Gap)
	titleHeight := u.Unenlarged(ui.ButtonHeight)
	textWidth := width - 2*side - buttonWidth - layout.Margin
	sentenceHeight := max(u.ButtonHeight(), u.Height(style, c.sentence, textWidth))
	height := min(2*margin+layout.Height(layout.Gap, titleHeight, sentenceHeight)+c.detailHeight(), u.Page().H-2*margin)
	card := u.Page().Inset(0, margin).Foot(height).Centred(width, height)
	u.Appear()
	u.Card(card, colour)
	rows := card.Inset(side, margin).Stack(layout.Gap)
	title := rows.Next(titleHeight).Line(layout.Margin)
	ending := wording.Ending(c.result.Ending())
	u.Text(title.Next(u.Width(ui.Heading(), ending)), ui.Heading(), ui.White, ui.Left, ending)
	if c.result.Winner >= 0 {
		u.Text(title.Last(min(u.Width(ui.Heading(), c.score), title.Rest().W-ui.ButtonHeight)), ui.Heading(), colour, ui.Right, c.score)
		widgets.Badge(u, title.Rest().Column(title.Rest().W-layout.Space, widgets.BadgeSize).Middle(widgets.BadgeSize), c.result.Winner)
	}
	foot := rows.Last(sentenceHeight)
	u.Paragraph(foot.Start(textWidth).Middle(u.Height(style, c.sentence, textWidth)), style, ui.White, c.sentence)
	if c.charts {
		c.drawCharts(rows.Rest())
	} else if len(c.names) > 2 {
		c.drawOrder(rows.Rest())
	}
	if c.waiting != "" {
		widgets.Remark(u, foot.End(buttonWidth), ui.Small(), ui.Muted, ui.Right, c.waiting)
		return false
	}
	return u.Button(foot.End(buttonWidth).Middle(u.ButtonHeight()), c.next, true)
}

// workLink adds the link that opens and closes the charts to a strip.
func (c *roundCard) workLink(strip *ui.Strip) {
	if strip.Link(input.Brace, widgets.Pick(c.charts, "Hide the charts", "Charts")) {
		c.charts = !c.charts
		c.chartsAge = 0
	}
}

// orderRows is the number of rows in the finishing order, which has two columns unless it is enlarged.
func (c *roundCard) orderRows() int {
	return widgets.Pick(c.ui.Enlarged(), len(c.names), (len(c.names)+1)/2)
}

// detailHeight is the room between the title and the sentence.
func (c *roundCard) detailHeight() float64 {
	switch {
	case c.charts:
		return chartsHeight + layout.Gap
	case len(c.names) > 2:
		return float64(c.orderRows())*c.ui.Size(ui.CompactHeight, ui.LineHeight+2) + layout.Gap
	}
	return 0
}

// drawOrder lists a melee's tops from the last one spinning to the first one out, with who put each out.
func (c *roundCard) drawOrder(area ui.Rect) {
	const nameWidth, pointsWidth = 152, 32
	u := c.ui
	grid := layout.Grid{Area: area, Columns: widgets.Pick(u.Enlarged(), 1, 2), Rows: c.orderRows()}
	for place, seat := range c.result.Order {
		row := grid.Cell(place/grid.Rows, place%grid.Rows).Inset(layout.Gap, 0)
		widgets.Rule(u, row)
		line := widgets.Badged(u, row.Middle(ui.LineHeight), seat).Line(layout.Gap)
		u.Text(line.Next(u.Size(nameWidth, 1.5*nameWidth)), ui.Small(), ui.White, ui.Left, c.names[seat])
		points := line.Last(pointsWidth)
		if scored := c.result.Tops[seat].Points; scored > 0 {
			u.Text(points, ui.Label(), widgets.PlayerColour(seat), ui.Right, fmt.Sprintf("+%d", scored))
		}
		u.Text(line.Rest(), ui.Small(), ui.Muted, ui.Left, wording.Exit(c.result, seat, c.names))
	}
}
