package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

// railThickness, in m, is how far past the rail's face a gear still meets it.
// A top that has hopped farther is behind the rail, and rides back over its ramp.
const railThickness = 0.002

// cusp follows from each arc touching both the circle and the -z axis: its hub
// is Radius-Bend from the centre and Bend from that axis.
func (r Rail) cusp() float64 {
	if r.Bend == 0 {
		return 0
	}
	return math.Sqrt(float64(r.Radius * (r.Radius - units.Length(2*r.Bend))))
}

// RailPoint is a point on the face of the rail's arc on the +x side, from the
// cusp at along = 0 to the arc's outer end at 1. The other arc is its mirror image.
func (s *StadiumBody) RailPoint(along units.Ratio) (x, z units.Length) {
	bend := float64(s.spec.Rail.Bend)
	hub := geom.V(bend, 0, -s.cusp)
	p := hub.Add(geom.Polar(bend, 0, geom.Lerp(math.Pi, hub.Bearing(), float64(along))))
	return units.Length(p.X), units.Length(p.Z)
}

// nearRail reports whether a top's gear could reach the rail by moving a distance.
func (s *StadiumBody) nearRail(b *Body, distance float64) bool {
	gear := b.spec.Gear
	if s.spec.Rail.Bend == 0 || gear.Radius == 0 {
		return false
	}
	return b.position.Z+b.onAxis(float64(gear.Height)).Z-distance < -s.cusp
}

// meetRail strikes a standing top's gear on the rail. The teeth are plain
// Coulomb friction, so the dash that they give is paid for in spin.
func (s *StadiumBody) meetRail(b *Body, h float64, report reporter) (lost float64, hit bool) {
	rail := &s.spec.Rail
	gear := b.spec.Gear
	arm := b.onAxis(float64(gear.Height))
	centre := b.position.Add(arm)
	bend := float64(rail.Bend)
	if bend == 0 || gear.Radius == 0 || centre.Z > -s.cusp || math.Abs(centre.X)*s.cusp > -centre.Z*bend {
		return 0, false
	}
	fromHub := centre.Flat().Sub(vec{X: math.Copysign(bend, centre.X), Z: -s.cusp})
	room := bend - float64(gear.Radius)
	ahead := fromHub.Plus(h, b.velocityAt(arm).Flat())
	if ahead.Len() < room || fromHub.Len() > room+railThickness {
		return 0, false
	}
	floor, _ := s.floor.Profile(float64(centre.X*centre.X) + float64(centre.Z*centre.Z))
	gearAboveTip := float64(gear.Height + b.spec.Tip.Offset + b.spec.Tip.Depth)
	if centre.Y-gearAboveTip > floor+float64(rail.Height) { // it has hopped clear
		return 0, false
	}
	had := b.kinetic()
	normal := ahead.Unit().Neg()
	arm = arm.Plus(-float64(gear.Radius), normal)
	result := b.strikeFixed(jacobianAt(arm, normal), arm, rail.Surface)
	report.add(RailContact, b.position.Add(arm), normal, result)
	return had - b.kinetic(), result.impulse > 0
}
