package states

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/jobs"
	"gyre/internal/replay"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/ui"
	"gyre/units"
)

// replays lists the recent matches and those that are kept.
type replays struct {
	plain
	*workbench
	listing *jobs.Task[[]listedReplay]
	all     []listedReplay
	list    ui.List
}

type listedReplay struct {
	save.Replay
	replay.Header
	err error
}

func (r *replays) Init() error {
	r.settle() // the last match may still be on its way to the disk
	file := r.editor.File
	r.listing = jobs.Start(r.pool, func(jobs.Report) (all []listedReplay, _ error) {
		for _, saved := range file.Replays() {
			header, err := replay.PeekAt(saved.Path)
			all = append(all, listedReplay{saved, header, err})
		}
		return all, nil
	})
	return nil
}

func (r *replays) Update(tick engine.Tick) engine.Transition {
	u, transition := r.ui, r.tend(nil)
	if all, ended, _ := jobs.Take(&r.listing); ended {
		if r.all == nil {
			u.Refresh() // the list now has the focus
		}
		r.all, r.list.Selected = all, max(0, min(r.list.Selected, len(all)-1))
	}
	r.theatre.showEmpty(tick, nil, scene.Stands)
	u.Appear()
	left, right := twoCards(u, "Replays")
	card := rows{Rect: right}
	if len(r.all) == 0 {
		u.Paragraph(left.Inset(8, 8), ui.Body(), ui.Muted, "Your last twenty matches are kept here by themselves. Play one, or open a file from a friend.")
	} else {
		chosen := u.List(left.Row(0, 12*ui.ListRow), &r.list, len(r.all), r.describe)
		if r.showSelected(&card) || chosen {
			transition = engine.Push(engine.Viewer, watchReplay(r.all[r.list.Selected].Path))
		}
	}
	if u.Button(card.Row(card.H-92, rowHeight), "Open a file", len(r.all) == 0) {
		transition = engine.Push(engine.Browser, browseRequest{"Choose a replay", replay.Is})
	}
	if card.close(u, "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func score(h *replay.Header) string { return joinScores(h.Scores(len(h.Rounds)), "–") }

func joinScores(scores []int, between string) string {
	return strings.Trim(strings.ReplaceAll(fmt.Sprint(scores), " ", between), "[]")
}

func (r *replays) describe(i int) (name, note string) {
	listed := &r.all[i]
	if listed.err != nil {
		return filepath.Base(listed.Path), "Unreadable"
	}
	if note = score(&listed.Header); listed.Kept {
		note = "Kept · " + note
	}
	return listed.Title(), note
}

// showSelected reports whether the player wants to watch it.
func (r *replays) showSelected(card *rows) (watch bool) {
	u, listed := r.ui, r.all[r.list.Selected]
	watch = u.Button(card.next(48), "Watch", false)
	row, moved := card.next(rowHeight), false
	if u.Button(row.Cell(0, 3, 8), "Keep", false) {
		if moved = !r.refused("It was not kept", r.editor.File.KeepReplay(listed.Replay)); moved {
			u.Tell("It is kept for good.")
		}
	}
	if u.Button(row.Cell(1, 3, 8), "Export", false) {
		r.export("exports", "replay", replay.Ending, func() ([]byte, error) { return os.ReadFile(listed.Path) })
	}
	if u.Button(row.Cell(2, 3, 8), "Delete", false) {
		if moved = !r.refused("It was not deleted", r.editor.File.DeleteReplay(listed.Replay)); moved {
			u.Tell("It is in the trash folder among the game's data.")
		}
	}
	if moved {
		_ = r.Init() // which cannot fail
	}
	card.next(4)
	if listed.err != nil {
		u.Paragraph(card.Row(card.used, 96).Inset(8, 0), ui.Body(), ui.Danger, sentence(listed.err))
		return watch
	}
	var players []string
	for _, seat := range listed.Seats {
		if len(listed.Seats) == 2 || !slices.Contains(players, seat.Player) { // a melee's would not fit
			players = append(players, seat.Player)
		}
	}
	showFacts(u, card, [][2]string{
		{"Played", listed.Played}, {"Players", strings.Join(players, ", ")}, {"Stadium", listed.Stadium.Name}, {"Score", score(&listed.Header)},
		{"Rounds", strconv.Itoa(len(listed.Rounds))}, {"Length", clock(listed.Length())},
	})
	return watch
}

func clock(t units.Time) string { return fmt.Sprintf("%d:%02d", int(t)/60, int(t)%60) }

func (r *replays) Draw(f *draw.Frame) { r.theatre.draw(f) }
