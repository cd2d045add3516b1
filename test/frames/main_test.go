// Package frames tests the game within the test's own process and on a scripted
// clock, where its frames and its state can be examined.
package frames

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/app"
	"gyre/internal/base/geom"
	"gyre/internal/base/logging"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

func TestMain(m *testing.M) { os.Exit(driver.RunTests(m)) }

// open starts the game on Home. The test's goroutine stands in for the main
// one, which X11 allows so long as it keeps its thread.
func open(t testing.TB, options app.Options) *driver.Driver {
	t.Helper()
	return start(t, options, driver.Open)
}

func start(t testing.TB, options app.Options, begin func(app.Options) (*driver.Driver, error)) *driver.Driver {
	t.Helper()
	runtime.LockOSThread()
	options.DataDir = cmp.Or(options.DataDir, t.TempDir())
	options.Size = cmp.Or(options.Size, size(640, 360))
	options.Speed = cmp.Or(options.Speed, 1)
	r, err := begin(options)
	check.OK(t, err)
	t.Cleanup(func() {
		check.Equal(t, "GL errors", r.Renderer.Stats().Errors, 0)
		r.Close()
		runtime.UnlockOSThread()
		log, err := os.ReadFile(filepath.Join(options.DataDir, logging.FileName))
		if logged := regexp.MustCompile(`ERROR.*`).Find(log); logged != nil {
			err = errors.Join(err, errors.New(string(logged)))
		}
		if err := errors.Join(r.Err, err); err != nil {
			t.Errorf("%v, with the log ending:\n%s", err, log[max(0, len(log)-4000):])
		}
	})
	return r
}

func size(width, height int) *settings.Size { return &settings.Size{Width: width, Height: height} }

// fight goes from Home into the default battle.
func fight(r *driver.Driver) {
	r.Tap("Enter", "Enter")
	r.Launch("Space")
}

func presets() []drawlist.Quality {
	return []drawlist.Quality{drawlist.Low, drawlist.Medium, drawlist.High}
}

// project is the pixel at which a frame shows a point.
func project(f *drawlist.Frame, p geom.Vec) (x, y float64) {
	clip := f.View.Projection.Mul4x1(mgl32.Vec3(mesh.Single(p)).Vec4(1))
	return float64(f.Width) * float64(1+clip[0]/clip[3]) / 2, float64(f.Height) * float64(1-clip[1]/clip[3]) / 2
}

// widthOnScreen is that of a top of 48 mm, in pixels.
func widthOnScreen(f *drawlist.Frame, centre geom.Vec) float64 {
	right := f.View.Projection.Row(0).Vec3().Normalize()
	half := geom.V(float64(right[0]), float64(right[1]), float64(right[2])).Scale(0.024)
	from, _ := project(f, centre.Sub(half))
	to, _ := project(f, centre.Add(half))
	return to - from
}
