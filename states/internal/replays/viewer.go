package replays

import (
	"bytes"
	"fmt"
	"image"
	"log/slog"
	"path/filepath"
	"slices"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/model/imagefile"
	"gyre/internal/sim/replay"
	"gyre/internal/view/highlight"
	"gyre/internal/view/loader"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Viewer plays a replay or its highlights, with a timeline to scrub and any camera, and exports clips of it.
type Viewer struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Mixer    *sound.Mixer
	Profile  *shell.Profile
	Tasks    *shell.Tasks
	Pool     *jobs.Pool
	Log      *slog.Logger
	Studio   Studio
	route.Review

	opening *jobs.Task[opened]
	err     error // why it could not be opened
	cache   *loader.Cache

	projector  *projector // nil until it has been opened
	highlights highlight.Reel
	paused     bool
	speed      units.Ratio
	marks      marks
	bare       bool    // the HUD and the controls are hidden
	idle       float64 // s since the player last did anything
	export     export
}

// opened is a replay with its tops and stadium built, and its highlights chosen.
type opened struct {
	replay     *replay.Replay
	highlights highlight.Reel
	tops       []parts.Top
	stadium    *parts.Stadium
	flaw       string       // see replay.Replay.Contradiction
	photo      *image.NRGBA // on the floor; may be nil
}

func open(path string, catalogue *parts.Catalogue, report jobs.Report) (o opened, err error) {
	if o.replay, err = replay.Open(path, report.Stage(0, 0.35)); err != nil {
		return o, err
	}
	if o.highlights, err = highlight.Choose(o.replay, report.Stage(0.35, 0.6)); err != nil {
		return o, err
	}
	o.flaw = o.replay.Contradiction()
	if data, err := o.replay.File(o.replay.Picture); err == nil {
		o.photo, _ = imagefile.Read(bytes.NewReader(data)) // without it, the floor has the default print
	}
	o.tops = o.replay.StandIns(catalogue, report.Stage(0.6, 1))
	o.stadium, err = o.replay.Stadium.Build()
	return o, err
}

// Init implements engine.GameState.
func (v *Viewer) Init() error {
	v.speed = 1
	v.cache = v.Profile.Library.NewCache()
	path := v.Path
	catalogue := v.Profile.Library.Catalogue
	v.opening = jobs.Start(v.Pool, func(report jobs.Report) (opened, error) { return open(path, catalogue, report) })
	v.Mixer.SetMusic(sound.MatchMusic)
	return nil
}

// Cleanup implements engine.GameState.
func (v *Viewer) Cleanup() {
	v.export.stop()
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
	if err != nil {
		return
	}
	if o.flaw != "" {
		v.UI.Warn(fmt.Sprintf("This replay has been changed since it was recorded: %s.", o.flaw))
	}
	arena := v.cache.Stadium(o.stadium, o.photo)
	v.projector = &projector{
		Playback: replay.NewPlayback(o.replay), ui: v.UI, viewport: v.Viewport, arena: arena, floor: shell.NewReplayFloor(o.replay, arena),
		top: func(index int) loader.Entrant { return v.cache.Top(o.tops[index]) },
	}
	v.highlights = o.highlights
	v.projector.load(widgets.Pick(v.Highlights, v.highlights, v.projector.whole()))
	v.export = newExport(v.UI, v.Log, v.Studio, v.projector)
	v.Log.Info("watching", "rounds", len(o.replay.Rounds), "highlights", len(v.highlights))
}

// Update implements engine.GameState.
func (v *Viewer) Update(tick engine.Tick) engine.Transition {
	u := v.UI
	v.takeOpened()
	v.noteIdleness(tick)
	left := false
	switch {
	case v.CalledAway != nil && v.CalledAway():
		left = true
		if v.export.stop() {
			u.Warn("The clip was not finished, since the room has moved on.")
		}
	case v.projector == nil:
		v.Viewport.ShowHall(tick)
		u.MenuStrip("Back")
		left = widgets.Progress(u, "Opening the replay", filepath.Base(v.Path), v.opening.Share(), v.err) || u.Back()
	case v.export.open():
		v.export.update(tick)
	case v.bare:
		v.workBare(tick)
		v.play(tick)
	default:
		u.Fade(v.controlsOpacity())
		left = v.workStrip(tick)
		v.showControls()
		u.Fade(1)
		v.play(tick)
	}
	if left {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

// noteIdleness counts the time since the player last did anything. A drag does not count while the HUD is hidden,
// since that works the free camera.
func (v *Viewer) noteIdleness(tick engine.Tick) {
	in := tick.Input
	mouse := input.Of(input.Mouse)
	flying := v.bare && (in.Held(mouse, input.Confirm) || in.Held(mouse, input.Brace))
	pressing := !v.bare && (v.UI.Typing() || slices.ContainsFunc(menuActions(), func(a input.Action) bool { return in.Held(input.Anyone, a) }))
	v.idle += shell.FrameSeconds(tick)
	if pressing || in.Moved != (input.Point{}) && !flying || v.projector == nil {
		v.idle = 0
	}
}

func menuActions() []input.Action {
	return []input.Action{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Camera}
}

// controlsOpacity fades the controls once the player is idle, if the HUD is hidden or the highlights are playing. Their
// close shots need the whole screen.
func (v *Viewer) controlsOpacity() float64 {
	const lingers, fades = 1.5, 0.3 // s
	if !v.bare && (v.paused || !v.projector.inHighlights()) {
		return 1
	}
	return 1 - geom.Ramp(lingers, lingers+fades, v.idle)
}

// workStrip reports whether the player left.
func (v *Viewer) workStrip(tick engine.Tick) (left bool) {
	u := v.UI
	if u.Typing() {
		u.MenuStrip("")
		return false
	}
	strip := u.Strip()
	left = strip.Link(input.Back, "Back")
	strip.Add(u.Source(), input.Up, widgets.Pick(u.Enlarged(), "Scrub", "Scrub on the timeline"), ui.Muted)
	strip.Add(u.Source(), input.Confirm, "Choose", ui.Muted)
	v.Viewport.WorkCamera(&strip, tick, false)
	return left
}

// workBare works the few controls that remain while the HUD is hidden.
func (v *Viewer) workBare(tick engine.Tick) {
	u := v.UI
	u.Fade(v.controlsOpacity())
	strip := u.Strip()
	if strip.Link(input.Back, "Show the HUD") {
		v.bare = false
		u.Refresh()
	}
	v.Viewport.WorkCamera(&strip, tick, false)
	if u.Source() != input.Mouse {
		strip.Add(u.Source(), input.Confirm, widgets.Pick(v.paused, "Play", "Pause"), ui.Muted)
	}
	u.Fade(1)
	if tick.Input.Pressed(input.Anyone&^input.Of(input.Mouse), input.Confirm) {
		v.playOrPause()
	}
}

func (v *Viewer) playOrPause() {
	v.paused = !v.paused
	if p := v.projector; p.ended() {
		p.load(p.reel)
		v.paused = false
	}
}

func (v *Viewer) play(tick engine.Tick) {
	v.paused = v.paused || v.projector.ended() || shell.LostFocus(tick)
	v.projector.play(tick.Delta, widgets.Pick(v.paused, 0, v.speed*v.Viewport.Speed))
}

// Draw implements engine.GameState.
func (v *Viewer) Draw(f *drawlist.Frame) {
	v.export.draw(f)
	switch {
	case v.export.coversScreen():
	case v.projector == nil || v.projector.view == nil || v.bare || v.export.open():
		v.Viewport.Draw(f)
	default:
		v.Viewport.DrawTagged(f)
		v.projector.drawHUD(controlsHeight(v.UI) * v.controlsOpacity())
	}
}
