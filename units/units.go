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

// The quantities, each in the SI unit beside it.
type (
	Length         float64 // m
	Curvature      float64 // 1/m
	Mass           float64 // kg
	Density        float64 // kg/m³
	Time           float64 // s
	Angle          float64 // rad
	Speed          float64 // m/s
	Acceleration   float64 // m/s²
	Spin           float64 // rad/s, positive anticlockwise seen from above
	Inertia        float64 // kg·m²
	Energy         float64 // J
	Impulse        float64 // N·s
	AngularImpulse float64 // N·m·s
	LinearDrag     float64 // N·m of torque per rad/s
	QuadraticDrag  float64 // N·m of torque per (rad/s)²
	Ratio          float64 // a pure number, such as a coefficient of friction
)

// Everyday units.
const (
	Metre      Length = 1
	Millimetre Length = 1e-3

	Kilogram Mass = 1
	Gram     Mass = 1e-3

	Second Time = 1

	Radian Angle = 1
	Degree Angle = math.Pi / 180

	RadianPerSecond Spin = 1
	RPM             Spin = 2 * math.Pi / 60

	GramSquareCentimetre Inertia = 1e-7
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
func (i Inertia) GramSquareCentimetres() float64 { return float64(i / GramSquareCentimetre) }
