package blueprint

import (
	"os"
	"slices"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// buildShared builds the top in a share file of testdata.
func buildShared(t *testing.T, name string) (Top, parts.Top) {
	t.Helper()
	top, files, err := Unpack(fixture(t, name))
	check.OK(t, err)
	b := builder(t)
	b.Read = func(file string) ([]byte, error) { return files[slices.Index(top.Files(), file)], nil }
	built, err := b.Top(&top, jobs.Silent)
	check.OK(t, err)
	packed, err := top.Pack(b.Read)
	check.OK(t, err)
	again, _, err := Unpack(packed)
	check.OK(t, err)
	same(t, again, top)
	return top, built
}

// The figures are those that release 0.1.0 gives for its own choices, however wrong they were.
func TestATopThatTheReleaseSavedKeepsItsChoicesAndItsMass(t *testing.T) {
	samples := os.DirFS("../importer/testdata/makers")
	for _, c := range []struct {
		file, unit, axis string
		kind             parts.Kind
		mass, inertia    float64
	}{
		{"Storm Blade - tip.stl", "fit", "z", parts.Layer, 0.010697853380191432, 8.813621719589592e-07},
		{"peg.stl", "fit", "z", parts.Driver, 0.0013761208568867612, 4.5594054619632436e-08},
		{"plate.stl", "fit", "z", parts.Layer, 0.0018910598788550175, 3.167894178361569e-07},
		{"stray-far.stl", "fit", "z", parts.Layer, 6.736037309287873e-05, 6.131287545156709e-10},
		{"tabs-driver.stl", "mm", "y", parts.Driver, 0.0033448154983427626, 1.1497750495383328e-07},
		{"twice-skinned.stl", "mm", "z", parts.Layer, 0.01557630711453357, 4.43075775356363e-06},
		{"wide-layer.stl", "fit", "z", parts.Layer, 0.011221171816934775, 3.407768993177403e-06},
		{"insert.obj", "mm", "z", parts.Layer, 0.013802799226254082, 4.366728231144748e-06},
	} {
		model, err := importer.Load(samples, c.file, jobs.Silent)
		check.OK(t, err)
		packed, err := model.Pack(samples, jobs.Silent)
		check.OK(t, err)
		top := plain(t)
		top.DriverSignature = false // which the release did not have
		choices := importer.Choices{Unit: c.unit, Axis: c.axis, Centre: "mass", Material: "pla"}
		*top.Part(c.kind) = Part{Model: Model{FileName(packed, ModelExtension), choices}}
		b := builder(t)
		b.Read = func(string) ([]byte, error) { return packed, nil }
		built, err := b.Top(&top, jobs.Silent)
		check.OK(t, err)
		part := built.Parts[c.kind]
		check.Near(t, c.file+"'s mass", part.Inertial.Mass/c.mass, 1, 1e-9)
		check.Near(t, c.file+"'s inertia", part.Inertial.Axial()/c.inertia, 1, 1e-9)
		check.Equal(t, c.file+" keeps its hand", part.KeepsHand, false)
		check.Equal(t, c.file+"'s format", top.FormatVersion(), 1)
	}
}

func TestAHundredStackedCopiesAreWeighedOnce(t *testing.T) {
	_, built := buildShared(t, "stacked.gyretop")
	check.Near(t, "the layer's mass", built.Parts[parts.Layer].Inertial.Mass, 0.01568, 0.0002)
}

func TestAWholeTopsFileOpens(t *testing.T) {
	top, built := buildShared(t, "whole-2.gyretop")
	check.Equal(t, "in one piece", top.OnePiece() && built.OnePiece(), true)
	const shell, nut = 9.24, 0.81 // g: its skin and infill, integrated over its profile, and each of three M4 nuts
	check.Near(t, "mass", built.Spec().Mass.Grams(), shell+3*nut, 0.15)
	check.Near(t, "radius", built.Spec().Blade.Radius, 0.0225, 1e-6)

	top.Disc.Stock = "anvil"
	check.Says(t, top.Check(), `a top with "whole" has no layer, disc`)
	top.Disc = Part{}
	top.Whole.Model.Weights = []importer.Weight{{Kind: "anvil", Count: 1.5}}
	check.Says(t, top.Check(), "kind of weight", "whole number")
	top.Whole = Part{Stock: "shrike"}
	check.Says(t, top.Check(), `it needs a "model"`)
}

// Its layer has a steel body, its disc is the second piece of a plate, and its driver is cut from a whole top.
func TestAKitsFileOpens(t *testing.T) {
	_, built := buildShared(t, "kit-2.gyretop")
	for kind, grams := range [...]float64{36.94, 4.437, 1.41} {
		check.Near(t, parts.Kind(kind).String(), 1e3*built.Parts[kind].Inertial.Mass, grams, 0.01)
	}
}

func TestEveryTypedValueOfAWholeTopReachesThePhysics(t *testing.T) {
	top, files, err := Unpack(fixture(t, "whole-2.gyretop"))
	check.OK(t, err)
	b := builder(t)
	b.Read = func(string) ([]byte, error) { return files[0], nil }
	for _, m := range Measures(parts.WholeTop) {
		top.Whole.Type(m.Key, m.Max)
	}
	check.OK(t, top.Check())
	built, err := b.Top(&top, jobs.Silent)
	check.OK(t, err)
	spec := built.Spec()
	got := [...]float64{float64(spec.Blade.Restitution), float64(spec.Blade.Friction), float64(spec.Tip.Friction), spec.Tip.Patch.Millimetres(), spec.Tip.Rolling.Millimetres()}
	for i, m := range Measures(parts.WholeTop) {
		check.Near(t, m.Key, got[i], m.Max, 1e-9)
	}
	check.Equal(t, "its first breach", built.Breaches()[0], parts.Breach{Of: parts.MeasuredOnly, Part: parts.WholeTop})
}

func TestAModelTakesItsPlaceInATop(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	top := plain(t)
	name := top.Name
	top.Use(catalogue, parts.WholeTop, Model{File: "a"})
	check.Equal(t, "whole, with no layer", top.OnePiece() && top.Layer.Stock == "" && top.Name == name, true)
	top.Use(catalogue, parts.Driver, Model{File: "b"})
	check.Equal(t, "of parts again", !top.OnePiece() && top.Layer.Stock != "" && top.Driver.Model.File == "b", true)
}
