package limits_test

import (
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/physics"
	"gyre/units"
)

// These measures use only a body's public pose and spec, and none of the solver's geometry.

func (g *round) floorUnder(p geom.Vec) float64 {
	return float64(g.stadium.Height(units.Length(p.X), units.Length(p.Z)))
}

// depth is how far a point in the bowl is under the floor, square to it. Past the
// lip the floor has steps, so there it is how far the point is under the trays.
func (g *round) depth(p geom.Vec) float64 {
	const trayDepth = 0.034
	lip := float64(g.stadium.Lip())
	radius := p.Flat().Len()
	if radius > lip-0.001 {
		return g.floorUnder(geom.V(lip-1e-6, 0, 0)) - trayDepth - p.Y
	}
	slope := g.slopeAt(radius)
	return (g.floorUnder(p) - p.Y) / math.Sqrt(1+slope*slope)
}

// slopeAt leaves out the ridges.
func (g *round) slopeAt(radius float64) float64 {
	const run = 1e-4 // m
	if spec := g.stadium.Spec(); len(spec.Profile.Heights) == 0 {
		return float64(spec.Curvature) * radius
	}
	return (g.floorUnder(geom.V(radius+run, 0, 0)) - g.floorUnder(geom.V(radius, 0, 0))) / run
}

// sinking is the greatest depth of any top's tip, or of any piece's centre of mass.
func (g *round) sinking() (deepest float64) {
	for i := range g.tops {
		top := &g.tops[i]
		if !top.Burst() {
			pose := top.Pose(1)
			deepest = max(deepest, g.depth(geom.Of(pose.Origin).Plus(-float64(top.spec.Tip.Offset+top.spec.Tip.Depth), geom.Of(pose.Axis))))
			continue
		}
		for piece := range top.spec.Lock.Pieces {
			deepest = max(deepest, g.depth(geom.Of(top.PiecePose(piece, 1).Position)))
		}
	}
	return deepest
}

// overlap is the greatest depth of one whole top's blade or disc in another's.
func (g *round) overlap() (deepest float64) {
	for i := range g.tops {
		for j := range i {
			a, b := &g.tops[i], &g.tops[j]
			near := geom.Of(a.Position()).Sub(geom.Of(b.Position())).Len() < float64(a.spec.Blade.Radius+b.spec.Blade.Radius)
			if near && !a.Burst() && !b.Burst() {
				deepest = max(deepest, overlapOf(a, b))
			}
		}
	}
	return deepest
}

// checkWalls holds that a top crosses the wall only above it or at a pocket, and never the casing.
func (g *round) checkWalls() error {
	wall := g.stadium.Spec().Wall
	wallTop := g.floorUnder(geom.V(float64(wall.Radius), 0, 0)) + float64(wall.Height)
	for i := range g.tops {
		top := &g.tops[i]
		p := geom.Of(top.Position())
		inside := p.Flat().Len() < float64(wall.Radius)
		switch {
		case p.Flat().Len() > float64(g.stadium.Casing()):
			return fmt.Errorf("top %d is through the casing, at %v", i, top.Position())
		case inside != top.inside && p.Y < wallTop && !g.atPocket(p):
			return fmt.Errorf("top %d went through the wall, at %v", i, top.Position())
		}
		top.inside = inside
	}
	return nil
}

func (g *round) atPocket(p geom.Vec) bool {
	spec := g.stadium.Spec()
	for _, pocket := range spec.Pockets {
		if math.Abs(math.Remainder(p.Bearing()-float64(pocket.Bearing), geom.Tau)) < float64(pocket.Width/(2*spec.Wall.Radius)) {
			return true
		}
	}
	return false
}

// edge is a blade or a disc where it is drawn.
type edge struct {
	*physics.Blade
	centre, x, axis geom.Vec
}

func (t *top) edges() [2]edge {
	pose := t.Pose(1)
	axis := geom.Of(pose.Axis)
	x := geom.Of(pose.Reference).Turn(axis, float64(pose.Phase))
	place := func(b *physics.Blade) edge {
		return edge{b, geom.Of(pose.Origin).Plus(float64(b.Height), axis), x, axis}
	}
	return [2]edge{place(&t.spec.Blade), place(&t.spec.Disc)}
}

// peakRadius is the greatest coreRadius.
func (e *edge) peakRadius() float64 { return float64(e.Radius - e.Thickness/2) }

// coreRadius is that of the middle of the edge's half circle, at the bearing of a direction.
func (e *edge) coreRadius(out geom.Vec) float64 {
	bearing := math.Atan2(out.Dot(e.axis.Cross(e.x)), out.Dot(e.x))
	return e.peakRadius() - float64(e.Outline.Inset(units.Angle(bearing)))
}

// depthIn is how far the edge is inside another, by sampling the quarter that faces it.
func (e *edge) depthIn(other *edge) (deepest float64) {
	if e.centre.Sub(other.centre).Len() > float64(e.Radius+other.Radius) {
		return 0
	}
	facing := other.centre.Sub(e.centre).Across(e.axis).Unit()
	side := e.axis.Cross(facing)
	rounding := float64(e.Thickness+other.Thickness) / 2
	for step := -10; step <= 10; step++ {
		out := facing.Plus(0.1*float64(step), side).Unit()
		// Troughs only make the distance greater, and most points are clear without them.
		point := e.centre.Plus(e.peakRadius(), out).Sub(other.centre)
		const slack = 1e-3 // m: more than a trough can change the distance in any other way
		if other.distanceTo(point, other.peakRadius()) > rounding+slack {
			continue
		}
		point = e.centre.Plus(e.coreRadius(out), out).Sub(other.centre)
		deepest = max(deepest, rounding-other.distanceTo(point, other.coreRadius(point)))
	}
	return deepest
}

// distanceTo takes a point from the edge's centre, and gives its distance from a flat disc of a radius there.
func (e *edge) distanceTo(point geom.Vec, radius float64) float64 {
	return geom.V(max(point.Across(e.axis).Len()-radius, 0), point.Dot(e.axis), 0).Len()
}

func overlapOf(a, b *top) (deepest float64) {
	others := b.edges()
	for _, e := range a.edges() {
		for _, other := range others {
			deepest = max(deepest, e.depthIn(&other), other.depthIn(&e))
		}
	}
	return deepest
}
