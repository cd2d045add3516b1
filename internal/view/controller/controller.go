// Package controller turns a person's controls into the commands of a match.
package controller

import (
	"math/bits"

	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/view/scene"
	"gyre/units"
)

// How fast keys move the aim, each second.
const (
	spotSpeed = 0.1 // m
	turnSpeed = 150 * units.Degree
	tiltSpeed = 16 * units.Degree
)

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
	tapped, braced bool
}

// New returns a controller for a person who holds the given sources. Prompts show the first source until another is
// used.
func New(sources input.Sources) *Controller {
	return &Controller{sources: sources, Source: input.Source(bits.TrailingZeros16(uint16(sources)))}
}

// Frame is what a controller reads.
type Frame struct {
	Input     *input.State
	Elapsed   float64 // s
	Camera    *scene.Camera
	MouseBusy bool // it is over a widget
	Assist    bool // they launch at a steady power
}

// Command implements match.Player.
func (c *Controller) Command(*match.Match, int) match.Command {
	command := c.command
	command.Action = command.Action || c.tapped
	command.Brace = command.Brace || c.braced
	c.tapped, c.braced = false, false
	return command
}

// Holding reports whether the action button is down.
func (c *Controller) Holding() bool { return c.command.Action }

// Uses reports whether any of the sources is the person's.
func (c *Controller) Uses(sources input.Sources) bool { return c.sources&sources != 0 }

// Aim is how the person is holding the launcher. It lasts from round to round.
func (c *Controller) Aim() match.Aim { return c.command.Aim }

// Disarm ignores the buttons until they have been let go.
func (c *Controller) Disarm() {
	c.armed = false
	c.tapped = false
	c.braced = false
}

// Read takes the controls for a frame.
func (c *Controller) Read(f Frame, m *match.Match, seat int) {
	in := f.Input
	sources := c.sources
	c.command.Assist = f.Assist
	if f.MouseBusy && !c.command.Action || f.Camera.Mode == scene.Free {
		sources &^= input.Of(input.Mouse)
	}
	for _, action := range [...]input.Action{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Brace} {
		if in.Pressed(sources&input.Of(in.Last), action) {
			c.Source = in.Last
		}
	}
	if !c.aimed {
		c.command.Aim = m.Side(seat).DefaultAim()
		c.aimed = true
		if sources.Has(in.Last) {
			c.Source = in.Last
		}
	}
	action, brace := in.Held(sources, input.Confirm), in.Held(sources, input.Brace)
	c.armed = c.armed || !action && !brace
	c.command.Action, c.command.Brace = c.armed && action, c.armed && brace
	c.tapped = c.tapped || c.armed && in.Pressed(sources, input.Confirm)
	c.braced = c.braced || c.armed && in.Pressed(sources, input.Brace)

	stick := in.Direction(sources)
	position := m.Sight(seat).Position
	pointer, pointing := f.Camera.Pick(in.Pointer.X, in.Pointer.Y, position.Y)
	pointing = pointing && c.Source == input.Mouse && sources.Has(input.Mouse)
	c.command.Steer = f.Camera.AlongFloor(stick.X, stick.Y)
	if m.Phase() >= moment.Battle {
		to := pointer.Sub(position).Flat()
		if pointing { // a pointer on the top itself does not steer
			c.command.Steer = to.Unit().Scale(geom.Smoothstep(0.03, 0.09, to.Len()))
		}
		return
	}
	c.Turning = c.Turning != in.Pressed(sources, input.Brace)
	if pointing && in.Moved != (input.Point{}) {
		c.point(pointer)
	}
	c.nudge(stick, min(f.Elapsed, 0.1))
	c.command.Aim = m.Side(seat).Clamp(c.command.Aim)
}

// point aims with the mouse. Farther from the top is more tilt.
func (c *Controller) point(at geom.Vec) {
	aim := &c.command.Aim
	if !c.Turning {
		aim.Spot = at
		return
	}
	to := at.Sub(aim.Spot).Flat()
	aim.Heading = units.Angle(to.Bearing())
	aim.Tilt = match.MaxTilt * units.Angle((to.Len()-0.03)/0.12)
}

func (c *Controller) nudge(stick input.Point, elapsed float64) {
	aim := &c.command.Aim
	if !c.Turning {
		aim.Spot = aim.Spot.Plus(spotSpeed*elapsed, c.command.Steer)
		return
	}
	aim.Heading -= turnSpeed * units.Angle(stick.X*elapsed)
	aim.Tilt -= tiltSpeed * units.Angle(stick.Y*elapsed)
}
