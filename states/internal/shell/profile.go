package shell

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/challenge"
	"gyre/internal/player/gauntlet"
	"gyre/internal/player/league"
	"gyre/internal/player/save"
	"gyre/internal/player/undo"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
)

// Profile is the open profile, with its tops and stadiums built and its place in the league.
type Profile struct {
	*undo.Editor // nil until Use, and throughout a demo

	// These are set once loading has ended.
	Library    *loader.Library
	League     *league.League
	Gauntlet   *gauntlet.Gauntlet
	Challenges *challenge.Book

	// OpenedWith holds the ids of the tops and stadiums that the profile had when it was opened.
	OpenedWith []string

	tasks  *Tasks
	ui     *ui.UI
	log    *slog.Logger
	file   atomic.Pointer[save.File] // the editor's, for the workers to read
	guest  atomic.Pointer[save.File] // the second player's; nil if they have none
	synced frameFlag
}

// frameFlag remembers whether something was done in the last frame.
type frameFlag struct{ now, last bool }

func (f *frameFlag) endFrame() { *f = frameFlag{last: f.now} }

// NewProfile has nothing open yet.
func NewProfile(tasks *Tasks, u *ui.UI, log *slog.Logger) *Profile {
	return &Profile{tasks: tasks, ui: u, log: log}
}

// Use opens a profile in place of the last. Call Flush first, or the last one's unsaved changes are lost.
func (p *Profile) Use(file *save.File) {
	p.Editor = &undo.Editor{File: file}
	p.file.Store(file)
	p.guest.Store(nil)
	p.OpenedWith = p.IDs()
	p.Library.Sync(save.Profile{}) // drops every build, since a profile that was copied by hand has the same ids
	p.log.Info("profile", "id", file.ID, "tops", len(file.Tops), "stadiums", len(file.Stadiums))
}

// IDs returns the ids of the profile's tops, and then of its stadiums.
func (p *Profile) IDs() (ids []string) {
	for _, label := range slices.Concat(p.Tops().Labels(), p.Stadiums().Labels()) {
		ids = append(ids, label.ID)
	}
	return ids
}

// Read gives one of the profile's kept files, or of the guest's. Any goroutine may call it.
func (p *Profile) Read(name string) ([]byte, error) {
	data, err := p.file.Load().Read(name)
	if guest := p.Guest(); err != nil && guest != nil {
		if data, guestErr := guest.Read(name); guestErr == nil { // a file is named after its content, so either copy will do
			return data, nil
		}
	}
	return data, err
}

// Career is the profile's place in the league.
func (p *Profile) Career() league.Career {
	return league.Career{League: p.League, Progress: p.File.Progress}
}

// Run is the profile's latest gauntlet run, if it has had one.
func (p *Profile) Run() (run gauntlet.Run, exists bool) {
	if saved := p.File.Gauntlet.Run; saved != nil {
		return p.Gauntlet.Resume(*saved), true
	}
	return run, false
}

// Sync moves the builds on towards the blueprints. It drops those that are replaced, so a match must not call it.
func (p *Profile) Sync() {
	p.Library.Sync(save.Profile{Tops: p.allTops(), Stadiums: p.File.Stadiums})
	p.synced.now = true
}

// Busy reports whether the screen on top is waiting for a build.
func (p *Profile) Busy() bool {
	return p.synced.last && (p.Library.Busy() || p.Library.RefiningFloor())
}

// Tick saves what has changed. Call it in every frame.
func (p *Profile) Tick(tick engine.Tick) {
	p.synced.endFrame()
	if p.Editor != nil {
		p.Library.RefineFloors()
		p.ui.Failed("Your changes are not saved yet, but the game will keep trying", p.Editor.Tick(tick.Delta))
	}
}

// Save waits for the tasks, which may change the profile, and then saves it and the second player's. It returns an error
// only if some of their work is left in memory.
func (p *Profile) Save() (err error) {
	p.tasks.Wait()
	for _, file := range [...]*save.File{p.file.Load(), p.Guest()} {
		if file == nil {
			continue
		}
		flushErr := file.Flush()
		if file.Changed() {
			err = cmp.Or(err, flushErr)
		}
	}
	return err
}

// Flush is Save that tells the player of a failure. It reports whether all is saved.
func (p *Profile) Flush() bool { return !p.ui.Failed("Your last changes could not be saved", p.Save()) }

// AddTop adds a top that came from someone else, and tells the player.
func (p *Profile) AddTop(top blueprint.Top) {
	if _, err := p.Tops().Add(top); !p.ui.Failed("The top was not added", err) {
		p.ui.Tell(fmt.Sprintf("%s is now in your workshop.", top.Name))
	}
}

// Blueprints returns a lookup of the player's and the guest's blueprints, as they are now.
func (p *Profile) Blueprints() func(*parts.Top) (blueprint.Top, bool) {
	tops := p.allTops()
	return func(top *parts.Top) (blueprint.Top, bool) {
		if i := save.Index(tops, top.ID); i >= 0 {
			return tops[i], true
		}
		return blueprint.Top{}, false
	}
}
