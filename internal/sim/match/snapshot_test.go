package match

import (
	"testing"

	"gyre/internal/testing/check"
)

// The physics has a test of its own, and entrants are part of the set-up.
func TestTheChecksumCoversEveryFieldOfTheState(t *testing.T) {
	x := newTable(t, Arcade, "well", 2)
	x.playRound()
	check.Covers(t, &x.state, x.Checksum, "state.world", "seat.entrant", "seat.top", "seat.forms", "roundState.body")
}
