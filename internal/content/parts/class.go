package parts

import "gyre/units"

// The limits of the regulation class. They leave a little room round the largest and the smallest mixes of catalogue
// parts. There is no minimum mass, so that a top of printed plastic qualifies.
const (
	maxRegulationMass   = 48 * units.Gram
	minRegulationWidth  = 44 * units.Millimetre
	maxRegulationWidth  = 51 * units.Millimetre
	minRegulationHeight = 20 * units.Millimetre
	maxRegulationHeight = 32 * units.Millimetre

	// A top in one piece cannot burst, and gives up mass for that.
	maxOnePieceMass = 36 * units.Gram
)

// A Regulation is one of the conditions that a top of the regulation class meets.
type Regulation uint8

// The regulations.
const (
	MeasuredOnly Regulation = iota // every value is measured from shapes and materials
	MassLimit
	WidthLimit
	HeightLimit
	OnePieceMassLimit
)

// A Breach is one reason why a top is of the open class.
type Breach struct {
	Of   Regulation
	Part Kind // for MeasuredOnly, the part that has a typed value
	// For a limit, the top's value and the limit that it is beyond, in kilograms or metres.
	Value, Limit float64
}

// Regulation reports whether the top is of the regulation class. Any other is open, and still plays.
func (t *Top) Regulation() bool { return len(t.Breaches()) == 0 }

// Breaches returns every reason why the top is not of the regulation class.
func (t *Top) Breaches() (breaches []Breach) {
	var mass, width, height float64
	for kind, part := range t.Pieces() {
		if part.Typed && t.OnePiece() {
			breaches = append(breaches, Breach{Of: MeasuredOnly, Part: WholeTop})
		} else if part.Typed {
			breaches = append(breaches, Breach{Of: MeasuredOnly, Part: Kind(kind)})
		}
		mass += part.Inertial.Mass
		width = max(width, 2*float64(part.Radius()))
		height += part.Height
	}
	// A part that was drawn exactly at a limit may miss it by the rounding of its file.
	const slack = 1e-4
	limit := func(of Regulation, value, minimum, maximum float64) {
		if value > maximum*(1+slack) {
			breaches = append(breaches, Breach{Of: of, Value: value, Limit: maximum})
		} else if value < minimum*(1-slack) {
			breaches = append(breaches, Breach{Of: of, Value: value, Limit: minimum})
		}
	}
	if t.OnePiece() {
		limit(OnePieceMassLimit, mass, 0, float64(maxOnePieceMass))
	} else {
		limit(MassLimit, mass, 0, float64(maxRegulationMass))
	}
	limit(WidthLimit, width, float64(minRegulationWidth), float64(maxRegulationWidth))
	limit(HeightLimit, height, float64(minRegulationHeight), float64(maxRegulationHeight))
	return breaches
}
