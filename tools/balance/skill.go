package main

import (
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// contender makes a player for a round.
type contender func(seed uint64, seat int) match.Player

func computer(c ai.Character) contender {
	return func(seed uint64, seat int) match.Player { return ai.NewComputer(seed, seat, c) }
}

// skill holds that better play wins, with equal tops under arcade rules.
func (r *report) skill() {
	for level := ai.Regular; level <= ai.Champion; level++ {
		r.contest(level.String()+" against "+(level-1).String(), computer(ai.Character{Level: level}), computer(ai.Character{Level: level - 1}), 58)
	}
	best := computer(ai.Character{Level: ai.Champion})
	r.contest("Champion against an idle player", best, func(seed uint64, seat int) match.Player { return ai.NewIdle(seed, seat) }, 70)
	r.contest("Champion against a button masher", best, func(seed uint64, seat int) match.Player { return ai.NewMasher(seed, seat) }, 70)
	r.contest("Champion against itself without steering", best, computer(ai.Character{Level: ai.Champion, NoSteers: true}), 55)
}

// contest plays each stock top against itself, with the better player in each seat in turn.
func (r *report) contest(title string, better, worse contender, least float64) {
	var bouts batch.Bouts
	seats := map[*batch.Bout]int{}
	for _, top := range r.catalogue.Tops {
		rounds := r.rounds(48)
		for i, b := range append(r.pair(*top, *top, match.Arcade, sameSpin, rounds), r.pair(*top, *top, match.Arcade, oppositeSpin, rounds)...) {
			seat := i / 2 % 2
			b.Players[seat] = better(b.Seed, seat)
			b.Players[1-seat] = worse(b.Seed, 1-seat)
			seats[b] = seat
			bouts = append(bouts, b)
		}
	}
	won := count(r.play(title, bouts).Where((*batch.Bout).Decided), func(b *batch.Bout) bool { return b.Result.Winner == seats[b] })
	r.share("the first named wins", won, least, 100)
}
