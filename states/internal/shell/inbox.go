package shell

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/model/imagefile"
	"gyre/internal/model/modelfile"
	"gyre/internal/sim/replay"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
)

// Inbox holds the files that the player has brought, and the notices about their
// own files, until a menu is on top to show them.
type Inbox struct {
	profile *Profile
	tasks   *Tasks
	ui      *ui.UI
	log     *slog.Logger
	faults  []error // in the settings
	paths   []string
	polled  frameFlag
}

// NewInbox starts with the faults that were found in the settings.
func NewInbox(profile *Profile, tasks *Tasks, u *ui.UI, log *slog.Logger, faults []error) *Inbox {
	return &Inbox{profile: profile, tasks: tasks, ui: u, log: log, faults: faults}
}

// Add queues files to be opened.
func (i *Inbox) Add(paths ...string) { i.paths = append(i.paths, paths...) }

// Accept queues the file that the browser has handed back, if the result is one.
func (i *Inbox) Accept(result engine.Payload) {
	if path, chosen := result.(route.File); chosen {
		i.Add(string(path))
	}
}

// Tick queues the files that were dropped on the window. Call it in every frame.
func (i *Inbox) Tick(tick engine.Tick) {
	i.Add(tick.Input.Dropped...)
	i.polled.endFrame()
}

// Busy reports whether the screen on top has files yet to open.
func (i *Inbox) Busy() bool { return i.polled.last && len(i.paths) > 0 }

// Target is what a file is meant for. The zero value makes a new top or stadium of it.
type Target struct {
	Model   route.Import // but for its paths
	Stadium string       // the id of the one that a picture goes on
}

// Poll is for a menu to call in every frame. It keeps the profile's builds fresh,
// and asks for the screen that the next notice or file needs, if any.
func (i *Inbox) Poll(target Target) engine.Transition {
	i.profile.Sync()
	i.polled.now = true
	if err := errors.Join(i.faults...); err != nil {
		i.faults = nil
		i.log.Warn("settings", "cause", err)
		return notice("About your settings", fmt.Sprintf("%v.\n\nThe game does without what it could not read. The file is left as it is.", err))
	}
	if notices := i.profile.File.Notices(); len(notices) > 0 {
		i.log.Warn("save", "notice", strings.Join(notices, " "))
		return notice("About your save", strings.Join(notices, "\n\n"))
	}
	if len(i.paths) == 0 {
		return engine.Stay()
	}
	if models := i.takeModels(); len(models) > 0 {
		target.Model.Paths = models
		return engine.Push(engine.Import, target.Model)
	}
	path := i.paths[0]
	i.paths = i.paths[1:]
	return i.open(path, target)
}

func notice(title, text string) engine.Transition {
	return engine.Push(engine.Dialog, route.Question{Title: title, Text: text, Dismiss: "Go on"})
}

// takeModels takes all the models that are waiting, which make one top.
func (i *Inbox) takeModels() (models []string) {
	for _, path := range i.paths {
		if modelfile.Is(path) && !slices.Contains(models, path) {
			models = append(models, path)
		}
	}
	// A model is often dropped together with its materials and pictures, which it will read for itself.
	if len(models) > 0 {
		i.paths = slices.DeleteFunc(i.paths, func(path string) bool {
			return modelfile.Is(path) || imagefile.Is(path) || strings.EqualFold(filepath.Ext(path), ".mtl")
		})
	}
	return models
}

// open goes by the name's extension.
func (i *Inbox) open(path string, target Target) engine.Transition {
	switch {
	case replay.Is(path):
		return engine.Push(engine.Viewer, route.Watch(path))
	case IsSharedTop(path):
		i.addSharedTop(path)
	case imagefile.Is(path):
		i.addPicture(path, target.Stadium)
	default:
		i.ui.Failed(fmt.Sprintf("%s was not opened", filepath.Base(path)), errors.New("the game takes OBJ, STL and 3MF models, PNG and JPEG pictures, shared tops and replays"))
	}
	return engine.Stay()
}

// IsSharedTop reports whether a file's name is that of a top packed with its models.
func IsSharedTop(name string) bool {
	return strings.EqualFold(filepath.Ext(name), blueprint.FileExtension)
}
