// Package input turns keys, buttons and sticks into named actions, so that
// screens need not know about devices.
package input

import "cmp"

// Action is something that a player can ask for.
type Action uint8

// The actions.
const (
	Up Action = iota
	Down
	Left
	Right
	Confirm // also winds the launcher, and dashes
	Brace   // also switches what is being aimed
	Back    // also pauses
	Camera
	Debug
	Screenshot
	FlyForward
	FlyBack
	FlyLeft
	FlyRight
	FlyUp
	FlyDown
	Undo
	Redo
	Copy
	Paste
	actions
)

// Source is a set of controls that one player can hold.
type Source uint8

// The sources. Further gamepads follow Pad.
const (
	LeftKeys Source = iota
	RightKeys
	Mouse
	Pad
	Pads    = 4
	sources = Pad + Pads
)

// Sources is a set of sources.
type Sources uint16

// Anyone is every source.
const Anyone Sources = 1<<sources - 1

// Of makes a set.
func Of(list ...Source) (set Sources) {
	for _, s := range list {
		set |= 1 << s
	}
	return set
}

// Has reports whether the source is in the set.
func (set Sources) Has(s Source) bool { return set&(1<<s) != 0 }

// Control is a key by its place on a US keyboard, or a button, named as prompts show it.
type Control string

// The mouse's buttons.
const (
	LeftClick  Control = "Click"
	RightClick Control = "Right click"
)

type binding struct {
	control Control
	source  Source
	action  Action
}

// bindings lists the control that prompts show first. Those of Pad serve every gamepad.
func bindings() []binding {
	return []binding{
		{"W", LeftKeys, Up}, {"S", LeftKeys, Down}, {"A", LeftKeys, Left}, {"D", LeftKeys, Right},
		{"Space", LeftKeys, Confirm}, {"E", LeftKeys, Brace}, {"Esc", LeftKeys, Back}, {"C", LeftKeys, Camera},
		{"F3", LeftKeys, Debug}, {"F12", LeftKeys, Screenshot},
		{"I", LeftKeys, FlyForward}, {"K", LeftKeys, FlyBack}, {"J", LeftKeys, FlyLeft}, {"L", LeftKeys, FlyRight},
		{"O", LeftKeys, FlyUp}, {"U", LeftKeys, FlyDown},
		{"Ctrl+Z", LeftKeys, Undo}, {"Ctrl+Y", LeftKeys, Redo}, {"Ctrl+C", LeftKeys, Copy}, {"Ctrl+V", LeftKeys, Paste},
		{"Up", RightKeys, Up}, {"Down", RightKeys, Down}, {"Left", RightKeys, Left}, {"Right", RightKeys, Right},
		{"Enter", RightKeys, Confirm}, {"/", RightKeys, Brace},
		{LeftClick, Mouse, Confirm}, {RightClick, Mouse, Brace},
		{"Pad Up", Pad, Up}, {"Pad Down", Pad, Down}, {"Pad Left", Pad, Left}, {"Pad Right", Pad, Right},
		{"Pad A", Pad, Confirm}, {"Pad B", Pad, Brace}, {"Pad Start", Pad, Back}, {"Pad Y", Pad, Camera},
	}
}

// Prompt is what a source presses for an action. Up stands for all four directions.
func Prompt(source Source, action Action) string {
	source = min(source, Pad)
	if action == Up {
		return [...]string{LeftKeys: "WASD", RightKeys: "Arrows", Mouse: "Mouse", Pad: "Stick"}[source]
	}
	for _, from := range [...]Source{source, LeftKeys} {
		for _, b := range bindings() {
			if b.source == from && b.action == action {
				if from == Pad {
					return string(b.control[len("Pad "):])
				}
				return string(b.control)
			}
		}
	}
	return ""
}

// Spoken is Prompt as it stands in a sentence.
func Spoken(source Source, action Action) string {
	prompt := Prompt(source, action)
	return cmp.Or(map[string]string{
		"Mouse": "the mouse", "Arrows": "the arrows", "Stick": "the stick", string(LeftClick): "the left button", string(RightClick): "the right button",
	}[prompt], prompt)
}

// Direction is the control for one direction. The mouse has none, and borrows those of the left hand.
func Direction(source Source, action Action) string {
	if source == RightKeys || source >= Pad {
		return [...]string{Up: "Up", Down: "Down", Left: "Left", Right: "Right"}[action]
	}
	return [...]string{Up: "W", Down: "S", Left: "A", Right: "D"}[action]
}
