package render

import (
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
)

// A preset is the rendering features that a Quality turns on.
type preset struct {
	hdr        bool  // a float target, with bloom
	coarse     bool  // the floor and the scenery are lit at their vertices
	samples    int32 // above 1 for multisampling; otherwise edges are smoothed afterwards
	shadowSize int32 // 0 leaves shadows to the scene's sprites
	shadowTaps int
	canvasSize int32 // of the floor's picture
	anisotropy float32
}

func presetOf(q drawlist.Quality) preset {
	switch q {
	case drawlist.Low:
		return preset{coarse: true, samples: 1, canvasSize: 1024, anisotropy: 1}
	case drawlist.Medium:
		return preset{hdr: true, samples: 1, shadowSize: 1024, shadowTaps: 6, canvasSize: 1024, anisotropy: 2}
	default:
		return preset{hdr: true, samples: 4, shadowSize: 2048, shadowTaps: 8, canvasSize: 1536, anisotropy: 8}
	}
}

// SetDetail changes how much of the preset is drawn, from the next frame. A scale out of range is clamped.
func (r *Renderer) SetDetail(detail Detail) {
	r.checkThread()
	if !(detail.Scale > 0) {
		detail.Scale = 1
	}
	detail.Scale = min(max(detail.Scale, drawlist.MinScale), 1)
	r.stats.Detail = detail
}

// SetQuality changes the quality from the next frame. If the driver refuses the new preset's shaders, it returns
// an error and keeps the current one.
func (r *Renderer) SetQuality(quality Quality) error {
	r.checkThread()
	if quality == drawlist.Automatic {
		quality = drawlist.High
		if r.software {
			quality = drawlist.Low
		}
	}
	if quality == r.stats.Quality {
		return nil
	}
	if r.compiled[quality] == nil {
		compiled, err := r.compile(presetOf(quality))
		if err != nil {
			return err
		}
		r.compiled[quality] = compiled
	}
	r.programs = r.compiled[quality]
	r.preset = presetOf(quality)
	r.stats.Quality = quality
	r.dropTargets(&r.shadowMap)
	r.dropCanvas()
	r.makeShadowMap()
	for _, t := range r.textures {
		if t.mipmap {
			bindTexture(pictureUnit, t.name)
			r.filter(t.blended)
		}
	}
	r.log.Info("quality", "preset", quality)
	return nil
}

// filter sets how the bound texture's mipmaps are sampled. Those of a blended one are mixed under every preset.
func (r *Renderer) filter(blended bool) {
	filter := int32(gl.LINEAR_MIPMAP_LINEAR)
	if r.preset.coarse && !blended {
		filter = gl.LINEAR_MIPMAP_NEAREST
	}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	if r.anisotropic {
		gl.TexParameterf(gl.TEXTURE_2D, gl.TEXTURE_MAX_ANISOTROPY, r.preset.anisotropy)
	}
}

func isSoftware(device string) bool {
	return slices.ContainsFunc([]string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"}, func(name string) bool {
		return strings.Contains(strings.ToLower(device), name)
	})
}

func windowHasDepth() bool {
	var kind int32
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	gl.GetFramebufferAttachmentParameteriv(gl.FRAMEBUFFER, gl.DEPTH, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind)
	return kind != gl.NONE
}

func hasExtension(name string) bool {
	var count int32
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	for i := range uint32(count) {
		if gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) == name {
			return true
		}
	}
	return false
}
