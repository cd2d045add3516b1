package tutorial

import (
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// restBetweenDashes gives the pupil time to read, and to see a dash coming, in steps.
const restBetweenDashes = physics.StepRate * 3 / 2

// coach is the state of the pupil's opponent.
type coach struct {
	launcher, rookie match.Player
	rest             int // steps until the next dash
}

func newCoach(seed uint64) coach {
	const late = 0.2 // s, so that any fair launch starts ahead
	return coach{
		launcher: ai.NewTimed(seed, coachSeat, late),
		rookie:   ai.NewComputer(seed, coachSeat, ai.Character{Level: ai.Rookie}),
	}
}

// Command implements match.Player, for the coach. It also notes what the pupil does that no moment shows.
func (l *Lesson) Command(m *match.Match, seat int) match.Command {
	pupil := m.Command(pupilSeat)
	l.seen.reversed = pupil.Reverse
	if m.Phase() == moment.Countdown && pupil.Action {
		l.seen.release = m.Clock()
	}
	switch m.Sight(pupilSeat).Move {
	case moment.WindingUp:
		l.seen.aimedDash = l.seen.aimedDash || pupil.Steer.Len() > 0
	case moment.NoMove:
		l.seen.aimedDash = false
	}

	c := &l.coach
	if m.Phase() != moment.Battle || l.Done() {
		return c.launcher.Command(m, seat)
	}
	own := m.Sight(seat)
	switch coaching := l.current().coach; {
	case coaching == playsAsRookie:
		return c.rookie.Command(m, seat)
	case coaching == standsStill || !own.DashReady:
		c.rest = restBetweenDashes
	}
	c.rest--
	return match.Command{Action: own.Move == moment.WindingUp || c.rest < 0}
}
