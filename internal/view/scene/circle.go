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

func (c circle) at(radius, angle float64) vec {
	sin, cos := math.Sincos(angle)
	return c.centre.Plus(radius*cos, c.right).Plus(radius*sin, c.far)
}

// stroke draws an arc between two angles, in either order.
func (c circle) stroke(into *[]drawlist.Corner, radius, width, from, to float64, colour mgl32.Vec4) {
	segments := 1 + int(5*math.Abs(to-from))
	edge := func(i int) [2]vec {
		angle := geom.Lerp(from, to, float64(i)/float64(segments))
		return [2]vec{c.at(radius-width/2, angle), c.at(radius+width/2, angle)}
	}
	for i := range segments {
		fill(into, edge(i), edge(i+1), colour)
	}
}

// arrow is a stroke with a head at its end.
func (c circle) arrow(into *[]drawlist.Corner, radius, width, from, to float64, colour mgl32.Vec4) {
	neck := to - math.Copysign(3.2*width/radius, to-from)
	c.stroke(into, radius, width, from, neck, colour)
	point := c.at(radius, to)
	fill(into, [2]vec{c.at(radius-1.5*width, neck), c.at(radius+1.5*width, neck)}, [2]vec{point, point}, colour)
}

// fill joins two edges with an even colour and hard sides.
func fill(into *[]drawlist.Corner, tail, head [2]vec, colour mgl32.Vec4) {
	from, to := drawlist.Disc.Cell()
	u := (from.U + to.U) / 2
	*into = append(*into, corner(tail[0], u, 0.5, colour), corner(head[0], u, 0.5, colour), corner(head[1], u, 0.5, colour), corner(tail[1], u, 0.5, colour))
}
