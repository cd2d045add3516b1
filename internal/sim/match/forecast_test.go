package match

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func TestASecretChoiceIsForecastAsItWillBeOnceItIsShown(t *testing.T) {
	x := newTable(t, Arcade, "crucible", 2)
	x.step()
	var own, secret, shown [physics.StepRate]units.Vector[units.Length]
	before := x.Checksum()
	x.ForecastLaunch(0, false, own[:])
	x.ForecastLaunch(0, true, secret[:])
	check.Equal(t, "the checksum", x.Checksum(), before)

	x.held[0].Reverse = true
	x.held[0].Action = true
	x.held[1].Action = true
	x.step()
	check.Equal(t, "the phase", x.Phase(), moment.Countdown)
	x.ForecastLaunch(0, true, shown[:])
	last := len(shown) - 1
	check.Near(t, "the error", geom.Of(secret[last]).Sub(geom.Of(shown[last])).Len(), 0, 1e-6)
	check.Equal(t, "the two directions part ways", geom.Of(secret[last]).Sub(geom.Of(own[last])).Len() > 0.01, true)
}
