// Package ai has the computer players. They give the same commands as a person,
// and know only what the screen shows.
package ai

import (
	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/moment"
)

// reactionSteps is a quarter of a second.
const reactionSteps = 60

// The computer's habits.
const (
	braceChance = 0.6  // of answering a wind-up
	feintChance = 0.3  // against a rival who has braced before and could again
	dashRange   = 0.13 // m
	safeRadius  = 0.62 // of the wall's; a top flung farther steers home
)

// Computer plays a whole match.
type Computer struct {
	random geom.Random
	launch launchPlan
	seen   [reactionSteps]match.Sight // the rival, over the last quarter second
	step   int

	pause       int  // steps until it next thinks of dashing
	feinting    bool // this wind-up will be let go
	answering   bool // it means to brace against the wind-up that it sees
	rivalBraces bool
}

// NewComputer makes a player whose choices follow from the seed and the seat.
func NewComputer(seed uint64, seat int) *Computer {
	return &Computer{random: geom.NewRandom(seed, 1+uint64(seat))}
}

// Command implements match.Player.
func (c *Computer) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		c.seen, c.pause = [reactionSteps]match.Sight{}, 0
		return c.launch.command(m, seat, &c.random)
	}
	if !m.Arcade() {
		return match.Command{}
	}
	own, slot := m.Sight(seat), &c.seen[c.step%reactionSteps]
	rival := *slot
	*slot = m.Sight(m.Nearest(seat))
	c.step++
	c.rivalBraces = c.rivalBraces || rival.Move == moment.Bracing

	command := match.Command{Action: c.dash(own, rival), Brace: c.brace(rival)}
	wall := float64(m.World().Stadiums()[0].Body.Spec().Wall.Radius)
	if out := own.Position.Flat(); out.Len() > safeRadius*wall && own.Velocity.Dot(out.Unit()) > 0.3 {
		command.Steer = out.Unit().Neg()
	}
	return command
}

// brace answers a wind-up as late as it can, to give a feint time to show.
func (c *Computer) brace(rival match.Sight) bool {
	if rival.Move != moment.WindingUp {
		c.answering = false
		return false
	}
	if rival.MoveSteps == 0 {
		c.answering = c.random.Chance(braceChance)
	}
	return c.answering && rival.MoveSteps+reactionSteps >= match.WindUpSteps-10
}

func (c *Computer) dash(own, rival match.Sight) bool {
	if own.Move == moment.WindingUp {
		// It lets go of a feint once the rival has had time to bite, and of any wind-up that is met.
		return rival.Move != moment.Bracing && (!c.feinting || own.MoveSteps < match.WindUpSteps*2/3)
	}
	if !own.DashReady || own.Move != moment.NoMove {
		c.pause = -1
		return false
	}
	if c.pause < 0 {
		c.pause = 1 + c.random.Index(150)
		if c.feinting { // follow a feint at once, while their brace recharges
			c.pause = 1
		}
	}
	if c.pause > 0 {
		c.pause--
		return false
	}
	// A wind-up begun after the rival's would be cancelled by their dash.
	if rival.Move == moment.WindingUp || rival.Position.Sub(own.Position).Len() > dashRange {
		return false
	}
	c.feinting = !c.feinting && c.rivalBraces && rival.BraceReady && c.random.Chance(feintChance)
	return true
}
