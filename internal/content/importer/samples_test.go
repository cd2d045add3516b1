package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/testing/check"
)

// A sample is a file in testdata, with its expected values, which are closed forms.
type sample struct {
	File           string
	Refused, Warns bool
	Tolerance      float64
	Values         map[string]float64
	Equals         map[string]any
	Bodies         []float64 `json:"body_masses_kg"`
}

func loadSample(t testing.TB, name string) *Model {
	t.Helper()
	model, err := Load(os.DirFS("testdata/makers"), name, jobs.Silent)
	check.OK(t, err)
	return model
}

func TestTheSampleModels(t *testing.T) {
	for _, folder := range []string{"testdata", "testdata/makers"} {
		var samples []sample
		data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
		check.OK(t, errors.Join(err, json.Unmarshal(data, &samples)))
		for _, s := range samples {
			t.Run(s.File, func(t *testing.T) {
				model, err := Load(os.DirFS(folder), s.File, jobs.Silent)
				if s.Refused {
					check.Says(t, err, s.File)
					return
				}
				check.OK(t, err)
				s.compare(t, Guess(model))
			})
		}
	}
}

func (s *sample) compare(t *testing.T, items []Item) {
	w := weighed(t, items[0].Fit())
	got := map[string]float64{
		"diameter_m": float64(w.Diameter), "height_m": float64(w.Height), "area_m2": w.Area, "imbalance_m": w.Inertial.Imbalance(),
		"mass_kg": w.Inertial.Mass, "axial_kg_m2": w.Inertial.Axial(), "transverse_kg_m2": w.Inertial.Transverse(),
	}
	for key, want := range s.Values {
		check.Near(t, key, got[key], want, want*cmp.Or(s.Tolerance, 1e-3))
	}
	guessed := map[string]any{"kind": items[0].Role.String(), "axis": w.Choices.Axis, "upside_down": w.Choices.UpsideDown}
	if len(items) > 1 {
		guessed["kind"] = "plate"
	}
	for key, want := range s.Equals {
		check.Equal(t, key, guessed[key], want)
	}
	check.Equal(t, "pieces", len(items), max(1, len(s.Bodies)))
	for i, want := range slices.Backward(s.Bodies) {
		check.Near(t, "a piece's mass", weighed(t, items[len(items)-1-i].Fit()).Inertial.Mass, want, 1e-3*want)
	}
	hasStray := slices.Contains([]string{"stray-far.stl", "stray-near.stl"}, s.File)
	check.Equal(t, fmt.Sprint("warned (", w.Warnings, ")"), len(w.Warnings) > 0, s.Warns || hasStray)
}
