// Package states is the game's screens, one to a file, and the factory that builds them.
package states

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"log/slog"

	"gyre/engine"
	"gyre/internal/jobs"
	"gyre/internal/moment"
	"gyre/internal/sound"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/physics"
	"gyre/units"
)

// Services is what the factory hands out to screens, each getting what it needs.
type Services struct {
	UI      *ui.UI
	Mixer   *sound.Mixer
	Log     *slog.Logger
	Assets  fs.FS
	Pool    *jobs.Pool
	Uploads *engine.UploadQueue
	Loaded  func(*stock.Stock) // called once, when loading ends

	DataDir     string
	Open        string // a file to open once loading ends, if any
	FlatShadows bool   // the renderer has no shadow map
	Seed        uint64
	Speed       units.Ratio // of game time
	Demo        io.Writer   // if set, one computer match is played and its score written here
}

// Factory builds the screens. It keeps what must outlast any one of them.
type Factory struct {
	services Services
	bench    *workbench
}

// NewFactory is the way to get an engine.Factory: pass its Build method.
func NewFactory(services Services) *Factory {
	return &Factory{services, newWorkbench(&services)}
}

// Build makes the screen for an id.
func (f *Factory) Build(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	if id == engine.Loading {
		return &loading{ui: s.UI, files: s.Assets, pool: s.Pool, uploads: s.Uploads, then: f.afterLoading}, nil
	}
	w := f.bench
	if w.theatre == nil {
		return nil, fmt.Errorf("%v cannot come before loading", id)
	}
	switch argument := argument.(type) {
	case *session:
		return f.buildForMatch(id, argument)
	case editTop:
		return &topEditor{workbench: w, id: string(argument)}, nil
	case editStadium:
		return &stadiumEditor{workbench: w, id: string(argument)}, nil
	case importRequest:
		return &importScreen{workbench: w, importRequest: argument}, nil
	case browseRequest:
		return &browser{workbench: w, browseRequest: argument}, nil
	case watchReplay:
		return &viewer{workbench: w, path: string(argument)}, nil
	case matchUp:
		return &analysis{workbench: w, tops: [2]pick{pick(argument)}}, nil
	case question:
		return &dialog{ui: s.UI, question: argument}, nil
	}
	switch id {
	case engine.Home:
		return &home{workbench: w}, nil
	case engine.About:
		return &about{ui: s.UI, theatre: w.theatre}, nil
	case engine.Selection:
		return &selection{workbench: w}, nil
	case engine.Decks:
		return &decks{workbench: w}, nil
	case engine.Melee:
		return &melee{workbench: w}, nil
	case engine.League:
		return &leagueScreen{workbench: w}, nil
	case engine.Records:
		return &records{workbench: w}, nil
	case engine.Replays:
		return &replays{workbench: w}, nil
	case engine.Lab:
		return &labScreen{workbench: w}, nil
	case engine.Workshop:
		return &workshop{workbench: w}, nil
	case engine.Profiles:
		return &profiles{workbench: w}, nil
	default:
		return nil, fmt.Errorf("%v is no screen, or needs an argument", id)
	}
}

func (f *Factory) buildForMatch(id engine.StateID, playing *session) (engine.GameState, error) {
	s := &f.services
	switch id {
	case engine.Launch:
		return &launch{matchScreen: matchScreen{ui: s.UI, session: playing}}, nil
	case engine.Order:
		return &order{matchScreen: matchScreen{ui: s.UI, session: playing}}, nil
	case engine.Battle:
		return &battle{matchScreen: matchScreen{ui: s.UI, session: playing}}, nil
	case engine.Pause:
		return &pause{ui: s.UI, session: playing}, nil
	case engine.Results:
		return &results{ui: s.UI, session: playing}, nil
	default:
		return nil, fmt.Errorf("%v is no screen of a match", id)
	}
}

func (f *Factory) afterLoading(loaded *stock.Stock) engine.Transition {
	s := &f.services
	if err := f.bench.furnish(loaded, s); err != nil {
		return engine.Fail(err)
	}
	s.Loaded(loaded)
	if s.Demo == nil {
		return engine.Change(engine.Home, nil)
	}
	demo := demoFixture(f.bench.shelf, s.Seed)
	demo.demo = s.Demo
	return f.bench.start(demo)
}

// plain gives a screen the methods that it has no use for.
type plain struct{}

func (plain) Init() error { return nil }
func (plain) Cleanup()    {}

// Moment is what the scene last showed. It is empty until loading has ended.
func (f *Factory) Moment() *moment.Moment {
	if f.bench.theatre == nil {
		return new(moment.Moment)
	}
	return &f.bench.theatre.now
}

// Tend goes in every frame, whatever the screen. It saves changes, notes dropped files and reports on errands.
func (f *Factory) Tend(tick engine.Tick) { f.bench.tick(tick) }

// Screenshot saves a picture in the data folder, on a worker.
func (f *Factory) Screenshot(picture *image.RGBA) {
	f.bench.export("screenshots", "gyre", ".png", func() ([]byte, error) {
		var encoded bytes.Buffer
		err := png.Encode(&encoded, picture)
		return encoded.Bytes(), err
	})
}

// Busy reports whether the workers have something in hand for the screens.
func (f *Factory) Busy() bool { return f.bench.busy() }

// Close waits for the errands, and saves what has not been saved.
func (f *Factory) Close() { f.bench.settle() }

// World is that of the match on show. There must be one.
func (f *Factory) World() *physics.PhysicsWorld { return f.bench.theatre.match.World() }
