package match

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// A top that rides the wall trades its spin for speed, so a low spin alone does not end its round.
func TestATopThatRacesRoundTheWallPlaysOnUntilItStops(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	top, _, err := catalogue.Top("cobalt-shrike")
	check.OK(t, err)
	well, err := catalogue.Stadium("well")
	check.OK(t, err)
	spec := top.Spec()
	radius := well.Body.Spec().Wall.Radius - spec.Blade.Radius - 2*units.Millimetre

	for _, spin := range []units.Spin{0, stopSpin / 2, 140, -140} {
		body, err := physics.NewBody(spec)
		check.OK(t, err)
		world := physics.NewPhysicsWorld(units.Gravity, 1)
		world.Add(&physics.Beyblade{Body: body}, &physics.Stadium{Body: well.Body})
		check.OK(t, body.Launch(physics.State{
			Position:        units.Vector[units.Length]{X: radius, Y: well.Body.Height(radius, 0) + spec.Tip.Offset + spec.Tip.Depth},
			Velocity:        units.Vector[units.Speed]{Z: 2},
			Axis:            units.Direction{Y: 1},
			AngularVelocity: units.Vector[units.Spin]{Y: spin},
		}))
		for step := 0; FinishOf(body) == moment.Spinning; step++ {
			if step > 20*physics.StepRate {
				t.Fatalf("from %v it never finished", spin)
			}
			world.Step()
		}
		check.Equal(t, "the finish", FinishOf(body), moment.Spin)
		if speed := geom.Of(body.Velocity()).Flat().Len(); speed > 0.5 || math.IsNaN(speed) {
			t.Errorf("from %v it was counted out at %.2f m/s", spin, speed)
		}
	}
}
