package league

import (
	"slices"

	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
)

// Record returns the change that adds a finished match of two profiles to the records of the one that played a seat.
// It counts head to head if just one of the two won.
func Record(o session.Outcome, seat, otherSeat int, other *save.File) func(*save.Profile) {
	id, name := other.ID, other.Name
	return func(p *save.Profile) {
		addToRecords(p, o, seat)
		if o.Won(seat) != o.Won(otherSeat) {
			p.Friends.Count(id, name, o.Won(seat))
		}
	}
}

// addToRecords counts a match that a profile played from a seat, in the profile's totals and in those of each top that
// it used.
func addToRecords(p *save.Profile, o session.Outcome, seat int) {
	won := o.Won(seat)
	countMatch(&p.Record, won)
	p.Modes = p.Modes.With(o.Mode.String(), won)
	p.TopRecords = slices.Clone(p.TopRecords)
	counted := map[string]bool{}
	for _, round := range o.Rounds {
		played := round.Lineup[seat]
		i := slices.IndexFunc(p.TopRecords, func(r save.TopRecord) bool { return r.ID == played.ID })
		if i < 0 {
			i = len(p.TopRecords)
			p.TopRecords = append(p.TopRecords, save.TopRecord{ID: played.ID})
		}
		top := &p.TopRecords[i]
		top.Name = played.Name
		if !counted[top.ID] {
			counted[top.ID] = true
			countMatch(&top.Record, won)
		}
		countRound(&p.Record, &round.Result, seat)
		countRound(&top.Record, &round.Result, seat)
	}
}

func countMatch(r *save.Record, won bool) {
	r.Matches++
	if won {
		r.Wins++
	}
}

func countRound(r *save.Record, round *match.Result, seat int) {
	own := &round.Tops[seat]
	r.Longest = max(r.Longest, own.Lasted)
	r.Hardest = max(r.Hardest, own.Hardest)
	if round.Winner != seat {
		return
	}
	switch round.Finish {
	case moment.Out:
		r.Outs++
	case moment.Burst:
		r.Bursts++
	default:
		r.Spins++
	}
}
