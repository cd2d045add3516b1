package physics

import "gyre/units"

// AtRest reports whether the top, or every piece of it, has come to a stop.
func (b *Body) AtRest() bool {
	if b.mode != burst {
		return b.asleep()
	}
	for i := range b.pieces {
		if !b.pieces[i].asleep() {
			return false
		}
	}
	return true
}

// Total is all that the top has lost.
func (l Ledger) Total() units.Energy { return l.total() }
