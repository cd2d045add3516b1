// Package app joins the window, the renderer, the interface, the sound and the
// screens into a game. The program, its tests and the screenshot tool share it.
package app

import (
	"cmp"
	"io"
	"log/slog"
	"math"
	"os"
	"runtime"
	"slices"
	"time"

	"gyre/assets"
	"gyre/engine"
	"gyre/internal/app/platform"
	"gyre/internal/app/services"
	"gyre/internal/base/jobs"
	"gyre/internal/base/logging"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/save"
	"gyre/internal/player/settings"
	"gyre/internal/view/loader"
	"gyre/internal/view/sound"
	"gyre/internal/view/systemfont"
	"gyre/internal/view/ui"
	"gyre/render"
	"gyre/shaders"
	"gyre/states"
	"gyre/units"
)

// Options is what a player can set on the command line.
type Options struct {
	DataDir string
	File    string         // to open at the start, if any
	Size    *settings.Size // these two stand in for the settings, unless they are nil
	Quality *drawlist.Quality
	Seed    uint64
	Speed   units.Ratio
	Listen  string          // see services.Services
	Demo    io.Writer       // see services.Services
	Stop    <-chan struct{} // closing it is like closing the window

	// Benchmark opens the game for App.Benchmark, and overrides the seed, the speed and the demo.
	Benchmark bool

	// Adapt, if set, may replace parts of the engine's set-up, to script the game or watch it.
	Adapt func(*engine.Config)

	// Lockstep takes out all that would make two runs of one script differ. There are no workers, so the script must
	// step Probe.Pool; every upload is made in the next frame; and the date and the time stand still.
	Lockstep bool
}

// App is a running game. Use it only from the main goroutine.
type App struct {
	Engine   *engine.GameEngine
	Renderer *render.Renderer
	Probe    services.Probe
	UI       *ui.UI
	Log      *slog.Logger
	window   *platform.Window
	governed *governed
	closers  []func() // in the order of opening
}

// Open opens the window, on the loading screen.
func Open(o Options) (*App, error) {
	a := new(App)
	if err := a.open(o); err != nil {
		a.Log.Error("cannot start", "cause", err)
		a.Close()
		return nil, err
	}
	return a, nil
}

func (a *App) open(o Options) error {
	book, err := logging.Open(o.DataDir)
	a.Log = book.Logger()
	a.closers = append(a.closers, func() { _ = book.Close() }) // there is nowhere left to report a failure
	if err != nil {
		a.Log.Warn("the log is kept only in memory", "cause", err)
	}
	store := save.NewStore(o.DataDir)
	settingsFile, chosen, unread := store.OpenSettings()
	if o.Benchmark {
		forBenchmark(&o, &chosen)
	}
	s := services.Services{
		Mixer: sound.NewMixer(), Log: a.Log, Recent: book.Recent, Assets: assets.FS(), Uploads: new(engine.UploadQueue), Probe: &a.Probe,
		DataDir: o.DataDir, Store: store, Open: o.File, Seed: o.Seed, Speed: o.Speed, Demo: o.Demo, Listen: o.Listen,
		SettingsFile: settingsFile, Settings: chosen,
	}
	if o.Size != nil {
		s.Settings.Size = *o.Size
		s.Settings.Fullscreen = false
	}
	s.Settings.Quality = *cmp.Or(o.Quality, &s.Settings.Quality)
	// The workers load while the main goroutine opens the window and compiles the shaders, which is a third of the start.
	s.Pool, s.Now = poolAndClock(o.Lockstep)
	a.closers = append(a.closers, s.Pool.Close)
	if s.Loader, err = loader.Load(s.Assets, s.Pool, s.Uploads.Add); err != nil {
		return err
	}
	a.closers = append(a.closers, s.Loader.Cancel)
	window, err := platform.OpenWindow("Gyre", &s.Settings, a.Log)
	if err != nil {
		return err
	}
	a.window = window
	a.closers = append(a.closers, window.Close)
	if a.Renderer, err = render.New(shaders.FS(), s.Settings.Quality, window.OwnsThread, a.Log); err != nil {
		return err
	}
	a.governed = &governed{Renderer: a.Renderer, window: window, log: a.Log}
	if err := a.governed.choose(s.Settings.Quality); err != nil {
		return err
	}
	speaker := platform.OpenSpeaker(s.Mixer, sound.Rate, a.Log)
	a.UI = ui.New(s.Mixer.Cue, window, a.Log)
	a.UI.Fallback = systemfont.New(s.Pool, systemfont.Folders(runtime.GOOS, os.Getenv))
	s.UI = a.UI
	s.Machine = machine{window, a.governed, speaker}
	s.Faults = slices.DeleteFunc([]error{unread, a.addMappings(window, o.DataDir)}, func(err error) bool { return err == nil })
	screens := states.NewFactory(s)
	// The save is closed before the speaker, because closing a device that was unplugged can block.
	a.closers = append(a.closers, a.UI.Close, speaker.Close, s.Pool.Close, screens.Close)
	config := engine.Config{
		Window: stoppable{window, o.Stop}, Renderer: a.governed, Interface: a.UI, Factory: screens.Build, Uploads: s.Uploads, Log: a.Log,
		Global: screens.Global, Hidden: screens.Hidden, Quitting: screens.Quitting,
	}
	if o.Lockstep {
		config.UploadBudget = math.MaxInt64
	}
	if o.Adapt != nil {
		o.Adapt(&config)
	}
	if a.Engine, err = engine.NewGameEngine(config, engine.Loading); err != nil {
		return err
	}
	a.closers = append(a.closers, a.Engine.Stop)
	return nil
}

func poolAndClock(lockstep bool) (*jobs.Pool, func() time.Time) {
	if lockstep {
		return jobs.NewLockstepPool(), func() time.Time { return time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC) }
	}
	return jobs.NewPool(runtime.GOMAXPROCS(0)), time.Now
}

// stoppable is a window that also closes when its context is cancelled.
type stoppable struct {
	engine.Window
	stop <-chan struct{}
}

func (s stoppable) Poll(in *input.State) bool {
	select {
	case <-s.stop:
		return false
	default:
		return s.Window.Poll(in)
	}
}

// Run plays until the player quits.
func (a *App) Run() error {
	a.governed.live = true
	err := a.Engine.Run()
	if err != nil {
		a.Log.Error("stopped", "cause", err)
	}
	a.Log.Info("quit", "gl_errors", a.Renderer.Stats().Errors)
	return err
}

// Close waits for what is being saved, and closes the window.
func (a *App) Close() {
	for i := len(a.closers) - 1; i >= 0; i-- {
		a.closers[i]()
	}
}
