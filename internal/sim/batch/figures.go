package batch

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/solo"
	"gyre/units"
)

// Figures is what the workshop shows of a top.
type Figures struct {
	Mass    units.Mass
	Inertia units.Inertia
	Centre  units.Length // the height of the centre of mass above the tip
	Bite    units.Ratio
	// Burst is the twist that the lock can take, if it comes in ten equal hits.
	Burst units.AngularImpulse
	Solo  units.Time // how long it spins alone after a full launch
}

// Measure works out a top's figures. It takes some hundredths of a second.
func Measure(top *parts.Top, stadium *parts.Stadium) (Figures, error) {
	spec := top.Spec()
	alone, err := solo.Run(top, stadium, match.LaunchSpin(top), 1)
	return Figures{
		spec.Mass, spec.Axial, spec.Tip.Offset + spec.Tip.Depth, spec.Blade.Outline.Bite(),
		spec.Lock.Capacity + units.AngularImpulse(10*spec.Lock.Preload), alone.Duration,
	}, err
}
