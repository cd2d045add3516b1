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

// Pilot is a person in a seat. It reads the controls once a frame, and gives the
// same command for each of that frame's steps.
type Pilot struct {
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

// New makes a pilot who holds some sources, and is first prompted for the first of them.
func New(sources input.Sources) *Pilot {
	return &Pilot{sources: sources, Source: input.Source(bits.TrailingZeros16(uint16(sources)))}
}

// Frame is what a pilot reads.
type Frame struct {
	Input     *input.State
	Elapsed   float64 // s
	Camera    *scene.Camera
	MouseBusy bool // it is over a widget
	Assist    bool // they launch at a steady power
}

// Command implements match.Player.
func (p *Pilot) Command(*match.Match, int) match.Command {
	command := p.command
	command.Action, command.Brace = command.Action || p.tapped, command.Brace || p.braced
	p.tapped, p.braced = false, false
	return command
}

// Holding reports whether the action button is down.
func (p *Pilot) Holding() bool { return p.command.Action }

// Uses reports whether any of the sources is the person's.
func (p *Pilot) Uses(sources input.Sources) bool { return p.sources&sources != 0 }

// Aim is how the person is holding the launcher. It lasts from round to round.
func (p *Pilot) Aim() match.Aim { return p.command.Aim }

// Disarm ignores the buttons until they have been let go.
func (p *Pilot) Disarm() { p.armed, p.tapped, p.braced = false, false, false }

// Read takes the controls for a frame.
func (p *Pilot) Read(f Frame, m *match.Match, seat int) {
	in, sources := f.Input, p.sources
	p.command.Assist = f.Assist
	if f.MouseBusy && !p.command.Action || f.Camera.Mode == scene.Free {
		sources &^= input.Of(input.Mouse)
	}
	for _, action := range [...]input.Action{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Brace} {
		if in.Pressed(sources&input.Of(in.Last), action) {
			p.Source = in.Last
		}
	}
	if !p.aimed {
		p.command.Aim, p.aimed = m.Side(seat).DefaultAim(), true
		if sources.Has(in.Last) {
			p.Source = in.Last
		}
	}
	action, brace := in.Held(sources, input.Confirm), in.Held(sources, input.Brace)
	p.armed = p.armed || !action && !brace
	p.command.Action, p.command.Brace = p.armed && action, p.armed && brace
	p.tapped = p.tapped || p.armed && in.Pressed(sources, input.Confirm)
	p.braced = p.braced || p.armed && in.Pressed(sources, input.Brace)

	stick, position := in.Direction(sources), m.Sight(seat).Position
	pointer, pointing := f.Camera.Pick(in.Pointer.X, in.Pointer.Y, position.Y)
	pointing = pointing && p.Source == input.Mouse && sources.Has(input.Mouse)
	p.command.Steer = f.Camera.AlongFloor(stick.X, stick.Y)
	if m.Phase() >= moment.Battle {
		if to := pointer.Sub(position).Flat(); pointing { // a pointer on the top itself does not steer
			p.command.Steer = to.Unit().Scale(geom.Smoothstep(0.03, 0.09, to.Len()))
		}
		return
	}
	p.Turning = p.Turning != in.Pressed(sources, input.Brace)
	if pointing && in.Moved != (input.Point{}) {
		p.point(pointer)
	}
	p.nudge(stick, min(f.Elapsed, 0.1))
	p.command.Aim = m.Side(seat).Clamp(p.command.Aim)
}

// point aims with the mouse. Farther from the top is more tilt.
func (p *Pilot) point(at geom.Vec) {
	aim := &p.command.Aim
	if !p.Turning {
		aim.Spot = at
		return
	}
	to := at.Sub(aim.Spot).Flat()
	aim.Heading, aim.Tilt = units.Angle(to.Bearing()), match.MaxTilt*units.Angle((to.Len()-0.03)/0.12)
}

func (p *Pilot) nudge(stick input.Point, elapsed float64) {
	aim := &p.command.Aim
	if !p.Turning {
		aim.Spot = aim.Spot.Plus(spotSpeed*elapsed, p.command.Steer)
		return
	}
	aim.Heading -= turnSpeed * units.Angle(stick.X*elapsed)
	aim.Tilt -= tiltSpeed * units.Angle(stick.Y*elapsed)
}
