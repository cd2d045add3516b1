package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// The players in this file never look at a rival. Each launches as well as an Expert, from a spot of its own choosing.

// Idle does nothing after the launch.
type Idle struct {
	random geom.Random
	launch launchPlan
}

// NewIdle makes a player whose launches follow from the seed and the seat.
func NewIdle(seed uint64, seat int) *Idle {
	return &Idle{geom.NewRandom(seed, 1+uint64(seat)), launchPlan{skill: skillOf(Expert)}}
}

// Command implements match.Player.
func (p *Idle) Command(m *match.Match, seat int) match.Command {
	if m.Phase() == moment.Battle {
		return match.Command{}
	}
	return p.launch.command(m, seat, &p.random)
}

// Masher holds random buttons and directions, for 0.1 to 0.7 s at a time.
type Masher struct {
	Idle
	held match.Command
	left int
}

// NewMasher is like NewIdle.
func NewMasher(seed uint64, seat int) *Masher { return &Masher{Idle: *NewIdle(seed, seat)} }

// Command implements match.Player.
func (p *Masher) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return p.Idle.Command(m, seat)
	}
	p.left--
	if p.left <= 0 {
		p.left = 24 + p.random.Index(144)
		p.held = match.Command{Steer: p.random.InCube(1).Flat().Unit(), Action: p.random.Chance(0.5), Brace: p.random.Chance(0.3)}
	}
	return p.held
}

// Timed is an Idle player who always lets go at the same time from "Go".
type Timed struct {
	Idle
	release units.Time
}

// NewTimed is like NewIdle.
func NewTimed(seed uint64, seat int, release units.Time) *Timed {
	return &Timed{*NewIdle(seed, seat), release}
}

// Command implements match.Player.
func (p *Timed) Command(m *match.Match, seat int) match.Command {
	p.launch.release = p.release
	return p.Idle.Command(m, seat)
}
