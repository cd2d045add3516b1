// Package convex measures the gap between two convex solids of revolution, whose edges may carry teeth.
// Lengths are in metres.
package convex

import (
	"math"

	"gyre/internal/base/geom"
)

// Ring is a circle about a body's axis.
type Ring struct{ Radius, Height float64 }

// Shape is a convex part of a body, as other bodies meet it: all that lies within
// a rounding distance of a core, which is the convex hull of rings on the axis.
type Shape struct {
	Core     []Ring
	Rounding float64
	Outline  *Outline // nil if it is round
}

// hullRounding is that of a shape that is made from a hull. Two cores are
// kept apart by the sum of their roundings, which must exceed any overlap.
const hullRounding = 1.5e-3

// Edge is the shape of a blade or a disc. Its core is one flat disc, so its edge is a half
// circle, or without a thickness it is a sphere. The core stops at the outline's deepest
// trough, and the teeth stand out from there.
func Edge(ring Ring, thickness float64, outline *Outline) Shape {
	trough := max(0, ring.Radius-outline.Depth())
	rounding := trough
	if thickness > 0 {
		rounding = min(trough, float64(thickness/2))
	}
	return Shape{Core: []Ring{{Radius: trough - rounding, Height: ring.Height}}, Rounding: rounding, Outline: outline}
}

// Hull is the shape that wraps one or more rings, with its corners rounded.
func Hull(rings []Ring) Shape {
	low, high := rings[0].Height, rings[0].Height
	for _, ring := range rings {
		low = min(low, ring.Height)
		high = max(high, ring.Height)
	}
	// A thinner hull than twice the rounding is met as if it were that thick.
	inset := min(hullRounding, float64((high-low)/2))
	s := Shape{Rounding: hullRounding}
	for _, ring := range rings {
		s.Core = append(s.Core, Ring{Radius: max(0, ring.Radius-hullRounding), Height: min(max(ring.Height, low+inset), high-inset)})
	}
	return s
}

// farthest is the ring of the core that reaches farthest in a direction, and how
// far. The direction is given by its parts along and across the axis.
func (s *Shape) farthest(along, across float64) (ring Ring, reach float64) {
	reach = -math.MaxFloat64
	for _, r := range s.Core {
		if d := float64(r.Height*along) + float64(r.Radius*across); d > reach {
			ring = r
			reach = d
		}
	}
	return ring, reach
}

// support is the core's farthest point in a direction, from the body's origin.
func (s *Shape) support(axis, direction geom.Vec) geom.Vec {
	along := direction.Dot(axis)
	out := direction.Plus(-along, axis)
	across := out.Len()
	ring, _ := s.farthest(along, across)
	point := axis.Scale(ring.Height)
	if across > 1e-9*math.Abs(along) {
		point = point.Plus(ring.Radius/across, out)
	}
	return point
}

// Extent is how far the shape reaches along a unit vector, with its teeth at their highest.
func (s *Shape) Extent(along, across float64) float64 {
	_, reach := s.farthest(along, across)
	return reach + s.Rounding + float64(s.Outline.Depth()*across)
}

// Radius is the greatest distance of the shape from the body's origin.
func (s *Shape) Radius() (radius float64) {
	for _, ring := range s.Core {
		radius = max(radius, geom.Vec{X: ring.Radius + s.Outline.Depth(), Y: ring.Height}.Len())
	}
	return radius + s.Rounding
}

// Middle is the height of the middle of the core.
func (s *Shape) Middle() float64 {
	_, up := s.farthest(1, 0)
	_, down := s.farthest(-1, 0)
	return float64((up - down) / 2)
}

// minRimSine is of the angle between a normal and an axis. Below it, a shape is met on its flat face.
const minRimSine = 0.05

// Pivot takes a point of the core, from the body's origin, and the outward normal there. The
// normal of a surface of revolution crosses its axis, so near that point the shape is a sphere
// about the crossing. Pivot returns the sphere's centre, and its radius to the outline's troughs.
func (s *Shape) Pivot(axis, point, normal geom.Vec) (pivot geom.Vec, radius float64) {
	pivot = point
	cosine := normal.Dot(axis)
	if squared := 1 - float64(cosine*cosine); squared > minRimSine*minRimSine {
		pivot = axis.Scale((point.Dot(axis) - float64(cosine*point.Dot(normal))) / squared)
	}
	return pivot, point.Sub(pivot).Dot(normal) + s.Rounding
}
