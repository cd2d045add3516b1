package repair

import (
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A boundaryEdge is one edge of a hole, directed as its face will run once that is wound like the rest of its
// shell.
type boundaryEdge struct {
	from, to int32
	face     mesh.Face
}

func boundaryEdges(m *mesh.Mesh, paired twins, against []bool) (open []boundaryEdge) {
	for edge, twin := range paired {
		if twin < 0 {
			from, to := endpoints(m, int32(edge))
			if against[edge/3] {
				from, to = to, from
			}
			open = append(open, boundaryEdge{from, to, m.Faces[edge/3]})
		}
	}
	return open
}

// A patch is a hole that has been filled.
type patch struct {
	shell int32
	area  float64
}

// fillHoles closes each hole with a fan of triangles from the centroid of its boundary, which gives the exact
// volume for a flat hole of any shape.
func fillHoles(m *mesh.Mesh, open []boundaryEdge) (patches []patch) {
	type corner struct{ shell, point int32 }
	touching := map[corner][]int{}
	for i, e := range open {
		for _, point := range [...]int32{e.from, e.to} {
			touching[corner{e.face.Group, point}] = append(touching[corner{e.face.Group, point}], i)
		}
	}
	taken := make([]bool, len(open))
	for seed := range open {
		if taken[seed] {
			continue
		}
		taken[seed] = true
		rim := []int{seed}
		middle := geom.Vec{}
		for next := 0; next < len(rim); next++ {
			e := open[rim[next]]
			middle = middle.Add(m.Points[e.from])
			for _, point := range [...]int32{e.from, e.to} {
				for _, i := range touching[corner{e.face.Group, point}] {
					if !taken[i] {
						taken[i] = true
						rim = append(rim, i)
					}
				}
				delete(touching, corner{e.face.Group, point})
			}
		}
		m.Points = append(m.Points, middle.Scale(1/float64(len(rim))))
		var spanned geom.Vec // the vector area, which is zero for a crack along T-junctions
		for _, i := range rim {
			e := open[i]
			face := mesh.Face{Corners: [3]int32{e.to, e.from, int32(len(m.Points) - 1)}, Material: e.face.Material, Group: e.face.Group}
			m.Faces = append(m.Faces, face)
			spanned = spanned.Add(m.Normal(face))
		}
		patches = append(patches, patch{open[seed].face.Group, spanned.Len() / 2})
	}
	return patches
}
