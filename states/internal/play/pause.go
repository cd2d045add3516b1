package play

import (
	"gyre/engine"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
)

type (
	// paused is Pause's argument: the mode of the match.
	paused session.Mode
	// These are Pause's results, which ask the match's screen to close or restart.
	restartMatch struct{}
	leaveMatch   struct{}
)

func (paused) Payload()       {}
func (restartMatch) Payload() {}
func (leaveMatch) Payload()   {}

// pause lies over a match's screen, which stays visible and stands still.
type pause struct {
	shell.Modal
	ui       *ui.UI
	viewport *shell.Viewport
	mode     session.Mode
}

// NewPause is for a match's screens to push.
func NewPause(u *ui.UI, viewport *shell.Viewport, argument engine.Payload) (engine.GameState, error) {
	mode, err := route.Argument[paused](argument)
	return &pause{ui: u, viewport: viewport, mode: session.Mode(mode)}, err
}

// leaveLabel returns the label of the button that goes back to where the match was set up.
func leaveLabel(mode session.Mode) string {
	switch mode {
	case session.League:
		return "League"
	case session.Lesson:
		return "End the lesson"
	case session.Practice:
		return "End the test"
	default:
		return "Change tops"
	}
}

// action is a button and what it does.
type action struct {
	label string
	does  engine.Transition
}

func (p *pause) Init() error {
	p.viewport.Hold()
	return nil
}

func (p *pause) Update(engine.Tick) (transition engine.Transition) {
	const width = 384
	u := p.ui
	actions := []action{
		{"Resume", engine.Pop(nil)},
		{"Restart match", engine.Pop(restartMatch{})},
		{leaveLabel(p.mode), engine.Pop(leaveMatch{})},
		{"Settings", engine.Push(engine.Settings, nil)},
	}
	if p.mode != session.Lesson { // ending that leads Home already
		actions = append(actions, action{"Home", engine.Unwind(engine.Home)})
	}
	actions = append(actions, action{"Quit game", engine.Quit()})

	u.Appear()
	u.Box(u.Screen, ui.Ink.Alpha(0.5))
	buttons := (ui.ButtonHeight + layout.Gap) * float64(len(actions))
	card := u.Screen.Centred(width, layout.Margin+ui.LargeHeight+layout.Space+buttons+layout.Gutter)
	u.Card(card, ui.Highlight)
	menu := u.Stack(card.Inset(layout.Gutter, layout.Margin))
	u.Text(menu.Next(ui.LargeHeight), ui.Heading(), ui.White, ui.Centre, "Paused")
	menu.Skip(layout.Gap)
	u.MenuStrip("Resume")
	for i, a := range actions {
		if menu.Button(a.label, i == 0) {
			transition = a.does
		}
	}
	if u.Back() {
		return engine.Pop(nil)
	}
	return transition
}
