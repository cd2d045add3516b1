package league

import (
	"slices"

	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/save"
)

// Played is a round, and the top that a seat had in it.
type Played struct {
	Top    parts.Entry
	Result *match.Result
}

// Tally is the change to a profile's records for a match that it played from a seat.
func Tally(rounds []Played, seat int, won bool) func(*save.Profile) {
	return func(p *save.Profile) {
		p.TopRecords = slices.Clone(p.TopRecords)
		counted := map[string]bool{}
		countMatch(&p.Record, won)
		for _, round := range rounds {
			i := slices.IndexFunc(p.TopRecords, func(r save.TopRecord) bool { return r.ID == round.Top.ID })
			if i < 0 {
				i, p.TopRecords = len(p.TopRecords), append(p.TopRecords, save.TopRecord{ID: round.Top.ID})
			}
			top := &p.TopRecords[i]
			if top.Name = round.Top.Name; !counted[top.ID] {
				counted[top.ID] = true
				countMatch(&top.Record, won)
			}
			countRound(&p.Record, round.Result, seat)
			countRound(&top.Record, round.Result, seat)
		}
	}
}

func countMatch(r *save.Record, won bool) {
	if r.Matches++; won {
		r.Wins++
	}
}

func countRound(r *save.Record, round *match.Result, seat int) {
	own := &round.Tops[seat]
	r.Longest, r.Hardest = max(r.Longest, own.Lasted), max(r.Hardest, own.Hardest)
	if round.Winner == seat {
		*[...]*int{moment.Spin: &r.Spins, moment.Out: &r.Outs, moment.Burst: &r.Bursts}[round.Finish]++
	}
}
