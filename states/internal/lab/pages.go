package lab

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/sandbox"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

type page int

const (
	tryPage page = iota
	topsPage
	worldPage
)

// showPage reports whether it changed the set-up.
func (s *Sandbox) showPage(rows *ui.Stack) (changed bool, transition engine.Transition) {
	rows.Indent = layout.Gap
	switch s.page {
	case tryPage:
		return s.showExperiments(rows), engine.Stay()
	case topsPage:
		return s.showTop(rows), engine.Stay()
	default:
		return s.showWorld(rows)
	}
}

func (s *Sandbox) showExperiments(rows *ui.Stack) (changed bool) {
	experiments := sandbox.Experiments()
	rows.Skip(layout.Gap)
	changed = s.UI.Chooser(rows.Next(ui.TallHeight), "", experiments[s.experiment].Name, &s.experiment, len(experiments))
	if changed {
		s.loadExperiment()
	}
	rows.Skip(layout.Gap)
	rows.Lines(7, ui.Body(), ui.White, experiments[s.experiment].About)
	rows.Note("Drag a top to move it. The other pages change everything else.")
	return changed
}

func (s *Sandbox) showTop(rows *ui.Stack) (changed bool) {
	const placeWidth, addWidth = 168, 72
	u := s.UI
	rows.Stack = rows.Rest().Stack(layout.Tight) // so that every row shows at once
	line := rows.Next(ui.CompactHeight).Line(layout.Gap)
	u.Chooser(line.Next(placeWidth), "", fmt.Sprintf("%d of %d", s.selected+1, len(s.placed)), &s.selected, len(s.placed))
	if u.Button(line.Next(addWidth), "Add", false) {
		changed = s.addTop()
	}
	if u.Button(line.Rest(), "Remove", false) {
		changed = s.removeTop()
	}
	own := &s.placed[s.selected]
	i := s.specimenIndex(own.id)
	if u.Chooser(rows.Next(ui.CompactHeight), "Top", widgets.Pick(own.pending, widgets.Building, own.name), &i, len(s.specimens)) {
		*own = s.specimens[i]
		changed = true
	}
	for _, k := range s.setup.Tops[s.selected].Knobs() {
		changed = widgets.Knob(u, rows.Next(ui.CompactHeight), k) || changed
	}
	return changed
}

func (s *Sandbox) addTop() (added bool) {
	if len(s.placed) == moment.MaxTops {
		s.UI.Warn("The lab holds eight tops.")
		return false
	}
	s.selected = len(s.placed)
	s.placed = append(s.placed, s.specimens[s.selected])
	s.setup.Tops = append(s.setup.Tops, sandbox.Placement{Z: 60, Tilt: 4, Spin: 6000})
	return true
}

func (s *Sandbox) removeTop() (removed bool) {
	if len(s.placed) == 1 {
		s.UI.Warn("The lab needs one top.")
		return false
	}
	s.placed = slices.Delete(s.placed, s.selected, s.selected+1)
	s.setup.Tops = slices.Delete(s.setup.Tops, s.selected, s.selected+1)
	s.selected = max(0, s.selected-1)
	return true
}

func (s *Sandbox) showWorld(rows *ui.Stack) (changed bool, transition engine.Transition) {
	u := s.UI
	rows.Skip(layout.Gap)
	changed = u.Chooser(rows.Row(), "Floor", s.floors[s.floor].Name, &s.floor, len(s.floors))
	changed = widgets.Knob(u, rows.Row(), s.setup.GravityKnob()) || changed
	widgets.Enum(u, rows.Row(), "Vectors", &s.vectors, "All", "Momentum", "Forces", "None")
	rows.Skip(layout.Tight)
	rows.Note("The plain gold arrow is angular momentum. The broken green one is the floor's force on the tip, and the red one with two heads is a hit. A longer arrow is a greater one.")
	rows.Skip(layout.Space)
	if u.Button(rows.Row(), "Match-up analysis", false) {
		chosen := s.placed[s.selected]
		if chosen.meshes[0] != nil {
			u.Tell("That one belongs to the lab and cannot battle, so the analysis starts on another.")
		}
		transition = engine.Push(engine.Analysis, route.Analyse{Top: chosen.id, Direction: s.direction(s.selected)})
	}
	return changed, transition
}
