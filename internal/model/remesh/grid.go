package remesh

import (
	"math"
	"math/bits"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A grid is a recipe, sampled at the corners of its cells. The samples at its sides are all empty.
type grid struct {
	soup
	origin  geom.Vec
	cell    float64
	size    [3]int // in samples
	stride  [3]int
	full    []uint8 // 1 for a sample inside the solid
	bundles [3]bundle
}

// place converts from cells to metres.
func (g *grid) place(p geom.Vec) geom.Vec { return g.origin.Plus(g.cell, p) }

func sample(r Recipe) *grid {
	// The margins are odd, and unlike each other, so that no line of the grid lies in a face that was drawn in round numbers.
	margin := geom.V(1.4142, 1.5773, 1.6931)
	low, high := r.Add.Bounds()
	g := &grid{origin: low.Plus(-r.Cell, margin), cell: r.Cell}
	inCells := func(p geom.Vec) point {
		p = p.Sub(g.origin).Scale(1 / r.Cell)
		return point{p.X, p.Y, p.Z}
	}
	samples := 1
	for axis, extent := range inCells(high) {
		g.size[axis] = int(extent) + 3
		g.stride[axis] = samples
		samples *= g.size[axis]
	}
	both := new(mesh.Mesh)
	both.Add(r.Add)
	both.Add(r.Cut)
	g.soup = soup{faces: both.Faces, cut: int32(len(r.Add.Faces))}
	for _, p := range both.Points {
		g.points = append(g.points, inCells(p))
	}
	g.full = make([]uint8, samples)
	for axis := range g.bundles {
		g.bundles[axis] = g.trace(axis, g.size, r.Gap/r.Cell)
		g.fillAlong(axis)
	}
	g.fillPinches()
	return g
}

// fillAlong fills the samples that one bundle has inside. A narrow gap is closed only for the lines that cross it, so
// the word of any one axis is enough.
func (g *grid) fillAlong(axis int) {
	u, v := across(axis)
	for bounds := range slices.Chunk(g.bundles[axis].bounds, 2) {
		line := int(bounds[0].line)
		first := line%g.size[u]*g.stride[u] + line/g.size[u]*g.stride[v]
		for i := int(math.Ceil(bounds[0].at)); float64(i) < bounds[1].at; i++ {
			g.full[first+i*g.stride[axis]] = 1
		}
	}
}

// A cell has the index of its lowest sample. Its corners are numbered with a bit for each axis: 1 for x, 2 for y and 4 for z.

func (g *grid) cornerOffset(corner int) int {
	return corner&1 + corner>>1&1*g.stride[1] + corner>>2*g.stride[2]
}

// corners returns a bit for each of a cell's corners that is full.
func (g *grid) corners(cell int) uint8 {
	near := g.full[cell:]
	far := g.full[cell+g.stride[2]:]
	row := g.stride[1]
	return near[0] | near[1]<<1 | near[row]<<2 | near[row+1]<<3 | far[0]<<4 | far[1]<<5 | far[row]<<6 | far[row+1]<<7
}

// surfaceCells lists the cells that have both full and empty corners, in rising order.
func (g *grid) surfaceCells() (cells []int) {
	for cell := range len(g.full) - g.cornerOffset(7) {
		if corners := g.corners(cell); corners != 0 && corners != 0xFF {
			cells = append(cells, cell)
		}
	}
	return cells
}

// pinch returns an empty corner to fill if a cell's full corners, or its empty ones, meet only across a diagonal. If
// they do not, it returns -1.
func pinch(corners uint8) int {
	full := func(corner int) bool { return corners>>corner&1 == 1 }
	for corner := range 8 {
		for axis := range 3 {
			u, v := across(axis)
			if !full(corner) && full(corner^1<<u) && full(corner^1<<v) && !full(corner^1<<u^1<<v) {
				return corner
			}
		}
	}
	for corner := range 4 {
		if opposite := uint8(1<<corner | 1<<(7-corner)); corners == opposite || corners == ^opposite {
			return bits.TrailingZeros8(^corners)
		}
	}
	return -1
}

// fillPinches fills samples until no cell has a pinch. One sheet of surface then passes through each cell, so the
// contour is a manifold.
func (g *grid) fillPinches() {
	var pinches [256]int
	for corners := range pinches {
		pinches[corners] = pinch(uint8(corners))
	}
	waiting := g.surfaceCells()
	for len(waiting) > 0 {
		cell := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		corner := pinches[g.corners(cell)]
		if corner < 0 {
			continue
		}
		filled := cell + g.cornerOffset(corner)
		g.full[filled] = 1
		for corner := range 8 {
			waiting = append(waiting, filled-g.cornerOffset(corner))
		}
	}
}

// coordinates returns a sample's place in the grid.
func (g *grid) coordinates(sample int) [3]int {
	return [3]int{sample % g.size[0], sample / g.stride[1] % g.size[1], sample / g.stride[2]}
}

// meet returns where the surface crosses the edge from a sample along an axis, and its outward normal there. exact is
// false where no face lies near, since the sample was filled to close a gap.
func (g *grid) meet(sample, axis int) (place, normal geom.Vec, exact bool) {
	const reach = 1.0 // cells from the edge's middle
	u, v := across(axis)
	at := g.coordinates(sample)
	p := point{float64(at[0]), float64(at[1]), float64(at[2])}
	middle := p[axis] + 0.5
	p[axis] = middle
	var outward point
	outward[axis] = float64(2*int(g.full[sample]) - 1)
	normal = outward.vec()

	nearest := reach
	line := g.bundles[axis].line(at[u] + at[v]*g.size[u])
	for i := int(g.full[sample]); i < len(line); i += 2 { // from a full sample the line leaves the solid
		if distance := math.Abs(line[i].at - middle); distance < nearest {
			nearest = distance
			p[axis] = line[i].at
			normal = g.normal(line[i].face)
		}
	}
	return p.vec(), normal, nearest < reach
}
