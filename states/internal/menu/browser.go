package menu

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gyre/engine"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// BrowserMemory is what the browser remembers from one visit to the next.
type BrowserMemory struct{ folder string }

// Browser finds a file, and hands back its path.
type Browser struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Pool     *jobs.Pool
	Memory   *BrowserMemory
	Request  route.Browse

	listing *jobs.Task[[]entry]
	entries []entry
	list    ui.List
	err     error // why the folder cannot be read
}

// Init implements engine.GameState.
func (b *Browser) Init() error {
	home, _ := os.UserHomeDir() // without one, it starts where the game was started
	if _, err := os.Stat(filepath.Join(home, "Downloads")); err == nil {
		home = filepath.Join(home, "Downloads")
	}
	b.enter(cmp.Or(b.Memory.folder, home))
	return nil
}

// enter lists a folder on a worker, since one on a network can take long.
func (b *Browser) enter(folder string) {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	b.Memory.folder = folder
	b.entries = nil
	b.list = ui.List{}
	b.err = nil
	accepts := b.Request.Accepts
	b.listing = jobs.Start(b.Pool, func(jobs.Report) ([]entry, error) { return listFolder(folder, accepts) })
}

// Update implements engine.GameState.
func (b *Browser) Update(tick engine.Tick) (transition engine.Transition) {
	const width = 800
	u := b.UI
	if entries, ended, err := jobs.Take(&b.listing); ended {
		b.entries = entries
		b.err = err
	}
	b.Viewport.ShowHall(tick)
	u.Appear()
	card := widgets.Card(u, widgets.Titled(u, b.Request.Title, width, widgets.PageHeight), ui.Highlight)
	if typed, entered := u.Field(card.Next(ui.TallHeight), "Folder", b.Memory.folder); entered {
		transition = b.choose(typedEntry(typed))
	}
	foot := card.Last(u.ButtonHeight()).Line(layout.Gap)
	if u.List(card.Rest(), &b.list, len(b.entries), func(i int) (name, note string) { return b.entries[i].name, b.entries[i].note }) {
		transition = b.choose(b.entries[b.list.Selected])
	}

	cancel := foot.Last(widgets.FootButtonWidth(u))
	note := foot.Rest().Inset(layout.Gap, 0)
	if b.err != nil {
		widgets.Remark(u, note, ui.Small(), ui.Danger, ui.Left, fmt.Sprintf("This folder cannot be read: %v.", datafile.Cause(b.err)))
	} else {
		u.Text(note, ui.Small(), ui.Muted, ui.Left, "You can also drop a file on this window.")
	}
	if widgets.Close(u, cancel, "Cancel") || len(tick.Input.Dropped) > 0 { // the screen beneath opens what was dropped
		return engine.Pop(nil)
	}
	return transition
}

// typedEntry reads a typed path, as a file manager would copy it or a shell would read it.
func typedEntry(typed string) entry {
	path := strings.Trim(typed, ` "'`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~") {
		path = home + path[1:]
	}
	info, err := os.Stat(path)
	return entry{path: path, folder: err != nil || info.IsDir()}
}

func (b *Browser) choose(e entry) engine.Transition {
	if e.folder {
		b.enter(e.path)
		return engine.Stay()
	}
	b.Memory.folder = filepath.Dir(e.path)
	return engine.Pop(route.File(e.path))
}

// Draw implements engine.GameState.
func (b *Browser) Draw(f *drawlist.Frame) { b.Viewport.Draw(f) }
