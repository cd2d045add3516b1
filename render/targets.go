package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
)

// A target is a framebuffer with its attachments. Framebuffer 0 is the window.
type target struct {
	framebuffer, texture uint32
	colour, depth        uint32 // renderbuffers
	width, height        int32
}

func window(f *drawlist.Frame) target { return target{width: int32(f.Width), height: int32(f.Height)} }

func (t target) use() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(0, 0, t.width, t.height)
}

type targets struct {
	shadow  target
	sampled target    // where the scene is drawn when it is multisampled
	scene   target    // where it is drawn or resolved to
	bloom   [5]target // each half the size of the last, from a quarter of the scene's
}

func (r *Renderer) newTarget(width, height int32) target {
	t := target{framebuffer: r.create(gl.GenFramebuffers), width: max(1, width), height: max(1, height)}
	t.use()
	return t
}

func (r *Renderer) colourFormat() uint32 {
	if r.preset.hdr {
		return gl.R11F_G11F_B10F
	}
	return gl.RGBA8
}

func (r *Renderer) newTextureTarget(width, height int32) target {
	t := r.newTarget(width, height)
	t.texture = r.newTexture(int32(r.colourFormat()), t.width, t.height, gl.RGB, gl.UNSIGNED_BYTE, nil)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)
	return t
}

func (r *Renderer) attachBuffer(t target, attachment, format uint32, samples int32) uint32 {
	buffer := r.create(gl.GenRenderbuffers)
	gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, t.width, t.height)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer)
	return buffer
}

func (r *Renderer) makeShadowMap() {
	size := r.preset.shadowSize
	if size == 0 {
		return
	}
	t := r.newTarget(size, size)
	t.texture = r.newTexture(gl.DEPTH_COMPONENT16, size, size, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, nil)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, t.texture, 0)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	r.targets.shadow = t
}

func (r *Renderer) dropTargets(all ...*target) {
	for _, old := range all {
		r.destroy(gl.DeleteFramebuffers, old.framebuffer)
		r.destroy(gl.DeleteTextures, old.texture)
		r.destroy(gl.DeleteRenderbuffers, old.colour)
		r.destroy(gl.DeleteRenderbuffers, old.depth)
		*old = target{}
	}
}

// dropSceneTargets drops those that follow the window's size.
func (r *Renderer) dropSceneTargets() {
	r.dropTargets(&r.targets.scene, &r.targets.sampled)
	for i := range r.targets.bloom {
		r.dropTargets(&r.targets.bloom[i])
	}
}

// fitTargets remakes the targets when the window's size has changed.
func (r *Renderer) fitTargets(width, height int32) {
	t := &r.targets
	if t.scene.width == width && t.scene.height == height {
		return
	}
	r.dropSceneTargets()
	t.scene = r.newTextureTarget(width, height)
	if samples := r.preset.samples; samples > 1 {
		t.sampled = r.newTarget(width, height)
		t.sampled.colour = r.attachBuffer(t.sampled, gl.COLOR_ATTACHMENT0, r.colourFormat(), samples)
		t.sampled.depth = r.attachBuffer(t.sampled, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, samples)
	} else {
		t.scene.depth = r.attachBuffer(t.scene, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, 0)
	}
	if r.preset.hdr {
		for i := range t.bloom {
			t.bloom[i] = r.newTextureTarget(width>>(i+2), height>>(i+2))
		}
	}
}

// bloomThreshold is the light above which a surface glows. A white floor in full light stays under it.
const bloomThreshold = 1.1

// present resolves the scene, adds bloom, and tone-maps it to the window.
func (r *Renderer) present() {
	t := &r.targets
	if r.preset.samples > 1 {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.scene.framebuffer)
		gl.BlitFramebuffer(0, 0, t.scene.width, t.scene.height, 0, 0, t.scene.width, t.scene.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
	gl.Disable(gl.BLEND)
	gl.BindVertexArray(r.streams.empty)
	if r.preset.hdr {
		gl.UseProgram(r.programs.bloom.name)
		gl.Uniform1f(r.programs.bloom.level, bloomThreshold)
		r.fullScreenPass(t.bloom[0], t.scene)
		gl.Uniform1f(r.programs.bloom.level, 0)
		for i := 1; i < len(t.bloom); i++ {
			r.fullScreenPass(t.bloom[i], t.bloom[i-1])
		}
		gl.Enable(gl.BLEND) // the shader writes no opacity, so each level adds to the next
		for i := len(t.bloom) - 1; i > 0; i-- {
			r.fullScreenPass(t.bloom[i-1], t.bloom[i])
		}
		gl.Disable(gl.BLEND)
		bindTexture(bloomUnit, t.bloom[0].texture)
	}
	gl.UseProgram(r.programs.present.name)
	r.fullScreenPass(target{width: t.scene.width, height: t.scene.height}, t.scene)
}

// fullScreenPass runs the current program over the whole of one target, with another as its texture.
func (r *Renderer) fullScreenPass(to, from target) {
	to.use()
	bindTexture(pictureUnit, from.texture)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	r.stats.DrawCalls++
}
