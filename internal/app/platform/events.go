package platform

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
)

func (w *Window) listen() {
	// Wayland has no layout until it has a keyboard, and GLFW does not check.
	w.keys = keyControls()
	w.relabel = !w.wayland
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		// GLFW goes on to report each held key as let go, which must not count as the player's doing.
		w.relabel = w.relabel || focused
		if w.input != nil {
			w.input.SetFocus(focused)
		}
	})
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) { w.refresh = 0 })
	set := func(control input.Control, action glfw.Action) {
		if w.input != nil && control != "" && action != glfw.Repeat {
			w.input.Set(control, 0, action == glfw.Press)
		}
	}
	w.glfw.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		control, known := w.keys[key]
		w.relabel = true
		if !known {
			set(input.OtherKey, action)
			return
		}
		// AltGr comes as Ctrl with Alt on Windows, and types letters.
		if mods&(glfw.ModControl|glfw.ModSuper) != 0 && mods&glfw.ModAlt == 0 && action != glfw.Release {
			control = w.chord(key, scancode, mods)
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
		controls := map[glfw.MouseButton]input.Control{
			glfw.MouseButtonLeft: input.LeftClick, glfw.MouseButtonRight: input.RightClick, glfw.MouseButtonMiddle: input.MiddleClick,
		}
		set(controls[button], action)
	})
	w.glfw.SetCursorPosCallback(func(window *glfw.Window, x, y float64) {
		// The pointer comes in window units, which on macOS are not pixels.
		units, _ := window.GetSize()
		pixels, _ := window.GetFramebufferSize()
		if w.input != nil && units > 0 {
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
