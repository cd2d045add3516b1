package remesh

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A point is a place in the grid, in cells along x, y and z.
type point [3]float64

func (p point) vec() geom.Vec { return geom.V(p[0], p[1], p[2]) }

// across returns the other two axes, in right-handed order.
func across(axis int) (u, v int) { return (axis + 1) % 3, (axis + 2) % 3 }

// A crossing is where a line of the grid passes through a face.
type crossing struct {
	at    float64 // in cells along the line
	line  int32
	face  int32
	enter bool
}

// A soup is the faces of a recipe, in the grid's own coordinates.
type soup struct {
	points []point
	faces  []mesh.Face
	cut    int32 // the faces from this one on are Cut's
}

// normal returns the unit normal of a face, pointing out of the finished solid.
func (s *soup) normal(face int32) geom.Vec {
	corners := s.faces[face].Corners
	a := s.points[corners[0]].vec()
	normal := s.points[corners[1]].vec().Sub(a).Cross(s.points[corners[2]].vec().Sub(a)).Unit()
	if face >= s.cut {
		return normal.Neg()
	}
	return normal
}

// cross finds every crossing of the lines along an axis. A line's number is its u, plus its v times the grid's size in u.
func (s *soup) cross(axis int, size [3]int) (crossings []crossing) {
	u, v := across(axis)
	for face, f := range s.faces {
		corners := [3]point{s.points[f.Corners[0]], s.points[f.Corners[1]], s.points[f.Corners[2]]}
		first := max(0, math.Ceil(min(corners[0][v], corners[1][v], corners[2][v])))
		end := min(float64(size[v]), max(corners[0][v], corners[1][v], corners[2][v]))
		for row := first; row < end; row++ {
			from, to := meetRow(&corners, v, row)
			enter := from[u] < to[u] // the face runs clockwise as seen from up the axis, so it faces down the axis
			if !enter {
				from, to = to, from
			}
			for column := max(0, math.Ceil(from[u])); column < min(to[u], float64(size[u])); column++ {
				at := geom.Lerp(from[axis], to[axis], (column-from[u])/(to[u]-from[u]))
				crossings = append(crossings, crossing{at, int32(int(row)*size[u] + int(column)), int32(face), enter})
			}
		}
	}
	return crossings
}

// meetRow returns where a triangle's rising and falling edges have a value of coordinate v. Each edge is followed from
// its lower end, so the two faces that share it agree to the last bit, and no line can slip between them.
func meetRow(corners *[3]point, v int, row float64) (rising, falling point) {
	for i := range corners {
		low := corners[i]
		high := corners[(i+1)%3]
		met := &rising
		if low[v] > high[v] {
			low, high = high, low
			met = &falling
		}
		if low[v] <= row && row < high[v] {
			share := (row - low[v]) / (high[v] - low[v])
			for axis := range met {
				met[axis] = geom.Lerp(low[axis], high[axis], share)
			}
		}
	}
	return rising, falling
}

// A bundle is the finished solid along every line of one axis: the crossings at which each enters and leaves, in turn.
type bundle struct {
	starts []int32 // for each line, where its bounds begin; and then the end
	bounds []crossing
}

func (b *bundle) line(number int) []crossing { return b.bounds[b.starts[number]:b.starts[number+1]] }

// trace makes the bundle along an axis, closing the gaps that are narrower than so many cells.
func (s *soup) trace(axis int, size [3]int, gap float64) bundle {
	u, v := across(axis)
	lines := size[u] * size[v]
	crossings := s.cross(axis, size)
	all := bundle{make([]int32, lines+1), make([]crossing, len(crossings))}
	for _, c := range crossings {
		all.starts[c.line]++
	}
	for i := range lines {
		all.starts[i+1] += all.starts[i]
	}
	for _, c := range crossings {
		all.starts[c.line]--
		all.bounds[all.starts[c.line]] = c
	}

	solid := bundle{starts: make([]int32, lines+1), bounds: crossings[:0]}
	var added, cut []crossing
	for number := range lines {
		line := all.line(number)
		slices.SortFunc(line, func(a, b crossing) int { return cmp.Compare(a.at, b.at) })
		added = unite(added[:0], line, 0, s.cut, gap)
		cut = unite(cut[:0], line, s.cut, int32(len(s.faces)), 0)
		solid.bounds = subtract(solid.bounds, added, cut)
		solid.starts[number+1] = int32(len(solid.bounds))
	}
	return solid
}

// unite fills bounds with those of the stretches of a line that lie in any shell of a range of faces.
func unite(bounds, line []crossing, first, end int32, gap float64) []crossing {
	depth := 0
	for _, c := range line {
		switch {
		case c.face < first || c.face >= end:
		case !c.enter:
			depth--
			if depth == 0 {
				bounds = append(bounds, c)
			}
		case depth == 0 && len(bounds) > 0 && c.at-bounds[len(bounds)-1].at <= gap:
			depth++
			bounds = bounds[:len(bounds)-1]
		default:
			depth++
			if depth == 1 {
				bounds = append(bounds, c)
			}
		}
	}
	return bounds[:len(bounds)&^1] // an open shell may leave a stretch with no end
}

// subtract appends the bounds of what lies in added and not in cut.
func subtract(bounds, added, cut []crossing) []crossing {
	inside := false
	i, j := 0, 0
	for i < len(added) {
		next := added[i]
		if j < len(cut) && cut[j].at < next.at {
			next = cut[j]
			j++
		} else {
			i++
		}
		if now := i%2 == 1 && j%2 == 0; now != inside {
			inside = now
			bounds = append(bounds, next)
		}
	}
	return bounds
}
