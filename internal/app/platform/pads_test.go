package platform

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
	"gyre/internal/testing/check"
)

// sourceMappings returns the mappings in GLFW's source for each system, in the order of glfwMappings.
func sourceMappings(t *testing.T) map[string][]string {
	t.Helper()
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/go-gl/glfw/v3.3/glfw").Output()
	check.OK(t, err)
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "glfw", "src", "mappings.h"))
	check.OK(t, err)
	mappings := map[string][]string{}
	goos := ""
	for line := range strings.Lines(string(source)) {
		if flag, opens := strings.CutPrefix(strings.TrimSpace(line), "#if defined(GLFW_BUILD_"); opens {
			goos = map[string]string{"WIN32_MAPPINGS)": "windows", "COCOA_MAPPINGS)": "darwin", "LINUX_MAPPINGS)": "linux"}[flag]
		} else if strings.HasPrefix(line, `"`) {
			mappings[goos] = slices.Insert(mappings[goos], 0, line[1:strings.LastIndexByte(line, '"')])
		}
	}
	return mappings
}

func TestGLFWsListIsReadWholeAndNoFurther(t *testing.T) {
	source := sourceMappings(t)
	check.Equal(t, "systems", len(source), 3)
	for goos, lines := range source {
		check.Equal(t, "the count for "+goos, glfwMappingCount(goos), len(lines))
		check.OK(t, input.NewPadDatabase(goos).Add(strings.Join(lines, "\n")))
	}
	check.Equal(t, "the linked list is the source's", glfwMappings() == strings.Join(source[runtime.GOOS], "\n"), true)
}

func TestNewPadsWorkFromGLFWsList(t *testing.T) {
	source := sourceMappings(t)
	for name, c := range map[string]struct {
		goos, guid          string
		axes, buttons, hats int
		confirm, start      int // buttons
		prompt              string
		recognition         input.Recognition
	}{
		"an XInput pad":                        {"windows", "78696e70757401000000000000000000", 6, 10, 1, 0, 7, "A", input.Listed},
		"a Switch Pro":                         {"linux", "030000007e0500000920000011810000", 4, 14, 1, 0, 10, "B", input.Listed},
		"a Steam Deck":                         {"linux", "03000000de2800000512000011010000", 4, 24, 3, 3, 12, "A", input.Related},
		"Series firmware 5.17 by wire":         {"linux", "030000005e040000120b000011050000", 6, 11, 1, 0, 7, "A", input.Related},
		"Series firmware 5.23 by Bluetooth":    {"linux", "050000005e040000130b000017050000", 6, 15, 1, 0, 11, "A", input.Related},
		"Series firmware 5.23 on a Mac":        {"darwin", "030000005e040000130b000017050000", 6, 16, 1, 0, 11, "A", input.Related},
		"an Elite 2 with firmware 5":           {"linux", "050000005e040000220b000013050000", 6, 15, 1, 0, 11, "A", input.Related},
		"a DualSense Edge":                     {"linux", "030000004c050000f20d000011810000", 6, 13, 1, 0, 9, input.Cross, input.Related},
		"a DualSense Edge with no Sony driver": {"linux", "030000004c050000f20d000011010000", 6, 14, 1, 1, 9, input.Cross, input.Related},
		"a DualSense Edge on a Mac":            {"darwin", "030000004c050000f20d000000010000", 6, 14, 1, 1, 9, input.Cross, input.Related},
		"a DualSense Edge on Windows":          {"windows", "030000004c050000f20d000000000000", 6, 14, 1, 1, 9, input.Cross, input.Related},
	} {
		known := input.NewPadDatabase(c.goos)
		check.OK(t, known.Add(strings.Join(source[c.goos], "\n")))
		var s input.State
		presses := func(button int, action input.Action) bool {
			for _, state := range [...]glfw.Action{glfw.Release, glfw.Press} {
				buttons := make([]glfw.Action, c.buttons+4*c.hats)
				buttons[button] = state
				j := joystick(make([]float32, c.axes), buttons, make([]glfw.JoystickHatState, c.hats))
				j.GUID = c.guid
				s.SetJoysticks(known, []input.Joystick{j})
				s.NextFrame()
			}
			return s.Pressed(input.Of(input.Pad), action)
		}
		check.Equal(t, name+" confirms and pauses", presses(c.confirm, input.Confirm) && presses(c.start, input.Back), true)
		check.Equal(t, name+": its prompt", s.Keymap.Prompt(input.Pad, input.Confirm), c.prompt)
		check.Equal(t, name+": how it is known", s.Devices()[0].Recognition, c.recognition)
	}
}

func TestAHatIsNotAlsoFourButtons(t *testing.T) {
	j := joystick([]float32{0.5}, []glfw.Action{glfw.Release, glfw.Press, glfw.Press, glfw.Press, glfw.Release, glfw.Release}, []glfw.JoystickHatState{glfw.HatRightUp})
	check.Equal(t, "the reading", fmt.Sprintf("%v %v %d", j.Axes, j.Buttons, j.Hats), "[0.5] [false true] [3]")
}
