package challenge

import (
	"fmt"
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/units"
)

// Build is the parts from which the player makes the top, and the limit on its mass.
type Build struct {
	// The ids of the parts on offer. A list that is left out offers the whole catalogue's.
	Layers  []string `json:"layers"`
	Discs   []string `json:"discs"`
	Drivers []string `json:"drivers"`
	Under   float64  `json:"under_g"` // 0 for no limit

	// Derived by Load:
	Offered   [parts.Kinds][]*parts.Part
	catalogue *parts.Catalogue
}

func (b *Build) resolve(catalogue *parts.Catalogue) error {
	b.catalogue = catalogue
	for kind, ids := range [parts.Kinds][]string{b.Layers, b.Discs, b.Drivers} {
		if len(ids) == 0 {
			b.Offered[kind] = catalogue.Parts[kind]
		}
		for _, id := range ids {
			part, err := catalogue.Part(parts.Kind(kind), id)
			if err != nil {
				return err
			}
			b.Offered[kind] = append(b.Offered[kind], part)
		}
	}
	return nil
}

// MassLimit is the mass that a top must stay under, or 0 if there is none.
func (b *Build) MassLimit() units.Mass { return units.Mass(b.Under) * units.Gram }

// TooHeavy reports whether a top breaks the limit on mass.
func (b *Build) TooHeavy(top *parts.Top) bool {
	return b.Under > 0 && units.Mass(top.Inertial().Mass) >= b.MassLimit()
}

// Admit returns an error unless a top may be launched in the challenge.
func (c *Challenge) Admit(top *parts.Top) error {
	if c.Build == nil {
		if *top != c.Top {
			return fmt.Errorf("%s is played with %s", c.Name, c.Top.Name)
		}
		return nil
	}
	for kind, part := range top.Parts {
		if !slices.Contains(c.Build.Offered[kind], part) {
			return fmt.Errorf("%s does not offer the %v %s", c.Name, part.Kind, part.Name)
		}
	}
	if c.Build.TooHeavy(top) {
		return fmt.Errorf("%s takes a top under %v", c.Name, c.Build.MassLimit())
	}
	return nil
}

// Built returns the top with a formula. Where that is not a build which the challenge admits, it returns the challenge's own.
func (c *Challenge) Built(formula string) parts.Top {
	if c.Build == nil {
		return c.Top
	}
	top, err := findTop(c.Build.catalogue, formula)
	if err != nil || c.Admit(&top) != nil {
		return c.Top
	}
	return top
}

// Fitted returns a build with another part in place of its own. It may be too heavy.
func (b *Build) Fitted(top parts.Top, part *parts.Part) parts.Top {
	top.Parts[part.Kind] = part
	top, _ = findTop(b.catalogue, top.Formula()) // all its parts are the catalogue's
	return top
}

// StartingTop is the top of a player's best result, or else the challenge's own.
func (c *Challenge) StartingTop(results save.Challenges) parts.Top {
	best, _ := results.Best(c.ID)
	return c.Built(best.Top)
}
