package wording

import (
	"fmt"
	"strings"

	"gyre/internal/player/league"
)

// Lock says what to do before a rival can be challenged. It is empty if they can be.
func Lock(c league.Career, r *league.Rival) string {
	switch c.Lock(r) {
	case league.TierLocked:
		return fmt.Sprintf("Beat the whole %s tier first.", c.Tiers[r.Tier-1].Name)
	case league.FinalLocked:
		return "Beat every other rival to reach the final."
	default:
		return ""
	}
}

// Standing is a rival's tier, and whether they are beaten or out of reach.
func Standing(c league.Career, r *league.Rival) string {
	tier := c.Tiers[r.Tier].Name
	if r == c.Final() {
		tier = "Final"
	}
	switch {
	case c.Beaten(r):
		return fmt.Sprintf("%s · beaten", tier)
	case c.Lock(r) != league.Open:
		return fmt.Sprintf("%s · locked", tier)
	}
	return tier
}

// Prizes lists what beating a rival unlocks.
func Prizes(l *league.League, r *league.Rival) string {
	var items []string
	for _, part := range r.Prizes {
		items = append(items, fmt.Sprintf("%s %v", part.Name, part.Kind))
	}
	last := "their colours"
	if r == l.Final() {
		last = "The trophy and their colours"
	}
	return strings.Join(append(items, last), ", ")
}
