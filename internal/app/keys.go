package app

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/jobs"
	"gyre/internal/logbook"
	"gyre/internal/ui"
	"gyre/render"
	"gyre/states"
)

// The debug overlay's stages, which F3 steps through.
const (
	debugOff = iota
	debugOutlines
	debugWireframe
	debugStages
)

// globalKeys works the keys that belong to no screen.
type globalKeys struct {
	ui       *ui.UI
	factory  *states.Factory
	renderer *render.Renderer
	book     *logbook.Book
	log      *slog.Logger
	saves    *jobs.Batch
	folder   string

	debug     int
	frameTime time.Duration          // smoothed
	outcome   atomic.Pointer[string] // of a save, from its worker
	message   string
	left      time.Duration // for the message
}

func (k *globalKeys) update(tick engine.Tick, f *draw.Frame) {
	k.frameTime += (tick.Delta - k.frameTime) / 8
	if tick.Input.Pressed(input.Anyone, input.Debug) {
		k.debug = (k.debug + 1) % debugStages
	}
	if k.debug != debugOff {
		stats := k.renderer.Stats()
		k.factory.DrawDebug(f, states.Diagnostics{
			FrameTime: k.frameTime, Wireframe: k.debug == debugWireframe, Log: k.book.Recent(),
			Renderer: fmt.Sprintf("%v quality · %d draw calls · %d GL objects", k.renderer.Quality(), stats.DrawCalls, stats.Objects),
		})
	}
	if outcome := k.outcome.Swap(nil); outcome != nil {
		k.message, k.left = *outcome, 3*time.Second
	}
	if tick.Input.Pressed(input.Anyone, input.Screenshot) {
		f.Capture, k.left = k.save, 0
	}
	if k.left > 0 {
		k.left -= tick.Delta
		k.ui.Fade(1)
		k.ui.Notice(k.ui.Screen.H-ui.StripHeight-40, k.message)
	}
}

func (k *globalKeys) save(picture *image.RGBA) {
	k.saves.Go(func() error {
		path, err := saveScreenshot(filepath.Join(k.folder, "screenshots"), picture)
		outcome := "Saved " + path
		if err != nil {
			outcome = "The screenshot was not saved: " + err.Error()
			k.log.Error("screenshot not saved", "cause", err)
		} else {
			k.log.Info("screenshot", "path", path)
		}
		k.outcome.Store(&outcome)
		return nil // a failure must not cancel later screenshots
	})
}

func (k *globalKeys) finish() { _ = k.saves.Wait() } // its jobs report their own failures

// saveScreenshot names the file by the time, and never overwrites one.
func saveScreenshot(folder string, picture image.Image) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	stamp := time.Now().Format("2006-01-02-150405")
	for n := 1; ; n++ {
		path = filepath.Join(folder, fmt.Sprintf("gyre-%s-%d.png", stamp, n))
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := errors.Join(png.Encode(file, picture), file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
