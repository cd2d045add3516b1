package play

import (
	"fmt"
	"math"
	"slices"

	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/physics"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// chartsHeight is the room that drawCharts takes, in points.
const chartsHeight = 320

// drawCharts shows the spin curves with the big hits marked, and two tops' energy ledgers.
func (c *roundCard) drawCharts(area ui.Rect) {
	const curvesShare = 0.577
	u := c.ui
	rows := area.Stack(layout.Gap)
	keys := rows.Last(widgets.BadgeSize)
	charts := rows.Rest().Line(u.Size(layout.Gutter, layout.Margin))
	c.drawSpins(charts.Next(curvesShare * area.W))
	c.drawLedgers(charts.Rest())
	for i, seat := range c.compared {
		key := widgets.Badged(u, keys.Cell(i, 2, layout.Gap), seat)
		u.Text(key, ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("%.0f%% launch · %s", 100*c.result.Tops[seat].Power, c.names[seat]))
	}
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
		samples = max(1, int(float64(samples)*min(1, c.chartsAge/drawnIn)))
		c.points = c.points[:0]
		for i, spin := range top.Spins[:samples] {
			c.points = append(c.points, ui.Point{X: plot.X + place(units.Time(i)*match.SampleTime), Y: plot.Bottom() - plot.H*float64(spin/ceiling)})
		}
		widgets.Curve(u, c.points, 3, seat)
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
		line := rows.Rest().Band(i, len(labels), 0).Middle(u.Size(pairHeight, pairHeight-layout.Tight)).Line(0)
		u.Text(line.Next(labelWidth), ui.Small(), ui.White, ui.Left, label)
		for j, seat := range c.compared {
			lost := losses(c.result.Tops[seat].Ledger)[i]
			own := line.Rest().Band(j, 2, 0)
			widgets.SeatBar(u, own.Start(own.W-valueWidth), float64(lost/fullBar), seat)
			u.Text(own, ui.Small(), ui.Muted, ui.Right, joules(lost))
		}
	}
}

// joules keeps both decimals, so that a column lines up.
func joules(e units.Energy) string {
	hundredths := int(math.Round(100 * float64(e))) // an integer has no -0
	return fmt.Sprintf("%.2f J", float64(hundredths)/100)
}
