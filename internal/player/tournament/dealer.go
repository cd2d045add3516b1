package tournament

import (
	"errors"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
)

// A Dealer draws the tops that entrants leave to chance. It deals the least used first, so that a field is varied.
type Dealer struct {
	rules  *Rules
	tops   []parts.Top
	used   map[string]int // by id
	random geom.Random
}

// NewDealer deals those of some tops that the rules admit. It never deals one of the open class.
func NewDealer(rules *Rules, tops []parts.Top, seed uint64) *Dealer {
	const stream = 97 // keeps these draws apart from the matches'
	tops = slices.DeleteFunc(slices.Clone(tops), func(top parts.Top) bool { return !top.Regulation() || rules.Admit(top) != nil })
	return &Dealer{rules: rules, tops: tops, used: map[string]int{}, random: geom.NewRandom(seed, stream)}
}

// Complete returns tops that make a lawful deck together with those that were picked.
func (d *Dealer) Complete(picked []parts.Top) ([]parts.Top, error) {
	for i := range d.tops {
		j := d.random.Index(i + 1)
		d.tops[i], d.tops[j] = d.tops[j], d.tops[i]
	}
	slices.SortStableFunc(d.tops, func(a, b parts.Top) int { return d.used[a.ID] - d.used[b.ID] })
	deck := d.extend(picked, d.tops)
	if deck == nil {
		return nil, errors.New("the rules leave too few tops to draw from; lift a ban, or pick their tops")
	}
	d.Count(deck[len(picked):])
	return deck[len(picked):], nil
}

// Count notes that some tops are in use, so that others are dealt first.
func (d *Dealer) Count(tops []parts.Top) {
	for i := range tops {
		d.used[tops[i].ID]++
	}
}

// extend fills a deck with the earliest of the spare tops that fit. It returns nil if none do.
func (d *Dealer) extend(deck, spare []parts.Top) []parts.Top {
	if d.rules.Admit(deck...) != nil {
		return nil
	}
	if len(deck) == d.rules.DeckSize() {
		return deck
	}
	for i, top := range spare {
		if full := d.extend(append(slices.Clip(deck), top), spare[i+1:]); full != nil {
			return full
		}
	}
	return nil
}
