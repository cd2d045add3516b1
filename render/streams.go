package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// maxSprites is the maximum number of sprites in one draw call, set by their 16-bit indices.
const maxSprites = 1 << 14

// streams are the buffers that are filled anew in every frame.
type streams struct {
	sprites, ui, label geometry
	marks              geometry // one instance for each
	empty              uint32   // a vertex array for shaders that need no vertices
	viewBuffer         uint32

	// Staging for GL, so that it is not allocated for each call. The slices have
	// memory of their own, since cgo refuses a block that also holds Go pointers.
	view         []viewBlock
	labelCorners []drawlist.UIVertex
	screen       mgl32.Mat4
}

func (r *Renderer) makeStreams() {
	s := &r.streams
	s.view = make([]viewBlock, 1)
	s.empty, s.viewBuffer = r.create(gl.GenVertexArrays), r.create(gl.GenBuffers)
	s.ui = r.newGeometry(attribute{count: 2}, attribute{count: 2}, attribute{4, true})
	s.label = r.newGeometry(attribute{count: 2}, attribute{count: 2}, attribute{4, true})
	mark := []attribute{{count: 2}, {count: 2}, {count: 1}, {4, true}}
	s.marks = r.newGeometry(mark...)
	for i := range mark {
		gl.VertexAttribDivisor(uint32(i), 1)
	}
	s.sprites = r.newGeometry(attribute{count: 3}, attribute{count: 2}, attribute{count: 4})
	indices := make([]uint16, 0, 6*maxSprites)
	for sprite := range maxSprites {
		first := uint16(4 * sprite)
		indices = append(indices, first, first+1, first+2, first, first+2, first+3)
	}
	fill(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
}

func (r *Renderer) drawSprites(corners []drawlist.Corner) {
	r.use(spriteMaterial)
	r.usePicture(drawlist.SpriteTexture)
	r.drawQuads(corners)
}

// drawQuads draws sprites with the program and the texture that are in use.
func (r *Renderer) drawQuads(corners []drawlist.Corner) {
	if len(corners) == 0 {
		return
	}
	r.streams.sprites.bind()
	fill(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(6*min(len(corners)/4, maxSprites)), gl.UNSIGNED_SHORT, 0)
	r.stats.DrawCalls++
}

// drawInterface draws the labels and the widgets, after tone mapping.
func (r *Renderer) drawInterface(f *drawlist.Frame) {
	s := &r.streams
	state{blend: over}.apply()
	p := r.use(uiMaterial)
	s.screen = mgl32.Ortho2D(0, float32(f.Width), float32(f.Height), 0)
	gl.UniformMatrix4fv(p.transform, 1, false, &s.screen[0])

	s.label.bind()
	for i, label := range f.Labels {
		for _, uv := range [...]mesh.UV{{}, {U: 1}, {V: 1}, {V: 1}, {U: 1}, {U: 1, V: 1}} {
			size := label.Max.Sub(label.Min)
			s.labelCorners = append(s.labelCorners, drawlist.UIVertex{Position: label.Min.Add(mgl32.Vec2{size[0] * uv.U, size[1] * uv.V}), UV: uv, Colour: label.Colour})
		}
		if i+1 < len(f.Labels) && f.Labels[i+1].Texture == label.Texture { // they share a draw call
			continue
		}
		fill(gl.ARRAY_BUFFER, s.labelCorners, gl.STREAM_DRAW)
		r.usePicture(label.Texture)
		gl.DrawArrays(gl.TRIANGLES, 0, int32(len(s.labelCorners)))
		s.labelCorners = s.labelCorners[:0]
		r.stats.DrawCalls++
	}

	s.ui.bind()
	fill(gl.ARRAY_BUFFER, f.UI.Vertices, gl.STREAM_DRAW)
	fill(gl.ELEMENT_ARRAY_BUFFER, f.UI.Indices, gl.STREAM_DRAW)
	gl.Enable(gl.SCISSOR_TEST)
	for _, b := range f.UI.Batches {
		clip := b.Clip.Intersect(image.Rect(0, 0, f.Width, f.Height))
		gl.Scissor(int32(clip.Min.X), int32(f.Height-clip.Max.Y), int32(clip.Dx()), int32(clip.Dy()))
		r.usePicture(b.Texture)
		gl.DrawElementsBaseVertexWithOffset(gl.TRIANGLES, int32(b.Count), gl.UNSIGNED_SHORT, uintptr(2*b.First), int32(b.BaseVertex))
		r.stats.DrawCalls++
	}
	gl.Disable(gl.SCISSOR_TEST)
}
