package match

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// under seats two tops in the Well, with a gravity and a tilt in degrees.
func under(t *testing.T, gravity units.Ratio, tilt float64) *table {
	t.Helper()
	x := newTable(t, Pure, "well", 2)
	design := *x.setup.Stadium.StadiumDesign
	design.Gravity = gravity
	design.Tilt = tilt
	var err error
	x.setup.Stadium, err = design.Build()
	check.OK(t, err)
	x.NextRound()
	x.launchAt()
	return x
}

func TestATopSettlesWhereATiltedBowlIsLevel(t *testing.T) {
	const tilt = 6
	x := under(t, 0, tilt)
	level := math.Tan(tilt*math.Pi/180) / float64(x.Stadium().Curvature)
	x.put(0, geom.V(level, 0, 0), 600)
	lowest := x.seats[0].body.Energy()
	mean := 0.0
	const steps = 8 * physics.StepRate
	for range steps {
		x.put(1, geom.V(-0.11, 0, 0), 600)
		x.step()
		energy := x.seats[0].body.Energy()
		check.Equal(t, "the energy is within 1 mJ of its lowest", energy < lowest+1e-3, true)
		lowest = min(lowest, energy)
		mean += x.Sight(0).Position.X / steps
	}
	check.Near(t, "its mean place", mean, level, 0.004)
}

func TestAStadiumsGravitySetsHowFastATopFalls(t *testing.T) {
	x := under(t, 0.5, 0)
	before := x.Sight(0).Velocity.Y
	x.steps(4)
	check.Near(t, "the acceleration", (x.Sight(0).Velocity.Y-before)/float64(seconds(4)), -0.5*float64(units.Gravity), 1e-6)
}

func TestOneAgainstTwoGoesOnUntilASideIsGone(t *testing.T) {
	top := stock(t, roundTop)
	x := tableOf(t, Setup{Rules: Pure, Teams: true}, "forum", top, top, top)
	x.launchAt()
	x.put(1, geom.V(0.1, 0, 0), 1)
	x.steps(10)
	check.Equal(t, "the phase with one of the pair left", x.Phase(), moment.Battle)
	x.put(0, geom.V(-0.1, 0, 0), 1)
	x.steps(10)
	check.Equal(t, "the scores", [3]int(x.Scores()), [3]int{0, 1, 1})
}
