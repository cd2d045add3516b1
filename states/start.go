package states

import (
	"runtime/debug"

	"gyre/engine"
	"gyre/internal/player/challenge"
	"gyre/internal/player/gauntlet"
	"gyre/internal/player/league"
	"gyre/internal/sim/session"
	"gyre/internal/view/loader"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
)

// heapHeadroom is how far the heap may grow between collections once the game has loaded, in percent. Go's default of 100
// doubles the memory that reading a model takes. A collection is cheap here, since meshes and pictures hold no pointers.
const heapHeadroom = 12

// afterLoading makes what needs the catalogue, and goes Home or starts the demo.
func (f *Factory) afterLoading(loaded *loader.Resources) engine.Transition {
	s := &f.services
	rivals, err := league.Load(s.Assets, loaded.Catalogue)
	if err != nil {
		return engine.Fail(err)
	}
	if f.profile.Gauntlet, err = gauntlet.Load(s.Assets, loaded.Catalogue); err != nil {
		return engine.Fail(err)
	}
	if f.profile.Challenges, err = challenge.Load(s.Assets, loaded.Catalogue); err != nil {
		return engine.Fail(err)
	}
	library := loader.NewLibrary(loaded, s.Pool, s.Uploads, f.profile.Read)
	f.profile.Library = library
	f.profile.League = rivals
	f.viewport = shell.NewViewport(loaded, loader.NewVenues(s.Assets, loaded, s.Pool, s.Uploads), s.UI, s.Mixer, s.Speed)
	f.backdrop = shell.NewBackdrop(f.viewport, library, s.Seed)
	f.preferences.Govern(f.viewport.Scene)
	s.Machine.SetIcon(loaded.Logo)
	debug.SetGCPercent(heapHeadroom)
	go debug.FreeOSMemory() // the pictures are with the driver now, and Go would take minutes to give their room back

	if s.Demo != nil {
		return route.NewMatch(session.NewDemo(loaded.Catalogue, s.Seed), loaded.Stages[0], library.Entrant).Start()
	}
	f.profile.Use(s.Store.OpenLast())
	return engine.Change(engine.Home, nil)
}
