package physics

import (
	"slices"

	"gyre/physics/internal/convex"
)

// shape is a convex part of a body, with the surface that other bodies meet.
type shape struct {
	convex.Shape
	surface Surface
}

// maxShapes is a top's blade, disc, and spindle or trunk.
const maxShapes = 3

func shapesOfTop(spec *TopSpec) (shapes []shape) {
	for _, edge := range [...]*Blade{&spec.Blade, &spec.Disc} {
		if edge.Radius > 0 {
			shapes = append(shapes, bladeShape(edge))
		}
	}
	if len(spec.Trunk) > 0 {
		return append(shapes, shape{hullShape(spec.Trunk).Shape, spec.Blade.Surface})
	}
	if rings := spindle(spec); spec.Blade.Thickness > 0 && len(rings) > 0 {
		shapes = append(shapes, hullShape(rings))
	}
	return shapes
}

func bladeShape(b *Blade) shape {
	return shape{convex.Edge(b.plain(), float64(b.Thickness), b.Outline.curve()), b.Surface}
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
	rings := make([]convex.Ring, len(hull))
	for i, ring := range hull {
		rings[i] = ring.plain()
	}
	return shape{convex.Hull(rings), hullSurface()}
}

func (r Ring) plain() convex.Ring {
	return convex.Ring{Radius: float64(r.Radius), Height: float64(r.Height)}
}
