package scenery

import (
	"cmp"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// place returns the texture coordinates at lengths to the right and up along a surface.
func (s *surface) place(right, up float64) mesh.UV {
	if s.tile == 0 {
		return mesh.UV{}
	}
	return uv(right/s.tile, 1-up*cmp.Or(s.aspect, 1)/s.tile)
}

// sweep revolves a profile through an arc. The profile is pairs of radius and height, and walking along it with the
// radius to the right, the outside of the surface is on the right. Its gentle bends are smoothed. A texture reads from
// the centre, starts at the profile's end, and repeats a whole number of times.
func (b builder) sweep(s surface, through arc, profile ...float64) {
	const creaseCosine = 0.75
	points := mesh.Pairs(profile...)
	edge := func(i int) vec { return geom.V(points[i+1].X-points[i].X, points[i+1].Y-points[i].Y, 0) }
	outward := func(i int) vec { return geom.V(edge(i).Y, -edge(i).X, 0).Unit() }
	var widest, left float64
	for i, p := range points {
		widest = max(widest, p.X)
		if i > 0 {
			left += edge(i - 1).Len()
		}
	}
	// The facets stray from the circle by about a tenth of a millimetre.
	columns := max(1, int(math.Ceil(geom.Clamp(6*math.Sqrt(widest), 6, 96)*(through.to-through.from)/360)))
	length := s.tile * max(1, math.Round(through.length(widest)/cmp.Or(s.tile, 1)))
	for i := range len(points) - 1 {
		normals := [2]vec{outward(i), outward(i)}
		for end, other := range [...]int{i - 1, i + 1} {
			if other >= 0 && other < len(points)-1 && outward(other).Dot(outward(i)) > creaseCosine {
				normals[end] = outward(i).Add(outward(other)).Unit()
			}
		}
		span := edge(i).Len()
		b.grid(s, columns, 1, func(column, row int) corner {
			along := float64(column) / float64(columns)
			radial := polar(1, 0, geom.Lerp(through.from, through.to, along))
			c := corner{
				at:     radial.Scale(points[i+row].X).Plus(points[i+row].Y, geom.Up()),
				normal: radial.Scale(normals[row].X).Plus(normals[row].Y, geom.Up()),
				uv:     s.place(length*(1-along), left-span*float64(row)),
			}
			if s.planar {
				c.uv = s.place(c.at.X, -c.at.Z)
			}
			return c
		})
		left -= span
	}
}

// lathe is a sweep through a whole turn.
func (b builder) lathe(s surface, profile ...float64) { b.sweep(s, fullCircle(), profile...) }

// cylinder stands on the origin, and has a bevel round its top.
func (b builder) cylinder(s surface, radius, height float64) {
	bevel := min(0.15*radius, 0.3*height)
	b.lathe(s, radius, 0, radius, height-bevel, radius-bevel, height, 0, height)
}

// ball is centred on the origin.
func (b builder) ball(s surface, radius float64) {
	var profile []float64
	for latitude := -90.0; latitude <= 90; latitude += 36 {
		sin, cos := geom.SinCos(latitude * degree)
		profile = append(profile, radius*cos, radius*sin)
	}
	b.lathe(s, profile...)
}

// face adds a flat quadrilateral, whose corners run anticlockwise from the bottom left as seen from outside.
func (b builder) face(s surface, bottomLeft, bottomRight, topRight, topLeft vec) {
	corners := [2][2]vec{{bottomLeft, bottomRight}, {topLeft, topRight}}
	normal := topRight.Sub(bottomLeft).Cross(topLeft.Sub(bottomRight)).Unit()
	right := cmp.Or(bottomRight.Sub(bottomLeft), topRight.Sub(topLeft)).Unit()
	b.grid(s, 1, 1, func(column, row int) corner {
		at := corners[row][column]
		off := at.Sub(bottomLeft)
		return corner{at, normal, s.place(off.Dot(right), off.Dot(normal.Cross(right)))}
	})
}

// wall stands on the origin and faces z. It has cells of about a size, so that lamps can leave pools of light on it.
func (b builder) wall(s surface, width, height, cell float64) {
	columns := int(math.Ceil(width / cell))
	rows := int(math.Ceil(height / cell))
	b.grid(s, columns, rows, func(column, row int) corner {
		at := geom.V(width*(float64(column)/float64(columns)-0.5), height*float64(row)/float64(rows), 0)
		return corner{at, geom.V(0, 0, 1), s.place(at.X+width/2, at.Y)}
	})
}

// block is a box with sharp edges that stands on the origin. It has no underside.
func (b builder) block(s surface, width, height, depth float64) {
	b.bevelled(s, width, height, depth, 0)
}

// box is a block with its upper edges bevelled, so that they catch the light.
func (b builder) box(s surface, width, height, depth float64) {
	b.bevelled(s, width, height, depth, min(0.14*min(width, depth), 0.3*height, 3))
}

func (b builder) bevelled(s surface, width, height, depth, bevel float64) {
	ring := func(inset, y float64) [4]vec {
		x := width/2 - inset
		z := depth/2 - inset
		return [4]vec{geom.V(-x, y, z), geom.V(x, y, z), geom.V(x, y, -z), geom.V(-x, y, -z)}
	}
	foot := ring(0, 0)
	shoulder := ring(0, height-bevel)
	top := ring(bevel, height)
	for i := range foot {
		next := (i + 1) % len(foot)
		b.face(s, foot[i], foot[next], shoulder[next], shoulder[i])
		if bevel > 0 {
			b.face(s, shoulder[i], shoulder[next], top[next], top[i])
		}
	}
	b.face(s, top[0], top[1], top[2], top[3])
}

// tube joins points with a round bar, which is open at its ends.
func (b builder) tube(s surface, radius float64, points ...vec) {
	sides := geom.Clamp(int(3+2*radius), 3, 8)
	tangent := func(i int) vec { return points[min(i+1, len(points)-1)].Sub(points[max(i-1, 0)]).Unit() }
	across := make([]vec, len(points))
	last := tangent(0).Perpendicular()
	for i := range points {
		last = last.Across(tangent(i)).Unit()
		across[i] = last
	}
	b.grid(s, sides, len(points)-1, func(column, row int) corner {
		normal := across[row].Turn(tangent(row), geom.Tau*float64(column)/float64(sides))
		return corner{at: points[row].Plus(radius, normal), normal: normal}
	})
}

// sagging returns points along a line that hangs between two others.
func sagging(from, to vec, sag float64, spans int) (points []vec) {
	for i := range spans + 1 {
		t := float64(i) / float64(spans)
		points = append(points, from.Lerp(to, t).Plus(-4*sag*t*(1-t), geom.Up()))
	}
	return points
}

// steps returns a profile that goes down from the back of a flight of steps to its foot, at a radius and a height.
func steps(radius, y, tread, riser float64, count int) (profile []float64) {
	for i := float64(count); i > 0; i-- {
		profile = append(profile, radius+i*tread, y+(i-1)*riser, radius+(i-1)*tread, y+(i-1)*riser)
	}
	return profile
}

// spread returns a level profile from one radius in to another, in so many spans.
func spread(outer, inner, y float64, spans int) (profile []float64) {
	for i := range spans + 1 {
		profile = append(profile, outer*math.Pow(inner/outer, float64(i)/float64(spans)), y)
	}
	return profile
}
