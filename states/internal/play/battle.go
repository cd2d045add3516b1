package play

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/save"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/view/director"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/hud"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// What follows a finish, in seconds at normal speed.
const (
	bannerArrives = 0.2
	demoCardEnds  = 6
)

const (
	goShown   units.Time = 0.4
	hintShown float64    = 3 // s
)

// battle is a round from the launch to the card that sums it up.
type battle struct {
	screen
	credited bool    // the finish has been logged and credited
	hintLeft float64 // s for which the advice on dashing stays up
}

// NewBattle takes a match whose round has been launched.
func NewBattle(argument engine.Payload) (engine.GameState, error) {
	g, err := route.Argument[*game](argument)
	return &battle{screen: screen{game: g, id: engine.Battle}}, err
}

// Init leaves the controllers armed, since the launch has just been made.
func (b *battle) Init() error { return nil }

func (b *battle) Update(tick engine.Tick) engine.Transition {
	if transition := b.workStrip(tick, b.prompts); transition != engine.Stay() {
		return transition
	}
	retrying := b.lesson != nil && b.lesson.Retrying()
	if b.now().Phase == moment.Decided && !retrying {
		return b.showFinish(tick)
	}
	if retrying {
		b.director.Skip() // a finish that does not count has no replay
	}
	pace := units.Ratio(1)
	if b.hurried() {
		pace = session.FastForward
	}
	b.play(tick, pace, b.UI.Pointing())
	b.hintLeft -= shell.FrameSeconds(tick)
	if b.lesson == nil {
		b.watchDashes()
	}
	return b.teach(tick)
}

func (b *battle) hurried() bool { return b.online == nil && b.session.Hurried() }

func (b *battle) prompts(strip *ui.Strip, seat int) {
	if b.session.Spectating(seat) {
		if b.online == nil {
			b.prompt(strip, seat, input.Confirm, "Hold: fast-forward")
		}
		return
	}
	if b.people() == 1 || b.controllers[seat].Source != input.Mouse { // its buttons' long names need the room
		b.prompt(strip, seat, input.Up, "Steer")
	}
	b.prompt(strip, seat, input.Confirm, widgets.Pick(b.people() > 1 || b.UI.Enlarged() || b.Preferences.TapDash, "Dash", "Hold: dash"))
	b.prompt(strip, seat, input.Brace, "Brace")
	b.prompt(strip, seat, input.Signature, wording.Signature(b.now().Tops[seat].Signature).Name)
}

// watchDashes gives advice after a feint that was most likely meant as a dash.
func (b *battle) watchDashes() {
	for _, e := range b.now().Events {
		if e.Top < 0 || b.controllers[e.Top] == nil {
			continue
		}
		hasDashed := b.Profile.File.Progress.Dashed
		newGuest := b.people() > 1 && b.now().Round == 1 // whatever the profile says
		switch {
		case e.Kind == moment.Dash:
			b.hintLeft = 0
			if !hasDashed {
				b.Profile.Change(func(p *save.Profile) { p.Progress.Dashed = true })
			}
		case e.Kind == moment.Feint && (!hasDashed || newGuest):
			b.hintLeft = hintShown
		}
	}
}

// showFinish runs the slow motion and the replay, and then the round's card.
func (b *battle) showFinish(tick engine.Tick) engine.Transition {
	if !b.credited {
		b.credited = true
		r := b.session.Match().LastResult()
		b.Log.Info("round", "number", b.now().Round, "finish", r.Finish, "winner", r.Winner+1, "points", r.Points(), "time", r.Duration)
		b.creditCareer()
		if b.crowned() {
			b.director.Crown()
		}
	}
	if !b.UI.Pointing() && tick.Input.Pressed(input.Anyone, input.Confirm) {
		b.director.Skip()
	}
	b.play(tick, 1, true)

	switch {
	case b.card != nil && b.online != nil:
		if b.card.show(tick) {
			b.online.MoveOn()
			b.card.waiting = fmt.Sprintf("Waiting for %s", b.players[1-b.online.Seat])
		}
	case b.card != nil:
		if b.card.show(tick) || b.session.Mode == session.Demo && b.director.SinceFinish() > demoCardEnds {
			b.handedOn = !b.session.Over()
			return b.afterRound()
		}
	case b.director.CardDue():
		b.card = newRoundCard(b.game)
		b.UI.Refresh()
		b.Log.Info("round card")
	}
	return engine.Stay()
}

func (b *battle) Draw(f *drawlist.Frame) {
	u := b.UI
	now := b.now()
	if take := &b.view.Take; take.Replaying {
		b.Viewport.Draw(f)
		b.board.DrawReplay(&take.Replay)
		b.drawConnection()
		return
	}
	b.drawMatch(f)
	if (b.view.Take.Shot.Prize == director.NoPrize || !b.board.Duel()) && !b.chartsCoverHUD() {
		b.board.DrawCards(now)
	}
	b.drawLesson()
	noticeAt := u.Page().Bottom() - ui.LargeHeight
	switch {
	case b.card != nil:
	case now.Phase == moment.Decided:
		b.banner().Draw(u, u.Page(), geom.Smoothstep(0, bannerArrives, b.director.SinceFinish()))
	case b.caught() >= 0:
		call(u, widgets.PlayerColour(b.caught()), "Brace!")
	case now.Clock < goShown:
		u.Fade(2 * float64(1-now.Clock/goShown))
		call(u, ui.Highlight, "Go!")
	case b.hurried():
		u.Notice(noticeAt, fmt.Sprintf("Fast-forward ×%g", float64(session.FastForward)))
	case b.hintLeft > 0 && b.Preferences.TapDash:
		u.Notice(noticeAt, "That was a feint. To dash, press only once, and wait for the ring to close.")
	case b.hintLeft > 0:
		u.Notice(noticeAt, "That was a feint. To dash, keep holding until the ring closes on your top.")
	}
	u.Fade(1)
}

// caught returns the seat of a person whose top is on a rescue plate, or -1.
func (b *battle) caught() int {
	for _, seat := range b.local {
		if b.now().Tops[seat].Rescue == moment.Caught {
			return seat
		}
	}
	return -1
}

// banner returns the announcement of the last round's finish.
func (b *battle) banner() hud.Banner {
	r := b.session.Match().LastResult()
	banner := hud.Banner{Title: wording.Ending(r.Ending()), Winner: r.Winner, Name: b.sideName(max(0, r.Winner)), Points: r.Points()}
	if r.Photo {
		banner.Margin = r.Margin
	}
	return banner
}
