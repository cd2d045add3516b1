package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// geometry is a vertex array with its buffers.
type geometry struct{ array, vertices, indices uint32 }

// model is a mesh on the GPU.
type model struct {
	geometry
	runs     []mesh.Run
	whole    []mesh.Run  // for drawing all its groups
	clusters [][]cluster // of each run, for a set
}

// texture is a picture on the GPU.
type texture struct {
	name            uint32
	serial          int // tells it from an earlier picture, whose GL name may have been the same
	mipmap, blended bool
}

// An attribute is a vertex attribute of count floats, or of count bytes normalised to 0 to 1.
type attribute struct {
	count int32
	bytes bool
}

// newGeometry makes a vertex array with interleaved attributes, and leaves it bound.
func (r *Renderer) newGeometry(layout ...attribute) geometry {
	g := geometry{r.create(gl.GenVertexArrays), r.create(gl.GenBuffers), r.create(gl.GenBuffers)}
	g.bind()
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, g.indices)
	offsets := make([]int32, len(layout)+1)
	for i, a := range layout {
		offsets[i+1] = offsets[i] + 4*a.count
		if a.bytes {
			offsets[i+1] = offsets[i] + a.count
		}
	}
	for i, a := range layout {
		kind := uint32(gl.FLOAT)
		if a.bytes {
			kind = gl.UNSIGNED_BYTE
		}
		gl.EnableVertexAttribArray(uint32(i))
		gl.VertexAttribPointerWithOffset(uint32(i), a.count, kind, a.bytes, offsets[len(layout)], uintptr(offsets[i]))
	}
	return g
}

func (g geometry) bind() {
	gl.BindVertexArray(g.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, g.vertices)
}

// fill replaces the contents of the bound buffer.
func fill[T any](target uint32, items []T, usage uint32) {
	var item T
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(item)), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

// Upload puts a mesh or a texture on the GPU, replacing any with the same key. If u.Drop is set, it frees that
// mesh or texture instead.
func (r *Renderer) Upload(u Upload) {
	r.checkThread()
	if u.Drop {
		r.drop(u)
		return
	}
	if u.Texture != nil {
		r.uploadTexture(u.Texture)
	}
	if u.Shaded == nil {
		return
	}
	m := r.models[u.Mesh]
	if m == nil {
		m = &model{geometry: r.newGeometry(attribute{count: 3}, attribute{count: 3}, attribute{count: 2}, attribute{4, true}, attribute{4, true})}
		r.models[u.Mesh] = m
	}
	m.bind()
	m.runs = u.Shaded.Runs
	m.whole = joinGroups(m.runs)
	if u.Set {
		m.clusters = clustersOf(u.Shaded)
	}
	fill(gl.ARRAY_BUFFER, u.Shaded.Vertices, gl.STATIC_DRAW)
	fill(gl.ELEMENT_ARRAY_BUFFER, u.Shaded.Indices, gl.STATIC_DRAW)
}

func (r *Renderer) drop(u drawlist.Upload) {
	if u.Texture != nil {
		r.retireTexture(u.Texture.Name)
	}
	if m := r.models[u.Mesh]; m != nil {
		r.destroy(gl.DeleteVertexArrays, m.array)
		r.destroy(gl.DeleteBuffers, m.vertices)
		r.destroy(gl.DeleteBuffers, m.indices)
		delete(r.models, u.Mesh)
	}
}

// newTexture makes a texture with linear filtering and clamped edges, and leaves it bound.
func (r *Renderer) newTexture(format, width, height int32, layout, kind uint32, pixels []byte) uint32 {
	name := r.create(gl.GenTextures)
	bindTexture(pictureUnit, name)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, layout, kind, unsafe.Pointer(unsafe.SliceData(pixels)))
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return name
}

func (r *Renderer) uploadTexture(t *drawlist.Texture) {
	r.retireTexture(t.Name)
	format := int32(gl.RGBA8)
	size := t.Image.Rect.Size()
	if t.Colour {
		format = gl.SRGB8_ALPHA8
	}
	r.uploads++
	name := r.newTexture(format, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, t.Image.Pix)
	r.textures[t.Name] = texture{name: name, serial: r.uploads, mipmap: t.Mipmap, blended: t.Blended}
	if t.Repeat {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT)
	}
	if t.RepeatDown {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT)
	}
	if t.Mipmap {
		gl.GenerateMipmap(gl.TEXTURE_2D)
		r.filter(t.Blended)
	}
}

func (r *Renderer) retireTexture(name string) {
	r.destroy(gl.DeleteTextures, r.textures[name].name)
	delete(r.textures, name)
}

func bindTexture(unit, name uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, name)
}

// usePicture binds a texture by name, or white if it has not been uploaded.
func (r *Renderer) usePicture(name string) {
	t, ok := r.textures[name]
	if !ok {
		t = r.textures[""]
	}
	bindTexture(pictureUnit, t.name)
}
