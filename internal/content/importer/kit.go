package importer

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gyre/internal/content/parts"
)

// MaxFiles is the maximum number of models that are imported together.
const MaxFiles = 12

// Guess returns an item for each of the models' pieces. Those that are not Unused make one top, with no role taken
// twice, or else there is one and it is a Stadium.
func Guess(models ...*Model) (items []Item) {
	for _, m := range models {
		items = append(items, m.guess()...)
	}
	if len(items) > 1 {
		assemble(items)
	}
	return items
}

// GuessTogether returns one item for all of a model's pieces.
func (m *Model) GuessTogether() (Item, error) {
	all, err := m.Piece(Together)
	if err != nil {
		return Item{}, err
	}
	return all.guess(), nil
}

// guess takes each of the model's pieces by itself, but for the unit, which they share.
func (m *Model) guess() (items []Item) {
	for _, p := range m.Pieces {
		items = append(items, p.guess())
	}
	if len(items) == 1 {
		return items
	}
	// A stadium may be printed in sections, or be shown with tops in it.
	if items[0].Role == Stadium || slices.Contains(hintsOf(m.Title()), hint{role: Stadium}) {
		if all, err := m.GuessTogether(); err == nil && all.Role == Stadium {
			return []Item{all}
		}
	}
	return items
}

// sharedUnit returns the unit that most of the pieces from one model seem to be in.
func sharedUnit(items []Item, m *Model) string {
	votes := func(unit string) (n int) {
		for _, item := range items {
			if item.Piece.Model == m && item.Choices.Unit == unit {
				n++
			}
		}
		return n
	}
	return slices.MaxFunc(Units()[:4], func(a, b string) int { return votes(a) - votes(b) })
}

// A casting is the roles of a kit as they are being given out.
type casting struct {
	items []Item
	units []string // for each item
	taken [Top + 1]*Item
}

// assemble gives out the roles of a kit. Names come first, then the largest pointed piece is the driver, and the widest
// two flat ones the layer and the disc. A whole top is used by itself, unless there is a kit as well.
func assemble(items []Item) {
	c := casting{items: items}
	for _, item := range items {
		unit := item.Choices.Unit
		if item.Piece.onPlate() {
			unit = sharedUnit(items, item.Piece.Model)
		}
		c.units = append(c.units, unit)
	}
	for role := range Top + 1 {
		c.give(role, func(i *Item) bool { return i.named && i.Role == role })
	}
	flat := func(i *Item) bool { return i.Role == Layer && !i.named && !i.Piece.oblong() }
	c.give(Layer, flat)
	c.give(Disc, flat)
	c.give(Driver, func(i *Item) bool { return i.Role == Driver })
	if layer := c.taken[Layer]; layer != nil {
		c.give(Driver, func(i *Item) bool {
			return i.Role == Top && !i.named && i.Piece.form().width < 0.8*layer.Piece.form().width
		})
	}
	c.give(Top, func(i *Item) bool { return i.Role == Top })
	switch {
	case c.taken[Layer] != nil && c.taken[Driver] != nil:
		c.taken[Top] = nil
	case c.taken[Top] != nil:
		c.taken = [...]*Item{Top: c.taken[Top]}
	case c.taken == [Top + 1]*Item{}: // nothing has a size that can be played, so the first is shown with its warning
		for i := range items[1:] {
			items[1+i].Cast(Unused)
		}
		return
	}
	spare := slices.ContainsFunc(items, func(i Item) bool { return flat(&i) && !c.copies(&i) })
	c.finish()
	if disc := c.taken[Disc]; spare && disc != nil && !disc.named {
		disc.doubt("There are more flat pieces than a top needs, so the widest two were taken. Check which are used.")
	}
}

// give gives a role, if it is free, to the widest of the items that are free, that could play it and that pass a test.
// A copy of one that has a role is left over.
func (c *casting) give(role Role, test func(*Item) bool) {
	if c.taken[role] != nil {
		return
	}
	for i := range c.items {
		item := &c.items[i]
		f := item.Piece.form()
		copied := slices.Contains(c.taken[:], item) || !item.named && c.copies(item)
		limits := limitsOf(parts.Kind(role))
		length := unitLength(c.units[i])
		playable := limits.allows(f.width*length) && f.height*length <= limits.maxHeight || c.units[i] == "fit" && item.named
		if best := c.taken[role]; test(item) && !copied && playable && (best == nil || f.width > best.Piece.form().width) {
			c.taken[role] = item
		}
	}
}

// copies reports whether an item has the volume of one that has a role, which may be itself.
func (c *casting) copies(item *Item) bool {
	return slices.ContainsFunc(c.taken[:], func(other *Item) bool {
		return other != nil && math.Abs(other.Piece.solid.Moments.Mass/item.Piece.solid.Moments.Mass-1) < 1e-3
	})
}

func (c *casting) finish() {
	layer, disc := c.taken[Layer], c.taken[Disc]
	alike := layer != nil && disc != nil && !layer.named && !disc.named && disc.Piece.form().width > 0.9*layer.Piece.form().width
	for i := range c.items {
		item := &c.items[i]
		role := Role(slices.Index(c.taken[:], item))
		switch {
		case role < 0:
			item.Cast(Unused)
		case role != item.Role:
			item.Cast(role)
		}
		item.Choices.Unit = c.units[i]
	}
	if alike {
		disc.doubt("The layer and the disc are nearly as wide as each other, so they may be the wrong way round.")
	}
}

// CheckKit returns an error unless the items that are used make one top or one stadium.
func CheckKit(items []Item) error {
	var counts [Unused + 1]int
	for _, item := range items {
		counts[item.Role]++
		if counts[item.Role] > 1 && item.Role != Unused {
			return fmt.Errorf("two pieces are used as the %v; leave one of them unused", item.Role)
		}
	}
	switch used := len(items) - counts[Unused]; {
	case used == 0:
		return errors.New("no piece is used")
	case used > 1 && counts[Top]+counts[Stadium] > 0:
		return errors.New("a whole top or a stadium goes by itself; leave the other pieces unused")
	}
	return nil
}
