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

func (t target) use() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(0, 0, t.width, t.height)
}

func (r *Renderer) newTarget(width, height int32) target {
	t := target{framebuffer: r.create(gl.GenFramebuffers), width: max(1, width), height: max(1, height)}
	t.use()
	return t
}

func (r *Renderer) newTextureTarget(width, height int32, colour uint32) target {
	t := r.newTarget(width, height)
	t.texture = r.newTexture(int32(colour), t.width, t.height, gl.RGB, gl.UNSIGNED_BYTE, nil)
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

func (r *Renderer) dropTargets(all ...*target) {
	for _, old := range all {
		r.destroy(gl.DeleteFramebuffers, old.framebuffer)
		r.destroy(gl.DeleteTextures, old.texture)
		r.destroy(gl.DeleteRenderbuffers, old.colour)
		r.destroy(gl.DeleteRenderbuffers, old.depth)
		*old = target{}
	}
}

// A surface is the targets through which a scene passes on its way to a window or a picture.
type surface struct {
	format  format
	sampled target    // where the scene is drawn when it is multisampled
	scene   target    // where it is drawn or resolved to
	bloom   [5]target // each half the size of the last, from a quarter of the scene's
}

// A format is all that decides a surface's targets.
type format struct {
	width, height, samples int32
	direct                 bool // the scene is drawn straight into the window, and its texture serves only for smoothing
	hdr, bloom             bool
}

// formatFor returns the format of a scene that is to be presented on a target.
func (r *Renderer) formatFor(to target, detail Detail) format {
	scaled := func(pixels int32) int32 { return max(1, int32(float32(pixels)*detail.Scale+0.5)) }
	f := format{width: scaled(to.width), height: scaled(to.height), samples: r.preset.samples, hdr: r.preset.hdr}
	f.direct = r.directWindow && !f.hdr && detail.Scale == 1 && to.framebuffer == 0
	f.bloom = f.hdr && detail.Effects < drawlist.NoBloom
	if detail.Effects >= drawlist.NoMultisampling {
		f.samples = 1
	}
	return f
}

// sceneTarget returns the target that the scene's passes draw into.
func (s *surface) sceneTarget() target {
	switch {
	case s.format.direct:
		return target{width: s.format.width, height: s.format.height}
	case s.format.samples > 1:
		return s.sampled
	default:
		return s.scene
	}
}

// fitSurface remakes a surface's targets if they are not of a format.
func (r *Renderer) fitSurface(s *surface, f format) {
	if s.format == f {
		return
	}
	r.dropSurface(s)
	s.format = f
	colour := uint32(gl.RGBA8)
	if f.hdr {
		colour = gl.R11F_G11F_B10F
	}
	s.scene = r.newTextureTarget(f.width, f.height, colour)
	if f.samples > 1 {
		s.sampled = r.newTarget(f.width, f.height)
		s.sampled.colour = r.attachBuffer(s.sampled, gl.COLOR_ATTACHMENT0, colour, f.samples)
		s.sampled.depth = r.attachBuffer(s.sampled, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F, f.samples)
	} else if !f.direct {
		s.scene.depth = r.attachBuffer(s.scene, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F, 0)
	}
	if f.bloom {
		for i := range s.bloom {
			s.bloom[i] = r.newTextureTarget(f.width>>(i+2), f.height>>(i+2), colour)
		}
	}
}

func (r *Renderer) dropSurface(s *surface) {
	r.dropTargets(&s.scene, &s.sampled)
	for i := range s.bloom {
		r.dropTargets(&s.bloom[i])
	}
	s.format = format{}
}
