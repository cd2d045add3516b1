package importer

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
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
	"gyre/physics"
)

// importMesh writes a mesh in metres to an STL file, and imports that with the default choices.
func importMesh(t testing.TB, name string, m *mesh.Mesh) *Fitted {
	t.Helper()
	model, err := Load(fstest.MapFS{name: {Data: modelfile.EncodeSTL(m)}}, name, jobs.Silent)
	check.OK(t, err)
	return model.Fit(model.Kind(), model.Decide(model.Kind()))
}

func playablePart(t testing.TB, f *Fitted) *parts.Part {
	t.Helper()
	part, err := f.Part(partstest.Catalogue(t), "")
	check.OK(t, err)
	return part
}

func weighed(t testing.TB, f *Fitted) *Weighed {
	t.Helper()
	return f.Weigh(DensitiesOf(partstest.Catalogue(t)))
}

// plate returns a layer 7 mm thick. radius gives its outline in mm, as a function of the bearing in turns.
func plate(rays, rings int, radius func(turn float64) float64) *mesh.Mesh {
	grid := mesh.Grid{CloseRows: true}
	for ring := range 2*rings + 2 {
		row := make([]geom.Vec, rays)
		share := float64(min(ring, 2*rings+1-ring)) / float64(rings)
		y := 0.007 * float64(ring/(rings+1))
		for i := range row {
			turn := float64(i) / float64(rays)
			row[i] = geom.Polar(1e-3*share*radius(turn), y, geom.Tau*turn).Add(geom.Vec{})
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid.Mesh(mesh.Material{})
}

func saw(turn float64) float64 { return 20 + 4*geom.Fraction(6*turn) }

func TestEveryCataloguePartSurvivesExportAndImport(t *testing.T) {
	c := partstest.Catalogue(t)
	var volumeMiss, outlineMiss float64
	for kind, list := range c.Parts {
		for _, part := range list {
			top := *c.Tops[0]
			top.Parts[kind] = part
			exported := repair.Separate(top.Solid(part.Kind))
			check.Equal(t, part.ID+" is watertight", exported.Watertight(), true)
			f := importMesh(t, part.Kind.String()+".stl", exported)
			c := f.Choices
			check.Equal(t, part.ID+"'s choices", fmt.Sprintln(f.Kind, c.Unit, c.Axis, c.UpsideDown, c.Material), fmt.Sprintln(part.Kind, "mm z false pla"))
			check.Near(t, part.ID+"'s imbalance", f.Inertial.Imbalance(), part.Whole.Weigh(nil).Imbalance(), 5e-6)
			volumeMiss = max(volumeMiss, math.Abs(f.Inertial.Mass/part.Whole.Moments(nil).Mass-1))
			again := playablePart(t, f)
			if part.Kind == parts.Layer {
				was, _ := part.Whole.Silhouette(360)
				now, _ := again.Whole.Silhouette(360)
				for ray := range was {
					outlineMiss = max(outlineMiss, math.Abs(now[ray]/was[ray]-1))
				}
				check.Near(t, part.ID+"'s bite", again.Blades[0].Outline.Bite()/part.Blades[0].Outline.Bite(), 1, 0.01)
			}
		}
	}
	t.Logf("the worst volume is off by %.3f%%, and the worst outline by %.3f%%", 100*volumeMiss, 100*outlineMiss)
	if max(volumeMiss, outlineMiss) > 0.01 {
		t.Fail()
	}
}

func TestAWholeTopExportsWatertight(t *testing.T) {
	top := partstest.Catalogue(t).Tops[0].Spun(parts.Clockwise)
	model, err := modelfile.Read(fstest.MapFS{"a.stl": {Data: modelfile.EncodeSTL(repair.Separate(top.Solid(parts.Layer, parts.Disc, parts.Driver)))}}, "a.stl", jobs.Silent)
	check.OK(t, err)
	joined := map[geom.Vec]int32{} // as a slicer joins corners
	for i, f := range model.Mesh.Faces {
		for c, corner := range f.Corners {
			joined[model.Mesh.Points[corner]] = cmp.Or(joined[model.Mesh.Points[corner]], corner+1)
			model.Mesh.Faces[i].Corners[c] = joined[model.Mesh.Points[corner]] - 1
		}
	}
	low, high := model.Mesh.Bounds()
	check.Equal(t, "watertight", model.Mesh.Watertight(), true)
	check.Near(t, "its foot, in mm", low.Z, 0, 0.01)
	check.Near(t, "its height, in mm", high.Z, 1e3*(top.Parts[0].Height+top.Parts[1].Height+top.Parts[2].Height), 0.02)
}

func TestAnyPoseAndUnitGiveTheSamePart(t *testing.T) {
	r := geom.NewRandom(1, 0)
	c := partstest.Catalogue(t)
	oval := plate(120, 1, func(turn float64) float64 { return 17 + 7*math.Cos(2*geom.Tau*turn) })
	for i := range 60 {
		m := [...]*mesh.Mesh{plate(120, 1, saw), oval, c.Parts[parts.Driver][i%10].Whole}[i%3]
		kind := [...]parts.Kind{parts.Layer, parts.Layer, parts.Driver}[i%3]
		axis := r.InCube(1).Unit()
		angle := r.Between(0.3, 2.8)
		shift := r.InCube(0.3)
		unit := Units()[i%4]
		want := importMesh(t, "a.stl", m)
		got := importMesh(t, "a.stl", m.Moved(func(p geom.Vec) geom.Vec { return p.Turn(axis, angle).Add(shift).Scale(1e-3 / unitLength(unit)) }))
		if got.Choices.Axis != "tilted" { // it happened to land within 3° of an axis
			continue
		}
		check.Equal(t, "kind and unit", fmt.Sprint(got.Kind, got.Choices.Unit), fmt.Sprint(kind, unit))
		check.Near(t, "diameter", got.Diameter/want.Diameter, 1, 1e-3)
		check.Near(t, "inertia", got.Inertial.Axial()/want.Inertial.Axial(), 1, 1e-3)
		check.Near(t, "the centre's height, which tells the way up", got.Inertial.Centre.Y, want.Inertial.Centre.Y, 1e-5)
	}
}

func TestWarningsSayWhatHappensToTheFigures(t *testing.T) {
	lopsided := plate(120, 1, func(float64) float64 { return 24 })
	overlapping := plate(120, 1, saw)
	lopsided.Append(plate(60, 1, func(float64) float64 { return 8 }), geom.V(0.012, 0.00701, 0), 0)
	overlapping.Append(plate(60, 1, func(float64) float64 { return 10 }), geom.V(0, 0.003, 0), 0)
	for want, m := range map[string]*mesh.Mesh{
		"It is 480 units across, and was scaled to 48 mm": plate(120, 1, func(float64) float64 { return 240 }),
		"its centre of mass is 1.2":                       lopsided,
		"Bodies overlap by 10":                            overlapping,
	} {
		if f := weighed(t, importMesh(t, "a.stl", m)); len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], want) || f.Check() != nil {
			t.Errorf("the warnings are %q, want %q", f.Warnings, want)
		}
	}
}

func TestAPlayersCorrectionsTakeEffect(t *testing.T) {
	f := importMesh(t, "a.stl", plate(120, 1, saw).Moved(func(p geom.Vec) geom.Vec { return p.Add(geom.V(0.002, 0, 0)) }))
	with := func(change func(*Choices)) *Fitted {
		c := f.Choices
		change(&c)
		return f.piece.Model.Fit(parts.Layer, c)
	}
	check.Says(t, with(func(c *Choices) { c.Unit = "cm" }).Check(), "a layer must be from 20 mm to 100 mm")
	check.Says(t, with(func(c *Choices) { c.Axis = "x" }).Check(), "tall")
	check.Near(t, "inertia about the origin", with(func(c *Choices) { c.Centre = "origin" }).Inertial.AboutAxis(), f.Inertial.Axial()+f.Inertial.Mass*4e-6, 1e-14)
	check.Near(t, "steel over PLA", playablePart(t, with(func(c *Choices) { c.Material = "steel" })).Inertial.Mass/playablePart(t, f).Inertial.Mass, 7850.0/1240, 1e-9)
	mirrored := playablePart(t, with(func(c *Choices) { c.KeepsHand = false }))
	over := playablePart(t, with(func(c *Choices) { c.UpsideDown = true }))
	check.Near(t, "turned over, its outline is the mirror image", over.Blades[0].Outline.Inset(0.4), mirrored.Blades[1].Outline.Inset(0.4), 1e-7)
}

func TestADenseModelIsWeighedWholeAndDrawnLight(t *testing.T) {
	dense, coarse := playablePart(t, importMesh(t, "a.stl", plate(720, 50, saw))), playablePart(t, importMesh(t, "a.stl", plate(720, 1, saw)))
	check.Near(t, "mass", dense.Inertial.Mass/coarse.Inertial.Mass, 1, 1e-5)
	check.Near(t, "the volume that is drawn", dense.Mesh.Moments(nil).Mass/dense.Whole.Moments(nil).Mass, 1, 0.03)
	if len(dense.Whole.Faces) < 100_000 || len(dense.Mesh.Faces) > parts.MaxDrawn {
		t.Errorf("of %d faces, %d are drawn", len(dense.Whole.Faces), len(dense.Mesh.Faces))
	}
}

func TestThePackedCopyNeedsNoOriginal(t *testing.T) {
	obj, err := os.ReadFile("testdata/lost-mtl.obj")
	check.OK(t, err)
	files := fstest.MapFS{"My layer.obj": {Data: obj}, "my colours.mtl": {Data: []byte("newmtl Red Plastic\nKd 1 0 0")}}
	model, err := Load(files, "My layer.obj", jobs.Silent)
	check.OK(t, err)
	packed, err := model.Pack(files, jobs.Silent)
	check.OK(t, err)
	again, err := Unpack(packed, jobs.Silent)
	check.OK(t, err)
	part := playablePart(t, again.Fit(parts.Layer, again.Decide(parts.Layer)))
	check.Equal(t, "name and colour", fmt.Sprint(part.Name, " ", part.Mesh.Materials[0].Colour), "My layer #FF0000")
}

// FuzzModel checks that any file is either refused with an error that names it, or gives a part that the physics
// accepts.
func FuzzModel(f *testing.F) {
	samples, err := filepath.Glob("testdata/*.*")
	check.OK(f, err)
	for _, name := range samples {
		if data, err := os.ReadFile(name); modelfile.Is(name) && err == nil && len(data) < 2000 {
			f.Add(data, strings.HasSuffix(name, ".obj"), []byte("newmtl Red Plastic\nKd 1 0 0\nmap_Kd -s 1 a.png"), uint8(len(data)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, obj bool, mtl []byte, as uint8) {
		name := map[bool]string{true: "a.obj", false: "a.stl"}[obj]
		kind := parts.Kind(as % (parts.Kinds + 1))
		model, err := Load(fstest.MapFS{name: {Data: data}, "a.mtl": {Data: mtl}}, name, jobs.Silent)
		if err != nil {
			check.Says(t, err, name)
			return
		}
		Guess(model)
		top := *partstest.Catalogue(t).Tops[0]
		if part, err := model.Fit(kind, model.Decide(kind)).Part(partstest.Catalogue(t), ""); err == nil {
			if kind == parts.WholeTop {
				top.Fill(part)
			} else {
				top.Parts[kind] = part
			}
			_, err = physics.NewBody(top.Spec())
			check.OK(t, err)
			top.Mesh().Shade()
		}
	})
}

func TestALopsidedModelKeepsItsImbalanceWhereverItWasDrawn(t *testing.T) {
	round := func(radius float64) *mesh.Mesh { return plate(90, 1, func(float64) float64 { return radius }) }
	withBoss := round(24)
	withBoss.Append(round(3), geom.V(0.012, 0.00701, 0), 0)
	spiral := func() *mesh.Mesh { return plate(120, 1, func(turn float64) float64 { return 21 + 4*turn }) }
	withHub := spiral()
	withHub.Append(round(6), geom.V(0, 0.00701, 0), 0)
	elsewhere := geom.V(0.1, 0.02, -0.06)
	for name, c := range map[string]struct {
		mesh   *mesh.Mesh
		shift  geom.Vec
		centre string
	}{
		"a round rim":               {withBoss, geom.Vec{}, "origin"},
		"a round rim, far away":     {withBoss, elsewhere, HubCentre},
		"a round rim, slightly off": {withBoss, geom.V(0.001, 0, 0), HubCentre},
		"only a hub, far away":      {withHub, elsewhere, HubCentre},
		"no circle":                 {spiral(), geom.Vec{}, "origin"},
	} {
		f := importMesh(t, "a.stl", c.mesh.Moved(c.shift.Add))
		drawn := c.mesh.Weigh(nil)
		check.Equal(t, "the centre with "+name, f.Choices.Centre, c.centre)
		check.Near(t, "the imbalance with "+name, f.Inertial.Imbalance()/drawn.Imbalance(), 1, 0.01)
		for i, row := range f.Inertial.Tensor() {
			check.Near(t, "the tensor with "+name, row.Sub(drawn.Tensor()[i]).Len()/drawn.Axial(), 0, 1e-4)
		}
	}
	lost := importMesh(t, "a.stl", spiral().Moved(elsewhere.Add))
	check.Equal(t, "the centre with no evidence", lost.Choices.Centre, "outline")
}

func TestASymmetricModelTakesTheFastPathWhereverItWasDrawn(t *testing.T) {
	for _, shift := range []geom.Vec{{}, {X: 0.002}, {X: 0.1, Z: 0.1}} {
		top := *partstest.Catalogue(t).Tops[0]
		top.Parts[parts.Layer] = playablePart(t, importMesh(t, "a.stl", plate(120, 1, saw).Moved(shift.Add)))
		check.Equal(t, "symmetric", top.Spec().Symmetric(), true)
	}
}

func TestAnImportedPointHasLessFrictionThanAnImportedFlat(t *testing.T) {
	for id, want := range map[string]float64{"quill": 0.07, "skate": 0.64} { // near the catalogue's own values, in mm
		original, err := partstest.Catalogue(t).Part(parts.Driver, id)
		check.OK(t, err)
		check.Near(t, id+"'s patch", playablePart(t, importMesh(t, "driver.stl", original.Whole)).Patch, want, 0.05)
	}
}
