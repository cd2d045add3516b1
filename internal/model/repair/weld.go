package repair

import (
	"hash/maphash"
	"math"
	"math/bits"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// weld merges equal points, and drops those that no face uses.
func weld(m *mesh.Mesh) {
	// An open hash table: a map takes five times as long over millions of corners.
	slots := make([]int32, 1<<bits.Len(uint(2*len(m.Points))))
	var points []geom.Vec
	for i := range m.Faces {
		// Exporters leave faces with no size, often at the origin, far from the model. Their points must not count in its size.
		if c := m.Faces[i].Corners; m.Points[c[0]] == m.Points[c[1]] || m.Points[c[1]] == m.Points[c[2]] || m.Points[c[2]] == m.Points[c[0]] {
			m.Faces[i].Corners = [3]int32{}
			continue
		}
		for c, corner := range m.Faces[i].Corners {
			p := m.Points[corner].Add(geom.Vec{}) // turns -0 into 0
			at := maphash.Comparable(hashSeed, p) % uint64(len(slots))
			for slots[at] != 0 && points[slots[at]-1] != p {
				at = (at + 1) % uint64(len(slots))
			}
			if slots[at] == 0 {
				points = append(points, p)
				slots[at] = int32(len(points))
			}
			m.Faces[i].Corners[c] = slots[at] - 1
		}
	}
	m.Points = points
	m.DropCollapsed()
}

// hashSeed decides only where a point is kept in the table, never the result.
var hashSeed = maphash.MakeSeed()

// closeCracks merges the ends of open edges that are within reach of each other,
// as when a program rounds one point differently for each face.
func closeCracks(m *mesh.Mesh, twins twins, tolerance float64) (closed bool) {
	type cell [3]int32
	kept, moved := map[cell]int32{}, map[int32]int32{}
	for edge, twin := range twins {
		from, _ := endpoints(m, int32(edge))
		if _, seen := moved[from]; twin >= 0 || seen {
			continue
		}
		p := m.Points[from].Scale(1 / tolerance)
		own := cell{int32(math.Floor(p.X)), int32(math.Floor(p.Y)), int32(math.Floor(p.Z))}
		moved[from] = from
		for i := range int32(27) {
			if other, found := kept[cell{own[0] + i%3 - 1, own[1] + i/3%3 - 1, own[2] + i/9 - 1}]; found {
				moved[from] = other
				closed = true
				break
			}
		}
		if moved[from] == from {
			kept[own] = from
		}
	}
	for i := range m.Faces {
		for c, corner := range m.Faces[i].Corners {
			if to, found := moved[corner]; found {
				m.Faces[i].Corners[c] = to
			}
		}
	}
	m.DropCollapsed()
	return closed
}

// dropDuplicates removes faces that appear twice. Two coincident faces with opposite windings mark where bodies
// touch, and are kept, unless nearly the whole model is double-sided.
func dropDuplicates(m *mesh.Mesh, suspects []int32) (dropped bool) {
	// A face's key is its corners rotated to start from the lowest index, which keeps the winding.
	key := func(face int32) [3]int32 {
		c := m.Faces[face].Corners
		first := slices.Index(c[:], min(c[0], c[1], c[2]))
		return [3]int32{c[first], c[(first+1)%3], c[(first+2)%3]}
	}
	seen := map[[3]int32]bool{}
	backed := 0
	var repeats, backs []int32
	for _, face := range suspects {
		switch k := key(face); {
		case seen[k]:
			repeats = append(repeats, face)
		case seen[[3]int32{k[0], k[2], k[1]}]:
			backs = append(backs, face)
			backed += 2
		}
		seen[key(face)] = true
	}
	if 10*backed > 9*(len(m.Faces)-len(repeats)) {
		repeats = append(repeats, backs...)
	}
	for _, face := range repeats {
		m.Faces[face].Corners = [3]int32{}
	}
	m.DropCollapsed()
	return len(repeats) > 0
}
