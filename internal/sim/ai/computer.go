// Package ai has the computer players. They give the same commands as a person,
// and know only what the screen shows.
package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// safeRadius is a share of the wall's. A top that is flung farther steers home.
const safeRadius = 0.62

// Computer plays a whole match.
type Computer struct {
	skill
	habits
	steers bool
	random geom.Random
	launch launchPlan
	seen   [slowest]match.Sight // the rival, over its reaction time
	step   int

	pause       int  // steps until it next thinks of dashing
	feinting    bool // this wind-up will be let go
	answering   bool // it means to answer the wind-up that it sees
	rivalBraces bool
}

// NewComputer makes a player whose choices follow from the seed and the seat.
func NewComputer(seed uint64, seat int, c Character) *Computer {
	return &Computer{
		skill: skillOf(c.Level), habits: habitsOf(c.Style), steers: !c.NoSteers,
		random: geom.NewRandom(seed, 1+uint64(seat)), launch: launchPlan{skill: skillOf(c.Level)},
	}
}

// Command implements match.Player.
func (c *Computer) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		c.seen = [slowest]match.Sight{}
		c.pause = 0
		return c.launch.command(m, seat, &c.random)
	}
	if !m.Arcade() {
		return match.Command{}
	}
	own := m.Sight(seat)
	slot := &c.seen[c.step%c.reaction]
	rival := *slot
	*slot = m.Sight(m.Nearest(seat))
	c.step++
	c.rivalBraces = c.rivalBraces || rival.Move == moment.Bracing
	if rival.Move != moment.WindingUp {
		c.answering = false
	} else if rival.MoveSteps == 0 {
		c.answering = c.random.Chance(c.answers + c.guard)
	}

	// It braces as late as it can, to give a feint time to show.
	command := match.Command{Action: c.dash(own, rival), Brace: c.answering && rival.MoveSteps+c.reaction >= match.WindUpSteps-10}
	command.Brace = command.Brace || own.Rescue == moment.Caught
	command.Signature = own.Meter == 1
	if c.steers && own.Move != moment.WindingUp {
		command.Steer = c.steer(own, rival, float64(m.World().Stadiums()[0].Body.Spec().Wall.Radius))
	}
	return command
}

func (c *Computer) steer(own, rival match.Sight, wall float64) geom.Vec {
	out := own.Position.Flat()
	towards := rival.Position.Sub(own.Position).Flat()
	switch {
	case c.recovers && out.Len() > safeRadius*wall && own.Velocity.Dot(out.Unit()) > 0.3:
		return out.Unit().Neg()
	case c.presses && own.Clockwise == rival.Clockwise && c.approach >= 0: // at where the rival will be in 0.15 s
		return towards.Plus(0.15, rival.Velocity.Sub(own.Velocity).Flat()).Unit()
	case c.presses && own.Velocity.Dot(out.Unit()) > 0.1:
		return out.Unit().Neg()
	case own.DashReady && out.Len() < safeRadius*wall && (towards.Len() > c.reach/2) == (c.approach > 0):
		return towards.Unit().Scale(c.approach)
	}
	return geom.Vec{}
}

func (c *Computer) dash(own, rival match.Sight) bool {
	if own.Move == moment.WindingUp {
		// It lets go of a feint once the rival has had time to bite, and of any wind-up that is met.
		return (c.rash || rival.Move != moment.Bracing) && (!c.feinting || own.MoveSteps < match.WindUpSteps*2/3)
	}
	if !own.DashReady || own.Move != moment.NoMove {
		c.pause = -1
		return false
	}
	if c.pause < 0 {
		c.pause = 1 + c.random.Index(int(float64(c.dawdle)*c.patience))
		if c.feinting { // follow a feint at once, while their brace recharges
			c.pause = 1
		}
	}
	if c.pause > 1 && c.riposte && rival.Move == moment.Dashing {
		c.pause = 1
	}
	if c.pause > 0 {
		c.pause--
		return false
	}
	// A wind-up begun after the rival's would be cancelled by their dash.
	if rival.Move == moment.WindingUp && !c.rash || rival.Position.Sub(own.Position).Len() > c.reach {
		return false
	}
	c.feinting = !c.feinting && c.rivalBraces && rival.BraceReady && c.random.Chance(c.feints)
	return true
}
