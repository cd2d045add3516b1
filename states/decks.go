package states

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/ai"
	"gyre/internal/draw"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

type deckChoices struct {
	tops    [2][match.DeckSize]pick
	players [2]int
	terms
}

func (c *deckChoices) fixture(shelf *stock.Shelf) fixture {
	f, tops := c.terms.fixture(shelf, engine.Decks), shelf.AllTops()
	for seat, picks := range c.tops {
		var deck []stock.Entrant
		for i, p := range picks {
			deck = append(deck, p.find(tops, 4*seat+i)) // the catalogue's order makes these an attack, a stamina and a defence top
		}
		f.entries = append(f.entries, newEntry(c.players[seat], deck...))
		f.entries[seat].character.Style = ai.AllRounder
	}
	f.shareKeyboard()
	return f
}

// decks sets up a deck battle: three tops each, with no part repeated.
type decks struct {
	plain
	*workbench
	shown fixture
}

func (d *decks) Update(tick engine.Tick) engine.Transition {
	u, c, opened := d.ui, &d.choices.decks, d.tend(nil)
	f := c.fixture(d.shelf)
	d.shown = f
	u.Appear()
	sides, middle := selectionLayout(u)
	u.Text(middle.Row(0, 48), ui.Heading(), ui.White, ui.Centre, "Deck battle")
	var fault error
	for seat, side := range sides {
		u.Card(side.Row(136, side.H-136), playerColour(seat))
		card := rows{Rect: side.Row(136, side.H-136).Inset(20, 20)}
		u.Chooser(card.next(rowHeight), "Player", playerNames()[c.players[seat]], &c.players[seat], len(playerNames()))
		var deck []parts.Top
		for i, top := range f.entries[seat].deck {
			card.next(0)
			d.chooseTop(card.next(40), "", &c.tops[seat][i], top)
			u.Text(card.next(18).Inset(8, 0), ui.Small(), ui.Muted, ui.Left, partNames(top.Top))
			d.chooseSpin(card.next(30), &c.tops[seat][i])
			deck = append(deck, top.Top)
		}
		note, colour := "No part is repeated.", ui.Muted
		if err := match.CheckDeck(deck); err != nil {
			fault, note, colour = err, sentence(err), ui.Danger
		}
		u.Paragraph(card.next(48).Inset(8, 8), ui.Small(), colour, note)
	}
	switch start, back := d.showTerms(middle.Row(360, 288), &c.terms); {
	case start && !d.refused("A deck is not allowed", fault):
		return d.start(f)
	case back:
		return engine.Unwind(engine.Home)
	}
	return cmp.Or(opened, d.theatre.runBackdrop(tick, scene.Preview, &f))
}

func (d *decks) Draw(f *draw.Frame) {
	d.theatre.draw(f)
	sides, _ := selectionLayout(d.ui)
	for seat, e := range d.shown.entries {
		for i, top := range e.deck {
			d.theatre.exhibit(f, d.ui, sides[seat].Row(8, 104).Cell(i, len(e.deck), 8).Centred(100, 100), onShow(top, seat))
		}
	}
}
