package remesh_test

import (
	"context"
	"errors"
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/model/mesh"
	"gyre/internal/model/remesh"
	"gyre/internal/testing/check"
)

const mm = 1e-3

// box takes two opposite corners, in mm.
func box(low, high geom.Vec) *mesh.Mesh {
	square := mesh.Sweep(mesh.Pairs(0, 0, 1, 0, 1, 1, 0, 1), 0, geom.Tau, 4, mesh.Material{}) // its corners are on the axes
	return square.Moved(func(p geom.Vec) geom.Vec {
		return geom.V(geom.Lerp(low.X, high.X, (1+p.X-p.Z)/2), geom.Lerp(low.Y, high.Y, p.Y), geom.Lerp(low.Z, high.Z, (1+p.X+p.Z)/2)).Scale(mm)
	})
}

func cube(x, y, z, side float64) *mesh.Mesh {
	return box(geom.V(x, y, z), geom.V(x+side, y+side, z+side))
}

func hollow(m *mesh.Mesh) *mesh.Mesh {
	m.Flip()
	return m
}

func recipe(cut *mesh.Mesh, shells ...*mesh.Mesh) remesh.Recipe {
	r := remesh.Recipe{Add: new(mesh.Mesh), Cut: cut, Cell: 0.4 * mm, Gap: 0.25 * mm, Strut: 2 * mm}
	for _, shell := range shells {
		r.Add.Add(shell)
	}
	return r
}

func build(t *testing.T, r remesh.Recipe) remesh.Solid {
	t.Helper()
	solid, err := r.Build(jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "it is watertight", solid.Mesh.Watertight(), true)
	return solid
}

func volume(m *mesh.Mesh) float64 { return m.Weigh(nil).Mass / (mm * mm * mm) }

func TestShellsBecomeTheSolidThatTheyStandFor(t *testing.T) {
	none := new(mesh.Mesh)
	for name, c := range map[string]struct {
		recipe remesh.Recipe
		volume float64 // mm³
		euler  int     // 2 for each shell, less 2 for each hole through it
	}{
		"touching":       {recipe(none, cube(0, 0, 0, 10), cube(10, 0, 0, 10)), 2000, 2},
		"overlapping":    {recipe(none, cube(0, 0, 0, 10), cube(5, 5, 5, 10)), 1875, 2},
		"twice over":     {recipe(none, cube(0, 0, 0, 10), cube(0, 0, 0, 10)), 1000, 2},
		"a little apart": {recipe(none, cube(0, 0, 0, 10), cube(10.2, 0, 0, 10)), 2020, 2},
		"drilled":        {recipe(box(geom.V(3, -1, 3), geom.V(7, 11, 7)), cube(0, 0, 0, 10)), 840, 0},
		"a large cavity": {recipe(none, cube(0, 0, 0, 10), hollow(cube(2, 2, 2, 6))), 784, 4},
		"a small cavity": {recipe(none, cube(0, 0, 0, 10), hollow(cube(2, 2, 2, 2))), 1000, 2},
		"a speck":        {recipe(none, cube(0, 0, 0, 10), cube(12, 0, 0, 0.8)), 1000, 2},
	} {
		t.Run(name, func(t *testing.T) {
			solid := build(t, c.recipe)
			check.Near(t, "volume", volume(solid.Mesh), c.volume, 0.5)
			check.Equal(t, "the Euler characteristic", len(solid.Mesh.Points)-len(solid.Mesh.Faces)/2, c.euler)
			check.Equal(t, "it has few faces", len(solid.Mesh.Faces) < 150, true)
			check.Equal(t, "pieces tied on", solid.Tied, 0)
		})
	}
}

func TestATiltedCubeKeepsItsCorners(t *testing.T) {
	tilted := cube(0, 0, 0, 10).Moved(func(p geom.Vec) geom.Vec { return p.Turn(geom.V(1, 2, 3).Unit(), 0.7) })
	solid := build(t, recipe(new(mesh.Mesh), tilted))
	check.Near(t, "volume", volume(solid.Mesh), 1000, 1)
	for _, corner := range tilted.Points[1 : len(tilted.Points)-1] { // the first and the last are the middles of faces
		nearest := math.Inf(1)
		for _, p := range solid.Mesh.Points {
			nearest = min(nearest, p.Sub(corner).Len())
		}
		check.Near(t, "the distance to a corner", nearest, 0, 0.1*mm)
	}
}

// Thin plates at any angle make every kind of pinch, and loose pieces.
func TestAnyHeapOfPlatesBecomesOneManifoldSolid(t *testing.T) {
	r := geom.NewRandom(3, 0)
	tied := 0
	for range 20 {
		plates := []*mesh.Mesh{cube(0, 0, 0, 4)}
		for range 5 {
			axis := geom.V(r.Spread(1), r.Spread(1), r.Spread(1)).Unit()
			angle := r.Spread(math.Pi)
			shift := geom.V(r.Spread(6), r.Spread(6), r.Spread(6)).Scale(mm)
			plate := box(geom.Vec{}, geom.V(6, r.Between(0.05, 1), 6))
			plates = append(plates, plate.Moved(func(p geom.Vec) geom.Vec { return p.Turn(axis, angle).Add(shift) }))
		}
		solid := build(t, recipe(new(mesh.Mesh), plates...))
		check.Equal(t, "pieces left out", solid.Dropped, 0)
		tied += solid.Tied
	}
	check.Equal(t, "some were tied on", tied > 10, true)
}

func TestASheetTooThinToSampleIsRefused(t *testing.T) {
	_, err := recipe(new(mesh.Mesh), box(geom.Vec{}, geom.V(10, 0.01, 10))).Build(jobs.Silent)
	check.Says(t, err, "too thin")
}

func TestACancelledBuildStops(t *testing.T) {
	_, err := recipe(new(mesh.Mesh), cube(0, 0, 0, 10)).Build(func(float64) error { return context.Canceled })
	check.Equal(t, "it was cancelled", errors.Is(err, context.Canceled), true)
}
