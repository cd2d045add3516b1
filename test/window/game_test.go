// Package window tests the real program in a real window, with real key presses.
package window

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/internal/base/logging"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

var binary string // built once for all the tests

type suite struct{ *testing.M }

func (s suite) Run() int {
	folder, err := os.MkdirTemp("", "gyre")
	if err != nil {
		fmt.Println(err)
		return 1
	}
	defer func() { _ = os.RemoveAll(folder) }() // it is temporary anyway
	binary = filepath.Join(folder, "gyre")
	if err := build(binary, ""); err != nil {
		fmt.Println(err)
		return 1
	}
	return s.M.Run()
}

func build(path, tags string) error {
	if output, err := exec.Command("go", "build", "-tags", tags, "-o", path, "gyre/cmd/gyre").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}

func TestMain(m *testing.M) { os.Exit(driver.RunTests(suite{m})) }

// patience only bounds a failure. The tests wait on the game's log, never on the clock.
const patience = 90 * time.Second

// game is the program, running in an empty folder.
type game struct {
	t              testing.TB
	process        *exec.Cmd
	folder         string
	stdout, stderr strings.Builder
	read           int // how much of the log has been waited past
}

func start(t testing.TB, flags ...string) *game {
	t.Helper()
	return startIn(t, t.TempDir(), append([]string{"--size", "480x270"}, flags...)...)
}

func startIn(t testing.TB, folder string, flags ...string) *game {
	t.Helper()
	g := &game{t: t, folder: folder}
	_ = os.Remove(filepath.Join(folder, logging.FileName)) // an earlier run's, if any, must not be waited on
	ctx, cancel := context.WithTimeout(t.Context(), 4*patience)
	g.process = exec.CommandContext(ctx, binary, append([]string{"--data-dir", g.folder, "--listen", "127.0.0.1:0"}, flags...)...)
	g.process.Dir = g.folder
	g.process.Stdout = &g.stdout
	g.process.Stderr = &g.stderr
	check.OK(t, g.process.Start())
	t.Cleanup(func() {
		cancel()
		_ = g.process.Wait() // it has usually been waited for
	})
	return g
}

// exit waits for the program to end, and returns its status.
func (g *game) exit() int {
	_ = g.process.Wait() // the status says it all
	return g.process.ProcessState.ExitCode()
}

func (g *game) log() string {
	text, _ := os.ReadFile(filepath.Join(g.folder, logging.FileName)) // it is empty until it is made
	return string(text)
}

// await waits for the next log line that has one of the phrases, and returns that phrase.
func (g *game) await(phrases ...string) string {
	g.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		for line := range strings.Lines(g.log()[g.read:]) {
			if !strings.HasSuffix(line, "\n") {
				break
			}
			g.read += len(line)
			if i := slices.IndexFunc(phrases, func(p string) bool { return strings.Contains(line, p) }); i >= 0 {
				return phrases[i]
			}
		}
	}
	_ = g.process.Process.Kill() // if it has not died by itself, which its message may explain
	g.exit()
	g.t.Fatalf("the log never said %q:\n%s%.2000s", phrases, g.log(), &g.stderr)
	return ""
}

func (g *game) xdotool(args ...string) {
	g.t.Helper()
	run(g.t, "xdotool", args...)
}

// home waits for the first menu. With no window manager, keys go to the window under the pointer.
func (g *game) home() {
	g.t.Helper()
	g.await("screen name=Home")
	g.xdotool("search", "--name", "^Gyre$", "mousemove", "--window", "%1", "2", "2")
}

// press sends keys, and waits for the screen that they lead to.
func (g *game) press(keys, screen string) {
	g.t.Helper()
	g.xdotool(append([]string{"key"}, strings.Fields(keys)...)...)
	g.await("screen name=" + screen)
}

// quitsCleanly also holds that the only warning was that there is no sound device.
func (g *game) quitsCleanly() {
	g.t.Helper()
	status, log := g.exit(), g.log()
	if status != 0 || g.stderr.Len() > 0 || !strings.Contains(log, "quit gl_errors=0") || strings.Contains(log, "ERROR") ||
		strings.Count(log, "WARN") != 1 || !strings.Contains(log, "WARN  no sound device") {
		g.t.Errorf("status %d, message %q, log:\n%s", status, &g.stderr, log)
	}
}

func run(t testing.TB, program string, args ...string) string {
	t.Helper()
	output, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for " + what)
		}
	}
}
