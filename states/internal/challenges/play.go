package challenges

import (
	"fmt"
	"log/slog"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/challenge"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/view/controller"
	"gyre/internal/view/lag"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/states/internal/hud"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/units"
)

// Needs is what playing a challenge uses of the rest of the game.
type Needs struct {
	UI          *ui.UI
	Mixer       *sound.Mixer
	Log         *slog.Logger
	Viewport    *shell.Viewport
	Profile     *shell.Profile
	Preferences *shell.Preferences
}

// A stage is what the screen is doing with its attempt.
type stage uint8

const (
	aiming   stage = iota
	building       // the parts are chosen in place of an aim
	running
	paused
	ending // the attempt is over, and its card has yet to come
	summing
)

// cardAfter is the seconds from the end of an attempt to its card, so that a player who is still pressing chooses nothing.
const cardAfter = 0.8

// play is one challenge, from the aim to the result and round again.
type play struct {
	Needs
	challenge *challenge.Challenge
	cache     *loader.Cache
	arena     *scene.Arena
	person    *controller.Controller // who keeps their aim from one attempt to the next
	top       parts.Top
	lastPath  []geom.Vec
	guide     hud.Guide
	lag       lag.Allowance
	steering  float64 // s for which a direction has been held

	// Of the attempt in hand:
	attempt  *challenge.Attempt
	stage    stage
	since    float64 // s for which it has been at that stage
	showing  bool    // it is the recorded solution, which earns nothing
	released bool    // the builder's button has been pressed
	improved bool    // it was the player's best
	view     *shell.View
	board    hud.Board
	err      error
}

// NewPlay takes a route.Challenge.
func NewPlay(needs Needs, argument engine.Payload) (engine.GameState, error) {
	id, err := route.Argument[route.Challenge](argument)
	if err != nil {
		return nil, err
	}
	c := needs.Profile.Challenges.Find(string(id))
	if c == nil {
		return nil, fmt.Errorf("there is no challenge %q", id)
	}
	return &play{Needs: needs, challenge: c, person: controller.New(input.Anyone), top: c.StartingTop(needs.Profile.File.Challenges)}, nil
}

func (p *play) Init() error {
	p.cache = p.Profile.Library.NewCache()
	p.arena = p.cache.Stadium(p.challenge.Stadium, nil)
	p.Mixer.SetMusic(sound.MatchMusic)
	p.retry()
	return p.err
}

func (p *play) Cleanup() { p.cache.Close() }

// retry puts the player's top back in its launcher.
func (p *play) retry() {
	p.begin(p.top, false)
	p.UI.Refresh()
}

// show begins the recorded solution.
func (p *play) show() { p.begin(p.challenge.Built(p.challenge.Solution.Top), true) }

func (p *play) begin(top parts.Top, showing bool) {
	c := p.challenge
	attempt, err := c.Start(top, p)
	if err != nil {
		p.err = err
		return
	}
	if p.attempt != nil && p.attempt.Launched() && c.LaunchOnly() && c.Build == nil {
		p.lastPath = p.attempt.Path
	}
	p.attempt = attempt
	p.showing = showing
	p.released = false
	p.improved = false
	p.enter(aiming)
	if c.Build != nil && !showing {
		p.enter(building)
	}
	p.person.Rest()

	p.view = &shell.View{Arena: p.arena, Venue: venue.Workbench, Roles: []scene.Role{{Look: p.cache.Top(top).Look()}}}
	if len(c.Rivals) > 0 {
		p.view.Roles[challenge.Seat].Name = "You"
		p.view.Roles[challenge.Seat].Mark = "You"
	}
	for _, rival := range c.Rivals {
		p.view.Roles = append(p.view.Roles, scene.Role{Look: p.cache.Top(rival.Top).Look()})
	}
	p.board = hud.Board{UI: p.UI, Names: []string{top.Name}, Players: []string{""}, Arcade: c.Arcade()}
	p.advance(engine.Tick{}, 0)
}

func (p *play) enter(next stage) {
	p.stage = next
	p.since = 0
}

// Command implements match.Player, for the player's seat.
func (p *play) Command(m *match.Match, seat int) match.Command {
	const aimShown = 1.2 // s for which the solution's aim is held
	switch {
	case p.showing:
		command := p.challenge.Solution.Command(m, seat)
		command.Action = command.Action && (p.attempt.Launched() || p.since > aimShown)
		return command
	case p.challenge.Build != nil:
		return match.Command{Action: p.released}
	}
	return p.person.Command(m, seat)
}

func (p *play) Update(tick engine.Tick) engine.Transition {
	p.since += shell.FrameSeconds(tick)
	p.frameStadium()
	transition := p.workStrip(tick)
	switch p.stage {
	case building:
		p.workBuilder()
	case paused, summing:
		if chosen := p.workMenu(); chosen != engine.Stay() {
			transition = chosen
		}
	case aiming, running, ending:
	}
	if p.err != nil {
		return engine.Fail(p.err)
	}
	if p.stage == paused {
		p.Viewport.Hold()
		return transition
	}
	p.readControls(tick)
	p.advance(tick, p.attempt.Pace())
	p.follow()
	return transition
}

// frameStadium has the camera show the whole stadium, beside the column of cards.
func (p *play) frameStadium() {
	screen := p.UI.Screen
	camera := &p.Viewport.Scene.Camera
	camera.Mode = scene.Course
	if p.stage == building {
		camera.Mode = scene.Stands
	}
	camera.Aside = p.column().Right() / screen.H
}

func (p *play) readControls(tick engine.Tick) {
	// An aim starts to move slowly, so that a tap of a key is a millimetre or a degree.
	const (
		slowest   = 0.12 // of the usual speed
		slowFor   = 0.15 // s
		fullAfter = 0.6
	)
	elapsed := shell.FrameSeconds(tick)
	p.steering += elapsed
	if tick.Input.Direction(input.Anyone) == (input.Point{}) {
		p.steering = 0
	}
	if p.stage == aiming {
		elapsed *= geom.Lerp(slowest, 1, geom.Smoothstep(slowFor, fullAfter, p.steering))
	}
	if p.showing || p.stage != aiming && p.stage != running {
		return
	}
	frame := controller.Frame{
		Input: tick.Input, Elapsed: elapsed, Camera: &p.Viewport.Scene.Camera, MouseBusy: p.UI.Pointing(), TapDash: p.Preferences.TapDash,
	}
	p.person.Read(frame, p.attempt.Match, challenge.Seat)
	p.board.SignatureKeys[challenge.Seat] = p.UI.Keys().Key(p.person.Source, input.Signature)
}

// advance runs the attempt for a frame, at a multiple of the game's speed, and shows it.
func (p *play) advance(tick engine.Tick, pace units.Ratio) {
	a := p.attempt
	speed := pace * p.Viewport.Speed
	progress := a.Progress()
	p.lag.Picture = p.Preferences.PictureLag.Duration()
	p.view.Steps = a.Advance(tick.Delta, speed*p.lag.Pace(a.Match, []int{challenge.Seat}, speed))
	p.view.World = a.Match.World()
	a.Capture(&p.view.Now)
	p.lag.Lead(&p.view.Now, speed)
	p.Viewport.Show(p.view, tick.Delta, speed)
	p.board.Update(&p.view.Now, tick.Delta.Seconds())
	if a.Progress() > progress {
		p.Mixer.Cue(true)
	}
}

// follow moves the screen on as the attempt does.
func (p *play) follow() {
	a := p.attempt
	if a.Launched() && p.stage < running {
		p.enter(running)
	}
	switch {
	case p.stage == running && a.Over():
		p.enter(ending)
		p.record(a.Result())
	case p.stage == ending && p.since > cardAfter:
		p.enter(summing)
		p.UI.Refresh()
	}
}

func (p *play) record(r challenge.Result) {
	c := p.challenge
	p.Log.Info("challenge", "id", c.ID, "scored", r.Scored, "score", r.Score, "medal", r.Medal, "shown", p.showing)
	p.Mixer.Cue(r.Medal != challenge.NoMedal)
	p.improved = !p.showing && c.Improves(p.Profile.File.Challenges, r)
	if p.improved {
		p.Profile.Change(func(profile *save.Profile) { c.Record(profile, r) })
	}
}

func (p *play) leave() engine.Transition { return engine.Pop(route.Challenge(p.challenge.ID)) }

func (p *play) Draw(f *drawlist.Frame) {
	s := p.Viewport.Scene
	if p.stage == building {
		p.Viewport.Draw(f)
		p.drawBuild(f)
		return
	}
	p.Viewport.DrawTagged(f)
	if p.stage == aiming {
		s.DrawPath(f, p.lastPath)
	}
	s.DrawCourse(f, &p.attempt.Course)
	switch p.stage {
	case aiming:
		if !p.showing {
			p.guide.Draw(f, s, p.attempt.Match, challenge.Seat, p.person, false)
		}
		p.drawAimCard()
	case running, ending:
		p.board.DrawCards(&moment.Moment{Phase: p.view.Now.Phase, Clock: p.view.Now.Clock, Tops: p.view.Now.Tops[:1]})
		p.drawProgressCard()
	case building, paused, summing:
	}
	p.drawCalls()
}
