package states

import (
	"fmt"
	"math"
	"slices"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/mesh"
	"gyre/internal/moment"
	"gyre/internal/sandbox"
	"gyre/internal/ui"
	"gyre/units"
)

// showPage reports whether it changed the set-up.
func (l *labScreen) showPage(card *rows) (transition engine.Transition, changed bool) {
	u := l.ui
	switch l.page {
	case 0:
		experiments := sandbox.Experiments()
		card.next(0)
		if u.Chooser(card.next(44), "", experiments[l.experiment].Name, &l.experiment, len(experiments)) {
			if err := l.load(); err != nil {
				return engine.Fail(err), false
			}
		}
		u.Paragraph(card.next(176).Inset(8, 8), ui.Body(), ui.White, experiments[l.experiment].About)
		u.Paragraph(card.next(48).Inset(8, 0), ui.Small(), ui.Muted, "Drag a top to move it. The other pages change everything else.")
	case 1:
		changed = l.showTop(card)
	default:
		card.next(0)
		changed = u.Chooser(card.next(rowHeight), "Floor", l.floors[l.floor].Name, &l.floor, len(l.floors))
		changed = l.knobs(card, []blueprint.Knob{l.setup.GravityKnob()}) != "" || changed
		u.Chooser(card.next(rowHeight), "Vectors", [...]string{"All", "Momentum", "Forces", "None"}[l.vectors], &l.vectors, 4)
		u.Paragraph(card.next(96).Inset(8, 4), ui.Small(), ui.Muted, "Gold is angular momentum. Green is the floor's force on the tip, and red that of a hit. A longer arrow is a greater one.")
		if u.Button(card.next(rowHeight), "Match-up analysis", false) {
			if l.placed[l.selected].id == sandbox.Tippe {
				u.Tell("The tippe top cannot battle, so the analysis starts on another.")
			}
			transition = engine.Push(engine.Analysis, matchUp{l.placed[l.selected].id, int(l.direction(l.selected))})
		}
	}
	return transition, changed
}

func (l *labScreen) showTop(card *rows) (changed bool) {
	u, row := l.ui, card.next(32)
	u.Chooser(row.Column(0, 168), "", fmt.Sprintf("%d of %d", l.selected+1, len(l.placed)), &l.selected, len(l.placed))
	switch buttons := row.Column(176, row.W-176); {
	case u.Button(buttons.Column(0, 72), "Add", false):
		if changed = len(l.placed) < moment.MostTops; changed {
			l.selected = len(l.placed)
			l.placed, l.setup.Tops = append(l.placed, l.kinds[l.selected]), append(l.setup.Tops, sandbox.Placement{Z: 60, Tilt: 4, Spin: 6000})
		} else {
			u.Warn("The lab holds eight tops.")
		}
	case u.Button(buttons.Column(80, buttons.W-80), "Remove", false):
		if changed = len(l.placed) > 1; changed {
			l.placed, l.setup.Tops = slices.Delete(l.placed, l.selected, l.selected+1), slices.Delete(l.setup.Tops, l.selected, l.selected+1)
			l.selected = max(0, l.selected-1)
		} else {
			u.Warn("The lab needs one top.")
		}
	}
	own := &l.placed[l.selected]
	if i := slices.IndexFunc(l.kinds, func(k specimen) bool { return k.id == own.id }); u.Chooser(card.next(32), "Top", own.name, &i, len(l.kinds)) {
		*own, changed = l.kinds[i], true
	}
	for _, k := range l.setup.Tops[l.selected].Knobs() {
		changed = l.slide(card.next(32), k.Field, k.Field, k.Value, ui.White) || changed
	}
	return changed
}

// noteImpacts keeps each hit's arrow up while it shrinks.
func (l *labScreen) noteImpacts(elapsed float64) {
	for i := range l.impacts {
		l.impacts[i].Impulse *= units.Impulse(math.Exp(-8 * elapsed))
	}
	l.impacts = slices.DeleteFunc(append(l.impacts, l.theatre.now.Events...), func(e moment.Event) bool { return e.Impulse < 1e-3 })
}

// drawVectors scales each arrow by the square root of its size, so that small and large both show.
func (l *labScreen) drawVectors(f *draw.Frame) {
	s := l.theatre.scene
	arrow := func(from, along geom.Vec, usual float64, colour uint32) {
		s.DrawArrow(f, from, along.Unit().Scale(0.05*math.Sqrt(along.Len()/usual)), mesh.Hex(colour))
	}
	for i, top := range l.sandbox.World.Beyblades() {
		body, at := top.Body, l.theatre.now.Tops[i].Position
		if l.vectors <= 1 && !body.Burst() {
			arrow(at, geom.Of(body.AngularMomentum()), 300*float64(body.Spec().Axial), 0xFFD23F)
		}
		if tip, force := body.FloorForce(); l.vectors%2 == 0 {
			arrow(geom.Of(tip).Add(at.Sub(geom.Of(body.Position()))), geom.Of(force), 2, 0x40FF70)
		}
	}
	for _, e := range l.impacts {
		if l.vectors%2 == 0 {
			arrow(e.Point, e.Normal.Scale(float64(e.Impulse)), 0.03, 0xFF3050)
		}
	}
}

// drawPlots is each top's spin, tilt and energy against time, with the selected one's present value.
func (l *labScreen) drawPlots(r ui.Rect) {
	u, history := l.ui, l.sandbox.Readings
	count := len(history[0])
	for i, plot := range [...]struct {
		label, format string
		least         float64 // that the scale reaches
		of            func(sandbox.Reading) float64
	}{
		{"Spin", "%.0f rpm", 500, func(r sandbox.Reading) float64 { return r.Spin.Abs().RPM() }},
		{"Tilt", "%.1f°", 30, func(r sandbox.Reading) float64 { return r.Tilt.Degrees() }},
		{"Energy", "%.3f J", 0.002, func(r sandbox.Reading) float64 { return float64(r.Energy) }},
	} {
		card := r.Cell(i, 3, 8)
		u.Card(card, ui.Muted)
		inner := card.Inset(16, 10)
		u.Text(inner.Row(0, 24), ui.Label(), ui.Muted, ui.Left, plot.label)
		u.Text(inner.Row(0, 24), ui.Small(), playerColour(l.selected), ui.Right, fmt.Sprintf(plot.format, plot.of(l.sandbox.Reading(l.selected))))
		area, most, stride := inner.Row(32, inner.H-56), plot.least, 1+count/150
		for _, readings := range history {
			for at := 0; at < count; at += stride {
				most = max(most, plot.of(readings[at]))
			}
		}
		u.Box(area.Row(0, 1), ui.Raised)
		u.Box(area.Row(area.H, 1), ui.Raised)
		u.Text(inner.Row(inner.H-22, 22), ui.Small(), ui.Muted, ui.Left, "0 to "+fmt.Sprintf(plot.format, most))
		u.Text(inner.Row(inner.H-22, 22), ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%.2f s", float64(l.sandbox.Time())))
		for top, readings := range history {
			l.points = l.points[:0]
			for at := 0; at < count; at += stride {
				l.points = append(l.points, ui.Point{X: area.X + area.W*float64(at)/float64(max(count-1, 90)), Y: area.Bottom() - area.H*max(0, plot.of(readings[at]))/most})
			}
			u.Stroke(l.points, 2, playerColour(top))
		}
	}
}
