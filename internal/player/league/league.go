// Package league is the career: twelve rivals in three tiers, what beating each unlocks, and the records.
package league

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
)

const fileName = "catalogue/league.json"

// League is never changed once it is loaded.
type League struct {
	Starters [match.DeckSize]string `json:"starters"` // stock tops, whose parts and colours a new player has
	Tiers    []Tier                 `json:"tiers"`

	catalogue *parts.Catalogue
	starters  []blueprint.Top
}

// Tier is a group of rivals. It opens once every rival of the tier before it is beaten. The last tier's last rival is
// the final.
type Tier struct {
	Name   string   `json:"name"`
	Target int      `json:"target"`
	Rivals []*Rival `json:"rivals"`
}

// Load reads the league from the assets.
func Load(files fs.FS, catalogue *parts.Catalogue) (*League, error) {
	data, err := fs.ReadFile(files, fileName)
	if err != nil {
		return nil, err
	}
	l, err := datafile.ReadJSON[*League](fileName, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	l.catalogue = catalogue
	for _, id := range l.Starters {
		top, _, err := catalogue.Top(id)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", fileName, err)
		}
		l.starters = append(l.starters, blueprint.Copy(&top))
	}
	for i, tier := range l.Tiers {
		for _, rival := range tier.Rivals {
			rival.Tier = i
			if err := rival.resolve(catalogue); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", fileName, rival.ID, err)
			}
		}
	}
	return l, nil
}

// build makes a top of catalogue parts, and names it after its layer.
func build(c *parts.Catalogue, plan blueprint.Top, owner string) (parts.Top, error) {
	top, err := (&blueprint.Builder{Catalogue: c}).Top(&plan, jobs.Silent)
	if err == nil {
		top.ID = parts.Mix(top.Parts).ID
		top.Name = owner + top.Parts[parts.Layer].Name
	}
	return top, err
}

// Rivals returns the rivals of every tier, in order.
func (l *League) Rivals() (all []*Rival) {
	for _, tier := range l.Tiers {
		all = append(all, tier.Rivals...)
	}
	return all
}

// Final is the last rival.
func (l *League) Final() *Rival { return l.Rivals()[len(l.Rivals())-1] }

// Career is a profile's place in the league.
type Career struct {
	*League
	save.Progress
}

// Beaten reports whether the player has beaten a rival.
func (c Career) Beaten(r *Rival) bool { return slices.Contains(c.Progress.Beaten, r.ID) }

// Victories is how many rivals are beaten.
func (c Career) Victories() int {
	return len(slices.DeleteFunc(c.Rivals(), func(r *Rival) bool { return !c.Beaten(r) }))
}

// Champion reports whether the trophy is won.
func (c Career) Champion() bool { return c.Beaten(c.Final()) }

// Lock is what keeps a rival from being challenged.
type Lock uint8

// The locks.
const (
	Open        Lock = iota
	TierLocked       // a rival of a lower tier is unbeaten
	FinalLocked      // it is the final, and another rival is unbeaten
)

// Lock says whether a rival can be challenged yet.
func (c Career) Lock(r *Rival) Lock {
	for _, other := range c.Rivals() {
		switch {
		case c.Beaten(other) || other == r:
		case other.Tier < r.Tier:
			return TierLocked
		case r == c.Final():
			return FinalLocked
		}
	}
	return Open
}

// Next returns the first unbeaten rival, or the last rival if all are beaten.
func (c Career) Next() *Rival {
	for _, r := range c.Rivals() {
		if !c.Beaten(r) {
			return r
		}
	}
	return c.Final()
}
