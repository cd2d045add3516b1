package batch

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// longestSolo ends the trial of a top that has no friction at all.
const longestSolo units.Time = 1200

// Solo is how long a top spins alone after a full launch near the middle of a stadium.
func Solo(top *parts.Top, stadium *parts.Stadium) (units.Time, error) {
	spec := top.Spec()
	body, err := physics.NewBody(spec)
	if err != nil {
		return 0, err
	}
	closed := stadium.Body.Spec()
	closed.Pockets = nil
	closed.Rail = physics.Rail{} // so that it measures stamina, not luck
	bowl, err := physics.NewStadiumBody(closed)
	if err != nil {
		return 0, err
	}
	world := physics.NewPhysicsWorld(units.Gravity, 1)
	axis := geom.V(0.03, 1, 0).Unit()
	world.Add(&physics.Beyblade{Body: body}, &physics.Stadium{Body: bowl})
	err = body.Launch(physics.State{
		Position: units.Vector[units.Length]{X: 0.01, Y: spec.Tip.Offset + spec.Tip.Depth + 0.002},
		Axis:     geom.As[units.Ratio](axis), AngularVelocity: geom.As[units.Spin](axis.Scale(float64(match.FullSpin) * top.Direction.Sign())),
	})
	var spun units.Time
	for ; match.FinishOf(body) == moment.Spinning && spun < longestSolo; spun += physics.StepTime {
		world.Step()
	}
	return spun, err
}

// Figures is what the workshop shows of a top.
type Figures struct {
	Mass    units.Mass
	Inertia units.Inertia
	Centre  units.Length // the height of the centre of mass above the tip
	Bite    units.Ratio
	// Burst is the twist that the lock can take, if it comes in ten equal hits.
	Burst units.AngularImpulse
	Solo  units.Time
}

// Measure works out a top's figures. It takes some hundredths of a second.
func Measure(top *parts.Top, stadium *parts.Stadium) (Figures, error) {
	spec := top.Spec()
	solo, err := Solo(top, stadium)
	return Figures{
		spec.Mass, spec.Axial, spec.Tip.Offset + spec.Tip.Depth, spec.Blade.Outline.Bite(),
		spec.Lock.Capacity + units.AngularImpulse(10*spec.Lock.Preload), solo,
	}, err
}
