package setup

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// DeckChoices is what was last picked for a deck battle.
type DeckChoices struct {
	tops    [2][match.DeckSize]lineup.Pick
	players [2]lineup.Player
	terms   lineup.Terms
}

// NewDeckChoices is the default deck battle.
func NewDeckChoices() *DeckChoices {
	duel := lineup.NewDuel()
	return &DeckChoices{players: duel.Players, terms: duel.Terms}
}

func (c *DeckChoices) match(library *loader.Library) route.Match {
	tops := library.AllTops()
	var sides [2]lineup.Side
	for seat, picks := range c.tops {
		sides[seat].Player = c.players[seat]
		for i, pick := range picks {
			// The catalogue's order makes the defaults an attack, a stamina and a defence top.
			sides[seat].Deck = append(sides[seat].Deck, pick.Find(tops, 4*seat+i))
		}
	}
	return c.terms.Match(session.DeckBattle, library, sides[:]...)
}

// Decks sets up a deck battle: three tops each, with no part repeated.
type Decks struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
	Inbox    *shell.Inbox
	Library  *loader.Library
	Choices  *DeckChoices

	match route.Match
}

// deckExhibitHeight is the room over a deck's card, in which its tops float.
const deckExhibitHeight = 136

// Update implements engine.GameState.
func (d *Decks) Update(tick engine.Tick) engine.Transition {
	u := d.UI
	opened := d.Inbox.Poll(shell.Target{})
	d.match = d.Choices.match(d.Library)
	u.Appear()
	sides, middle := versusLayout(u)
	u.Text(middle.Head(ui.ButtonHeight), ui.Heading(), ui.White, ui.Centre, "Deck battle")
	var fault error
	for seat, side := range sides {
		card := widgets.Card(u, side.Foot(side.H-deckExhibitHeight), widgets.PlayerColour(seat))
		u.Scroll(card.Rest(), func(rows *ui.Stack) { fault = cmp.Or(d.showDeck(rows, seat), fault) })
	}
	start, back := d.Choices.terms.Show(u, middle.Foot(lineup.TermsHeight), d.Library)
	start = start && !u.Failed("A deck is not allowed", fault)
	return startOrLeave(&d.match, start, back, cmp.Or(d.Backdrop.Preview(tick, scene.Preview, &d.match), opened))
}

// showDeck returns why the deck is not allowed, if it is not.
func (d *Decks) showDeck(rows *ui.Stack, seat int) error {
	u := d.UI
	rows.Indent = layout.Gap
	lineup.ChoosePlayer(u, rows.Row(), &d.Choices.players[seat])
	var deck []parts.Top
	for i, top := range d.match.Decks[seat] {
		pick := &d.Choices.tops[seat][i]
		rows.Skip(layout.Tight)
		lineup.ChooseTop(u, rows.Next(ui.TallHeight), "", d.Library, pick, top)
		rows.Text(ui.Small(), ui.Muted, wording.Parts(top.Top))
		lineup.ChooseSpin(u, rows.Next(ui.CompactHeight), &pick.Direction)
		deck = append(deck, top.Top)
	}
	rows.Skip(layout.Tight)
	err := match.CheckDeck(deck)
	if err != nil {
		rows.Paragraph(ui.Small(), ui.Danger, wording.Sentence(err))
	} else {
		rows.Note("No part is repeated.")
	}
	return err
}

// Draw implements engine.GameState.
func (d *Decks) Draw(f *drawlist.Frame) {
	const size = 100
	d.Backdrop.Draw(f)
	sides, _ := versusLayout(d.UI)
	for seat, deck := range d.match.Decks {
		row := sides[seat].Head(deckExhibitHeight - layout.Space)
		for i, top := range deck {
			d.Backdrop.DrawExhibit(f, row.Cell(i, len(deck), layout.Gap).Square(size), shell.Exhibit(top, seat))
		}
	}
}
