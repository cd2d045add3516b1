package wording

import (
	"fmt"

	"gyre/internal/league"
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
