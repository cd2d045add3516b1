// Package replays is the list of a profile's replays, and the viewer that plays one.
package replays

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/player/save"
	"gyre/internal/sim/replay"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// List is the recent matches and those that are kept.
type List struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile
	Tasks    *shell.Tasks
	Pool     *jobs.Pool

	listing *jobs.Task[[]item]
	items   []item
	list    ui.List
}

type item struct {
	save.Replay
	replay.Header
	err error // why it cannot be read
}

// Init implements engine.GameState.
func (l *List) Init() error {
	l.refresh()
	return nil
}

func (l *List) refresh() {
	l.Profile.Flush() // the last match may still be on its way to the disk
	file := l.Profile.File
	l.listing = jobs.Start(l.Pool, func(jobs.Report) (items []item, _ error) {
		for _, saved := range file.Replays() {
			header, err := replay.PeekAt(saved.Path)
			items = append(items, item{saved, header, err})
		}
		return items, nil
	})
}

// Resume implements engine.Resumer, for a file from the browser or a replay that the viewer has renamed.
func (l *List) Resume(result engine.Payload) {
	l.Inbox.Accept(result)
	l.refresh()
}

// Update implements engine.GameState.
func (l *List) Update(tick engine.Tick) engine.Transition {
	u := l.UI
	transition := l.Inbox.Poll(shell.Target{})
	if items, ended, _ := jobs.Take(&l.listing); ended {
		if l.items == nil {
			u.Refresh() // the list now has the focus
		}
		l.items = items
		l.list.Selected = max(0, min(l.list.Selected, len(items)-1))
	}
	l.Viewport.ShowHall(tick)
	u.Appear()
	list, detail := widgets.ListAndDetail(u, "Replays")
	foot := detail.Foot(ui.RowHeight, ui.ButtonHeight)
	if len(l.items) == 0 {
		u.Paragraph(list.Rest().Inset(layout.Gap, layout.Gap), ui.Body(), ui.Muted,
			"Your last twenty matches are kept here by themselves. Play one, or open a file from a friend.")
	} else {
		chosen := u.List(list.Rest(), &l.list, len(l.items), l.describe)
		selected := &l.items[l.list.Selected]
		if detail.Button("Watch", false) || chosen {
			transition = engine.Push(engine.Viewer, route.Watch(selected.Path))
		}
		l.showActions(detail.Row(), selected)
		detail.Skip(layout.Gap)
		u.Scroll(detail.Rest(), func(rows *ui.Stack) { l.showFacts(rows, selected) })
	}
	if u.Button(foot.Row(), "Open a file", len(l.items) == 0) {
		transition = engine.Push(engine.Browser, route.Browse{Title: "Choose a replay", Accepts: replay.Is})
	}
	if widgets.Close(u, foot.Rest(), "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func score(h *replay.Header) string {
	var points []string
	for _, score := range h.Scores(len(h.Rounds)) {
		points = append(points, strconv.Itoa(score))
	}
	return strings.Join(points, "–")
}

func clock(t units.Time) string { return fmt.Sprintf("%d:%02d", int(t)/60, int(t)%60) }

func (l *List) describe(i int) (name, note string) {
	listed := &l.items[i]
	switch {
	case listed.err != nil:
		return filepath.Base(listed.Path), "Unreadable"
	case listed.Kept:
		return listed.Title(), fmt.Sprintf("Kept · %s", score(&listed.Header))
	}
	return listed.Title(), score(&listed.Header)
}

func (l *List) showActions(row ui.Rect, selected *item) {
	u := l.UI
	file := l.Profile.File
	if u.Button(row.Cell(0, 3, layout.Gap), "Keep", false) && !u.Failed("It was not kept", file.KeepReplay(selected.Replay)) {
		u.Tell("It is kept for good.")
		l.refresh()
	}
	if u.Button(row.Cell(1, 3, layout.Gap), "Export", false) {
		path := selected.Path
		l.Tasks.Export("exports", "replay", replay.Ending, func() ([]byte, error) { return os.ReadFile(path) })
	}
	if u.Button(row.Cell(2, 3, layout.Gap), "Delete", false) && !u.Failed("It was not deleted", file.DeleteReplay(selected.Replay)) {
		u.Tell("It is in the trash folder among the game's data.")
		l.refresh()
	}
}

func (l *List) showFacts(rows *ui.Stack, selected *item) {
	if selected.err != nil {
		rows.Indent = layout.Gap
		rows.Paragraph(ui.Body(), ui.Danger, wording.Sentence(selected.err))
		return
	}
	var players []string
	for _, seat := range selected.Seats {
		if len(selected.Seats) == 2 || !slices.Contains(players, seat.Player) { // a melee's would not fit
			players = append(players, seat.Player)
		}
	}
	widgets.Facts(l.UI, rows,
		widgets.Fact{Label: "Played", Value: selected.Played},
		widgets.Fact{Label: "Players", Value: strings.Join(players, ", ")},
		widgets.Fact{Label: "Stadium", Value: selected.Stadium.Name},
		widgets.Fact{Label: "Score", Value: score(&selected.Header)},
		widgets.Fact{Label: "Rounds", Value: strconv.Itoa(len(selected.Rounds))},
		widgets.Fact{Label: "Length", Value: clock(selected.Length())},
	)
}

// Draw implements engine.GameState.
func (l *List) Draw(f *drawlist.Frame) { l.Viewport.Draw(f) }
