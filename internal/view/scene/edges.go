package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// markEdges covers the outlines that the eye follows: those of the tops that the frame holds so far, and of the rail.
// See drawlist.Frame.Edges.
func (s *Scene) markEdges(f *drawlist.Frame) {
	const (
		topRadius = 0.027 // m
		railStep  = 4
	)
	cover := func(solid *drawlist.Solid) {
		at := solid.Transform.Col(3)
		centre := geom.V(float64(at[0]), float64(at[1]), float64(at[2]))
		s.billboard(&f.Edges, drawlist.Disc, centre, topRadius*float64(solid.Transform.Col(1).Len()), 0, mgl32.Vec4{})
	}
	for i := range f.Blurs {
		cover(&f.Blurs[i].Solid)
	}
	for i := range f.Solids {
		if f.Solids[i].Shadow {
			cover(&f.Solids[i])
		}
	}
	a := s.arena
	for i := 0; i < len(a.rail)-1; i += railStep {
		from := a.rail[i]
		to := a.rail[min(i+railStep, len(a.rail)-1)]
		for range 2 { // the other arc is its mirror image
			s.streak(&f.Edges, from, to, 0.008, mgl32.Vec4{}, mgl32.Vec4{})
			from.X = -from.X
			to.X = -to.X
		}
	}
}
