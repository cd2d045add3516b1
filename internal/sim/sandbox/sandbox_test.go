package sandbox

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

func experiment(t *testing.T, name string) *Setup {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	floors, err := Tables()
	check.OK(t, err)
	floors = append(floors, catalogue.Stadiums...)
	e := Experiments()[slices.IndexFunc(Experiments(), func(e Experiment) bool { return e.Name == name })]
	specimens, err := Specimens(catalogue)
	check.OK(t, err)
	for i, id := range e.Tops {
		direction := parts.DirectionOf(e.Placements[i].Spin < 0)
		if own := slices.IndexFunc(specimens, func(s Specimen) bool { return s.ID == id }); own >= 0 {
			e.Placements[i].Spec = specimens[own].Specs[direction]
			continue
		}
		top, _, err := catalogue.Top(id)
		check.OK(t, err)
		top.Direction = direction
		e.Placements[i].Spec = top.Spec()
	}
	return &Setup{floors[slices.IndexFunc(floors, func(s *parts.Stadium) bool { return s.ID == e.Floor })], e.Gravity(), e.Placements}
}

func run(t *testing.T, s *Setup, seconds float64) *Sandbox {
	t.Helper()
	b, err := New(s)
	check.OK(t, err)
	for range int(seconds * physics.StepRate) {
		b.Step()
	}
	return b
}

// Each experiment must show what its text says.

func TestHalfTheSpinPrecessesTwiceAsFast(t *testing.T) {
	var turned [2]float64
	for i, top := range run(t, experiment(t, "Precession"), 0.25).World.Beyblades() {
		axis := geom.Of(top.Body.State().Axis)
		turned[i] = math.Atan2(-axis.Z, axis.X)
	}
	check.Near(t, "the ratio", turned[1]/turned[0], 2, 0.25)
}

func TestTheSleepingTopRisesAndThenFalls(t *testing.T) {
	b := run(t, experiment(t, "The sleeping top"), 120)
	minimum := 90.0
	for _, r := range b.Readings[0] {
		minimum = min(minimum, r.Tilt.Degrees())
	}
	if last := b.Reading(0).Tilt.Degrees(); minimum > 3 || last < 25 {
		t.Errorf("its tilt fell to %.1f°, and ended at %.1f°", minimum, last)
	}
}

func TestTheSlowTopStealsSpin(t *testing.T) {
	if spin := run(t, experiment(t, "Spin stealing"), 20).Reading(1).Spin.RPM(); spin > -1500 {
		t.Errorf("it went from -1000 to %.0f rpm", spin)
	}
}

func TestTheTippeTopTurnsOver(t *testing.T) {
	if !slices.ContainsFunc(run(t, experiment(t, "The tippe top"), 8).Readings[0], func(r Reading) bool { return r.Tilt.Degrees() > 165 }) {
		t.Error("it never stood on its head")
	}
}

func TestTheUnbalancedTopShakesAndFallsFirst(t *testing.T) {
	b := run(t, experiment(t, "Balance"), 0)
	var fell, whirl [2]float64
	for b.Time() < 120 && min(fell[0], fell[1]) == 0 {
		b.Step()
		for i, top := range b.World.Beyblades() {
			if b.Time() > 4 && b.Time() <= 5 { // the tip's distance from the vertical through the centre of mass
				pose := top.Body.Pose(1)
				tip := geom.Of(pose.Origin).Plus(-float64(top.Body.Spec().Tip.Offset), geom.Of(pose.Axis))
				whirl[i] += 1e3 * tip.Sub(geom.Of(pose.Position)).Flat().Len() / physics.StepRate
			}
			if fell[i] == 0 && top.Body.Fallen() {
				fell[i] = float64(b.Time())
			}
		}
		if slices.ContainsFunc(b.World.Contacts(), func(c physics.Contact) bool { return c.Kind == physics.BladeContact }) {
			t.Fatalf("the two touched at %v, which spoils the comparison", b.Time())
		}
	}
	t.Logf("they fell after %.1f s, and their tips rubbed circles of %.2f mm", fell, whirl)
	if fell[1] == 0 || fell[1] > 0.6*fell[0] || whirl[1] < 2*whirl[0] || whirl[1] < 0.5 {
		t.Fail()
	}
}

func TestOnlyTheRacketSpunAboutItsIntermediateAxisFlips(t *testing.T) {
	s := experiment(t, "The tennis racket")
	b := run(t, s, 20)
	for i, readings := range b.Readings {
		tensor := s.Tops[i].Spec.Inertia()
		moments := []units.Inertia{tensor[0][0], tensor[1][1], tensor[2][2]}
		slices.Sort(moments)
		check.Equal(t, "the rank of the moment that it spins about", slices.Index(moments, tensor[1][1]), i)

		flips := 0
		greatest := 0.0
		for _, r := range readings {
			tilt := r.Tilt.Degrees()
			greatest = max(greatest, tilt)
			if flips%2 == 0 && tilt > 170 || flips%2 == 1 && tilt < 10 {
				flips++
			}
			check.Near(t, "its drift", r.Position.Sub(readings[0].Position).Len(), 0, 1e-9) // so nothing touched it
		}
		if intermediate := i == 1; intermediate && flips < 5 || !intermediate && greatest > 15 {
			t.Errorf("racket %d flipped %d times, and tilted by up to %.0f°", i+1, flips, greatest)
		}
	}
}

func TestEightTopsOnOneSpotAreMovedApart(t *testing.T) {
	s := experiment(t, "Spin stealing")
	s.Tops = slices.Repeat(s.Tops[:1], 8)
	for i := range s.Tops {
		s.Settle(i)
	}
	for i, a := range s.Tops {
		for _, b := range s.Tops[:i] {
			if apart := math.Hypot(a.X-b.X, a.Z-b.Z); apart < 2*a.Spec.Blade.Radius.Millimetres() {
				t.Errorf("two are %.0f mm apart", apart)
			}
		}
	}
}

func TestTheCSVHasARowForEachTopAndReading(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(run(t, experiment(t, "Precession"), 1).CSV())).ReadAll()
	check.OK(t, err)
	check.Equal(t, "rows", len(rows), 1+2*31)
	check.Equal(t, "the second top's start", [4]string(rows[2]), [...]string{"0.0000", "2", "1500.00", "20.000"})
}
