package repair

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// endpoints returns the points at the ends of a half-edge. A half-edge is numbered 3·face + corner, and runs from
// that corner to the next.
func endpoints(m *mesh.Mesh, edge int32) (from, to int32) {
	corners := &m.Faces[edge/3].Corners
	return corners[edge%3], corners[(edge+1)%3]
}

// twins holds, for each half-edge, the matching half-edge of the neighbouring face, or -1 on the boundary of a
// hole.
type twins []int32

// pairEdges finds each half-edge's twin. It also returns the faces on non-manifold edges, where more than two
// faces meet.
func pairEdges(m *mesh.Mesh) (paired twins, nonManifold []int32) {
	// Edges are counted into buckets by their lower point, then sorted within each.
	type entry struct{ higher, edge int32 }
	count := int32(3 * len(m.Faces))
	starts := make([]int32, len(m.Points)+2)
	entries := make([]entry, count)
	for edge := range count {
		from, to := endpoints(m, edge)
		starts[min(from, to)+2]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for edge := range count {
		from, to := endpoints(m, edge)
		next := &starts[min(from, to)+1]
		entries[*next] = entry{max(from, to), edge}
		*next++
	}
	paired = slices.Repeat(twins{-1}, int(count))
	var group []int32
	for point := range m.Points {
		bucket := entries[starts[point]:starts[point+1]]
		slices.SortStableFunc(bucket, func(a, b entry) int { return int(a.higher - b.higher) })
		for i, e := range bucket {
			group = append(group, e.edge)
			if i+1 < len(bucket) && bucket[i+1].higher == e.higher {
				continue
			}
			if len(group) > 2 {
				for _, edge := range group {
					nonManifold = append(nonManifold, edge/3)
				}
			}
			paired.pair(m, group)
			group = group[:0]
		}
	}
	slices.Sort(nonManifold)
	return paired, slices.Compact(nonManifold)
}

// pair matches up a group of half-edges that share both ends. Where two bodies touch there are four or more.
// Exporters write one body after another, so each half-edge is paired with the latest that runs the other way. Any
// left over belong to flipped faces, and are paired with each other.
func (t twins) pair(m *mesh.Mesh, group []int32) {
	waiting := group[:0]
	for _, edge := range group {
		if last := len(waiting) - 1; last >= 0 && opposed(m, edge, waiting[last]) {
			t[edge] = waiting[last]
			t[waiting[last]] = edge
			waiting = waiting[:last]
		} else {
			waiting = append(waiting, edge)
		}
	}
	for ; len(waiting) >= 2; waiting = waiting[2:] {
		t[waiting[0]], t[waiting[1]] = waiting[1], waiting[0]
	}
}

// opposed reports whether two half-edges on the same edge run in opposite directions, as they do if their faces
// are wound alike.
func opposed(m *mesh.Mesh, edge, twin int32) bool {
	from, _ := endpoints(m, edge)
	_, to := endpoints(m, twin)
	return from == to
}

// labelShells finds the connected shells by flood fill, and stores each face's shell number in its Group. It
// returns the shells, and which faces are wound against the majority of their shell.
func labelShells(m *mesh.Mesh, paired twins) (shells []Shell, against []bool) {
	against = make([]bool, len(m.Faces))
	reached := make([]bool, len(m.Faces))
	var shell []int32
	for seed := range int32(len(m.Faces)) {
		if reached[seed] {
			continue
		}
		reached[seed] = true
		shell = append(shell[:0], seed)
		shells = append(shells, Shell{Object: m.Faces[seed].Group, Material: m.Faces[seed].Material})
		turned := 0
		for next := 0; next < len(shell); next++ {
			face := shell[next]
			m.Faces[face].Group = int32(len(shells) - 1)
			if against[face] {
				turned++
			}
			for edge := 3 * face; edge < 3*face+3; edge++ {
				if twin := paired[edge]; twin >= 0 && !reached[twin/3] {
					reached[twin/3] = true
					against[twin/3] = against[face] == opposed(m, edge, twin)
					shell = append(shell, twin/3)
				}
			}
		}
		if 2*turned > len(shell) {
			for _, face := range shell {
				against[face] = !against[face]
			}
		}
	}
	return shells, against
}

// Separate returns a copy of a closed mesh in which touching shells are moved very slightly apart. STL readers
// join faces by the positions of their corners, and will then find exactly two faces at each edge.
func Separate(m *mesh.Mesh) *mesh.Mesh {
	const gap = 5e-8 // m: ten times what a 32-bit float can tell apart, across a top
	apart := &mesh.Mesh{Faces: slices.Clone(m.Faces), Points: m.Points}
	paired, _ := pairEdges(apart)
	labelShells(apart, paired)
	apart.Points = make([]geom.Vec, 0, 3*len(m.Faces))
	for i := range apart.Faces {
		f := &apart.Faces[i]
		for c, corner := range f.Corners {
			f.Corners[c] = int32(len(apart.Points))
			apart.Points = append(apart.Points, m.Points[corner].Plus(gap*float64(f.Group%200), geom.Up()))
		}
	}
	weld(apart)
	return apart
}
