package remesh

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A shell is one connected sheet of a surface.
type shell struct {
	points []int32
	volume float64 // in m³; negative for a cavity
}

// A body smaller than minBody is a speck, and a cavity smaller than minCavity is filled. Both are in m³.
const (
	minBody   = 1e-9
	minCavity = 50e-9
)

// shells returns the surface's bodies, the largest first, and its cavities.
func (s *surface) shells(cell float64) (bodies, cavities []shell) {
	parents := make([]int32, len(s.points))
	for i := range parents {
		parents[i] = int32(i)
	}
	root := func(point int32) int32 {
		for parents[point] != point {
			parents[point] = parents[parents[point]]
			point = parents[point]
		}
		return point
	}
	for _, f := range s.faces {
		first := min(root(f.corners[0]), root(f.corners[1]), root(f.corners[2]))
		for _, corner := range f.corners {
			parents[root(corner)] = first
		}
	}
	var all []shell
	numbers := make([]int32, len(s.points)) // of each root's shell
	for point := range int32(len(s.points)) {
		if root(point) == point {
			numbers[point] = int32(len(all))
			all = append(all, shell{})
		}
		own := &all[numbers[root(point)]]
		own.points = append(own.points, point)
	}
	for _, f := range s.faces {
		all[numbers[root(f.corners[0])]].volume += s.points[f.corners[0]].Dot(s.areaNormal(f.corners)) * cell * cell * cell / 6
	}
	slices.SortStableFunc(all, func(a, b shell) int { return cmp.Compare(b.volume, a.volume) })
	for _, own := range all {
		if own.volume > minBody {
			bodies = append(bodies, own)
		} else if own.volume < -minCavity {
			cavities = append(cavities, own)
		}
	}
	return bodies, cavities
}

// keep drops every face but those of a body and the cavities.
func (s *surface) keep(body shell, cavities []shell) {
	kept := make([]bool, len(s.points))
	for _, own := range append(cavities, body) {
		for _, point := range own.points {
			kept[point] = true
		}
	}
	s.faces = slices.DeleteFunc(s.faces, func(f face) bool { return !kept[f.corners[0]] })
}

// A span is the shortest way between two sets of points.
type span struct {
	from, to geom.Vec
	length   float64
}

func shortest(from, to []geom.Vec) span {
	best := span{length: math.Inf(1)}
	for _, a := range from {
		for _, b := range to {
			if squared := a.Sub(b).Dot(a.Sub(b)); squared < best.length {
				best = span{a, b, squared}
			}
		}
	}
	best.length = math.Sqrt(best.length)
	return best
}

// struts returns rods that tie each body to the nearest of the larger ones, in metres. Bodies that lie round the y axis,
// such as a ring and its hub, get three at equal angles, which keeps a top in balance.
func (s *surface) struts(bodies []shell, place func(geom.Vec) geom.Vec, thickness float64) *mesh.Mesh {
	const (
		maxBodies = 32
		samples   = 1500 // of each body's points
		sector    = 0.1  // rad to each side of a strut's bearing
	)
	rods := new(mesh.Mesh)
	var larger []geom.Vec
	for _, body := range bodies[:min(len(bodies), maxBodies)] {
		var own []geom.Vec
		for i := 0; i < len(body.points); i += 1 + len(body.points)/samples {
			own = append(own, place(s.points[body.points[i]]))
		}
		if len(larger) > 0 {
			first := shortest(own, larger)
			rods.Add(rod(first, thickness))
			for _, turn := range [...]float64{geom.Tau / 3, -geom.Tau / 3} {
				elsewhere := func(p geom.Vec) bool {
					return math.Abs(math.Remainder(p.Bearing()-first.from.Bearing()-turn, geom.Tau)) > sector
				}
				if next := shortest(slices.DeleteFunc(slices.Clone(own), elsewhere), larger); next.length < first.length+thickness {
					rods.Add(rod(next, thickness))
				}
			}
		}
		larger = append(larger, own...)
	}
	return rods
}

// rod returns a closed rod along a span, which runs on a little into the body at each end.
func rod(s span, thickness float64) *mesh.Mesh {
	const sides = 8
	radius := thickness / 2
	along := s.to.Sub(s.from).Unit()
	aside := along.Perpendicular().Unit()
	end := s.length + radius
	profile := mesh.Pairs(0, -radius, radius, -radius, radius, end, 0, end)
	return mesh.Sweep(profile, 0, geom.Tau, sides, mesh.Material{}).Moved(func(p geom.Vec) geom.Vec {
		return s.from.Plus(p.X, aside).Plus(p.Y, along).Plus(p.Z, aside.Cross(along))
	})
}
