// Package units gives each physical quantity a type of its own, so that grams
// cannot pass as kilograms nor rpm as radians per second.
//
// Every value is held in SI. Build one by multiplying a unit, as with
// time.Duration, and read it back through a method:
//
//	mass := 42 * units.Gram
//	fmt.Println(mass.Grams())
package units

import "math"

type (
	// Length is in metres.
	Length float64
	// Curvature is in 1/m.
	Curvature float64
	// Mass is in kilograms.
	Mass float64
	// Density is in kg/m³.
	Density float64
	// Time is in seconds.
	Time float64
	// Angle is in radians.
	Angle float64
	// Speed is in m/s.
	Speed float64
	// Acceleration is in m/s².
	Acceleration float64
	// Spin is in rad/s, positive anticlockwise seen from above.
	Spin float64
	// Inertia is in kg·m².
	Inertia float64
	// Energy is in joules.
	Energy float64
	// Force is in newtons.
	Force float64
	// Impulse is in N·s.
	Impulse float64
	// AngularImpulse is in N·m·s.
	AngularImpulse float64
	// LinearDrag is in N·m of torque per rad/s.
	LinearDrag float64
	// QuadraticDrag is in N·m of torque per (rad/s)².
	QuadraticDrag float64
	// Ratio is a pure number, such as a coefficient of friction.
	Ratio float64
)

// Everyday units. Those of SI need no constant: a Length of 2 is 2 m.
const (
	Millimetre Length = 1e-3
	Gram       Mass   = 1e-3
	Degree     Angle  = math.Pi / 180
	RPM        Spin   = 2 * math.Pi / 60

	gramSquareCentimetre Inertia = 1e-7
)

// Gravity is the acceleration of free fall at the Earth's surface.
const Gravity Acceleration = 9.81

// Vector is a quantity with a direction. The frame is right-handed with y up.
type Vector[Q ~float64] struct{ X, Y, Z Q }

// Direction is a vector of length one.
type Direction = Vector[Ratio]

// Millimetres is the length in mm.
func (l Length) Millimetres() float64 { return float64(l / Millimetre) }

// Grams is the mass in g.
func (m Mass) Grams() float64 { return float64(m / Gram) }

// Degrees is the angle in degrees.
func (a Angle) Degrees() float64 { return float64(a / Degree) }

// RPM is the spin in turns per minute.
func (s Spin) RPM() float64 { return float64(s / RPM) }

// Abs is the rate of spin, whichever way it turns.
func (s Spin) Abs() Spin { return Spin(math.Abs(float64(s))) }

// GramSquareCentimetres is the inertia in g·cm².
func (i Inertia) GramSquareCentimetres() float64 { return float64(i / gramSquareCentimetre) }
