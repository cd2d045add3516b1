package mesh

import (
	"math"

	"gyre/internal/base/geom"
)

// Reduce returns an approximation of the mesh with at most maxFaces faces, for drawing. It uses vertex clustering:
// the points in each cell of a grid merge into their mean. A mesh that is already small enough is returned as it
// is.
func (m *Mesh) Reduce(maxFaces int) *Mesh {
	low, high := m.Bounds()
	reduced := m
	// A surface of about a cube's area fills 12n² triangles of a grid of n cells each way.
	for cells := 2 * math.Sqrt(float64(maxFaces)/12); len(reduced.Faces) > maxFaces; cells *= 0.8 {
		reduced = reduced.cluster(low, cells/max(high.X-low.X, high.Y-low.Y, high.Z-low.Z))
	}
	return reduced
}

// cluster merges the points in each cell of a grid that starts at corner and has perMetre cells to the metre.
func (m *Mesh) cluster(corner geom.Vec, perMetre float64) *Mesh {
	coarse := &Mesh{Materials: m.Materials}
	cells := map[[3]int32]int32{}
	merged := make([]int32, len(m.Points))
	var counts []float64
	for i, p := range m.Points {
		at := p.Sub(corner).Scale(perMetre)
		cell := [3]int32{int32(at.X), int32(at.Y), int32(at.Z)}
		index, found := cells[cell]
		if !found {
			index = int32(len(counts))
			cells[cell] = index
			counts = append(counts, 0)
			coarse.Points = append(coarse.Points, p)
		}
		counts[index]++
		merged[i] = index
		coarse.Points[index] = coarse.Points[index].Lerp(p, 1/counts[index])
	}
	for _, f := range m.Faces {
		f.Corners = [3]int32{merged[f.Corners[0]], merged[f.Corners[1]], merged[f.Corners[2]]}
		if !f.collapsed() {
			if f.UVIndex != 0 {
				coarse.FaceUVs = append(coarse.FaceUVs, m.faceUVs(f))
				f.UVIndex = int32(len(coarse.FaceUVs))
			}
			coarse.Faces = append(coarse.Faces, f)
		}
	}
	return coarse
}
