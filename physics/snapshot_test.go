package physics_test

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// burstingDuel is a symmetric and a lopsided top, of which at least one bursts within some seconds.
func burstingDuel(t testing.TB) *scene {
	t.Helper()
	s := inStadium(t, plainBowl())
	spec := withEdges(withLock(plainTop(), 1e-4))
	spec.Blade.Outline = saw(3, 6*mm)
	s.launch(spec, throw{at: geom.V(0.05, 0.002, 0), spin: 850})
	s.launch(lopsided(spec, 0.3*mm), throw{at: geom.V(-0.05, 0.002, 0), spin: 850})
	return s
}

func (s *scene) anyBurst() bool {
	return s.Beyblades()[0].Body.Burst() || s.Beyblades()[1].Body.Burst()
}

func TestARestoredWorldTakesTheSameSteps(t *testing.T) {
	plain := burstingDuel(t)
	rewound := burstingDuel(t)
	var saved physics.Snapshot
	for step := range 20 * physics.StepRate {
		rewound.Save(&saved)
		rewound.Beyblades()[step%2].Body.Thrust(units.Vector[units.Speed]{X: 0.5}, 20)
		rewound.Step()
		rewound.Step()
		rewound.Restore(&saved)
		rewound.Step()
		plain.Step()
		if rewound.Checksum() != plain.Checksum() {
			t.Fatalf("they part at step %d", step)
		}
	}
	check.Equal(t, "a top has burst", plain.anyBurst(), true)
}

func TestSavingAndRestoringAllocateOnlyAtFirst(t *testing.T) {
	s := burstingDuel(t)
	var saved physics.Snapshot
	s.Save(&saved)
	allocations := testing.AllocsPerRun(1, func() {
		for range 10 * physics.StepRate {
			s.Step()
			s.Save(&saved)
			s.Restore(&saved)
		}
	})
	check.Equal(t, "allocations", allocations, 0)
	check.Equal(t, "a top has burst", s.anyBurst(), true)
}

func TestTheChecksumCoversAllThatAStepCarriesOver(t *testing.T) {
	constant := []string{
		"Body.spec", "Body.rims", "Body.stadium", "Body.gravity", "Body.downhill", "hullBody.hull", "hullBody.shapes", "hullBody.size",
		"rigid.invMass", "rigid.invAxial", "rigid.invTransverse", "rigid.invNutation", "rigid.maxInvInertia", "rigid.asymmetric",
		"tipContact.offset", "tipContact.radius", "tipContact.depth", "tipContact.friction", "tipContact.patch", "tipContact.rolling", "tipContact.present",
	}
	recomputed := []string{"hullBody.obstacles", "hullBody.obstacleCount", "standingStep.flight", "standingStep.gap", "standingStep.nearFloor", "standingStep.nearBarrier"}
	s := burstingDuel(t)
	for step := 0; !s.anyBurst(); step++ {
		if step > 20*physics.StepRate {
			t.Fatal("no top burst")
		}
		s.Step()
	}
	for _, top := range s.Beyblades() {
		if top.Body.Burst() {
			check.Covers(t, top.Body, s.Checksum, append(constant, recomputed...)...)
		}
	}
	check.Covers(t, &s.Contacts()[0], s.Checksum)
}
