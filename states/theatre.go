package states

import (
	"cmp"
	"log/slog"
	"time"

	"gyre/engine"
	"gyre/internal/ai"
	"gyre/internal/draw"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/sound"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/units"
)

// theatre shows and sounds one match at a time: the one being played, or else
// the one that runs behind the menus.
type theatre struct {
	shelf *stock.Shelf
	scene *scene.Scene
	mixer *sound.Mixer
	log   *slog.Logger
	speed units.Ratio
	seed  uint64 // of the next match that is played

	match  *match.Match
	lineup lineup
	looks  [2]*scene.TopLook
	now    moment.Moment
	marks  [2]string // see scene.Role
	volume float64
	steps  int              // in the last frame
	camera scene.CameraMode // the player's choice

	backdropSeed uint64
	behindMenus  bool
	lingered     time.Duration // since the backdrop's round was decided
}

func newTheatre(shelf *stock.Shelf, s *Services) *theatre {
	return &theatre{
		shelf: shelf, scene: scene.New(shelf.Props, shelf.Stages[0].Arena, s.FlatShadows),
		mixer: s.Mixer, log: s.Log, speed: s.Speed, seed: s.Seed, backdropSeed: s.Seed,
	}
}

// stage puts on a match. Seats without a player get the computer.
func (t *theatre) stage(c choices, seed uint64, players [2]match.Player) (err error) {
	t.lineup = c.find(t.shelf)
	setup := match.Setup{
		Stadium: t.lineup.stage.Stadium, StadiumMesh: t.lineup.stage.Arena.Mesh, Rules: match.Rules(c.rules), Target: targets()[c.target], Seed: seed,
	}
	for i, seat := range c.seats {
		if t.marks[i] = ""; seat.player != computer && c.people() == 1 {
			t.marks[i] = "You"
		}
		if players[i] == nil {
			players[i] = ai.NewComputer(seed, i)
		}
		t.looks[i] = t.lineup.tops[i].Looks[seat.direction]
		setup.Entrants = append(setup.Entrants, match.Entrant{
			Top: t.lineup.tops[i].Spun(parts.Direction(seat.direction)), Mesh: t.looks[i].Mesh, Player: players[i], Assist: seat.player == assisted,
		})
	}
	if t.match, err = match.New(setup); err == nil {
		t.restage()
	}
	return err
}

// restage clears the scene for a round.
func (t *theatre) restage() {
	var roles []scene.Role
	for i, top := range t.match.World().Beyblades() {
		roles = append(roles, scene.Role{Look: t.looks[i], Name: top.Name, Mark: t.marks[i]})
	}
	t.scene.Stage(t.lineup.stage.Arena, roles)
	t.match.Capture(&t.now)
	t.scene.Update(&t.now, 0, 0)
}

// showEmpty puts on a stadium with no match, for a frame.
func (t *theatre) showEmpty(tick engine.Tick, arena *scene.Arena, camera scene.CameraMode) {
	t.match, t.now, t.behindMenus, t.scene.Camera.Mode = nil, moment.Moment{}, false, camera
	t.scene.Stage(cmp.Or(arena, t.shelf.Stages[0].Arena), nil)
	t.scene.Update(&t.now, tick.Delta.Seconds(), 1)
	t.mixer.Hush()
}

// exhibit floats a top in an area of the screen.
func (t *theatre) exhibit(f *draw.Frame, u *ui.UI, r ui.Rect, e scene.Exhibit) {
	h := u.Screen.H
	e.X, e.Y, e.Width = (r.X+r.W/2)/h, (r.Y+r.H/2)/h, r.W/h
	t.scene.DrawExhibit(f, e)
}

// onShow is a top for exhibit, in a seat's light.
func onShow(top stock.Entrant, direction parts.Direction, seat int) scene.Exhibit {
	return scene.Exhibit{Look: top.Looks[direction], Colour: scene.PlayerColour(seat), Sign: direction.Sign()}
}

// advance runs the match for a frame, at a multiple of the game's speed.
func (t *theatre) advance(delta time.Duration, pace units.Ratio) {
	speed := pace * t.speed
	t.steps = t.match.Advance(delta, speed)
	t.match.Capture(&t.now)
	t.scene.Update(&t.now, delta.Seconds(), float64(speed))
	t.mixer.Hear(&t.now, sound.Listener{Right: t.scene.Camera.AlongFloor(1, 0), Speed: float64(speed), Volume: t.volume})
}

func (t *theatre) draw(f *draw.Frame) { t.scene.Draw(f, &t.now) }

// startMatch goes to the launch of a new match: on top of an editor for a test, and otherwise in place of the screen.
func (t *theatre) startMatch(c choices, o occasion) engine.Transition {
	s := newSession(t, c, o)
	t.scene.Camera.Mode, t.behindMenus, t.volume = t.camera, false, 1
	if err := t.stage(c, t.seed, s.players()); err != nil {
		return engine.Fail(err)
	}
	setup := t.match.Setup()
	t.log.Info("match", "first", setup.Entrants[0].Top.ID, "second", setup.Entrants[1].Top.ID,
		"stadium", setup.Stadium.ID, "rules", setup.Rules, "target", setup.Target, "seed", t.seed)
	t.seed++
	t.mixer.SetMusic(0.55)
	if o.test && !o.again {
		return engine.Push(engine.Launch, s)
	}
	return engine.Change(engine.Launch, s)
}

// startBackdrop begins a computer's round behind the menus, already launched.
func (t *theatre) startBackdrop(c choices) error {
	c.rules, t.behindMenus, t.volume, t.lingered = int(match.Pure), true, 0.22, 0
	t.backdropSeed++
	t.mixer.SetMusic(1)
	if err := t.stage(c, t.backdropSeed, [2]match.Player{}); err != nil {
		return err
	}
	for t.match.Phase() != moment.Battle {
		t.match.Step()
	}
	t.match.Capture(&t.now) // drop the countdown's events
	t.scene.SkipLaunch()
	return nil
}

// runBackdrop keeps a battle going behind a menu, between the given tops or else any two.
func (t *theatre) runBackdrop(tick engine.Tick, camera scene.CameraMode, c *choices) engine.Transition {
	const liveliest units.Time = 20 // a round that lasts longer has gone quiet
	if t.behindMenus && (t.match.Phase() == moment.Decided || t.match.Clock() > liveliest) {
		t.lingered += tick.Delta
	}
	t.scene.Camera.Mode = camera
	if !t.behindMenus || t.lingered > 2*time.Second || c != nil && c.find(t.shelf) != t.lineup {
		next := demoChoices(t.backdropSeed, t.shelf.Entrants)
		if c != nil {
			next = *c
		}
		if err := t.startBackdrop(next); err != nil {
			return engine.Fail(err)
		}
	}
	t.advance(tick.Delta, 1)
	return engine.Stay()
}
