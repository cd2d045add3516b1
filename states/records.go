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

// twoCards draws a title over two cards, and returns the room in each.
func twoCards(u *ui.UI, title string) (left, right ui.Rect) {
	area := u.Screen.Row(0, u.Screen.H-ui.StripHeight).Centred(1040, 584)
	u.Text(area.Row(0, 48).Inset(8, 0), ui.Heading(), ui.White, ui.Left, title)
	left, right = area.Row(56, area.H-56).Column(0, 576), area.Row(56, area.H-56).Edge(true, 0, 440)
	u.Card(left, ui.Highlight)
	u.Card(right, playerColour(0))
	return left.Inset(20, 20), right.Inset(20, 20)
}

// showFacts is a line for each label and its value.
func showFacts(u *ui.UI, card *rows, facts [][2]string) {
	for _, fact := range facts {
		row := card.next(30).Inset(8, 0)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, fact[0])
		u.Text(row.Column(u.Width(ui.Small(), fact[0])+16, row.W-u.Width(ui.Small(), fact[0])-16), ui.Body(), ui.White, ui.Right, fact[1])
	}
}
