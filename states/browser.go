package states

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/datafile"
	"gyre/internal/draw"
	"gyre/internal/jobs"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// browseRequest is the browser's argument.
type browseRequest struct {
	title   string
	accepts func(name string) bool
}

func (browseRequest) Payload() {}

// browser finds a file, and leaves it in the inbox as if it had been dropped.
type browser struct {
	plain
	*workbench
	browseRequest
	listing *jobs.Task[[]place]
	places  []place
	list    ui.List
	err     error
}

// place is a row of the browser.
type place struct {
	name, note, path string
	folder           bool
}

func (b *browser) Init() error {
	home, _ := os.UserHomeDir() // without one, it starts where the game was started
	if _, err := os.Stat(filepath.Join(home, "Downloads")); err == nil {
		home = filepath.Join(home, "Downloads")
	}
	b.enter(cmp.Or(b.browsed, home))
	return nil
}

// enter lists a folder on a worker, since one on a network can take long.
func (b *browser) enter(folder string) {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	accepts := b.accepts
	b.browsed, b.places, b.list, b.err = folder, nil, ui.List{}, nil
	b.listing = jobs.Start(b.pool, func(jobs.Report) ([]place, error) { return listFolder(folder, accepts) })
}

// listFolder gives the way up, the folders, and then the files that are accepted. Hidden ones are left out.
func listFolder(folder string, accepts func(string) bool) ([]place, error) {
	var up, folders, files []place
	if parent := filepath.Dir(folder); parent != folder {
		up = []place{{"Up one folder", "", parent, true}}
	} else if runtime.GOOS == "windows" {
		up = otherDrives(folder)
	}
	entries, err := os.ReadDir(folder)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		if strings.HasPrefix(name, ".") || entry.Type().IsRegular() && !accepts(name) {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() { // through any link
			folders = append(folders, place{name, "Folder", path, true})
		} else if err == nil && accepts(name) {
			files = append(files, place{name, fmt.Sprintf("%d kB", (info.Size()+999)/1000), path, false})
		}
	}
	return slices.Concat(up, folders, files), err
}

// otherDrives stands in for the way up at the top of a drive, so that each can be reached without typing.
func otherDrives(root string) (drives []place) {
	for letter := 'A'; letter <= 'Z'; letter++ {
		path := string(letter) + `:\`
		if _, err := os.Stat(path); err == nil && !strings.EqualFold(path, root) {
			drives = append(drives, place{path, "Drive", path, true})
		}
	}
	return drives
}

func (b *browser) Update(tick engine.Tick) engine.Transition {
	u := b.ui
	if places, ended, err := jobs.Take(&b.listing); ended {
		b.places, b.err = places, err
	}
	b.theatre.showEmpty(tick, nil, scene.Stands)
	u.Appear()
	area := titled(u, b.title, 800, 648)
	u.Card(area, ui.Highlight)
	card := rows{Rect: area.Inset(20, 20)}
	if typed, entered := u.Field(card.next(44), "Folder", b.browsed); entered {
		path := strings.Trim(typed, ` "'`) // as a file manager copies it
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~") {
			path = home + path[1:]
		}
		info, err := os.Stat(path)
		b.choose(place{path: path, folder: err != nil || info.IsDir()})
	}
	if u.List(card.next(11*ui.ListRow), &b.list, len(b.places), func(i int) (string, string) { return b.places[i].name, b.places[i].note }) {
		b.choose(b.places[b.list.Selected])
	}
	foot, note, colour := card.Row(card.H-48, 48), "You can also drop a file on this window.", ui.Muted
	if b.err != nil {
		note, colour = "This folder cannot be read: "+datafile.Cause(b.err).Error()+".", ui.Danger
	}
	u.Text(foot.Column(8, foot.W-240), ui.Small(), colour, ui.Left, note)
	if u.MenuStrip("Cancel"); u.Button(foot.Edge(true, 0, 224), "Cancel", false) || u.Back() || len(b.inbox) > 0 {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func (b *browser) choose(p place) {
	if p.folder {
		b.enter(p.path)
	} else {
		b.inbox, b.browsed = append(b.inbox, p.path), filepath.Dir(p.path)
	}
}

func (b *browser) Draw(f *draw.Frame) { b.theatre.draw(f) }
