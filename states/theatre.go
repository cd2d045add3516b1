package states

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gyre/engine"
	"gyre/internal/ai"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/input"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/scene"
	"gyre/internal/services"
	"gyre/internal/session"
	"gyre/internal/sound"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/units"
)

// theatre shows and sounds one thing at a time: a match that is being played or
// that runs behind the menus, a replay, or the lab's sandbox.
type theatre struct {
	shelf *stock.Shelf
	scene *scene.Scene
	mixer *sound.Mixer
	speed units.Ratio

	runner *session.Session
	match  *match.Match // nil unless one is on
	now    moment.Moment
	volume float64
	steps  int              // in the last frame
	camera scene.CameraMode // the player's choice

	backdropSeed uint64
	backdrop     []*scene.TopLook // of the battle behind the menus; nil when there is none
	arena        *scene.Arena
	lingered     time.Duration // since its round was decided
}

func newTheatre(shelf *stock.Shelf, s *services.Services) *theatre {
	return &theatre{shelf: shelf, scene: scene.New(shelf.Props, shelf.Stages[0].Arena), mixer: s.Mixer, speed: s.Speed, backdropSeed: s.Seed}
}

// set clears the scene for some tops in a stadium.
func (t *theatre) set(m *session.Session, arena *scene.Arena, roles []scene.Role) {
	t.runner, t.match, t.arena, t.backdrop, t.volume = m, nil, arena, nil, 1
	t.scene.Stage(arena, roles)
	if m != nil {
		t.match = m.Match()
		m.Capture(&t.now)
		t.scene.Update(&t.now, 0, 0)
	}
}

// showEmpty puts on a stadium with no match, for a frame.
func (t *theatre) showEmpty(tick engine.Tick, arena *scene.Arena, camera scene.CameraMode) {
	t.set(nil, cmp.Or(arena, t.shelf.Stages[0].Arena), nil)
	t.now, t.scene.Camera.Mode = moment.Moment{}, camera
	t.show(tick.Delta, 1)
}

// frameSeconds caps a frame as the physics does, so that a stall skips nothing that goes with it.
func frameSeconds(tick engine.Tick) float64 { return min(tick.Delta.Seconds(), 0.25) }

// lostFocus reports whether the player has turned to another window, or minimised this one.
func lostFocus(tick engine.Tick) bool { return tick.Input.Lost == input.Anyone }

// advance runs the match for a frame, at a multiple of the game's speed.
func (t *theatre) advance(delta time.Duration, pace units.Ratio) {
	t.steps = t.runner.Advance(delta, pace*t.speed)
	t.runner.Capture(&t.now)
	t.show(delta, pace*t.speed)
}

// show gives the present moment to the scene and the mixer.
func (t *theatre) show(delta time.Duration, speed units.Ratio) {
	t.scene.Update(&t.now, delta.Seconds(), float64(speed))
	t.mixer.Hear(&t.now, sound.Listener{Right: t.scene.Camera.AlongFloor(1, 0), Speed: float64(speed), Volume: t.volume})
	if speed == 0 {
		t.mixer.Hush()
	}
}

func (t *theatre) draw(f *draw.Frame) { t.scene.Draw(f, &t.now) }

// exhibit floats a top in an area of the screen.
func (t *theatre) exhibit(f *draw.Frame, u *ui.UI, r ui.Rect, e scene.Exhibit) {
	h := u.Screen.H
	e.X, e.Y, e.Width = (r.X+r.W/2)/h, (r.Y+r.H/2)/h, r.W/h
	t.scene.DrawExhibit(f, e)
}

// onShow is a top for exhibit, in a seat's light.
func onShow(top stock.Entrant, seat int) scene.Exhibit {
	return scene.Exhibit{Look: top.Look(), Colour: scene.PlayerColour(seat), Sign: top.Direction.Sign()}
}

// workCamera is the strip's link that switches cameras, and the controls of the free one.
func (t *theatre) workCamera(u *ui.UI, strip *ui.Strip, tick engine.Tick, terse bool) {
	label := "Camera: " + t.camera.String()
	if terse {
		label = "View"
	}
	if strip.Link(input.Camera, label) {
		t.camera = t.camera.Next()
	}
	if t.scene.Camera.Mode = t.camera; t.camera != scene.Free {
		return
	}
	const turnRate = 1.4 // rad/s
	in, camera, elapsed, mouse := tick.Input, &t.scene.Camera, min(tick.Delta.Seconds(), 0.1), input.Of(input.Mouse)
	move := geom.V(in.Axis(input.Anyone, input.FlyLeft, input.FlyRight), in.Axis(input.Anyone, input.FlyDown, input.FlyUp),
		in.Axis(input.Anyone, input.FlyBack, input.FlyForward))
	if in.Held(mouse, input.Confirm) && !u.Pointing() {
		move.Z = 1
	}
	camera.Fly(move, in.Wheel, elapsed)
	camera.Turn(turnRate*elapsed*(in.Axis(input.Anyone, input.TurnLeft, input.TurnRight)+in.Look().X), turnRate*elapsed*in.Look().Y)
	if in.Held(mouse, input.Brace) {
		camera.Turn(camera.PixelAngle()*in.Moved.X, camera.PixelAngle()*in.Moved.Y)
	}
	if t.now.Phase != moment.Decided { // the finish's banner has that place
		u.Notice(u.Screen.H-ui.StripHeight-32, flightAdvice(u.Keys(), u.Source()))
	}
}

func flightAdvice(keys *input.Keymap, source input.Source) string {
	key := func(action input.Action) string { return keys.Key(source, action) }
	climbing := fmt.Sprintf("  ·  %s and %s go down and up  ·  ", key(input.FlyDown), key(input.FlyUp))
	switch {
	case source == input.Mouse:
		return "The left button flies  ·  a right-drag looks  ·  the wheel sets the speed"
	case source >= input.Pad:
		return key(input.FlyForward) + " and " + key(input.FlyBack) + " fly" + climbing + "the right stick looks"
	}
	return keys.Cluster(source, input.FlyForward, input.FlyLeft, input.FlyBack, input.FlyRight) + " fly" + climbing +
		key(input.TurnLeft) + " and " + key(input.TurnRight) + " turn, as does a right-drag"
}

// startBackdrop begins a computer's round of a fixture behind the menus, already launched.
func (t *theatre) startBackdrop(f *fixture) error {
	t.backdropSeed++
	plan := f.plan(t.backdropSeed)
	plan.Mode, plan.Rules = session.Simulation, match.Pure
	var roles []scene.Role
	var looks []*scene.TopLook
	for seat, e := range f.entries {
		top := e.deck[0]
		plan.Seats[seat] = session.Seat{Deck: plan.Seats[seat].Deck[:1], Player: ai.NewIdle(t.backdropSeed, seat)}
		roles, looks = append(roles, scene.Role{Look: top.Look()}), append(looks, top.Look())
	}
	s, err := session.New(plan)
	if err != nil {
		return err
	}
	for s.Match().Phase() != moment.Battle {
		s.Step()
	}
	t.set(s, f.stage.Arena, roles)
	t.scene.SkipLaunch()
	t.mixer.SetMusic(1)
	t.backdrop, t.volume, t.lingered = looks, 0.22, 0
	return nil
}

// runBackdrop keeps a battle going behind a menu: that of a fixture, or else of any two tops.
func (t *theatre) runBackdrop(tick engine.Tick, camera scene.CameraMode, f *fixture) engine.Transition {
	const liveliest units.Time = 20 // a round that lasts longer has gone quiet
	if t.backdrop != nil && (t.match.Phase() == moment.Decided || t.match.Clock() > liveliest) {
		t.lingered += tick.Delta
	}
	changed := f != nil && (f.stage.Arena != t.arena || !slices.EqualFunc(f.entries, t.backdrop, func(e entry, look *scene.TopLook) bool { return e.deck[0].Look() == look }))
	if t.scene.Camera.Mode = camera; t.backdrop == nil || t.lingered > 2*time.Second || changed {
		if f == nil {
			f = new(demoFixture(t.shelf, t.backdropSeed))
		}
		if err := t.startBackdrop(f); err != nil {
			return engine.Fail(err)
		}
	}
	t.advance(tick.Delta, 1)
	return engine.Stay()
}
