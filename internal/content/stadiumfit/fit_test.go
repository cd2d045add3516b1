package stadiumfit_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/stadiumfit"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// The models here are drawn in mm, with y up.

// turned revolves a closed outline of radius and height between two bearings in degrees. Its ends are left open.
func turned(from, to float64, outline ...float64) *mesh.Mesh {
	return mesh.Sweep(mesh.Pairs(outline...), from*math.Pi/180, to*math.Pi/180, int(to-from)/3, mesh.Material{})
}

func joined(meshes ...*mesh.Mesh) *mesh.Mesh {
	all := new(mesh.Mesh)
	for _, m := range meshes {
		all.Add(m)
	}
	return all
}

func paraboloid(radius float64) float64 { return radius * radius / 800 }

// bowl is a solid floor of a height, 3 mm thick at its centre, out to a radius.
func bowl(height func(float64) float64, edge float64) *mesh.Mesh {
	outline := []float64{0, -3, edge, -3}
	for i := 80.0; i >= 0; i-- {
		outline = append(outline, edge*i/80, height(edge*i/80))
	}
	return turned(0, 360, outline...)
}

// wall is a body of its own at 150 mm, sunk into the floor.
func wall(from, to, top float64) *mesh.Mesh {
	return turned(from, to, 150, 0, 154, 0, 154, top, 150, top, 150, 0)
}

func plain() *mesh.Mesh { return joined(bowl(paraboloid, 155), wall(0, 360, 80)) }

func load(t testing.TB, m *mesh.Mesh) *stadiumfit.Model {
	t.Helper()
	file := modelfile.EncodeSTL(m.Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) }))
	model, err := stadiumfit.Load(fstest.MapFS{"Club dish.stl": {Data: file}}, "Club dish.stl", jobs.Silent)
	check.OK(t, err)
	return model
}

func fit(t *testing.T, m *mesh.Mesh) *stadiumfit.Fit {
	t.Helper()
	model := load(t, m)
	f, err := model.Fit(model.Decide())
	check.OK(t, err)
	return f
}

func warns(t *testing.T, f *stadiumfit.Fit, phrase string) {
	t.Helper()
	if !strings.Contains(strings.Join(f.Warnings, " "), phrase) {
		t.Errorf("the warnings are %q; one should say %q", f.Warnings, phrase)
	}
}

func checkPlain(t *testing.T, f *stadiumfit.Fit) {
	t.Helper()
	check.Near(t, "radius", f.Stadium.Radius, 150, 0.2)
	check.Near(t, "wall height", f.Stadium.WallHeight, 80-paraboloid(150), 0.3)
	for radius := 0.0; radius < 150; radius += 7 {
		check.Near(t, "floor height", f.Height(radius), paraboloid(radius), 0.05)
	}
}

func TestABowlIsFoundHoweverItsFilePlacesIt(t *testing.T) {
	for name, move := range map[string]func(geom.Vec) geom.Vec{
		"as drawn":        func(p geom.Vec) geom.Vec { return p },
		"on a print bed":  geom.V(310, 3, -275).Add,
		"upside down":     func(p geom.Vec) geom.Vec { return geom.V(p.X, -p.Y, -p.Z) },
		"with y up":       func(p geom.Vec) geom.Vec { return geom.V(p.X, p.Z, -p.Y) },
		"with x up":       func(p geom.Vec) geom.Vec { return geom.V(p.Y, -p.X, p.Z) },
		"inside out":      func(p geom.Vec) geom.Vec { return geom.V(-p.X, p.Y, p.Z) },
		"in centimetres":  func(p geom.Vec) geom.Vec { return p.Scale(0.1) },
		"in inches":       func(p geom.Vec) geom.Vec { return p.Scale(1 / 25.4) },
		"in whole metres": func(p geom.Vec) geom.Vec { return p.Scale(0.001) },
	} {
		t.Run(name, func(t *testing.T) {
			f := fit(t, plain().Moved(move))
			checkPlain(t, f)
			check.Near(t, "the floor's worst", f.Floor.Worst, 0, 0.05)
			check.Near(t, "the wall's worst", f.Wall.Worst, 0, 0.15)
			check.Equal(t, "warnings", len(f.Warnings), 0)
			check.Equal(t, "openings", len(f.Stadium.Openings), 0)
			check.Equal(t, "name", f.Stadium.Name, "Club dish")
		})
	}
}

func TestWhatATopCannotReachLeavesTheFitAsItIs(t *testing.T) {
	shell := []float64{0, -1, 150, paraboloid(150) - 1, 151, 79, 170, -1, 171, -1, 152, 80, 150, 80}
	sheet := []float64{150, 80}
	for radius := 150.0; radius >= 0; radius -= 2 {
		sheet = append(sheet, radius, paraboloid(radius))
		shell = slices.Insert(shell, 2, radius, paraboloid(radius)-1)
	}
	drained := plain()
	drained.Faces = slices.DeleteFunc(drained.Faces, func(f mesh.Face) bool { return drained.Points[f.Corners[0]].Flat().Len() < 4 })
	for name, m := range map[string]*mesh.Mesh{
		"a tray on one side":    joined(plain(), turned(0, 90, 154, -3, 260, -3, 260, 0, 154, 0, 154, -3)),
		"a far speck":           joined(plain(), turned(0, 360, 0, 0, 1, 0, 0, 1).Moved(geom.V(900, 700, 0).Add)),
		"a cover with a window": joined(plain(), turned(0, 360, 90, 78, 150, 78, 150, 80, 90, 80, 90, 78)),
		"a closed lid":          joined(plain(), turned(0, 360, 0, 78, 150, 78, 150, 80, 0, 80)),
		"a thin shell":          turned(0, 360, append(shell, sheet[2:]...)...),
		"a single sheet":        turned(0, 360, sheet...),
		"a hole in the middle":  drained,
	} {
		t.Run(name, func(t *testing.T) { checkPlain(t, fit(t, m)) })
	}
}

func TestEachKindOfOpeningBecomesAPocketInItsPlace(t *testing.T) {
	window := turned(100, 130, 150, 65, 154, 65, 154, 80, 150, 80, 150, 65)
	sill := wall(220, 265, 36)
	f := fit(t, joined(bowl(paraboloid, 155), wall(25, 100, 80), window, wall(130, 220, 80), sill, wall(265, 301, 80), wall(307, 325, 80)))
	checkPlain(t, f)
	want := []blueprint.Opening{{Bearing: -5, Width: 150 * math.Pi / 3}, {Bearing: -117.5, Width: 150 * math.Pi / 4}, {Bearing: 115, Width: 150 * math.Pi / 6}}
	if len(f.Stadium.Openings) != len(want) {
		t.Fatalf("the openings are %v, want %v", f.Stadium.Openings, want)
	}
	built, err := f.Stadium.Build("test")
	check.OK(t, err)
	for i, pocket := range built.Pockets {
		check.Near(t, "bearing", pocket.Bearing, want[i].Bearing, 0.6)
		check.Near(t, "width", pocket.Width, want[i].Width, 3)
	}
	warns(t, f, "too narrow for a top")
}

func TestTheDeviationIsTheModelsOwn(t *testing.T) {
	hump := turned(30, 60, 80, 0, 110, 0, 110, paraboloid(110), 95, paraboloid(95)+3, 80, paraboloid(80), 80, 0)
	f := fit(t, joined(plain(), hump))
	checkPlain(t, f)
	check.Near(t, "the floor's worst", f.Floor.Worst, 3, 0.15)
	check.Near(t, "its bearing", f.Floor.Bearing, 45, 15)
	share := (110*110 - 80*80) / (12.0 * 150 * 150)
	check.Near(t, "the floor's typical", f.Floor.Typical, 3*math.Sqrt(share/3), 0.02) // a triangle's mean square is a third of its peak's
	warns(t, f, "The floor is up to")
	check.Near(t, "the hump on the map", f.Farthest(30, 60, 80, 110), 3, 0.15)

	oval := fit(t, plain().Moved(func(p geom.Vec) geom.Vec { return geom.V(1.04*p.X, p.Y, 0.96*p.Z) }))
	check.Near(t, "an oval wall's worst", oval.Wall.Worst, 6, 0.5)
	warns(t, oval, "The wall is up to 6 mm off")
}

func TestASlopingWallStandsWhereTheBladesMeetIt(t *testing.T) {
	f := fit(t, turned(0, 360, 0, 0, 170, 0, 170, 60, 165, 60, 140, 20, 80, 8, 0, 3))
	check.Near(t, "radius", f.Stadium.Radius, 140+15*25.0/40, 0.6)
	check.Near(t, "the floor's worst", f.Floor.Worst, 0, 0.35)
}

func TestAStepIsRoundedToWhatThePhysicsTakes(t *testing.T) {
	f := fit(t, joined(turned(0, 360, 0, -3, 155, -3, 155, 25, 100, 14, 100, 8, 0, 0), wall(0, 360, 80)))
	check.OK(t, f.Stadium.Profile.Check())
	check.Near(t, "radius", f.Stadium.Radius, 150, 0.2)
	check.Near(t, "the floor's worst", f.Floor.Worst, 3, 0.5)
	check.Near(t, "the floor away from the step", f.Height(50), 4, 0.1)
}

func TestABowlWithNoWallGetsTheLowest(t *testing.T) {
	f := fit(t, joined(bowl(paraboloid, 140), turned(0, 360, 140, -3, 190, -3, 140, paraboloid(140), 140, -3)))
	check.Near(t, "radius", f.Stadium.Radius, 140, 1.1)
	check.Equal(t, "wall height", f.Stadium.WallHeight, blueprint.MinFittedWall)
	warns(t, f, "no wall")
}

func TestABowlOfAnotherSizeIsScaledToTheNearestAndSaysSo(t *testing.T) {
	for factor, radius := range map[float64]float64{0.5: blueprint.MinFittedRadius, 3: blueprint.MaxFittedRadius} {
		m := plain().Moved(func(p geom.Vec) geom.Vec { return p.Scale(factor) })
		f := fit(t, m)
		check.Near(t, "radius", f.Stadium.Radius, radius, 0.02*radius)
		warns(t, f, "of its true size")
		f.Choices.Scale = 100
		_, err := load(t, m).Fit(f.Choices)
		check.Says(t, err, "Club dish.stl", "must be from 200 to 600 mm")
	}
}

func TestAModelWithNoFloorIsRefused(t *testing.T) {
	model := load(t, wall(0, 360, 40))
	_, err := model.Fit(model.Decide())
	check.Says(t, err, "Club dish.stl", "no bowl")
}

// The game's own stadiums have rails, chutes, trays and a casing, all as open sheets.
func TestTheCataloguesStadiumsComeBackFromTheirMeshes(t *testing.T) {
	for _, stadium := range partstest.Catalogue(t).Stadiums {
		t.Run(stadium.ID, func(t *testing.T) {
			f := fit(t, stadium.Mesh().Moved(func(p geom.Vec) geom.Vec { return p.Scale(1000) }))
			check.Near(t, "radius", f.Stadium.Radius, stadium.Wall.Radius, 0.3)
			check.Near(t, "wall height", f.Stadium.WallHeight, stadium.Wall.Height, 1.5)
			check.Equal(t, "openings", len(f.Stadium.Openings), len(stadium.Pockets))
			check.Near(t, "floor height", f.Height(84), stadium.Body.Height(0.084, 0).Millimetres(), 0.1)
		})
	}
}

// Whatever its triangles, a model gives an error or a stadium that can be saved and built.
func TestAnyRoundModelGivesAValidStadiumOrAnError(t *testing.T) {
	r := geom.NewRandom(5, 0)
	fitted := 0
	for range 25 {
		outline := []float64{0, 0}
		roughness := r.Between(0.1, 1.5)
		for radius, height := 0.0, 0.0; radius < 160; {
			run := r.Between(0, 20)
			radius += run
			height += run * roughness * r.Between(-0.6, 1)
			outline = append(outline, radius, height)
		}
		model := load(t, turned(0, 360, outline...))
		f, err := model.Fit(model.Decide())
		if err != nil {
			continue
		}
		fitted++
		data, err := json.Marshal(f.Stadium)
		check.OK(t, err)
		var read blueprint.Stadium
		check.OK(t, json.Unmarshal(data, &read))
		check.OK(t, read.Check())
	}
	check.Equal(t, "most were fitted", fitted > 15, true)
}

func BenchmarkFitAMillionTriangles(b *testing.B) {
	outline := mesh.Pairs(150, 80)
	for radius := 150.0; radius >= 0; radius -= 0.3 {
		outline = append(outline, mesh.Point2{X: radius, Y: paraboloid(radius)})
	}
	model := load(b, mesh.Sweep(outline, 0, geom.Tau, 1000, mesh.Material{}))
	for b.Loop() {
		_, err := model.Fit(model.Decide())
		check.OK(b, err)
	}
}
