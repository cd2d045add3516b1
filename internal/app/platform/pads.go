package platform

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
)

// AddMappings teaches GLFW gamepads that it does not know. The error is about a line that was left out.
func (w *Window) AddMappings(text string) error {
	lines, err := input.Mappings(text)
	for _, line := range lines {
		glfw.UpdateGamepadMappings(line)
	}
	return err
}

// UnmappedJoysticks names the joysticks that have no mapping, and so cannot be used.
func (w *Window) UnmappedJoysticks() []string { return w.unmapped }

// pollPads looks at every port, since some mice and keyboards take one too.
func (w *Window) pollPads() {
	w.readings, w.unmapped = w.readings[:0], w.unmapped[:0]
	for port := glfw.Joystick1; port <= glfw.JoystickLast; port++ {
		if !port.Present() {
			continue
		}
		if state := port.GetGamepadState(); state != nil {
			r := read(state)
			r.Port = int(port)
			r.Model = port.GetGUID()
			r.Name = port.GetGamepadName()
			w.readings = append(w.readings, r)
		} else if name := port.GetName(); name != "" { // it has none if it has just gone
			w.unmapped = append(w.unmapped, name)
		}
	}
	w.input.SetPads(w.readings)
}

func read(state *glfw.GamepadState) (r input.PadReading) {
	// A trigger runs from -1 to 1, and reads 0 if the mapping has none.
	const pulled = 0.2
	axis := func(a glfw.GamepadAxis) float64 { return float64(state.Axes[a]) }
	down := func(b glfw.GamepadButton) bool { return state.Buttons[b] == glfw.Press }
	r.Stick = input.Point{X: axis(glfw.AxisLeftX), Y: axis(glfw.AxisLeftY)}
	r.Look = input.Point{X: axis(glfw.AxisRightX), Y: axis(glfw.AxisRightY)}
	r.Down = [...]bool{
		down(glfw.ButtonDpadUp), down(glfw.ButtonDpadDown), down(glfw.ButtonDpadLeft), down(glfw.ButtonDpadRight), down(glfw.ButtonStart),
		down(glfw.ButtonA), down(glfw.ButtonB), down(glfw.ButtonX), down(glfw.ButtonY), down(glfw.ButtonLeftBumper), down(glfw.ButtonRightBumper),
		axis(glfw.AxisLeftTrigger) > pulled, axis(glfw.AxisRightTrigger) > pulled, down(glfw.ButtonBack), down(glfw.ButtonLeftThumb), down(glfw.ButtonRightThumb),
	}
	return r
}
