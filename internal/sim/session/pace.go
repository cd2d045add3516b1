package session

import (
	"gyre/internal/sim/moment"
	"gyre/units"
)

// FastForward is how much faster a round runs while it is hurried.
const FastForward units.Ratio = 4

// hurryAfter keeps a button that is still down from the launch from hurrying the round.
const hurryAfter units.Time = 1

// Spectating reports whether a seat has no moves to make: the rules are pure, or its top has lost.
func (s *Session) Spectating(seat int) bool {
	return !s.Match().Arcade() || s.Match().Finish(seat) != moment.Spinning
}

// Hurried reports whether there are people, and all of them are spectating and
// hold the action button, which then has no other use.
func (s *Session) Hurried() bool {
	m := s.Match()
	people := s.People()
	for _, seat := range people {
		if !s.Spectating(seat) || !m.Command(seat).Action {
			return false
		}
	}
	return len(people) > 0 && m.Phase() == moment.Battle && m.Clock() > hurryAfter
}
