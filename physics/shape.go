package physics

import (
	"math"
	"slices"

	"gyre/units"
)

// shape is a convex part of a body, as other bodies meet it: all that lies within
// a rounding distance of a core, which is the convex hull of rings on the axis.
//
// A blade's core is one flat disc, so its edge is a half circle. The core stops
// at the outline's deepest trough, and the teeth stand out from there.
type shape struct {
	core     []Ring
	rounding float64
	outline  *Outline // nil if it is round
	surface  Surface
}

// maxShapes is a top's blade, disc and spindle.
const maxShapes = 3

// hullRounding, in m, is that of a shape that is made from a hull. Two cores are
// kept apart by the sum of their roundings, which must exceed any overlap.
const hullRounding = 1.5e-3

func shapesOfTop(spec *TopSpec) (shapes []shape) {
	for _, edge := range [...]*Blade{&spec.Blade, &spec.Disc} {
		if edge.Radius > 0 {
			shapes = append(shapes, bladeShape(edge))
		}
	}
	if rings := spindle(spec); spec.Blade.Thickness > 0 && len(rings) > 0 {
		shapes = append(shapes, hullShape(rings))
	}
	return shapes
}

func bladeShape(b *Blade) shape {
	trough := max(0, float64(b.Radius)-b.Outline.depth())
	rounding := trough
	if b.Thickness > 0 {
		rounding = min(trough, float64(float64(b.Thickness)/2))
	}
	core := Ring{Radius: units.Length(trough - rounding), Height: b.Height}
	return shape{core: []Ring{core}, rounding: rounding, outline: b.Outline, surface: b.Surface}
}

// spindle is the narrow rings of a top, from its tip through its driver to its hub.
// The pieces' hulls have more of them than that of the whole.
func spindle(spec *TopSpec) []Ring {
	rings := slices.Clone(spec.Hull)
	for _, piece := range spec.Lock.Pieces {
		for _, ring := range piece.Hull {
			rings = append(rings, Ring{Radius: ring.Radius, Height: ring.Height + piece.Height})
		}
	}
	return slices.DeleteFunc(rings, func(r Ring) bool { return 2*r.Radius > spec.Blade.Radius })
}

func hullShape(hull []Ring) shape {
	low, high := hull[0].Height, hull[0].Height
	for _, ring := range hull {
		low = min(low, ring.Height)
		high = max(high, ring.Height)
	}
	// A thinner hull than twice the rounding is met as if it were that thick.
	inset := min(hullRounding, units.Length(float64((high-low)/2)))
	s := shape{rounding: hullRounding, surface: hullSurface()}
	for _, ring := range hull {
		s.core = append(s.core, Ring{Radius: max(0, ring.Radius-hullRounding), Height: min(max(ring.Height, low+inset), high-inset)})
	}
	return s
}

// farthest is the ring of the core that reaches farthest in a direction, and how
// far. The direction is given by its parts along and across the axis.
func (s *shape) farthest(along, across float64) (ring Ring, reach float64) {
	reach = -math.MaxFloat64
	for _, r := range s.core {
		if d := float64(float64(r.Height)*along) + float64(float64(r.Radius)*across); d > reach {
			ring = r
			reach = d
		}
	}
	return ring, reach
}

// support is the core's farthest point in a direction, from the body's origin.
func (s *shape) support(axis, direction vec) vec {
	along := direction.Dot(axis)
	out := direction.Plus(-along, axis)
	across := out.Len()
	ring, _ := s.farthest(along, across)
	point := axis.Scale(float64(ring.Height))
	if across > 1e-9*math.Abs(along) {
		point = point.Plus(float64(ring.Radius)/across, out)
	}
	return point
}

// extent is how far the shape reaches along a unit vector, with its teeth at their highest.
func (s *shape) extent(along, across float64) float64 {
	_, reach := s.farthest(along, across)
	return reach + s.rounding + float64(s.outline.depth()*across)
}

// radius is the greatest distance of the shape from the body's origin.
func (s *shape) radius() (radius float64) {
	for _, ring := range s.core {
		radius = max(radius, vec{X: float64(ring.Radius) + s.outline.depth(), Y: float64(ring.Height)}.Len())
	}
	return radius + s.rounding
}

// middle is the height of the middle of the core.
func (s *shape) middle() float64 {
	_, up := s.farthest(1, 0)
	_, down := s.farthest(-1, 0)
	return float64((up - down) / 2)
}
