// Package wording puts the rules' facts into the player's words. Each sentence is
// written whole, with places for its names and figures.
package wording

import "gyre/internal/sim/match"

// Ending is the title of a round's finish.
func Ending(e match.Ending) string {
	return [...]string{
		match.Draw:        "Draw",
		match.PhotoFinish: "Photo finish",
		match.SpinFinish:  "Spin finish",
		match.KnockOut:    "Knock-out",
		match.BurstFinish: "Burst finish",
		match.TimeUp:      "Time up",
	}[e]
}
