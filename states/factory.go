// Package states is the game's screens, one to a file, and the factory that builds them.
package states

import (
	"fmt"
	"io"
	"io/fs"
	"log/slog"

	"gyre/engine"
	"gyre/internal/jobs"
	"gyre/internal/moment"
	"gyre/internal/sound"
	"gyre/internal/stock"
	"gyre/internal/ui"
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

	FlatShadows bool // the renderer has no shadow map
	Seed        uint64
	Speed       units.Ratio // of game time
	Demo        io.Writer   // if set, one computer match is played and its score written here
}

// Factory builds the screens. It keeps what must outlast any one of them.
type Factory struct {
	services Services
	theatre  *theatre // nil until loading ends
	choices  choices
}

// NewFactory is the way to get an engine.Factory: pass its Build method.
func NewFactory(services Services) *Factory {
	return &Factory{services: services, choices: defaultChoices()}
}

// Build makes the screen for an id.
func (f *Factory) Build(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	if id == engine.Loading {
		return &loading{ui: s.UI, files: s.Assets, pool: s.Pool, uploads: s.Uploads, then: f.afterLoading}, nil
	}
	if f.theatre == nil {
		return nil, fmt.Errorf("%v cannot come before loading", id)
	}
	playing, _ := argument.(*session)
	switch {
	case id == engine.Home:
		return &home{ui: s.UI, theatre: f.theatre, choices: &f.choices}, nil
	case id == engine.About:
		return &about{ui: s.UI, theatre: f.theatre}, nil
	case id == engine.Selection:
		return &selection{ui: s.UI, theatre: f.theatre, choices: &f.choices}, nil
	case playing == nil:
		return nil, fmt.Errorf("%v is no screen, or needs a match", id)
	case id == engine.Launch:
		return &launch{matchScreen: matchScreen{ui: s.UI, session: playing}}, nil
	case id == engine.Battle:
		return &battle{matchScreen: matchScreen{ui: s.UI, session: playing}}, nil
	case id == engine.Pause:
		return &pause{ui: s.UI, session: playing}, nil
	case id == engine.Results:
		return &results{ui: s.UI, session: playing}, nil
	}
	return nil, fmt.Errorf("%v is no screen", id)
}

func (f *Factory) afterLoading(loaded *stock.Stock) engine.Transition {
	s := &f.services
	f.theatre = newTheatre(loaded, s)
	s.Loaded(loaded)
	if s.Demo == nil {
		return engine.Change(engine.Home, nil)
	}
	return f.theatre.startMatch(demoChoices(s.Seed, len(loaded.Tops)), s.Demo)
}

// plain gives a screen the methods that it has no use for.
type plain struct{}

func (plain) Init() error { return nil }
func (plain) Cleanup()    {}

// Moment is what the scene last showed. It is empty until loading has ended.
func (f *Factory) Moment() *moment.Moment {
	if f.theatre == nil {
		return new(moment.Moment)
	}
	return &f.theatre.now
}
