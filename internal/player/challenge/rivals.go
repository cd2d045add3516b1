package challenge

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// findPlayer returns the maker of a rival's player: one of the scripts below, or a level or a yardstick of package ai.
func findPlayer(name string) (ai.Maker, error) {
	tactics := ai.Tactics{Reaction: ai.QuickReaction}
	switch name {
	case "":
		return func(uint64, int, *parts.Top) match.Player { return dummy{} }, nil
	case "drummer":
		return func(uint64, int, *parts.Top) match.Player { return drummer{} }, nil
	case "trickster": // it dashes, and feints half the time
		tactics.Reach = 1
		tactics.Feint = 0.5
		tactics.FeintAfterFeint = 0.4
		tactics.FeintSteps = 50
	case "guard": // it braces for every wind-up, and does nothing else
		tactics.Brace = 1
		tactics.BraceAfterFeint = 1
	case "chaser":
		tactics.ChaseAhead = 0.3
		tactics.ChaseBehind = 0.3
	default:
		return ai.Find(name)
	}
	return tactics.Maker(), nil
}

// A dummy only spins.
type dummy struct{}

func (dummy) Command(*match.Match, int) match.Command { return match.Command{} }

// A drummer dashes the moment that its dash has recharged, so its beat can be learnt.
type drummer struct{}

func (drummer) Command(m *match.Match, seat int) match.Command {
	own := m.Sight(seat)
	// A press counts only after a step with the button up.
	return match.Command{Action: own.Move == moment.WindingUp || own.DashReady && !m.Command(seat).Action}
}

// A placed rival is asked for commands only after the launch, so nothing that it does depends on how long the player aimed.
type placed struct{ player match.Player }

func (p placed) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return match.Command{}
	}
	return p.player.Command(m, seat)
}
