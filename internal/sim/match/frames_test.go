package match_test

import (
	"fmt"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/units"
)

// Computer players make moves in almost every step, so any rule that ran per
// frame would show. Time also runs on after each finish, as it does on screen.
func TestAMatchIsTheSameAtAnyFrameRateAndSpeed(t *testing.T) {
	play := func(speed units.Ratio, frame func() time.Duration) string {
		r := duel(t, 7)
		m := r.Match
		for _, over := m.Winner(); !over; _, over = m.Winner() {
			if m.Phase() == moment.Decided {
				r.Advance(frame(), speed)
				r.NextRound()
			}
			r.Advance(frame(), speed)
		}
		return fmt.Sprint(m.Scores(), m.Steps(), m.Hash())
	}
	at := func(hertz time.Duration) func() time.Duration {
		return func() time.Duration { return time.Second / hertz }
	}
	random := geom.NewRandom(1, 0)
	want := play(1, at(60))
	check.Equal(t, "30 Hz", play(1, at(30)), want)
	check.Equal(t, "144 Hz", play(1, at(144)), want)
	check.Equal(t, "20 times the speed", play(20, at(60)), want)
	check.Equal(t, "uneven frames with stalls", play(1, func() time.Duration {
		if random.Chance(0.01) {
			return 10 * time.Second
		}
		return time.Duration(random.Between(0, 5e7))
	}), want)
}
