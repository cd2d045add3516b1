package units

import "fmt"

// Range is the values that a named quantity may take, both ends included.
type Range[Q ~float64] struct {
	Name     string
	Min, Max Q
}

// Check returns an error that names the quantity and the range unless the
// value lies within it. NaN lies in no range.
func (r Range[Q]) Check(value Q) error {
	if value >= r.Min && value <= r.Max {
		return nil
	}
	return fmt.Errorf("%s is %v; it must be from %v to %v", r.Name, value, r.Min, r.Max)
}

// Ranges holds the range of each property of a top that could be a real toy.
type Ranges struct {
	Mass         Range[Mass]
	AxialInertia Range[Inertia]
	LayerRadius  Range[Length]
	TipRadius    Range[Length]
	Friction     Range[Ratio]
	Restitution  Range[Ratio]
	Spin         Range[Spin]
}

// Sane is the one table of sane ranges. The simulation is tested across them.
func Sane() Ranges {
	return Ranges{
		Mass:         Range[Mass]{"mass", 30 * Gram, 90 * Gram},
		AxialInertia: Range[Inertia]{"axial inertia", 5e-6, 3.6e-5},
		LayerRadius:  Range[Length]{"layer radius", 20 * Millimetre, 30 * Millimetre},
		TipRadius:    Range[Length]{"tip radius", 0.5 * Millimetre, 2.5 * Millimetre},
		Friction:     Range[Ratio]{"friction", 0, 0.6},
		Restitution:  Range[Ratio]{"restitution", 0, 1},
		Spin:         Range[Spin]{"spin", 0, 1300},
	}
}
