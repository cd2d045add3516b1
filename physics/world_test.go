package physics_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func TestEveryFrameRateGivesTheSameStates(t *testing.T) {
	const steps = 1200
	after := func(frame func() time.Duration) [2]physics.State {
		s := melee(t, 2)
		done := 0
		for done < steps {
			s.Advance(frame(), func() bool { done++; return done < steps })
		}
		return [2]physics.State{s.Beyblades()[0].Body.State(), s.Beyblades()[1].Body.State()}
	}
	r := geom.NewRandom(5, 0)
	want := after(func() time.Duration { return time.Duration(r.Between(0, 9e7)) })
	for _, hertz := range []time.Duration{30, 60, 144} {
		if got := after(func() time.Duration { return time.Second / hertz }); got != want {
			t.Errorf("%d Hz gives %v, uneven frames %v", hertz, got, want)
		}
	}
}

func TestTheClockLosesNoTime(t *testing.T) {
	w := inSpace(t)
	steps := 0
	for range 100_000 {
		steps += w.Advance(time.Millisecond, nil)
	}
	if steps != 100*physics.StepRate || w.Interpolation() != 0 {
		t.Errorf("100 s made %d steps and left %v", steps, w.Interpolation())
	}
}

func TestAStallCausesNoCatchUp(t *testing.T) {
	w := melee(t, 2)
	if steps := w.Advance(10*time.Second, nil); steps != 48 {
		t.Errorf("a stall ran %d steps", steps)
	}
	if steps := w.Advance(20*time.Millisecond, nil); steps != 4 {
		t.Errorf("the next frame ran %d steps", steps)
	}
	if steps := w.Advance(-time.Second, nil); steps != 0 {
		t.Errorf("a negative frame ran %d steps", steps)
	}
}

func TestSpeedScalesTheTimeAndTheCap(t *testing.T) {
	w := inSpace(t)
	w.SetSpeed(20)
	normal := w.Advance(50*time.Millisecond, nil)
	stalled := w.Advance(time.Hour, nil)
	if normal != 240 || stalled != 960 {
		t.Errorf("ran %d steps, and %d after a stall", normal, stalled)
	}
}

func TestPosesInterpolateWithinAStep(t *testing.T) {
	s := inSpace(t)
	top := s.launch(airless(plainTop()), throw{velocity: geom.V(2.4, 0, 0), spin: 960})
	s.Advance(time.Second*5/960+1, nil) // a step and a quarter
	pose := top.Pose(s.Interpolation())
	check.Near(t, "x", float64(pose.Position.X), 0.0025, 1e-8)
	check.Near(t, "phase", float64(pose.Phase), 1, 1e-5)
}

func TestAHeldTopIsStillButCanBeForecast(t *testing.T) {
	spec := plainBowl()
	spec.Roughness = 0
	s := inStadium(t, spec)
	top := s.launch(flatTipped(), throw{at: geom.V(0.08, 0.002, 0), lean: 0.1, spin: 800})
	state := top.State()
	check.OK(t, top.Hold(state))
	s.wait(1)
	path := make([]units.Vector[units.Length], physics.StepRate)
	top.Forecast(path)
	if top.Position() != state.Position {
		t.Fatal("a held top moved")
	}
	check.OK(t, top.Launch(state))
	s.wait(1)
	if got := top.Position(); got != path[len(path)-1] {
		t.Errorf("it went to %v; the forecast was %v", got, path[len(path)-1])
	}
}

func TestTopsInDifferentStadiumsDoNotMeet(t *testing.T) {
	s := inStadium(t, plainBowl())
	first := s.stadium
	s.launch(plainTop(), throw{at: geom.V(0.03, 0.001, 0), spin: 800})
	s.stadium = inStadium(t, plainBowl()).stadium
	s.launch(plainTop(), throw{at: geom.V(-0.03, 0.001, 0), spin: 800})
	if s.run(2, physics.BladeContact) != 0 || !slices.Equal(s.Stadiums(), []*physics.Stadium{first, s.stadium}) {
		t.Error("the stadiums are not kept apart")
	}
}

func TestImpossibleThingsAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*physics.TopSpec){
		"mass is -1":                 func(s *physics.TopSpec) { s.Mass = -1 },
		"twice its transverse":       func(s *physics.TopSpec) { s.Axial = 1 },
		"tip friction is NaN":        func(s *physics.TopSpec) { s.Tip.Friction = units.Ratio(math.NaN()) },
		"blade restitution is 1.5":   func(s *physics.TopSpec) { s.Blade.Restitution = 1.5 },
		"capacity but no pieces":     func(s *physics.TopSpec) { s.Lock.Capacity = 1 },
		"has 10 rings; the limit is": func(s *physics.TopSpec) { s.Hull = append(s.Hull, s.Hull...) },
	} {
		spec := plainTop()
		spoil(&spec)
		if _, err := physics.NewBody(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	stadium := fullBowl()
	stadium.Rail.Bend = stadium.Rail.Radius
	if _, err := physics.NewStadiumBody(stadium); err == nil || !strings.Contains(err.Error(), "rail bend") {
		t.Errorf("got %v for a rail that cannot close", err)
	}
	if inSpace(t).launch(plainTop(), throw{}).Launch(physics.State{}) == nil {
		t.Error("a launch with no axis was accepted")
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	s := burstingDuel(t)
	check.Equal(t, "allocations", testing.AllocsPerRun(1, func() { s.wait(20) }), 0)
	check.Equal(t, "a top has burst", s.anyBurst(), true)
}
