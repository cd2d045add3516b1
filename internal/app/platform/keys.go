package platform

import (
	"fmt"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
)

// keyControls maps GLFW's keys to input.Keys. Both identify a key by its position, whatever the layout.
func keyControls() map[glfw.Key]input.Control {
	keys := map[glfw.Key]input.Control{
		glfw.KeySpace: "Space", glfw.KeyEnter: "Enter", glfw.KeyKPEnter: "Enter", glfw.KeyEscape: "Esc", glfw.KeyTab: "Tab",
		glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyLeft: "Left", glfw.KeyRight: "Right",
		glfw.KeyBackspace: "Backspace", glfw.KeyInsert: "Insert", glfw.KeyDelete: "Delete", glfw.KeyHome: "Home", glfw.KeyEnd: "End",
		glfw.KeyPageUp: "Page Up", glfw.KeyPageDown: "Page Down", glfw.KeyLeftShift: "Left Shift", glfw.KeyRightShift: "Right Shift",
		glfw.KeyWorld1: "World 1", glfw.KeyWorld2: "World 2",
	}
	for _, key := range input.Keys() {
		if len(key) == 1 { // these are their ASCII codes
			keys[glfw.Key(key[0])] = key
		}
	}
	for i, figure := range "0123456789./*-+" {
		keys[glfw.KeyKP0+glfw.Key(i)] = "Num " + input.Control(figure)
	}
	for i := range glfw.Key(12) {
		keys[glfw.KeyF1+i] = input.Control(fmt.Sprint("F", int(i)+1))
	}
	return keys
}

// labelKeys reads the letter that the layout puts on each key. No system reports a change of layout, so this runs on
// every key press and whenever the window regains the focus.
func (w *Window) labelKeys() {
	if !w.relabel {
		return
	}
	w.relabel = false
	for key, control := range w.keys {
		if key > glfw.KeySpace && key <= glfw.KeyWorld2 && glfw.GetKeyScancode(key) >= 0 { // asking after one that is not there panics
			w.input.Keymap.SetLetter(control, glfw.GetKeyName(key, 0))
		}
	}
}

// chord names a key by its letter, not its place, so that undo is Ctrl+Z on any Latin keyboard.
func (w *Window) chord(key glfw.Key, scancode int, mods glfw.ModifierKey) input.Control {
	name := w.keys[key]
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
