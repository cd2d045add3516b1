// Package input turns keys, buttons and sticks into named actions, so that
// screens need not know about devices.
package input

// Action is something that a player can ask for.
type Action uint8

// The actions.
const (
	Up Action = iota
	Down
	Left
	Right
	Confirm   // also winds the launcher, and dashes
	Brace     // also switches what is being aimed
	Signature // also reverses the spin before a launch
	Back      // also pauses
	Camera
	Debug
	Screenshot
	FlyForward
	FlyBack
	FlyLeft
	FlyRight
	FlyUp
	FlyDown
	TurnLeft
	TurnRight
	Undo
	Redo
	Copy
	Paste
	Retry // starts a challenge again
	actions
	unbound = actions // what a control with no job does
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
