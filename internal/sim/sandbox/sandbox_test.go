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
	for i, id := range e.Tops {
		e.Placements[i].Spec, _ = TippeTop()
		if id != Tippe {
			top, _, err := catalogue.Top(id)
			check.OK(t, err)
			top = top.Spun(parts.DirectionOf(e.Placements[i].Spin < 0))
			e.Placements[i].Spec = top.Spec()
		}
	}
	return &Setup{floors[slices.IndexFunc(floors, func(s *parts.Stadium) bool { return s.ID == e.Floor })], float64(units.Gravity), e.Placements}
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
	b := run(t, experiment(t, "The sleeping top"), 60)
	minimum := 90.0
	for _, r := range b.Readings[0] {
		minimum = min(minimum, r.Tilt.Degrees())
	}
	if last := b.Reading(0).Tilt.Degrees(); minimum > 3 || last < 25 {
		t.Errorf("its tilt fell to %.1f°, and ended at %.1f°", minimum, last)
	}
}

func TestTheSlowTopStealsSpin(t *testing.T) {
	if spin := run(t, experiment(t, "Spin stealing"), 8).Reading(1).Spin.RPM(); spin > -1500 {
		t.Errorf("it went from -1000 to %.0f rpm", spin)
	}
}

func TestTheTippeTopTurnsOver(t *testing.T) {
	if !slices.ContainsFunc(run(t, experiment(t, "The tippe top"), 8).Readings[0], func(r Reading) bool { return r.Tilt.Degrees() > 165 }) {
		t.Error("it never stood on its head")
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
