package states

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// records is a profile's results against the computer, in all and for each top.
type records struct {
	plain
	*workbench
	list ui.List
}

func (r *records) Update(tick engine.Tick) engine.Transition {
	u, transition, file := r.ui, r.tend(nil), r.editor.File
	all := slices.Concat([]save.TopRecord{{Name: "All tops", Record: file.Record}}, file.TopRecords)
	slices.SortStableFunc(all[1:], func(a, b save.TopRecord) int { return cmp.Or(b.Wins-a.Wins, b.Matches-a.Matches) })
	r.theatre.showEmpty(tick, nil, scene.Stands)
	u.Appear()
	left, right := twoCards(u, "Records of "+file.Name)
	u.List(left.Row(0, 12*ui.ListRow), &r.list, len(all), func(i int) (string, string) { return all[i].Name, fmt.Sprintf("%d of %d", all[i].Wins, all[i].Matches) })
	card, shown := rows{Rect: right}, all[r.list.Selected]
	u.Text(card.next(48).Inset(8, 0), ui.Heading(), ui.White, ui.Left, shown.Name)
	showFacts(u, &card, [][2]string{
		{"Matches against the computer", strconv.Itoa(shown.Matches)}, {"Matches won", strconv.Itoa(shown.Wins)},
		{"Spin finishes", strconv.Itoa(shown.Spins)}, {"Knock-outs", strconv.Itoa(shown.Outs)}, {"Bursts", strconv.Itoa(shown.Bursts)},
		{"Longest spin", shown.Longest.String()}, {"Hardest hit", shown.Hardest.String()},
	})
	if card.close(u, "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func (r *records) Draw(f *draw.Frame) { r.theatre.draw(f) }
