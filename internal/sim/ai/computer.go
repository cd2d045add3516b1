// Package ai has the computer players, and the simple scripts that they are measured against.
// They give the same commands as a person, and know only what the screen shows.
package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// Computer plays a whole match, and learns its rival's habits as it goes.
type Computer struct {
	character Character
	skill     skill
	temper    temper
	random    geom.Random

	eyes   eyes
	habits habits
	arena  arena

	launch    launchPlan
	spin      spinChoice
	attack    attack
	defence   defence
	meterFull int // for how many steps it has been
}

// NewComputer makes a player whose choices follow from the seed and the seat.
func NewComputer(seed uint64, seat int, c Character) *Computer {
	skill := skillOf(c.Level)
	return &Computer{
		character: c, skill: skill, temper: temperOf(c.Style), random: geom.NewRandom(seed, 1+uint64(seat)),
		eyes: eyes{reaction: skill.reaction}, launch: launchPlan{skill: skill},
	}
}

// Command implements match.Player.
func (c *Computer) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return c.prepare(m, seat)
	}
	if !m.Arcade() {
		return match.Command{}
	}
	c.eyes.look(m, seat)
	if !c.eyes.open() {
		return match.Command{}
	}
	c.habits.watch(&c.eyes, c.skill.learning, c.attack.railing)

	command := match.Command{Brace: c.brace(), Signature: c.signature()}
	command.Action = c.dash()
	switch {
	case c.character.NoSteers:
	case c.eyes.own.Move == moment.WindingUp:
		command.Steer = c.aim()
	case !command.Action:
		command.Steer = c.steer()
	}
	return command
}

// prepare gives the commands before the launch.
func (c *Computer) prepare(m *match.Match, seat int) match.Command {
	c.eyes.close()
	c.habits.newRound()
	c.arena = arenaOf(m.Stadium())
	c.attack = attack{}
	c.defence = defence{}
	command := c.launch.command(m, seat, &c.random)
	if m.Arcade() {
		command.Reverse = c.chooseSpin(m, seat)
	}
	return command
}
