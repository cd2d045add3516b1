package remesh

import (
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A surface is a closed mesh in a grid's coordinates that remembers the planes of the faces which it stands for.
type surface struct {
	points []geom.Vec
	planes []quadric // for each point
	faces  []face
}

type face struct {
	corners [3]int32
	normal  [3]float32 // of the original face
}

// contour is dual contouring: each cell that the surface passes through gets the point that best fits the planes which
// cross its edges, and each such edge gets a quadrilateral of the points of its four cells.
func (g *grid) contour() *surface {
	cells := g.surfaceCells()
	s := &surface{points: make([]geom.Vec, len(cells)), planes: make([]quadric, len(cells))}
	type quad struct {
		corners [4]int32
		normal  geom.Vec
	}
	quads := make([]quad, 0, len(cells)+len(cells)/8)
	edges := make([]uint8, len(cells)) // how many of each cell's are crossed

	// An edge's cells are at most a slab and a row before it, so a ring of two slabs holds their points' numbers.
	ring := make([]int32, 2*g.stride[2])
	for i, cell := range cells {
		ring[cell%len(ring)] = int32(i)
		for axis, stride := range g.stride {
			if g.full[cell] == g.full[cell+stride] {
				continue
			}
			u, v := across(axis)
			if g.full[cell] == 0 {
				u, v = v, u
			}
			place, normal, exact := g.meet(cell, axis)
			q := quad{normal: normal}
			for corner, back := range [4]int{0, g.stride[u], g.stride[u] + g.stride[v], g.stride[v]} {
				number := ring[(cell-back)%len(ring)]
				q.corners[corner] = number
				edges[number]++
				s.points[number] = s.points[number].Add(place)
				if exact {
					s.planes[number].addPlane(place, normal)
				}
			}
			quads = append(quads, q)
		}
	}
	for i, cell := range cells {
		best := s.planes[i].nearestBest(s.points[i].Scale(1 / float64(edges[i])))
		s.planes[i].constant -= s.planes[i].cost(best) // what no point can mend should not count against a merge
		s.points[i] = intoCell(best, g.coordinates(cell))
	}
	s.faces = make([]face, 0, 2*len(quads))
	for _, q := range quads {
		s.addQuad(q.corners, q.normal)
	}
	return s
}

// intoCell keeps a point a little inside its cell, so that no two coincide.
func intoCell(p geom.Vec, cell [3]int) geom.Vec {
	const margin = 0.01
	within := func(x float64, low int) float64 { return geom.Clamp(x, float64(low)+margin, float64(low)+1-margin) }
	return geom.V(within(p.X, cell[0]), within(p.Y, cell[1]), within(p.Z, cell[2]))
}

// addQuad splits a quadrilateral along the diagonal that leaves the smaller triangle larger, so that neither is folded over.
func (s *surface) addQuad(q [4]int32, normal geom.Vec) {
	area := func(a, b, c int) float64 { return s.areaNormal([3]int32{q[a], q[b], q[c]}).Dot(normal) }
	if min(area(0, 1, 2), area(0, 2, 3)) < min(area(1, 2, 3), area(1, 3, 0)) {
		q = [4]int32{q[1], q[2], q[3], q[0]}
	}
	single := mesh.Single(normal)
	s.faces = append(s.faces, face{[3]int32{q[0], q[1], q[2]}, single}, face{[3]int32{q[0], q[2], q[3]}, single})
}

// areaNormal returns a triangle's normal, with a length of twice its area.
func (s *surface) areaNormal(corners [3]int32) geom.Vec {
	a := s.points[corners[0]]
	return s.points[corners[1]].Sub(a).Cross(s.points[corners[2]].Sub(a))
}

// mesh returns the faces, with only the points that they use.
func (s *surface) mesh() *mesh.Mesh {
	m := &mesh.Mesh{Materials: make([]mesh.Material, 1)}
	numbers := make([]int32, len(s.points)) // from 1
	for _, f := range s.faces {
		for i, corner := range f.corners {
			if numbers[corner] == 0 {
				m.Points = append(m.Points, s.points[corner])
				numbers[corner] = int32(len(m.Points))
			}
			f.corners[i] = numbers[corner] - 1
		}
		m.Faces = append(m.Faces, mesh.Face{Corners: f.corners})
	}
	return m
}
