package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// Each layer is solid PLA, as a player's first import would be, on a stock top's disc and driver.
func TestImportedLayersArePlayableAndJaggedOnesBiteHarder(t *testing.T) {
	c := partstest.Catalogue(t)
	pool := jobs.NewPool(runtime.NumCPU())
	defer pool.Close()
	hits := map[string]float64{}
	for name, m := range map[string]*mesh.Mesh{
		"star": plate(360, 1, func(turn float64) float64 { return 15 + 9*math.Abs(1-2*geom.Fraction(5*turn)) }),
		"saw":  plate(360, 1, saw),
		"gear": plate(360, 1, func(turn float64) float64 { return 21 + 3*math.Floor(2*geom.Fraction(8*turn+0.01)) }),
		"oval": plate(360, 1, func(turn float64) float64 {
			return 1 / math.Hypot(math.Cos(geom.Tau*turn)/24, math.Sin(geom.Tau*turn)/21)
		}),
		"ring": mesh.Grid{CloseRows: true, CloseEnds: true, Rows: [][]geom.Vec{
			mesh.Arc(0.008, 0, 0, geom.Tau, 181)[:180], mesh.Arc(0.024, 0, 0, geom.Tau, 181)[:180],
			mesh.Arc(0.024, 0.007, 0, geom.Tau, 181)[:180], mesh.Arc(0.008, 0.007, 0, geom.Tau, 181)[:180],
		}}.Mesh(mesh.Material{}),
	} {
		top, _, err := c.Top("solar-kestrel")
		check.OK(t, err)
		top.Parts[parts.Layer] = playablePart(t, importMesh(t, name+".stl", m))
		var bouts batch.Bouts
		for i, stock := range c.Tops {
			bouts = append(bouts, batch.Series(batch.Bout{Tops: [2]parts.Top{top, *stock}, Stadium: c.Stadiums[0], Rules: match.Pure, Seed: uint64(i)}, 8, [2]bool{})...)
		}
		check.OK(t, bouts.Start(pool).Wait())
		hits[name] = meanImpulse(t, top, *c.Tops[1])
		t.Logf("%s: median round %v, wins %.0f%%, a first hit of %.1f mN·s", name, bouts.Quantile(0.5), bouts.Percent(batch.WonBy(0)), 1e3*hits[name])
		if bouts.Quantile(0.5) <= 8 {
			t.Errorf("%s: that is too short", name)
		}
	}
	if min(hits["star"], hits["saw"], hits["gear"]) < 1.2*max(hits["oval"], hits["ring"]) {
		t.Error("the jagged ones do not bite harder")
	}
}

// meanImpulse returns the impulse with which two tops collide in free flight, averaged over random phases of their
// blades.
func meanImpulse(t *testing.T, tops ...parts.Top) (mean float64) {
	t.Helper()
	const trials = 100
	r := geom.NewRandom(1, 0)
	for range trials {
		world := physics.NewPhysicsWorld(0, 0)
		for i, top := range tops {
			body, err := physics.NewBody(top.Spec())
			check.OK(t, err)
			world.Add(&physics.Beyblade{Body: body}, nil)
			side := float64(2*i - 1)
			check.OK(t, body.Launch(physics.State{
				Position: units.Vector[units.Length]{X: units.Length(0.03 * side), Y: -body.Spec().Blade.Height}, Axis: units.Direction{Y: 1},
				Velocity: units.Vector[units.Speed]{X: units.Speed(-0.2 * side)}, AngularVelocity: units.Vector[units.Spin]{Y: 800}, Phase: units.Angle(r.Spread(4)),
			}))
		}
		for range 30 {
			world.Step()
			for _, contact := range world.Contacts() {
				mean += float64(contact.Impulse) / trials
			}
		}
	}
	return mean
}

// BenchmarkImport reads a binary STL or a 3MF from disk, repairs, fits and weighs it, and makes a part of it.
// peak-MB is the most that the Go heap held meanwhile, garbage included.
func BenchmarkImport(b *testing.B) {
	for _, name := range []string{"a.stl", "a.3mf"} {
		for _, triangles := range []int{100_000, 300_000, 1_000_000} {
			b.Run(fmt.Sprint(name[2:], "/triangles=", triangles), func(b *testing.B) {
				folder := b.TempDir()
				encode := map[string]func(*mesh.Mesh) []byte{"a.stl": modelfile.EncodeSTL, "a.3mf": plain3MF}[name]
				check.OK(b, os.WriteFile(filepath.Join(folder, name), encode(plate(1000, triangles/4000, saw)), 0o600))
				partstest.Catalogue(b)
				runtime.GC()
				stop, peak := make(chan bool), make(chan uint64)
				go watchHeap(stop, peak)
				b.ReportAllocs()
				for b.Loop() {
					model, err := Load(os.DirFS(folder), name, jobs.Silent)
					check.OK(b, err)
					playablePart(b, Guess(model)[0].Fit())
				}
				close(stop)
				b.ReportMetric(float64(<-peak)/1e6, "peak-MB")
			})
		}
	}
}

// plain3MF returns a compressed 3MF file of one object, in metres.
func plain3MF(m *mesh.Mesh) []byte {
	text := []byte(`<model unit="meter"><resources><object id="1"><mesh><vertices>`)
	for _, p := range m.Points {
		text = fmt.Appendf(text, "\n<vertex x=\"%.9f\" y=\"%.9f\" z=\"%.9f\"/>", p.X, p.Y, p.Z)
	}
	text = append(text, "</vertices><triangles>"...)
	for _, f := range m.Faces {
		text = fmt.Appendf(text, "\n<triangle v1=\"%d\" v2=\"%d\" v3=\"%d\"/>", f.Corners[0], f.Corners[1], f.Corners[2])
	}
	text = append(text, `</triangles></mesh></object></resources><build><item objectid="1"/></build></model>`...)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, _ := archive.Create("3D/3dmodel.model") // writing to memory cannot fail
	_, _ = entry.Write(text)
	_ = archive.Close()
	return packed.Bytes()
}

func watchHeap(stop <-chan bool, peak chan<- uint64) {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	most := uint64(0)
	for {
		metrics.Read(sample)
		most = max(most, sample[0].Value.Uint64())
		select {
		case <-stop:
			peak <- most
			return
		case <-time.After(time.Millisecond):
		}
	}
}

func TestAPrintedLayerIsRegulationAndOneOfSolidSteelPlaysAsOpenClass(t *testing.T) {
	c := partstest.Catalogue(t)
	printed := importMesh(t, "saw.stl", plate(360, 1, saw))
	top := *c.Tops[0]
	top.Parts[parts.Layer] = playablePart(t, printed)
	check.Equal(t, "in PLA it is regulation", top.Regulation(), true)

	steel := printed.Choices
	steel.Material = "steel"
	top.Parts[parts.Layer] = playablePart(t, printed.piece.Model.Fit(parts.Layer, steel))
	check.Equal(t, "in steel it is regulation", top.Regulation(), false)
	check.Equal(t, "the reason", top.Breaches()[0].Of, parts.MassLimit)
	bout := batch.Bout{Tops: [2]parts.Top{top, *c.Tops[1]}, Stadium: c.Stadiums[0], Rules: match.Pure}
	check.OK(t, bout.Play())
}
