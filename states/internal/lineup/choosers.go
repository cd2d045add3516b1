package lineup

import (
	"gyre/internal/content/parts"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// ChooseTop shows a chooser over all the tops. Choosing a player's own top also sets the pick's spin direction.
func ChooseTop(u *ui.UI, r ui.Rect, label string, library *loader.Library, p *Pick, found loader.Entrant) (changed bool) {
	tops := library.AllTops()
	place := max(0, Index(tops, found.ID))
	if !u.Chooser(r, label, found.Name, &place, len(tops)) {
		return false
	}
	p.ID = tops[place].ID
	if place >= len(library.Entrants) {
		p.Direction = tops[place].Direction
	}
	return true
}

// ChooseSpin is a chooser of a direction.
func ChooseSpin(u *ui.UI, r ui.Rect, direction *parts.Direction) (changed bool) {
	return widgets.Enum(u, r, "Spin", direction, parts.Anticlockwise.String(), parts.Clockwise.String())
}

// ChooseClockwise is ChooseSpin for a blueprint's flag.
func ChooseClockwise(u *ui.UI, r ui.Rect, clockwise *bool) (changed bool) {
	return widgets.Either(u, r, "Spin", clockwise, parts.Anticlockwise.String(), parts.Clockwise.String())
}

// ChoosePlayer is a chooser of who plays a seat.
func ChoosePlayer(u *ui.UI, r ui.Rect, player *Player) {
	widgets.Enum(u, r, "Player", player, PlayerNames()...)
}

// ChooseStadium is a chooser over all the stadiums.
func (t *Terms) ChooseStadium(u *ui.UI, r ui.Rect, library *loader.Library) (changed bool) {
	stage := library.Stage(t.Stadium)
	changed = widgets.Choose(u, r, "Stadium", &stage, library.AllStadiums(), func(s loader.Stage) string { return s.Name })
	if changed {
		t.Stadium = stage.ID
	}
	return changed
}

// ChooseRules is a chooser of the rules.
func (t *Terms) ChooseRules(u *ui.UI, r ui.Rect) (changed bool) {
	return widgets.Enum(u, r, "Rules", &t.Rules, "Arcade", "Pure physics")
}

// TermsHeight is the room that Show takes, in points.
const TermsHeight = 288

// Show is the card of the stadium and the rules, over the buttons that start a match or leave.
func (t *Terms) Show(u *ui.UI, r ui.Rect, library *loader.Library) (start, back bool) {
	const backWidth = 136
	rows := r.Stack(layout.Space)
	buttons := rows.Last(ui.LargeHeight).Line(layout.Gap)
	card := widgets.Card(u, rows.Rest(), ui.Highlight)
	t.ChooseStadium(u, card.Row(), library)
	t.ChooseRules(u, card.Row())
	widgets.Choose(u, card.Row(), "First to", &t.Target, []int{1, 3, 4, 5, 7}, func(points int) string {
		return wording.Plural(points, "%d point", "%d points")
	})
	card.Skip(layout.Tight)
	card.Note(library.Stage(t.Stadium).About)
	back = widgets.Close(u, buttons.Next(backWidth), "Back")
	start = u.Button(buttons.Rest(), "Start", true)
	return start, back
}
