package convex

import "math"

const (
	// MinClearance keeps the search moving along surfaces that touch without closing.
	MinClearance = 1e-5
	// instant, in s, is the time to contact that counts as none.
	instant = 2e-6
	// minApproach, in m/s, is the speed below which closing is taken for rounding error.
	minApproach = 1e-6
	// maxProbes guards one search, which takes about nine for each hit.
	maxProbes = 200
)

// Gap forecasts the space between two shapes over a short time. Each is a sphere
// about its pivot, with its outline's teeth passing the line between the pivots.
type Gap struct {
	A, B     Flank
	Distance float64 // between the pivots
	Parting  float64 // m/s: the rate of Distance
}

// Flank is the side of one shape that faces the other.
type Flank struct {
	Radius float64 // from the pivot to the troughs of the outline

	Outline *Outline // nil for a round shape, which needs none of the rest
	Sine    float64  // of the angle between the line and the axis: the share of a tooth that lies along the line
	Angle   float64  // of the line, in the body's own frame
	Rate    float64  // rad/s: that of Angle
}

// Tooth is how far the outline stands out along the line after a time, and the slope of that with angle.
func (f *Flank) Tooth(after float64) (height, slope float64) {
	if f.Outline == nil {
		return 0, 0
	}
	height, slope = f.Outline.At(f.Angle + float64(after*f.Rate))
	return float64(f.Sine * (height + f.Outline.inset)), float64(f.Sine * slope)
}

// bend bounds the acceleration that the teeth give the gap.
func (f *Flank) bend() float64 { return float64(f.Outline.bendBound() * f.Rate * f.Rate) }

// After is the gap after a time, and its rate.
func (g *Gap) After(after float64) (gap, opening float64) {
	heightA, slopeA := g.A.Tooth(after)
	heightB, slopeB := g.B.Tooth(after)
	gap = g.Distance + float64(after*g.Parting) - g.A.Radius - g.B.Radius - heightA - heightB
	opening = g.Parting - float64(slopeA*g.A.Rate) - float64(slopeB*g.B.Rate)
	return gap, opening
}

// TimeOfImpact is when the shapes will first meet while closing, if that is within a limit.
//
// Several blades pass in a substep, so sampling would often meet the wrong flank.
// Conservative advancement walks forward by times in which the gap cannot close.
func (g *Gap) TimeOfImpact(limit float64) (after float64, found bool) {
	bend := g.A.bend() + g.B.bend() + 1
	for probes := 0; after < limit && probes < maxProbes; probes++ {
		gap, opening := g.After(after)
		if opening >= -minApproach {
			gap = max(gap, MinClearance)
		} else if gap < -opening*instant {
			return after, true
		}
		// The gap stays above gap + opening·t - bend·t²/2; stride to that parabola's root.
		after += (opening + math.Sqrt(float64(opening*opening)+float64(2*bend*gap))) / bend
	}
	return 0, false
}
