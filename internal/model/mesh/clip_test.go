package mesh

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
)

func turned(profile ...float64) *Mesh { return Sweep(Pairs(profile...), 0, geom.Tau, 24, Material{}) }

func TestACutIsClosedByFacesThatDoNotOverlap(t *testing.T) {
	section := 12 * math.Sin(geom.Tau/24) // of a 24-gon with a radius of 1
	rod := func(radius float64) *Mesh { return turned(0, 1, radius, 1, radius, 9, 0, 9) }
	drilled := turned(0, 0, 10, 0, 10, 10, 0, 10)
	for i := range 5 {
		cavity := rod(2)
		cavity.Flip()
		drilled.Append(cavity, geom.Polar(6, 0, geom.Tau*float64(i)/5), 0)
	}
	drilled.Append(rod(1), geom.V(6, 0, 0), 0) // within a cavity
	for name, c := range map[string]struct {
		mesh *Mesh
		area float64
	}{
		"a rod":         {rod(3), 9 * section},
		"a cup":         {turned(0, 0, 5, 0, 5, 9, 4, 9, 4, 1, 0, 1), 9 * section},
		"five cavities": {drilled, 81 * section},
	} {
		slab := c.mesh.Between(2, 5)
		check.Equal(t, name+" is watertight", slab.Watertight(), true)
		check.Near(t, name+"'s volume", slab.Moments(nil).Mass, 3*c.area, 1e-9)
		caps := slab.Select(func(f Face) bool { return slab.Normal(f).Flat().Len() == 0 })
		check.Near(t, name+"'s caps", caps.Area(), 2*c.area, 1e-9)
	}
	check.Equal(t, "faces above the top", len(rod(1).Between(10, 11).Faces), 0)
}
