package repair

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A grid has gridRays along each of x and z. Through a model of very many layers it is thinned, down to minGridRays,
// to keep within usualCrossings.
const (
	gridRays       = 192
	minGridRays    = 48
	usualCrossings = 3 << 19

	maxCrossings = 4 << 20
	maxNesting   = 256
)

// ErrTangled is the error for a model whose overlaps are past the limits of what can be sampled.
var ErrTangled = errors.New("hundreds of the model's surfaces lie over each other, which is too many to weigh; join its bodies into one")

// A crossing is a point where a vertical ray passes through a face.
type crossing struct {
	ray, shell int32
	y          float64
	entering   bool // by the face's winding, going up
}

// A rayGrid is a grid of vertical rays cast through a mesh whose groups are closed shells. It tells which shells lie
// inside which, and where they overlap.
type rayGrid struct {
	corner    geom.Vec // of the grid
	dx, dz    float64
	columns   int32      // rays along x
	crossings []crossing // by ray, then upward
}

// shadedArea returns the area of all the faces as seen from above. Over the area of one cell, that is about how many
// crossings a grid will have.
func shadedArea(m *mesh.Mesh) (area float64) {
	for _, f := range m.Faces {
		area += float64(math.Abs(m.Normal(f).Y) / 2)
	}
	return area
}

// newRayGrid covers the mesh's bounding box.
func newRayGrid(m *mesh.Mesh) (*rayGrid, error) {
	low, high := m.Bounds()
	size := high.Sub(low)
	layers := shadedArea(m) / (size.X * size.Z)
	rays := float64(gridRays)
	for rays > minGridRays && layers*rays*rays > usualCrossings {
		rays /= 2
	}
	s := &rayGrid{dx: size.X / rays, dz: size.Z / rays, columns: int32(rays)}
	return s, s.cast(m, low)
}

// cast finds the crossings, given the low corner of the mesh's bounding box.
func (s *rayGrid) cast(m *mesh.Mesh, low geom.Vec) error {
	s.corner = low.Add(geom.V(float64(0.487*s.dx), 0, float64(0.521*s.dz))) // off the middle of a cell, where a symmetric model has its seams
	if !(s.dx*s.dz > 0) {
		return nil
	}
	for _, f := range m.Faces {
		s.rasterise(m, f)
		if len(s.crossings) > maxCrossings {
			return ErrTangled
		}
	}
	slices.SortFunc(s.crossings, func(a, b crossing) int {
		if a.ray != b.ray {
			return int(a.ray - b.ray)
		}
		return cmp.Or(cmp.Compare(a.y, b.y), int(a.shell-b.shell))
	})
	return nil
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
			s.crossings = append(s.crossings, crossing{int32(row)*s.columns + int32(column), f.Group, y, m.Normal(f).Y < 0})
		}
	}
}

// A winding is how many times a shell encloses a point.
type winding struct {
	shell int32
	turns int
}

// eachSegment calls visit for each segment of a ray between two crossings, with the shells that contain it, in the
// order of their numbers.
func (s *rayGrid) eachSegment(visit func(from, to *crossing, inside []winding)) error {
	var inside []winding
	for i := range s.crossings {
		c := &s.crossings[i]
		if i == 0 || s.crossings[i-1].ray != c.ray {
			inside = inside[:0]
		} else if len(inside) > 0 && s.crossings[i-1].y < c.y {
			visit(&s.crossings[i-1], c, inside)
		}
		turn := -1
		if c.entering {
			turn = 1
		}
		switch at, found := slices.BinarySearchFunc(inside, c.shell, func(w winding, shell int32) int { return int(w.shell - shell) }); {
		case found && inside[at].turns+turn == 0:
			inside = slices.Delete(inside, at, at+1)
		case found:
			inside[at].turns += turn
		case len(inside) == maxNesting:
			return ErrTangled
		default:
			inside = slices.Insert(inside, at, winding{c.shell, turn})
		}
	}
	return nil
}

// addRod adds to some moments those of a stretch of one ray, which stands for its whole cell.
func (s *rayGrid) addRod(to *mesh.Moments, density float64, ray int32, low, high float64) {
	foot := geom.V(s.corner.X, 0, s.corner.Z).Add(geom.V(float64(s.dx*float64(ray%s.columns)), 0, float64(s.dz*float64(ray/s.columns))))
	// Two-point Gaussian quadrature gives a rod's moments exactly.
	for _, along := range [...]float64{0.2113248654, 0.7886751346} {
		to.Add(density*s.dx*s.dz*(high-low)/2, foot.Plus(geom.Lerp(low, high, along), geom.Up()))
	}
}
