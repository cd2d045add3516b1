package window

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gyre/internal/check"
)

// BenchmarkStart times the real program from its start until its log says that Home is up.
// The software renderer's work is in it: its start, its shaders and each frame of the loading screen.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		g := start(b, "--size", "1280x720")
		g.await("screen name=Home")
		b.StopTimer()
		check.OK(b, g.process.Process.Signal(os.Interrupt))
		g.exit()
		b.StartTimer()
	}
}

// BenchmarkBattleMemory is the most that the real program has had resident by the end of a round,
// the software renderer and the shared libraries included.
func BenchmarkBattleMemory(b *testing.B) {
	most := 0.0
	for b.Loop() {
		g := start(b, "--size", "1280x720", "--demo", "--seed", "7", "--speed", "8")
		g.await("round card")
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", g.process.Process.Pid))
		check.OK(b, err)
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes float64
		_, err = fmt.Sscan(peak, &kibibytes)
		check.OK(b, err)
		most = max(most, kibibytes*1024/1e6)
		check.OK(b, g.process.Process.Signal(os.Interrupt))
		g.exit()
	}
	b.ReportMetric(most, "peak-MB")
}
