package engine

import (
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// These aliases let a program outside this module implement GameState, Window, Renderer and Interface.
type (
	// A Frame is everything to draw in one frame, as plain data. It is the same type as render.Frame.
	Frame = drawlist.Frame
	// An Upload is a request to put a mesh or a texture on the GPU, or to free one.
	Upload = drawlist.Upload
	// Input is the controls as a frame sees them. A Window feeds it events, and a state reads actions from it.
	Input = input.State
	// An Action is something that a player can ask for, whichever control is bound to it.
	Action = input.Action
	// Sources is a set of the devices, or halves of the keyboard, that players hold.
	Sources = input.Sources
)

// AnySource makes Input's methods read every device.
const AnySource = input.Anyone

// The actions of a menu.
const (
	Up      = input.Up
	Down    = input.Down
	Left    = input.Left
	Right   = input.Right
	Confirm = input.Confirm
	Back    = input.Back
)
