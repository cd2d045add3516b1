package mesh

import "gyre/internal/base/geom"

// Grid joins rows of equally many points into a surface of one material. Seen
// from outside, a row runs to the right and the rows go up.
type Grid struct {
	Rows      [][]geom.Vec
	CloseRows bool // each row's last point joins its first
	CloseEnds bool // the last row joins the first
}

// Mesh makes the surface. A row whose points all coincide becomes a single
// point, so that a turned solid is watertight at its poles.
func (g Grid) Mesh(material Material) *Mesh {
	m := &Mesh{Materials: []Material{material}}
	width := len(g.Rows[0])
	index := make([][]int32, len(g.Rows))
	for r, row := range g.Rows {
		pole := true
		for _, p := range row {
			pole = pole && p == row[0]
		}
		for c, p := range row {
			if c == 0 || !pole {
				m.Points = append(m.Points, p)
			}
			index[r] = append(index[r], int32(len(m.Points)-1))
		}
	}
	for r := range spanCount(len(g.Rows), g.CloseEnds) {
		below := index[r]
		above := index[(r+1)%len(index)]
		for c := range spanCount(width, g.CloseRows) {
			next := (c + 1) % width
			m.AddFace(below[c], below[next], above[next])
			m.AddFace(below[c], above[next], above[c])
		}
	}
	return m
}

// spanCount returns how many spans join count points in a line, or in a loop if it is closed.
func spanCount(count int, closed bool) int {
	if closed {
		return count
	}
	return count - 1
}

// AddFace adds a triangle with the first material, unless two of its corners are the same index.
func (m *Mesh) AddFace(a, b, c int32) {
	if f := (Face{Corners: [3]int32{a, b, c}}); !f.collapsed() {
		m.Faces = append(m.Faces, f)
	}
}

// Arc returns count points at one radius and height, evenly spaced from one bearing to another, both included.
func Arc(radius, y, from, to float64, count int) []geom.Vec {
	row := make([]geom.Vec, count)
	for i := range row {
		row[i] = geom.Polar(radius, y, geom.Lerp(from, to, float64(i)/float64(count-1)))
	}
	return row
}

// Sweep revolves a profile about the y axis between two bearings. Walking along the profile with X to the right
// and Y up, the outside of the surface is on the right.
func Sweep(profile []Point2, from, to float64, segments int, material Material) *Mesh {
	grid := Grid{CloseRows: to-from >= geom.Tau}
	for _, p := range profile {
		row := Arc(p.X, p.Y, from, to, segments+1)
		if grid.CloseRows {
			row = row[:segments]
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid.Mesh(material)
}

// MapFromAbove lays a texture over the mesh as seen from above, with its edges
// at ±radius and its top towards -z.
func (m *Mesh) MapFromAbove(radius float64) *Mesh {
	m.UVs = make([]UV, len(m.Points))
	for i, p := range m.Points {
		m.UVs[i] = UV{float32(0.5 + p.X/(2*radius)), float32(0.5 + p.Z/(2*radius))}
	}
	return m
}

// Pairs reads numbers two at a time as points.
func Pairs(numbers ...float64) []Point2 {
	points := make([]Point2, len(numbers)/2)
	for i := range points {
		points[i] = Point2{numbers[2*i], numbers[2*i+1]}
	}
	return points
}
