package physics_test

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// momenta is the total momentum, and angular momentum about the origin.
func momenta(s *scene) (linear, angular geom.Vec) {
	for _, top := range s.Beyblades() {
		own := geom.Of(top.Body.Velocity()).Scale(float64(top.Body.Spec().Mass))
		linear = linear.Add(own)
		angular = angular.Add(geom.Of(top.Body.AngularMomentum())).Add(geom.Of(top.Body.Position()).Cross(own))
	}
	return linear, angular
}

func airless(spec physics.TopSpec) physics.TopSpec {
	spec.Drag, spec.Lock = physics.Drag{}, physics.Lock{}
	return spec
}

func TestHitsConserveMomentaAndNeverAddEnergyOrTunnel(t *testing.T) {
	r := geom.NewRandom(1, 0)
	for i := range 300 {
		s := inSpace(t)
		speed := r.Between(0.2, 5)
		leaning := func(at, velocity geom.Vec) throw {
			return throw{at, velocity, r.Between(0, 0.5), r.Spread(3), r.Spread(1300), r.Spread(3)}
		}
		s.launch(airless(randomTop(&r)), leaning(geom.V(-0.07, 0, 0), geom.V(speed, 0, 0)))
		s.launch(airless(randomTop(&r)), leaning(geom.V(0, r.Spread(0.003), r.Spread(0.03)), geom.Vec{}))
		linear, angular := momenta(s)
		energy := s.energy()
		if s.run(0.08/speed+0.01, physics.BladeContact) == 0 {
			t.Fatalf("throw %d at %.1f m/s passed through", i, speed)
		}
		linearAfter, angularAfter := momenta(s)
		check.Near(t, "change of momentum", linearAfter.Sub(linear).Len(), 0, 1e-13)
		check.Near(t, "change of angular momentum", angularAfter.Sub(angular).Len(), 0, 1e-12)
		if gain := s.energy() - energy; gain > 1e-10 {
			t.Errorf("throw %d gained %g J", i, gain)
		}
	}
}

// headOn throws one top at another, both carried along by a drift.
func headOn(t *testing.T, spec physics.TopSpec, spinA, spinB, phase float64, drift geom.Vec) (s *scene, a, b *physics.Body) {
	t.Helper()
	s = inSpace(t)
	a = s.launch(spec, throw{at: geom.V(-0.052, 0, 0), velocity: drift.Add(geom.V(0.5, 0, 0)), spin: spinA, phase: phase})
	b = s.launch(spec, throw{velocity: drift, spin: spinB})
	return s, a, b
}

func TestAHitAddsToVelocity(t *testing.T) {
	drift := geom.V(0.3, 0.1, -0.7)
	still, _, struck := headOn(t, airless(plainTop()), 800, 700, 0, geom.Vec{})
	moving, _, carried := headOn(t, airless(plainTop()), 800, 700, 0, drift)
	still.wait(0.05)
	moving.wait(0.05)
	check.Near(t, "speed given by the hit", float64(struck.Velocity().X), 0.5*(1+0.5)/2, 0.01)
	check.Near(t, "drift lost", geom.Of(carried.Velocity()).Sub(drift).Sub(geom.Of(struck.Velocity())).Len(), 0, 1e-9)
}

func TestOppositeSpinsEqualiseAndLikeSpinsBothSlow(t *testing.T) {
	s, fast, slow := headOn(t, airless(plainTop()), 900, -300, 0, geom.Vec{})
	s.wait(0.05)
	if fast.Spin() >= 899 || slow.Spin() >= -301 {
		t.Errorf("opposite spins of 900 and -300 became %.1f and %.1f", fast.Spin(), slow.Spin())
	}
	s, fast, slow = headOn(t, airless(plainTop()), 900, 300, 0, geom.Vec{})
	s.wait(0.05)
	if fast.Spin() >= 899 || slow.Spin() >= 299 {
		t.Errorf("like spins of 900 and 300 became %.1f and %.1f", fast.Spin(), slow.Spin())
	}

	toothed := plainTop()
	toothed.Blade.Outline = saw(6, 2*mm)
	s = inStadium(t, plainBowl())
	fast = s.launch(toothed, throw{at: geom.V(-0.04, 0.001, 0), spin: 900})
	slow = s.launch(toothed, throw{at: geom.V(0.04, 0.001, 0), spin: -500})
	s.wait(20)
	check.Near(t, "difference of opposite spins that began 400 apart", float64(fast.Spin()+slow.Spin()), 0, 100)
}

func TestDeeperBladesBiteHarder(t *testing.T) {
	previous := 0.0
	for _, depth := range []units.Length{0, 1 * mm, 6 * mm} {
		spec := airless(plainTop())
		sum := 0.0
		spec.Blade.Outline = saw(4, depth)
		for i := range 60 {
			s, _, _ := headOn(t, spec, 850, 790, float64(i), geom.Vec{})
			sum += s.run(0.05, physics.BladeContact)
		}
		if sum < 1.2*previous {
			t.Errorf("teeth of %v give %.3f N·s, and shallower ones %.3f", depth, sum, previous)
		}
		previous = sum
	}
}

func TestOutlinePeaksAtTheRadiusWithACappedSlope(t *testing.T) {
	outline := saw(5, 9*mm)
	least := math.Inf(1)
	for i := range 3600 {
		bearing := units.Angle(i) * units.Degree / 10
		least = min(least, float64(outline.Inset(bearing)))
		if slope := math.Abs(float64(outline.Inset(bearing+1e-6)-outline.Inset(bearing))) / 1e-6; slope > 0.00201 {
			t.Fatalf("the slope at %v is %g m/rad", bearing, slope)
		}
	}
	check.Near(t, "least inset", least, 0, 1e-6)
	check.Near(t, "bite of a circle", float64(saw(5, 0).Bite()), 0, 1e-9)
}

func TestALockBurstsUnlessAnchored(t *testing.T) {
	spec := withLock(airless(plainTop()), 1e-6)
	spec.Lock.Preload = 0
	s, a, b := headOn(t, spec, 850, 850, 0, geom.Vec{})
	b.Anchor(4)
	energy := s.energy()
	s.wait(0.05)
	if !a.Burst() || a.LockWear() != 1 || b.Burst() || b.LockWear() != 0 {
		t.Fatalf("wear is %v and, anchored, %v", a.LockWear(), b.LockWear())
	}
	check.Near(t, "anchored top's speed", float64(b.Velocity().X), 0.5*(1+0.5)/5, 0.01)
	if s.energy() > energy {
		t.Errorf("energy rose from %g to %g", energy, s.energy())
	}
	if apart := geom.Of(a.PiecePose(0, 1).Position).Sub(geom.Of(a.PiecePose(2, 1).Position)).Len(); apart < 0.03 {
		t.Errorf("the pieces are only %g m apart", apart)
	}
}

func TestAnAnchoredTopCannotCreateEnergy(t *testing.T) {
	spec := airless(plainTop())
	spec.Blade.Surface = physics.Surface{Restitution: 1}
	s, a, _ := headOn(t, spec, 500, 500, 0, geom.Vec{})
	a.Anchor(4)
	energy := s.energy()
	s.wait(0.05)
	check.Near(t, "energy", s.energy(), energy, 1e-10)
	if a.Ledger().Moves <= 0 {
		t.Error("the anchor cost nothing")
	}
}

// Two upright round discs have a closed form. The normal impulse follows Newton's law along
// the line of centres, and friction then takes its Coulomb share of that, or stops the slip.
func TestAGlancingHitOfUnequalDiscsMatchesTheClosedForm(t *testing.T) {
	r := geom.NewRandom(5, 0)
	worst := 0.0
	for i := range 400 {
		surface := physics.Surface{Restitution: units.Ratio(r.Between(0.1, 0.9)), Friction: units.Ratio(r.Between(0.05, 0.6))}
		var mass, radius, inertia, spin [2]float64
		var specs [2]physics.TopSpec
		for k := range specs {
			mass[k] = r.Between(0.02, 0.09)
			radius[k] = r.Between(0.018, 0.03)
			inertia[k] = 0.5 * mass[k] * radius[k] * radius[k]
			spin[k] = r.Spread(1300)
			specs[k].Solid = physics.Solid{Mass: units.Mass(mass[k]), Axial: units.Inertia(inertia[k]), Transverse: units.Inertia(0.6 * inertia[k])}
			specs[k].Blade = physics.Blade{Ring: ring(units.Length(radius[k]), 0), Surface: surface, Thickness: units.Length(i%2) * 6 * mm}
		}
		speed := r.Between(0.5, 6)
		sine := r.Spread(0.95) // of the angle between the throw and the line of centres at the hit
		start := geom.V(-r.Between(0.065, 0.08), 0, -sine*(radius[0]+radius[1]))

		s := inSpace(t)
		bodies := [...]*physics.Body{
			s.launch(specs[0], throw{at: start, velocity: geom.V(speed, 0, 0), spin: spin[0]}),
			s.launch(specs[1], throw{spin: spin[1]}),
		}
		s.wait(0.2)

		normal := geom.V(math.Sqrt(1-sine*sine), 0, sine)
		tangent := geom.Up().Cross(normal)
		inverseMass := 1/mass[0] + 1/mass[1]
		pressing := (1 + float64(surface.Restitution)) * speed * normal.X / inverseMass
		slip := speed*tangent.X + spin[0]*radius[0] + spin[1]*radius[1]
		stopping := math.Abs(slip) / (inverseMass + radius[0]*radius[0]/inertia[0] + radius[1]*radius[1]/inertia[1])
		rubbing := math.Copysign(min(float64(surface.Friction)*pressing, stopping), slip)
		for k, body := range bodies {
			worst = max(worst, math.Abs((spin[k]-float64(body.Spin()))*inertia[k]/(rubbing*radius[k])-1))
		}
		want := normal.Scale(pressing).Plus(rubbing, tangent).Scale(1 / mass[1])
		worst = max(worst, geom.Of(bodies[1].Velocity()).Sub(want).Len()/want.Len())
	}
	t.Logf("the worst error is %.4f%%", 100*worst)
	check.Near(t, "the worst relative error in a change of spin or velocity", worst, 0, 0.002)
}
