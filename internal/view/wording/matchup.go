package wording

import (
	"fmt"

	"gyre/internal/sim/match"
)

// Matchup says what a top's dash drains from its rival, and why that is not the plain amount.
func Matchup(top string, m match.Matchup) string {
	format := "%s drains %v with each dash."
	switch {
	case m.Drain > 1:
		format = "%s drains %v with each dash: its blades dig into that smooth rim."
	case m.Drain < 0.9:
		format = "%s drains only %v with each dash: a lighter top rides the blow."
	}
	return fmt.Sprintf(format, top, m.Drained())
}
