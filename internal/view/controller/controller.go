// Package controller turns a person's controls into the commands of a match.
package controller

import (
	"math/bits"

	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// pointerLinger is how long the mouse goes on steering after it has come to rest, in seconds.
// It bridges the gaps between a hand's movements. Steering costs spin, so a mouse that is left alone must stop.
const pointerLinger = 0.4

// Controller gives the commands of a person in a seat. It reads the controls once a frame, and gives the same command
// for each of that frame's steps.
type Controller struct {
	Source  input.Source // the one that the person last used
	Turning bool         // they are aiming the direction and tilt, not the spot

	sources input.Sources
	command match.Command
	aimed   bool
	// A button counts only once it has been seen up, so the press that
	// closed a menu does not also wind the launcher.
	armed bool
	// A press is kept until a step has taken it, in case frames outrun steps.
	pressed buttons
	// Nobody can keep a button down through the pause menu, so a wind-up that was paused is held for them.
	resuming    bool
	pointerLeft float64 // s for which the mouse still steers
	tapping     bool    // the dash needs no holding
	tap         tapDash
}

type buttons struct{ action, brace, signature bool }

// New returns a controller for a person who holds the given sources. Prompts show the first source until another is
// used.
func New(sources input.Sources) *Controller {
	return &Controller{sources: sources, Source: input.Source(bits.TrailingZeros16(uint16(sources)))}
}

// Camera relates the screen to the stadium. *scene.Camera implements it.
type Camera interface {
	// AlongFloor turns a direction on the screen into one along the floor.
	AlongFloor(x, y float64) geom.Vec
	// Pick finds the point at a height that lies under a pixel.
	Pick(x, y, height float64) (point geom.Vec, ok bool)
}

// Frame is what a controller reads.
type Frame struct {
	Input     *input.State
	Elapsed   float64 // s
	Camera    Camera
	Flying    bool // the mouse works the free camera
	MouseBusy bool // it is over a widget
	Assist    bool // they launch at a steady power
	TapDash   bool // a press dashes, and a second press feints
}

// Command implements match.Player.
func (c *Controller) Command(m *match.Match, seat int) match.Command {
	own := m.Sight(seat)
	c.resuming = c.resuming && own.Move == moment.WindingUp
	command := c.command
	command.Action = command.Action || c.pressed.action || c.resuming
	if c.tapping && m.Arcade() && m.Phase() == moment.Battle && own.InPlay {
		command.Action = c.tap.step(c.pressed.action, c.command.Action, own.Move == moment.WindingUp)
	} else {
		c.tap = tapDash{}
	}
	command.Brace = command.Brace || c.pressed.brace
	command.Signature = command.Signature || c.pressed.signature
	c.pressed = buttons{}
	return command
}

// Holding reports whether the action button is down.
func (c *Controller) Holding() bool { return c.command.Action }

// Uses reports whether any of the sources is the person's.
func (c *Controller) Uses(sources input.Sources) bool { return c.sources&sources != 0 }

// Aim is how the person is holding the launcher. It lasts from round to round.
func (c *Controller) Aim() match.Aim { return c.command.Aim }

// Reversed reports whether the person has asked to launch against their top's own direction.
func (c *Controller) Reversed() bool { return c.command.Reverse }

// ResetSpin goes back to the top's own direction.
func (c *Controller) ResetSpin() { c.command.Reverse = false }

// Disarm ignores the buttons until they have been let go. A wind-up in progress runs on to its dash.
func (c *Controller) Disarm() {
	c.armed = false
	c.pressed = buttons{}
	c.resuming = c.resuming || c.command.Action
}

// Rest lets go of every control, for a match that goes on while its person is elsewhere.
func (c *Controller) Rest() {
	c.Disarm()
	c.command = match.Command{Aim: c.command.Aim, Reverse: c.command.Reverse, Assist: c.command.Assist}
}

// Read takes the controls for a frame.
func (c *Controller) Read(f Frame, m *match.Match, seat int) {
	in := f.Input
	sources := c.sources
	if f.MouseBusy && !c.command.Action || f.Flying {
		sources &^= input.Of(input.Mouse)
	}
	c.noteSource(in, sources)
	if !c.aimed {
		c.command.Aim = m.Side(seat).DefaultAim()
		c.aimed = true
	}
	c.command.Assist = f.Assist
	c.tapping = f.TapDash
	c.readButtons(in, sources)

	stick := in.Direction(sources)
	c.command.Steer = f.Camera.AlongFloor(stick.X, stick.Y)
	position := m.Sight(seat).Position
	pointer, onFloor := f.Camera.Pick(in.Pointer.X, in.Pointer.Y, position.Y)
	mouseInUse := onFloor && c.Source == input.Mouse && sources.Has(input.Mouse)
	pointerMoved := in.Moved != (input.Point{})
	c.pointerLeft = max(0, c.pointerLeft-f.Elapsed)

	if m.Phase() < moment.Battle {
		c.Turning = c.Turning != in.Pressed(sources, input.Brace)
		if m.Arcade() && m.Phase() == moment.Aiming && in.Pressed(sources, input.Signature) {
			c.command.Reverse = !c.command.Reverse
		}
		if mouseInUse && pointerMoved {
			c.point(pointer)
		}
		c.nudge(stick, min(f.Elapsed, 0.1))
		c.command.Aim = m.Side(seat).Clamp(c.command.Aim)
		return
	}
	if pointerMoved {
		c.pointerLeft = pointerLinger
	}
	if mouseInUse && c.pointerLeft > 0 {
		to := pointer.Sub(position).Flat()
		c.command.Steer = to.Unit().Scale(geom.Smoothstep(0.03, 0.09, to.Len())) // a pointer on the top itself does not steer
	}
}

// noteSource follows the person from one of their devices to another.
func (c *Controller) noteSource(in *input.State, sources input.Sources) {
	if !c.aimed && sources.Has(in.Last) {
		c.Source = in.Last
	}
	for _, action := range [...]input.Action{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Brace, input.Signature} {
		if in.Pressed(sources&input.Of(in.Last), action) {
			c.Source = in.Last
		}
	}
}

func (c *Controller) readButtons(in *input.State, sources input.Sources) {
	held := buttons{in.Held(sources, input.Confirm), in.Held(sources, input.Brace), in.Held(sources, input.Signature)}
	c.armed = c.armed || held == buttons{}
	if !c.armed {
		sources = 0
		held = buttons{}
	}
	c.command.Action = held.action
	c.command.Brace = held.brace
	c.command.Signature = held.signature
	c.pressed.action = c.pressed.action || in.Pressed(sources, input.Confirm)
	c.pressed.brace = c.pressed.brace || in.Pressed(sources, input.Brace)
	c.pressed.signature = c.pressed.signature || in.Pressed(sources, input.Signature)
}
