package driver

import (
	"runtime"
	"slices"

	"gyre/internal/input"
)

// UnknownPad is a joystick at rest that has no mapping, with two sticks, twelve buttons and a hat.
func UnknownPad() input.Joystick {
	return input.Joystick{
		Port: 9, GUID: "03000000aabb0000ccdd000010010000", Name: "USB Gamepad",
		Axes: make([]float64, 4), Buttons: make([]bool, 12), Hats: make([]uint8, 1),
	}
}

// Plug makes a frame with these joysticks connected, and no others. Only the player's own mappings apply to them.
func (d *Driver) Plug(joysticks ...input.Joystick) {
	d.Send(func(in *input.State) { in.SetJoysticks(input.NewPadDatabase(runtime.GOOS), joysticks) })
	d.Frame()
}

// PressButtons presses and lets go of each of a joystick's buttons in turn.
func (d *Driver) PressButtons(rest input.Joystick, buttons ...int) {
	for _, button := range buttons {
		pressed := rest
		pressed.Buttons = slices.Clone(rest.Buttons)
		pressed.Buttons[button] = true
		d.Plug(pressed)
		d.Plug(rest)
	}
}

// PushAxis moves one of a joystick's axes to a value, and lets it go.
func (d *Driver) PushAxis(rest input.Joystick, axis int, value float64) {
	pushed := rest
	pushed.Axes = slices.Clone(rest.Axes)
	pushed.Axes[axis] = value
	d.Plug(pushed)
	d.Plug(rest)
}
