package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/scenario"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// benchmarkSteps times a step, starting the scene afresh after so many.
func benchmarkSteps(b *testing.B, w *physics.PhysicsWorld, steps int) {
	b.Helper()
	var launches []physics.State
	for _, top := range w.Beyblades() {
		launches = append(launches, top.Body.State())
	}
	b.ReportAllocs()
	for step := 1; b.Loop(); step++ {
		w.Step()
		if step%steps == 0 {
			for i, top := range w.Beyblades() {
				check.OK(b, top.Body.Launch(launches[i]))
			}
		}
	}
}

// BenchmarkStep takes the first 20 s of a battle in a closed bowl, where no top
// can leave and all crowd the middle.
func BenchmarkStep(b *testing.B) {
	for _, tops := range []int{1, 2, 8} {
		b.Run(fmt.Sprint("tops=", tops), func(b *testing.B) {
			benchmarkSteps(b, melee(b, tops).PhysicsWorld, 20*physics.StepRate)
		})
	}
}

// BenchmarkPrecession900 is the case that tools/mujoco times too: a top that leans 10° on ice at 900 rad/s.
func BenchmarkPrecession900(b *testing.B) {
	s := startCase(b, "precession_900")
	benchmarkSteps(b, s.World, s.Steps)
}

// BenchmarkUnbalanced900 is the same with two blades, an offset centre of mass and a tilted principal axis.
func BenchmarkUnbalanced900(b *testing.B) {
	s := startCase(b, "precession_900")
	top := s.World.Beyblades()[0].Body
	body, err := physics.NewBody(lopsided(top.Spec(), 0.05*mm))
	check.OK(b, err)
	world := physics.NewPhysicsWorld(units.Gravity, 0)
	world.Add(&physics.Beyblade{Body: body}, s.World.Stadiums()[0])
	check.OK(b, body.Launch(top.State()))
	benchmarkSteps(b, world, s.Steps)
}

// BenchmarkBowl takes one top through its first 20 s in a bowl, with friction and air.
func BenchmarkBowl(b *testing.B) {
	nutating := plainTop()
	nutating.Tip.Friction = 1e-3 // too little to damp nutation, so it never takes whole steps
	for _, c := range []struct {
		name string
		spec physics.TopSpec
	}{{"steady", plainTop()}, {"nutating", nutating}, {"unbalanced", lopsided(plainTop(), 0.3*mm)}} {
		b.Run(c.name, func(b *testing.B) {
			s := inStadium(b, plainBowl())
			s.launch(c.spec, throw{at: geom.V(0.05, 0.003, 0), lean: 0.1, spin: 850})
			benchmarkSteps(b, s.PhysicsWorld, 20*physics.StepRate)
		})
	}
}

func BenchmarkSaveAndRestoreADuel(b *testing.B) {
	s := melee(b, 2)
	var saved physics.Snapshot
	b.ReportAllocs()
	for b.Loop() {
		s.Save(&saved)
		s.Restore(&saved)
	}
}

func startCase(b *testing.B, name string) *scenario.Scenario {
	b.Helper()
	cases := referenceCases(b)
	return cases[slices.IndexFunc(cases, func(c referenceCase) bool { return c.Name == name })].start(b)
}
