package mesh

import (
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
)

// cylinder stands on y = 0.
func cylinder(radius, height float64) *Mesh {
	return Sweep(Pairs(0, 0, radius, 0, radius, height, 0, height), 0, geom.Tau, 720, Material{})
}

func TestACylinderWeighsAsTheFormulasSay(t *testing.T) {
	const (
		radius  = 0.02
		height  = 0.01
		density = 1200
	)
	b := cylinder(radius, height).Weigh([]float64{density})
	mass := density * math.Pi * radius * radius * height
	check.Near(t, "mass", b.Mass/mass, 1, 1e-4)
	check.Near(t, "centre", b.Centre.Sub(geom.V(0, height/2, 0)).Len(), 0, 1e-9)
	check.Near(t, "axial inertia", b.Axial()/(mass*radius*radius/2), 1, 1e-4)
	check.Near(t, "transverse inertia", b.Transverse()/(mass*(3*radius*radius+height*height)/12), 1, 1e-4)
}

func TestWatertightFindsHolesAndFlippedFaces(t *testing.T) {
	whole := cylinder(1, 1)
	holed := cylinder(1, 1)
	flipped := cylinder(1, 1)
	holed.Faces = holed.Faces[1:]
	slices.Reverse(flipped.Faces[0].Corners[:])
	check.Equal(t, "whole, holed, flipped and empty", [...]bool{whole.Watertight(), holed.Watertight(), flipped.Watertight(), new(Mesh).Watertight()}, [4]bool{true})
}

func TestTheSilhouetteFollowsTheShapeAndItsMirror(t *testing.T) {
	m := new(Mesh)
	m.Append(cylinder(1, 1), geom.Polar(0.5, 0, 1), 0)
	for _, towards := range []float64{1, -1} {
		radii, _ := m.Silhouette(90)
		for i, radius := range radii {
			sin, cos := math.Sincos(geom.Tau*(float64(i)+0.5)/90 - towards)
			check.Near(t, "radius", radius, 0.5*cos+math.Sqrt(1-0.25*sin*sin), 1e-4)
		}
		m.Mirror()
		check.Near(t, "volume", m.Weigh([]float64{1}).Mass, math.Pi, 1e-3)
	}
}

func TestTrianglesCoverAnyStarShapedPolygon(t *testing.T) {
	r := geom.NewRandom(1, 0)
	for range 200 {
		polygon := make([]Point2, 4+r.Index(30))
		sense := math.Copysign(1, r.Spread(1))
		for i := range polygon {
			p := geom.Polar(r.Between(0.2, 1), 0, sense*geom.Tau*float64(i)/float64(len(polygon)))
			polygon[i] = Point2{p.X, p.Z}
		}
		covered := 0.0
		for _, c := range Triangulate(polygon) {
			covered += math.Abs(signedArea2(polygon[c[0]], polygon[c[1]], polygon[c[2]])) / 2
		}
		check.Near(t, "area", covered, math.Abs(Area(polygon)), 1e-12)
	}
}

func TestShadingSmoothsCurvesAndKeepsCreases(t *testing.T) {
	for _, v := range cylinder(1, 1).Shade().Vertices {
		n, p := v.Normal, v.Position
		onEnd := math.Abs(float64(n[1])) > 0.9999
		onSide := n[0]*p[0]+n[2]*p[2] > 0.9999
		if !onEnd && !onSide {
			t.Fatalf("at %v the normal is %v", p, n)
		}
	}
}

func TestColoursAreSixHexDigits(t *testing.T) {
	var c Colour
	check.OK(t, c.UnmarshalText([]byte("#19c8FF")))
	check.Equal(t, "colour", c, Hex(0x19C8FF))
	for _, text := range []string{"19C8FF", "#FFF", "#19C8FG", "#+9C8FF", ""} {
		check.Says(t, c.UnmarshalText([]byte(text)), "not a colour")
	}
}
