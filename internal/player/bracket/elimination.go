package bracket

import (
	"math/bits"
	"slices"
)

// halvings is how many rounds of knock-outs leave one of so many entrants.
func halvings(size int) int { return bits.Len(uint(size - 1)) }

// A slot is an entrant on the way into a match.
type slot struct {
	entrant int
	from    Source
}

// seedOrder returns the seeds down the first column of a bracket of a power of two. If the better seed always wins,
// the two in every match add up to one less than the number left: 1 meets 8, then 4, then 2.
func seedOrder(places int) []int {
	order := []int{0}
	for len(order) < places {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	return order
}

// layOutElimination fills the bracket to a power of two with byes, which fall to the best seeds.
func (b *Bracket) layOutElimination() {
	var unbeaten []slot
	for _, seed := range seedOrder(1 << halvings(b.Size)) {
		if seed >= b.Size {
			seed = Nobody
		}
		unbeaten = append(unbeaten, slot{seed, Source{Match: Nobody}})
	}
	unbeaten, beaten := b.playOff(Match{Round: 1}, unbeaten)
	round := 1
	for column := 1; len(unbeaten) > 1; column++ {
		round++
		var falling []slot
		unbeaten, falling = b.playOff(Match{Round: round, Column: column}, unbeaten)
		if b.Format == Double {
			// The losers' side halves itself, and then meets those who have just fallen from the winners'.
			beaten, _ = b.playOff(Match{Round: round, Side: Losers, Column: 2*column - 2}, beaten)
			round++
			beaten, _ = b.playOff(Match{Round: round, Side: Losers, Column: 2*column - 1}, cross(falling, beaten, column))
		}
	}
	if b.Format == Double {
		b.layOutFinals(round+1, unbeaten[0], beaten[0])
	}
}

// playOff adds a match like the given one for each two slots, and returns who comes out of them.
func (b *Bracket) playOff(like Match, slots []slot) (winners, losers []slot) {
	for pair := range slices.Chunk(slots, 2) {
		like.Entrants = [2]int{pair[0].entrant, pair[1].entrant}
		like.From = [2]Source{pair[0].from, pair[1].from}
		m := b.Matches[b.add(like)]
		winner := slot{m.Winner, Source{Match: m.ID}}
		if m.State == Bye {
			winner = pair[slices.Index(m.Entrants[:], m.Winner)]
		}
		winners = append(winners, winner)
		losers = append(losers, slot{m.Loser, Source{Match: m.ID, Loser: true}})
	}
	return winners, losers
}

// cross pairs those who fall from a column of the winners' side with the survivors of the losers'. They come in far
// from where they started, which puts off rematches.
func cross(falling, survivors []slot, column int) (slots []slot) {
	for i, survivor := range survivors {
		switch {
		case column == 1:
			i = len(falling) - 1 - i
		case len(falling) > 2:
			i ^= 1
		}
		slots = append(slots, falling[i], survivor)
	}
	return slots
}

// layOutFinals adds the grand final, and a decider if that was the unbeaten entrant's first loss.
func (b *Bracket) layOutFinals(round int, unbeaten, challenger slot) {
	winners, losers := b.playOff(Match{Round: round, Side: Finals}, []slot{unbeaten, challenger})
	if final := b.Matches[len(b.Matches)-1]; final.State == Played && final.Loser == unbeaten.entrant {
		b.playOff(Match{Round: round + 1, Side: Finals, Column: 1}, []slot{losers[0], winners[0]})
	}
}
