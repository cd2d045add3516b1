// Package mesh holds triangles and materials on the CPU, and measures
// solids. Lengths are in metres, and a part's spin axis is y.
package mesh

import (
	"slices"

	"gyre/internal/base/geom"
)

// Mesh is an indexed set of triangles. Once shared, it is never changed.
type Mesh struct {
	Points    []geom.Vec
	UVs       []UV    // one per point, or none
	FaceUVs   [][3]UV // per-face texture coordinates, which override UVs; see Face.UVIndex
	Faces     []Face
	Materials []Material
}

// UV is a place in a texture, with (0, 0) at its top left.
type UV struct{ U, V float32 }

// Face is a triangle whose corners run anticlockwise seen from outside.
type Face struct {
	Corners  [3]int32
	Material int32
	Group    int32 // which part of an assembly it belongs to
	// UVIndex is a 1-based index into the mesh's FaceUVs, or 0 if the face uses the points' UVs. It is negated
	// when the face is flipped.
	UVIndex int32
}

// Flip reverses the face's winding.
func (f *Face) Flip() {
	f.Corners[1], f.Corners[2] = f.Corners[2], f.Corners[1]
	f.UVIndex = -f.UVIndex
}

func (f Face) collapsed() bool {
	return f.Corners[0] == f.Corners[1] || f.Corners[1] == f.Corners[2] || f.Corners[2] == f.Corners[0]
}

// DropCollapsed removes degenerate faces: those that use the same point twice.
func (m *Mesh) DropCollapsed() { m.Faces = slices.DeleteFunc(m.Faces, Face.collapsed) }

// faceUVs returns the texture coordinates of a face's three corners.
func (m *Mesh) faceUVs(f Face) [3]UV {
	switch {
	case f.UVIndex > 0:
		return m.FaceUVs[f.UVIndex-1]
	case f.UVIndex < 0:
		w := m.FaceUVs[-f.UVIndex-1]
		return [3]UV{w[0], w[2], w[1]}
	case len(m.UVs) > 0:
		return [3]UV{m.UVs[f.Corners[0]], m.UVs[f.Corners[1]], m.UVs[f.Corners[2]]}
	}
	return [3]UV{}
}

// Material is how a surface looks, in the metal and roughness model.
type Material struct {
	Name      string
	Colour    Colour
	Metal     float32 // 0 for plastic and paint, 1 for bare metal
	Roughness float32 // 0 is a mirror, 1 is chalk
	Emission  float32 // light given off, as a multiple of Colour
	Clarity   float32 // 0 is opaque; near 1, glass
	Texture   string  // the name of a picture that multiplies Colour, if any
	Mean      Colour  // the texture's average colour, used when a spinning top is blurred
}

// Triangle returns the positions of a face's corners.
func (m *Mesh) Triangle(f Face) (a, b, c geom.Vec) {
	return m.Points[f.Corners[0]], m.Points[f.Corners[1]], m.Points[f.Corners[2]]
}

// Append adds a copy of another mesh, moved by an offset, as the given group.
// Equal materials are shared.
func (m *Mesh) Append(other *Mesh, offset geom.Vec, group int) {
	base := int32(len(m.Points))
	for _, p := range other.Points {
		m.Points = append(m.Points, p.Add(offset))
	}
	if len(m.UVs) > 0 || len(other.UVs) > 0 {
		uvs := make([]UV, len(m.Points))
		copy(uvs, m.UVs)
		copy(uvs[base:], other.UVs)
		m.UVs = uvs
	}
	materials := make([]int32, len(other.Materials))
	for i, material := range other.Materials {
		if !slices.Contains(m.Materials, material) {
			m.Materials = append(m.Materials, material)
		}
		materials[i] = int32(slices.Index(m.Materials, material))
	}
	for _, f := range other.Faces {
		corners := [3]int32{f.Corners[0] + base, f.Corners[1] + base, f.Corners[2] + base}
		added := Face{Corners: corners, Material: materials[f.Material], Group: int32(group)}
		if f.UVIndex != 0 {
			m.FaceUVs = append(m.FaceUVs, other.faceUVs(f))
			added.UVIndex = int32(len(m.FaceUVs))
		}
		m.Faces = append(m.Faces, added)
	}
}

// Add appends a copy of another mesh in place, as group 0.
func (m *Mesh) Add(other *Mesh) { m.Append(other, geom.Vec{}, 0) }

// Mirror reflects the mesh in the plane z = 0, which negates every bearing.
func (m *Mesh) Mirror() {
	for i := range m.Points {
		m.Points[i].Z = -m.Points[i].Z
	}
	m.Flip()
}

// Flip reverses the winding of every face.
func (m *Mesh) Flip() {
	for i := range m.Faces {
		m.Faces[i].Flip()
	}
}

// Bounds returns opposite corners of the axis-aligned bounding box. The mesh must have at least one point.
func (m *Mesh) Bounds() (low, high geom.Vec) {
	low, high = m.Points[0], m.Points[0]
	for _, p := range m.Points {
		low = geom.V(min(low.X, p.X), min(low.Y, p.Y), min(low.Z, p.Z))
		high = geom.V(max(high.X, p.X), max(high.Y, p.Y), max(high.Z, p.Z))
	}
	return low, high
}

// Moved returns a mesh with move applied to each point. It shares its faces and materials with m.
func (m *Mesh) Moved(move func(geom.Vec) geom.Vec) *Mesh {
	moved := *m
	moved.Points = make([]geom.Vec, len(m.Points))
	for i, p := range m.Points {
		moved.Points[i] = move(p)
	}
	return &moved
}

// Extent returns the lowest and highest y, and the greatest distance from the y axis.
func (m *Mesh) Extent() (low, high, radius float64) {
	if len(m.Points) == 0 {
		return 0, 0, 0
	}
	low, high = m.Points[0].Y, m.Points[0].Y
	for _, p := range m.Points {
		low = min(low, p.Y)
		high = max(high, p.Y)
		radius = max(radius, p.Flat().Len())
	}
	return low, high, radius
}

// Watertight reports whether the mesh is closed and consistently wound: every edge is used exactly once in each
// direction.
func (m *Mesh) Watertight() bool {
	runs := make(map[[2]int32]int, 3*len(m.Faces))
	for _, f := range m.Faces {
		for i, from := range f.Corners {
			runs[[2]int32{from, f.Corners[(i+1)%3]}]++
		}
	}
	for edge, count := range runs {
		if count != 1 || runs[[2]int32{edge[1], edge[0]}] != 1 {
			return false
		}
	}
	return len(m.Faces) > 0
}
