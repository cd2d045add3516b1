package workshop

import (
	"fmt"
	"slices"
	"strconv"

	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// showCards is the import screen's choices, figures and warnings. It reports whether the player cancelled.
func (s *Import) showCards() (cancelled bool) {
	const (
		choicesWidth = 432
		figuresWidth = 320
		cancelWidth  = 128
	)
	u := s.UI
	left, middle, right := widgets.ThreeColumns(u, fmt.Sprintf("Import %s", s.title()), choicesWidth, figuresWidth)
	u.Text(middle.Foot(ui.LineHeight), ui.Small(), ui.Muted, ui.Centre, "An AA battery, on 10 mm squares")
	s.middle = middle.Head(middle.H - ui.LineHeight)
	s.turned += turnPerPoint * u.Dragged(middle)

	card := widgets.Card(u, left, widgets.PlayerColour(0))
	foot := card.Last(u.ButtonHeight()).Line(layout.Gap)
	s.showPages(card)
	cancel := foot.Last(cancelWidth)
	s.accepted = u.Button(foot.Rest(), s.acceptLabel(), true) || s.accepted
	cancelled = u.Button(cancel, "Cancel", false)

	card = widgets.Card(u, right.Head(min(right.H, s.figuresHeight+2*layout.Padding)), ui.Highlight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		rows.Indent = layout.Tight
		if shown := s.shown.onShow(); len(shown) > 1 {
			s.showTotals(rows, shown)
		} else {
			s.showFigures(rows, shown[0])
		}
		s.showWarnings(rows)
		s.figuresHeight = rows.Used()
	})
	return cancelled
}

func (s *Import) acceptLabel() string {
	used := slices.DeleteFunc(slices.Clone(s.draft.items), func(i importer.Item) bool { return i.Role == importer.Unused })
	switch {
	case len(used) != 1 || used[0].Role == importer.Top:
		return "Use this top"
	case used[0].Role == importer.Stadium:
		return "Fit a stadium"
	}
	return "Use this part"
}

func (s *Import) figure(rows *ui.Stack, label, value string) {
	s.UI.Text(rows.Text(ui.Small(), ui.Muted, label), ui.Small(), ui.White, ui.Right, value)
}

func sizeOf(m *measured) string {
	return fmt.Sprintf("%.1f × %.1f mm", m.weighed.Diameter.Millimetres(), m.weighed.Height.Millimetres())
}

func (s *Import) showFigures(rows *ui.Stack, m *measured) {
	w := m.weighed
	s.figure(rows, "Across", fmt.Sprintf("%.1f mm", w.Diameter.Millimetres()))
	s.figure(rows, "Tall", fmt.Sprintf("%.1f mm", w.Height.Millimetres()))
	if m.Role != importer.Stadium {
		s.figure(rows, "Mass", units.Mass(w.Inertial.Mass).String())
		s.figure(rows, "Inertia", units.Inertia(w.Inertial.Axial()).String())
		s.figure(rows, "Off centre by", fmt.Sprintf("%.2f mm", units.Length(w.Inertial.Imbalance()).Millimetres()))
	}
	if m.part != nil && (m.Role == importer.Layer || m.Role == importer.Top) {
		s.figure(rows, "Bite", fmt.Sprintf("%.0f%%", 100*m.part.Blades[0].Outline.Bite()))
	}
	if m.part != nil && (m.Role == importer.Driver || m.Role == importer.Top) {
		s.figure(rows, "Tip", wording.Tip(m.part.Tip.Radius, m.part.Tip.Depth))
	}
	s.figure(rows, "Triangles", strconv.Itoa(len(w.Mesh.Faces)))
}

// showTotals is the figures of several parts, from the top down.
func (s *Import) showTotals(rows *ui.Stack, stack []*measured) {
	var total units.Mass
	for _, m := range slices.Backward(stack) {
		mass := units.Mass(m.weighed.Inertial.Mass)
		total += mass
		s.figure(rows, wording.Kind(m.Kind), fmt.Sprintf("%s, %v", sizeOf(m), mass))
	}
	s.figure(rows, "Together", total.String())
	if len(stack) < parts.Kinds {
		rows.Note("A stock part takes the place that is left.")
	}
}

func (s *Import) showWarnings(rows *ui.Stack) {
	widgets.Rule(s.UI, rows.Next(1))
	if s.shown.fault != nil {
		rows.Paragraph(ui.Small(), ui.Danger, wording.Sentence(s.shown.fault))
		return
	}
	shown := s.shown.onShow()
	var told []string
	for _, m := range shown {
		warnings := widgets.Pick(m.Role > importer.Top, m.weighed.Fitted.Warnings, m.weighed.Warnings)
		for _, warning := range slices.Concat(m.Doubts, warnings) {
			if !slices.Contains(told, warning) {
				told = append(told, warning)
				rows.Paragraph(ui.Small(), ui.Highlight, widgets.Pick(len(shown) > 1, wording.Kind(m.Kind)+": ", "")+warning)
			}
		}
	}
	if len(told) == 0 && shown[0].Role <= importer.Top {
		uneven := slices.ContainsFunc(shown, func(m *measured) bool { return units.Length(m.weighed.Inertial.Imbalance()) > slightRunout })
		if uneven {
			rows.Note(widgets.Pick(len(shown) > 1, "They are watertight, but a little lopsided.", "It is watertight, but a little lopsided."))
		} else {
			rows.Note(widgets.Pick(len(shown) > 1, "They are watertight and in balance.", "It is watertight and in balance."))
		}
	}
	if whole := shown[0]; whole.Role == importer.Top && whole.part != nil {
		var top parts.Top
		top.Fill(whole.part)
		rows.Note(fmt.Sprintf("It has no lock, so it cannot burst. It is %s class.", widgets.Pick(top.Regulation(), "regulation", "open")))
		if top.Rolls() {
			rows.Note(fmt.Sprintf("It rolls on a ball, and may turn over. It is launched at %v, as fingers would spin it.", match.LaunchSpin(&top)))
		}
	}
}
