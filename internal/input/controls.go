package input

import (
	"fmt"
	"slices"
	"strings"
)

// Control is a key by its place on a US keyboard, or a button. Settings files hold these names.
type Control string

// The mouse's buttons.
const (
	LeftClick   Control = "Click"
	RightClick  Control = "Right click"
	MiddleClick Control = "Middle click"
)

// OtherKey stands for any key that is not among Keys. It cannot be bound.
const OtherKey Control = "That key"

const (
	padPrefix  = "Pad "
	padButtons = 16
)

// OnPad reports whether the control is on a gamepad.
func (c Control) OnPad() bool { return strings.HasPrefix(string(c), padPrefix) }

// PadButtons is a gamepad's controls, in the order of PadReading.Down.
func PadButtons() [padButtons]Control {
	return [...]Control{
		"Pad Up", "Pad Down", "Pad Left", "Pad Right", "Pad Start",
		"Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad LT", "Pad RT", "Pad Select", "Pad L3", "Pad R3",
	}
}

// Keys lists every key that can be bound. Ctrl, Alt and Cmd are left out: held for a move, they would turn the other
// keys into shortcuts.
func Keys() []Control {
	keys := []Control{
		"Space", "Enter", "Esc", "Tab", "Backspace", "Insert", "Delete", "Home", "End", "Page Up", "Page Down",
		"Up", "Down", "Left", "Right", "Left Shift", "Right Shift", "World 1", "World 2",
	}
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`" {
		keys = append(keys, Control(letter))
	}
	for _, figure := range "0123456789./*-+" {
		keys = append(keys, "Num "+Control(figure))
	}
	for n := range 12 {
		keys = append(keys, Control(fmt.Sprint("F", n+1)))
	}
	return keys
}

// free returns the controls that can be bound to a source's actions.
func free(source Source) []Control {
	all := Keys()
	buttons := PadButtons()
	if source == Pad {
		all = buttons[:]
	}
	return slices.DeleteFunc(all, func(c Control) bool {
		return slices.ContainsFunc(fixed(), func(b binding) bool { return b.control == c })
	})
}
