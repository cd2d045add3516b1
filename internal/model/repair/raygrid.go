package repair

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

const (
	gridRays = 192 // along each of x and z
	// Limits on the work. A model with more crossings is not sampled at all, and shells nested more deeply are
	// ignored. No plausible part comes near either.
	maxCrossings = 6 << 20
	maxNesting   = 64
)

// A crossing is a point where a vertical ray passes through a face.
type crossing struct {
	ray, shell int32
	y          float64
	entering   bool // by the face's winding, going up
}

// A rayGrid is a grid of vertical rays cast through a mesh. It tells which shells lie inside which, and where they
// overlap.
type rayGrid struct {
	corner    geom.Vec // of the grid
	dx, dz    float64
	crossings []crossing // by ray, then upward
}

func newRayGrid(m *mesh.Mesh) *rayGrid {
	low, high := m.Bounds()
	s := &rayGrid{dx: (high.X - low.X) / gridRays, dz: (high.Z - low.Z) / gridRays}
	s.corner = low.Add(geom.V(float64(0.487*s.dx), 0, float64(0.521*s.dz))) // off the middle of a cell, where a symmetric model has its seams
	for _, f := range m.Faces {
		s.rasterise(m, f)
		if len(s.crossings) > maxCrossings {
			return new(rayGrid)
		}
	}
	slices.SortFunc(s.crossings, func(a, b crossing) int {
		if a.ray != b.ray {
			return int(a.ray - b.ray)
		}
		return cmp.Or(cmp.Compare(a.y, b.y), int(a.shell-b.shell))
	})
	return s
}

// rasterise records a face's crossings, row by row. Each edge is interpolated from its lower end, so that the two
// faces that share it agree exactly, and no ray slips between them.
func (s *rayGrid) rasterise(m *mesh.Mesh, f mesh.Face) {
	var p [3]geom.Vec
	for i, corner := range f.Corners {
		at := m.Points[corner]
		p[i] = geom.V((at.X-s.corner.X)/s.dx, at.Y, (at.Z-s.corner.Z)/s.dz)
	}
	slices.SortFunc(p[:], func(a, b geom.Vec) int { return cmp.Compare(a.Z, b.Z) })
	for row := math.Ceil(p[0].Z); row < p[2].Z; row++ {
		on := func(a, b geom.Vec) geom.Vec { return a.Lerp(b, (row-a.Z)/(b.Z-a.Z)) }
		left, right := on(p[0], p[2]), on(p[1], p[2])
		if row < p[1].Z {
			right = on(p[0], p[1])
		}
		if left.X > right.X {
			left, right = right, left
		}
		for column := math.Ceil(left.X); column < right.X; column++ {
			y := geom.Lerp(left.Y, right.Y, (column-left.X)/(right.X-left.X))
			s.crossings = append(s.crossings, crossing{int32(row)*gridRays + int32(column), f.Group, y, m.Normal(f).Y < 0})
		}
	}
}

// eachSegment calls visit for each segment of a ray between two crossings, with the shells that contain it and its
// winding number in each.
func (s *rayGrid) eachSegment(visit func(from, to *crossing, inside []winding)) {
	var inside []winding
	for i := range s.crossings {
		c := &s.crossings[i]
		if i == 0 || s.crossings[i-1].ray != c.ray {
			inside = inside[:0]
		} else if len(inside) > 0 {
			visit(&s.crossings[i-1], c, inside)
		}
		turn := -1
		if c.entering {
			turn = 1
		}
		switch at := slices.IndexFunc(inside, func(w winding) bool { return w.shell == c.shell }); {
		case at >= 0 && inside[at].turns+turn == 0:
			inside = slices.Delete(inside, at, at+1)
		case at >= 0:
			inside[at].turns += turn
		case len(inside) < maxNesting:
			inside = append(inside, winding{c.shell, turn})
		}
	}
}

type winding struct {
	shell int32
	turns int
}

// orientations decides for each shell, given its signed volume, whether its winding is kept (1) or reversed (-1).
// A shell is a cavity if it lies wholly inside a solid one and is wound the opposite way. Any other shell is
// solid, however it is wound.
func (s *rayGrid) orientations(volumes []float64) []int {
	larger := func(a, b int32) int { return cmp.Or(cmp.Compare(math.Abs(volumes[b]), math.Abs(volumes[a])), int(a-b)) }
	type place struct {
		seen, enclosed float64 // lengths of ray
		parent         int32
	}
	places := make([]place, len(volumes))
	s.eachSegment(func(from, to *crossing, inside []winding) {
		slices.SortFunc(inside, func(a, b winding) int { return larger(a.shell, b.shell) })
		for i, w := range inside {
			p := &places[w.shell]
			p.seen += to.y - from.y
			if i > 0 {
				p.enclosed += to.y - from.y
				p.parent = inside[i-1].shell
			}
		}
	})
	order := make([]int32, len(volumes))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, larger)
	orientations := make([]int, len(volumes))
	for rank, shell := range order {
		p := places[shell]
		if p.seen == 0 { // no ray hit this tiny shell, so assume that it lies inside the largest
			p.parent = order[0]
		}
		cavity := rank > 0 && p.enclosed >= 0.98*p.seen && volumes[shell]*volumes[p.parent] < 0 && float64(orientations[p.parent])*volumes[p.parent] > 0
		orientations[shell] = 1
		if (volumes[shell] < 0) != cavity {
			orientations[shell] = -1
		}
	}
	return orientations
}

// overlapMoments returns the moments of the volume that overlapping shells count more than once.
func (s *rayGrid) overlapMoments(orientations []int) (extra mesh.Moments) {
	s.eachSegment(func(from, to *crossing, inside []winding) {
		surplus := -1
		for _, w := range inside {
			surplus += w.turns * orientations[w.shell]
		}
		if surplus > 0 {
			foot := geom.V(s.corner.X, 0, s.corner.Z).Add(geom.V(float64(s.dx*float64(from.ray%gridRays)), 0, float64(s.dz*float64(from.ray/gridRays))))
			// Two-point Gaussian quadrature gives a rod's moments exactly.
			for _, along := range [...]float64{0.2113248654, 0.7886751346} {
				extra.Add(float64(surplus)*s.dx*s.dz*(to.y-from.y)/2, foot.Plus(geom.Lerp(from.y, to.y, along), geom.Up()))
			}
		}
	})
	return extra
}
