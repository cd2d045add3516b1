package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// glimpse is the screen at one instant: a player's own top and its nearest rival.
type glimpse struct {
	own, rival match.Sight
}

// eyes shows a player the screen a reaction time late. It knows its own top as it is
// now, as a person does who is steering it. Whatever it must react to comes from seen.
type eyes struct {
	reaction int // steps
	step     int // since the launch
	pending  [slowest]glimpse

	own          match.Sight // now
	seen, before glimpse     // a reaction time ago, and a step before that
	curve        geom.Vec    // the rival's acceleration between hits, smoothed
}

// look takes in one step of a battle.
func (e *eyes) look(m *match.Match, seat int) {
	const (
		smoothing = 0.08
		jolt      = 12 // m/s²: more than the floor can give, so it was a hit or a dash
	)
	e.own = m.Sight(seat)
	slot := &e.pending[e.step%e.reaction]
	e.before = e.seen
	if e.step >= e.reaction {
		e.seen = *slot
	}
	*slot = glimpse{e.own, m.Sight(m.Nearest(seat))}
	e.step++

	change := e.seen.rival.Velocity.Sub(e.before.rival.Velocity).Flat().Scale(physics.StepRate)
	if change.Len() < jolt {
		e.curve = e.curve.Lerp(change, smoothing)
	}
}

// close forgets the last round.
func (e *eyes) close() {
	e.step = 0
	e.seen = glimpse{}
	e.curve = geom.Vec{}
}

// open reports whether anything has been seen in this round yet.
func (e *eyes) open() bool { return e.seen.rival.InPlay }

// rivalIn guesses where the rival will be some steps from now.
func (e *eyes) rivalIn(steps int) geom.Vec {
	t := seconds(e.reaction + steps)
	rival := &e.seen.rival
	return rival.Position.Plus(t, rival.Velocity).Plus(float64(t*t)/2, e.curve).Flat()
}

// ownIn is where the player's own top will have drifted to some steps from now.
func (e *eyes) ownIn(steps int) geom.Vec {
	return e.own.Position.Plus(seconds(steps), e.own.Velocity).Flat()
}

// toRival runs from the player's top to where the rival should be by now.
func (e *eyes) toRival() geom.Vec { return e.rivalIn(0).Sub(e.ownIn(0)) }

// rivalWindsUp reports whether a rival's wind-up has just come into sight.
func (e *eyes) rivalWindsUp() bool {
	return e.seen.rival.Move == moment.WindingUp && e.before.rival.Move != moment.WindingUp
}

// rivalRelease is the number of steps until the wind-up in sight becomes a dash. It is negative if that is past.
func (e *eyes) rivalRelease() int { return match.WindUpSteps - e.seen.rival.MoveSteps - e.reaction }

// caught reports whether the player has seen that a plate holds its top.
func (e *eyes) caught() bool {
	return e.seen.own.Rescue == moment.Caught && e.own.Rescue == moment.Caught
}

// opposed reports whether the two tops spin opposite ways, so that contact shares their spin.
func (e *eyes) opposed() bool { return e.seen.own.Clockwise != e.seen.rival.Clockwise }

// lead is how much faster than the rival the player's top spins, in rad/s.
func (e *eyes) lead() float64 { return float64(e.seen.own.Spin.Abs() - e.seen.rival.Spin.Abs()) }

// rivalWields is the signature that the rival will have out some steps from now, by its tell and its gauge.
func (e *eyes) rivalWields(steps int) parts.Signature { return wields(&e.seen.rival, e.reaction+steps) }

func wields(top *match.Sight, steps int) parts.Signature {
	if top.Stage == moment.Deploying && top.StageLeft <= steps || top.Stage == moment.Deployed && top.StageLeft > steps {
		return top.Signature
	}
	return parts.NoSignature
}

func seconds(steps int) float64 { return float64(float64(steps) / physics.StepRate) }
