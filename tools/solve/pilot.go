package main

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/player/challenge"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// How a pilot falls short of a machine.
const (
	tick          = 0.1   // s for which it holds each set of keys, and by which it presses them late
	placeError    = 0.006 // m, at most, in judging where a top is
	velocityError = 0.06  // m/s
	reactionTicks = 2     // before it answers what it did not expect
)

// A pilot plays as a person at a keyboard might: in eight directions, ten times a second, late, and by eye.
type pilot struct {
	plan
	attempt *challenge.Attempt
	random  geom.Random
	keys    challenge.Recording // up to that of the next tick
	waited  int                 // ticks for which it has held back a dash or a brace
	feinted bool                // its last wind-up was a feint

	own, rival match.Sight // as they should be when the next keys go down
}

func newPilot(p plan, seed uint64) *pilot {
	return &pilot{plan: p, random: geom.NewRandom(seed, 1), keys: append(challenge.Recording(nil), p.solution.Keys...)}
}

// Command implements match.Player.
func (p *pilot) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return p.solution.Command(m, seat)
	}
	if p.attempt.Challenge.LaunchOnly() {
		return match.Command{}
	}
	now := challenge.Tick(m)
	if len(p.keys) == 0 {
		p.keys = append(p.keys, 0)
	}
	if len(p.keys) == now+1 {
		p.own = p.foresee(m.Sight(seat), p.keys[now].Direction())
		p.rival = p.foresee(m.Sight(m.Nearest(seat)), geom.Vec{})
		p.keys = append(p.keys, p.decide()&p.allowed())
	}
	return p.keys[now].Command()
}

// allowed is the keys that do something in the challenge.
func (p *pilot) allowed() challenge.Keys {
	c := p.attempt.Challenge
	var keys challenge.Keys
	if c.Allows(challenge.Steer) || p.own.Move == moment.WindingUp {
		keys = challenge.Up | challenge.Left | challenge.Down | challenge.Right
	}
	for move, key := range map[challenge.Move]challenge.Keys{
		challenge.Dash: challenge.DashKey, challenge.Brace: challenge.BraceKey, challenge.Signature: challenge.SignatureKey,
	} {
		if c.Allows(move) {
			keys |= key
		}
	}
	return keys
}

// push is the acceleration that steering gives, in m/s².
const push = 4

// foresee guesses a top's state a tick from now.
func (p *pilot) foresee(s match.Sight, steer geom.Vec) match.Sight {
	if s.Move != moment.NoMove {
		steer = geom.Vec{}
	}
	acceleration := p.slope(s.Position).Plus(push, steer)
	acceleration = acceleration.Sub(s.Velocity.Flat().Scale(1 / tick).Add(acceleration).Limit(p.grip()))
	s.Position = s.Position.Plus(tick, s.Velocity).Plus(tick*tick/2, acceleration).Add(p.random.InCube(placeError)).Flat()
	s.Velocity = s.Velocity.Plus(tick, acceleration).Add(p.random.InCube(velocityError)).Flat()
	return s
}

// grip is the most by which the floor slows a top, in m/s².
func (p *pilot) grip() float64 { return p.habits.of(grip) * float64(p.attempt.Challenge.Stadium.Grip) }

// slope is the pull of the bowl at a place, in m/s².
func (p *pilot) slope(at geom.Vec) geom.Vec {
	return at.Flat().Scale(-9.81 * float64(p.attempt.Challenge.Stadium.Curvature) * p.habits.of(slopeFelt))
}

// towards is the keys that take the top to a place, round the posts, as that moves with a velocity.
func (p *pilot) towards(place, velocity geom.Vec) challenge.Keys {
	wanted := place.Sub(p.own.Position).Scale(p.habits.of(eagerness)).Limit(p.habits.of(cruise)).Add(velocity)
	for _, post := range p.attempt.Course.Posts {
		away := p.own.Position.Plus(tick, p.own.Velocity).Sub(post.Place)
		if room := p.habits.of(berth); away.Len() < room && p.attempt.Course.PostsAreFoul {
			wanted = wanted.Plus(p.habits.of(cruise)*2*(1-away.Len()/room), away.Unit())
		}
	}
	needed := wanted.Sub(p.own.Velocity).Scale(1 / p.habits.of(response)).Sub(p.slope(p.own.Position))
	needed = needed.Add(wanted.Scale(1 / tick).Limit(p.grip()))
	if needed.Len() < push*p.habits.of(slack) {
		return 0
	}
	return keysFor(needed)
}

// keysFor is the one of the eight directions that is nearest to a vector.
func keysFor(way geom.Vec) challenge.Keys {
	compass := [...]challenge.Keys{
		challenge.Right, challenge.Right | challenge.Up, challenge.Up, challenge.Up | challenge.Left,
		challenge.Left, challenge.Left | challenge.Down, challenge.Down, challenge.Down | challenge.Right,
	}
	return compass[(int(math.Round(way.Bearing()/(geom.Tau/8)))+8)%8]
}

// dashAlong holds a dash, and turns its arrow towards a direction until it is near enough.
func (p *pilot) dashAlong(way geom.Vec) challenge.Keys {
	if p.own.Move == moment.WindingUp && p.own.Aim.Dot(way.Unit()) < 0.97 {
		return challenge.DashKey | keysFor(way)
	}
	return challenge.DashKey
}

// mayDash reports whether a dash is being wound up, or could begin with a fresh press.
func (p *pilot) mayDash() bool {
	held := p.keys[len(p.keys)-1]&challenge.DashKey != 0
	return p.attempt.Challenge.Allows(challenge.Dash) && (p.winding() || p.own.DashReady && !held)
}

// winding reports whether a wind-up is under way, or begins with the keys that are down now.
func (p *pilot) winding() bool {
	last := len(p.keys) - 1
	pressed := p.keys[last]&challenge.DashKey != 0 && (last == 0 || p.keys[last-1]&challenge.DashKey == 0)
	return p.own.Move == moment.WindingUp || pressed && p.own.DashReady
}
