package parts

import (
	"fmt"
	"math"

	"gyre/physics"
	"gyre/units"
)

// A Profile is the shape of a round floor: heights in mm, one for each ProfileStep from the centre. See physics.Profile.
type Profile []float64

// The spacing and the limits of a profile. The slope and the bend are the most that test/limits holds the physics to.
const (
	ProfileStep = 4 // mm
	// MaxProfileRise is between two neighbouring heights, in mm: a slope of 45°.
	MaxProfileRise = ProfileStep
	// MaxProfileBend is between two neighbouring rises, in mm: a radius of curvature of 16 mm.
	MaxProfileBend = 1

	maxProfileHeights = 80
	maxProfileHeight  = 200 // mm
)

// Reach returns the radius of the last height, in mm.
func (p Profile) Reach() float64 { return float64(ProfileStep * (len(p) - 1)) }

// Check returns an error if the profile is too long, too high, too steep or too sharp. An empty one passes.
func (p Profile) Check() error {
	const rounding = 1e-9 // mm
	if len(p) == 1 || len(p) > maxProfileHeights {
		return fmt.Errorf("the floor's profile has %d heights; it must have from 2 to %d", len(p), maxProfileHeights)
	}
	for i, height := range p {
		if !(height >= 0 && height <= maxProfileHeight) {
			return fmt.Errorf("the floor is %g mm high at %d mm from the centre; it must be from 0 to %d mm", height, i*ProfileStep, maxProfileHeight)
		}
	}
	for i := range len(p) - 1 {
		switch {
		case math.Abs(p[i+1]-p[i]) > MaxProfileRise+rounding:
			return fmt.Errorf("the floor is steeper than 45° at %d mm from the centre", i*ProfileStep)
		case math.Abs(p.Bend(i)) > MaxProfileBend+rounding:
			return fmt.Errorf("the floor bends too sharply at %d mm from the centre", i*ProfileStep)
		}
	}
	return nil
}

// Bend returns how much the rise changes at a height, in mm. The profile is mirrored at the centre. i must not be the last.
func (p Profile) Bend(i int) float64 {
	inner := p[max(i-1, 1-i)]
	return (p[i+1] - p[i]) - (p[i] - inner)
}

func (p Profile) spec() (spec physics.Profile) {
	for _, height := range p {
		spec.Step = ProfileStep * units.Millimetre
		spec.Heights = append(spec.Heights, units.Length(height)*units.Millimetre)
	}
	return spec
}
