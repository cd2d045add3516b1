package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/input"
	"gyre/internal/online/room"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/widgets"
)

// picker is the state of the page of tops.
type picker struct {
	grid     widgets.TopGrid
	cursor   ui.Cursor
	offering bool // the player is ready, but the room has yet to be given the deck
	place    int  // in the deck, of the top that is being picked
}

func (r *Room) picks() []lineup.Pick { return r.Memory.picks[:r.client().Roster.Terms.DeckSize()] }

// findDeck resolves the picks, and tells the room if they have changed.
func (r *Room) findDeck() {
	picks := r.picks()
	r.deck = lineup.Resolve(picks, r.Profile.Library.AllTops(), 0, nil)
	var names []string
	for i, top := range r.deck {
		r.Profile.Library.Measure(top.ID)
		picks[i].ID = cmp.Or(picks[i].ID, top.ID) // a pick that was never made is the same top in any list
		names = append(names, widgets.Pick(picks[i].Random, "Random", top.Name))
	}
	if told := fmt.Sprint(picks, r.watching); told != r.told {
		r.told = told
		r.client().Choose(names, r.watching)
	}
}

// drawable returns the tops that the picks may come to: those that are picked, and for a random pick any that is not banned.
func (r *Room) drawable() []loader.Entrant {
	all := r.Profile.Library.AllTops()
	allowed := slices.DeleteFunc(slices.Clone(all), func(top loader.Entrant) bool { return r.client().Roster.Terms.Banned.Admit(&top.Top) != nil })
	for place, pick := range r.picks() {
		if !pick.Random && lineup.Index(allowed, r.deck[place].ID) < 0 {
			return all // it will be refused, with the reason
		}
	}
	return widgets.Pick(slices.ContainsFunc(allowed, func(top loader.Entrant) bool { return top.Regulation() }), allowed, all)
}

// setReady has the deck offered for the next match, as soon as its tops have been measured.
func (r *Room) setReady() {
	if r.underWay() {
		r.client().SetRegistered(true)
		return
	}
	r.offering = true
}

// offerDeck offers the deck if that is due, or tells the player why it cannot play. Call it after findDeck.
func (r *Room) offerDeck() {
	if !r.offering {
		return
	}
	deck := lineup.Resolve(r.picks(), r.drawable(), 0, lineup.NewDraw(r.Seeds.Peek()))
	for _, top := range deck {
		if measured := r.Profile.Library.Measure(top.ID); !measured.Measured() {
			return
		}
	}
	r.offering = false
	r.Seeds.Take()
	var tops []parts.Top
	var files [][]byte
	var packErr error
	for _, top := range deck {
		plan, own := r.Profile.Blueprints()(&top.Top)
		if !own {
			plan = blueprint.Copy(&top.Top)
		}
		plan.Clockwise = top.Direction == parts.Clockwise
		file, err := plan.Pack(r.Profile.Read)
		packErr = cmp.Or(packErr, err)
		tops = append(tops, top.Top)
		files = append(files, file)
	}
	c := r.client()
	if err := cmp.Or(packErr, room.CheckDeck(&c.Roster.Terms, tops)); err != nil {
		r.page = topsPage
		r.UI.Warn(wording.Sentence(err))
	} else if err := c.SetReady(files); err != nil {
		r.UI.Warn(err.Error())
	}
}

func (r *Room) showTops(card *ui.Stack) {
	if r.underWay() {
		card.Note("Until the tournament ends, each entrant plays with the tops that they entered.")
		return
	}
	u := r.UI
	library := r.Profile.Library
	tops := library.AllTops()
	picks := r.picks()
	r.place %= len(picks)
	tileOf := func(place int) int {
		return widgets.Pick(picks[place].Random, widgets.RandomTile, 1+lineup.Index(tops, r.deck[place].ID))
	}
	summary := card.Last(widgets.SummaryHeight)
	choices := u.Stack(summary.Cell(1, 2, layout.Space))
	if u.Enlarged() { // the choices go under the summary
		choices = u.Stack(summary)
		summary = card.Last(widgets.SummaryHeight)
	} else {
		summary = summary.Cell(0, 2, layout.Space)
	}

	r.cursor.Sources = input.Anyone
	r.cursor.Home = tileOf(r.place)
	browsing := r.grid.Show(u, card.Fill(2*ui.LargeHeight+layout.Gutter).Inset(0, u.Size(0, layout.Tight)), library, tops, []*ui.Cursor{&r.cursor}, func() []widgets.Mark {
		marks := []widgets.Mark{{Seat: r.place, Tile: r.cursor.Tile, Cursor: true}}
		for place := range picks {
			marks = append(marks, widgets.Mark{Seat: place, Tile: tileOf(place)})
		}
		return marks
	})
	shown := r.deck[r.place]
	if browsing && r.cursor.Tile != widgets.RandomTile && r.cursor.Tile <= len(tops) {
		shown = tops[r.cursor.Tile-1]
	}
	if shown.Measured() {
		title := widgets.Summary(u, summary, widgets.PlayerColour(r.place), library, &shown.Top)
		u.Text(title, ui.Strong(), ui.White, ui.Left, shown.Name)
	} else {
		widgets.Card(u, summary, widgets.PlayerColour(r.place)).Note(widgets.Building)
	}

	lineup.ChooseSpin(u, choices.Row(), &picks[r.place].Direction)
	widgets.Either(u, choices.Row(), "Turns", &r.watching, "Take my turn", "Only watch")
	if len(picks) > 1 {
		choices.Note(fmt.Sprintf("Pick top %d of your three. No part may be repeated.", r.place+1))
	}
	if !r.cursor.Chose {
		return
	}
	picks[r.place].Random = r.cursor.Tile == widgets.RandomTile
	if !picks[r.place].Random {
		picks[r.place].Take(library, tops, r.cursor.Tile-1)
	}
	r.place = (r.place + 1) % len(picks)
}
