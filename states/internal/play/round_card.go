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
	const width, buttonWidth = 968, 216
	u := c.ui
	c.chartsAge += shell.FrameSeconds(tick)
	colour := ui.White
	if c.result.Winner >= 0 {
		colour = widgets.PlayerColour(c.result.Winner)
	}
	textWidth := float64(width - 2*layout.Gutter - buttonWidth - layout.Margin)
	sentenceHeight := max(ui.ButtonHeight, u.Height(ui.Body(), c.sentence, textWidth))
	height := 2*layout.Space + layout.Height(layout.Gap, ui.ButtonHeight, sentenceHeight) + c.detailHeight()
	card := u.Page().Inset(0, layout.Space).Foot(height).Centred(width, height)

	u.Appear()
	u.Card(card, colour)
	rows := card.Inset(layout.Gutter, layout.Space).Stack(layout.Gap)
	title := rows.Next(ui.ButtonHeight)
	u.Text(title, ui.Heading(), ui.White, ui.Left, wording.Ending(c.result.Ending()))
	u.Text(title, ui.Heading(), colour, ui.Right, c.score)
	foot := rows.Last(sentenceHeight)
	u.Paragraph(foot.Start(textWidth).Middle(u.Height(ui.Body(), c.sentence, textWidth)), ui.Body(), ui.White, c.sentence)
	if c.charts {
		c.drawCharts(rows.Rest())
	} else if len(c.names) > 2 {
		c.drawOrder(rows.Rest())
	}
	if c.waiting != "" {
		u.Text(foot.End(buttonWidth), ui.Small(), ui.Muted, ui.Right, c.waiting)
		return false
	}
	return u.Button(foot.End(buttonWidth).Middle(ui.ButtonHeight), c.next, true)
}

// workLink adds the link that opens and closes the charts to a strip.
func (c *roundCard) workLink(strip *ui.Strip) {
	if strip.Link(input.Brace, widgets.Pick(c.charts, "Hide the charts", "Charts")) {
		c.charts = !c.charts
		c.chartsAge = 0
	}
}

// orderRows is the number of rows in the finishing order, which has two columns.
func (c *roundCard) orderRows() int { return (len(c.names) + 1) / 2 }

// detailHeight is the room between the title and the sentence.
func (c *roundCard) detailHeight() float64 {
	switch {
	case c.charts:
		return chartsHeight + layout.Gap
	case len(c.names) > 2:
		return float64(c.orderRows())*ui.CompactHeight + layout.Gap
	}
	return 0
}

// drawOrder lists a melee's tops from the last one spinning to the first one out, with who put each out.
func (c *roundCard) drawOrder(area ui.Rect) {
	const nameWidth, pointsWidth = 152, 32
	u := c.ui
	grid := layout.Grid{Area: area, Columns: 2, Rows: c.orderRows()}
	for place, seat := range c.result.Order {
		row := grid.Cell(place/grid.Rows, place%grid.Rows).Inset(layout.Gap, 0)
		widgets.Rule(u, row)
		line := widgets.Badged(u, row.Middle(ui.LineHeight), seat).Line(layout.Gap)
		u.Text(line.Next(nameWidth), ui.Small(), ui.White, ui.Left, c.names[seat])
		points := line.Last(pointsWidth)
		if scored := c.result.Tops[seat].Points; scored > 0 {
			u.Text(points, ui.Label(), widgets.PlayerColour(seat), ui.Right, fmt.Sprintf("+%d", scored))
		}
		u.Text(line.Rest(), ui.Small(), ui.Muted, ui.Left, wording.Exit(c.result, seat, c.names))
	}
}
