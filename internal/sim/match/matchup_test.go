package match

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

func matchupOf(t *testing.T, dasher, victim string) Matchup {
	t.Helper()
	a, b := stock(t, dasher), stock(t, victim)
	return MatchupOf(a.Spec(), b.Spec())
}

func TestEqualTopsDrainEachOtherByThePlainAmount(t *testing.T) {
	for _, top := range partstest.Catalogue(t).Tops {
		check.Equal(t, top.ID, matchupOf(t, top.ID, top.ID).Drain, 1)
	}
}

func TestTheMatchupsFollowTheCircleOfTypes(t *testing.T) {
	const (
		attack  = "cobalt-shrike"
		stamina = "ember-halcyon"
		defence = "basalt-redoubt"
	)
	check.Near(t, "sharp blades on a smooth, light top", float64(matchupOf(t, attack, stamina).Drain), lightestDrain+edgeDrain, 1e-9)
	check.Near(t, "blunt blades on it", float64(matchupOf(t, defence, stamina).Drain), lightestDrain, 1e-9)
	check.Near(t, "its dash on a heavy top", float64(matchupOf(t, stamina, defence).Drain), 1, 1e-9)
	check.Near(t, "sharp blades on a stiff spring", float64(matchupOf(t, attack, defence).Drain), 1, 0.1)
	check.Near(t, "the wear of that lock", float64(matchupOf(t, attack, defence).Wear/matchupOf(t, attack, stamina).Wear), 1-springShare, 1e-9)
}

func TestADashDrainsByTheMatchup(t *testing.T) {
	x := tableOf(t, Setup{Seed: 1}, "well", stock(t, "basalt-redoubt"), stock(t, "ember-halcyon"))
	x.skipOpening()
	x.put(0, geom.V(-0.11, 0, 0), 800)
	x.windUp(0)
	x.steps(DashSteps)
	x.paid(1, map[moment.EventKind]units.Spin{moment.Drained: DashDrain * lightestDrain})
}
