// Package states builds the game's screens for the engine. The screens themselves
// are in its internal packages, a group to each; this is the only place that names them all.
package states

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/app/services"
	"gyre/internal/input"
	"gyre/internal/player/settings"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/states/internal/career"
	"gyre/states/internal/lab"
	"gyre/states/internal/lineup"
	"gyre/states/internal/lobby"
	"gyre/states/internal/menu"
	"gyre/states/internal/options"
	"gyre/states/internal/play"
	"gyre/states/internal/replays"
	"gyre/states/internal/route"
	"gyre/states/internal/setup"
	"gyre/states/internal/shell"
	"gyre/states/internal/workshop"
)

// Services is what the program hands to the screens: the interface, the sound, the store and the machine.
type Services = services.Services

// Factory builds the screens. It owns what must outlast any one of them, and gives each only what it needs.
type Factory struct {
	services    services.Services
	tasks       *shell.Tasks
	preferences *shell.Preferences
	seeds       *shell.Seeds
	profile     *shell.Profile
	inbox       *shell.Inbox
	online      *shell.Online

	// These two are nil until loading has ended.
	viewport *shell.Viewport
	backdrop *shell.Backdrop

	// What screens remember from one visit to the next.
	duel     *lineup.Duel
	decks    *setup.DeckChoices
	melee    *setup.MeleeChoices
	workshop workshop.Memory
	browser  menu.BrowserMemory
	lobby    lobby.Memory

	askingToQuit bool // see Quitting

	debug shell.DebugOverlay
	pads  shell.PadAnnouncer
	keys  string // the layout, as the log last had it
}

// NewFactory returns a factory for the given services. Its Build method is an engine.Factory.
func NewFactory(s Services) *Factory {
	f := &Factory{
		services:    s,
		tasks:       shell.NewTasks(s.Pool, s.UI, s.Log, s.DataDir),
		preferences: shell.NewPreferences(s.Settings, s.SettingsFile, s.Machine, s.Mixer, s.UI),
		seeds:       shell.NewSeeds(s.Seed),
		duel:        lineup.NewDuel(),
		decks:       setup.NewDeckChoices(),
		melee:       setup.NewMeleeChoices(),
	}
	f.profile = shell.NewProfile(f.tasks, s.UI, s.Log)
	f.inbox = shell.NewInbox(f.profile, f.tasks, s.UI, s.Log, s.Faults)
	f.online = shell.NewOnline(s.Listen, s.Now, f.profile, f.tasks, s.Pool, s.UI, s.Log)
	if s.Open != "" {
		f.inbox.Add(s.Open)
	}
	*s.Probe = services.Probe{
		Moment:   func() *moment.Moment { return &f.viewport.Shown().Now },
		World:    func() *physics.PhysicsWorld { return f.viewport.Shown().World },
		Settings: func() settings.Settings { return f.preferences.Settings },
		Busy: func() bool {
			return f.tasks.Busy() || f.inbox.Busy() || f.profile.Busy() || f.viewport != nil && f.viewport.Venues.Busy()
		},
		Pool: s.Pool,
	}
	return f
}

// Build makes the screen for an id. It fails if the screen needs an argument of another type.
func (f *Factory) Build(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	if id != engine.Loading && f.viewport == nil {
		return nil, fmt.Errorf("%v cannot come before loading", id)
	}
	s := &f.services
	u := s.UI
	switch id {
	case engine.Loading:
		return &menu.Loading{UI: u, Job: s.Loader, Uploads: s.Uploads, Then: f.afterLoading}, nil
	case engine.Home:
		return &menu.Home{UI: u, Backdrop: f.backdrop, Inbox: f.inbox, Profile: f.profile}, nil
	case engine.About:
		return &menu.About{UI: u, Backdrop: f.backdrop}, nil
	case engine.Profiles:
		return &menu.Profiles{UI: u, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile, Store: s.Store}, nil
	case engine.Records:
		return &menu.Records{UI: u, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile}, nil
	case engine.Browser:
		request, err := route.Argument[route.Browse](argument)
		return &menu.Browser{UI: u, Viewport: f.viewport, Pool: s.Pool, Memory: &f.browser, Request: request}, err
	case engine.Dialog:
		return f.buildDialog(argument)

	case engine.Selection:
		opponent, _ := argument.(route.Opponent)
		return setup.NewSelection(f.setupNeeds(), f.duel, opponent), nil
	case engine.Decks:
		return setup.NewDecks(f.setupNeeds(), f.decks), nil
	case engine.Melee:
		return setup.NewMelee(f.setupNeeds(), f.melee), nil

	case engine.League:
		return &career.League{Needs: f.careerNeeds()}, nil
	case engine.Versus:
		return career.NewVersus(f.careerNeeds(), argument)
	case engine.Prize:
		return career.NewPrize(f.careerNeeds(), argument)
	case engine.Gauntlet:
		return &career.Gauntlet{Needs: f.careerNeeds(), Seeds: f.seeds}, nil
	case engine.Run:
		return &career.Run{Needs: f.careerNeeds()}, nil

	case engine.Order:
		return play.NewOrder(f.playNeeds(), argument)
	case engine.Launch:
		return play.NewLaunch(f.playNeeds(), argument)
	case engine.Battle:
		return play.NewBattle(argument)
	case engine.Pause:
		return play.NewPause(u, f.viewport, argument)
	case engine.Results:
		return play.NewResults(u, f.viewport, argument)

	case engine.Print, engine.StadiumImport:
		return f.buildPrinting(id, argument)
	case engine.Workshop, engine.TopEditor, engine.StadiumEditor, engine.Import:
		return f.buildWorkshop(id, argument)

	case engine.Lab:
		return &lab.Sandbox{UI: u, Viewport: f.viewport, Profile: f.profile, Tasks: f.tasks}, nil
	case engine.Analysis:
		top, err := route.Argument[route.Analyse](argument)
		return &lab.Analysis{UI: u, Viewport: f.viewport, Profile: f.profile, Pool: s.Pool, Log: s.Log, Duel: *f.duel, Seed: f.seeds.Peek(), Top: top}, err

	case engine.Replays:
		return &replays.List{UI: u, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile, Tasks: f.tasks, Pool: s.Pool}, nil
	case engine.Viewer:
		return f.buildViewer(argument)

	case engine.Online:
		return &lobby.Online{Needs: f.lobbyNeeds()}, nil
	case engine.Room:
		return &lobby.Room{Needs: f.lobbyNeeds()}, nil

	case engine.Tournaments, engine.TournamentEditor, engine.Bracket:
		return f.buildClub(id, argument)
	case engine.Challenges, engine.Challenge:
		return f.buildChallenges(id, argument)

	case engine.Settings:
		return &options.Settings{UI: u, Backdrop: f.backdrop, Preferences: f.preferences, Machine: s.Machine}, nil
	case engine.Rebind:
		slot, err := route.Argument[route.Rebind](argument)
		return &options.Rebind{UI: u, Preferences: f.preferences, Slot: input.Slot(slot)}, err
	case engine.MapPad:
		return options.NewMapPad(u, s.Mixer, f.preferences, argument), nil
	case engine.Calibrate:
		sense, err := route.Argument[route.Calibrate](argument)
		return &options.Calibrate{UI: u, Mixer: s.Mixer, Preferences: f.preferences, Sense: sense}, err
	case engine.ConfirmDisplay:
		return &options.ConfirmDisplay{UI: u, Preferences: f.preferences}, nil
	}
	return nil, fmt.Errorf("%v is no screen", id)
}

func (f *Factory) setupNeeds() setup.Needs {
	return setup.Needs{UI: f.services.UI, Backdrop: f.backdrop, Inbox: f.inbox, Profile: f.profile, Preferences: f.preferences, Store: f.services.Store, Seeds: f.seeds}
}

func (f *Factory) careerNeeds() career.Needs {
	return career.Needs{UI: f.services.UI, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile, Now: f.services.Now}
}

func (f *Factory) playNeeds() play.Needs {
	s := &f.services
	return play.Needs{
		UI: s.UI, Mixer: s.Mixer, Log: s.Log, DemoReport: s.Demo, Now: s.Now,
		Viewport: f.viewport, Profile: f.profile, Preferences: f.preferences, Tasks: f.tasks, Seeds: f.seeds, Online: f.online,
	}
}

func (f *Factory) lobbyNeeds() lobby.Needs {
	s := &f.services
	return lobby.Needs{UI: s.UI, Log: s.Log, Viewport: f.viewport, Profile: f.profile, Online: f.online, Seeds: f.seeds, Memory: &f.lobby}
}

// Close waits for the work in hand, and saves what has not been saved.
func (f *Factory) Close() {
	f.online.Close()
	f.profile.Flush()
	f.preferences.Flush()
}
