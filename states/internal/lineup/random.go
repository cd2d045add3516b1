package lineup

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/view/loader"
)

// NewDraw returns the source of the random picks for a match with a seed.
func NewDraw(seed uint64) *geom.Random {
	const stream = 98 // keeps these draws apart from the match's own
	return new(geom.NewRandom(seed, stream))
}

// Resolve returns one side's tops. The top of a pick that was never made is at fallback plus the pick's place. A random
// pick takes a regulation top that shares no part with the others, if there is one. With a nil draw it stays as it
// last was.
func Resolve(picks []Pick, tops []loader.Entrant, fallback int, draw *geom.Random) []loader.Entrant {
	const maxTries = 1000
	deck := make([]loader.Entrant, len(picks))
	for i, pick := range picks {
		deck[i] = pick.Find(tops, fallback+i)
	}
	if draw == nil || !AnyRandom(picks) {
		return deck
	}
	for range maxTries {
		for i, pick := range picks {
			if pick.Random {
				deck[i] = drawRegulation(tops, draw).Spun(pick.Direction)
			}
		}
		if CheckDeck(deck) == nil {
			break
		}
	}
	return deck
}

// drawRegulation draws from all the tops until it has a regulation one, of which there must be one. So a seed comes to the
// same top whichever of them were measured before, once those that it draws have been.
func drawRegulation(tops []loader.Entrant, draw *geom.Random) loader.Entrant {
	for {
		if top := tops[draw.Index(len(tops))]; top.Regulation() {
			return top
		}
	}
}

// AnyRandom reports whether any of the picks is left to chance.
func AnyRandom(picks []Pick) bool {
	return slices.ContainsFunc(picks, func(p Pick) bool { return p.Random })
}

// CheckDeck returns an error that names a part if two of the tops share one.
func CheckDeck(deck []loader.Entrant) error {
	tops := make([]parts.Top, len(deck))
	for i := range deck {
		tops[i] = deck[i].Top
	}
	return match.CheckDeck(tops)
}
