package states

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// order is where each person in a deck battle picks the order of their three tops.
// Two people pick at once, by direction and unseen, so that one screen keeps both secrets.
type order struct {
	matchScreen
	picked [2][]int
}

func (o *order) Update(tick engine.Tick) engine.Transition {
	u := o.ui
	o.showEmpty(tick, o.stage.Arena, scene.Stands)
	if transition := o.obey(); transition != engine.Stay() {
		return transition
	}
	u.Appear()
	strip, ready := u.Strip(), true
	if strip.Link(input.Back, "Pause") || o.interrupted(tick) {
		return engine.Push(engine.Pause, o.playing)
	}
	area := o.layout()
	u.Text(area.Row(0, 48), ui.Heading(), ui.White, ui.Centre, "Choose your order")
	u.Text(area.Row(48, 28), ui.Body(), ui.Muted, ui.Centre, "Each top plays one round. Neither side sees the other's order.")
	for seat, p := range o.pilots {
		if p != nil {
			strip.Add(p.Source, input.Up, "Pick", playerColour(seat))
			strip.Add(p.Source, input.Brace, "Again", playerColour(seat))
			o.read(tick.Input, seat)
			ready = ready && len(o.picked[seat]) == match.DeckSize
		}
		o.showDeck(seat)
	}
	if !ready {
		return engine.Stay()
	}
	for _, seat := range o.run.Waiting() {
		if err := o.run.SetOrder(seat, match.Order(o.picked[seat])); err != nil {
			return engine.Fail(err)
		}
	}
	o.goesOn = true
	return o.field(engine.Change)
}

func (o *order) layout() ui.Rect {
	return o.ui.Screen.Row(0, o.ui.Screen.H-ui.StripHeight).Centred(1056, 648)
}

// cell is the place of one of a seat's tops.
func (o *order) cell(seat, top int) ui.Rect {
	return o.layout().Row(88+284*float64(seat), 268).Column(216, 840).Cell(top, match.DeckSize, 16)
}

func (o *order) read(in *input.State, seat int) {
	devices, picked := cmp.Or(o.entries[seat].devices, input.Anyone), &o.picked[seat]
	if in.Pressed(devices, input.Brace) {
		*picked = nil
	}
	for top, action := range [...]input.Action{input.Left, input.Up, input.Right} {
		clicked := devices.Has(input.Mouse) && o.ui.Clicked(o.cell(seat, top), fmt.Sprint("Pick ", top+1))
		if (clicked || in.Pressed(devices, action)) && !slices.Contains(*picked, top) {
			*picked = append(*picked, top)
			o.mixer.Cue(false)
		}
	}
	if len(*picked) == match.DeckSize-1 { // the last follows
		*picked = append(*picked, 0+1+2-(*picked)[0]-(*picked)[1])
	}
}

func (o *order) showDeck(seat int) {
	u, picked := o.ui, o.picked[seat]
	side := o.cell(seat, 0)
	side.X, side.W = o.layout().X, 184
	u.Card(side.Row(64, 132).Inset(-16, 0), playerColour(seat))
	badge(u, side.Row(84, 32).Column(0, 32), seat)
	u.Text(side.Row(84, 32).Column(44, 140), ui.Strong(), ui.White, ui.Left, o.who()[seat])
	status := "Has chosen"
	if o.pilots[seat] != nil && len(picked) < match.DeckSize {
		status = [...]string{"Which goes first?", "Which goes second?"}[len(picked)]
	}
	u.Text(side.Row(124, 28), ui.Small(), playerColour(seat), ui.Left, status)
	u.Text(side.Row(156, 24), ui.Small(), ui.Muted, ui.Left, points(o.game.Scores()[seat])+" so far")
	for i, top := range o.entries[seat].deck {
		cell := o.cell(seat, i)
		card := cell.Row(cell.H-76, 76)
		u.Card(card, playerColour(seat))
		inner := card.Inset(20, 0)
		u.Text(inner.Row(14, 28).Column(0, inner.W-72), ui.Strong(), ui.White, ui.Left, top.Name)
		u.Text(inner.Row(42, 24), ui.Small(), ui.Muted, ui.Left, partNames(top.Top))
		if p := o.pilots[seat]; p != nil {
			key, colour := u.Keys().Key(p.Source, [...]input.Action{input.Left, input.Up, input.Right}[i]), playerColour(seat)
			if o.people() == 1 && slices.Contains(picked, i) {
				key, colour = "1st", ui.Highlight
			}
			u.KeyCap(inner.Row(16, 24).Edge(true, 0, u.Width(ui.Label(), key)+16), colour, key)
		}
	}
}

func partNames(top parts.Top) string {
	return top.Parts[parts.Layer].Name + " · " + top.Parts[parts.Disc].Name + " · " + top.Parts[parts.Driver].Name
}

func (o *order) Draw(f *draw.Frame) {
	if o.draw(f); o.match != nil { // the first round is already on
		return
	}
	for seat, e := range o.entries {
		for i, top := range e.deck {
			o.exhibit(f, o.ui, o.cell(seat, i).Row(0, 160).Centred(176, 176), onShow(top, seat))
		}
	}
}
