package bracket

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func start(t testing.TB, format Format, size int) *Bracket {
	t.Helper()
	b, err := New(Record{Format: format, Size: size})
	check.OK(t, err)
	return b
}

// win gives a match to one of its entrants, 4-1.
func win(t testing.TB, b *Bracket, m *Match, winner int) *Bracket {
	t.Helper()
	result := Result{Match: m.ID, Entrants: m.Entrants, Scores: [2]int{1, 1}}
	result.Scores[slices.Index(m.Entrants[:], winner)] = 4
	changed, err := b.With(result)
	check.OK(t, err)
	return changed
}

// beat has each pair's first entrant beat its second, in a match that is ready.
func beat(t *testing.T, b *Bracket, pairs ...[2]int) *Bracket {
	t.Helper()
	for _, pair := range pairs {
		ready := b.Upcoming()
		i := slices.IndexFunc(ready, func(m *Match) bool { return m.Has(pair[0]) && m.Has(pair[1]) })
		if i < 0 {
			t.Fatalf("%v are not due to meet in %s", pair, draw(b))
		}
		b = win(t, b, ready[i], pair[0])
	}
	return b
}

func playToForm(t testing.TB, b *Bracket) *Bracket {
	for !b.Over() {
		m := b.Upcoming()[0]
		b = win(t, b, m, slices.Min(m.Entrants[:]))
	}
	return b
}

// draw lists the matches by seeds from 1, with a bar between rounds.
func draw(b *Bracket) string {
	var text strings.Builder
	for i, m := range b.Matches {
		if i > 0 && m.Round != b.Matches[i-1].Round {
			text.WriteString("| ")
		}
		if m.State != Bye {
			fmt.Fprintf(&text, "%dv%d ", m.Entrants[0]+1, m.Entrants[1]+1)
		}
	}
	return strings.TrimSpace(text.String())
}

func order(b *Bracket) (entrants []int) {
	for _, s := range b.Standings() {
		entrants = append(entrants, s.Entrant)
	}
	return entrants
}

func everyEvent(t *testing.T, test func(t *testing.T, b *Bracket)) {
	for _, format := range Formats() {
		for size := MinSize; size <= MaxSize; size++ {
			t.Run(fmt.Sprint(format, size), func(t *testing.T) { test(t, start(t, format, size)) })
		}
	}
}

func TestTheUsualDraws(t *testing.T) {
	for _, c := range []struct {
		format Format
		size   int
		want   string
	}{
		{Single, 8, "1v8 4v5 2v7 3v6 | 1v4 2v3 | 1v2"},
		{Single, 5, "4v5 | 1v4 2v3 | 1v2"},
		{Double, 3, "2v3 | 1v2 | 2v3 | 1v2"},
		{Double, 8, "1v8 4v5 2v7 3v6 | 1v4 2v3 8v5 7v6 | 3v5 4v6 | 1v2 3v4 | 2v3 | 1v2"},
		{RoundRobin, 4, "1v4 2v3 | 1v3 2v4 | 1v2 3v4"},
		{Swiss, 8, "1v5 2v6 3v7 4v8 | 1v3 2v4 5v7 6v8 | 1v2 3v5 4v6 7v8"},
	} {
		check.Equal(t, fmt.Sprint(c.format, c.size), draw(playToForm(t, start(t, c.format, c.size))), c.want)
	}
}

func TestSeedsMeetInTheUsualOrder(t *testing.T) {
	everyEvent(t, func(t *testing.T, b *Bracket) {
		b = playToForm(t, b)
		holds(t, b)
		check.Equal(t, "the matches played", len(b.Results), b.Length())
		places := 1 << halvings(b.Size)
		for _, m := range b.Matches {
			better, worse := m.Winner, m.Loser
			switch {
			case b.Format.Elimination() && m.Side == Winners && m.State == Bye:
				check.Equal(t, "a bye goes to one of the best seeds", better < places-b.Size && m.Round == 1, true)
			case b.Format.Elimination() && m.Side == Winners:
				check.Equal(t, "the sum of two seeds", better+worse, places>>m.Column-1)
			case b.Format == RoundRobin && m.Entrants == [2]int{0, 1}:
				check.Equal(t, "the round of the best two", m.Round, b.Rounds())
			case b.Format == Swiss && m.Round == 1 && m.State == Bye:
				check.Equal(t, "the first bye", better, b.Size-1)
			case b.Format == Swiss && m.Round == 1:
				check.Equal(t, "the gap between two seeds", worse-better, b.Size/2)
			}
			if m.State != Bye && strings.HasSuffix(b.Stage(&m), " 0") {
				t.Errorf("a match is in %s", b.Stage(&m))
			}
		}
		check.Equal(t, "the champion", order(b)[0], 0)
		if b.Format == Single || b.Format == RoundRobin {
			check.Equal(t, "the standings follow the seeds", slices.IsSorted(order(b)), true)
		}
	})
}

// upset makes a random change: mostly a result, and otherwise a correction, a drop-out or the taking back of either.
func upset(t *testing.T, b *Bracket, random *rand.Rand, mishaps bool) *Bracket {
	ready := b.Upcoming()
	m := ready[random.IntN(min(len(ready), 6))]
	switch luck := random.IntN(max(16, b.Length()/4)); {
	case !mishaps || luck > 4 || len(b.Results) == 0 && luck < 2:
	case luck == 0:
		return b.Without(b.Results[random.IntN(len(b.Results))].Match)
	case luck == 1:
		m = &b.Matches[b.Results[random.IntN(len(b.Results))].Match]
		corrected := win(t, b, m, m.Loser)
		check.Equal(t, "the corrected winner", corrected.Matches[m.ID].Winner, m.Loser)
		check.Equal(t, "the results that are accounted for", len(corrected.Results)+len(b.Undone(corrected)), len(b.Results))
		for _, undone := range b.Undone(corrected) {
			check.Equal(t, "only a later knock-out match is undone", b.Format.Elimination() && undone.Round > m.Round, true)
		}
		return corrected
	case luck == 2 && len(b.Dropped) > 0:
		return b.Reinstate(b.Dropped[0])
	default:
		dropped, err := b.Drop(m.Entrants[random.IntN(2)])
		check.OK(t, err)
		check.Equal(t, "the results after a drop-out", len(dropped.Results), len(b.Results))
		return dropped
	}
	return win(t, b, m, m.Entrants[random.IntN(2)])
}

func TestEveryEventHoldsThroughByesDropOutsAndCorrections(t *testing.T) {
	everyEvent(t, func(t *testing.T, first *Bracket) {
		tries := uint64(8)
		if first.Format == RoundRobin { // which is long, and has the least to go wrong
			tries = 2
		}
		for seed := range tries {
			random := rand.New(rand.NewPCG(seed, uint64(first.Size)))
			record := first.Record
			if record.Format == Swiss && seed%4 >= 2 {
				record.SwissRounds = MaxSwissRounds(record.Size)
			}
			b, err := New(record)
			check.OK(t, err)
			for step := 0; !b.Over() && !t.Failed(); step++ {
				b = upset(t, b, random, seed%2 == 1 && step < 2*b.Length())
				if b.Format != RoundRobin || step%32 == 0 {
					holds(t, b)
				}
			}
			holds(t, b)
			if b.Over() {
				holdsAtTheEnd(t, b)
			}
			if t.Failed() {
				t.Fatalf("with seed %d: %s", seed, draw(b))
			}
		}
	})
}

// holds checks what must be true at every moment.
func holds(t *testing.T, b *Bracket) {
	t.Helper()
	var seen [MaxSize + 1][MaxSize]bool // by round and entrant
	for _, m := range b.Matches {
		for _, e := range m.Entrants {
			if e < 0 {
				continue
			}
			if seen[m.Round][e] {
				t.Errorf("%d plays twice in round %d", e, m.Round)
			}
			seen[m.Round][e] = true
			if m.State == Ready && b.HasDropped(e) {
				t.Errorf("%d is called to play after dropping out", e)
			}
		}
	}
	check.Equal(t, "there is a match to play until it is over", len(b.Upcoming()) == 0, b.Over())
	if b.Format.Elimination() {
		holdsOfLosses(t, b)
	}
	if b.Format == Swiss && len(b.Matches) > 0 && b.Matches[len(b.Matches)-1].Column == len(b.Pairings) {
		holdsOfANewSwissRound(t, b)
	}
}

// holdsOfLosses checks that an entrant is out exactly when they have lost once, or twice in double elimination.
func holdsOfLosses(t *testing.T, b *Bracket) {
	lives := map[Format]int{Single: 1, Double: 2}[b.Format]
	for i, s := range b.Standings() {
		alive := b.StillIn(s.Entrant) || b.Over() && i == 0
		if !b.HasDropped(s.Entrant) && (alive != (s.Losses < lives) || s.Losses > lives) {
			t.Errorf("%d has lost %d times; still in: %v", s.Entrant, s.Losses, alive)
		}
	}
}

// holdsOfANewSwissRound compares a round's rematches with the fewest that any pairing has.
func holdsOfANewSwissRound(t *testing.T, b *Bracket) {
	met := map[[2]int]bool{}
	var field []int
	rematches := 0
	for _, m := range b.Matches {
		pair := [2]int{min(m.Entrants[0], m.Entrants[1]), max(m.Entrants[0], m.Entrants[1])}
		if m.Column < len(b.Pairings) {
			met[pair] = m.State != Bye
			continue
		}
		field = append(field, pair[:]...)
		if met[pair] {
			rematches++
		}
	}
	check.Equal(t, "those who are paired", len(without(field, Nobody)), b.Size-len(b.Dropped))
	slices.Sort(field)
	if rematches > 0 {
		check.Equal(t, "the rematches", rematches, fewestRematches(field, met))
	}
}

// fewestRematches tries every pairing of a sorted field.
func fewestRematches(field []int, met map[[2]int]bool) int {
	fewest := len(field)
	for i := 1; i < len(field) && fewest > 0; i++ {
		count := fewestRematches(without(field[1:], field[i]), met)
		if met[[2]int{field[0], field[i]}] {
			count++
		}
		fewest = min(fewest, count)
	}
	return fewest
}

func holdsAtTheEnd(t *testing.T, b *Bracket) {
	text, err := json.Marshal(b.Record)
	check.OK(t, err)
	var stored Record
	check.OK(t, json.Unmarshal(text, &stored))
	again, err := New(stored)
	check.OK(t, err)
	check.Equal(t, "the draw, once stored", draw(again), draw(b))
	check.Equal(t, "the entrants in the standings", len(slices.Compact(slices.Sorted(slices.Values(order(b))))), b.Size)
	check.Equal(t, "the second place", b.Standings()[1].Place, 2)

	meetings := map[[2]int]int{}
	for _, m := range b.Matches {
		meetings[[2]int{min(m.Entrants[0], m.Entrants[1]), max(m.Entrants[0], m.Entrants[1])}]++
	}
	switch {
	case b.Format == RoundRobin:
		check.Equal(t, "the pairs that meet", len(meetings), b.Length()+b.Size*(b.Size%2))
		fallthrough
	case b.Format == Swiss && b.SwissRounds == 0 && len(b.Dropped) == 0 && len(b.Results) == b.Length():
		check.Equal(t, "the matches and byes, with none repeated", len(b.Matches), len(meetings))
	}
}

func TestTheUnbeatenFinalistGetsADecider(t *testing.T) {
	b := beat(t, start(t, Double, 3), [2]int{1, 2}, [2]int{0, 1}, [2]int{1, 2}, [2]int{1, 0})
	check.Equal(t, "the next stage", b.Stage(b.Upcoming()[0]), "Decider")
	check.Equal(t, "the standings", fmt.Sprint(order(beat(t, b, [2]int{1, 0}))), "[1 0 2]")
}

func TestACorrectionUndoesOnlyWhatFollowedFromIt(t *testing.T) {
	b := playToForm(t, start(t, Single, 8))
	check.Equal(t, "what a new score undoes", len(b.Undone(win(t, b, &b.Matches[0], 0))), 0)
	corrected := win(t, b, &b.Matches[0], 7)
	check.Equal(t, "what a new winner undoes", len(b.Undone(corrected)), 2)
	check.Equal(t, "the draw", draw(corrected), "1v8 4v5 2v7 3v6 | 8v4 2v3 | -1v2")
	check.Equal(t, "the finalist", corrected.Awaited(&corrected.Matches[6], 0), "Winner of 5")
}

func TestASwissRoundIsPairedAgainOnlyUntilItBegins(t *testing.T) {
	b := beat(t, start(t, Swiss, 4), [2]int{0, 2}, [2]int{1, 3})
	check.Equal(t, "before it", draw(win(t, b, &b.Matches[0], 2)), "1v3 2v4 | 2v3 1v4")
	b = beat(t, b, [2]int{0, 1})
	check.Equal(t, "after it", draw(win(t, b, &b.Matches[0], 2)), "1v3 2v4 | 1v2 3v4")
}

func TestSwissTiesBreakByMedianBuchholzThenHeadToHeadThenSeed(t *testing.T) {
	standings := func(rounds ...[][2]int) (lines []string) {
		r := Record{Format: Swiss, Size: 2 * len(rounds[0]), SwissRounds: len(rounds), Pairings: rounds}
		for id, pair := range slices.Concat(rounds...) {
			r.Results = append(r.Results, Result{Match: id, Entrants: pair, Scores: [2]int{4, id % 4}})
		}
		b, err := New(r)
		check.OK(t, err)
		for _, s := range b.Standings() {
			lines = append(lines, fmt.Sprintf("%d:%d/%d", s.Entrant, s.Wins, s.Buchholz))
		}
		return lines
	}
	// In each pair the first wins. Of those with two wins, 1 met the strongest opponents, and 0 and 5 never met.
	// Of those with one, 2 met the weakest, and 3 and 4 never met.
	got := standings([][2]int{{5, 1}, {0, 3}, {2, 4}}, [][2]int{{1, 0}, {4, 5}, {3, 2}}, [][2]int{{1, 4}, {5, 3}, {0, 2}})
	check.Equal(t, "the standings", fmt.Sprint(got), "[1:2/2 0:2/1 5:2/1 3:1/2 4:1/2 2:1/1]")
	got = standings([][2]int{{3, 0}, {2, 1}}, [][2]int{{2, 3}, {0, 1}})
	check.Equal(t, "two who have met", fmt.Sprint(got), "[2:2/0 3:1/0 0:1/0 1:0/0]")
}

func TestADropOutGivesWalkoversAndIsLast(t *testing.T) {
	b, err := beat(t, start(t, RoundRobin, 4), [2]int{0, 3}, [2]int{0, 2}).Drop(0)
	check.OK(t, err)
	b = playToForm(t, b)
	check.Equal(t, "the standings", fmt.Sprint(order(b)), "[1 2 3 0]")
	check.Equal(t, "the winner's wins", b.Standings()[0].Wins, 3)
	check.Equal(t, "the match that their return opens", b.Reinstate(0).Upcoming()[0].Entrants, [2]int{0, 1})
	_, err = b.Drop(1)
	check.Says(t, err, "no match left")
}

func TestWhatCannotBeIsRefused(t *testing.T) {
	fits := Result{Entrants: [2]int{0, 3}, Scores: [2]int{4, 0}}
	for says, r := range map[string]Record{
		"from 3 to 32":     {Format: Single, Size: 33},
		"swiss":            {Format: "swis", Size: 4},
		"from 1 to 3":      {Format: Swiss, Size: 4, SwissRounds: 4},
		"drop-outs":        {Format: Single, Size: 4, Dropped: []int{4}},
		"round 1":          {Format: Swiss, Size: 4, Pairings: [][][2]int{{{0, 1}, {1, 2}}}},
		"level":            {Format: Single, Size: 4, Results: []Result{{}}},
		"result 1":         {Format: Single, Size: 4, Results: []Result{fits, fits}},
		"is not a name of": {Format: Single, Size: 4, Results: []Result{{Scores: fits.Scores, Replay: "../x"}}},
	} {
		_, err := New(r)
		check.Says(t, err, says)
	}
	_, err := start(t, Single, 8).With(fits)
	check.Says(t, err, "no longer due to meet")
}

func BenchmarkALargeRoundRobinsStandings(b *testing.B) {
	record := playToForm(b, start(b, RoundRobin, MaxSize)).Record
	for b.Loop() {
		laid, err := New(record)
		check.OK(b, err)
		laid.Standings()
	}
}
