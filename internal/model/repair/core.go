package repair

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// The core of a solid is where a ball as wide as two skins can have its centre. It is found on a grid of rays: a ray
// keeps those heights at which the rays all round it are solid too, for as far up and down as the ball reaches there.

// A stencil is the rays that stand for the ball.
type stencil struct {
	radius int // in cells
	limit  int // the square of the greatest distance, in cells
	// reach is how far the rays extend in a direction, on average. A skin that is this many cells thick comes out
	// right for a wall that faces any way.
	reach float64
}

const (
	maxCoreRays = 1100 // along each side
	// The core is integrated over at most this many rays along each side. The others serve only as neighbours.
	coreSamples = 320
	// coreTurn, in radians, keeps a model's straight walls from lying along the rows of the grid.
	coreTurn = 0.4
)

// A span is a stretch of one ray.
type span struct{ low, high float64 }

// Core returns the mass properties, at a density of 1, of all that lies deeper than a skin's thickness inside a mesh.
// That is where a printer lays infill. The mesh must be closed and wound outward. Groups for which hollow is false are
// not part of the solid, and have a skin round them; with nil, all are part of it. The volume is good to about 1% of
// the skin's. It reports false if the skin is too thin beside the model to be sampled, or the model too tangled.
func Core(m *mesh.Mesh, skin float64, hollow []bool) (core mesh.Inertial, ok bool) {
	turned := m.Moved(func(p geom.Vec) geom.Vec { return p.Turn(geom.Up(), coreTurn) })
	low, high := turned.Bounds()
	width := max(high.X-low.X, high.Z-low.Z)
	shaded := shadedArea(turned)
	for _, s := range [...]stencil{{5, 26, 5.025}, {3, 10, 3.074}} {
		pitch := skin / s.reach
		if width > maxCoreRays*pitch || shaded > 0.9*maxCrossings*pitch*pitch {
			continue
		}
		rays := &rayGrid{dx: pitch, dz: pitch, columns: int32(width/pitch) + 2}
		if rays.cast(turned, low) != nil {
			break
		}
		spans, err := rays.solidSpans(hollow, skin/50)
		moments := rays.erode(&spans, s, skin)
		return moments.Inertial().Mapped(func(p geom.Vec) geom.Vec { return p.Turn(geom.Up(), -coreTurn) }), err == nil
	}
	return core, false
}

// raySpans is the solid stretches of every ray.
type raySpans struct {
	all    []span
	starts []int32 // by ray, into all, with one more at the end
}

func (r *raySpans) of(ray int) []span { return r.all[r.starts[ray]:r.starts[ray+1]] }

// solidSpans joins stretches that are less than a gap apart, as a slicer joins bodies that touch.
func (s *rayGrid) solidSpans(hollow []bool, gap float64) (raySpans, error) {
	r := raySpans{starts: make([]int32, s.columns*s.columns+1)}
	err := s.eachSegment(func(from, to *crossing, inside []winding) {
		turns := 0
		for _, w := range inside {
			if hollow != nil && !hollow[w.shell] {
				return
			}
			turns += w.turns
		}
		switch last := len(r.all) - 1; {
		case turns <= 0:
		case r.starts[from.ray+1] > 0 && from.y-r.all[last].high < gap:
			r.all[last].high = to.y
		default:
			r.all = append(r.all, span{from.y, to.y})
			r.starts[from.ray+1]++
		}
	})
	for ray := 1; ray < len(r.starts); ray++ {
		r.starts[ray] += r.starts[ray-1]
	}
	return r, err
}

// erode returns the moments of what is left of the spans once the skin is taken off.
func (s *rayGrid) erode(spans *raySpans, ball stencil, skin float64) (core mesh.Moments) {
	type neighbour struct {
		offset int     // in rays
		height float64 // of the ball there, above its centre
	}
	columns := int(s.columns)
	var neighbours []neighbour
	for row := -ball.radius; row <= ball.radius; row++ {
		for column := -ball.radius; column <= ball.radius; column++ {
			if square := row*row + column*column; square <= ball.limit {
				share := float64(square) / (ball.reach * ball.reach)
				neighbours = append(neighbours, neighbour{row*columns + column, float64(skin * math.Sqrt(max(0, 1-share)))})
			}
		}
	}
	stride := 1 + columns/coreSamples
	var left, spare []span
	for row := ball.radius; row < columns-ball.radius; row += stride {
		for column := ball.radius; column < columns-ball.radius; column += stride {
			ray := row*columns + column
			left = append(left[:0], spans.of(ray)...)
			for i := 0; i < len(neighbours) && len(left) > 0; i++ {
				n := neighbours[i]
				left, spare = intersect(spare[:0], left, spans.of(ray+n.offset), n.height), left
			}
			for _, stretch := range left {
				s.addRod(&core, float64(stride*stride), int32(ray), stretch.low, stretch.high)
			}
		}
	}
	return core
}

// intersect appends to both what lies in a, and also in b at more than a margin from its ends.
func intersect(both, a, b []span, margin float64) []span {
	for len(a) > 0 && len(b) > 0 {
		shared := span{max(a[0].low, b[0].low+margin), min(a[0].high, b[0].high-margin)}
		if shared.low < shared.high {
			both = append(both, shared)
		}
		if a[0].high < b[0].high-margin {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return both
}
