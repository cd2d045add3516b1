package ai

import (
	"math"

	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/units"
)

// launchPlan is a computer player's launch for one round.
type launchPlan struct {
	round   int // the number of results when it was made, plus one
	aim     match.Aim
	release units.Time // on the countdown's clock
}

// timingError is the most that a practised hand misses "Go" by.
const timingError = 0.17 // s

// command makes a plan when a round begins, and follows it.
func (p *launchPlan) command(m *match.Match, seat int, random *geom.Random) match.Command {
	if round := len(m.Results()) + 1; p.round != round {
		side := m.Side(seat)
		bearing := side.Bearing + random.Spread(0.6*side.HalfWidth)
		// Aiming wide of the centre avoids a head-on first hit, which is a coin toss for both.
		wide := math.Copysign(random.Between(0.4, 1.5), random.Spread(1))
		*p = launchPlan{round, match.Aim{
			Spot:    geom.Polar(geom.Lerp(side.Near, side.Far, random.Between(0.3, 0.8)), 0, bearing),
			Heading: units.Angle(bearing + math.Pi + wide),
			Tilt:    units.Angle(random.Between(0, 8)) * units.Degree,
		}, units.Time(random.Spread(timingError))}
	}
	return match.Command{Aim: p.aim, Action: m.Phase() == moment.Aiming || m.Clock() < p.release}
}
