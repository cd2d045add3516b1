package platform

import (
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
)

// knownPads returns the gamepads that GLFW lists. The game applies their mappings itself, because GLFW matches only a
// whole GUID and cannot make a stick of buttons.
func knownPads() *input.PadDatabase {
	known := input.NewPadDatabase(runtime.GOOS)
	_ = known.Add(glfwMappings()) // a test holds that every line is good
	return known
}

// AddMappings adds to the gamepads that are known, before the first Poll. The error is about a line that was left out.
func (w *Window) AddMappings(text string) error { return w.pads.Add(text) }

// pollPads looks at every port, since some mice and keyboards take one too.
func (w *Window) pollPads() {
	var joysticks []input.Joystick
	for port := glfw.Joystick1; port <= glfw.JoystickLast; port++ {
		if !port.Present() {
			continue
		}
		j := joystick(port.GetAxes(), port.GetButtons(), port.GetHats())
		j.Port = int(port)
		j.Name = port.GetName()
		j.GUID = port.GetGUID()
		if j.GUID != "" { // it has none if it went while it was being read
			joysticks = append(joysticks, j)
		}
	}
	w.input.SetJoysticks(w.pads, joysticks)
}

func joystick(axes []float32, buttons []glfw.Action, hats []glfw.JoystickHatState) (j input.Joystick) {
	const buttonsPerHat = 4 // GLFW repeats each hat after the buttons
	for _, axis := range axes {
		j.Axes = append(j.Axes, float64(axis))
	}
	for _, button := range buttons[:max(0, len(buttons)-buttonsPerHat*len(hats))] {
		j.Buttons = append(j.Buttons, button == glfw.Press)
	}
	for _, hat := range hats {
		j.Hats = append(j.Hats, uint8(hat))
	}
	return j
}
