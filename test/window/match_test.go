package window

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gyre/internal/player/save"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestAWholeMatchByKeyboard(t *testing.T) {
	g := start(t, "--seed", "3", "--speed", "8")
	g.home()
	g.press("Return", "Selection")
	g.press("Return", "Launch")
	g.press("Escape", "Pause")
	g.press("Escape", "Launch")
	for next := "name=Launch"; next == "name=Launch"; next = g.await("name=Launch", "name=Results") {
		g.launch()
		g.await("round card")
		g.xdotool("key", "Return")
	}
	if !regexp.MustCompile(`match over .* score=([4-6]-[0-3]|[0-3]-[4-6])\n`).MatchString(g.log()) {
		t.Errorf("the match did not end at 4 points:\n%s", g.log())
	}
	g.xdotool("key", "F3", "F12")
	g.await("saved path=")
	g.press("Return", "Launch") // the rematch
	g.launch()
	g.press("Escape", "Pause")
	g.press("Return", "Battle")
	g.press("Escape", "Pause")
	g.xdotool("key", "--delay", "400", "u", "Up", "Return") // in separate frames, after an idle key that lets the screen open
	g.quitsCleanly()

	saved, err := filepath.Glob(filepath.Join(g.folder, "screenshots", "*.png"))
	check.OK(t, err)
	check.Equal(t, "screenshots", len(saved), 1)
	data, err := os.ReadFile(saved[0])
	check.OK(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	check.OK(t, err)
	check.Equal(t, "its size", picture.Bounds().Size(), image.Pt(480, 270))
}

// launch winds until the launcher lets go by itself. A screen ignores buttons
// until it has seen them up, so two taps of an idle key first take some frames.
func (g *game) launch() {
	g.t.Helper()
	g.xdotool("key", "u", "u", "keydown", "space")
	g.await("name=Battle")
	g.xdotool("keyup", "space")
}

func TestTheDemoIsTheSameAtAnySpeed(t *testing.T) {
	demo := func(speed string) (last string, stepsPerFrame float64) {
		g := start(t, "--demo", "--seed", "7", "--speed", speed)
		g.quitsCleanly()
		found := regexp.MustCompile(`steps per frame (\S+)\n(score \d-\d, steps \d+, hash [0-9a-f]{16})\n$`).FindStringSubmatch(g.stdout.String())
		if found == nil {
			t.Fatalf("it printed %q", &g.stdout)
		}
		stepsPerFrame, err := strconv.ParseFloat(found[1], 64)
		check.OK(t, err)
		t.Logf("--speed %s: %s, at %g steps per frame", speed, found[2], stepsPerFrame)
		return found[2], stepsPerFrame
	}
	slow, fewer := demo("8")
	fast, more := demo("20")
	windowless, err := session.New(session.NewDemo(partstest.Catalogue(t), 7)) // which package pinned holds to a literal
	check.OK(t, err)
	outcome, err := windowless.Play()
	check.OK(t, err)
	check.Equal(t, "the last line", slow, outcome.String())
	check.Equal(t, "the last line at speed", fast, slow)
	if more <= fewer {
		t.Errorf("steps per frame went from %g to %g", fewer, more)
	}
}

func TestWhatCannotStartSaysWhyInOneLine(t *testing.T) {
	for _, c := range []struct{ variable, value, want string }{
		{"DISPLAY", "", "no display"}, {"MESA_GL_VERSION_OVERRIDE", "3.3", "OpenGL 4.1"},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Setenv(c.variable, c.value)
			g := start(t)
			status := g.exit()
			said := g.stderr.String()
			if status != 1 || strings.Count(said, "\n") != 1 || !strings.Contains(said, c.want) {
				t.Errorf("status %d, message %q", status, said)
			}
		})
	}
}

func TestWrongFlagsAreNamed(t *testing.T) {
	for _, flags := range [][]string{{"--size", "10x10"}, {"--quality", "ultra"}, {"--speed", "0"}, {"--seed", "x"}, {"--dmeo"}} {
		g := start(t, flags...)
		if status := g.exit(); status != 2 || !strings.Contains(g.stderr.String(), flags[0]) {
			t.Errorf("%v: status %d, message %q", flags, status, &g.stderr)
		}
	}
}

// This covers what the scripted tests go round: the file argument, and typing through the window system.
func TestAModelGivenOnTheCommandLineIsNamedByTyping(t *testing.T) {
	model, err := filepath.Abs("../../internal/content/importer/testdata/text.stl")
	check.OK(t, err)
	g := start(t, model)
	g.home()
	g.await("model fitted")
	g.press("u Return", "TopEditor")
	g.xdotool("key", "u", "Down", "Down", "Down", "Down", "Down", "Return") // from Test round to the name
	g.xdotool("key", "F12")                                                 // which works while typing, and so tells that the keys before it have been taken
	g.await("saved path=")
	g.xdotool("type", "x 100% ##1 wasd")
	g.xdotool("key", "Home", "Delete", "Z", "End", "BackSpace", "Return")
	name := func() string { return save.NewStore(g.folder).List()[0].Tops[0].Name }
	eventually(t, "the name to be saved", func() bool { return name() != "text" })
	check.Equal(t, "name", name(), "Z 100% ##1 was")
}
