package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// spinChoice is a computer's secret choice of direction, and what it remembers of earlier ones.
type spinChoice struct {
	round   int // the number of results when it was made, plus one
	reverse bool

	shown   bool // both directions have been seen since
	opposed bool

	rivalClockwise        tendency
	winsSame, winsOpposed tendency
}

// chooseSpin reports whether to launch the other way round. It guesses the rival's direction from its earlier
// launches, and then takes the relation in which it expects to do better.
func (c *Computer) chooseSpin(m *match.Match, seat int) bool {
	s := &c.spin
	if round := len(m.Results()) + 1; s.round != round {
		if s.shown && m.LastResult().Winner >= 0 {
			s.wins(s.opposed).note(m.Team(m.LastResult().Winner) == m.Team(seat), c.skill.learning)
		}
		s.round = round
		s.shown = false
		const even = 0.5
		guess := c.random.Chance(geom.Ramp(0.25, 0.75, s.rivalClockwise.rate(even, 1)))
		clockwise := guess != s.prefersOpposed(m.Sight(seat).Signature)
		s.reverse = clockwise != (m.Setup().Entrants[seat].Top.Direction == parts.Clockwise)
	}
	if m.Phase() == moment.Countdown && !s.shown {
		rival := m.Sight(m.Nearest(seat))
		s.shown = true
		s.opposed = rival.Clockwise != m.Sight(seat).Clockwise
		s.rivalClockwise.note(rival.Clockwise, c.skill.learning)
	}
	return s.reverse
}

func (s *spinChoice) wins(opposed bool) *tendency {
	if opposed {
		return &s.winsOpposed
	}
	return &s.winsSame
}

// prefersOpposed goes by the rounds so far. Before them it presumes that a Leech needs opposite spin to feed on, and
// that any other top does better where a lead in spin is not shared.
func (s *spinChoice) prefersOpposed(own parts.Signature) bool {
	const rounds = 2 // that the presumption is worth
	presumed := 0.4
	if own == parts.Leech {
		presumed = 0.6
	}
	return s.winsOpposed.rate(presumed, rounds) > s.winsSame.rate(1-presumed, rounds)
}
