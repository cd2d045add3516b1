package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Tactics is a fixed way of playing. Its chances and weights run from 0 to 1, and the zero value does nothing.
type Tactics struct {
	Reaction int        // steps by which it sees the screen late, up to 144
	Timing   units.Time // by which it may miss "Go"

	Brace, BraceAfterFeint float64 // the chances that it braces for a wind-up: the rival's first, and any that follows a feint
	Rescue                 bool
	Wary                   bool // it saves a brace for a dash that is on line, lets go of a wind-up to make one, and never dashes at an Anchor or a Glide

	Reach                  float64 // m within which it dashes
	Dawdle                 int     // the most steps for which it sits on a charged dash
	Feint, FeintAfterFeint float64 // the chances that its own wind-up is a feint, while the rival could brace
	FeintSteps             int     // for which a feint is held
	Punishes               bool    // it dashes for real only while the rival's brace recharges
	Aims                   bool    // it keeps the arrow on the rival
	Signature              bool    // it spends a full meter at once

	// The weights of what it steers for.
	Centre, Circle, Flank, Sidestep float64
	ChaseAhead, ChaseBehind         float64 // while it has more spin than the rival, and less; below 0 it flees

	CopiesSpin bool // it launches the way that the rival last did, and not its top's own way
}

// Script plays by fixed tactics. It never adapts.
type Script struct {
	Tactics
	random geom.Random
	eyes   eyes
	habits habits // for the counts of feints alone
	arena  arena

	release   units.Time
	launched  bool
	reverse   bool
	answering bool
	attack    attack
}

// NewScript makes a player whose choices follow from the seed and the seat.
func NewScript(seed uint64, seat int, tactics Tactics) *Script {
	return &Script{
		Tactics: tactics, random: geom.NewRandom(seed, 1+uint64(seat)),
		eyes: eyes{reaction: geom.Clamp(tactics.Reaction, 1, slowest)}, launched: true,
	}
}

// Command implements match.Player.
func (s *Script) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return s.prepare(m, seat)
	}
	s.launched = true
	e := &s.eyes
	e.look(m, seat)
	if !e.open() {
		return match.Command{}
	}
	s.habits.watchWindUps(e, 0)
	if s.CopiesSpin && e.step == e.reaction+1 {
		s.reverse = s.reverse != e.opposed()
	}
	command := match.Command{Brace: s.brace(), Action: s.dash(), Signature: s.Signature && e.seen.own.Meter == 1}
	switch {
	case e.own.Move != moment.WindingUp:
		command.Steer = s.steer()
	case s.Aims:
		from, rival := e.intercept()
		command.Steer = rival.Sub(from).Unit()
	}
	return command
}

// prepare launches from the default aim.
func (s *Script) prepare(m *match.Match, seat int) match.Command {
	if s.launched {
		s.launched = false
		s.release = units.Time(s.random.Spread(float64(s.Timing)))
		s.eyes.close()
		s.habits.newRound()
		s.arena = arenaOf(m.Stadium())
		s.attack = attack{}
	}
	return match.Command{Aim: m.Side(seat).DefaultAim(), Action: m.Phase() == moment.Aiming || m.Clock() < s.release, Reverse: s.reverse}
}

func (s *Script) brace() bool {
	e := &s.eyes
	if e.rivalWindsUp() {
		chance := s.Brace
		if s.habits.rivalBeat > 0 {
			chance = s.BraceAfterFeint
		}
		s.answering = s.random.Chance(chance)
	}
	s.answering = s.answering && e.seen.rival.Move == moment.WindingUp
	due := s.answering && e.rivalRelease() <= braceLead
	return due && (!s.Wary || !e.offLine()) || s.Rescue && e.caught()
}

func (s *Script) dash() bool {
	e := &s.eyes
	a := &s.attack
	if e.own.Move == moment.WindingUp {
		a.winding = true
		if s.Wary && s.answering && e.dashComesFirst() && !e.own.Committed {
			a.feinting = true
			return false
		}
		return !a.feinting || e.own.MoveSteps < min(s.FeintSteps, lastFeint)
	}
	if a.winding {
		a.winding = false
		a.pause = 0
		if !a.feinting {
			a.pause = s.random.Index(s.Dawdle)
		}
		return false
	}
	if !e.own.DashReady || e.own.Move != moment.NoMove {
		return false
	}
	a.pause--
	if a.pause > 0 || s.answering || e.toRival().Len() >= s.Reach || s.Wary && !e.worthHitting(arrival) {
		return false
	}
	chance := s.Feint
	if a.feinting {
		chance = s.FeintAfterFeint
	}
	canBrace := e.seen.rival.BraceWait-e.reaction <= arrival
	a.feinting = canBrace && (s.Punishes || s.random.Chance(chance))
	return true
}

func (s *Script) steer() geom.Vec {
	e := &s.eyes
	steer := e.centre().Scale(s.Centre).Plus(s.Circle, e.circle()).Plus(s.Flank, e.flank(&s.arena))
	chase := s.ChaseAhead
	if e.lead() < 0 {
		chase = s.ChaseBehind
	}
	if chase < 0 {
		steer = steer.Plus(-chase, e.flee(&s.arena))
	} else {
		steer = steer.Plus(chase, e.chase())
	}
	if e.seen.rival.Move == moment.WindingUp {
		steer = steer.Lerp(e.sidestep(), s.Sidestep)
	}
	return steer
}
