package physics_test

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// profiledBowl is plainBowl with its paraboloid replaced by a function of the radius, both in m.
func profiledBowl(height func(radius float64) float64) physics.StadiumSpec {
	spec := plainBowl()
	spec.Curvature = 0
	spec.Profile.Step = 4 * mm
	for i := range 45 {
		spec.Profile.Heights = append(spec.Profile.Heights, units.Length(height(float64(i)*0.004)))
	}
	return spec
}

// twoCones is a shallow cone inside a steeper one, as many printed dishes are.
func twoCones(radius float64) float64 { return 0.06*radius + 0.2*max(0, radius-0.06) }

func TestATopTakesTheSamePathOnAParaboloidAndOnItsProfile(t *testing.T) {
	const curvature = 3.2 // plainBowl's
	sampled := profiledBowl(func(radius float64) float64 { return curvature * (radius*radius - 0.004*0.004/3) / 2 })
	var ends [2]geom.Vec
	for i, spec := range []physics.StadiumSpec{plainBowl(), sampled} {
		s := inStadium(t, spec)
		top := s.launch(plainTop(), throw{at: geom.V(0.09, 0.003, 0), velocity: geom.V(0, 0, 0.3), lean: 0.1, spin: 850})
		s.wait(3)
		ends[i] = geom.Of(top.Position())
	}
	check.Near(t, "the distance between the two ends", ends[0].Sub(ends[1]).Len(), 0, 1e-5)
}

func TestATopOnAnIcyProfileKeepsItsEnergyAndItsOrbit(t *testing.T) {
	spec := profiledBowl(twoCones)
	spec.Grip = 0
	spec.Roughness = 0
	s := inStadium(t, spec)
	top := s.launch(airless(plainTop()), throw{at: geom.V(0.1, 0, 0), velocity: geom.V(0, 0, 0.15), spin: 850})
	s.wait(0.5) // for it to land
	start := top.Energy()
	nearest := math.Inf(1)
	farthest := 0.0
	for step := range 20 * physics.StepRate {
		s.Step()
		check.Near(t, "energy", top.Energy(), start, 2e-4) // J, of the 5e-3 that the orbit trades with height
		radius := geom.Of(top.Position()).Flat().Len()
		if step > 15*physics.StepRate {
			nearest = min(nearest, radius)
			farthest = max(farthest, radius)
		}
		if t.Failed() {
			return
		}
	}
	check.Equal(t, "it still crosses the bend", nearest < 0.05, true)
	check.Near(t, "its farthest reach", farthest, 0.1, 0.006)
}

func TestAStepOnAProfileAllocatesNothing(t *testing.T) {
	s := inStadium(t, profiledBowl(twoCones))
	s.launch(plainTop(), throw{at: geom.V(0.09, 0.003, 0), lean: 0.1, spin: 850})
	s.launch(plainTop(), throw{at: geom.V(-0.09, 0.003, 0), lean: 0.5, spin: 60}) // it falls
	check.Equal(t, "allocations", testing.AllocsPerRun(1, func() { s.wait(3) }), 0)
}

func TestAProfileThatCannotBeBuiltIsRefused(t *testing.T) {
	for fault, profile := range map[string]physics.Profile{
		"profile step":              {Heights: []units.Length{0, 0}},
		"number of profile heights": {Step: mm, Heights: []units.Length{0}},
		"profile height":            {Step: mm, Heights: []units.Length{0, units.Length(math.NaN())}},
	} {
		_, err := physics.NewStadiumBody(physics.StadiumSpec{Profile: profile})
		check.Says(t, err, fault)
	}
}

// BenchmarkProfile is BenchmarkBowl's steady top, on a floor of two cones.
func BenchmarkProfile(b *testing.B) {
	s := inStadium(b, profiledBowl(twoCones))
	s.launch(plainTop(), throw{at: geom.V(0.05, 0.003, 0), lean: 0.1, spin: 850})
	benchmarkSteps(b, s.PhysicsWorld, 20*physics.StepRate)
}
