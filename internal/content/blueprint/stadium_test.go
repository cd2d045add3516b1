package blueprint_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/units"
)

// fittedStadium reads the fixture, with pairs of old and new text replaced.
func fittedStadium(t *testing.T, edits ...string) blueprint.Stadium {
	t.Helper()
	text, err := os.ReadFile("testdata/fitted-stadium-2.json")
	check.OK(t, err)
	plan, err := datafile.ReadJSON[blueprint.Stadium]("stadium", strings.NewReader(strings.NewReplacer(edits...).Replace(string(text))))
	check.OK(t, err)
	return plan
}

func TestAFittedStadiumIsBuiltFromItsProfileAndItsOpenings(t *testing.T) {
	plan := fittedStadium(t)
	check.OK(t, plan.Check())
	check.Equal(t, "its format", plan.FormatVersion(), 2)
	check.Equal(t, "the format of the editor's own", new(blueprint.NewStadium()).FormatVersion(), 1)
	stadium, err := plan.Build("test")
	check.OK(t, err)
	check.OK(t, stadium.Check())
	check.Near(t, "the floor on the inner cone", stadium.Body.Height(0.032, 0).Millimetres(), 2, 1e-9)
	check.Near(t, "the floor on the outer cone", stadium.Body.Height(0, -0.1).Millimetres(), 13, 1e-9)
	want := []parts.PocketDesign{{Bearing: -175, Width: 90.5, Marked: true}, {Bearing: -30, Width: 62}}
	check.Equal(t, "the pockets are the openings, turned", slices.Equal(stadium.Pockets, want), true)
}

func TestAFittedFloorIsDrawnWhereThePhysicsHasIt(t *testing.T) {
	plan := fittedStadium(t)
	stadium, err := plan.Build("test")
	check.OK(t, err)
	m := stadium.Mesh()
	faces := 0
	for _, f := range m.Faces {
		if m.Materials[f.Material].Texture == stadium.Texture() {
			a, b, c := m.Triangle(f)
			p := a.Add(b).Add(c).Scale(1.0 / 3)
			check.Near(t, "a facet's height", units.Length(p.Y), stadium.Body.Height(units.Length(p.X), units.Length(p.Z)), 0.05*units.Millimetre)
			faces++
		}
	}
	check.Equal(t, "the floor has faces", faces > 1000, true)
}

func TestAFittedStadiumOutOfRangeIsRefused(t *testing.T) {
	for fault, edit := range map[string][]string{
		"steeper than 45°":  {"19, 20, 21]", "19, 20, 22, 25, 29, 34, 39]"},
		"bends too sharply": {"2.25, 2.5", "2.25, 3.5"},
		"must be from 0 to": {"[0, ", "[-0.1, "},
		"short of the wall": {"118.4", "140"},
		"from 100 mm":       {"118.4", "99"},
		"from 2 to 80":      {"[0, ", "[" + strings.Repeat("0, ", 50)},
		"width is 400":      {"90.5", "400"},
		"the limit is 8":    {`"openings": [`, `"openings": [` + strings.Repeat(`{"bearing_deg": 0, "width_mm": 40}, `, 7)},
		"3-pointers is 3":   {`"marked_pockets": 1`, `"marked_pockets": 3`},
	} {
		plan := fittedStadium(t, edit...)
		check.Says(t, plan.Check(), "Club dish", fault)
	}
	plan := fittedStadium(t)
	plan.Profile[3] = math.NaN()
	_, err := plan.Build("test") // as a replay's is, with no blueprint to check it
	check.Says(t, err, "NaN")
}
