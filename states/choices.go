package states

import (
	"slices"

	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/stock"
)

// Who plays a seat.
const (
	person   = iota
	assisted // a person with launch assist
	computer
)

// seatChoice holds a top's id, and indices as choosers do.
type seatChoice struct {
	top               string
	direction, player int
}

// choices is a match as it is picked on the selection screen.
type choices struct {
	seats         [2]seatChoice
	stadium       string
	rules, target int
}

func targets() []int { return []int{1, 3, 4, 5, 7} }

func defaultChoices() choices {
	return choices{seats: [2]seatChoice{{player: person}, {player: computer}}, rules: int(match.Arcade), target: 2}
}

// demoChoices is two different tops, both played by the computer.
func demoChoices(seed uint64, stock []stock.Entrant) choices {
	c, random := defaultChoices(), geom.NewRandom(seed, 99)
	tops := len(stock)
	first := random.Index(tops)
	for i, top := range [...]int{first, (first + 1 + random.Index(tops-1)) % tops} {
		c.seats[i] = seatChoice{stock[top].ID, random.Index(2), computer}
	}
	return c
}

// lineup is the choices, found on the shelf.
type lineup struct {
	tops  [2]stock.Entrant
	stage stock.Stage
}

// find gives the defaults in place of what has not been chosen, or is no longer there.
func (c *choices) find(shelf *stock.Shelf) (l lineup) {
	tops, stages := shelf.AllTops(), shelf.AllStadiums()
	for seat, choice := range c.seats {
		if l.tops[seat] = tops[seat]; topIndex(tops, choice.top) >= 0 {
			l.tops[seat] = tops[topIndex(tops, choice.top)]
		}
	}
	l.stage = stages[max(0, stageIndex(stages, c.stadium))]
	return l
}

func topIndex(tops []stock.Entrant, id string) int {
	return slices.IndexFunc(tops, func(e stock.Entrant) bool { return e.ID == id })
}

func stageIndex(stages []stock.Stage, id string) int {
	return slices.IndexFunc(stages, func(s stock.Stage) bool { return s.ID == id })
}

func (c *choices) people() (count int) {
	for _, seat := range c.seats {
		if seat.player != computer {
			count++
		}
	}
	return count
}
