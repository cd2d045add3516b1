package shape

import (
	"math"
	"testing"

	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
)

func plain(string) (mesh.Material, error) { return mesh.Material{}, nil }

func TestEachFormHasItsVolume(t *testing.T) {
	slab := Slab{From: 1, To: 3}
	circle := []polar{{0, 20}, {45, 20}}
	for name, c := range map[string]struct {
		solid Solid
		want  float64 // mm³
	}{
		"lathe":  {Solid{Lathe: Lathe{{0, 0}, {20, 0}, {0, 6}}}, math.Pi * 400 * 6 / 3},
		"loop":   {Solid{Lathe: Lathe{{18, 0}, {20, 0}, {20, 1}, {18, 1}}}, math.Pi * (400 - 324)},
		"tip":    {Solid{Tip: &Tip{Radius: 20, Depth: 3, Length: 30}}, math.Pi * 400 * (27 + 2)},
		"ring":   {Solid{Ring: &Ring{Slab: slab, Count: 4, Inner: 10, Edge: circle}}, math.Pi * 300 * 2},
		"prisms": {Solid{Prisms: &Prism{Slab: slab, Count: 3, Outline: []polar{{0, 10}, {60, 10}, {60, 20}, {0, 20}}}}, math.Pi * 300},
	} {
		for _, sweep := range []float64{0, 3} { // a shear, which keeps the volume
			m, err := (&Drawing{Sweep: sweep, Solids: []Solid{c.solid}}).Build(plain)
			check.OK(t, err)
			check.Near(t, name+"'s volume", m.Weigh([]float64{1e9}).Mass/c.want, 1, 0.015)
		}
	}
}

func TestASolidWithNoFormIsRefused(t *testing.T) {
	_, err := (&Drawing{Solids: []Solid{{Tip: &Tip{Radius: 1, Depth: 2, Length: 1}}}}).Build(plain)
	check.Says(t, err, "solids[0]", "longer than it is deep")
}
