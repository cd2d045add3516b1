package match_test

import (
	"fmt"
	"testing"
	"time"

	"gyre/internal/ai"
	"gyre/internal/check"
	"gyre/internal/geom"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts/partstest"
	"gyre/units"
)

// Computer players make moves in almost every step, so any rule that ran per
// frame would show. Time also runs on after each finish, as it does on screen.
func TestAMatchIsTheSameAtAnyFrameRateAndSpeed(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	play := func(speed units.Ratio, frame func() time.Duration) string {
		m, err := match.New(match.Setup{Stadium: catalogue.Stadiums[0], Target: 3, Seed: 7, Entrants: []match.Entrant{
			{Top: *catalogue.Tops[0], Player: ai.NewComputer(7, 0, ai.Standard())}, {Top: *catalogue.Tops[1], Player: ai.NewComputer(7, 1, ai.Standard())},
		}})
		check.OK(t, err)
		for _, over := m.Winner(); !over; _, over = m.Winner() {
			if m.Phase() == moment.Decided {
				m.Advance(frame(), speed)
				m.NextRound()
			}
			m.Advance(frame(), speed)
		}
		return fmt.Sprint(m.Scores(), m.Steps(), m.Hash())
	}
	at := func(hertz time.Duration) func() time.Duration {
		return func() time.Duration { return time.Second / hertz }
	}
	r, want := geom.NewRandom(1, 0), play(1, at(60))
	check.Equal(t, "30 Hz", play(1, at(30)), want)
	check.Equal(t, "144 Hz", play(1, at(144)), want)
	check.Equal(t, "20 times the speed", play(20, at(60)), want)
	check.Equal(t, "uneven frames with stalls", play(1, func() time.Duration {
		if r.Chance(0.01) {
			return 10 * time.Second
		}
		return time.Duration(r.Between(0, 5e7))
	}), want)
}
