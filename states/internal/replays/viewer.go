package replays

import (
	"bytes"
	"image"
	"log/slog"
	"path/filepath"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/model/imagefile"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/hud"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Viewer plays a replay, with a timeline to scrub and any camera.
type Viewer struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Library  *loader.Library
	Pool     *jobs.Pool
	Log      *slog.Logger
	Path     string

	opening *jobs.Task[opened]
	err     error // why it could not be opened
	cache   *loader.Cache

	opened
	arena  *scene.Arena
	paused bool
	speed  units.Ratio

	// Of the round on show:
	round int
	view  *shell.View
	board hud.Board
}

// opened is a replay with its tops and stadium built.
type opened struct {
	playback *replay.Playback
	tops     []parts.Top
	stadium  *parts.Stadium
	photo    *image.NRGBA // on the floor; may be nil
}

func open(path string, catalogue *parts.Catalogue, report jobs.Report) (o opened, err error) {
	r, err := replay.Open(path, report.Stage(0, 0.5))
	if err != nil {
		return o, err
	}
	if data, err := r.File(r.Picture); err == nil {
		o.photo, _ = imagefile.Read(bytes.NewReader(data)) // without it, the floor has the default print
	}
	o.playback = replay.NewPlayback(r)
	o.tops = r.StandIns(catalogue, report.Stage(0.5, 1))
	o.stadium, err = r.Stadium.Build()
	return o, err
}

// Init implements engine.GameState.
func (v *Viewer) Init() error {
	v.speed = 1
	v.cache = v.Library.NewCache()
	path := v.Path
	catalogue := v.Library.Catalogue
	v.opening = jobs.Start(v.Pool, func(report jobs.Report) (opened, error) { return open(path, catalogue, report) })
	return nil
}

// Cleanup implements engine.GameState.
func (v *Viewer) Cleanup() {
	v.opening.Cancel()
	v.cache.Close()
}

func (v *Viewer) takeOpened() {
	o, ended, err := jobs.Take(&v.opening)
	if !ended {
		return
	}
	v.UI.Refresh()
	v.err = err
	if err == nil {
		v.opened = o
		v.arena = v.cache.Stadium(o.stadium, o.photo)
		v.Log.Info("watching", "rounds", len(v.playback.Rounds))
	}
}

// Update implements engine.GameState.
func (v *Viewer) Update(tick engine.Tick) engine.Transition {
	u := v.UI
	v.takeOpened()
	var left bool
	if v.playback != nil {
		left = v.watch(tick)
	} else {
		v.Viewport.ShowHall(tick)
		u.MenuStrip("Back")
		left = widgets.Progress(u, "Opening the replay", filepath.Base(v.Path), v.opening.Share(), v.err) || u.Back()
	}
	if left {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

// watch works the controls and plays a frame. It reports whether the player left.
func (v *Viewer) watch(tick engine.Tick) (left bool) {
	u := v.UI
	p := v.playback
	strip := u.Strip()
	left = strip.Link(input.Back, "Back")
	strip.Add(u.Source(), input.Up, "Scrub on the timeline", ui.Muted)
	strip.Add(u.Source(), input.Confirm, "Choose", ui.Muted)
	v.Viewport.WorkCamera(&strip, tick, false)
	jumped := v.showControls()

	v.paused = v.paused || p.Time >= p.Length() || shell.LostFocus(tick)
	pace := v.speed
	if v.paused {
		pace = 0
	}
	speed := pace * v.Viewport.Speed
	p.Advance(units.Time(shell.FrameSeconds(tick)) * units.Time(speed))
	if v.view == nil || jumped || p.Round() != v.round {
		v.newView()
	}
	p.Capture(&v.view.Now)
	v.view.Launched = v.view.Now.Phase >= moment.Battle
	v.Viewport.Show(v.view, tick.Delta, speed)
	v.board.Update(&v.view.Now, tick.Delta.Seconds()*float64(pace))
	return left
}

// newView also clears the sparks and trails, which belong to where the replay was.
func (v *Viewer) newView() {
	p := v.playback
	v.round = p.Round()
	round := &p.Rounds[v.round]
	v.view = &shell.View{Arena: v.arena}
	v.board = hud.Board{UI: v.UI, Target: p.Target, Arcade: p.Arcade, Winner: round.Winner}
	for seat, index := range round.Tops {
		top := v.cache.Top(v.tops[index])
		v.view.Roles = append(v.view.Roles, scene.Role{Look: top.Look(), Name: top.Name})
		v.board.Names = append(v.board.Names, top.Name)
		v.board.Players = append(v.board.Players, p.Seats[seat].Player)
		v.board.OnePiece[seat] = top.OnePiece()
	}
}

// Draw implements engine.GameState.
func (v *Viewer) Draw(f *drawlist.Frame) {
	v.Viewport.DrawTagged(f)
	if v.view == nil {
		return
	}
	now := &v.view.Now
	v.board.DrawScore(now)
	v.board.DrawCards(now)
	round := &v.playback.Rounds[v.round]
	if now.Phase == moment.Decided {
		banner := hud.Banner{Title: round.Finish, Winner: round.Winner, Name: v.board.Names[max(0, round.Winner)], Points: round.Points}
		if now.Teams {
			banner.Name = wording.Team(now.Tops[max(0, round.Winner)].Team)
		}
		page := v.UI.Page()
		banner.Draw(v.UI, page.Head(page.H-controlsHeight+layout.Tight), 1)
	}
}
