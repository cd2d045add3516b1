// Package app joins the window, the renderer, the interface, the sound and the
// screens into a game. The program, its tests and the screenshot tool share it.
package app

import (
	"io"
	"log/slog"
	"runtime"

	"gyre/assets"
	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/jobs"
	"gyre/internal/logbook"
	"gyre/internal/platform"
	"gyre/internal/sound"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/render"
	"gyre/shaders"
	"gyre/states"
	"gyre/units"
)

// Options is what a player can set on the command line.
type Options struct {
	DataDir       string
	File          string // to open at the start, if any
	Width, Height int
	Quality       draw.Quality
	Seed          uint64
	Speed         units.Ratio
	Demo          io.Writer // see states.Services

	// Adapt, if set, may replace parts of the engine's set-up, to script the game or watch it.
	Adapt func(*engine.Config)
}

// App is a running game. Use it only from the main goroutine.
type App struct {
	Engine   *engine.GameEngine
	Renderer *render.Renderer
	Screens  *states.Factory
	UI       *ui.UI
	Log      *slog.Logger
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
	book, err := logbook.Open(o.DataDir)
	a.Log = book.Logger()
	a.closers = append(a.closers, func() { _ = book.Close() }) // there is nowhere left to report a failure
	if err != nil {
		a.Log.Warn("the log is kept only in memory", "cause", err)
	}
	window, err := platform.OpenWindow("Gyre", o.Width, o.Height)
	if err != nil {
		return err
	}
	a.closers = append(a.closers, window.Close)
	if a.Renderer, err = render.New(shaders.FS(), o.Quality, window.OwnsThread, a.Log); err != nil {
		return err
	}
	mixer, pool, uploads := sound.NewMixer(), jobs.NewPool(runtime.GOMAXPROCS(0)), new(engine.UploadQueue)
	widgets := ui.New(mixer.Cue, window, a.Log)
	a.Screens = states.NewFactory(states.Services{
		UI: widgets, Mixer: mixer, Log: a.Log, Assets: assets.FS(), Pool: pool, Uploads: uploads, DataDir: o.DataDir, Open: o.File,
		Loaded:      func(s *stock.Stock) { window.SetIcon(s.Logo) },
		FlatShadows: a.Renderer.Quality() == draw.Low, Seed: o.Seed, Speed: o.Speed, Demo: o.Demo,
	})
	a.UI = widgets
	a.closers = append(a.closers, widgets.Close, pool.Close, a.Screens.Close, platform.OpenSpeaker(mixer, sound.Rate, a.Log).Close)
	keys := &globalKeys{factory: a.Screens, renderer: a.Renderer, book: book}
	config := engine.Config{
		Window: window, Renderer: a.Renderer, Interface: widgets, Factory: a.Screens.Build, Uploads: uploads, Log: a.Log, Global: keys.update,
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

// Run plays until the player quits.
func (a *App) Run() error {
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
