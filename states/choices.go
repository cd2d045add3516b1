package states

import (
	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/stock"
)

// Who plays a seat.
const (
	person   = iota
	assisted // a person with launch assist
	computer
)

// seatChoice holds indices, as choosers do.
type seatChoice struct{ top, direction, player int }

// choices is a match as it is picked on the selection screen.
type choices struct {
	seats                  [2]seatChoice
	stadium, rules, target int
}

func targets() []int { return []int{1, 3, 4, 5, 7} }

func defaultChoices() choices {
	return choices{seats: [2]seatChoice{{top: 0, player: person}, {top: 1, player: computer}}, rules: int(match.Arcade), target: 2}
}

// demoChoices is two different tops, both played by the computer.
func demoChoices(seed uint64, tops int) choices {
	c, random := defaultChoices(), geom.NewRandom(seed, 99)
	first := random.Index(tops)
	for i, top := range [...]int{first, (first + 1 + random.Index(tops-1)) % tops} {
		c.seats[i] = seatChoice{top, random.Index(2), computer}
	}
	return c
}

func (c seatChoice) pick(s *stock.Stock) parts.Top {
	return s.Tops[c.top].Spun(parts.Direction(c.direction))
}

func (c *choices) people() (count int) {
	for _, seat := range c.seats {
		if seat.player != computer {
			count++
		}
	}
	return count
}
