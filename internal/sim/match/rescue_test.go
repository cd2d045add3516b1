package match

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
)

// pocketed throws a top with a meter at a pocket, and returns as it is caught or is out.
func pocketed(t *testing.T, stadium, top string, meter int) *table {
	t.Helper()
	x := tableOf(t, Setup{}, stadium, stock(t, top), stock(t, "ember-halcyon"))
	x.skipOpening()
	x.seats[0].meter = meter
	x.throw(0, x.atPocket(0.85), x.atPocket(1).Unit().Scale(1.2), 600)
	x.put(1, x.atPocket(0.6).Turn(geom.Up(), 2), 600)
	for step := 0; x.Finish(0) == moment.Spinning && x.Sight(0).Rescue == moment.NoRescue; step++ {
		if step > physics.StepRate {
			t.Fatal("it never reached the pocket")
		}
		x.step()
	}
	return x
}

func TestABraceOnThePlateThrowsATopBackForItsMeterAndAFifthOfItsSpin(t *testing.T) {
	for _, stadium := range partstest.Catalogue(t).Stadiums {
		if len(stadium.Pockets) == 0 {
			continue
		}
		for _, top := range []string{"cobalt-shrike", "ember-halcyon", "basalt-redoubt", "fiddler+crescent+skate"} {
			for _, delay := range []int{0, RescueSteps - 1} {
				x := pocketed(t, stadium.ID, top, rescueMeter+1)
				x.steps(delay)
				had := x.Sight(0).Spin
				x.held[0].Brace = true
				x.steps(1 + throwSteps)
				x.held[0].Brace = false
				check.Near(t, "the spin left", x.Sight(0).Spin, 0.8*had, 2)
				check.Equal(t, "the meter", x.seats[0].meter, 0)
				for range physics.StepRate {
					x.put(1, x.atPocket(0.7).Turn(geom.Up(), 2), 600)
					x.step()
				}
				check.Equal(t, top+" in "+stadium.ID+", a second later", x.Finish(0), moment.Spinning)
			}
		}
	}
}

func TestAPlateDropsATopThatDoesNotBraceInTime(t *testing.T) {
	x := pocketed(t, "crucible", "ember-halcyon", rescueMeter)
	x.steps(RescueSteps - 1)
	check.Equal(t, "the phase within 0.4 s", x.Phase(), moment.Battle)
	x.step()
	check.Equal(t, "the finish", x.Finish(0), moment.Out)
	check.Equal(t, "the cause", x.LastResult().Verdict(0).Cause, DroppedByPlate)
}

func TestNoPlateCatchesATopWithUnderHalfAMeter(t *testing.T) {
	x := pocketed(t, "crucible", "ember-halcyon", rescueMeter-1)
	check.Equal(t, "the finish", x.Finish(0), moment.Out)
	check.Equal(t, "catches", x.count(moment.PlateCaught), 0)
}

func TestAWinnerOnAPlateIsPutBack(t *testing.T) {
	x := pocketed(t, "crucible", "ember-halcyon", rescueMeter)
	x.put(1, geom.Vec{}, 5)
	x.steps(physics.StepRate / 4)
	check.Equal(t, "the winner", x.LastResult().Winner, 0)
	check.Equal(t, "it is back in the bowl", x.Sight(0).InPlay && x.Sight(0).Rescue == moment.NoRescue, true)
}
