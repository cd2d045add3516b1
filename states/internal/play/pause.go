package play

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

type (
	// paused is Pause's argument.
	paused struct {
		mode      session.Mode
		leave     string    // the label of the button that goes back to where the match was set up
		moves     *moveList // nil under pure rules
		final     bool      // it cannot be started again
		skippable bool      // it is a lesson, with another chapter to come
		// behind keeps an online match on show, and reports whether it has moved on to another screen.
		behind func(engine.Tick) bool
	}
	// These are Pause's results, which ask the match's screen to act.
	skipChapter  struct{}
	restartMatch struct{}
	leaveMatch   struct{}
)

func (paused) Payload()       {}
func (skipChapter) Payload()  {}
func (restartMatch) Payload() {}
func (leaveMatch) Payload()   {}

// pause lies over a match's screen, which stays visible and stands still.
type pause struct {
	shell.Modal
	paused
	ui       *ui.UI
	viewport *shell.Viewport
}

// NewPause is for a match's screens to push.
func NewPause(u *ui.UI, viewport *shell.Viewport, argument engine.Payload) (engine.GameState, error) {
	match, err := route.Argument[paused](argument)
	return &pause{paused: match, ui: u, viewport: viewport}, err
}

// leaveLabel returns the label of the button that goes back to where the match was set up.
func leaveLabel(plan route.Match) string {
	if plan.Event != nil {
		return plan.Event.Return
	}
	switch plan.Mode {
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

func (p *pause) actions() []action {
	actions := []action{{"Resume", engine.Pop(nil)}}
	if p.mode == session.Online {
		return append(actions, action{"Leave the match", engine.Pop(leaveMatch{})}, action{"Home", engine.Unwind(engine.Home)}, action{"Quit game", engine.Quit()})
	}
	if p.skippable {
		actions = append(actions, action{"Skip this chapter", engine.Pop(skipChapter{})})
	}
	if !p.final {
		actions = append(actions, action{widgets.Pick(p.mode == session.Lesson, "Restart the lesson", "Restart match"), engine.Pop(restartMatch{})})
	}
	actions = append(actions,
		action{p.leave, engine.Pop(leaveMatch{})},
		action{"Settings", engine.Push(engine.Settings, nil)},
	)
	if p.mode != session.Lesson { // ending that leads Home already
		actions = append(actions, action{"Home", engine.Unwind(engine.Home)})
	}
	return append(actions, action{"Quit game", engine.Quit()})
}

func (p *pause) Update(tick engine.Tick) (transition engine.Transition) {
	const movesWidth = 688
	u := p.ui
	menuWidth := u.Size(368, 256)
	if p.behind != nil && p.behind(tick) {
		return engine.Pop(nil)
	}
	actions := p.actions()
	u.Appear()
	u.Veil(0.7)
	buttons := (u.ButtonHeight() + layout.Gap) * float64(len(actions))
	titleHeight := u.Unenlarged(ui.LargeHeight)
	card := u.Screen.Centred(menuWidth, titleHeight+buttons+u.Size(2*layout.Gutter, layout.Gutter))
	var movesCard ui.Rect
	if p.moves != nil {
		columns := widgets.Page(u, menuWidth+layout.Space+movesWidth, widgets.PageHeight).Line(u.Size(layout.Space, layout.Gap))
		card = columns.Next(menuWidth).Head(card.H)
		movesCard = columns.Rest()
	}
	u.Card(card, ui.Highlight)
	menu := u.Stack(card.Inset(u.Size(layout.Gutter, layout.Padding), u.Size(layout.Margin, layout.Space)))
	u.Text(menu.Next(titleHeight), ui.Heading(), ui.White, ui.Centre, widgets.Pick(p.behind != nil, "Play goes on", "Paused"))
	menu.Skip(u.Size(layout.Gap, 0))
	u.MenuStrip("Resume")
	for i, a := range actions {
		if menu.Button(a.label, i == 0) {
			transition = a.does
		}
	}
	if p.moves != nil {
		u.Card(movesCard, ui.Muted)
		u.Scroll(movesCard.Inset(layout.Margin, u.Size(layout.Margin, layout.Space)), func(rows *ui.Stack) { p.moves.draw(u, rows) })
	}
	if u.Back() {
		return engine.Pop(nil)
	}
	return cmp.Or(transition, shell.OfferMapping(u, tick.Input))
}
