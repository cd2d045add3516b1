package club

import (
	"fmt"
	"strconv"

	"gyre/engine"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// dialogCard dims the board, and draws a card with a title and a note. It returns the room under those, and a row for buttons.
func (b *board) dialogCard(height float64, title, note string) (rows *ui.Stack, buttons ui.Rect) {
	const width = 920
	u := b.UI
	u.Appear()
	u.Veil(0.7)
	rows = widgets.DialogCard(u, width, height, ui.Highlight)
	head := rows.Next(u.Unenlarged(ui.ButtonHeight)).Line(layout.Space)
	u.Text(head.Last(u.Width(ui.Body(), note)), ui.Body(), ui.Muted, ui.Right, note)
	u.Text(head.Rest(), ui.Heading(), ui.White, ui.Left, title)
	return rows, rows.Last(u.ButtonHeight())
}

// showActions fills a dialog's last row with buttons, and one that closes it. The first is the main one, unless the
// focus has a better place.
func (b *board) showActions(r ui.Rect, actions []action, firstIsMain bool) (transition engine.Transition) {
	u := b.UI
	count := max(len(actions)+1, 3)
	for i, a := range actions {
		if u.Button(r.Cell(i, count, layout.Gap), a.label, i == 0 && firstIsMain) {
			transition = a.do()
		}
	}
	if widgets.Close(u, r.Cell(count-1, count, layout.Gap), "Close") {
		b.open(nil)
	}
	return transition
}

// staying makes an action of something that leaves the screen where it is.
func staying(label string, do func()) action {
	return action{label, func() engine.Transition {
		do()
		return engine.Stay()
	}}
}

// openMatch shows a match, with all that can be done about it.
func (b *board) openMatch(m *bracket.Match) {
	b.open(func() engine.Transition {
		const height = 368
		rows, buttons := b.dialogCard(height, b.bracket.Stage(m), tournament.Note(m))
		scores := b.drawSides(rows, m)
		for side := range m.Entrants {
			b.UI.Text(scores.Cell(side, 2, layout.Gutter), ui.Banner(), ui.White, ui.Centre, tournament.SideScore(m, side))
		}
		if m.State == bracket.Ready {
			b.UI.Text(scores, ui.Body(), ui.Muted, ui.Centre, "Not played yet")
		}
		actions := b.organiser.matchActions(m)
		switch {
		case !b.organiser.mayAmend() || m.State == bracket.Walkover:
		case m.State == bracket.Ready:
			actions = append(actions, staying("Type a result", func() { b.openScore(m) }))
		default:
			actions = append(actions, staying("Correct it", func() { b.openScore(m) }), staying("Clear it", func() { b.clear(m) }))
		}
		return b.showActions(buttons, actions, true)
	})
}

// drawSides adds a match's two names and their tops to a dialog, and returns the room under them.
func (b *board) drawSides(rows *ui.Stack, m *bracket.Match) ui.Rect {
	u := b.UI
	names := rows.Next(u.Unenlarged(ui.LargeHeight))
	tops := rows.Next(ui.LineHeight)
	for side, entrant := range m.Entrants {
		plate := names.Cell(side, 2, layout.Gutter)
		u.Slab(plate, widgets.PlayerColour(side))
		u.Text(plate.Inset(layout.Space, 0), ui.Heading(), ui.Ink, ui.Centre, b.name(entrant))
		u.Text(tops.Cell(side, 2, layout.Gutter), ui.Small(), ui.Muted, ui.Centre, b.event.Entrants[entrant].Deck())
	}
	return rows.Rest()
}

func (b *board) clear(m *bracket.Match) {
	q := route.Question{Title: "Clear the result?", Text: fmt.Sprintf("%s will be played again.", b.event.Pairing(m)), Confirm: "Clear it"}
	b.propose(func(now *bracket.Bracket) (*bracket.Bracket, error) { return now.Without(m.ID), nil }, m.ID, q)
}

// openScore lets the player type a result, for a match that was played with real tops, or correct one.
func (b *board) openScore(m *bracket.Match) {
	result := bracket.Result{Match: m.ID, Entrants: m.Entrants, Typed: true}
	if m.Result != nil {
		result.Scores = m.Result.Scores
		result.Replay = m.Result.Replay
	}
	b.open(func() engine.Transition {
		const height = 456
		u := b.UI
		rows, buttons := b.dialogCard(height, b.bracket.Stage(m), fmt.Sprintf("First to %d", b.event.Rules.Target))
		area := b.drawSides(rows, m)
		for side := range m.Entrants {
			b.showScore(u.Stack(area.Cell(side, 2, layout.Gutter)), &result, side)
		}
		return b.showActions(buttons, []action{staying("Save", func() {
			q := route.Question{Title: "Change the winner?", Confirm: "Change it"}
			b.propose(func(now *bracket.Bracket) (*bracket.Bracket, error) { return now.With(result) }, m.ID, q)
		})}, false)
	})
}

// showScore is one side's points, with a button that makes it the winner.
func (b *board) showScore(column *ui.Stack, result *bracket.Result, side int) {
	u := b.UI
	target := b.event.Rules.Target
	own := &result.Scores[side]
	other := &result.Scores[1-side]
	column.Last(layout.Gap)
	foot := column.Foot(ui.RowHeight, ui.RowHeight)
	u.Text(column.Rest(), ui.Banner(), widgets.Pick(*own > *other, ui.Highlight, ui.White), ui.Centre, strconv.Itoa(*own))
	if u.Button(foot.Row(), fmt.Sprintf("%s wins", b.name(result.Entrants[side])), side == 0) && *own <= *other {
		*own, *other = max(*other, target), min(*own, target-1)
	}
	u.Chooser(foot.Row(), "Points", strconv.Itoa(*own), own, max(*own+1, target+match.MaxPoints))
}

// openEntrant shows an entrant, who can be renamed or drop out.
func (b *board) openEntrant(entrant int) {
	b.open(func() engine.Transition {
		const height = 336
		u := b.UI
		e := b.event.Entrants[entrant]
		rows, buttons := b.dialogCard(height, e.Name, fmt.Sprintf("Seed %d · %s", entrant+1, e.Player.Title()))
		if b.rename != nil {
			if text, entered := u.Field(rows.Row(), "Name", e.Name); entered {
				u.Failed("The name was not changed", b.rename(entrant, text))
			}
		}
		rows.Skip(layout.Gap)
		rows.Paragraph(ui.Body(), ui.White, fmt.Sprintf("Registered: %s.", e.Deck()))
		actions := b.organiser.entrantActions(entrant)
		switch {
		case !b.organiser.mayAmend():
		case b.bracket.HasDropped(entrant):
			rows.Paragraph(ui.Body(), ui.Muted, "They have dropped out. If they come back, the walkovers that they gave are played after all.")
			actions = append(actions, staying("Bring back", func() { b.reinstate(entrant) }))
		case b.bracket.StillIn(entrant):
			rows.Paragraph(ui.Body(), ui.Muted, "If they have to go, their results stand and their other matches are walkovers.")
			actions = append(actions, staying("Drop out", func() { b.drop(entrant) }))
		}
		return b.showActions(buttons, actions, false)
	})
}

func (b *board) drop(entrant int) {
	q := route.Question{Title: "Drop out?", Text: fmt.Sprintf("%s plays no more. You can bring them back.", b.name(entrant)), Confirm: "Drop out"}
	b.propose(func(now *bracket.Bracket) (*bracket.Bracket, error) { return now.Drop(entrant) }, bracket.Nobody, q)
}

func (b *board) reinstate(entrant int) {
	q := route.Question{Title: "Bring them back?", Confirm: "Bring back"}
	b.propose(func(now *bracket.Bracket) (*bracket.Bracket, error) { return now.Reinstate(entrant), nil }, bracket.Nobody, q)
}
