package window

import (
	"os"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// No software renderer holds 60 frames a second in a window of this size.
func TestTheAutomaticQualityStepsDownAndAChosenOneDoesNot(t *testing.T) {
	g := start(t, "--size", "1920x1080")
	g.await("automatic quality preset=low scale=0.")
	check.OK(t, g.process.Process.Signal(os.Interrupt))
	g.quitsCleanly()

	g = start(t, "--size", "640x360", "--quality", "medium", "--demo", "--speed", "100")
	g.quitsCleanly()
	if strings.Contains(g.log(), "automatic quality") {
		t.Errorf("the log is:\n%s", g.log())
	}
}

func TestTheBenchmarkRefusesWhatWouldChangeItsScene(t *testing.T) {
	g := start(t, "--benchmark", "--seed", "1")
	if status := g.exit(); status != 2 || !strings.Contains(g.stderr.String(), "fixed scene") {
		t.Errorf("status %d, message %q", status, &g.stderr)
	}
}
