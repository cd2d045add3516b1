package mesh

import (
	"cmp"
	"slices"

	"gyre/internal/base/geom"
)

// Vertex is a corner as the GPU takes it. It carries its material, so that a
// mesh of many materials is still one draw call.
type Vertex struct {
	Position, Normal [3]float32
	UV               UV
	Colour           [4]uint8 // sRGB, and opacity
	Finish           [4]uint8 // metal, roughness, emission over MaxEmission; the last is padding
}

// MaxEmission is the brightest glow that a vertex can hold.
const MaxEmission = 8

// Shaded is a mesh ready to upload.
type Shaded struct {
	Vertices []Vertex
	Indices  []uint32
	Runs     []Run
}

// A Run is a range of indices that takes one draw call.
type Run struct {
	Batch
	First, Count int
}

// A Batch is the render state that all the faces of a Run share.
type Batch struct {
	Group   int32
	Texture string
	Clear   bool // it is blended over what lies behind
}

// creaseCosine is cos 32°. Faces that meet at more than that keep a sharp edge.
const creaseCosine = 0.848

// maxSmoothed is the maximum number of faces averaged into one normal. It keeps shading linear in time at the hub
// of a huge fan.
const maxSmoothed = 128

// Shade builds the vertices and indices for the GPU. Each corner's normal is the mean over the faces round its
// point that lie within the crease angle of its own face.
func (m *Mesh) Shade() *Shaded {
	normals := make([]geom.Vec, len(m.Faces))
	around := make([][]int32, len(m.Points))
	for i, f := range m.Faces {
		normals[i] = m.Normal(f).Unit()
		for _, corner := range f.Corners {
			if len(around[corner]) < maxSmoothed {
				around[corner] = append(around[corner], int32(i))
			}
		}
	}
	var batches []Batch
	for _, f := range m.Faces {
		if batch := m.batch(f); !slices.Contains(batches, batch) {
			batches = append(batches, batch)
		}
	}
	shaded := &Shaded{Indices: make([]uint32, 0, 3*len(m.Faces))}
	made := make([][]uint32, len(m.Points)) // each point's vertices so far
	for _, batch := range batches {
		first := len(shaded.Indices)
		for i, f := range m.Faces {
			if m.batch(f) != batch {
				continue
			}
			for c, corner := range f.Corners {
				vertex := Vertex{Position: Single(m.Points[corner]), Normal: smooth(normals[i], normals, around[corner]), UV: m.faceUVs(f)[c]}
				vertex.Colour, vertex.Finish = m.Materials[f.Material].Pack()
				at := slices.IndexFunc(made[corner], func(v uint32) bool { return shaded.Vertices[v] == vertex })
				if at < 0 {
					at = len(made[corner])
					made[corner] = append(made[corner], uint32(len(shaded.Vertices)))
					shaded.Vertices = append(shaded.Vertices, vertex)
				}
				shaded.Indices = append(shaded.Indices, made[corner][at])
			}
		}
		shaded.Runs = append(shaded.Runs, Run{batch, first, len(shaded.Indices) - first})
	}
	return shaded
}

func (m *Mesh) batch(f Face) Batch {
	material := &m.Materials[f.Material]
	return Batch{f.Group, material.Texture, material.Clarity > 0}
}

// Pack quantises the material to the bytes that a Vertex holds.
func (m *Material) Pack() (colour, finish [4]uint8) {
	pack := func(x float32) uint8 { return uint8(float32(255*geom.Clamp(x, 0, 1)) + 0.5) }
	return [4]uint8{pack(m.Colour.R), pack(m.Colour.G), pack(m.Colour.B), pack(1 - m.Clarity)},
		[4]uint8{pack(m.Metal), pack(m.Roughness), pack(m.Emission / MaxEmission)}
}

func smooth(own geom.Vec, normals []geom.Vec, around []int32) [3]float32 {
	var sum geom.Vec
	for _, face := range around {
		if normals[face].Dot(own) > creaseCosine {
			sum = sum.Add(normals[face])
		}
	}
	return Single(cmp.Or(sum, own).Unit())
}

// Single converts a vector to single precision, for the GPU.
func Single(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
