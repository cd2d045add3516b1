package bowl

import "math"

// A Curve is a height for every radius: the uniform cubic B-spline of control heights at even steps from the centre.
// It has no step in slope or curvature, which the tip's solver needs, and it is never steeper or more tightly bent
// than the line through its control heights. It is level at the centre, and runs straight on past its last height.
// The zero value is 0 everywhere.
type Curve struct {
	step  float64
	spans []span // from the centre outward; the last is straight and endless
	slack float64
}

// A span is the cubic between two knots, in the share of a step from the inner one.
type span struct{ constant, linear, square, cube float64 }

// NewCurve takes at least two control heights, or none.
func NewCurve(step float64, heights []float64) Curve {
	c := Curve{step: step}
	last := len(heights) - 1
	control := func(i int) float64 {
		switch {
		case i < 0: // the mirror image, across the axis
			return heights[-i]
		case i > last:
			return heights[last] + float64(float64(i-last)*(heights[last]-heights[last-1]))
		}
		return heights[i]
	}
	bend := func(i int) float64 { return (control(i+1) - control(i)) - (control(i) - control(i-1)) }
	for i := range heights {
		s := span{constant: control(i) + bend(i)/6, linear: float64((control(i+1) - control(i-1)) / 2)}
		if i < last {
			s.square = float64(bend(i) / 2)
			s.cube = (bend(i+1) - bend(i)) / 6
		}
		c.spans = append(c.spans, s)
		c.slack = max(c.slack, math.Abs(bend(i))/8) // how far a span can stand above its chord
	}
	return c
}

// at gives the height at a radius, and the slope over that radius.
func (c *Curve) at(radius float64) (height, steepness float64) {
	place := radius / c.step
	i := len(c.spans) - 1
	if place < float64(i) {
		i = int(place)
	}
	s := &c.spans[i]
	t := place - float64(i)
	height = s.constant + float64(t*(s.linear+float64(t*(s.square+float64(t*s.cube)))))
	bending := float64(2*s.square) + float64(3*s.cube*t)
	if i == 0 { // the linear term is 0, so the radius cancels
		return height, bending / (c.step * c.step)
	}
	return height, (s.linear + float64(t*bending)) / (c.step * radius)
}

// ceiling gives a plane that the curve's surface of revolution stays under, within a distance of a point at a radius.
// The plane has the surface's own slope at that point, and the height is the plane's there.
func (c *Curve) ceiling(radius, within float64) (height, steepness float64) {
	height, steepness = c.at(radius)
	squared := float64(radius * radius)
	last := float64(len(c.spans) - 1)
	// Of the points at one distance from the axis, the one that stands highest over the plane is that where the plane is lowest.
	over := func(ring, ringHeight float64) float64 {
		along := float64(ring * radius) // the dot product of that point and the given one
		if steepness > 0 {
			along = max(-along, min(along, float64((float64(ring*ring)+squared-float64(within*within))/2)))
		}
		return ringHeight - float64(steepness*(along-squared))
	}
	for knot := max(0, math.Floor((radius-within)/c.step)); knot <= last && float64((knot-1)*c.step) < radius+within; knot++ {
		height = max(height, over(float64(knot*c.step), c.spans[int(knot)].constant))
	}
	inner := math.Abs(radius - within)
	outer := radius + within
	crest := outer // of the straight run past the last knot, over the plane
	if steepness > 0 {
		crest = max(inner, min(outer, c.spans[len(c.spans)-1].linear/(c.step*steepness)))
	}
	for _, ring := range [...]float64{inner, crest, outer} {
		ringHeight, _ := c.at(ring)
		height = max(height, over(ring, ringHeight))
	}
	// Between two knots the plane's term is a parabola, which adds its own sag.
	return height + c.slack + float64(math.Abs(steepness)*c.step*c.step/8), steepness
}
