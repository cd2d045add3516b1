package importer

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/model/repair"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func loadMesh(t testing.TB, name string, m *mesh.Mesh) *Model {
	t.Helper()
	model, err := Load(fstest.MapFS{name: {Data: modelfile.EncodeSTL(m)}}, name, jobs.Silent)
	check.OK(t, err)
	return model
}

// tippeTop returns a ball of 30 mm that is cut off and hollowed out above, round a stem.
func tippeTop() *mesh.Mesh {
	return lathe(48, append(arc(15, 2.2), 11, 23.8, 11.5, 15, 8, 9, 2.5, 8, 2.5, 33, 0, 33)...)
}

func ring(inner, outer, height float64) *mesh.Mesh {
	return lathe(24, inner, 0, outer, 0, outer, height, inner, height, inner, 0)
}

func cone(radius, height float64) *mesh.Mesh { return lathe(24, 0, 0, radius, height, 0, height) }

// wholeTops returns shapes of many kinds, each standing on its point.
func wholeTops() map[string]*mesh.Mesh {
	return map[string]*mesh.Mesh{
		"a tippe top":            tippeTop(),
		"a small finger top":     lathe(24, 0, 0, 11, 7, 11, 9, 2, 10, 2, 26, 0, 26),
		"a pointed stem":         lathe(24, 0, 0, 20, 8, 20, 11, 1.5, 12, 1.2, 34, 0, 35),
		"a blunt tip and a stem": lathe(24, 0, 0, 2, 0.3, 4, 1.5, 18, 10, 18, 13, 1.5, 14, 1.5, 35, 0, 35),
		"a disc on a spindle":    lathe(24, 0, 0, 2, 3, 2, 10, 30, 10, 30, 13, 2, 13, 2, 40, 0, 40),
		"a pear with a knob":     lathe(24, 0, 0, 2, 6, 5, 8, 25, 45, 30, 60, 22, 74, 6, 78, 7, 86, 0, 87),
		"a four-sided top":       lathe(4, 0, 0, 17, 12, 17, 34, 3, 34, 3, 52, 0, 52),
		"a wide low top":         lathe(24, 0, 0, 3, 6, 49, 18, 49, 24, 0, 26),
	}
}

func TestAWholeTopInAnyPoseStandsOnItsPointAtItsSize(t *testing.T) {
	r := geom.NewRandom(2, 0)
	shapes := wholeTops()
	for _, top := range partstest.Catalogue(t).Tops[:2] {
		shapes[top.Name] = repair.Separate(top.Solid(parts.Layer, parts.Disc, parts.Driver))
	}
	turns := []func(geom.Vec) geom.Vec{
		func(p geom.Vec) geom.Vec { return geom.V(p.X, -p.Y, -p.Z) },
		func(p geom.Vec) geom.Vec { return geom.V(p.Y+0.1, -p.X, p.Z) },
	}
	for range 2 {
		axis := r.InCube(1).Unit()
		turns = append(turns, func(p geom.Vec) geom.Vec { return p.Turn(axis, 2) })
	}
	for name, m := range shapes {
		_, _, radius := m.Extent()
		for i, turn := range turns {
			items := Guess(loadMesh(t, "a.stl", m.Moved(turn)))
			f := items[0].Fit()
			what := fmt.Sprint(name, " in pose ", i)
			check.Equal(t, what, fmt.Sprint(len(items), items[0].Role, f.Check()), "1 top <nil>")
			check.Near(t, what+": width", float64(f.Diameter), 2*radius, 2e-4)
			check.Near(t, what+": the height of its centre", f.Inertial.Centre.Y, m.Weigh(nil).Centre.Y, 1e-4)
		}
	}
}

func TestALayerOfOpenSpokesLiesFlat(t *testing.T) {
	for spokes := 3; spokes <= 7; spokes++ {
		m := ring(2, 4, 8)
		for i := range spokes {
			from := geom.Tau * float64(i) / float64(spokes)
			m.Add(mesh.Sweep(mesh.Pairs(0.003, 0, 0.024, 0, 0.024, 0.008, 0.003, 0.008, 0.003, 0), from, from+0.1, 2, mesh.Material{}))
		}
		item := Guess(loadMesh(t, "a.stl", m))[0]
		check.Equal(t, fmt.Sprint("with ", spokes, " spokes"), fmt.Sprint(item.Role, " ", item.Choices.Axis), "layer z")
	}
}

func TestAnEvenPolygonIsCentredOnItsMiddle(t *testing.T) {
	for sides := 4; sides <= 12; sides += 2 {
		m := lathe(sides, 0, 0, 24, 0, 24, 7, 0, 7).Moved(func(p geom.Vec) geom.Vec { return geom.V(p.X+0.1, p.Y, 0.7*p.Z) })
		check.Near(t, fmt.Sprint("the imbalance with ", sides, " sides"), Guess(loadMesh(t, "a.stl", m))[0].Fit().Inertial.Imbalance(), 0, 1e-7)
	}
}

func TestANameCountsAsFarAsTheShapeAllows(t *testing.T) {
	whole := lathe(24, 0, 0, 25, 20, 25, 30, 0, 30)
	bowl := lathe(24, 0, 0, 17, 0, 17, 5, 16, 5, 8, 1, 0, 0.5)
	for name, c := range map[string]struct {
		mesh     *mesh.Mesh
		role     Role
		doubtful bool
	}{
		"StormBlade":          {whole, Top, false},
		"Tip Top":             {whole, Top, true},
		"disc":                {whole, Top, true},
		"Storm Blade":         {ring(8, 24, 7), Layer, false},
		"my top - attackRing": {ring(8, 24, 7), Layer, false},
		"top":                 {ring(8, 24, 7), Layer, false},
		"WeightDisk_v2":       {ring(8, 20, 4), Disc, false},
		"ratchet 3-60":        {ring(8, 15, 6), Disc, false},
		"layer for flat tip":  {ring(8, 24, 7), Layer, false},
		"tips for my layer":   {cone(10, 18), Driver, false},
		"spinning top":        {cone(12, 18), Top, false},
		"unnamed, narrow":     {cone(12.5, 18), Driver, true},
		"unnamed, wider":      {cone(15, 18), Top, true},
		"low, on its point":   {lathe(24, 0, 0, 3, 1.2, 30, 6, 30, 9, 0, 9), Top, false},
		"low, with a peak":    {lathe(24, 0, 0, 30, 0, 30, 3, 3, 7.8, 0, 9), Layer, false},
		"double-ended":        {lathe(24, 0, 0, 20, 15, 0, 32), Top, true},
		"arena in cm":         {bowl, Stadium, true},
		"dish":                {bowl, Layer, false},
		"in mm, face down":    {bowl.Moved(func(p geom.Vec) geom.Vec { return geom.V(p.X, -p.Y, -p.Z).Scale(10) }), Stadium, false},
	} {
		item := Guess(loadMesh(t, name+".stl", c.mesh))[0]
		check.Equal(t, fmt.Sprint(name, item.Doubts), fmt.Sprint(item.Role, len(item.Doubts) > 0), fmt.Sprint(c.role, c.doubtful))
	}
}

func TestAMaterialIsGuessedFromAName(t *testing.T) {
	for name, want := range map[string]string{
		"M4 nuts": "steel", "ring_PETG": "petg", "PLABody": "pla", "Rubber tip": "tpu", "Brass (polished)": "solid-brass",
		"Steel_-_Satin": "", "plate": "", "Body1": "",
	} {
		check.Equal(t, name, materialOfBody(name), want)
	}
	check.Equal(t, "a design's name", materialOfFile("Metal Storm"), "")
}

func sideBySide(meshes ...*mesh.Mesh) *mesh.Mesh {
	all := new(mesh.Mesh)
	for i, m := range meshes {
		all.Append(m, geom.V(0.07*float64(i%3), 0, 0.15*float64(i/3)), 0)
	}
	return all
}

func roles(items []Item) string {
	var words []string
	for _, item := range items {
		words = append(words, fmt.Sprint(item.Role, " ", math.Round(item.Fit().Diameter.Millimetres())))
	}
	return strings.Join(words, ", ")
}

func TestAPlateBecomesOneTop(t *testing.T) {
	layer := ring(20, 24, 4)
	disc := ring(5, 18, 5)
	driver := cone(10, 15)
	cord := lathe(4, 0, 0, 3, 0, 3, 130, 0, 130).Moved(func(p geom.Vec) geom.Vec { return geom.V(p.Y, p.Z, p.X) })
	handle := lathe(4, 0, 0, 30, 0, 30, 20, 0, 20).Moved(func(p geom.Vec) geom.Vec { return geom.V(p.X, p.Y, 0.7*p.Z) })
	for want, m := range map[string]*mesh.Mesh{
		"unused 60, disc 36, layer 48, driver 20":   sideBySide(layer, disc, driver, handle),
		"disc 36, layer 48, driver 20":              sideBySide(driver, layer, disc),
		"layer 48, driver 20":                       sideBySide(driver, layer),
		"layer 48, unused 48, driver 20, unused 20": sideBySide(layer, layer, driver, driver),
		"disc 36, driver 32, layer 48":              sideBySide(layer, disc, cone(16, 15)),
		"top 50, unused 48":                         sideBySide(cone(25, 30), layer),
		"disc 36, unused 6, layer 48, driver 20":    sideBySide(layer, disc, driver, cord),
	} {
		items := Guess(loadMesh(t, "a.stl", m))
		check.Equal(t, "roles", roles(items), want)
		check.OK(t, CheckKit(items))
	}
	spare := Guess(loadMesh(t, "a.stl", sideBySide(layer, disc, driver, ring(5, 12, 3))))
	check.Equal(t, "doubts about the disc, with a third ring", len(spare[0].Doubts), 1)
	inInches := sideBySide(driver, layer, disc).Moved(func(p geom.Vec) geom.Vec { return p.Scale(1 / 25.4) })
	check.Equal(t, "roles in inches", roles(Guess(loadMesh(t, "a.stl", inInches))), "disc 36, layer 48, driver 20")

	files := Guess(loadMesh(t, "weight.stl", layer), loadMesh(t, "b.stl", disc), loadMesh(t, "c.stl", driver))
	check.Equal(t, "roles of several files", roles(files), "disc 48, layer 36, driver 20")
	files[1].Cast(Disc)
	check.Says(t, CheckKit(files), "two pieces are used as the disc")
}
