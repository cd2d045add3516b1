// Package wording puts the rules' facts into the player's words. Each sentence is
// written whole, with places for its names and figures.
package wording

import (
	"fmt"

	"gyre/internal/sim/match"
)

// Ending is the title of a round's finish.
func Ending(e match.Ending) string {
	return [...]string{
		match.Draw:        "Draw",
		match.PhotoFinish: "Photo finish",
		match.SpinFinish:  "Spin finish",
		match.KnockOut:    "Knock-out",
		match.BurstFinish: "Burst finish",
	}[e]
}

// Why is a sentence on what decided a round, given a name for each seat.
func Why(r *match.Result, names []string) string {
	v := r.Verdict()
	if v.Cause == match.LostTogether {
		return "Both tops lost in the same instant, so the round is played again."
	}
	winner, loser := names[r.Winner], names[r.Loser]
	switch v.Cause {
	case match.LockSlipped:
		return fmt.Sprintf("Hits twisted the lock of %s past its last click, with %v still in hand.", loser, v.SpinLeft)
	case match.SelfOut:
		return fmt.Sprintf("%s left the bowl before anything had hit it, which scores only one point.", loser)
	case match.HitOut:
		return fmt.Sprintf("A big hit threw %s out of the bowl, with %v still in hand.", loser, v.SpinLeft)
	case match.RanWide:
		return fmt.Sprintf("%s ran wide and left the bowl, with %v still in hand.", loser, v.SpinLeft)
	case match.StoppedTogether:
		return fmt.Sprintf("Both stopped together; %s had %.1f rpm more.", winner, r.Margin.RPM())
	case match.Toppled:
		return fmt.Sprintf("%s was knocked off its tip while still at %v.", loser, v.SpinLeft)
	case match.TipLoss:
		return fmt.Sprintf("%s ran out of spin: it lost %v more than %s to friction at its tip.", loser, v.Energy, winner)
	case match.AirLoss:
		return fmt.Sprintf("%s ran out of spin: it lost %v more than %s to the air.", loser, v.Energy, winner)
	case match.HitLoss:
		return fmt.Sprintf("%s ran out of spin: it lost %v more than %s to hits.", loser, v.Energy, winner)
	case match.WallLoss:
		return fmt.Sprintf("%s ran out of spin: it lost %v more than %s to the wall and the rail.", loser, v.Energy, winner)
	case match.MoveLoss:
		return fmt.Sprintf("%s ran out of spin: it lost %v more than %s to moves and dashes taken.", loser, v.Energy, winner)
	case match.WeakerLaunch:
		return fmt.Sprintf("The launch decided it: %s pulled %.0f%% against %.0f%%.", winner, 100*r.Tops[r.Winner].Power, 100*r.Tops[r.Loser].Power)
	case match.LessInertia:
		return fmt.Sprintf("%s has more inertia, so it began with %v more and outlasted %s.", winner, v.Energy, loser)
	default:
		return fmt.Sprintf("They spent their energy alike, but %s lost its balance first.", loser)
	}
}
