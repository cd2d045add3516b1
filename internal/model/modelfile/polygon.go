package modelfile

import (
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// maxCorners is the maximum number of corners in a face, since triangulating one takes quadratic time.
const maxCorners = 10_000

// addPolygon triangulates a face and adds it to the mesh. uvs is ignored unless it has an entry for every corner.
func (r *reader) addPolygon(corners []int32, uvs []mesh.UV, material int32) error {
	if len(corners) < 3 || len(corners) > maxCorners {
		return fmt.Errorf("a face has %d corners; it must have from 3 to %d", len(corners), maxCorners)
	}
	m := r.Mesh
	triangles := [][3]int{{0, 1, 2}}
	if len(m.Faces)+len(corners)-2 > MaxTriangles {
		return errTooMany
	}
	if len(corners) > 3 {
		triangles = mesh.Triangulate(flatten(m.Points, corners))
	}
	for _, t := range triangles {
		face := mesh.Face{Corners: [3]int32{corners[t[0]], corners[t[1]], corners[t[2]]}, Material: material, Group: r.object}
		if len(uvs) == len(corners) {
			m.FaceUVs = append(m.FaceUVs, [3]mesh.UV{uvs[t[0]], uvs[t[1]], uvs[t[2]]})
			face.UVIndex = int32(len(m.FaceUVs))
		}
		m.Faces = append(m.Faces, face)
	}
	return nil
}

// flatten projects a face's corners onto its best-fitting plane.
func flatten(points []geom.Vec, corners []int32) []mesh.Point2 {
	at := func(i int) geom.Vec { return points[corners[i%len(corners)]].Sub(points[corners[0]]) }
	var normal geom.Vec
	for i := range corners {
		normal = normal.Add(at(i).Cross(at(i + 1)))
	}
	u := normal.Unit().Perpendicular()
	v := normal.Unit().Cross(u)
	polygon := make([]mesh.Point2, len(corners))
	for i := range corners {
		polygon[i] = mesh.Point2{X: at(i).Dot(u), Y: at(i).Dot(v)}
	}
	return polygon
}
