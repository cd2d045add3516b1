// Package solo spins one top alone in a bowl and measures how it slows down, as a tachometer would.
package solo

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

const (
	// TimeLimit ends the run of a top that has next to no friction.
	TimeLimit units.Time = 1200
	// WobbleLean is the lean from the vertical at which a top counts as wobbling.
	WobbleLean = 10 * units.Degree
)

// The launch is a careful one by hand: close to the middle of the bowl, nearly upright, and from just above the floor.
const (
	launchOffset = 0.01  // m
	launchSlope  = 0.03  // the tangent of the lean
	launchDrop   = 0.002 // m
)

// A Result is the course of one run. Spins are magnitudes.
type Result struct {
	Duration  units.Time   // until the top's spin finish, or TimeLimit
	FinalSpin units.Spin   // at that moment
	Wobble    units.Time   // from the last time that its lean rose past WobbleLean; 0 if it ended upright
	Spins     []units.Spin // at each whole second, from 0
}

// Run launches a top at a spin, in its own direction, and simulates it until it finishes. The stadium's rail and
// pockets are left out, so that the result measures stamina and not luck. The seed sets the floor's roughness.
func Run(top *parts.Top, stadium *parts.Stadium, spin units.Spin, seed uint64) (Result, error) {
	world, body, err := launch(top, stadium, spin, seed)
	if err != nil {
		return Result{}, err
	}
	_, wobbleCosine := geom.SinCos(float64(WobbleLean))
	var result Result
	lastUpright := 0
	for step := 0; ; step++ {
		result.Duration = units.Time(step) / physics.StepRate
		result.FinalSpin = body.Spin().Abs()
		if step%physics.StepRate == 0 {
			result.Spins = append(result.Spins, result.FinalSpin)
		}
		if float64(body.State().Axis.Y) > wobbleCosine {
			lastUpright = step
		}
		if match.FinishOf(body) != moment.Spinning || result.Duration >= TimeLimit {
			result.Wobble = units.Time(step-lastUpright) / physics.StepRate
			return result, nil
		}
		world.Step()
	}
}

// Bowl returns a stadium's body without its rail and its pockets.
func Bowl(stadium *parts.Stadium) (*physics.StadiumBody, error) {
	plain := stadium.Body.Spec()
	plain.Pockets = nil
	plain.Rail = physics.Rail{}
	return physics.NewStadiumBody(plain)
}

func launch(top *parts.Top, stadium *parts.Stadium, spin units.Spin, seed uint64) (*physics.PhysicsWorld, *physics.Body, error) {
	spec := top.Spec()
	body, err := physics.NewBody(spec)
	if err != nil {
		return nil, nil, err
	}
	bowl, err := Bowl(stadium)
	if err != nil {
		return nil, nil, err
	}
	world := physics.NewPhysicsWorld(units.Gravity, seed)
	world.Add(&physics.Beyblade{Name: top.Name, Body: body}, &physics.Stadium{Name: stadium.Name, Body: bowl})
	axis := geom.V(launchSlope, 1, 0).Unit()
	err = body.Launch(physics.State{
		Position:        units.Vector[units.Length]{X: launchOffset, Y: spec.Tip.Offset + spec.Tip.Depth + launchDrop},
		Axis:            geom.As[units.Ratio](axis),
		AngularVelocity: geom.As[units.Spin](axis.Scale(float64(spin) * top.Direction.Sign())),
	})
	return world, body, err
}
