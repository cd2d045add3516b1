// Package options is the settings screen, and the prompts that it pushes.
package options

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/app/services"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/settings"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

type page int

const (
	picturePage page = iota
	soundPage
	timingPage
	keyboardPage
	gamepadPage
)

// Settings opens from Home, where the backdrop runs on, and from Pause, where the match stands still.
type Settings struct {
	shell.Plain
	UI          *ui.UI
	Backdrop    *shell.Backdrop
	Preferences *shell.Preferences
	Machine     services.Machine

	page        page
	forgetting  bool // the open question is about the mappings, and not about a reset
	monitors    []settings.Monitor
	monitorsAge float64 // s since they were listed
}

// Update implements engine.GameState.
func (s *Settings) Update(tick engine.Tick) (transition engine.Transition) {
	const width = 1072
	u := s.UI
	s.monitorsAge += shell.FrameSeconds(tick)
	if s.monitors == nil || s.monitorsAge > 1 { // not in every frame, since asking takes milliseconds on X11
		s.monitors = s.Machine.Monitors()
		s.monitorsAge = 0
	}
	u.Veil(0.4)
	u.Appear()
	u.WideLabels()
	card := widgets.Card(u, widgets.Titled(u, "Settings", width, widgets.PageHeight), ui.Highlight)
	widgets.Tabs(u, card.Row(), &s.page, "Picture", "Sound and comfort", "Timing", "Keyboard", "Gamepad")
	card.Skip(u.Size(layout.Space, 0))
	foot := card.Last(u.ButtonHeight())

	now := s.Preferences.Settings
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		switch s.page {
		case picturePage:
			s.showPicture(rows, &now)
		case soundPage:
			s.showSound(rows, &now)
		case timingPage:
			transition = s.showTiming(rows, &now)
		case keyboardPage:
			transition = s.showKeyboard(rows)
		case gamepadPage:
			transition = s.showGamepad(rows, tick.Input)
		}
	})
	s.Preferences.Set(now)
	transition = cmp.Or(s.showFoot(foot), transition, shell.OfferMapping(u, tick.Input))
	if _, unconfirmed := s.Preferences.Unconfirmed(); unconfirmed {
		transition = engine.Push(engine.ConfirmDisplay, nil)
	}
	if s.Backdrop.Running() {
		return cmp.Or(s.Backdrop.RunAny(tick), transition)
	}
	return transition
}

func (s *Settings) showFoot(r ui.Rect) engine.Transition {
	reset := s.UI.Button(r.Start(widgets.ButtonWidth), "Reset all", false)
	switch {
	case widgets.Close(s.UI, r.End(widgets.ButtonWidth), "Back"):
		return engine.Pop(nil)
	case reset:
		s.forgetting = false
		return engine.Push(engine.Dialog, route.Question{
			Title:   "Reset all settings?",
			Text:    "The picture, the sound and the controls go back to how they were at first. Profiles, and the gamepads that you have set up, are not touched.",
			Dismiss: "Keep mine",
			Confirm: "Reset",
		})
	}
	return engine.Stay()
}

// Resume implements engine.Resumer, for the answer to a question.
func (s *Settings) Resume(result engine.Payload) {
	switch {
	case result != (route.Confirmed{}):
	case s.forgetting:
		now := s.Preferences.Settings
		now.Gamepads = input.OwnMappings{}
		s.Preferences.Set(now)
	default:
		s.Preferences.Reset()
	}
}

// Draw implements engine.GameState.
func (s *Settings) Draw(f *drawlist.Frame) { s.Backdrop.Draw(f) }
