package limits_test

import (
	"fmt"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/units"
)

// wild presses buttons at random, for a quarter of a second at a time.
type wild struct {
	random *geom.Random
	held   match.Command
}

func (w *wild) Command(m *match.Match, seat int) match.Command {
	if r := w.random; r.Index(60) == 0 {
		w.held = match.Command{Steer: r.InCube(1), Action: r.Chance(0.7), Brace: r.Chance(0.2), Signature: r.Chance(0.05), Reverse: r.Chance(0.5)}
	}
	w.held.Aim = m.Side(seat).DefaultAim()
	return w.held
}

// Every top starts with a full meter, so that any of them may use its signature or be rescued.
func TestArcadeRoundsAtTheEditorsLimitsEndAndGainNoEnergy(t *testing.T) {
	for i := range uint64(*rounds / 2) {
		seed := *firstSeed + i
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := geom.NewRandom(seed, 14)
			setup := match.Setup{Stadium: drawStadium(&r), Seed: seed}
			var runner match.Runner
			for range 2 + seed%3 {
				top := drawParts(t, &r)
				top.DriverSignature = r.Chance(0.5)
				setup.Entrants = append(setup.Entrants, match.Entrant{Top: top})
				runner.Players = append(runner.Players, &wild{random: &r})
			}
			m, err := match.New(setup)
			check.OK(t, err)
			runner.Match = m
			runner.Retry(1)
			for m.Phase() != moment.Battle {
				runner.Step()
			}
			energy := func() (sum units.Energy) {
				for _, top := range m.World().Beyblades() {
					sum += top.Body.Energy()
				}
				return sum
			}
			for lowest := energy(); m.Phase() == moment.Battle; lowest = min(lowest, energy()) {
				runner.Step()
				if rise := energy() - lowest; !(rise <= maxEnergyRise && m.Clock() <= moment.RoundLimit) { // NaN fails too
					t.Fatalf("at %v the energy is %.2f mJ above its lowest, after %v", m.Clock(), 1e3*float64(rise), m.Events())
				}
			}
		})
	}
}
