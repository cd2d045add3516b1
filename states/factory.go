// Package states is the game's screens, one to a file, and the factory that builds them.
package states

import (
	"fmt"
	"runtime/debug"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/moment"
	"gyre/internal/services"
	"gyre/internal/settings"
	"gyre/internal/stock"
	"gyre/physics"
)

// Factory builds the screens. It keeps what must outlast any one of them.
type Factory struct {
	services services.Services
	bench    *workbench
	debug    debugOverlay
	pads     [input.Pads]bool // those that are plugged in
	keys     string           // as the log last had them
}

// NewFactory is the way to get an engine.Factory: pass its Build method.
func NewFactory(s services.Services) *Factory {
	w := newWorkbench(&s)
	*s.Probe = services.Probe{
		Moment: func() *moment.Moment {
			if w.theatre == nil {
				return new(moment.Moment)
			}
			return &w.theatre.now
		},
		World:    func() *physics.PhysicsWorld { return w.theatre.match.World() },
		Settings: func() settings.Settings { return w.preferences.Settings },
		Busy:     w.busy, Pool: s.Pool,
	}
	return &Factory{services: s, bench: w}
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
	case *playing:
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
	case confirmDisplay:
		return &trial{ui: s.UI, preferences: w.preferences}, nil
	case rebindSlot:
		return &rebind{ui: s.UI, preferences: w.preferences, slot: input.Slot(argument)}, nil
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
	case engine.Settings:
		return &settingsScreen{workbench: w}, nil
	case engine.Profiles:
		return &profiles{workbench: w}, nil
	default:
		return nil, fmt.Errorf("%v is no screen, or needs an argument", id)
	}
}

func (f *Factory) buildForMatch(id engine.StateID, playing *playing) (engine.GameState, error) {
	s := &f.services
	switch id {
	case engine.Launch:
		return &launch{matchScreen: matchScreen{ui: s.UI, playing: playing}}, nil
	case engine.Order:
		return &order{matchScreen: matchScreen{ui: s.UI, playing: playing}}, nil
	case engine.Battle:
		return &battle{matchScreen: matchScreen{ui: s.UI, playing: playing}}, nil
	case engine.Pause:
		return &pause{ui: s.UI, playing: playing}, nil
	case engine.Results:
		return &results{ui: s.UI, playing: playing}, nil
	default:
		return nil, fmt.Errorf("%v is no screen of a match", id)
	}
}

func (f *Factory) afterLoading(loaded *stock.Stock) engine.Transition {
	s := &f.services
	if err := f.bench.furnish(loaded, s); err != nil {
		return engine.Fail(err)
	}
	s.Machine.SetIcon(loaded.Logo)
	go debug.FreeOSMemory() // the pictures are with the driver now, and Go would take minutes to give their room back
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

// overlay is plain for a screen that lies over another, and shows only its widgets.
type overlay struct{ plain }

// Overlay implements engine.Overlay.
func (overlay) Overlay()         {}
func (overlay) Draw(*draw.Frame) {}

// Close waits for the work in hand, and saves what has not been saved.
func (f *Factory) Close() {
	f.bench.settle()
	f.bench.preferences.flush()
}
