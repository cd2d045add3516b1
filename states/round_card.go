package states

import (
	"fmt"
	"math"

	"gyre/internal/match"
	"gyre/internal/ui"
	"gyre/internal/wording"
	"gyre/physics"
	"gyre/units"
)

// roundCard tells why a round went as it did: the spin curves with the big hits
// marked, each top's energy ledger, and a sentence.
type roundCard struct {
	result *match.Result
	names  []string
	why    string
	next   string
	arcade bool
	age    float64
	pair   [2]int
	points []ui.Point
}

func newRoundCard(s *playing) *roundCard {
	c := &roundCard{result: s.game.LastResult(), names: s.names(), next: "Next round", arcade: s.game.Arcade()}
	c.why = wording.Why(c.result, c.names)
	if s.run.Over() {
		if c.next = "Results"; s.trial() {
			c.next = "Done"
		}
	}
	// Of a melee, the ledgers and the key are those of the last two.
	if c.pair = [2]int{0, 1}; len(c.names) > 2 {
		c.pair = [2]int{c.result.Winner, c.result.Loser}
		if c.result.Winner < 0 {
			c.pair[0] = (c.result.Loser + 1) % len(c.names)
		}
	}
	return c
}

// show reports whether the player has moved on.
func (c *roundCard) show(u *ui.UI, elapsed float64) bool {
	c.age += elapsed
	u.Appear()
	r := u.Screen.Row(128, u.Screen.H-128-ui.StripHeight).Centred(968, 496)
	colour, score := ui.White, ""
	if winner := c.result.Winner; winner >= 0 {
		colour, score = playerColour(winner), fmt.Sprintf("%s  +%d", c.names[winner], c.result.Points())
	}
	u.Card(r, colour)
	inner := r.Inset(32, 24)
	u.Text(inner.Row(0, 48), ui.Heading(), ui.White, ui.Left, wording.Ending(c.result.Ending()))
	u.Text(inner.Row(0, 48), ui.Heading(), colour, ui.Right, score)
	u.Text(inner.Row(48, 32), ui.Body(), ui.White, ui.Left, c.why)
	charts := inner.Row(96, 280)
	c.drawSpins(u, charts.Column(0, 512))
	c.drawLedgers(u, charts.Edge(true, 0, 352))

	foot := inner.Row(inner.H-48, 48)
	for i, seat := range c.pair {
		key, name := foot.Cell(i, 3, 0), c.names[seat]
		badge(u, key.Column(0, 28).Inset(0, 10), seat)
		u.Text(key.Column(40, key.W-48), ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("%.0f%% launch · %s", 100*c.result.Tops[seat].Power, name))
	}
	return u.Button(foot.Edge(true, 0, 248), c.next, true)
}

func (c *roundCard) drawSpins(u *ui.UI, r ui.Rect) {
	const ceiling = 9000 * units.RPM
	u.Text(r.Row(0, 24), ui.Label(), ui.Muted, ui.Left, "Spin, rpm")
	u.Text(r.Row(0, 24), ui.Small(), ui.Highlight, ui.Right, fmt.Sprintf("Big hits: %d", len(c.result.BigHits)))
	plot := r.Row(40, r.H-68).Edge(true, 0, r.W-52)
	for i, label := range [...]string{"9,000", "6,000", "3,000", "0"} {
		line := plot.Row(plot.H*float64(i)/3, 1)
		u.Box(line, ui.Raised)
		u.Text(line.Column(-52, 44), ui.Small(), ui.Muted, ui.Right, label)
	}
	axis := plot.Row(plot.H+8, 24)
	u.Text(axis, ui.Small(), ui.Muted, ui.Left, "0 s")
	u.Text(axis, ui.Small(), ui.Muted, ui.Right, c.result.Duration.String())
	place := func(t units.Time) float64 { return plot.W * float64(min(t/c.result.Duration, 1)) }
	for _, t := range c.result.BigHits {
		u.Box(plot.Column(place(t), 1), ui.Highlight.Alpha(0.14))
		u.Box(plot.Column(place(t)-1, 2).Row(plot.H-4, 9), ui.Highlight)
	}
	for seat, top := range c.result.Tops {
		c.points = c.points[:0]
		// The curves draw themselves in over half a second.
		spins := top.Spins[:min(len(top.Spins), 2+int(top.Lasted/match.SampleTime))] // in a melee, a top's curve ends where it lost
		for i, spin := range spins[:max(1, int(float64(len(spins))*min(1, 2*c.age)))] {
			c.points = append(c.points, ui.Point{X: plot.X + place(units.Time(i)*match.SampleTime), Y: plot.Bottom() - plot.H*float64(spin/ceiling)})
		}
		u.Stroke(c.points, max(2, 4-1.5*float64(seat)), playerColour(seat))
	}
}

func columns(l physics.Ledger) [5]units.Energy {
	return [...]units.Energy{l.Tip, l.Air, l.Hits, l.Wall, l.Moves}
}

func (c *roundCard) drawLedgers(u *ui.UI, r ui.Rect) {
	u.Text(r.Row(0, 24), ui.Label(), ui.Muted, ui.Left, "Where the energy went")
	most := units.Energy(0.1)
	for _, top := range c.result.Tops {
		for _, lost := range columns(top.Ledger) {
			most = max(most, lost)
		}
	}
	labels := []string{"Tip", "Air", "Hits", "Wall, rail", "Moves"}
	if !c.arcade {
		labels = labels[:4]
	}
	for i, label := range labels {
		row := r.Row(36+196*float64(i)/float64(len(labels)-1), 40)
		u.Text(row, ui.Small(), ui.White, ui.Left, label)
		for j, seat := range c.pair {
			lost, line := columns(c.result.Tops[seat].Ledger)[i], row.Row(20*float64(j), 20).Column(88, r.W-88)
			u.Bar(line.Column(0, line.W-64).Inset(0, 4), float64(lost/most), playerColour(seat))
			u.Text(line, ui.Small(), ui.Muted, ui.Right, joules(lost))
		}
	}
}

// joules keeps both decimals, so that a column lines up.
func joules(e units.Energy) string { return fmt.Sprintf("%.2f J", math.Round(100*float64(e))/100+0) }
