package physics

import (
	"gyre/physics/internal/convex"
	"gyre/units"
)

// Outline is the smooth edge with which a blade hits: how far the edge falls
// short of the blade's radius at each bearing. A nil outline is round.
type Outline struct{ smoothed *convex.Outline }

// NewOutline takes the distance to the farthest material on evenly spaced rays.
// Ray i of n has the bearing (i+½)/n of a turn, anticlockwise from above. It
// smooths them and caps their slope, which stands in for the give of real blades.
func NewOutline(silhouette []units.Length) *Outline {
	return &Outline{convex.NewOutline(silhouette)}
}

// Bite is the outline's greatest slope as a share of the maximum that any outline can have.
func (o *Outline) Bite() units.Ratio {
	if o.curve() == nil {
		return 0
	}
	return units.Ratio(o.smoothed.Bite())
}

// Inset is how far the edge falls short of the blade's radius at a bearing.
func (o *Outline) Inset(bearing units.Angle) units.Length {
	height, _ := o.curve().At(float64(bearing))
	return units.Length(-height)
}

func (o *Outline) curve() *convex.Outline {
	if o == nil {
		return nil
	}
	return o.smoothed
}
