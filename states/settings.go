package states

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/scene"
	"gyre/internal/settings"
	"gyre/internal/ui"
)

// settingsScreen opens from Home, where the backdrop runs on, and from Pause, where the match stands still.
type settingsScreen struct {
	plain
	*workbench
	page     int
	monitors []settings.Monitor
	listed   float64 // s since they were
}

func (s *settingsScreen) Update(tick engine.Tick) (transition engine.Transition) {
	u, now := s.ui, s.preferences.Settings
	if s.listed += frameSeconds(tick); s.monitors == nil || s.listed > 1 { // asking takes milliseconds on X11
		s.monitors, s.listed = s.preferences.machine.Monitors(), 0
	}
	u.Box(u.Screen, ui.Ink.Alpha(0.4))
	u.Appear()
	u.WideLabels()
	area := titled(u, "Settings", 1072, 648)
	u.Card(area, ui.Highlight)
	card := rows{Rect: area.Inset(24, 20)}
	u.Tabs(card.next(40), &s.page, "Picture", "Sound and comfort", "Keyboard", "Gamepad")
	card.next(4)
	switch s.page {
	case 0:
		s.showPicture(&card, &now)
	case 1:
		s.showSound(&card, &now)
	case 2:
		transition = s.showKeyboard(card.Row(card.used, 420))
	default:
		transition = s.showGamepad(card.Row(card.used, 420), tick.Input)
	}
	s.preferences.set(now)
	transition = cmp.Or(s.showFoot(card.Row(card.H-48, 48)), transition)
	if s.preferences.onTrial() {
		transition = engine.Push(engine.Dialog, confirmDisplay{})
	}
	if s.theatre.backdrop != nil {
		return cmp.Or(s.theatre.runBackdrop(tick, scene.Showreel, nil), transition)
	}
	return transition
}

func (s *settingsScreen) showFoot(r ui.Rect) engine.Transition {
	u := s.ui
	reset := u.Button(r.Column(0, 224), "Reset all", false)
	if u.MenuStrip("Back"); u.Button(r.Edge(true, 0, 224), "Back", false) || u.Back() {
		return engine.Pop(nil)
	}
	if reset {
		return engine.Push(engine.Dialog, question{"Reset all settings?", "The picture, the sound and the controls go back to how they were at first. Profiles are not touched.", []string{"Keep mine", "Reset"}})
	}
	return engine.Stay()
}

// Resume implements engine.Resumer, for the answer about resetting.
func (s *settingsScreen) Resume(result engine.Payload) {
	if result == answer(1) {
		s.preferences.reset()
	}
}

func (s *settingsScreen) showKeyboard(r ui.Rect) (transition engine.Transition) {
	for i, group := range [...]input.Group{input.PlayerOne, input.PlayerTwo, input.CameraKeys} {
		transition = cmp.Or(s.showGroup(r.Cell(i, 3, 24), group, [...]ui.Colour{playerColour(0), playerColour(1), ui.Muted}[i]), transition)
	}
	s.ui.Paragraph(r.Row(304, 112).Column(8, 2*r.W/3-40), ui.Small(), ui.Muted,
		"A lone player may use either set, and both work the menus. A key is bound by its place, so it stays put when the layout changes.\n\n"+
			"Esc pauses, F12 saves a screenshot and F3 shows the debug overlay.")
	return transition
}

func (s *settingsScreen) showGroup(r ui.Rect, group input.Group, colour ui.Colour) (transition engine.Transition) {
	u, column := s.ui, rows{Rect: r}
	u.Text(column.next(24).Inset(8, 0), ui.Label(), colour, ui.Left, string(group))
	for slot := range input.Slots {
		if slot.Group() == group && u.Binding(column.next(35), slot.Label(), u.Keys().Name(s.preferences.Bindings.Control(slot))) {
			transition = engine.Push(engine.Rebind, rebindSlot(slot))
		}
	}
	return transition
}

func (s *settingsScreen) showGamepad(r ui.Rect, in *input.State) engine.Transition {
	u, list := s.ui, rows{Rect: r.Cell(1, 2, 40)}
	u.Text(list.next(24), ui.Label(), ui.Muted, ui.Left, "Plugged in")
	for pad := range input.Pads {
		row := list.next(35)
		name, present := in.PadName(pad)
		u.Box(row.Row(row.H+4, 1), ui.Raised)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, padTitle(pad))
		if !present {
			u.Text(row, ui.Small(), ui.Muted, ui.Right, "None")
			continue
		}
		u.Text(row.Column(120, row.W-120), ui.Body(), ui.White, ui.Right, name)
	}
	note := "The left stick and the direction pad steer, the right stick turns the free camera, and Start pauses.\n\nIn a two-player duel the first gamepad is Player 2's, and the second Player 1's."
	u.Paragraph(list.next(104).Inset(0, 8), ui.Small(), ui.Muted, note)
	if strangers := s.preferences.machine.Strangers(); len(strangers) > 0 {
		u.Paragraph(list.next(64).Inset(0, 16), ui.Small(), ui.Highlight,
			fmt.Sprintf("%.40s is not known as a gamepad. A line for it in %s, in the data folder, makes it one.", strangers[0], input.MappingsFile))
	}
	return s.showGroup(r.Cell(0, 2, 40), input.Gamepad, ui.Muted)
}

func padTitle(pad int) string { return fmt.Sprint("Gamepad ", pad+1) }

func (s *settingsScreen) Draw(f *draw.Frame) { s.theatre.draw(f) }
