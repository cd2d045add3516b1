package match

import (
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
)

// DeckSize is how many tops each player brings to a deck battle.
const DeckSize = 3

// CheckDeck returns an error that names a part if two of a deck's tops share one.
func CheckDeck(deck []parts.Top) error {
	for i, top := range deck {
		for _, other := range deck[:i] {
			for kind, part := range top.Parts {
				// A player's own parts have one id, and are told apart by their shapes.
				if twin := other.Parts[kind]; part.ID == twin.ID && (part.ID != parts.OwnID || part.SameShape(twin)) {
					if top.OnePiece() {
						return fmt.Errorf("two tops are both the model %s; no part may be repeated", part.Name)
					}
					return fmt.Errorf("two tops share the %s %v; no part may be repeated", part.Name, part.Kind)
				}
			}
		}
	}
	return nil
}

// Order is the places in a deck of the tops that play first, second and third.
type Order [DeckSize]int

// AsItLies is the order of a deck's own places.
func AsItLies() Order { return Order{0, 1, 2} }

// RandomOrder returns one of the six orders, each equally likely.
func RandomOrder(r *geom.Random) Order {
	first := r.Index(DeckSize)
	step := 1 + r.Index(2)
	return Order{first, (first + step) % DeckSize, (first + 2*step) % DeckSize}
}
