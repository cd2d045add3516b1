package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Records is a profile's results, in all and for each top.
type Records struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile

	list ui.List
}

// Update implements engine.GameState.
func (r *Records) Update(tick engine.Tick) engine.Transition {
	u := r.UI
	transition := r.Inbox.Poll(shell.Target{})
	file := r.Profile.File
	all := slices.Concat([]save.TopRecord{{Name: "All tops", Record: file.Record}}, file.TopRecords)
	slices.SortStableFunc(all[1:], func(a, b save.TopRecord) int { return cmp.Or(b.Wins-a.Wins, b.Matches-a.Matches) })
	r.Viewport.ShowHall(tick)
	u.Appear()

	list, detail := widgets.ListAndDetail(u, fmt.Sprintf("Records of %s", file.Name))
	u.List(list.Rest(), &r.list, len(all), func(i int) (name, note string) {
		return all[i].Name, fmt.Sprintf("%d of %d", all[i].Wins, all[i].Matches)
	})
	shown := all[r.list.Selected]
	u.Text(detail.Next(ui.ButtonHeight).Inset(layout.Gap, 0), ui.Heading(), ui.White, ui.Left, shown.Name)
	widgets.Facts(u, detail,
		widgets.Fact{Label: "Matches", Value: strconv.Itoa(shown.Matches)},
		widgets.Fact{Label: "Matches won", Value: strconv.Itoa(shown.Wins)},
		widgets.Fact{Label: "Spin finishes", Value: strconv.Itoa(shown.Spins)},
		widgets.Fact{Label: "Knock-outs", Value: strconv.Itoa(shown.Outs)},
		widgets.Fact{Label: "Bursts", Value: strconv.Itoa(shown.Bursts)},
		widgets.Fact{Label: "Longest spin", Value: shown.Longest.String()},
		widgets.Fact{Label: "Hardest hit", Value: shown.Hardest.String()},
	)
	if widgets.Close(u, detail.Last(ui.ButtonHeight), "Back") {
		return engine.Pop(nil)
	}
	return transition
}

// Draw implements engine.GameState.
func (r *Records) Draw(f *drawlist.Frame) { r.Viewport.Draw(f) }
