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
	samples    int32 // above 1 for multisampling; otherwise edges are smoothed afterwards
	shadowSize int32 // 0 leaves shadows to the scene's sprites, and lights scenery coarsely
	shadowTaps int
	anisotropy float32
}

func presetOf(q drawlist.Quality) preset {
	switch q {
	case drawlist.Low:
		return preset{samples: 1, anisotropy: 1}
	case drawlist.Medium:
		return preset{hdr: true, samples: 1, shadowSize: 1024, shadowTaps: 6, anisotropy: 2}
	default:
		return preset{hdr: true, samples: 4, shadowSize: 2048, shadowTaps: 8, anisotropy: 8}
	}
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
	compiled, err := r.compile(presetOf(quality))
	if err != nil {
		r.dropPrograms(compiled)
		return err
	}
	r.dropPrograms(r.programs)
	r.programs = compiled
	r.preset = presetOf(quality)
	r.stats.Quality = quality
	r.dropTargets(&r.targets.shadow)
	r.dropSceneTargets()
	r.makeShadowMap()
	for name, t := range r.textures {
		if t.mipmap {
			bindTexture(pictureUnit, t.name)
			r.filter(name)
		}
	}
	r.log.Info("quality", "preset", quality)
	return nil
}

// filter sets how the bound texture's mipmaps are sampled.
func (r *Renderer) filter(name string) {
	filter := int32(gl.LINEAR_MIPMAP_LINEAR)
	if r.stats.Quality == drawlist.Low && name != drawlist.EnvironmentTexture {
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
