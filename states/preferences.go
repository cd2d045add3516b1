package states

import (
	"time"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/services"
	"gyre/internal/settings"
	"gyre/internal/sound"
)

const (
	// displayTrial is how long a new display waits to be confirmed.
	displayTrial = 15 * time.Second
	// A drag is one save: settings are written once they have rested for this long, or after a failure, for the longer time.
	settingsRest  = 400 * time.Millisecond
	settingsRetry = 10 * time.Second
)

// preferences keeps the settings in effect and on the disk.
type preferences struct {
	settings.Settings // those in effect; they are changed through set

	bench   *workbench
	machine services.Machine
	mixer   *sound.Mixer
	file    *save.SettingsFile

	confirmed settings.Display // only this one is ever saved
	trial     time.Duration    // left to confirm another
	due       time.Duration    // until the next look at the window and the disk
	failing   bool
}

func newPreferences(w *workbench, s *services.Services) *preferences {
	p := &preferences{Settings: s.Settings, bench: w, machine: s.Machine, mixer: s.Mixer, file: s.SettingsFile, confirmed: s.Settings.Display}
	p.spread()
	return p
}

// set puts settings into effect at once.
func (p *preferences) set(now settings.Settings) {
	was := p.Settings
	if now == was {
		return
	}
	if p.bench.refused("The quality was not changed", p.machine.Apply(&now)) {
		now.Quality = was.Quality
	}
	if now.Display != was.Display {
		p.trial = displayTrial
	}
	p.Settings, p.due, now.Display = now, settingsRest, was.Display
	p.file.Change(now.Since(was))
	p.spread()
}

// reset also clears the file of unknown keys, and of bad values for which the usual ones were standing in.
func (p *preferences) reset() {
	p.set(settings.Usual())
	p.file.DropUnknown()
	if p.onTrial() {
		p.file.Change(p.Record().LessDisplay())
	} else {
		p.file.Change(p.Record())
	}
}

// spread hands the settings to the parts of the game that are not the machine's.
func (p *preferences) spread() {
	// Loudness goes roughly as the root of a sample's size, so a slider's share is squared.
	gain := func(own settings.Percent) float64 {
		if share := own.Share() * p.Volume.Share(); !p.Mute {
			return share * share
		}
		return 0
	}
	p.mixer.SetVolumes(sound.Volumes{Effects: gain(p.Effects), Music: gain(p.Music)})
	p.bench.ui.Zoom = p.Scale.Share()
	if t := p.bench.theatre; t != nil {
		t.scene.Options = scene.Options{FlatShadows: p.machine.Stats().Quality == draw.Low, Shake: p.Shake.Share(), Flashes: p.Flashes.Share()}
		t.scene.Camera.Menus = p.Scale.Share()
	}
}

func (p *preferences) onTrial() bool { return p.Display != p.confirmed }

func (p *preferences) keepDisplay() {
	was := p.Settings
	was.Display, p.confirmed = p.confirmed, p.Display
	p.file.Change(p.Since(was))
}

func (p *preferences) undoDisplay() {
	was := p.Settings
	was.Display = p.confirmed
	p.set(was)
}

// tick goes in every frame.
func (p *preferences) tick(tick engine.Tick) {
	tick.Input.Rebind(p.Bindings)
	if p.trial -= tick.Delta; p.onTrial() && p.trial <= 0 {
		p.undoDisplay()
		p.bench.ui.Tell("The display is as it was, since the change was not confirmed.")
	}
	if p.due -= tick.Delta; p.due <= 0 {
		p.flush()
	}
}

// flush saves what has changed, with any size that the player has dragged the window to. It tells of a failure once.
func (p *preferences) flush() {
	if !p.onTrial() {
		if size, dragged := p.machine.Resized(); dragged {
			p.Size = size
			p.keepDisplay()
		}
	}
	err := p.file.Flush()
	if !p.failing {
		p.bench.refused("Your settings are not saved yet, but the game will keep trying", err)
	}
	if p.due, p.failing = settingsRest, err != nil; p.failing {
		p.due = settingsRetry
	}
}
