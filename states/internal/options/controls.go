package options

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

func (s *Settings) showKeyboard(rows *ui.Stack) (transition engine.Transition) {
	u := s.UI
	area := rows.Rest()
	var columns [3]*ui.Stack
	for i, group := range [...]input.Group{input.PlayerOne, input.PlayerTwo, input.CameraKeys} {
		columns[i] = u.Stack(area.Cell(i, len(columns), u.Size(layout.Margin, layout.Gap)))
		colour := widgets.Pick(group == input.CameraKeys, ui.Muted, widgets.PlayerColour(i))
		transition = cmp.Or(s.showGroup(columns[i], group, colour), transition)
	}
	// The note goes under the players' columns, which are shorter than the camera's.
	note := u.Stack(area.Start(columns[1].Rest().Right() - area.X))
	note.Indent = layout.Gap
	note.Skip(columns[0].Used() + layout.Space)
	note.Note("A lone player may use either set, and both work the menus. A key is bound by its place, so it stays put when the layout changes.\n\n" +
		"Esc pauses, F12 saves a screenshot and F3 shows the debug overlay.")
	rows.Next(max(note.Used(), columns[2].Used()))
	return transition
}

func (s *Settings) showGroup(column *ui.Stack, group input.Group, colour ui.Colour) (transition engine.Transition) {
	u := s.UI
	column.Indent = layout.Gap
	column.Text(ui.Label(), colour, string(group))
	for slot := range input.Slots {
		if slot.Group() == group && u.Binding(column.Row(), slot.Label(), u.Keys().Name(s.Preferences.Bindings.Control(slot))) {
			transition = engine.Push(engine.Rebind, route.Rebind(slot))
		}
	}
	return transition
}

func (s *Settings) showGamepad(rows *ui.Stack, in *input.State) engine.Transition {
	const labelWidth = 120
	u := s.UI
	bindings := u.Stack(rows.Rest().Cell(0, 2, layout.Gutter))
	transition := s.showGroup(bindings, input.Gamepad, ui.Muted)

	list := u.Stack(rows.Rest().Cell(1, 2, layout.Gutter))
	list.Caption("Plugged in")
	for pad := range input.Pads {
		row := list.Row()
		widgets.Rule(u, row.Row(row.H+layout.Tight, 0))
		line := row.Line(0)
		u.Text(line.Next(labelWidth), ui.Small(), ui.Muted, ui.Left, wording.Gamepad(pad))
		if name, present := in.PadName(pad); present {
			u.Text(line.Rest(), ui.Body(), ui.White, ui.Right, name)
		} else {
			u.Text(line.Rest(), ui.Small(), ui.Muted, ui.Right, "None")
		}
	}
	list.Skip(layout.Gap)
	transition = cmp.Or(s.showMapping(list, in), transition)
	list.Note(fmt.Sprintf("The left stick and the direction pad steer, the right stick turns the free camera, and %s pauses.\n\n", u.Keys().Name("Pad Start")) +
		"In a two-player duel the first gamepad is Player 2's, and the second Player 1's.")
	rows.Next(max(bindings.Used(), list.Used()))
	return transition
}

// showMapping names the joysticks that may need a mapping, and offers to make one.
func (s *Settings) showMapping(list *ui.Stack, in *input.State) (transition engine.Transition) {
	u := s.UI
	for _, d := range in.Devices() {
		switch d.Recognition {
		case input.Unknown:
			list.Paragraph(ui.Small(), ui.Highlight, fmt.Sprintf("%.40s does nothing until it is set up.", d.Name))
		case input.Related:
			list.Paragraph(ui.Small(), ui.White, fmt.Sprintf("%.40s is taken for a similar gamepad. If a button is wrong, set it up.", d.Name))
		case input.Listed, input.Own:
		}
	}
	if u.Button(list.Row(), "Set up a gamepad", false) {
		transition = engine.Push(engine.MapPad, nil)
	}
	if s.Preferences.Gamepads != (input.OwnMappings{}) && u.Button(list.Row(), "Forget my set-ups", false) {
		s.forgetting = true
		transition = engine.Push(engine.Dialog, route.Question{
			Title:   "Forget your set-ups?",
			Text:    "Each gamepad that you have set up goes back to the game's own layout for it. One that the game does not know must be set up again.",
			Dismiss: "Keep mine",
			Confirm: "Forget",
		})
	}
	list.Skip(layout.Gap)
	return transition
}
