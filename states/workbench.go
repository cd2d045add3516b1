package states

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"gyre/engine"
	"gyre/internal/editor"
	"gyre/internal/input"
	"gyre/internal/jobs"
	"gyre/internal/league"
	"gyre/internal/save"
	"gyre/internal/services"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

// workbench is what the menus share: the open profile, its builds, the files that
// are waiting to be opened, and the work that goes on behind the screens.
type workbench struct {
	ui          *ui.UI
	log         *slog.Logger
	pool        *jobs.Pool
	uploads     *engine.UploadQueue
	folder      string
	store       *save.Store
	preferences *preferences
	choices     *choices
	seed        uint64 // of the next match

	// Once loading has ended:
	theatre  *theatre
	shelf    *stock.Shelf
	editor   *editor.Editor
	league   *league.League
	unlocked *league.Rival             // who was beaten for the first time in the last match
	file     atomic.Pointer[save.File] // the editor's file, for the workers

	faults          []error  // in the player's own files, until they have been told
	inbox           []string // paths
	browsed         string   // the folder that the browser was last in
	latest          string   // the id of what was last added or edited, for the workshop to select
	errands         []*jobs.Task[func()]
	syncing, synced bool // the screen on top called tend in the last frame, and in this one
}

func newWorkbench(s *services.Services) *workbench {
	w := &workbench{ui: s.UI, log: s.Log, pool: s.Pool, uploads: s.Uploads, folder: s.DataDir, store: s.Store, faults: s.Faults, choices: defaultChoices(), seed: s.Seed}
	if w.preferences = newPreferences(w, s); s.Open != "" {
		w.inbox = []string{s.Open}
	}
	return w
}

func (w *workbench) furnish(loaded *stock.Stock, s *services.Services) (err error) {
	w.shelf = stock.NewShelf(loaded, w.pool, w.uploads, func(name string) ([]byte, error) { return w.file.Load().Read(name) })
	w.theatre = newTheatre(w.shelf, s)
	if w.preferences.spread(); s.Demo == nil {
		w.use(w.store.OpenLast())
	}
	w.league, err = league.Load(s.Assets, loaded.Catalogue)
	return err
}

func (w *workbench) use(file *save.File) {
	w.editor = &editor.Editor{File: file}
	w.file.Store(file)
	w.shelf.Sync(save.Profile{}) // a profile that was copied by hand has the same ids
	w.log.Info("profile", "id", file.ID, "tops", len(file.Tops), "stadiums", len(file.Stadiums))
}

// tick goes in every frame.
func (w *workbench) tick(tick engine.Tick) {
	w.inbox = append(w.inbox, tick.Input.Dropped...)
	w.syncing, w.synced = w.synced, false
	w.finishErrands()
	w.preferences.tick(tick)
	if w.editor != nil {
		w.shelf.Polish()
		w.refused("Your changes are not saved yet, but the game will keep trying", w.editor.Tick(tick.Delta))
	}
}

// tend goes in every frame of a menu. It keeps the builds fresh, and asks for the
// screen that a notice or a waiting file needs. The file is for the target, if that is not nil.
func (w *workbench) tend(target engine.Payload) engine.Transition {
	w.shelf.Sync(w.editor.File.Profile)
	w.synced = true
	if err := errors.Join(w.faults...); err != nil {
		w.faults = nil
		w.log.Warn("settings", "cause", err)
		return engine.Push(engine.Dialog, question{"About your settings", err.Error() + ".\n\nThe game does without what it could not read. The file is left as it is.", []string{"Go on"}})
	}
	if notices := w.editor.File.Notices(); len(notices) > 0 {
		w.log.Warn("save", "notice", strings.Join(notices, " "))
		return engine.Push(engine.Dialog, question{title: "About your save", text: strings.Join(notices, "\n\n"), answers: []string{"Go on"}})
	}
	return w.openNext(target)
}

// refused tells the player of an error, if there is one.
func (w *workbench) refused(what string, err error) bool {
	if err != nil {
		w.log.Warn(what, "cause", err)
		w.ui.Warn(fmt.Sprintf("%s: %v.", what, err))
	}
	return err != nil
}

// errand runs on a worker, and then runs what it returned on the main goroutine. It outlasts screens.
func (w *workbench) errand(failure string, work func() (then func(), err error)) {
	w.errands = append(w.errands, jobs.Start(w.pool, func(jobs.Report) (func(), error) {
		then, err := work()
		if err != nil {
			then = func() { w.refused(failure, err) }
		}
		return then, nil
	}))
}

func (w *workbench) finishErrands() {
	for len(w.errands) > 0 {
		then, ended, err := jobs.Take(&w.errands[0])
		if !ended {
			return
		}
		if w.errands = w.errands[1:]; err == nil {
			then()
		}
	}
}

// export writes a new file in a folder of the data folder.
func (w *workbench) export(folder, stem, ending string, content func() ([]byte, error)) {
	w.errand("The file was not saved", func() (func(), error) {
		data, err := content()
		if err != nil {
			return nil, err
		}
		path, err := save.Export(filepath.Join(w.folder, folder), stem, ending, data)
		return func() {
			w.log.Info("saved", "path", path)
			w.ui.Tell("Saved " + path)
		}, err
	})
}

func (w *workbench) busy() bool {
	return len(w.errands) > 0 || w.syncing && (len(w.inbox) > 0 || w.shelf.Busy() || w.shelf.Polishing())
}

// settle waits for the errands and saves, before the profile is left. It reports whether all is saved.
func (w *workbench) settle() bool {
	for w.finishErrands(); len(w.errands) > 0; w.finishErrands() {
		time.Sleep(time.Millisecond)
	}
	return w.editor == nil || !w.refused("Your last changes could not be saved", w.editor.File.Flush())
}

// history is the undo and redo buttons, and their keys.
func (w *workbench) history(r ui.Rect) {
	u := w.ui
	for i, move := range [...]struct {
		label, done string
		action      input.Action
		apply       func() string
	}{{"Undo", "Undid ", input.Undo, w.editor.Undo}, {"Redo", "Redid ", input.Redo, w.editor.Redo}} {
		if !u.Button(r.Cell(i, 2, 8), move.label, false) && !u.Asked(move.action) {
			continue
		}
		if what := move.apply(); what != "" {
			u.Tell(move.done + what + ".")
		} else {
			u.Tell("There is nothing to " + strings.ToLower(move.label) + ".")
		}
	}
}

// test plays one round of a duel, with the person in the first seat, and comes back.
func (w *workbench) test(c duelChoices) engine.Transition {
	if c.target, c.players[0] = 0, person; c.players[1] < computer {
		c.players[1] = regular
	}
	f := c.fixture(w.shelf)
	f.beneath = true
	return w.start(f)
}
