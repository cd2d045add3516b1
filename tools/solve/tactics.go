package main

import (
	"cmp"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/player/challenge"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// decide returns the keys for the next tick, by the tactic that suits what the challenge asks for.
func (p *pilot) decide() challenge.Keys {
	c := p.attempt.Challenge
	if p.own.Rescue == moment.Caught {
		return p.afterDelay(reactionTicks-1, challenge.BraceKey)
	}
	keys := p.pursue(cmp.Or(c.Goal, c.Score))
	if p.own.Meter == 1 {
		keys |= challenge.SignatureKey
	}
	return keys
}

func (p *pilot) pursue(measure challenge.Measure) challenge.Keys {
	course := &p.attempt.Course
	switch measure {
	case challenge.Rings:
		return p.race(course.Rings, course.Live)
	case challenge.Posts:
		return p.race(course.Posts, func(i int) bool { return !course.Posts[i].Touched })
	case challenge.ZoneTime, challenge.Distance:
		return p.keepZone()
	case challenge.RailRuns, challenge.Speed:
		return p.takeRail()
	case challenge.Rescues:
		return p.dive()
	case challenge.Blocks:
		return p.block()
	case challenge.Parries:
		return p.parry()
	case challenge.Time:
		return p.flee()
	case challenge.Hits, challenge.Bursts, challenge.Beaten:
		return p.fight()
	case challenge.Outlasted:
		return p.steal()
	default:
		return p.knockOut()
	}
}

// afterDelay gives some keys once it has been called so many times.
func (p *pilot) afterDelay(ticks float64, keys challenge.Keys) challenge.Keys {
	p.waited++
	if float64(p.waited) <= ticks {
		return 0
	}
	p.waited = 0
	return keys
}

// race makes for the nearest marker that still counts.
func (p *pilot) race(markers []moment.Marker, live func(int) bool) challenge.Keys {
	var next geom.Vec
	least := math.Inf(1)
	for i, marker := range markers {
		if apart := marker.Place.Sub(p.own.Position).Len(); live(i) && apart < least {
			next = marker.Place
			least = apart
		}
	}
	if p.attempt.Challenge.Allows(challenge.Steer) || !p.mayDash() {
		return p.towards(next, geom.Vec{})
	}
	if p.winding() {
		return p.dashAlong(next.Sub(p.own.Position))
	}
	return p.afterDelay(p.random.Between(0, p.habits.of(patience)), challenge.DashKey)
}

func (p *pilot) keepZone() challenge.Keys {
	zone := p.attempt.Challenge.Zone
	now := zone.CentreAt(p.attempt.Clock() + tick)
	if zone.ForRival {
		return p.herd(now)
	}
	return p.block() | p.towards(now, zone.CentreAt(p.attempt.Clock()+2*tick).Sub(now).Scale(1/tick))
}

// herd gets behind the rival, and nudges it towards a place.
func (p *pilot) herd(place geom.Vec) challenge.Keys {
	behind, linedUp := p.behindRival(place)
	if linedUp {
		return p.towards(p.rival.Position, p.rival.Velocity)
	}
	return p.towards(behind, geom.Vec{})
}

// behindRival returns the place from which a hit would send the rival towards a target, and whether the top is there.
func (p *pilot) behindRival(target geom.Vec) (place geom.Vec, linedUp bool) {
	way := target.Sub(p.rival.Position).Unit()
	return p.rival.Position.Plus(-p.habits.of(standOff), way), p.rival.Position.Sub(p.own.Position).Unit().Dot(way) > p.habits.of(lineUp)
}

func (p *pilot) takeRail() challenge.Keys {
	mark := geom.Polar(p.habits.of(markRadius)*p.wall(), 0, p.habits.of(markBearing))
	const near = 0.04 // m
	if p.winding() || p.mayDash() && mark.Sub(p.own.Position).Len() < near {
		return p.dashAlong(geom.Polar(1, 0, p.habits.of(railBearing)))
	}
	return p.towards(mark, geom.Vec{})
}

func (p *pilot) dive() challenge.Keys {
	if p.own.Meter < moment.RescueMeter {
		return p.takeRail()
	}
	return p.towards(p.pocket(p.own.Position).Scale(1.5), geom.Vec{})
}

func (p *pilot) wall() float64 { return float64(p.attempt.Challenge.Stadium.Body.Spec().Wall.Radius) }

// pocket is the mouth of the nearest pocket that counts.
func (p *pilot) pocket(from geom.Vec) (mouth geom.Vec) {
	c := p.attempt.Challenge
	least := math.Inf(1)
	for _, pocket := range c.Stadium.Pockets {
		place := geom.Polar(p.wall(), 0, pocket.Bearing*float64(units.Degree))
		if apart := place.Sub(from).Len(); apart < least && (pocket.Marked || c.Goal != challenge.GoldOuts) {
			mouth = place
			least = apart
		}
	}
	return mouth
}

// block braces some way into a wind-up that it has had time to see.
func (p *pilot) block() challenge.Keys {
	seen := float64(p.rival.MoveSteps)/challenge.TickSteps + 1 // ticks, when the key goes down
	if p.rival.Move == moment.WindingUp && seen >= reactionTicks+p.habits.of(cueTicks)+p.random.Spread(1) {
		return challenge.BraceKey
	}
	return 0
}

// parry keeps its distance, and dashes on the beat of the rival's gauge.
func (p *pilot) parry() challenge.Keys {
	due := float64(p.rival.DashWait)/challenge.TickSteps < p.habits.of(cueTicks)+p.random.Spread(1.5)
	if p.winding() || p.mayDash() && due {
		return challenge.DashKey
	}
	away := p.own.Position.Sub(p.rival.Position).Unit().Sub(p.rival.Position.Unit())
	return p.towards(p.rival.Position.Plus(2*p.habits.of(standOff), away.Unit()).Limit(0.8*p.wall()), geom.Vec{})
}

// flee goes round the bowl, or across it where a rival is in the way.
func (p *pilot) flee() challenge.Keys {
	away := p.own.Position.Sub(p.rival.Position.Plus(2*tick, p.rival.Velocity))
	lap := geom.Polar(geom.Lerp(0.4, 0.8, p.habits[markRadius])*p.wall(), 0, p.own.Position.Bearing()+geom.Lerp(0.3, 1.2, p.habits[lineUp]))
	return p.towards(lap.Plus(max(0, 3*p.habits.of(berth)-away.Len()), away.Unit()), geom.Vec{})
}

func (p *pilot) knockOut() challenge.Keys {
	if !p.attempt.Challenge.Allows(challenge.Dash) {
		return p.lure()
	}
	behind, linedUp := p.behindRival(p.pocket(p.rival.Position))
	switch {
	case p.winding() && p.habits.of(aiming) > 0.5:
		return p.dashAlong(p.rival.Position.Sub(p.own.Position))
	case p.winding() || p.mayDash() && linedUp:
		return challenge.DashKey
	}
	return p.towards(behind, geom.Vec{})
}

// lure waits before a pocket, and steps aside from a wind-up. With nobody to lure, it shoves.
func (p *pilot) lure() challenge.Keys {
	mouth := p.pocket(p.own.Position)
	if p.attempt.Challenge.Rivals[0].Plays == "" {
		return p.herd(p.pocket(p.rival.Position))
	}
	if p.rival.Move == moment.Dashing || p.rival.Move == moment.WindingUp && p.rival.MoveSteps >= challenge.TickSteps {
		aside := p.rival.Aim.Cross(geom.Up())
		return keysFor(aside.Scale(math.Copysign(1, aside.Dot(p.own.Position.Plus(1, p.own.Velocity)))))
	}
	return p.towards(mouth.Scale(geom.Lerp(0.35, 0.8, p.habits[markRadius])), geom.Vec{})
}

// steal leans on the rival while that is much the faster, and then backs off and waits.
func (p *pilot) steal() challenge.Keys {
	clock := p.attempt.Clock()
	away := p.own.Position.Sub(p.rival.Position)
	switch {
	case clock > p.attempt.Challenge.PaceFrom:
		return 0
	case float64(clock) < 4+p.habits.of(patience)/5 && p.rival.Spin.Abs() > 1.1*p.own.Spin.Abs():
		return p.towards(p.rival.Position, p.rival.Velocity)
	case away.Len() < 2*p.habits.of(standOff):
		return p.towards(p.rival.Position.Unit().Scale(-0.7*p.wall()), geom.Vec{})
	}
	return 0
}

// fight closes in, blocks what it sees coming, and dashes. It feints first at a rival that may brace.
func (p *pilot) fight() challenge.Keys {
	c := p.attempt.Challenge
	if brace := p.block(); brace != 0 && c.Allows(challenge.Brace) && !p.winding() {
		return brace
	}
	wary := c.Rivals[0].Plays == "guard" && p.rival.BraceWait < match.WindUpSteps && p.own.Stage != moment.Deployed
	switch {
	case p.own.Move == moment.WindingUp && p.feinted && p.own.MoveSteps >= challenge.TickSteps:
		return 0
	case p.winding():
		return challenge.DashKey
	case p.mayDash() && p.own.Stage != moment.Deploying:
		p.feinted = wary
		return challenge.DashKey
	case p.habits.of(aiming) < 0.3:
		return 0
	}
	return p.towards(p.rival.Position, p.rival.Velocity)
}
