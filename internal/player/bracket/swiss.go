package bracket

import (
	"cmp"
	"slices"
)

// DefaultSwissRounds is the fewest rounds that leave at most one entrant unbeaten.
func DefaultSwissRounds(size int) int { return halvings(size) }

// MaxSwissRounds is the most that so many entrants may play.
func MaxSwissRounds(size int) int { return min(size-1, maxSwissRounds) }

func (r *Record) swissRounds() int { return cmp.Or(r.SwissRounds, DefaultSwissRounds(r.Size)) }

func (b *Bracket) layOutSwiss() {
	for column, pairs := range b.Pairings {
		b.addRound(column, pairs)
	}
	if len(b.Pairings) < b.swissRounds() && b.Over() && b.Size-len(b.Dropped) >= 2 {
		b.addRound(len(b.Pairings), b.pairSwiss())
	}
}

func (b *Bracket) pairsOf(column int) (pairs [][2]int) {
	for _, m := range b.Matches {
		if m.Column == column {
			pairs = append(pairs, m.Entrants)
		}
	}
	return pairs
}

// A pairer searches for a Swiss round.
type pairer struct {
	wins   [MaxSize]int
	met    [MaxSize][MaxSize]bool
	failed map[attempt]bool
}

// An attempt is a set of entrants, a bit for each, to be paired with at most so many rematches.
type attempt struct {
	entrants  uint32
	rematches int
}

// pairSwiss pairs the next round. In order, it wants: the fewest rematches; a bye for the lowest entrant among those
// who have had the fewest; and opponents on equal wins, the upper half of such a group against the lower.
func (b *Bracket) pairSwiss() [][2]int {
	p := pairer{failed: map[attempt]bool{}}
	var byes [MaxSize]int
	for _, m := range b.Matches {
		p.wins[m.Winner]++
		if m.State == Bye {
			byes[m.Winner]++
		} else {
			p.met[m.Winner][m.Loser] = true
			p.met[m.Loser][m.Winner] = true
		}
	}
	var ranked []int
	for e := range b.Size {
		if !b.HasDropped(e) {
			ranked = append(ranked, e)
		}
	}
	slices.SortStableFunc(ranked, func(x, y int) int { return p.wins[y] - p.wins[x] })
	resting := []int{Nobody}
	if len(ranked)%2 == 1 {
		resting = slices.Clone(ranked)
		slices.Reverse(resting)
		slices.SortStableFunc(resting, func(x, y int) int { return byes[x] - byes[y] })
	}
	for rematches := 0; ; rematches++ { // it ends at the latest when every match may be one
		for _, rests := range resting {
			pairs, found := p.pair(without(ranked, rests), rematches)
			if found && rests != Nobody {
				pairs = append(pairs, [2]int{rests, Nobody})
			}
			if found {
				return pairs
			}
		}
	}
}

func without(entrants []int, entrant int) []int {
	return slices.DeleteFunc(slices.Clone(entrants), func(e int) bool { return e == entrant })
}

// pair gives the first entrant the best opponent who leaves the rest a pairing. The search is short: nobody has met
// more than seven others, and by Dirac's theorem any sixteen such entrants can be paired afresh.
func (p *pairer) pair(ranked []int, rematches int) (pairs [][2]int, found bool) {
	if len(ranked) == 0 {
		return nil, true
	}
	this := attempt{rematches: rematches}
	for _, e := range ranked {
		this.entrants |= 1 << e
	}
	if p.failed[this] {
		return nil, false
	}
	for _, opponent := range p.opponents(ranked) {
		left := rematches
		if p.met[ranked[0]][opponent] {
			left--
		}
		if left < 0 {
			continue
		}
		if rest, found := p.pair(without(ranked[1:], opponent), left); found {
			return slices.Insert(rest, 0, [2]int{ranked[0], opponent}), true
		}
	}
	p.failed[this] = true
	return nil, false
}

// opponents returns those whom the first entrant could meet, the best choice first.
func (p *pairer) opponents(ranked []int) []int {
	level := 1 // how many have as many wins as the first
	for level < len(ranked) && p.wins[ranked[level]] == p.wins[ranked[0]] {
		level++
	}
	half := max(1, level/2)
	upper := slices.Clone(ranked[1:half])
	slices.Reverse(upper)
	return slices.Concat(ranked[half:level], upper, ranked[level:])
}
