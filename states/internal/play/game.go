// Package play is the screens of a match: the choice of a deck's order, the launch, the battle, Pause and the results.
// The rules are a session's; these screens give it people's controls, and show it.
package play

import (
	"io"
	"log/slog"
	"slices"
	"time"

	"gyre/engine"
	"gyre/internal/content/parts"
	"gyre/internal/input"
	"gyre/internal/player/league"
	"gyre/internal/player/tutorial"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/internal/view/controller"
	"gyre/internal/view/director"
	"gyre/internal/view/lag"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/hud"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/units"
)

// Needs is what a match uses of the rest of the game.
type Needs struct {
	UI          *ui.UI
	Mixer       *sound.Mixer
	Log         *slog.Logger
	DemoReport  io.Writer // where a demo's score is written
	Viewport    *shell.Viewport
	Profile     *shell.Profile
	Preferences *shell.Preferences
	Tasks       *shell.Tasks
	Seeds       *shell.Seeds
	Online      *shell.Online
	Now         func() time.Time
}

// game is a match on screen. It is the payload that Order, Launch and Battle hand on.
type game struct {
	Needs
	plan        route.Match
	session     *session.Session
	local       []int                    // the seats that people at this machine play
	players     []string                 // as the screens call them
	controllers []*controller.Controller // by seat; nil but for those

	online   *online          // nil but for a match in a room
	lesson   *tutorial.Lesson // nil but for How to play
	recorder *replay.Recorder // nil if no replay is kept, or once it has been
	credit   league.Credit    // once the match is won
	wear     scene.Wear       // the marks that the match has left on the floor
	director *director.Director
	lag      lag.Allowance
	frames   int

	replayPath string // once the replay has been saved

	// Of the round in play:
	view  *shell.View
	board hud.Board
}

// Payload implements engine.Payload.
func (*game) Payload() {}

// gameFor returns the game that a payload carries, or a new one if the payload is a route.Match.
func gameFor(needs Needs, argument engine.Payload) (*game, error) {
	if plan, fresh := argument.(route.Match); fresh {
		return newGame(needs, plan)
	}
	if argument == (route.OnlineMatch{}) {
		return newOnlineGame(needs)
	}
	return route.Argument[*game](argument)
}

func newGame(needs Needs, plan route.Match) (*game, error) {
	if plan.Mode == session.Tournament {
		plan.Venue = needs.Preferences.Venue.For(plan.Stage.ID)
	}
	f := plan.Fixture
	f.Seed = needs.Seeds.Take()
	if plan.Event != nil && plan.Event.Seed != 0 {
		f.Seed = plan.Event.Seed
	}
	f.Seats = slices.Clone(f.Seats) // the plan stays clean for a rematch
	g := &game{Needs: needs, plan: plan, local: f.People(), players: wording.Players(&f), controllers: make([]*controller.Controller, len(f.Seats))}
	for _, seat := range f.People() {
		g.controllers[seat] = controller.New(plan.Controls[seat].Devices)
		f.Seats[seat].Player = g.controllers[seat]
	}
	if f.Mode == session.Lesson {
		g.lesson = tutorial.New(f.Seed)
		g.lesson.Join(&f)
	}
	var err error
	if g.session, err = session.New(f); err != nil {
		return nil, err
	}
	if f.Mode.Competitive() {
		g.recorder = replay.NewRecorder(g.players, g.sources().Blueprints)
		g.session.Observe(g.recorder)
	}
	g.director = g.newDirector()
	g.Log.Info("match", "mode", f.Mode, "tops", len(f.Seats), "stadium", plan.Stage.ID, "rules", f.Rules, "target", f.Target, "seed", f.Seed)
	g.Mixer.SetMusic(sound.MatchMusic)
	return g, nil
}

// people counts the people who play at this machine.
func (g *game) people() int { return len(g.local) }

// now is the moment on show.
func (g *game) now() *moment.Moment { return &g.view.Now }

// fielded is a seat's top in the latest round.
func (g *game) fielded(seat int) loader.Entrant { return g.plan.Decks[seat][g.session.Fielded(seat)] }

// topNames returns the names of the tops in the round, made distinct if two are the same.
func (g *game) topNames() []string { return wording.Distinct(g.board.Names) }

// sideName names what a seat scores for: its player online, its team, or else its top.
func (g *game) sideName(seat int) string {
	if g.online != nil {
		return g.players[seat]
	}
	if g.session.Teams {
		return wording.Team(g.session.Match().Team(seat))
	}
	return g.topNames()[seat]
}

// assists reports whether a seat belongs to a person who has launch assistance on.
func (g *game) assists(seat int) bool {
	return g.controllers[seat] != nil && (g.plan.Controls[seat].Assisted || g.Preferences.Assist)
}

// showRound puts the round that the session has ready on show.
func (g *game) showRound() {
	g.view = &shell.View{Target: g.session.Target, Arena: g.plan.Stage.Arena, Venue: g.plan.Venue, Wear: &g.wear}
	g.board = hud.Board{UI: g.UI, Players: g.players, Target: g.session.Target, Arcade: g.session.Match().Arcade()}
	for seat, p := range g.controllers {
		// Two people cannot be shown their secret choices, so each round starts from a known one. So does a new top.
		if p != nil && (g.people() > 1 || g.plan.HasDecks() || g.lesson != nil) {
			p.ResetSpin()
		}
		top := g.fielded(seat)
		role := scene.Role{Look: top.Look(), Name: top.Name}
		if g.session.Mode == session.Tournament { // the room knows the entrants, and many may have the same top
			role.Name = g.players[seat]
		} else if g.online != nil || p != nil && (g.people() == 1 || len(g.controllers) > 2) { // in a duel of two people, the colours are enough
			role.Mark = g.players[seat]
		}
		g.view.Roles = append(g.view.Roles, role)
		g.board.Names = append(g.board.Names, role.Name)
		g.board.OnePiece[seat] = top.OnePiece()
	}
	var radii []units.Length
	for seat := range g.controllers {
		g.board.Sides = append(g.board.Sides, g.sideName(seat))
		radii = append(radii, g.fielded(seat).Parts[parts.Layer].Radius())
	}
	if g.online != nil {
		g.board.FootRoom = ui.CompactHeight // for the ping
	}
	g.director.NextRound(radii...)
	g.Viewport.UsePlayersCamera()
	g.Viewport.Scene.Camera.Recall()
	g.advance(0, 1)
}

// advance runs the match for a frame, and shows it. An online match keeps its own time until it is decided.
func (g *game) advance(frame time.Duration, pace units.Ratio) {
	g.lag.Picture = g.Preferences.PictureLag.Duration()
	g.lag.Sound = g.Preferences.SoundLag.Duration()
	if g.online == nil {
		speed := pace * g.director.Pace() * g.Viewport.Speed
		g.view.Steps = g.session.Advance(frame, speed*g.lag.Pace(g.session.Match(), g.local, speed))
		g.view.World = g.session.Match().World()
		g.session.Capture(g.now())
		g.lag.Lead(g.now(), speed)
		g.present(frame, speed)
		return
	}
	if frame > 0 {
		g.Online.Update(frame)
	}
	g.showOnline(frame, pace)
}

// play reads the controls and runs the match for a frame, at a multiple of the game's speed.
// If the mouse is busy, its clicks are for the interface.
func (g *game) play(tick engine.Tick, pace units.Ratio, mouseBusy bool) {
	m := g.session.Match()
	camera := &g.Viewport.Scene.Camera
	people := g.local
	for _, seat := range people {
		frame := controller.Frame{
			Input: tick.Input, Elapsed: tick.Delta.Seconds(), Camera: camera,
			Flying: camera.Mode == scene.Free, MouseBusy: mouseBusy, Assist: g.assists(seat), TapDash: g.Preferences.TapDash,
		}
		g.controllers[seat].Read(frame, m, seat)
		g.board.SignatureKeys[seat] = g.UI.Keys().Key(g.controllers[seat].Source, input.Signature)
	}
	camera.Subject = 0
	if len(people) > 0 {
		camera.Subject = people[0]
	}

	g.advance(tick.Delta, pace)
	g.frames++
	g.board.Update(g.now(), tick.Delta.Seconds())
	if m.Phase() == moment.Decided {
		g.board.Winner = m.LastResult().Winner
	}
}
