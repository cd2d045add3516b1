// Package sandbox simulates tops for the lab, with physics but no match rules, and defines the lab's preset
// experiments.
package sandbox

import (
	"fmt"
	"math"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// Placement is a top as it starts in a sandbox, in everyday units.
type Placement struct {
	Name string
	Spec physics.TopSpec

	X, Z    float64 // mm
	Height  float64 // mm from the floor up to the tip
	Speed   float64 // m/s
	Heading float64 // degrees anticlockwise from +x
	Tilt    float64 // degrees, towards the heading
	Spin    float64 // rpm; negative is clockwise
	Wobble  float64 // degrees by which the angular velocity misses the axis, as no hand spins a thing perfectly
}

// Knobs returns the placement's editable numbers, each bound to its field of p.
func (p *Placement) Knobs() []blueprint.Knob {
	maximum := math.Floor(units.Sane().Spin.Max.RPM()/100) * 100
	knob := func(label, unit string, minimum, maximum, step float64, value *float64) blueprint.Knob {
		return blueprint.Knob{Field: blueprint.Field{Label: label, Unit: unit, Min: minimum, Max: maximum, Step: step}, Value: value}
	}
	return []blueprint.Knob{
		knob("Across", "mm", -200, 200, 5, &p.X),
		knob("Near", "mm", -200, 200, 5, &p.Z),
		knob("Height", "mm", 0, 100, 1, &p.Height),
		knob("Speed", "m/s", 0, 2, 0.05, &p.Speed),
		knob("Heading", "°", -180, 180, 5, &p.Heading),
		knob("Tilt", "°", 0, 60, 1, &p.Tilt),
		knob("Spin", "rpm", -maximum, maximum, 100, &p.Spin),
		knob("Wobble", "°", 0, 30, 1, &p.Wobble),
	}
}

// A Setup is the initial conditions of a sandbox.
type Setup struct {
	Stadium *parts.Stadium
	Gravity float64 // m/s²
	Tops    []Placement
}

// GravityKnob returns the editable gravity, which ranges from zero to that of Jupiter.
func (s *Setup) GravityKnob() blueprint.Knob {
	return blueprint.Knob{Field: blueprint.Field{Label: "Gravity", Unit: "m/s²", Min: 0, Max: 25, Step: 0.1}, Value: &s.Gravity}
}

// Settle moves one top to the nearest place where it is inside the wall and clear of the others.
func (s *Setup) Settle(top int) {
	own := &s.Tops[top]
	radius := func(p *Placement) float64 { return max(p.Spec.Blade.Radius, p.Spec.Tip.Radius).Millimetres() + 1 }
	wanted := geom.V(own.X, 0, own.Z)
	reach := s.Stadium.Wall.Radius - radius(own) - 4
	for try := 0.0; try < 4000; try++ { // outward on a spiral
		at := wanted.Add(geom.Polar(5*math.Sqrt(try), 0, 2.4*try)).Limit(reach)
		own.X, own.Z = math.Round(at.X), math.Round(at.Z)
		free := true
		for i := range s.Tops {
			other := &s.Tops[i]
			free = free && (i == top || geom.V(other.X-own.X, 0, other.Z-own.Z).Len() >= radius(own)+radius(other))
		}
		if free {
			return
		}
	}
}

// A Reading is the measurements of one top at one instant, for the lab's plots.
type Reading struct {
	Spin     units.Spin
	Tilt     units.Angle
	Energy   units.Energy
	Position geom.Vec
}

// Sandbox runs a set-up with no rules, and keeps its history.
type Sandbox struct {
	World    *physics.PhysicsWorld
	Steps    int
	Readings [][]Reading // by top, one every ReadingSteps
	events   []moment.Event
}

// A sandbox keeps 30 readings a second, and stops after ten minutes.
const (
	ReadingSteps = 8
	maxSteps     = 600 * physics.StepRate
)

// New makes a sandbox with each top at its placement.
func New(s *Setup) (*Sandbox, error) {
	b := &Sandbox{World: physics.NewPhysicsWorld(units.Acceleration(s.Gravity), 1), Readings: make([][]Reading, len(s.Tops))}
	stadium := &physics.Stadium{Name: s.Stadium.Name, Body: s.Stadium.Body}
	for _, p := range s.Tops {
		body, err := physics.NewBody(p.Spec)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		b.World.Add(&physics.Beyblade{Name: p.Name, Body: body}, stadium)
		heading := p.Heading * float64(units.Degree)
		tip := p.Spec.Tip
		sin, cos := geom.SinCos(p.Tilt * float64(units.Degree))
		axis := geom.Polar(sin, cos, heading)
		at := geom.V(p.X, 0, p.Z).Scale(1e-3)
		at.Y = float64(stadium.Body.Height(units.Length(at.X), units.Length(at.Z))) + geom.V(float64(tip.Radius)*sin, float64(tip.Depth)*cos, 0).Len()
		at.Y += float64(p.Height * 1e-3)
		wobbleSin, wobbleCos := geom.SinCos((p.Tilt + p.Wobble) * float64(units.Degree))
		spinAxis := geom.Polar(wobbleSin, wobbleCos, heading)
		if err := body.Launch(physics.State{
			Position: geom.As[units.Length](at.Plus(float64(tip.Offset), axis)), Velocity: geom.As[units.Speed](geom.Polar(p.Speed, 0, heading)),
			Axis: geom.As[units.Ratio](axis), AngularVelocity: geom.As[units.Spin](spinAxis.Scale(p.Spin * float64(units.RPM))),
		}); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	b.read()
	return b, nil
}

// Ended reports whether the sandbox has reached its time limit.
func (b *Sandbox) Ended() bool { return b.Steps >= maxSteps }

// Time returns the simulated time since the start.
func (b *Sandbox) Time() units.Time { return units.Time(b.Steps) / physics.StepRate }

// Advance simulates one frame of real time, multiplied by speed.
func (b *Sandbox) Advance(frame time.Duration, speed units.Ratio) {
	b.World.SetSpeed(speed)
	if !b.Ended() {
		b.World.Advance(frame, b.afterStep)
	}
}

// Step runs one step.
func (b *Sandbox) Step() {
	if !b.Ended() {
		b.World.Step()
		b.afterStep()
	}
}

func (b *Sandbox) afterStep() bool {
	for _, c := range b.World.Contacts() {
		b.events = append(b.events, match.EventOf(c))
	}
	b.Steps++
	if b.Steps%ReadingSteps == 0 {
		b.read()
	}
	return !b.Ended()
}

// Reading measures a top in its current state.
func (b *Sandbox) Reading(top int) Reading {
	body := b.World.Beyblades()[top].Body
	axis := geom.Of(body.State().Axis)
	return Reading{body.Spin(), units.Angle(geom.Atan2(axis.Flat().Len(), axis.Y)), body.Energy(), geom.Of(body.Position())}
}

func (b *Sandbox) read() {
	for i := range b.Readings {
		b.Readings[i] = append(b.Readings[i], b.Reading(i))
	}
}

// Capture fills in a moment for drawing, interpolated a share t of the way through the last step. It includes the
// events since the previous call.
func (b *Sandbox) Capture(now *moment.Moment, t units.Ratio) {
	now.Phase = moment.Battle
	now.Clock = b.Time()
	now.Round = 1
	now.Tops = now.Tops[:0]
	now.Events, b.events = append(now.Events[:0], b.events...), b.events[:0]
	for _, top := range b.World.Beyblades() {
		finish := moment.Spinning // with no rules, only a burst ends a top
		if top.Body.Burst() {
			finish = moment.Burst
		}
		now.Tops = append(now.Tops, match.TopOf(top.Body, finish, t))
	}
}

// CSV returns the history as a CSV file, with a row for each top at each reading.
func (b *Sandbox) CSV() []byte {
	text := []byte("t_s,top,spin_rpm,tilt_deg,energy_j,x_mm,y_mm,z_mm\n")
	for i := range b.Steps/ReadingSteps + 1 {
		for top, readings := range b.Readings {
			r := readings[i]
			text = fmt.Appendf(text, "%.4f,%d,%.2f,%.3f,%.6f,%.3f,%.3f,%.3f\n", float64(i*ReadingSteps)/physics.StepRate, top+1,
				r.Spin.RPM(), r.Tilt.Degrees(), float64(r.Energy), 1e3*r.Position.X, 1e3*r.Position.Y, 1e3*r.Position.Z)
		}
	}
	return text
}
