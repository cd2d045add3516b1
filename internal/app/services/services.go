// Package services declares what the program hands to the screens: the interface, the sound, the store and the machine.
package services

import (
	"image"
	"io"
	"io/fs"
	"log/slog"
	"time"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/base/logging"
	"gyre/internal/drawlist"
	"gyre/internal/player/save"
	"gyre/internal/player/settings"
	"gyre/internal/sim/moment"
	"gyre/internal/view/loader"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/physics"
	"gyre/units"
)

// Services is divided up by the factory, so that each screen gets only what it needs.
type Services struct {
	UI      *ui.UI
	Mixer   *sound.Mixer
	Machine Machine
	Log     *slog.Logger
	Recent  func() []logging.Line // of the log
	Assets  fs.FS
	Now     func() time.Time // for dates; all else goes by the frames' time
	Pool    *jobs.Pool
	Uploads *engine.UploadQueue
	Loader  *loader.Loader // already at work, on the pool
	Probe   *Probe         // the factory fills it in

	DataDir      string
	Store        *save.Store
	SettingsFile *save.SettingsFile
	Settings     settings.Settings // as the file and the flags have them
	Faults       []error           // in the player's own files, to be told on the first menu

	Open   string // a file to open once loading ends, if any
	Listen string // if set, the only address that online play uses, with no discovery and no port mapping
	Seed   uint64
	Speed  units.Ratio // of game time
	Demo   io.Writer   // if set, one computer match is played and its score written here
}

// Machine is what screens may ask of the window, the renderer and the speaker.
type Machine interface {
	Apply(*settings.Settings) error
	Monitors() []settings.Monitor
	Resized() (size settings.Size, dragged bool)
	SetIcon(image.Image)
	Stats() drawlist.Stats
	Picture(*drawlist.Frame) *image.RGBA // draws a frame off screen
	Silent() bool                        // there is no sound device
}

// Probe lets tests and scripts read the state behind the screens.
type Probe struct {
	Moment   func() *moment.Moment        // what the scene last showed; empty until loading has ended
	World    func() *physics.PhysicsWorld // of the match on show, which there must be
	Settings func() settings.Settings     // those in effect
	Busy     func() bool                  // the screen on top has work that is not yet with the workers, or is back from them
	Pool     *jobs.Pool
}
