package play

import (
	"slices"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/view/controller"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// screen is what Order, Launch and Battle have in common: the game, and the way to and from Pause.
type screen struct {
	*game
	id       engine.StateID
	request  engine.Payload // what Pause asked for
	card     *roundCard     // nil until a battle has been summed up
	handedOn bool           // it gives way to the game's next screen
}

// Init implements engine.GameState.
func (s *screen) Init() error {
	s.disarm()
	return nil
}

// Cleanup implements engine.GameState. It keeps the replay however the match is left, even by closing the window.
func (s *screen) Cleanup() {
	if !s.handedOn {
		s.saveReplay()
		if s.online != nil {
			s.online.looks.Close()
		}
	}
}

// Resume implements engine.Resumer.
func (s *screen) Resume(result engine.Payload) {
	s.request = result
	if result == (skipChapter{}) {
		s.lesson.SkipChapter()
	}
	s.disarm()
}

// disarm keeps the press that opened this screen from counting in the match.
func (s *screen) disarm() {
	for _, seat := range s.local {
		s.controllers[seat].Disarm()
	}
}

func (s *screen) handOn(to engine.StateID) engine.Transition {
	s.handedOn = true
	return engine.Change(to, s.game)
}

// workPause adds the Pause link to a strip. It returns the transition to Pause, or the one that the player chose there.
// If attended, the screen also pauses when the window loses the focus or a person's gamepad is unplugged.
func (s *screen) workPause(strip *ui.Strip, tick engine.Tick, attended bool) engine.Transition {
	asked := strip.Link(input.Back, "Pause")
	lost := shell.LostFocus(tick) || slices.ContainsFunc(s.controllers, func(p *controller.Controller) bool { return p != nil && p.Uses(tick.Input.Lost) })
	switch {
	case s.online != nil && s.request == leaveMatch{}:
		return s.leaveOnline()
	case s.online != nil && asked:
		return engine.Push(engine.Pause, paused{mode: session.Online, moves: s.moveList(), behind: s.showBehindPause(s.id)})
	case s.online != nil: // nobody else's game would pause
		return s.follow(s.id)
	case s.request == restartMatch{}:
		return s.plan.Restart()
	case s.request == leaveMatch{}:
		return s.plan.Leave()
	case asked || lost && attended && s.session.Mode != session.Demo:
		skippable := s.lesson != nil && !s.lesson.InLastChapter()
		final := s.plan.Event != nil && s.plan.Event.NoRestart
		return engine.Push(engine.Pause, paused{final: final, mode: s.session.Mode, leave: leaveLabel(s.plan), moves: s.moveList(), skippable: skippable})
	}
	return engine.Stay()
}

// workStrip shows each person's prompts, as add gives them, and works the camera and the pause.
func (s *screen) workStrip(tick engine.Tick, add func(strip *ui.Strip, seat int)) engine.Transition {
	strip := s.UI.Strip()
	decided := s.now().Phase == moment.Decided
	transition := s.workPause(&strip, tick, !decided)
	s.Viewport.WorkCamera(&strip, tick, s.people() > 1 || s.UI.Enlarged())
	if decided {
		strip.Add(s.UI.Source(), input.Confirm, widgets.Pick(s.view.Take.Replaying && s.card == nil, "Skip the replay", "Continue"), ui.Muted)
		if s.card != nil {
			s.card.workLink(&strip)
		}
		return transition
	}
	for _, seat := range s.local {
		if s.people() > 1 {
			strip.Number(seat+1, widgets.PlayerColour(seat))
		}
		switch {
		case s.people() > 2 && s.UI.Enlarged():
			s.prompt(&strip, seat, input.Confirm, "Go")
		case s.people() > 2 || s.people() > 1 && s.UI.Enlarged(): // there is room only for the buttons
			s.prompt(&strip, seat, input.Confirm, widgets.Pick(s.now().Phase < moment.Battle, "Wind", "Dash"))
			s.prompt(&strip, seat, input.Brace, widgets.Pick(s.now().Phase < moment.Battle, "Turn", "Brace"))
		default:
			add(&strip, seat)
		}
	}
	return transition
}

// prompt adds what a person presses for an action, in their colour.
func (s *screen) prompt(strip *ui.Strip, seat int, action input.Action, meaning string) {
	strip.Add(s.controllers[seat].Source, action, meaning, widgets.PlayerColour(seat))
}

// chartsCoverHUD reports whether the round's card takes the whole screen.
func (s *screen) chartsCoverHUD() bool { return s.card != nil && s.card.charts && s.UI.Enlarged() }

func (s *screen) drawMatch(f *drawlist.Frame) {
	s.Viewport.DrawTagged(f)
	if !s.chartsCoverHUD() {
		s.board.DrawScore(s.now())
	}
	if s.card == nil || !s.UI.Enlarged() { // an enlarged card reaches to where they are
		s.board.DrawCalls(&s.view.Take, s.now())
	}
	s.drawConnection()
}

// call draws a word of the countdown over the far rim, clear of the tops.
func call(u *ui.UI, colour ui.Colour, word string) {
	place := u.Screen.Row(u.Size(112, 100), u.Unenlarged(152))
	u.Slab(place.Centred(u.Width(ui.Banner(), word)+3*layout.Margin, u.Unenlarged(104)), ui.Ink.Alpha(0.88))
	widgets.Shout(u, place, colour, word)
}
