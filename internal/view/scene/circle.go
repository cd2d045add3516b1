package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/sim/moment"
)

// A circle is a plane in which arcs are drawn. Its angles run anticlockwise from the right of the screen, as seen
// from above.
type circle struct{ centre, right, far vec }

// circleOn returns the plane square to a top's axis, at a height above its centre of mass.
func (s *Scene) circleOn(top *moment.Top, height float64) circle {
	right := s.Camera.right.Across(top.Axis).Unit()
	return circle{top.Position.Plus(height, top.Axis), right, top.Axis.Cross(right)}
}

// way returns the unit vector at an angle.
func (c circle) way(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return c.right.Scale(cos).Plus(sin, c.far)
}

func (c circle) at(radius, angle float64) vec { return c.centre.Plus(radius, c.way(angle)) }

// stroke draws an arc between two angles, in either order.
func (c circle) stroke(into *[]drawlist.Corner, radius, width, from, to float64, colour mgl32.Vec4) {
	segments := 1 + int(5*math.Abs(to-from))
	// Each way is the last one turned by a step, which spares a sine for each segment.
	way := c.way(from)
	ahead := c.way(from + math.Pi/2)
	sin, cos := math.Sincos((to - from) / float64(segments))
	last := [2]vec{c.centre.Plus(radius-width/2, way), c.centre.Plus(radius+width/2, way)}
	for range segments {
		way, ahead = way.Scale(cos).Plus(sin, ahead), ahead.Scale(cos).Plus(-sin, way)
		edge := [2]vec{c.centre.Plus(radius-width/2, way), c.centre.Plus(radius+width/2, way)}
		fill(into, last, edge, colour)
		last = edge
	}
}

// arrow is a stroke that grows from a point at its tail, with a barbed head at its end.
func (c circle) arrow(into *[]drawlist.Corner, radius, width, from, to float64, colour mgl32.Vec4) {
	head := math.Copysign(3.4*width/radius, to-from)
	neck := to - 0.7*head
	segments := 1 + int(5*math.Abs(neck-from))
	last := [2]vec{c.at(radius, from), c.at(radius, from)}
	for i := range segments {
		t := float64(i+1) / float64(segments)
		way := c.way(geom.Lerp(from, neck, t))
		edge := [2]vec{c.centre.Plus(radius-t*width/2, way), c.centre.Plus(radius+t*width/2, way)}
		fill(into, last, edge, colour)
		last = edge
	}
	fill(into, [2]vec{c.at(radius, neck), c.at(radius-1.5*width, to-head)}, [2]vec{c.at(radius+1.5*width, to-head), c.at(radius, to)}, colour)
}

// fill joins two edges with an even colour and hard sides.
func fill(into *[]drawlist.Corner, tail, head [2]vec, colour mgl32.Vec4) {
	from, to := drawlist.Disc.Cell()
	u := (from.U + to.U) / 2
	*into = append(*into, corner(tail[0], u, 0.5, colour), corner(head[0], u, 0.5, colour), corner(head[1], u, 0.5, colour), corner(tail[1], u, 0.5, colour))
}
