package window

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gyre/internal/testing/check"
)

var wayland = flag.Bool("wayland", false, "also test the Wayland build, which needs Weston")

func TestTheWaylandBuildPlaysTheSameDemo(t *testing.T) {
	if !*wayland {
		t.Skip("`make wayland` runs it")
	}
	demo := func() (score, log string) {
		g := start(t, "--demo", "--seed", "7", "--speed", "20")
		g.quitsCleanly()
		_, score, _ = strings.Cut(g.stdout.String(), "score ")
		return score, g.log()
	}
	want, _ := demo()

	folder := t.TempDir()
	x11 := binary
	binary = filepath.Join(folder, "gyre")
	t.Cleanup(func() { binary = x11 })
	check.OK(t, build(binary, "wayland"))
	t.Setenv("XDG_RUNTIME_DIR", folder)
	t.Setenv("DISPLAY", "")
	compositor := exec.Command("weston", "--backend=headless-backend.so", "--socket=test", "--no-config", "--idle-time=0")
	check.OK(t, compositor.Start())
	t.Cleanup(func() {
		check.OK(t, compositor.Process.Signal(syscall.SIGTERM))
		_ = compositor.Wait() // how it ended does not matter
	})
	eventually(t, "Weston", func() bool { _, err := os.Stat(filepath.Join(folder, "test")); return err == nil })
	t.Setenv("WAYLAND_DISPLAY", "test")
	got, log := demo()
	check.Equal(t, "the score", got, want)
	check.Equal(t, "it ran on Wayland", strings.Contains(log, "Wayland"), true)
	t.Log(got)
}
