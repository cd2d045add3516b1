package workshop

import (
	"fmt"
	"math"

	"gyre/internal/sim/batch"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// gauge is one of a top's figures, as the editor shows it.
type gauge struct {
	label    string
	unit     string // with any space before it
	decimals int
	fullBar  float64
	of       func(batch.Figures) float64
}

func gauges() []gauge {
	return []gauge{
		{"Mass", " g", 1, 70, func(f batch.Figures) float64 { return f.Mass.Grams() }},
		{"Inertia", " g·cm²", 0, 220, func(f batch.Figures) float64 { return f.Inertia.GramSquareCentimetres() }},
		{"Weight at", " mm", 1, 30, func(f batch.Figures) float64 { return f.Centre.Millimetres() }},
		{"Bite", "%", 0, 100, func(f batch.Figures) float64 { return 100 * float64(f.Bite) }},
		{"Lock", " mN·m·s", 2, 4, func(f batch.Figures) float64 { return 1e3 * float64(f.Burst) }},
		{"Solo spin", " s", 0, 180, func(f batch.Figures) float64 { return float64(f.Solo) }},
	}
}

// drawFigures shows each figure with a bar, and its change from what it was.
func drawFigures(u *ui.UI, rows *ui.Stack, now, was batch.Figures) {
	area := rows.Next(rows.Rest().H)
	all := gauges()
	for i, g := range all {
		g.draw(u, area.Band(i, len(all), 0), g.of(now), g.of(was))
	}
}

func (g gauge) draw(u *ui.UI, r ui.Rect, value, old float64) {
	const labelWidth = 84
	rows := r.Stack(layout.Tight)
	text := rows.Next(ui.LineHeight)
	bar := rows.Next(layout.Gap)
	u.Text(text, ui.Small(), ui.Muted, ui.Left, g.label)
	u.Text(text, ui.Small(), ui.White, ui.Right, fmt.Sprintf("%.*f%s", g.decimals, value, g.unit))
	u.Bar(bar, value/g.fullBar, widgets.PlayerColour(0))

	change := math.Abs(value - old)
	if math.Round(change*math.Pow10(g.decimals)) == 0 { // it would read as nought
		return
	}
	colour := widgets.Pick(value < old, ui.Danger, ui.Highlight)
	from := min(value, old, g.fullBar) / g.fullBar
	to := min(max(value, old), g.fullBar) / g.fullBar
	u.Slab(bar.Column(bar.W*from, bar.W*(to-from)), colour)
	u.Text(text.End(text.W-labelWidth), ui.Label(), colour, ui.Left, fmt.Sprintf(widgets.Pick(value < old, "−%.*f", "+%.*f"), g.decimals, change))
}
