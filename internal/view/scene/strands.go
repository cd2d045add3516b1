package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// A strand is a ribbon with soft sides, which is drawn a point at a time.
type strand struct {
	into  *[]drawlist.Corner
	last  [2]drawlist.Corner
	begun bool
}

// to extends the strand to a point. across runs from there to one of its sides.
func (r *strand) to(at, across vec, colour mgl32.Vec4) {
	from, to := drawlist.Band.Cell()
	edge := [2]drawlist.Corner{corner(at.Sub(across), from.U, from.V, colour), corner(at.Add(across), to.U, to.V, colour)}
	if r.begun {
		*r.into = append(*r.into, r.last[0], edge[0], edge[1], r.last[1])
	}
	r.last = edge
	r.begun = true
}

// curve draws a strand that faces the camera, along a function of a share from 0 to 1.
func (s *Scene) curve(into *[]drawlist.Corner, segments int, at func(t float64) (point vec, width float64, colour mgl32.Vec4)) {
	r := strand{into: into}
	point, width, colour := at(0)
	before := point
	for i := range segments + 1 {
		next, nextWidth, nextColour := at(float64(min(i+1, segments)) / float64(segments))
		r.to(point, next.Sub(before).Cross(s.Camera.eye.Sub(point)).Unit().Scale(width/2), colour)
		before = point
		point = next
		width = nextWidth
		colour = nextColour
	}
}

// comet draws an arc that is full at the angle of its head, and thins to nothing at that of its tail.
func (c circle) comet(into *[]drawlist.Corner, radius, width, head, tail float64, colour mgl32.Vec4) {
	segments := 3 + int(5*math.Abs(head-tail))
	r := strand{into: into}
	for i := range segments + 1 {
		t := float64(i) / float64(segments)
		way := c.way(geom.Lerp(tail, head, t))
		swell := t * min(1, 0.25+8*(1-t))
		r.to(c.centre.Plus(radius, way), way.Scale(swell*width/2), colour.Mul(float32(t)))
	}
}

// halo draws a whole circle with soft sides.
func (c circle) halo(into *[]drawlist.Corner, radius, width float64, colour mgl32.Vec4) {
	const segments = 40
	r := strand{into: into}
	for i := range segments + 1 {
		way := c.way(geom.Tau * float64(i) / segments)
		r.to(c.centre.Plus(radius, way), way.Scale(width/2), colour)
	}
}

// wall draws a sheet of light that stands on a line and fades upward, along a function of a share from 0 to 1.
func wall(into *[]drawlist.Corner, segments int, at func(t float64) (foot vec, height float64, colour mgl32.Vec4)) {
	from, to := drawlist.Band.Cell()
	var last [2]drawlist.Corner
	for i := range segments + 1 {
		foot, height, colour := at(float64(i) / float64(segments))
		edge := [2]drawlist.Corner{corner(foot, from.U, (from.V+to.V)/2, colour), corner(foot.Plus(height, geom.Up()), to.U, to.V, colour.Mul(0.1))}
		if i > 0 {
			*into = append(*into, last[0], edge[0], edge[1], last[1])
		}
		last = edge
	}
}

// floorLine draws a strand that lies on the floor, along a function of a share from 0 to 1.
func (s *Scene) floorLine(f *drawlist.Frame, segments int, at func(t float64) (point vec, width float64, colour mgl32.Vec4)) {
	s.curve(&f.Ground, segments, func(t float64) (vec, float64, mgl32.Vec4) {
		point, width, colour := at(t)
		return s.onFloor(point).Plus(width/3, geom.Up()), width, colour // lifted, or its lower side would be under the floor
	})
}

// floorRing draws a circle on the floor. It fades out where it leaves the bowl.
func (s *Scene) floorRing(f *drawlist.Frame, centre vec, radius, width float64, colour mgl32.Vec4) {
	const segments = 40
	s.floorLine(f, segments, func(t float64) (vec, float64, mgl32.Vec4) {
		point := centre.Add(geom.Polar(radius, 0, geom.Tau*t))
		return point, width, colour.Mul(float32(geom.Smoothstep(s.arena.Wall+0.008, s.arena.Wall-0.004, point.Flat().Len())))
	})
}

// glowing returns a light that covers what is behind it, so that it keeps its colour on a pale floor.
func glowing(colour vec, brightness, opacity float64) mgl32.Vec4 {
	return single(colour.Scale(brightness * opacity)).Vec4(float32(opacity))
}

// whitened returns a colour that is a share of the way to white.
func whitened(colour vec, share float64) vec { return colour.Lerp(geom.V(1, 1, 1), share) }

// swell rises from 0 at 0 to 1 at a half, and falls to 0 at 1.
func swell(t float64) float64 { return 4 * t * (1 - t) }

// scatter returns a number from 0 to 1 that depends on nothing but its arguments, for effects that keep no state.
func scatter(index, stream int) float64 {
	return geom.Fraction(43758.5453 * math.Sin(12.9898*float64(index)+78.233*float64(stream)))
}
