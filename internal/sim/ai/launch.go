package ai

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// launchPlan is a computer player's launch for one round.
type launchPlan struct {
	skill   skill
	round   int // the number of results when it was made, plus one
	aim     match.Aim
	release units.Time // on the countdown's clock

	// While it rehearses:
	steps       int
	candidate   match.Aim
	score, best float64
}

// command makes a plan when a round begins, and follows it.
func (p *launchPlan) command(m *match.Match, seat int, random *geom.Random) match.Command {
	if round := len(m.Results()) + 1; p.round != round {
		*p = launchPlan{skill: p.skill, round: round, aim: anyAim(m.Side(seat), random), best: math.Inf(-1)}
		p.release = units.Time(random.Spread(p.skill.timing))
	}
	if m.Phase() == moment.Countdown && !m.Arcade() { // behind the gates, no first hit is worth planning for
		p.rehearse(m, seat, random)
	}
	return match.Command{Aim: p.aim, Action: m.Phase() == moment.Aiming || m.Clock() < p.release}
}

func anyAim(side match.Side, random *geom.Random) match.Aim {
	bearing := side.Bearing + random.Spread(0.6*side.HalfWidth)
	wide := offCentre(random)
	return match.Aim{
		Spot:    geom.Polar(geom.Lerp(side.Near, side.Far, random.Between(0.3, 0.8)), 0, bearing),
		Heading: units.Angle(bearing + math.Pi + wide),
		Tilt:    units.Angle(random.Between(0, 8)) * units.Degree,
	}
}

// offCentre returns a heading that misses the centre. That avoids a head-on first hit, which either top is as likely to
// lose.
func offCentre(random *geom.Random) float64 {
	return math.Copysign(random.Between(0.4, 1.5), random.Spread(1))
}

const (
	guesses      = 3  // at the rival's launch, for each of its own
	rehearsalGap = 12 // steps, so that the work is spread over the countdown
	rehearsed    = 2  // s
	finishWorth  = 250
)

// rehearse simulates a launch against the nearest rival. It sees where the rival
// stands, and must guess their heading, tilt and power.
func (p *launchPlan) rehearse(m *match.Match, seat int, random *geom.Random) {
	p.steps++
	trial := p.steps/rehearsalGap - 1
	if p.steps%rehearsalGap != 0 || trial >= guesses*p.skill.rehearsals {
		return
	}
	if trial%guesses == 0 {
		p.candidate = anyAim(m.Side(seat), random)
		p.score = 0
	}
	rival := m.Nearest(seat)
	spot := m.Sight(rival).Position.Flat()
	guess := match.Aim{Spot: spot, Heading: units.Angle(spot.Bearing() + math.Pi + offCentre(random)), Tilt: 4 * units.Degree}
	bodies := m.Rehearse(rehearsed, match.Try{Seat: seat, Aim: p.candidate, Power: 1}, match.Try{Seat: rival, Aim: guess, Power: units.Ratio(random.Between(0.9, 1))})
	// It expects to win a long round, so its own finish counts for more than the rival's.
	p.score += worth(bodies[0], 2) - worth(bodies[1], 1)
	if trial%guesses == guesses-1 && p.score > p.best {
		p.aim, p.best = p.candidate, p.score
	}
}

// worth scores a top's prospects, as an equivalent spin in rad/s.
func worth(body *physics.Body, caution float64) float64 {
	lost := float64(body.LockWear() / 2)
	if match.FinishOf(body) != moment.Spinning {
		lost = caution
	}
	return float64(body.Spin().Abs()) - float64(finishWorth*lost)
}
