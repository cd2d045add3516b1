package play

import (
	"fmt"
	"math"
	"slices"

	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/physics"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// roundCard tells why a round went as it did: the spin curves with the big hits
// marked, each top's energy ledger, and a sentence.
type roundCard struct {
	ui       *ui.UI
	result   *match.Result
	names    []string
	next     string // the button's label
	arcade   bool
	compared [2]int // the seats whose ledgers are shown: in a melee, the last two
	age      float64
	points   []ui.Point
}

func newRoundCard(g *game) *roundCard {
	m := g.session.Match()
	r := m.LastResult()
	c := &roundCard{ui: g.UI, result: r, names: g.topNames(), next: "Next round", arcade: m.Arcade(), compared: [2]int{0, 1}}
	if g.session.Over() {
		c.next = widgets.Pick(g.session.Mode.Competitive(), "Results", "Done")
	}
	if m.Seats() > 2 {
		c.compared = [2]int{r.Winner, r.Loser}
		if r.Winner < 0 {
			c.compared[0] = (r.Loser + 1) % m.Seats()
		}
	}
	return c
}

// show reports whether the player has moved on.
func (c *roundCard) show(elapsed float64) bool {
	const (
		width     = 968
		height    = 496
		hudHeight = 128
	)
	const curvesWidth, buttonWidth = 512, 248
	u := c.ui
	c.age += elapsed
	u.Appear()
	colour := ui.White
	score := ""
	if winner := c.result.Winner; winner >= 0 {
		colour = widgets.PlayerColour(winner)
		score = fmt.Sprintf("%s  +%d", c.names[winner], c.result.Points())
	}
	card := u.Page().Foot(u.Page().H-hudHeight).Centred(width, height)
	u.Card(card, colour)
	rows := card.Inset(layout.Margin+layout.Gap, layout.Margin).Stack(0)
	title := rows.Next(ui.ButtonHeight)
	u.Text(title, ui.Heading(), ui.White, ui.Left, wording.Ending(c.result.Ending()))
	u.Text(title, ui.Heading(), colour, ui.Right, score)
	u.Text(rows.Next(ui.CompactHeight), ui.Body(), ui.White, ui.Left, wording.Why(c.result, c.names))

	foot := rows.Last(ui.ButtonHeight)
	charts := rows.Rest().Inset(0, layout.Padding).Line(layout.Gutter)
	c.drawSpins(charts.Next(curvesWidth))
	c.drawLedgers(charts.Rest())
	for i, seat := range c.compared {
		key := widgets.Badged(u, foot.Cell(i, 3, layout.Gap), seat)
		u.Text(key, ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("%.0f%% launch · %s", 100*c.result.Tops[seat].Power, c.names[seat]))
	}
	return u.Button(foot.End(buttonWidth), c.next, true)
}

func (c *roundCard) drawSpins(r ui.Rect) {
	const ceiling = 9000 * units.RPM
	const scaleWidth = 52
	const drawnIn = 0.5 // s that the curves take to appear
	u := c.ui
	rows := r.Stack(layout.Gap)
	caption := rows.Next(ui.LineHeight)
	u.Text(caption, ui.Label(), ui.Muted, ui.Left, "Spin, rpm")
	u.Text(caption, ui.Small(), ui.Highlight, ui.Right, fmt.Sprintf("Big hits: %d", len(c.result.BigHits)))
	rows.Skip(layout.Gap)
	axis := rows.Last(layout.Padding).End(r.W - scaleWidth)
	u.Text(axis, ui.Small(), ui.Muted, ui.Left, "0 s")
	u.Text(axis, ui.Small(), ui.Muted, ui.Right, c.result.Duration.String())

	plot := rows.Rest().End(axis.W)
	for i, label := range [...]string{"9,000", "6,000", "3,000", "0"} {
		line := plot.Row(plot.H*float64(i)/3, 1)
		u.Box(line, ui.Raised)
		u.Text(line.Column(-scaleWidth, scaleWidth-layout.Gap), ui.Small(), ui.Muted, ui.Right, label)
	}
	place := func(t units.Time) float64 { return plot.W * float64(min(t/c.result.Duration, 1)) }
	for _, t := range c.result.BigHits {
		u.Box(plot.Column(place(t), 1), ui.Highlight.Alpha(0.14))
		u.Box(plot.Column(place(t)-1, 2).Row(plot.H-4, 9), ui.Highlight)
	}
	for seat, top := range c.result.Tops {
		samples := min(len(top.Spins), 2+int(top.Lasted/match.SampleTime)) // in a melee, a top's curve ends where it lost
		samples = max(1, int(float64(samples)*min(1, c.age/drawnIn)))
		c.points = c.points[:0]
		for i, spin := range top.Spins[:samples] {
			c.points = append(c.points, ui.Point{X: plot.X + place(units.Time(i)*match.SampleTime), Y: plot.Bottom() - plot.H*float64(spin/ceiling)})
		}
		u.Stroke(c.points, max(2, 4-1.5*float64(seat)), widgets.PlayerColour(seat))
	}
}

func losses(l physics.Ledger) []units.Energy {
	return []units.Energy{l.Tip, l.Air, l.Hits, l.Wall, l.Moves}
}

func (c *roundCard) drawLedgers(r ui.Rect) {
	const (
		labelWidth = 88
		valueWidth = 64
		pairHeight = 40
	)
	u := c.ui
	rows := r.Stack(layout.Gap)
	u.Text(rows.Next(ui.LineHeight), ui.Label(), ui.Muted, ui.Left, "Where the energy went")
	fullBar := units.Energy(0.1)
	for _, top := range c.result.Tops {
		fullBar = max(fullBar, slices.Max(losses(top.Ledger)))
	}
	labels := []string{"Tip", "Air", "Hits", "Wall, rail"}
	if c.arcade {
		labels = append(labels, "Moves")
	}
	for i, label := range labels {
		line := rows.Rest().Band(i, len(labels), 0).Middle(pairHeight).Line(0)
		u.Text(line.Next(labelWidth), ui.Small(), ui.White, ui.Left, label)
		for j, seat := range c.compared {
			lost := losses(c.result.Tops[seat].Ledger)[i]
			own := line.Rest().Band(j, 2, 0)
			u.Bar(own.Start(own.W-valueWidth).Inset(0, layout.Tight), float64(lost/fullBar), widgets.PlayerColour(seat))
			u.Text(own, ui.Small(), ui.Muted, ui.Right, joules(lost))
		}
	}
}

// joules keeps both decimals, so that a column lines up.
func joules(e units.Energy) string {
	hundredths := int(math.Round(100 * float64(e))) // an integer has no -0
	return fmt.Sprintf("%.2f J", float64(hundredths)/100)
}
