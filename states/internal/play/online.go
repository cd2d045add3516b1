package play

import (
	"errors"
	"fmt"
	"time"

	"gyre/engine"
	"gyre/internal/online/rollback"
	"gyre/internal/online/room"
	"gyre/internal/sim/moment"
	"gyre/internal/view/controller"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// online is a game's tie to a match in a room. That match runs by itself, and the screens follow it.
type online struct {
	*room.Game
	round *rollback.Round // on show; nil between rounds
	looks *loader.Cache
}

func newOnlineGame(needs Needs) (*game, error) {
	match := needs.Online.Game()
	if match == nil || match.Session == nil {
		return nil, errors.New("the room has no match to show")
	}
	o := &online{Game: match, round: match.Round, looks: needs.Profile.Library.NewCache()}
	stage := loader.Stage{Stadium: match.Kit.Stadium, Arena: o.looks.Stadium(match.Kit.Stadium, nil)}
	g := &game{
		Needs: needs, online: o, session: match.Session, plan: route.NewMatch(match.Session.Fixture, stage, o.looks.Top),
		players: wording.Players(&match.Session.Fixture), controllers: make([]*controller.Controller, 2),
	}
	g.plan.Venue = needs.Preferences.Venue.For(stage.Stadium.ID) // each player sees their own choice
	if match.Seat != rollback.Spectator {
		g.local = []int{match.Seat}
		g.players[match.Seat] = "You"
		g.controllers[match.Seat] = needs.Online.Controller
	}
	g.director = g.newDirector()
	g.Mixer.SetMusic(sound.MatchMusic)
	return g, nil
}

// outdated reports whether an online match has moved on from what a screen shows.
func (g *game) outdated(on engine.StateID) bool {
	o := g.online
	switch {
	case o == nil || o.Stage == room.Voided && o.Game == g.Online.Game():
		return false
	case o.Ended():
		return true
	case o.Stage == room.Ordering:
		return on != engine.Order
	}
	return on == engine.Order || o.Round != o.round
}

// follow returns the way to the screen that an online match has come to, if it is not this one.
func (s *screen) follow(on engine.StateID) engine.Transition {
	if !s.outdated(on) {
		return engine.Stay()
	}
	o := s.online
	if o.Stage == room.Abandoned {
		return engine.Pop(nil)
	}
	s.session = o.Session
	o.round = o.Round
	switch o.Stage {
	case room.Over:
		s.handedOn = true // the results use the looks, and close them
		outcome := o.Session.Outcome()
		outcome.People = s.local
		return engine.Change(engine.Results, s.summary(outcome))
	case room.Ordering:
		return s.handOn(engine.Order)
	}
	return s.handOn(engine.Launch)
}

// showOnline shows the round as it now stands. If it has been voided, its last picture stays up.
func (g *game) showOnline(frame time.Duration, pace units.Ratio) {
	o := g.online
	g.view.World = g.session.Match().World()
	switch o.round {
	case nil:
		g.session.Match().Sample(g.now(), 1)
	case o.Round:
		pace *= g.director.Pace()
		o.round.Pace = pace
		o.Capture(g.now())
		g.lag.Lead(g.now(), 1)
	default:
		g.now().Events = nil
		g.view.Take.Cues = nil
		g.Viewport.Show(g.view, frame, 0)
		return
	}
	g.present(frame, pace)
}

// showBehindPause keeps an online round on show while Pause is over it, and reports whether Pause must give way.
func (g *game) showBehindPause(on engine.StateID) func(engine.Tick) bool {
	return func(tick engine.Tick) bool {
		if on != engine.Order {
			g.showOnline(tick.Delta, 1)
		}
		return g.outdated(on)
	}
}

// drawConnection shows the ping, whatever is holding the match up, and what has just been said.
func (g *game) drawConnection() {
	const slowTrip = 150 * time.Millisecond // beyond this, corrections begin to show
	o := g.online
	if o == nil || g.Online.Party == nil {
		return
	}
	u := g.UI
	u.Fade(1)
	corner := u.Page().Inset(layout.Margin, layout.Gap).Stack(layout.Tight)
	tab := func(colour ui.Colour, text string) {
		r := corner.Last(ui.LineHeight).End(min(corner.Rest().W, u.Width(ui.Small(), text)+2*layout.Space))
		u.Slab(r, ui.Ink.Alpha(0.85))
		u.Text(r, ui.Small(), colour, ui.Centre, text)
	}
	switch {
	case o.Seat == rollback.Spectator:
		tab(ui.Muted, "Watching")
	case o.round != nil && o.round.RTT() > slowTrip:
		tab(ui.Highlight, fmt.Sprintf("Slow connection: %s", wording.Ping(o.round.RTT())))
	case o.round != nil:
		tab(ui.Muted, fmt.Sprintf("Ping %s", wording.Ping(o.round.RTT())))
	}
	if name, knocking := g.knock(); knocking {
		tab(ui.Highlight, fmt.Sprintf("%s asks to join. Answer in the room, after this match.", name))
	}
	for _, line := range g.Online.Party.Client.Chat {
		if line.Age < widgets.SaidFor {
			tab(ui.White, fmt.Sprintf("%s: %s", line.Name, wording.Phrases()[line.Phrase]))
		}
	}
	if holdUp := g.holdUp(); holdUp != "" {
		u.Notice(u.Screen.H/3, holdUp)
	}
}

func (g *game) knock() (name string, knocking bool) {
	if server := g.Online.Party.Server; server != nil {
		return server.Knock()
	}
	return "", false
}

// holdUp says why an online match is standing still, or soon will not be; or "".
func (g *game) holdUp() string {
	const noticeable = 400 * time.Millisecond
	const lastCall = 10 * time.Second
	o := g.online
	client := g.Online.Party.Client
	for seat, name := range g.players {
		if o.Away(seat) && seat != o.Seat && client.State == room.Present {
			return fmt.Sprintf("%s has dropped. They have %.0f seconds from then to come back.", name, room.RejoinTime.Seconds())
		}
	}
	switch {
	case client.State == room.Reconnecting:
		return fmt.Sprintf("The connection is lost. Trying again for %.0f s.", client.RejoinTimeLeft().Seconds())
	case o.Stage == room.Voided:
		return "The two games disagreed about that round, so it is void and will be played again."
	case o.Seat == rollback.Spectator:
		return ""
	case o.Stage == room.Ordering && !o.Chosen(o.Seat) && room.OrderTime-o.Waited() < lastCall:
		return fmt.Sprintf("Your tops play as they lie in %.0f s.", (room.OrderTime - o.Waited()).Seconds())
	case o.Stage != room.Playing:
		return ""
	case o.Round.Stalled() > noticeable && !o.Round.Decided():
		return fmt.Sprintf("Waiting for %s's moves.", g.players[1-o.Seat])
	case o.Round.Match.Phase() == moment.Aiming && !o.Chosen(o.Seat) && o.Round.AimTimeLeft() < lastCall:
		return fmt.Sprintf("Your launcher winds by itself in %.0f s.", o.Round.AimTimeLeft().Seconds())
	}
	return ""
}

// leaveOnline gives up the match, or stops watching it.
func (g *game) leaveOnline() engine.Transition {
	g.online.Quit()
	return engine.Pop(nil)
}

// onlineButtons is what follows an online match: a rematch for those who are still up, and the way to the room.
func (r *results) onlineButtons(foot *ui.Stack) engine.Transition {
	u := r.ui
	if r.roomMovedOn() {
		return engine.Pop(nil)
	}
	client := r.room.Party.Client
	again := client.You().Up && r.online.Seat != rollback.Spectator
	if again {
		rival := r.online.Start.Seats[1-r.online.Seat]
		if foot.Button(widgets.Pick(client.Member(rival.Member).Up, "Rematch", "Play the next in line"), true) {
			return engine.Pop(route.Rematch{})
		}
	} else {
		foot.Skip(u.ButtonHeight() + layout.Gap)
	}
	u.MenuStrip("The room")
	if foot.Button("The room", !again) || u.Back() {
		return engine.Pop(nil)
	}
	return engine.Stay()
}
