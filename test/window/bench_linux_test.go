package window

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

func (g *game) stop() {
	check.OK(g.t, g.process.Process.Signal(os.Interrupt))
	g.exit()
}

// BenchmarkStart times the real program from its start until its log says that Home is up. Mesa's
// no-op driver takes every GL call and draws nothing, which leaves the game's own work.
func BenchmarkStart(b *testing.B) {
	for _, c := range []struct{ name, noop string }{{"drawing", "0"}, {"own", "1"}} {
		b.Run(c.name, func(b *testing.B) {
			b.Setenv("GALLIUM_NOOP", c.noop)
			for b.Loop() {
				g := start(b, "--size", "1280x720")
				g.await("screen name=Home")
				b.StopTimer()
				g.stop()
				b.StartTimer()
			}
		})
	}
}

// peak is the most that a process has had resident since it was last asked, in MB.
func peak(b *testing.B, pid int) float64 {
	b.Helper()
	process := fmt.Sprint("/proc/", pid)
	status, err := os.ReadFile(process + "/status")
	check.OK(b, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(line, &kibibytes)
	check.OK(b, err)
	check.OK(b, os.WriteFile(process+"/clear_refs", []byte("5"), 0o200)) // which resets it
	return kibibytes * 1024 / 1e6
}

// BenchmarkMemory is the peak until the first launch, and then over three rounds of the demo's match or all of it.
//
// The no-op driver leaks each frame's buffers, so the game's own share is measured in this process,
// with no scenery given to GL and nothing drawn. Mesa and its compiler are still loaded, so that is an upper bound.
func BenchmarkMemory(b *testing.B) {
	var loading, battle float64
	report := func(b *testing.B) {
		b.ReportMetric(loading, "loading-MB")
		b.ReportMetric(battle, "battle-MB")
		loading, battle = 0, 0
	}
	b.Run("drawing", func(b *testing.B) {
		for b.Loop() {
			g := start(b, "--size", "1280x720", "--demo", "--seed", "7", "--speed", "8")
			g.await("name=Battle")
			loading = max(loading, peak(b, g.process.Process.Pid))
			g.await("round number=3")
			battle = max(battle, peak(b, g.process.Process.Pid))
			g.stop()
		}
		report(b)
	})
	b.Run("own", func(b *testing.B) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		for b.Loop() {
			r, err := driver.Start(app.Options{DataDir: b.TempDir(), Seed: 7, Speed: 1, Demo: io.Discard})
			check.OK(b, err)
			for r.Blind = true; r.Err == nil && !r.On(engine.Battle)(); time.Sleep(time.Millisecond) {
				r.Frame()
			}
			loading = max(loading, peak(b, os.Getpid()))
			r.Until("the end", func() bool { return !r.Engine.Running() })
			battle = max(battle, peak(b, os.Getpid()))
			r.Close()
			check.OK(b, r.Err)
		}
		report(b)
	})
}
