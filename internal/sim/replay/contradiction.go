package replay

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// Contradiction returns how a replay's results disagree with the rules or with its own motion, or "" if they do not.
// It simulates nothing, so it finds that a file was changed whichever simulation recorded it.
func (r *Replay) Contradiction() string {
	for i := range r.Rounds {
		round := &r.Rounds[i]
		same := func(other Round) bool {
			return other.Seed == round.Seed && other.Number == round.Number && other.Hash == round.Hash
		}
		switch {
		case slices.ContainsFunc(r.Rounds[:i], same):
			return fmt.Sprintf("round %d is a copy of an earlier one", i+1)
		case !r.possibleScore(round):
			return fmt.Sprintf("round %d has points that its finish cannot earn", i+1)
		case !r.showsResult(round, r.mustMotion(i)):
			return fmt.Sprintf("round %d has a result that its motion does not show", i+1)
		}
	}
	return ""
}

// possibleScore reports whether the rules of any release could give a round's points for its finish.
func (h *Header) possibleScore(round *Round) bool {
	ending, known := endingNamed(round.Finish)
	if !known || (ending == match.Draw) != (round.Winner < 0) {
		return false
	}
	if len(round.Earned) > 0 { // a melee: a point for lasting, and one for each rival put out
		return len(h.Seats) > 2 && slices.Max(round.Earned) <= len(h.Seats) && round.Points <= slices.Max(round.Earned)
	}
	s := cmp.Or(h.Scoring, match.StandardScoring())
	switch ending {
	case match.Draw:
		return round.Points == 0
	case match.KnockOut:
		return slices.Contains([]int{s.Spin, s.Out, s.Marked}, round.Points)
	case match.BurstFinish:
		return round.Points == s.Burst
	default:
		return round.Points == s.Spin
	}
}

// showsResult reports whether a round's motion has its winner last until the finish, and every rival lose by then.
func (h *Header) showsResult(round *Round, m *motion) bool {
	if round.Winner < 0 {
		return true
	}
	seats := len(h.Seats)
	lostAt := slices.Repeat([]int{math.MaxInt}, seats) // in samples
	for i := range m.eventCount() {
		if e := m.event(i); e.Kind == moment.Finished {
			lostAt[e.Top] = min(lostAt[e.Top], e.Step/sampleSteps)
		}
	}
	for seat, at := range lostAt {
		rival := h.team(seat) != h.team(round.Winner)
		if rival && at > round.Decided && round.Finish != finishName(match.TimeUp) {
			return false
		}
	}
	return lostAt[round.Winner] >= round.Decided
}
