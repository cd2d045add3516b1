package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"gyre/internal/testing/check"
	"gyre/physics"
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

// BenchmarkPrecession900 is the case that tools/mujoco times too.
func BenchmarkPrecession900(b *testing.B) {
	cases := referenceCases(b)
	s := cases[slices.IndexFunc(cases, func(c referenceCase) bool { return c.Name == "precession_900" })].start(b)
	benchmarkSteps(b, s.World, s.Steps)
}
