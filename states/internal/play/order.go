package play

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// order is where each person in a deck battle picks the order of their three tops.
// Two people pick at once, by direction and unseen, so that one screen keeps both secrets.
type order struct {
	screen
	picked [2][]int // by seat, places in the deck
}

// NewOrder takes a route.Match, or a match in play.
func NewOrder(needs Needs, argument engine.Payload) (engine.GameState, error) {
	g, err := gameFor(needs, argument)
	return &order{screen: screen{game: g, id: engine.Order}}, err
}

// pickActions is what picks each place in a deck.
func pickActions() [match.DeckSize]input.Action {
	return [...]input.Action{input.Left, input.Up, input.Right}
}

func (o *order) Update(tick engine.Tick) engine.Transition {
	u := o.UI
	o.Viewport.ShowStadium(tick, o.plan.Stage.Arena, o.plan.Venue, scene.Stands)
	u.Appear()
	strip := u.Strip()
	if transition := o.workPause(&strip, tick, true); transition != engine.Stay() {
		return transition
	}
	titles := o.page().Stack(0)
	u.Text(titles.Next(u.Size(ui.ButtonHeight, u.Unenlarged(ui.TallHeight))), ui.Heading(), ui.White, ui.Centre, "Choose your order")
	u.Text(titles.Next(u.Size(ui.CompactHeight, ui.LineHeight)), widgets.Prose(u), ui.Muted, ui.Centre, o.advice())
	people := o.local
	for _, seat := range people {
		if len(people) > 1 {
			strip.Number(seat+1, widgets.PlayerColour(seat))
		}
		o.prompt(&strip, seat, input.Up, "Pick")
		o.prompt(&strip, seat, input.Brace, "Again")
		o.read(tick.Input, seat)
	}
	for seat := range o.controllers {
		o.drawPlayer(seat)
		o.drawDeck(seat)
	}
	o.drawConnection()
	if slices.ContainsFunc(people, o.choosing) {
		return engine.Stay()
	}
	if o.online != nil { // the match goes on once the rival has chosen too
		for _, seat := range people {
			o.online.SetOrder(match.Order(o.picked[seat]))
		}
		return engine.Stay()
	}
	for _, seat := range people {
		if err := o.session.SetOrder(seat, match.Order(o.picked[seat])); err != nil {
			return engine.Fail(err)
		}
	}
	return o.handOn(engine.Launch)
}

// advice says what is known of the other side's order.
func (o *order) advice() string {
	rival := o.session.Seats[1]
	switch {
	case !rival.KeepsOrder:
		return "Each top plays one round. Neither side sees the other's order."
	case o.session.Reordered():
		return fmt.Sprintf("%s fell behind, and now plays in a secret order.", rival.Name)
	}
	return fmt.Sprintf("Each top plays one round. %s plays from left to right.", rival.Name)
}

// choosing reports whether a seat belongs to a person who has not finished picking.
func (o *order) choosing(seat int) bool {
	return o.controllers[seat] != nil && len(o.picked[seat]) < match.DeckSize
}

func (o *order) page() ui.Rect {
	const width = 1056
	return widgets.Page(o.UI, width, widgets.PageHeight)
}

// cell is a place in a seat's row: column 0 is for the player, and the rest are for the tops. In the
// enlarged interface the player's is a line over the others.
func (o *order) cell(seat, column int) ui.Rect {
	const titlesHeight, playerWidth = 96, 216
	page := o.page()
	if u := o.UI; u.Enlarged() {
		rows := page.Foot(page.H-u.Unenlarged(ui.TallHeight)-ui.LineHeight).Band(seat, 2, layout.Tight).Stack(layout.Tight)
		tops := rows.Last(min(widgets.SummaryHeight, rows.Rest().H-ui.LineHeight-layout.Tight))
		return widgets.Pick(column == 0, rows.Last(ui.LineHeight), tops.Cell(column-1, match.DeckSize, layout.Gap))
	}
	row := page.Foot(page.H-titlesHeight).Band(seat, 2, layout.Space).Line(0)
	player := row.Next(playerWidth)
	if column == 0 {
		return player
	}
	return row.Rest().Cell(column-1, match.DeckSize, layout.Space)
}

func (o *order) read(in *input.State, seat int) {
	devices := o.plan.Controls[seat].Devices
	picked := o.picked[seat]
	if o.online != nil && o.online.Chosen(seat) { // it has been committed to
		return
	}
	if in.Pressed(devices, input.Brace) {
		picked = nil
	}
	for place, action := range pickActions() {
		clicked := devices.Has(input.Mouse) && o.UI.Clicked(o.cell(seat, 1+place), fmt.Sprintf("Pick %d", place+1))
		if (clicked || in.Pressed(devices, action)) && !slices.Contains(picked, place) {
			picked = append(picked, place)
			o.Mixer.Cue(false)
		}
	}
	for place := range match.DeckSize { // the last top follows by itself
		if len(picked) == match.DeckSize-1 && !slices.Contains(picked, place) {
			picked = append(picked, place)
		}
	}
	o.picked[seat] = picked
}

func (o *order) drawPlayer(seat int) {
	const height = 132
	u := o.UI
	cell := o.cell(seat, 0)
	status := "Has chosen"
	if o.online != nil && !o.online.Chosen(seat) {
		status = "Is choosing"
	}
	if o.choosing(seat) {
		status = widgets.Pick(len(o.picked[seat]) == 0, "Which goes first?", "Which goes second?")
	}
	points := wording.Plural(o.session.Match().Scores()[seat], "%d point so far", "%d points so far")
	if u.Enlarged() {
		line := widgets.Badged(u, cell, seat).Line(layout.Space)
		u.Text(line.Last(u.Width(ui.Small(), points)), ui.Small(), ui.Muted, ui.Right, points)
		u.Text(line.Last(u.Width(ui.Small(), status)), ui.Small(), widgets.PlayerColour(seat), ui.Right, status)
		u.Text(line.Rest(), ui.Strong(), ui.White, ui.Left, o.players[seat])
		return
	}
	card := widgets.Card(u, cell.Column(-layout.Space, cell.W).Middle(height), widgets.PlayerColour(seat))
	u.Text(widgets.Badged(u, card.Next(ui.CompactHeight), seat), ui.Strong(), ui.White, ui.Left, o.players[seat])
	card.Skip(layout.Tight)
	card.Text(ui.Small(), widgets.PlayerColour(seat), status)
	card.Text(ui.Small(), ui.Muted, points)
}

func (o *order) drawDeck(seat int) {
	u := o.UI
	for place, top := range o.plan.Decks[seat] {
		cell := o.cell(seat, 1+place)
		name := widgets.Summary(u, cell.Foot(min(cell.H, widgets.SummaryHeight)), widgets.PlayerColour(seat), o.Profile.Library, &top.Top)
		if o.controllers[seat] == nil {
			u.Text(name, ui.Strong(), ui.White, ui.Left, top.Name)
			continue
		}
		key := u.Keys().Key(o.controllers[seat].Source, pickActions()[place])
		colour := widgets.PlayerColour(seat)
		if o.people() == 1 && slices.Contains(o.picked[seat], place) { // there is nobody to keep it from
			key = "1st"
			colour = ui.Highlight
		}
		line := name.Line(layout.Tight)
		u.KeyCap(line.Last(u.KeyWidth(key)+u.Size(layout.Space, layout.Gap)), colour, key)
		u.Text(line.Rest(), widgets.Pick(u.Enlarged(), ui.Small(), ui.Strong()), ui.White, ui.Left, top.Name)
	}
}

func (o *order) Draw(f *drawlist.Frame) {
	const size = 124
	o.Viewport.Draw(f)
	if o.UI.Enlarged() { // the cards leave the tops no room
		return
	}
	for seat, deck := range o.plan.Decks {
		for place, top := range deck {
			o.Viewport.DrawExhibit(f, o.cell(seat, 1+place).Head(size-layout.Gutter).Square(size), shell.Exhibit(top, seat))
		}
	}
}
