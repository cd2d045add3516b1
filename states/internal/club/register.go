package club

import (
	"errors"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/tournament"
	"gyre/internal/view/loader"
	"gyre/states/internal/lineup"
)

// allowed returns the library's tops that the draft's class and bans let in.
func (e *editor) allowed() []loader.Entrant {
	return slices.DeleteFunc(e.Profile.Library.AllTops(), func(top loader.Entrant) bool { return e.draft.Rules.Admit(top.Top) != nil })
}

// chosen returns the tops that an entrant has picked, without those left to chance, or why they cannot be entered.
func (e *editor) chosen(entrant *tournament.Entrant) (deck []parts.Top, err error) {
	all := e.Profile.Library.AllTops()
	for _, choice := range entrant.Choices[:e.draft.Rules.DeckSize()] {
		switch i := lineup.Index(all, choice.Top); {
		case choice.Top == "":
		case i < 0:
			return nil, errors.New("their top is no longer in the workshop, or cannot be built")
		default:
			e.Profile.Library.Measure(choice.Top)
			deck = append(deck, all[i].Top)
		}
	}
	return deck, e.draft.Rules.Admit(deck...)
}

// errUnmeasured is register's error while a top that it needs is still being built. It has asked for that top.
var errUnmeasured = errors.New("a top is still being built")

// register copies each entrant's tops and the stadium into a tournament. It fails with the entrant who is at fault.
func (e *editor) register(t *tournament.Tournament) (faulty int, err error) {
	if own := t.Rules.OwnStadium; own != nil {
		e.setStadium(&t.Rules, own.ID)
	} else {
		e.setStadium(&t.Rules, t.Rules.Stadium)
	}
	library := e.Profile.Library
	var offered []parts.Top
	for _, top := range library.AllTops() {
		offered = append(offered, top.Top)
	}
	dealer := tournament.NewDealer(&t.Rules, offered, t.Seed)
	picks := make([][]parts.Top, len(t.Entrants))
	for i := range t.Entrants {
		if picks[i], err = e.chosen(&t.Entrants[i]); err != nil {
			return i, err
		}
		dealer.Count(picks[i])
	}
	var unmeasured error
	for i, picked := range picks {
		entrant := &t.Entrants[i]
		drawn, err := dealer.Complete(picked)
		if err != nil {
			return i, err
		}
		for _, choice := range entrant.Choices[:t.Rules.DeckSize()] {
			from := &picked
			if choice.Top == "" {
				from = &drawn
			}
			top := &(*from)[0]
			if measured := library.Measure(top.ID); !measured.Measured() {
				unmeasured = errUnmeasured
			}
			entrant.Tops = append(entrant.Tops, e.blueprintOf(top, choice.Clockwise))
			*from = (*from)[1:]
		}
	}
	return 0, unmeasured
}

func (e *editor) blueprintOf(top *parts.Top, clockwise bool) blueprint.Top {
	plan, own := e.Profile.Blueprints()(top)
	if !own {
		plan = blueprint.Copy(top)
	}
	plan.ID = ""
	plan.Clockwise = clockwise
	return plan
}
