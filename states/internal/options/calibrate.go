package options

import (
	"fmt"
	"math"
	"time"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/player/settings"
	"gyre/internal/view/lag"
	"gyre/internal/view/layout"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Calibrate lies over the settings, and times the player's presses against a beat that they only see or only hear.
type Calibrate struct {
	shell.Modal
	UI          *ui.UI
	Mixer       *sound.Mixer
	Preferences *shell.Preferences
	Sense       route.Calibrate

	run      lag.Calibration
	finished time.Duration // since the last press
}

// resultAfter keeps a player who is still in the rhythm from answering the result unread.
const resultAfter = lag.Period + lag.Period/2

// Init implements engine.GameState. The music has a beat of its own.
func (c *Calibrate) Init() error {
	c.Preferences.EffectsOnly(true)
	return nil
}

// Cleanup implements engine.GameState.
func (c *Calibrate) Cleanup() { c.Preferences.EffectsOnly(false) }

func (c *Calibrate) byEar() bool { return c.Sense == route.CalibrateSound }

// setting returns the one that is being measured.
func (c *Calibrate) setting(of *settings.Settings) *settings.Lag {
	return widgets.Pick(c.byEar(), &of.SoundLag, &of.PictureLag)
}

// Update implements engine.GameState.
func (c *Calibrate) Update(tick engine.Tick) engine.Transition {
	u := c.UI
	rows := promptCard(u, widgets.Pick(c.byEar(), "Sound lag", "Picture lag"), fmt.Sprintf("Set to %v so far", *c.setting(&c.Preferences.Settings)))
	if c.finished >= resultAfter {
		return c.showResult(rows)
	}
	if c.run.Done() {
		c.finished += tick.Delta
	} else if c.run.Frame(tick.Input.Pressed(input.Anyone, input.Confirm) && !u.Pointing(), tick.Delta) && c.byEar() {
		c.Mixer.Beat()
	}
	c.showBeat(rows)
	strip := u.Strip()
	strip.Add(u.Source(), input.Confirm, "Press on the beat", ui.Muted)
	if strip.Link(input.Back, "Cancel") || u.Back() {
		return engine.Pop(nil)
	}
	if c.finished >= resultAfter {
		u.Refresh()
	}
	return engine.Stay()
}

func (c *Calibrate) showBeat(rows *ui.Stack) {
	const pipsWidth, pipHeight = 360, 12
	u := c.UI
	task := "Press %s each time that the marker crosses the gold. Keep the rhythm, and do not wait to see it arrive."
	if c.byEar() {
		task = "Press %s on each beep. Keep the rhythm, and do not wait to hear it."
	}
	rows.Lines(2, ui.Body(), ui.White, fmt.Sprintf(task, u.Keys().Spoken(u.Source(), input.Confirm)))
	rows.Note("Sit where you play, and use the controls that you play with.")
	u.Text(rows.Last(ui.LineHeight), ui.Small(), ui.Muted, ui.Centre, fmt.Sprintf("%d of %d", c.run.Count(), lag.Presses))
	pips := rows.Last(pipHeight).Centred(pipsWidth, pipHeight)
	for i := range lag.Presses {
		u.Slab(pips.Cell(i, lag.Presses, layout.Gap), widgets.Pick(i < c.run.Count(), ui.White, ui.Raised))
	}
	switch {
	case c.run.Done():
		u.Text(rows.Rest(), ui.Heading(), ui.Highlight, ui.Centre, "That will do")
	case c.byEar(): // nothing on show may keep time
		u.Text(rows.Rest(), ui.Heading(), ui.Highlight, ui.Centre, "Listen")
	default:
		c.drawTrack(rows.Rest())
	}
}

// drawTrack shows a marker that crosses the middle on each beat, as the launch's does on "Go".
func (c *Calibrate) drawTrack(area ui.Rect) {
	const (
		trackHeight = 40
		goldWidth   = 20
		markerWidth = 8
	)
	u := c.UI
	track := area.Middle(trackHeight)
	u.Slab(track, ui.Raised)
	u.Slab(track.Centred(3*goldWidth, track.H), ui.Highlight.Alpha(0.25))
	u.Slab(track.Centred(goldWidth, track.H), ui.Highlight)
	u.Slab(track.Column(track.W*(0.5+c.run.Phase())-markerWidth/2, markerWidth).Inset(0, -layout.Space), ui.White)
}

func (c *Calibrate) showResult(rows *ui.Stack) engine.Transition {
	const step = 5 // ms, which is finer than a dozen presses can tell
	u := c.UI
	measured, steady := c.run.Result()
	found := settings.Lag(step * math.Round(float64(measured)/float64(step*time.Millisecond)))
	usable := min(max(found, 0), settings.MaxLag)

	buttons := rows.Last(ui.ButtonHeight)
	u.Text(rows.Next(2*ui.LargeHeight), widgets.Pick(steady, ui.Banner(), ui.Heading()), ui.Highlight, ui.Centre, widgets.Pick(steady, usable.String(), "Too uneven"))
	rows.Paragraph(ui.Body(), ui.White, verdict(found, steady))
	u.MenuStrip("Cancel")
	if u.Button(buttons.Cell(0, 3, layout.Gap), "Cancel", false) || u.Back() {
		return engine.Pop(nil)
	}
	if u.Button(buttons.Cell(widgets.Pick(steady, 1, 2), 3, layout.Gap), "Try again", !steady) {
		c.run = lag.Calibration{}
		c.finished = 0
		u.Refresh()
	}
	if steady && u.Button(buttons.Cell(2, 3, layout.Gap), "Use it", true) {
		now := c.Preferences.Settings
		*c.setting(&now) = usable
		c.Preferences.Set(now)
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func verdict(found settings.Lag, steady bool) string {
	const worthMending = 80 // ms; a television in its game mode has under half of this
	switch {
	case !steady:
		return "The presses were too far apart in their timing to tell. Find the rhythm first, and then press once on each beat."
	case found <= 0:
		return "Your presses were not late, so there is nothing to allow for."
	case found > settings.MaxLag:
		return fmt.Sprintf("Your presses were %v late, which is more than the game can allow for. A television's game mode, or a cable, would cut that.", found)
	case found > worthMending:
		return "Your presses were that late, and the game can allow for it. A television's game mode, or a cable, may cut it."
	}
	return "Your presses were that late, and the game can allow for it."
}
