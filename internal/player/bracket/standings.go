package bracket

import (
	"math"
	"slices"
)

// Standing is an entrant's line of the table.
type Standing struct {
	Entrant int
	// Place is from 1. In elimination, those who went out in the same round share one, as do those who are still
	// in with as many losses.
	Place        int
	Wins, Losses int // with walkovers; in Swiss, a bye is a win too
	For, Against int // points
	Buchholz     int // the median Buchholz score, in Swiss
}

// Standings returns every entrant, from first to last.
//
// Elimination ranks by the round of going out. The other formats put drop-outs last, and rank the rest by wins. Swiss
// then goes by median Buchholz and head-to-head, and round robin by head-to-head and the difference in points. The
// last resort is the seed.
func (b *Bracket) Standings() []Standing {
	table := b.tally()
	groups := [][]Standing{table}
	split := func(key func(Standing) int) {
		groups = refine(groups, func(_ []Standing, s Standing) int { return key(s) })
	}
	headToHead := func() {
		for count := 0; count != len(groups); { // those who are still level are compared again among themselves
			count = len(groups)
			groups = refine(groups, b.netWins)
		}
	}
	if b.Format.Elimination() {
		split(b.lasted)
	} else {
		split(func(s Standing) int { return -min(0, slices.Index(b.Dropped, s.Entrant)) })
		split(func(s Standing) int { return s.Wins })
		split(func(s Standing) int { return s.Buchholz })
		headToHead()
		if b.Format == RoundRobin {
			split(func(s Standing) int { return s.For - s.Against })
		}
		split(func(s Standing) int { return -s.Entrant })
	}
	place := 1
	for _, group := range groups {
		for i := range group {
			group[i].Place = place
		}
		place += len(group)
	}
	return table
}

// refine sorts each group in place, the highest key first, and divides it where the key changes.
func refine(groups [][]Standing, key func(group []Standing, s Standing) int) (finer [][]Standing) {
	for _, group := range groups {
		var keys [MaxSize]int
		for _, s := range group {
			keys[s.Entrant] = key(group, s)
		}
		slices.SortStableFunc(group, func(x, y Standing) int { return keys[y.Entrant] - keys[x.Entrant] })
		start := 0
		for end := 1; end <= len(group); end++ {
			if end == len(group) || keys[group[end].Entrant] != keys[group[start].Entrant] {
				finer = append(finer, group[start:end])
				start = end
			}
		}
	}
	return finer
}

// tally counts each entrant's results, in the order of the seeds.
func (b *Bracket) tally() []Standing {
	table := make([]Standing, b.Size)
	for e := range table {
		table[e].Entrant = e
	}
	for _, m := range b.Matches {
		switch {
		case m.Open():
		case m.State == Bye && b.Format == Swiss:
			table[m.Winner].Wins++
		case m.State != Bye:
			table[m.Winner].Wins++
			table[m.Loser].Losses++
		}
		if m.Result != nil {
			for side, e := range m.Entrants {
				table[e].For += m.Result.Scores[side]
				table[e].Against += m.Result.Scores[1-side]
			}
		}
	}
	if b.Format == Swiss {
		for e := range table {
			table[e].Buchholz = b.medianBuchholz(table, e)
		}
	}
	return table
}

// medianBuchholz adds up the wins of an entrant's opponents, but for the best and the worst. A bye is an opponent with none.
func (b *Bracket) medianBuchholz(table []Standing, entrant int) (sum int) {
	var wins []int
	for _, m := range b.Matches {
		switch {
		case m.Open() || !m.Has(entrant):
		case m.State == Bye:
			wins = append(wins, 0)
		default:
			wins = append(wins, table[m.Winner+m.Loser-entrant].Wins)
		}
	}
	slices.Sort(wins)
	for i := 1; i < len(wins)-1; i++ {
		sum += wins[i]
	}
	return sum
}

// netWins is an entrant's wins less their losses, against the rest of a group.
func (b *Bracket) netWins(group []Standing, s Standing) (net int) {
	if len(group) == 1 {
		return 0
	}
	among := func(e int) bool {
		return slices.ContainsFunc(group, func(other Standing) bool { return other.Entrant == e })
	}
	for i := range b.Matches {
		switch m := &b.Matches[i]; {
		case m.State != Played:
		case m.Winner == s.Entrant && among(m.Loser):
			net++
		case m.Loser == s.Entrant && among(m.Winner):
			net--
		}
	}
	return net
}

// lasted is the round in which an entrant was eliminated, or a number beyond any round that is lower for each loss.
func (b *Bracket) lasted(s Standing) int {
	for _, m := range slices.Backward(b.Matches) {
		switch {
		case m.State == Bye || !m.Has(s.Entrant):
		case m.Loser == s.Entrant || m.Open() && b.HasDropped(s.Entrant):
			return m.Round
		default:
			return math.MaxInt32 - s.Losses
		}
	}
	return 0
}
