package parts

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/physics"
	"gyre/units"
)

// silhouetteRays is how many radii describe a part's outline: one for each degree.
const silhouetteRays = 360

// edgeDepth is how far in from its greatest radius a part's material counts as its edge, in metres. The heights of
// that material decide which other blades it can meet.
const edgeDepth = 0.002

// measureBlade measures the edge with which a layer or a disc hits other tops.
func (p *Part) measureBlade(materials []*material) {
	radii, outermost := p.Whole.Silhouette(silhouetteRays)
	p.silhouette = make([]units.Length, len(radii))
	for i, r := range radii {
		p.silhouette[i] = units.Length(r)
	}
	_, _, radius := p.Whole.Extent()
	low, high := p.Whole.HeightsBeyond(radius - edgeDepth)
	for direction := range p.Blades {
		p.Blades[direction] = physics.Blade{
			Ring:      physics.Ring{Radius: units.Length(radius), Height: units.Length((low + high) / 2)},
			Thickness: units.Length(high - low),
			Surface:   physics.Surface{Restitution: materials[outermost].Restitution, Friction: materials[outermost].BladeFriction},
			Outline:   p.outline(0, Direction(direction)),
		}
	}
}

// Silhouette returns the edge of a top's layer or disc as seen from above, with a point for each degree, in the top's
// own frame.
func (t *Top) Silhouette(kind Kind) []geom.Vec {
	orient := t.orientation(kind)
	points := make([]geom.Vec, len(t.Parts[kind].silhouette))
	for i, radius := range t.Parts[kind].silhouette {
		points[i] = orient(geom.Polar(float64(radius), 0, geom.Tau*float64(i)/silhouetteRays))
	}
	return points
}

// seatedBlade returns a disc's edge as it lies in a top.
func (p *Part) seatedBlade(seat Seat, direction Direction) physics.Blade {
	blade := p.Blades[direction]
	if seat != 0 {
		blade.Outline = p.outline(seat, direction)
	}
	return blade
}

// mirrored reports whether the part is the mirror image of its model in a top that spins in a direction.
func (p *Part) mirrored(direction Direction) bool { return direction == Clockwise && !p.KeepsHand }

// outline returns the part's hitting outline, turned to a seat and then mirrored if the part is.
func (p *Part) outline(seat Seat, direction Direction) *physics.Outline {
	first := silhouetteRays - int(seat)*silhouetteRays/360
	turned := slices.Concat(p.silhouette[first:], p.silhouette[:first])
	if p.mirrored(direction) {
		slices.Reverse(turned)
	}
	return physics.NewOutline(turned)
}
