package lab

import (
	"fmt"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/sandbox"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// vectors is which arrows are shown.
type vectors int

const (
	allVectors vectors = iota
	momentumVectors
	forceVectors
)

// noteImpacts keeps each hit's arrow up while it shrinks.
func (s *Sandbox) noteImpacts(elapsed float64) {
	const decay = 8 // 1/s
	const faintest units.Impulse = 1e-3
	for i := range s.impacts {
		s.impacts[i].Impulse *= units.Impulse(math.Exp(-decay * elapsed))
	}
	s.impacts = slices.DeleteFunc(append(s.impacts, s.view.Now.Events...), func(e moment.Event) bool { return e.Impulse < faintest })
}

// drawVectors scales each arrow by the square root of its size, so that small and large both show.
func (s *Sandbox) drawVectors(f *drawlist.Frame) {
	// The sizes whose arrows are 5 cm long: that of this spin, in rad/s; a force, in N; and an impulse, in N·s.
	const (
		typicalSpin    = 300
		typicalForce   = 2
		typicalImpulse = 0.03
	)
	const (
		gold  = 0xFFD23F
		green = 0x40FF70
		red   = 0xFF3050
	)
	arrow := func(from, along geom.Vec, typical float64, colour uint32, style scene.ArrowStyle) {
		s.Viewport.Scene.DrawArrow(f, from, along.Unit().Scale(0.05*math.Sqrt(along.Len()/typical)), mesh.Hex(colour), style)
	}
	momenta := s.vectors == allVectors || s.vectors == momentumVectors
	forces := s.vectors == allVectors || s.vectors == forceVectors
	for i, top := range s.run.World.Beyblades() {
		body := top.Body
		drawnAt := s.view.Now.Tops[i].Position
		if momenta && !body.Burst() {
			arrow(drawnAt, geom.Of(body.AngularMomentum()), typicalSpin*float64(body.Spec().Axial), gold, scene.PlainArrow)
		}
		tip, force := body.FloorForce()
		if forces {
			arrow(geom.Of(tip).Add(drawnAt.Sub(geom.Of(body.Position()))), geom.Of(force), typicalForce, green, scene.BrokenArrow)
		}
	}
	for _, e := range s.impacts {
		if forces {
			arrow(e.Point, e.Normal.Scale(float64(e.Impulse)), typicalImpulse, red, scene.TwoHeadedArrow)
		}
	}
}

// plot is a quantity that the lab draws against time.
type plot struct {
	label, format string
	minCeiling    float64 // that its scale reaches, however small the values
	of            func(sandbox.Reading) float64
}

// drawPlots is each top's spin, tilt and energy, with the selected one's present values.
func (s *Sandbox) drawPlots(r ui.Rect) {
	plots := []plot{
		{"Spin", "%.0f rpm", 60, func(r sandbox.Reading) float64 { return r.Spin.Abs().RPM() }},
		{"Tilt", "%.1f°", 30, func(r sandbox.Reading) float64 { return r.Tilt.Degrees() }},
		{"Energy", "%.2f mJ", 0.01, func(r sandbox.Reading) float64 { return 1e3 * float64(r.Energy) }},
	}
	if u := s.UI; u.Enlarged() {
		rows := r.Stack(layout.Gap)
		tabs := rows.Next(ui.CompactHeight)
		u.Slab(tabs, ui.Panel)
		u.Tabs(tabs, &s.plot, plots[0].label, plots[1].label, plots[2].label)
		s.drawPlot(rows.Rest(), plots[s.plot])
		return
	}
	for i, p := range plots {
		s.drawPlot(r.Cell(i, len(plots), layout.Gap), p)
	}
}

func (s *Sandbox) drawPlot(card ui.Rect, p plot) {
	const maxPoints = 150
	const minReadings = 90 // that the width stands for, so that a new curve grows from the left
	u := s.UI
	history := s.run.Readings
	count := len(history[0])
	stride := 1 + count/maxPoints
	ceiling := p.minCeiling
	for _, readings := range history {
		for at := 0; at < count; at += stride {
			ceiling = max(ceiling, p.of(readings[at]))
		}
	}

	u.Card(card, ui.Muted)
	rows := card.Inset(layout.Space, layout.Gap).Stack(layout.Tight)
	head := rows.Next(widgets.BadgeSize)
	foot := rows.Last(ui.LineHeight)
	u.Text(head, ui.Label(), ui.Muted, ui.Left, p.label)
	u.Text(head, ui.Small(), widgets.PlayerColour(s.selected), ui.Right, fmt.Sprintf(p.format, p.of(s.run.Reading(s.selected))))
	u.Text(foot, ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("0 to %s", fmt.Sprintf(p.format, ceiling)))
	u.Text(foot, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%.2f s", float64(s.run.Time())))

	area := rows.Rest()
	widgets.Rule(u, area)
	widgets.Rule(u, area.Foot(0))
	for top, readings := range history {
		s.points = s.points[:0]
		for at := 0; at < count; at += stride {
			s.points = append(s.points, ui.Point{
				X: area.X + area.W*float64(at)/float64(max(count-1, minReadings)),
				Y: area.Bottom() - area.H*max(0, p.of(readings[at]))/ceiling,
			})
		}
		if len(history) > 1 {
			widgets.Curve(u, s.points, 2, top)
		} else {
			u.Stroke(s.points, 2, widgets.PlayerColour(top))
		}
	}
}
