package maker

import (
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/solo"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// sectionThroughKey cuts an assembly along its x axis, which the post's flat faces. A cut's material is its piece's number.
func sectionThroughKey(assembly *mesh.Mesh) [][]mesh.Cut {
	const nearlyQuarter = geom.Tau/4 + 0.01 // two sections lie along z; the rest keeps them off the meshes' own edges
	return assembly.Moved(func(p geom.Vec) geom.Vec { return p.Turn(geom.Up(), nearlyQuarter) }).Sections(2)
}

// drawAssembly draws the two halves of a section, as large as they fit, with each piece in a colour of its own.
func drawAssembly(u *ui.UI, r ui.Rect, halves [][]mesh.Cut) {
	var size mesh.Point2
	for _, half := range halves {
		for _, cut := range half {
			size = mesh.Point2{X: max(size.X, cut.From.X, cut.To.X), Y: max(size.Y, cut.From.Y, cut.To.Y)}
		}
	}
	scale := min(r.W/(2*size.X), r.H/size.Y)
	r = r.Centred(2*scale*size.X, scale*size.Y)
	for side, half := range halves {
		at := func(p mesh.Point2) ui.Point {
			return ui.Point{X: r.X + r.W/2 + float64(1-2*side)*scale*p.X, Y: r.Bottom() - scale*p.Y}
		}
		for _, cut := range half {
			u.Stroke([]ui.Point{at(cut.From), at(cut.To)}, 1.5, widgets.PlayerColour(int(cut.Material)))
		}
	}
}

// drawSpinDown charts the spin of a print against that of the same top in the game.
func drawSpinDown(u *ui.UI, r ui.Rect, printed, played *solo.Result) {
	const (
		scaleWidth = 56
		ceiling    = 9000 // rpm
	)
	longest := max(printed.Duration, played.Duration, 1)
	rows := r.Stack(layout.Tight)
	rows.Skip(layout.Gap)
	axis := rows.Last(layout.Padding).End(r.W - scaleWidth)
	u.Text(axis, ui.Small(), ui.Muted, ui.Left, "0 s")
	u.Text(axis, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%.0f s", float64(longest)))
	plot := rows.Rest().End(axis.W)
	for i, label := range [...]string{"9,000", "4,500", "0"} {
		rule := plot.Row(plot.H*float64(i)/2, 1)
		u.Box(rule, ui.Raised)
		u.Text(rule.Column(-scaleWidth, scaleWidth-layout.Gap), ui.Small(), ui.Muted, ui.Right, label)
	}
	at := func(t units.Time, spin units.Spin) ui.Point {
		return ui.Point{X: plot.X + plot.W*float64(t/longest), Y: plot.Bottom() - plot.H*spin.RPM()/ceiling}
	}
	curve := func(run *solo.Result, width float64, colour ui.Colour, dashes ...float64) {
		var points []ui.Point
		for second, spin := range run.Spins {
			points = append(points, at(units.Time(second), spin))
		}
		u.Dashes(append(points, at(run.Duration, run.FinalSpin)), width, colour, dashes...)
	}
	curve(played, 2, ui.Muted, 6, 4)
	curve(printed, 3, ui.Highlight)
}
