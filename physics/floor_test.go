package physics_test

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func TestFrictionGrowsWithLoadAndOpposesSlip(t *testing.T) {
	for _, direction := range []float64{1, -1} {
		for _, mass := range []units.Mass{0.03, 0.06, 0.09} {
			spec := airless(plainTop())
			spec.Mass = mass
			weight := float64(mass) * float64(units.Gravity)

			s := inStadium(t, level())
			drilling := s.launch(spec, throw{spin: 800 * direction})
			s.wait(1)
			torque := float64(spec.Axial) * (float64(drilling.Spin()) - 800*direction)
			want := -direction * float64(spec.Tip.Friction) * float64(spec.Tip.Patch) * weight
			check.Near(t, "drilling torque", torque, want, 0.01*math.Abs(want))

			spec.Tip.Friction, spec.Tip.Patch = 0.05, 0
			s = inStadium(t, level())
			sliding := s.launch(spec, throw{velocity: geom.V(2, 0, 0), spin: 800 * direction})
			s.wait(0.2)
			force := float64(mass) * (float64(sliding.Velocity().X) - 2) / 0.2
			check.Near(t, "sliding force", force, -0.05*weight, 0.002*weight)
		}
	}
}

// The slow root of A'Ω²cos θ - CωΩ + mgl = 0. On ice the centre of mass keeps
// its place, so A' is the transverse inertia about it.
func steadyPrecession(spec physics.TopSpec, spin, lean float64) float64 {
	a := float64(spec.Transverse) * math.Cos(lean)
	b := float64(spec.Axial) * spin
	c := float64(spec.Mass) * float64(units.Gravity) * float64(spec.Tip.Offset)
	return 2 * c / (b + math.Copysign(math.Sqrt(b*b-4*a*c), b))
}

func TestAnySaneTopPrecessesAsTheoryHasIt(t *testing.T) {
	r := geom.NewRandom(2, 0)
	for range 100 {
		spec := airless(randomTop(&r))
		spec.Asymmetry = physics.Asymmetry{}
		spec.Imbalance = physics.Imbalance{}
		spec.Tip.Depth = spec.Tip.Radius
		spec.Tip.Rolling = 0
		th := throw{lean: r.Between(0.05, 0.35), spin: math.Copysign(r.Between(250, 1300), r.Spread(1))}
		s := inStadium(t, physics.StadiumSpec{})
		s.launch(spec, th)
		motion := record(s.PhysicsWorld, 720)[0]
		want := steadyPrecession(spec, th.spin, th.lean)
		check.Near(t, "precession", motion.precessionRate(), want, 0.01*math.Abs(want))
		check.Near(t, "tilt", tilt(motion[720]), th.lean*180/math.Pi, 0.6)
	}
}

func TestATopSleepsThenWobblesFallsAndRests(t *testing.T) {
	s := inStadium(t, plainBowl())
	top := s.launch(plainTop(), throw{lean: 0.2, spin: 700})
	s.wait(25)
	check.Near(t, "tilt asleep", tilt(top.State()), 0, 1)
	for steps := 0; !top.Fallen(); steps++ {
		s.Step()
		if steps > 100*physics.StepRate {
			t.Fatal("it never fell")
		}
	}
	if spin := top.Spin(); spin < 25 || spin > 80 {
		t.Errorf("it fell at %.0f rad/s, far from the critical spin of about 55", spin)
	}
	s.wait(8)
	if !top.AtRest() {
		t.Error("it is still moving")
	}
}

func flatTipped() physics.TopSpec {
	spec := plainTop()
	spec.Tip = physics.Tip{Offset: 16.89 * mm, Radius: 1.1 * mm, Depth: 0.11 * mm, Friction: 0.37, Patch: 0.7 * mm, Rolling: 0.1 * mm}
	return spec
}

func TestFlatTipsRunAndBallTipsSettle(t *testing.T) {
	speedAfter := func(spec physics.TopSpec) float64 {
		s := inStadium(t, plainBowl())
		top := s.launch(spec, throw{at: geom.V(0.06, 0.001, 0), lean: 0.1, spin: 850})
		s.wait(5)
		return geom.Of(top.Velocity()).Flat().Len()
	}
	if flat, ball := speedAfter(flatTipped()), speedAfter(plainTop()); flat < 0.4 || ball > 0.15 {
		t.Errorf("a flat tip runs at %.2f m/s and a ball at %.2f", flat, ball)
	}
}

func TestTheWallHoldsAndPocketsLetOut(t *testing.T) {
	for bearing, wantPocket := range map[float64]int{0.3: -1, -math.Pi / 4: 0, -3 * math.Pi / 4: 1} {
		s := inStadium(t, fullBowl())
		top := s.launch(plainTop(), throw{at: geom.Polar(0.11, 0.002, bearing), velocity: geom.Polar(1.5, 0.5, bearing), spin: 400})
		impulse := s.run(0.15, physics.WallContact)
		if pocket, out := top.Out(); out != (wantPocket >= 0) || pocket != wantPocket || !out && impulse == 0 {
			t.Errorf("at bearing %.2f: pocket %d, out %v, wall impulse %g", bearing, pocket, out, impulse)
		}
		s.wait(40)
		if wantPocket >= 0 && (!top.AtRest() || top.Position().Y > s.stadium.Body.Height(s.stadium.Body.Lip(), 0)) {
			t.Errorf("it is not at rest in the tray but at %v", top.Position())
		}
	}
}

func TestTheRailTradesSpinForSpeed(t *testing.T) {
	fastest := func(stadium physics.StadiumSpec, spin float64) (speed float64, ledger physics.Ledger) {
		s := inStadium(t, stadium)
		top := s.launch(flatTipped(), throw{at: geom.V(0.09, 0.001, 0), lean: 0.1, spin: spin})
		for range 5 * physics.StepRate {
			s.Step()
			speed = max(speed, geom.Of(top.Velocity()).Len())
		}
		return speed, top.Ledger()
	}
	railed := fullBowl()
	railed.Pockets = nil
	for _, spin := range []float64{850, -850} {
		without, _ := fastest(plainBowl(), spin)
		if with, ledger := fastest(railed, spin); with < 1.1*without || ledger.Wall <= 0 {
			t.Errorf("spin %v: %.2f m/s with the rail, %.2f without; it cost %v", spin, with, without, ledger.Wall)
		}
	}
}

func TestEachLossGoesToItsOwnColumn(t *testing.T) {
	s := inSpace(t)
	top := s.launch(plainTop(), throw{lean: 0.3, spin: 900})
	before := top.Energy()
	s.wait(2)
	check.Near(t, "air", float64(top.Ledger().Air), float64(before-top.Energy()), 1e-9)

	top.Drain(50)
	top.Thrust(units.Vector[units.Speed]{X: 1}, 0)
	check.Near(t, "tip in free flight", float64(top.Ledger().Tip), 0, 1e-9)

	s, a, b := headOn(t, airless(plainTop()), 900, -300, 0, geom.Vec{})
	s.wait(0.05)
	check.Near(t, "tip after a hit in free flight", float64(a.Ledger().Tip), 0, 1e-9)
	if a.Ledger().Hits <= 0 || b.Ledger().Hits >= 0 {
		t.Errorf("the fast top's hits cost %v and the slow one's %v", a.Ledger().Hits, b.Ledger().Hits)
	}

	// Upright on a level floor, the tip's loss is its torque times the angle turned.
	s = inStadium(t, level())
	spec := plainTop()
	top = s.launch(spec, throw{spin: 900})
	s.wait(5)
	want := float64(spec.Tip.Friction) * float64(spec.Tip.Patch) * float64(spec.Mass) * float64(units.Gravity) * float64(top.State().Phase)
	check.Near(t, "tip", float64(top.Ledger().Tip), want, 0.005*want)
}

func TestThrustIsPaidInSpinOrRefused(t *testing.T) {
	s := inStadium(t, level())
	top := s.launch(plainTop(), throw{spin: -800})
	check.Near(t, "fee", float64(top.Thrust(units.Vector[units.Speed]{X: 1}, 20)), 20, 1e-9)
	check.Near(t, "speed", float64(top.Velocity().X), 1, 1e-9)
	before := top.Energy()
	top.Thrust(units.Vector[units.Speed]{X: 1}, 0)
	check.Near(t, "energy", float64(top.Energy()), float64(before), 1e-9)
	if paid := top.Thrust(units.Vector[units.Speed]{X: 100}, 0); paid != 0 || top.Velocity().X > 2.001 {
		t.Errorf("a thrust beyond its means cost %v and left it at %v", paid, top.Velocity().X)
	}
}

// The crest curves more tightly than the tip, so the point of contact never settles.
func TestAWideFlatTipDoesNotSinkIntoTheCrestOfARidge(t *testing.T) {
	spec := plainTop()
	spec.Tip = physics.Tip{Offset: 16.75 * mm, Radius: 2.5 * mm, Depth: 0.25 * mm, Friction: 0.6, Patch: 0.6 * mm, Rolling: 0.2 * mm}
	ridged := physics.StadiumSpec{Curvature: 1, Grip: 1.5, Ridges: []physics.Ridge{{Radius: 80 * mm, Width: 44 * mm, Height: 4 * mm}}}
	for i := range 12 {
		s := inStadium(t, ridged)
		top := s.launch(spec, throw{at: geom.V(0.078+0.0004*float64(i), 0, 0), spin: 500})
		lowest := s.energy()
		for range physics.StepRate {
			s.Step()
			tip := geom.Of(top.Position()).Plus(-0.017, geom.Of(top.State().Axis))
			depth := float64(s.stadium.Body.Height(units.Length(tip.X), units.Length(tip.Z))) - tip.Y
			lowest = min(lowest, s.energy())
			if depth > 5e-4 || s.energy() > lowest+energyNoise {
				t.Fatalf("launch %d is %g m into the floor, with %g J above its lowest energy", i, depth, s.energy()-lowest)
			}
		}
	}
}
