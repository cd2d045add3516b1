package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
)

const (
	// bloomThreshold is the light above which a surface glows. A white floor in full light stays under it.
	bloomThreshold = 1.1
	// bloomStrength is the share of the blurred light that is added to the scene.
	bloomStrength = 0.11
)

// present resolves a surface's scene, adds bloom, and tone-maps it to a target, which it leaves bound.
func (r *Renderer) present(f *drawlist.Frame, s *surface, to target) {
	if !s.format.hdr {
		r.presentCoarsely(f, s, to)
		return
	}
	finish := smoothMaterial
	if s.format.samples > 1 {
		finish = presentMaterial
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, s.scene.framebuffer)
		gl.BlitFramebuffer(0, 0, s.scene.width, s.scene.height, 0, 0, s.scene.width, s.scene.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
	var strength float32
	if s.format.bloom {
		r.drawBloom(s)
		strength = bloomStrength
	}
	r.stopTimer()
	bindTexture(bloomUnit, s.bloom[0].texture)
	state{}.apply()
	gl.Uniform1f(r.use(finish).level, strength)
	r.fullScreenPass(to, s.scene.texture)
}

// presentCoarsely shows a scene that needs no tone mapping, and smooths only the edges that the frame asks for.
func (r *Renderer) presentCoarsely(f *drawlist.Frame, s *surface, to target) {
	r.stopTimer()
	state{}.apply()
	if s.format.direct {
		left, bottom, right, top := pixelsUnder(f, f.Edges)
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, s.scene.framebuffer)
		gl.BlitFramebuffer(left, bottom, right, top, left, bottom, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	} else {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to.framebuffer)
		gl.BlitFramebuffer(0, 0, s.scene.width, s.scene.height, 0, 0, to.width, to.height, gl.COLOR_BUFFER_BIT, gl.LINEAR)
	}
	to.use()
	state{blend: over}.apply()
	gl.Uniform2f(r.use(smoothMaterial).placing, 1/float32(to.width), 1/float32(to.height))
	bindTexture(pictureUnit, s.scene.texture)
	r.drawQuads(f.Edges)
}

// pixelsUnder returns a rectangle that holds some corners, and the neighbours that smoothing them reads.
func pixelsUnder(f *drawlist.Frame, corners []drawlist.Corner) (left, bottom, right, top int32) {
	const margin = 4
	var bounds image.Rectangle
	screen := image.Rect(0, 0, f.Width, f.Height)
	for _, c := range corners {
		clip := f.View.Projection.Mul4x1(c.Position.Vec4(1))
		if clip[3] < 1e-3 { // it is behind the eye, so its quad may reach anywhere
			bounds = screen
			break
		}
		at := image.Pt(int(float32(f.Width)*(1+clip[0]/clip[3])/2), int(float32(f.Height)*(1+clip[1]/clip[3])/2))
		bounds = bounds.Union(image.Rectangle{at, at}.Inset(-margin))
	}
	bounds = bounds.Intersect(screen)
	return int32(bounds.Min.X), int32(bounds.Min.Y), int32(bounds.Max.X), int32(bounds.Max.Y)
}

// drawBloom blurs the scene's brightest light, down a pyramid of targets and up again, into the first of them.
func (r *Renderer) drawBloom(s *surface) {
	state{}.apply()
	p := r.use(bloomMaterial)
	gl.Uniform1f(p.level, bloomThreshold)
	r.fullScreenPass(s.bloom[0], s.scene.texture)
	gl.Uniform1f(p.level, 0)
	for i := 1; i < len(s.bloom); i++ {
		r.fullScreenPass(s.bloom[i], s.bloom[i-1].texture)
	}
	state{blend: over}.apply() // the shader writes no opacity, so each level adds to the next
	for i := len(s.bloom) - 1; i > 0; i-- {
		r.fullScreenPass(s.bloom[i-1], s.bloom[i].texture)
	}
}

// fullScreenPass runs the current program over the whole of a target, with a texture as its picture.
func (r *Renderer) fullScreenPass(to target, picture uint32) {
	to.use()
	bindTexture(pictureUnit, picture)
	gl.BindVertexArray(r.streams.empty)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	r.stats.DrawCalls++
}
