package director

import "gyre/internal/sim/moment"

// comebackDeficit is how many points a side must have trailed by, for drawing level to be a comeback.
const comebackDeficit = 2

// A scoreboard follows the score from round to round.
type scoreboard struct {
	before  [moment.MaxTops]int // the round in play
	deficit [moment.MaxTops]int // the most that each seat has trailed by since it was last level
}

// note takes the score at the start of a round.
func (s *scoreboard) note(now *moment.Moment) {
	for seat := range now.Tops {
		s.before[seat] = now.Tops[seat].Score
		s.deficit[seat] = max(s.deficit[seat], behind(now, seat))
		if behind(now, seat) == 0 {
			s.deficit[seat] = 0
		}
	}
}

// behind returns the points by which a seat trails the leader.
func behind(now *moment.Moment, seat int) (points int) {
	for i := range now.Tops {
		points = max(points, now.Tops[i].Score-now.Tops[seat].Score)
	}
	return points
}

// stakes returns the announcement for a round in which the least of finishes would win someone the match.
// A match of one round has none, since nothing has led up to it.
func (s *scoreboard) stakes(now *moment.Moment, terms Terms) (cue Cue, atStake bool) {
	for seat := range now.Tops {
		top := &now.Tops[seat]
		switch {
		case terms.Target == 0 || top.Score == 0 || top.Score+terms.LeastPoints < terms.Target:
		case !atStake:
			cue = Cue{Kind: MatchPoint, Seat: seat}
			atStake = true
		case !now.Teams || top.Team != now.Tops[cue.Seat].Team:
			return Cue{Kind: Decider, Seat: Nobody}, true
		}
	}
	return cue, atStake
}

// winner returns the seat that a decided round has done most for, or Nobody after a draw. That is the round's winner,
// except that a melee's leader may reach the target by put-outs alone.
func (s *scoreboard) winner(now *moment.Moment, target int) int {
	winner := Nobody
	best := 0
	for seat := range now.Tops {
		top := &now.Tops[seat]
		if top.Score <= s.before[seat] {
			continue
		}
		claim := 1
		if top.Finish == moment.Spinning {
			claim++
		}
		if target > 0 && top.Score >= target {
			claim += 2 * top.Score
		}
		if claim > best {
			winner = seat
			best = claim
		}
	}
	return winner
}

// cameBack reports whether a seat that was well behind has drawn level, or better.
func (s *scoreboard) cameBack(now *moment.Moment, seat int) bool {
	return s.deficit[seat] >= comebackDeficit && behind(now, seat) == 0
}
