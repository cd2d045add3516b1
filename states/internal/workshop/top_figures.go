package workshop

import (
	"fmt"
	"math"

	"gyre/internal/sim/batch"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// gauge is one of a top's figures, as the editor shows it.
type gauge struct {
	label    string
	unit     string // with any space before it
	decimals int
	of       func(batch.Figures) float64
}

func gauges() []gauge {
	return []gauge{
		{"Mass", " g", 1, func(f batch.Figures) float64 { return f.Mass.Grams() }},
		{"Inertia", " g·cm²", 0, func(f batch.Figures) float64 { return f.Inertia.GramSquareCentimetres() }},
		{"Weight at", " mm", 1, func(f batch.Figures) float64 { return f.Centre.Millimetres() }},
		{"Bite", "%", 0, func(f batch.Figures) float64 { return 100 * float64(f.Bite) }},
		{"Lock", " mN·m·s", 2, func(f batch.Figures) float64 { return 1e3 * float64(f.Burst) }},
		{"Solo spin", " s", 0, func(f batch.Figures) float64 { return float64(f.Solo) }},
	}
}

// drawFigures shows each figure, and its change from what it was.
func drawFigures(u *ui.UI, rows *ui.Stack, now, was batch.Figures) {
	for _, g := range gauges() {
		g.draw(u, rows, g.of(now), g.of(was))
	}
}

func (g gauge) draw(u *ui.UI, rows *ui.Stack, value, old float64) {
	const labelWidth = 84
	line := rows.Text(ui.Small(), ui.Muted, g.label)
	u.Text(line, ui.Small(), ui.White, ui.Right, widgets.Pick(value == 0, "None", fmt.Sprintf("%.*f%s", g.decimals, value, g.unit)))
	change := math.Abs(value - old)
	if math.Round(change*math.Pow10(g.decimals)) == 0 { // it would read as nought
		return
	}
	colour := widgets.Pick(value < old, ui.Danger, ui.Highlight)
	u.Text(line.End(line.W-labelWidth), ui.Label(), colour, ui.Left, fmt.Sprintf(widgets.Pick(value < old, "−%.*f", "+%.*f"), g.decimals, change))
}
