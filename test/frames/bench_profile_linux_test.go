package frames

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gyre/assets"
	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/player/save"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

// keepRing keeps a ring with five lobes, of about so many triangles, as a model for a part.
func keepRing(b *testing.B, file *save.File, kind parts.Kind, triangles int) blueprint.Model {
	const sections = 50
	grid := mesh.Grid{CloseRows: true, CloseEnds: true}
	for section := range sections {
		sin, cos := math.Sincos(geom.Tau * float64(section) / sections)
		count := triangles / (2 * sections)
		var row []geom.Vec
		for i := range count {
			bearing := geom.Tau * float64(i) / float64(count)
			row = append(row, geom.Polar(14+(7+math.Sin(5*bearing))*cos, 2.5*sin, bearing)) // mm
		}
		grid.Rows = append(grid.Rows, row)
	}
	files := fstest.MapFS{"ring.stl": {Data: modelfile.EncodeSTL(grid.Mesh(mesh.Material{}).Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) }))}}
	model, err := importer.Load(files, "ring.stl", jobs.Silent)
	check.OK(b, err)
	packed, err := model.Pack(files, jobs.Silent)
	check.OK(b, err)
	return blueprint.Model{File: file.Keep(packed, blueprint.ModelExtension), Choices: model.Decide(kind)}
}

// fullProfile writes a profile at both its limits. A third of its tops have an imported layer of 100,000 triangles, the first
// among them, and every third of those an imported disc of 30,000 too. A third have a designed layer. Every stadium has a
// picture, and half are fitted to a model. No two share a build.
func fullProfile(b *testing.B) (folder string) {
	folder = b.TempDir()
	file := saved(folder)
	catalogue, err := parts.Load(assets.FS()) // not the tests' own, which would stay in memory
	check.OK(b, err)
	layer := keepRing(b, file, parts.Layer, 100_000)
	disc := keepRing(b, file, parts.Disc, 30_000)
	picture := image.NewNRGBA(image.Rect(0, 0, 1024, 1024))
	for i := range picture.Pix {
		picture.Pix[i] = byte(i*i>>12) | byte(i%4/3*0xFF)
	}
	var encoded bytes.Buffer
	check.OK(b, png.Encode(&encoded, picture))
	floor := file.Keep(encoded.Bytes(), blueprint.PictureExtension)
	file.Change(func(p *save.Profile) {
		for i := range save.MaxTops {
			top := blueprint.Copy(catalogue.Tops[i%len(catalogue.Tops)])
			top.Label = blueprint.Label{ID: fmt.Sprint("T", i), Name: fmt.Sprint("Top ", i)}
			layer.Scale = 95 + float64(i)/10
			disc.Scale = layer.Scale
			switch i % 3 {
			case 0:
				top.Layer = blueprint.Part{Model: layer}
			case 1:
				top.Layer = blueprint.Part{Design: blueprint.NewDesign()}
				top.Layer.Design.Blades = float64(2 + i%15)
			}
			if i%9 == 3 {
				top.Disc = blueprint.Part{Model: disc}
			}
			p.Tops = append(p.Tops, top)
		}
		for i := range save.MaxStadiums {
			stadium := blueprint.NewStadium()
			stadium.Label = blueprint.Label{ID: fmt.Sprint("S", i), Name: fmt.Sprint("Stadium ", i)}
			stadium.Picture = floor
			for point := 0; i%2 == 0 && stadium.Profile.Reach() < stadium.Radius; point++ {
				stadium.Profile = append(stadium.Profile, 0.02*float64(point*point))
			}
			p.Stadiums = append(p.Stadiums, stadium)
		}
	})
	check.OK(b, file.Flush())
	return folder
}

// takePeak returns the most memory that this process has had resident since the last call, in MB.
func takePeak(b *testing.B) float64 {
	status, err := os.ReadFile("/proc/self/status")
	check.OK(b, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(line, &kibibytes)
	check.OK(b, err)
	check.OK(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0o200))
	return kibibytes * 1024 / 1e6
}

// paceUntil runs frames at a display's pace until a condition holds.
func paceUntil(r *driver.Driver, holds func() bool) {
	r.Until("the workers", func() bool {
		time.Sleep(r.FrameTime)
		return holds()
	})
}

// timeExhibit makes a choice in the workshop, and returns the CPU time of all threads until it shows a top that it did not before.
func timeExhibit(b *testing.B, r *driver.Driver, hall int, choose func()) time.Duration {
	before := cpuTime(b)
	choose()
	paceUntil(r, func() bool { return len(r.Last.Solids) > hall })
	return cpuTime(b) - before
}

// BenchmarkFullProfile browses every top and stadium of a full profile in the workshop, and then starts a round with
// some of them. Its own share gives GL nothing; the other gives it everything, and draws each item once on low quality.
func BenchmarkFullProfile(b *testing.B) {
	b.Run("own", func(b *testing.B) { browseFullProfile(b, false) })
	b.Run("drawing", func(b *testing.B) { browseFullProfile(b, true) })
}

func browseFullProfile(b *testing.B, drawing bool) {
	folder := fullProfile(b)
	debug.FreeOSMemory()
	r := start(b, app.Options{DataDir: folder, Size: size(1280, 720), Quality: new(drawlist.Low), Seed: 1}, driver.Start)
	r.Blind = !drawing
	paceUntil(r, r.On(engine.Home))
	look := func() {
		paceUntil(r, func() bool { return !r.Probe.Busy() })
		r.Drawing = drawing
		r.Frame()
		r.Drawing = false
	}
	look()
	takePeak(b) // which is that of loading
	home := takePeak(b)
	var first, slowest time.Duration
	r.Click("Profiles")
	hall := len(r.Last.Solids)
	r.Click("Back")
	click := func(label string) {
		spot, found := r.UI.Find(label)
		check.Equal(b, label+" is there", found, true)
		r.Point(spot.At(0.9))
		r.Tap(input.LeftClick)
	}
	for b.Loop() {
		first = timeExhibit(b, r, hall, func() {
			click("Workshop")
			r.Frame()
		})
		look()
		click("Top 1")
		for range save.MaxTops - 2 {
			look()
			slowest = max(slowest, timeExhibit(b, r, hall, func() { r.Tap("Down") }))
		}
		click("Top 97")
		b.ReportMetric(takePeak(b), "tops-MB")

		r.Click("Stadiums")
		click("Stadium 1")
		for range save.MaxStadiums - 2 {
			look()
			r.Tap("Down")
		}
		click("Stadium 28")
		b.ReportMetric(takePeak(b), "stadiums-MB")

		r.Click("Back", "Battle")
		r.Choose(driver.Stadium, -1)
		r.Choose(driver.FirstTop, -4) // the last that is imported
		look()
		b.ReportMetric(takePeak(b), "grid-MB")
		r.Click("Start")
		r.Launch("Space")
		look()
		b.ReportMetric(takePeak(b), "battle-MB")
		r.Tap("Esc")
		r.Click("Home")
	}
	b.ReportMetric(home, "home-MB")
	b.ReportMetric(first.Seconds(), "first-cpu-s")
	b.ReportMetric(slowest.Seconds(), "slowest-cpu-s")
}
