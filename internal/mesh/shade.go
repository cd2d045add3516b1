package mesh

import "gyre/internal/geom"

// Vertex is a corner as the GPU takes it.
type Vertex struct {
	Position, Normal [3]float32
	UV               UV
}

// Shaded is a mesh ready to upload: vertices with normals, and one run of
// indices for each material.
type Shaded struct {
	Vertices []Vertex
	Indices  []uint32
	Runs     []Run
}

// Run is the indices that share a material.
type Run struct {
	First, Count int
	Material     Material
}

// creaseCosine is cos 32°. Faces that meet at more than that keep a sharp edge.
const creaseCosine = 0.848

// Shade works out normals. Each corner takes the mean of the faces round its
// point that lie within the crease angle of its own.
func (m *Mesh) Shade() *Shaded {
	normals := make([]geom.Vec, len(m.Faces))
	around := make([][]int32, len(m.Points))
	for i, f := range m.Faces {
		a, b, c := m.Triangle(f)
		normals[i] = b.Sub(a).Cross(c.Sub(a)).Unit()
		for _, corner := range f.Corners {
			around[corner] = append(around[corner], int32(i))
		}
	}
	shaded := &Shaded{}
	known := make(map[Vertex]uint32, 2*len(m.Points))
	for index, material := range m.Materials {
		first := len(shaded.Indices)
		for i, f := range m.Faces {
			if int(f.Material) != index {
				continue
			}
			for _, corner := range f.Corners {
				vertex := m.vertex(corner, normals[i], normals, around[corner])
				at, ok := known[vertex]
				if !ok {
					at = uint32(len(shaded.Vertices))
					known[vertex] = at
					shaded.Vertices = append(shaded.Vertices, vertex)
				}
				shaded.Indices = append(shaded.Indices, at)
			}
		}
		if count := len(shaded.Indices) - first; count > 0 {
			shaded.Runs = append(shaded.Runs, Run{first, count, material})
		}
	}
	return shaded
}

func (m *Mesh) vertex(point int32, own geom.Vec, normals []geom.Vec, around []int32) Vertex {
	var sum geom.Vec
	for _, face := range around {
		if normals[face].Dot(own) > creaseCosine {
			sum = sum.Add(normals[face])
		}
	}
	vertex := Vertex{Position: Single(m.Points[point]), Normal: Single(sum.Unit())}
	if len(m.UVs) > 0 {
		vertex.UV = m.UVs[point]
	}
	return vertex
}

// Single is a vector in the GPU's precision.
func Single(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
