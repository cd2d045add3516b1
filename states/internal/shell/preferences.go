package shell

import (
	"time"

	"gyre/engine"
	"gyre/internal/app/services"
	"gyre/internal/player/save"
	"gyre/internal/player/settings"
	"gyre/internal/view/scene"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
)

const (
	// confirmWithin is how long a new display waits to be confirmed.
	confirmWithin = 15 * time.Second
	// saveDelay is how long settings must rest before they are written, so that a drag is one save.
	saveDelay = 400 * time.Millisecond
	// retryDelay is the wait after a save that failed.
	retryDelay = 10 * time.Second
)

// Preferences keeps the settings in effect and on the disk.
type Preferences struct {
	settings.Settings // those in effect; change them only through Set

	file    *save.SettingsFile
	machine services.Machine
	mixer   *sound.Mixer
	ui      *ui.UI
	scene   *scene.Scene // nil until loading has ended

	confirmed settings.Display // only this one is ever saved
	countdown time.Duration    // left to confirm another
	due       time.Duration    // until the next look at the window and the disk
	failing   bool             // the last save did not work

	effectsOnly bool
}

// NewPreferences starts from the settings with which the machine was opened.
func NewPreferences(now settings.Settings, file *save.SettingsFile, machine services.Machine, mixer *sound.Mixer, u *ui.UI) *Preferences {
	p := &Preferences{Settings: now, file: file, machine: machine, mixer: mixer, ui: u, confirmed: now.Display}
	p.apply()
	return p
}

// Govern applies the settings to a scene, now and whenever they change.
func (p *Preferences) Govern(s *scene.Scene) {
	p.scene = s
	p.apply()
}

// Set puts settings into effect at once. A change of display is undone unless it is confirmed in time.
func (p *Preferences) Set(now settings.Settings) {
	was := p.Settings
	if now == was {
		return
	}
	if p.ui.Failed("The quality was not changed", p.machine.Apply(&now)) {
		now.Quality = was.Quality
	}
	if now.Display != was.Display {
		p.countdown = confirmWithin
	}
	p.Settings = now
	p.due = saveDelay
	p.apply()

	now.Display = was.Display // it is saved once it is confirmed
	p.file.Change(now.Since(was))
}

// Reset restores the defaults, but for the gamepads' mappings, without which the player might have no controls. It also
// clears unknown keys and invalid values from the file.
func (p *Preferences) Reset() {
	defaults := settings.Default()
	defaults.Gamepads = p.Gamepads
	p.Set(defaults)
	p.file.DropUnknown()
	if _, unconfirmed := p.Unconfirmed(); unconfirmed {
		p.file.Change(p.Record().WithoutDisplay())
	} else {
		p.file.Change(p.Record())
	}
}

// EffectsOnly silences the music and the crowd, or brings them back. It changes no setting.
func (p *Preferences) EffectsOnly(on bool) {
	p.effectsOnly = on
	p.apply()
}

// apply hands the settings to the mixer, the interface and the scene.
func (p *Preferences) apply() {
	volumes := sound.Volumes{Effects: p.gain(p.Effects), Music: p.gain(p.Music), Crowd: p.gain(p.Crowd)}
	if p.effectsOnly {
		volumes = sound.Volumes{Effects: volumes.Effects}
	}
	p.mixer.SetVolumes(volumes)
	p.ui.Zoom = p.Scale.Share()
	if p.scene != nil {
		p.scene.Options = scene.Options{Shake: p.Shake.Share(), Flashes: p.Flashes.Share()}
		p.scene.Camera.Menus = p.Scale.Share()
	}
}

// gain squares a slider's share, since loudness goes roughly as the root of a sample's size.
func (p *Preferences) gain(own settings.Percent) float64 {
	if p.Mute {
		return 0
	}
	share := own.Share() * p.Volume.Share()
	return share * share
}

// Unconfirmed reports whether the display in effect has yet to be confirmed, and the time left for that.
func (p *Preferences) Unconfirmed() (left time.Duration, unconfirmed bool) {
	return max(0, p.countdown), p.Display != p.confirmed
}

// KeepDisplay confirms the display in effect.
func (p *Preferences) KeepDisplay() {
	was := p.Settings
	was.Display = p.confirmed
	p.confirmed = p.Display
	p.file.Change(p.Since(was))
}

// UndoDisplay goes back to the last display that was confirmed.
func (p *Preferences) UndoDisplay() {
	was := p.Settings
	was.Display = p.confirmed
	p.Set(was)
}

// Tick applies the bindings and the mappings, and saves or undoes what is due. Call it in every frame.
func (p *Preferences) Tick(tick engine.Tick) {
	tick.Input.Rebind(p.Bindings)
	tick.Input.UseOwnMappings(p.Gamepads)
	p.countdown -= tick.Delta
	if left, unconfirmed := p.Unconfirmed(); unconfirmed && left == 0 {
		p.UndoDisplay()
		p.ui.Tell("The display is as it was, since the change was not confirmed.")
	}
	p.due -= tick.Delta
	if p.due <= 0 {
		p.Flush()
	}
}

// Save saves what has changed, including any size that the player has dragged the window to.
func (p *Preferences) Save() error {
	if _, unconfirmed := p.Unconfirmed(); !unconfirmed {
		if size, dragged := p.machine.Resized(); dragged {
			p.Size = size
			p.KeepDisplay()
		}
	}
	return p.file.Flush()
}

// Flush is Save that tells the player of a failure. If saving keeps failing, it warns only the first time.
func (p *Preferences) Flush() {
	err := p.Save()
	if !p.failing {
		p.ui.Failed("Your settings are not saved yet, but the game will keep trying", err)
	}
	p.failing = err != nil
	p.due = saveDelay
	if p.failing {
		p.due = retryDelay
	}
}
