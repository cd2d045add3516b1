package parts

import (
	"gyre/physics"
	"gyre/units"
)

// The air's torque on a layer of radius R is ½ρR⁵·c·ω², plus a small term linear in ω. The coefficient c is
// smoothDrag for a round layer, and blades add bladeDrag times the share of the radius that they cut away. The values
// are fitted to the measured spin-down of real toys; see docs/physics.md.
const (
	airDensity = 1.2 // kg/m³
	smoothDrag = 0.135
	bladeDrag  = 0.09
	linearDrag = 4.6e-8 // N·m·s
)

// measureDrag sets a layer's air resistance from its silhouette.
func (p *Part) measureDrag() {
	radius := float64(p.Radius())
	mean := 0.0
	for _, r := range p.silhouette {
		mean += float64(r / silhouetteRays)
	}
	fifth := radius * radius * radius * radius * radius
	coefficient := smoothDrag + float64(bladeDrag*(1-mean/radius))
	p.Drag = physics.Drag{Linear: linearDrag, Quadratic: units.QuadraticDrag(airDensity / 2 * fifth * coefficient)}
}
