package career

import (
	"fmt"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/player/league"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// deckAreas is the card of the deck's page, and a column for the top that is being changed and one for the rival's in its place.
func (v *versus) deckAreas() (card ui.Rect, columns [2]ui.Rect) {
	const cardWidth = 400
	line := widgets.Page(v.UI, versusWidth, widgets.PageHeight).Line(widgets.Apart(v.UI))
	card = line.Next(cardWidth)
	rest := line.Rest().Head(card.H - drainsHeight)
	return card, [2]ui.Rect{rest.Cell(0, 2, layout.Margin), rest.Cell(1, 2, layout.Margin)}
}

const drainsHeight = 176

// showDeck is the page on which the player's deck is built from unlocked parts. It reports whether it changed the plans.
func (v *versus) showDeck(c league.Career, plans []blueprint.Top) (changed bool) {
	u := v.UI
	area, columns := v.deckAreas()
	card := widgets.Card(u, area, widgets.PlayerColour(0))
	done := card.Last(u.ButtonHeight())
	u.Scroll(card.Rest(), func(rows *ui.Stack) { changed = v.chooseParts(rows, c, plans) })
	summarise := func(r ui.Rect, seat int) {
		top := &v.decks[seat][v.slot]
		u.Text(widgets.Summary(u, r, widgets.PlayerColour(seat), v.Profile.Library, top), ui.Small(), ui.White, ui.Left, wording.Parts(*top))
	}
	advise := func(card *ui.Stack) {
		drawDrains(u, card.Next(ui.LargeHeight), &v.decks[0][v.slot], &v.decks[1][v.slot])
		card.Paragraph(ui.Small(), ui.Highlight, v.rival.Advice)
	}
	right := area.Column(columns[0].X-area.X, columns[1].Right()-columns[0].X)
	if u.Enlarged() {
		u.Scroll(right.Start(right.W-layout.Tight), func(rows *ui.Stack) {
			summarise(rows.Next(widgets.SummaryHeight), 0)
			advise(widgets.Card(u, rows.Next(drainsHeight), brightColour(v.rival)))
			rows.Text(ui.Label(), widgets.PlayerColour(1), fmt.Sprintf("Against %s", v.decks[1][v.slot].Name))
			summarise(rows.Next(widgets.SummaryHeight), 1)
		})
	} else {
		for seat, column := range columns {
			u.Text(column.Head(ui.ButtonHeight), ui.Strong(), widgets.PlayerColour(seat), ui.Centre, v.decks[seat][v.slot].Name)
			summarise(column.Foot(widgets.SummaryHeight), seat)
		}
		advise(widgets.Card(u, right.Foot(drainsHeight-layout.Space), brightColour(v.rival)))
	}

	if widgets.Close(u, done, "Done") {
		v.editing = false
		u.Refresh()
	}
	return changed
}

func (v *versus) drawDeck(f *drawlist.Frame) {
	const size = 200
	_, columns := v.deckAreas()
	for seat, column := range columns {
		place := column.Head(column.H - widgets.SummaryHeight + ui.CompactHeight).Square(size)
		v.Viewport.DrawExhibit(f, place, shell.Exhibit(v.looks.Top(v.decks[seat][v.slot]), seat))
	}
}

func (v *versus) chooseParts(rows *ui.Stack, c league.Career, plans []blueprint.Top) (changed bool) {
	u := v.UI
	rows.Indent = layout.Gap
	u.Tabs(rows.Row(), &v.slot, "Top 1", "Top 2", "Top 3")
	for _, part := range v.decks[0][v.slot].Parts {
		unlocked := c.Parts(part.Kind)
		i := slices.IndexFunc(unlocked, func(p *parts.Part) bool { return p.ID == part.ID })
		if u.Chooser(rows.Row(), wording.Kind(part.Kind), part.Name, &i, len(unlocked)) {
			league.Fit(plans, v.slot, unlocked[i])
			changed = true
		}
		rows.Lines(2, ui.Small(), ui.Muted, part.About)
	}

	plan := &plans[v.slot]
	liveries := c.Liveries()
	i := max(0, slices.IndexFunc(liveries, func(l league.Livery) bool { return l.Colours == plan.Layer.Colours }))
	if u.Chooser(rows.Row(), "Colours", liveries[i].Name, &i, len(liveries)) {
		plan.Layer.Colours = liveries[i].Colours
		plan.Driver.Colours = liveries[i].Colours
		changed = true
	}
	changed = lineup.ChooseClockwise(u, rows.Row(), &plan.Clockwise) || changed
	changed = lineup.ChooseSignature(u, rows.Row(), &v.decks[0][v.slot], &plan.DriverSignature) || changed
	if v.decks[0][v.slot].SeatMatters() {
		changed = lineup.ChooseSeat(u, rows.Row(), &plan.Seat) || changed
	}
	rows.Note("Wins unlock more parts. Taking one that another top has swaps them.")
	return changed
}
