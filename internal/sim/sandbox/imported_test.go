package sandbox

import (
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

func TestAnImportedTippeTopTurnsOverOnTheTable(t *testing.T) {
	var profile []float64 // a ball of 30 mm that is cut off and hollowed out above, round a stem
	for step := range 23 {
		sin, cos := math.Sincos(0.1 * float64(step))
		profile = append(profile, 15*sin, 15*(1-cos))
	}
	profile = append(profile, 11, 23.8, 11.5, 15, 8, 9, 2.5, 8, 2.5, 33, 0, 33)
	shape := mesh.Sweep(mesh.Pairs(profile...), 0, geom.Tau, 48, mesh.Material{}).Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) })
	model, err := importer.Load(fstest.MapFS{"a.stl": {Data: modelfile.EncodeSTL(shape)}}, "a.stl", jobs.Silent)
	check.OK(t, err)
	part, err := importer.Guess(model)[0].Fit().Part(partstest.Catalogue(t), "")
	check.OK(t, err)
	var top parts.Top
	top.Fill(part)

	tables, err := Tables()
	check.OK(t, err)
	table := tables[slices.IndexFunc(tables, func(s *parts.Stadium) bool { return s.ID == "table" })]
	lab, err := New(&Setup{Stadium: table, Gravity: float64(units.Gravity), Tops: []Placement{{Spec: top.Spec(), Tilt: 6, Spin: 3000}}})
	check.OK(t, err)
	for lab.Time() < 6 && lab.Reading(0).Tilt < 160*units.Degree {
		lab.Step()
	}
	t.Log("it took", lab.Time())
	check.Near(t, "its tilt", lab.Reading(0).Tilt.Degrees(), 170, 10)
}
