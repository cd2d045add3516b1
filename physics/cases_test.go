package physics_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/scenario"
	"gyre/internal/testing/check"
	"gyre/physics"
)

// referenceCase is a scenario with expected values that are closed forms, or
// come from an independent Runge-Kutta integration at a tolerance of 1e-10.
type referenceCase struct {
	Name     string
	Scenario json.RawMessage
	Checks   []struct {
		Measure      string
		Top          int
		At, Rel, Abs float64
		Want         json.RawMessage
	}
}

func referenceCases(t testing.TB) (cases []referenceCase) {
	t.Helper()
	for _, name := range []string{"testdata/cases.json", "testdata/unbalanced.json"} {
		data, err := os.ReadFile(name)
		check.OK(t, err)
		var more []referenceCase
		check.OK(t, json.Unmarshal(data, &more))
		cases = append(cases, more...)
	}
	return cases
}

func (c referenceCase) start(t testing.TB) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Read(c.Name, bytes.NewReader(c.Scenario))
	check.OK(t, err)
	return s
}

func TestReferenceCases(t *testing.T) {
	for _, c := range referenceCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			s := c.start(t)
			runs := record(s.World, s.Steps)
			for _, expect := range c.Checks {
				var want [3]float64
				if json.Unmarshal(expect.Want, &want) != nil {
					check.OK(t, json.Unmarshal(expect.Want, &want[0]))
				}
				expected := geom.V(want[0], want[1], want[2])
				got := runs[expect.Top].measure(t, expect.Measure, expect.At, s.World.Beyblades()[expect.Top].Body.Spec())
				if !(got.Sub(expected).Len() <= expect.Abs+expect.Rel*expected.Len()) {
					t.Errorf("%s at %v is %v, want %v", expect.Measure, expect.At, got, expected)
				}
			}
		})
	}
}

// run is one top's state at every step.
type run []physics.State

func record(w *physics.PhysicsWorld, steps int) []run {
	runs := make([]run, len(w.Beyblades()))
	for range steps + 1 {
		for i, top := range w.Beyblades() {
			runs[i] = append(runs[i], top.Body.State())
		}
		w.Step()
	}
	return runs
}

func spin(s physics.State) float64 { return geom.Of(s.AngularVelocity).Dot(geom.Of(s.Axis)) }

func tilt(s physics.State) float64 {
	return math.Atan2(geom.Of(s.Axis).Flat().Len(), float64(s.Axis.Y)) * 180 / math.Pi
}

func (r run) series(f func(physics.State) float64) []float64 {
	values := make([]float64, len(r))
	for i, s := range r {
		values[i] = f(s)
	}
	return values
}

// crossings is the times at which f passes the level, interpolated.
func (r run) crossings(level float64, f func(physics.State) float64) (times []float64) {
	values := r.series(f)
	for i := range len(values) - 1 {
		a := values[i] - level
		b := values[i+1] - level
		if a*b < 0 {
			times = append(times, (float64(i)+a/(a-b))/physics.StepRate)
		}
	}
	if times == nil {
		return []float64{math.Inf(1)}
	}
	return times
}

// period is that of a quantity that swings about 0.
func (r run) period(f func(physics.State) float64) float64 {
	times := r.crossings(0, f)
	return 2 * (times[len(times)-1] - times[0]) / float64(len(times)-1)
}

func (r run) precessionRate() float64 {
	turned := 0.0
	for i := range len(r) - 1 {
		turned += math.Remainder(geom.Of(r[i+1].Axis).Bearing()-geom.Of(r[i].Axis).Bearing(), geom.Tau)
	}
	return turned * physics.StepRate / float64(len(r)-1)
}

// jellettDrift is the greatest relative change in Jellett's invariant, which
// friction at a spherical tip on a plane cannot alter.
func (r run) jellettDrift(spec physics.TopSpec) float64 {
	axial, transverse := float64(spec.Axial), float64(spec.Transverse)
	values := r.series(func(s physics.State) float64 {
		upward := transverse*float64(s.AngularVelocity.Y) + (axial-transverse)*spin(s)*float64(s.Axis.Y)
		return float64(spec.Tip.Offset)*axial*spin(s) + float64(spec.Tip.Radius)*upward
	})
	return max(math.Abs(slices.Max(values)/values[0]-1), math.Abs(slices.Min(values)/values[0]-1))
}

// measure gives a scalar in X.
func (r run) measure(t *testing.T, name string, at float64, spec physics.TopSpec) geom.Vec {
	t.Helper()
	switch name {
	case "tilt_max_deg":
		return geom.Vec{X: slices.Max(r.series(tilt))}
	case "nutation_range_deg":
		return geom.Vec{X: slices.Max(r.series(tilt)) - slices.Min(r.series(tilt))}
	case "precession_rate":
		return geom.Vec{X: r.precessionRate()}
	case "time_to_tilt":
		return geom.Vec{X: r.crossings(at, tilt)[0]}
	case "time_to_spin":
		return geom.Vec{X: r.crossings(at, func(s physics.State) float64 { return math.Abs(spin(s)) })[0]}
	case "period_x":
		return geom.Vec{X: r.period(func(s physics.State) float64 { return float64(s.Position.X) })}
	case "period_axis_y":
		return geom.Vec{X: r.period(func(s physics.State) float64 { return float64(s.Axis.Y) })}
	case "jellett_drift":
		return geom.Vec{X: r.jellettDrift(spec)}
	}
	s := r[int(math.Round(at*physics.StepRate))]
	value, known := map[string]geom.Vec{
		"position": geom.Of(s.Position), "velocity": geom.Of(s.Velocity), "axis": geom.Of(s.Axis),
		"spin": {X: spin(s)}, "tilt_deg": {X: tilt(s)}, "speed": {X: geom.Of(s.Velocity).Flat().Len()},
	}[name]
	if !known {
		t.Fatalf("unknown measure %q", name)
	}
	return value
}
