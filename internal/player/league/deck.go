package league

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
)

// Parts returns the unlocked parts of a kind, in the catalogue's order.
func (c Career) Parts(kind parts.Kind) []*parts.Part {
	return slices.DeleteFunc(slices.Clone(c.catalogue.Parts[kind]), func(p *parts.Part) bool {
		return !slices.ContainsFunc(c.starters, func(t blueprint.Top) bool { return t.Part(kind).Stock == p.ID }) &&
			!slices.ContainsFunc(c.Rivals(), func(r *Rival) bool { return c.Beaten(r) && slices.Contains(r.Prizes, p) })
	})
}

// Livery is a pair of colours, named after the rival who unlocks it.
type Livery struct {
	Name    string
	Colours [2]parts.Paint
}

// Liveries returns the unlocked colour pairs.
func (c Career) Liveries() (all []Livery) {
	for _, top := range c.starters {
		all = append(all, Livery{strings.Fields(top.Name)[0], top.Layer.Colours})
	}
	for _, r := range c.Rivals() {
		if c.Beaten(r) {
			all = append(all, Livery{r.FirstName() + "’s", r.Colours})
		}
	}
	return all
}

// Fielded builds the player's deck, and returns it with a copy of its blueprints. If the saved deck breaks the league's
// rules, as one edited by hand may, the starter deck is returned in its place.
func (c Career) Fielded() (plans []blueprint.Top, deck []parts.Top, err error) {
	if deck, err = c.Build(c.Deck); err == nil {
		return slices.Clone(c.Deck), deck, nil
	}
	deck, err = c.Build(c.starters)
	return slices.Clone(c.starters), deck, err
}

// Build builds a deck, or says which of the league's rules it breaks. A deck is three tops of unlocked, unmodified
// catalogue parts, with no part repeated.
func (c Career) Build(plans []blueprint.Top) (deck []parts.Top, err error) {
	if len(plans) != match.DeckSize {
		return nil, fmt.Errorf("a deck has %d tops", match.DeckSize)
	}
	for _, plan := range plans {
		if plan.Tuning != nil {
			return nil, errors.New("the league takes no tuned top")
		}
		for kind := range parts.Kind(parts.Kinds) {
			part := plan.Part(kind)
			if len(part.Manual) > 0 || !slices.ContainsFunc(c.Parts(kind), func(p *parts.Part) bool { return p.ID == part.Stock }) {
				return nil, fmt.Errorf("the league takes only unlocked catalogue parts, and this %v is not one", kind)
			}
		}
		top, err := build(c.catalogue, plan, "")
		if err != nil {
			return nil, err
		}
		deck = append(deck, top)
	}
	return deck, match.CheckDeck(deck)
}

// Fit puts a part on one of a deck's tops. If another has it, the two swap, so no part is ever repeated.
func Fit(plans []blueprint.Top, top int, part *parts.Part) {
	own := plans[top].Part(part.Kind)
	for i := range plans {
		if other := plans[i].Part(part.Kind); other.Stock == part.ID {
			other.Stock = own.Stock
		}
	}
	own.Stock = part.ID
}
