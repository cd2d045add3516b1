package importer

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
)

// lathe returns a solid of revolution in metres, from pairs of radius and height in millimetres.
func lathe(segments int, profile ...float64) *mesh.Mesh {
	return mesh.Sweep(mesh.Pairs(profile...), 0, geom.Tau, segments, mesh.Material{}).Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) })
}

// arc returns the profile of a ball that stands on y = 0, from its foot to an angle from there.
func arc(radius, to float64) (profile []float64) {
	const steps = 48
	for i := range steps + 1 {
		sin, cos := math.Sincos(to * float64(i) / steps)
		profile = append(profile, max(0, math.Round(1e6*radius*sin)/1e6), radius*(1-cos))
	}
	return profile
}

func square(x float64) float64 { return x * x }

func cube(x float64) float64 { return x * x * x }

func TestAPrintWeighsItsClosedForm(t *testing.T) {
	tube := func(inner, outer, height float64) func(float64) float64 {
		return func(skin float64) float64 {
			return math.Pi * max(0, square(outer-skin)-square(min(inner+skin, 99*inner))) * (height - 2*skin)
		}
	}
	for name, c := range map[string]struct {
		mesh   *mesh.Mesh
		within func(skin float64) float64 // the volume that is deeper than a skin, in mm³
	}{
		"a disc":      {lathe(180, 0, 0, 24, 0, 24, 7, 0, 7), tube(0, 24, 7)},
		"a wide disc": {lathe(180, 0, 0, 50, 0, 50, 30, 0, 30), tube(0, 50, 30)},
		"a ring":      {lathe(180, 8, 0, 24, 0, 24, 7, 8, 7, 8, 0), tube(8, 24, 7)},
		"a thin hoop": {lathe(180, 22.5, 0, 24, 0, 24, 7, 22.5, 7, 22.5, 0), tube(22.5, 24, 7)},
		"a ball":      {lathe(180, arc(15, math.Pi)...), func(skin float64) float64 { return 4 * math.Pi / 3 * cube(15-skin) }},
		"a cube":      {lathe(4, 0, 0, 10*math.Sqrt2, 0, 10*math.Sqrt2, 20, 0, 20), func(skin float64) float64 { return cube(20 - 2*skin) }},
		// The largest ball that fits in this cone has a radius of 7.5 mm, and the core is the cone shrunk towards its centre.
		"a cone": {lathe(180, 0, 0, 15, 20, 0, 20), func(skin float64) float64 { return math.Pi * 1500 * cube(1-skin/7.5) }},
	} {
		for _, p := range []Print{{2, 15}, {1, 5}, {4, 40}} {
			got := p.Weigh(c.mesh)
			want := c.within(0) - (1-p.Infill/100)*c.within(0.45*p.Walls)
			t.Logf("%s with %v is off by %.2f%%", name, p, 100*(1e9*got.Mass/want-1))
			check.Near(t, name+"'s mass over its closed form", 1e9*got.Mass/want, 1, 0.015)
			check.Equal(t, name+" is still symmetric", parts.RigidBody(got, nil).Symmetric(), true)
		}
	}
}

func TestAPrintsInertiaIsThatOfItsSkinAndInfill(t *testing.T) {
	cylinder := func(radius, height float64) float64 { return math.Pi / 2 * math.Pow(radius, 4) * height }
	got := Print{2, 15}.Weigh(lathe(180, 0, 0, 24, 0, 24, 7, 0, 7))
	check.Near(t, "inertia over its closed form", 1e15*got.Axial()/(cylinder(24, 7)-0.85*cylinder(23.1, 5.2)), 1, 0.01)
}
