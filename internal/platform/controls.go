package platform

import (
	"io"
	"log"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
)

// quietly hides what the GLFW binding prints through the standard logger, since
// the caller explains the failure itself.
func quietly(call func() error) error {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	return call()
}

func (w *Window) listen() {
	set := func(control input.Control, action glfw.Action) {
		if w.input != nil && action != glfw.Repeat {
			w.input.Set(control, 0, action == glfw.Press)
		}
	}
	w.glfw.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		control := keyControl(key)
		// AltGr comes as Ctrl with Alt on Windows, and types letters.
		if mods&(glfw.ModControl|glfw.ModSuper) != 0 && mods&glfw.ModAlt == 0 && action != glfw.Release {
			control = chord(key, scancode, mods)
			set(control, glfw.Press)
			set(control, glfw.Release)
		} else {
			set(control, action)
		}
		if w.input != nil && action != glfw.Release {
			w.input.Strike(input.Stroke{Key: control, Shift: mods&glfw.ModShift != 0})
		}
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, letter rune) {
		if w.input != nil {
			w.input.Strike(input.Stroke{Letter: letter})
		}
	})
	w.glfw.SetDropCallback(func(_ *glfw.Window, paths []string) {
		if w.input != nil {
			w.input.Drop(paths...)
		}
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		set(map[glfw.MouseButton]input.Control{glfw.MouseButtonLeft: input.LeftClick, glfw.MouseButtonRight: input.RightClick}[button], action)
	})
	w.glfw.SetCursorPosCallback(func(window *glfw.Window, x, y float64) {
		// The pointer comes in window units, which on macOS are not pixels.
		units, _ := window.GetSize()
		if pixels, _ := window.GetFramebufferSize(); w.input != nil && units > 0 {
			scale := float64(pixels) / float64(units)
			w.input.MovePointer(input.Point{X: x * scale, Y: y * scale})
		}
	})
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, y float64) {
		if w.input != nil {
			w.input.Scroll(y)
		}
	})
}

// chord names a key by its letter, not its place, so that undo is Ctrl+Z on any Latin keyboard.
func chord(key glfw.Key, scancode int, mods glfw.ModifierKey) input.Control {
	name := keyControl(key)
	if len(name) == 1 {
		if letter := strings.ToUpper(glfw.GetKeyName(key, scancode)); len(letter) == 1 {
			name = input.Control(letter)
		}
	}
	if name == "Z" && mods&glfw.ModShift != 0 {
		name = "Y"
	}
	return "Ctrl+" + name
}

func keyControl(key glfw.Key) input.Control {
	if key > glfw.KeySpace && key <= glfw.KeyGraveAccent { // these are their ASCII codes
		return input.Control(rune(key))
	}
	return map[glfw.Key]input.Control{
		glfw.KeySpace: "Space", glfw.KeyEnter: "Enter", glfw.KeyKPEnter: "Enter", glfw.KeyEscape: "Esc",
		glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyLeft: "Left", glfw.KeyRight: "Right",
		glfw.KeyF3: "F3", glfw.KeyF12: "F12", glfw.KeyTab: "Tab",
		glfw.KeyBackspace: "Backspace", glfw.KeyDelete: "Delete", glfw.KeyHome: "Home", glfw.KeyEnd: "End",
	}[key]
}

// padState is which of a gamepad's controls were down at the last poll.
type padState [8]bool

// pollPads turns changes into events. A gamepad that is not there holds nothing.
func (w *Window) pollPads() {
	const lean = 0.6 // a stick pushed this far works menus as the direction pad does
	for pad := range w.pads {
		var state glfw.GamepadState
		if joystick := glfw.Joystick1 + glfw.Joystick(pad); joystick.IsGamepad() {
			if present := joystick.GetGamepadState(); present != nil {
				state = *present
			}
		}
		x, y := float64(state.Axes[glfw.AxisLeftX]), float64(state.Axes[glfw.AxisLeftY])
		w.input.SetStick(pad, input.Point{X: x, Y: y})
		for i, c := range [len(padState{})]struct {
			control input.Control
			button  glfw.GamepadButton
			leaning bool
		}{
			{"Pad Up", glfw.ButtonDpadUp, y < -lean}, {"Pad Down", glfw.ButtonDpadDown, y > lean},
			{"Pad Left", glfw.ButtonDpadLeft, x < -lean}, {"Pad Right", glfw.ButtonDpadRight, x > lean},
			{"Pad A", glfw.ButtonA, false}, {"Pad B", glfw.ButtonB, false},
			{"Pad Start", glfw.ButtonStart, false}, {"Pad Y", glfw.ButtonY, false},
		} {
			if down := c.leaning || state.Buttons[c.button] == glfw.Press; down != w.pads[pad][i] {
				w.pads[pad][i] = down
				w.input.Set(c.control, pad, down)
			}
		}
	}
}
