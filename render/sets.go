package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/drawlist"
)

func (r *Renderer) drawOpaqueSets(f *drawlist.Frame) {
	r.drawSets(f, drawlist.Built, builtMaterial)
	r.drawSets(f, drawlist.Distant, distantMaterial)
}

// drawCrowds draws cut-out figures. Where there is multisampling, it smooths their outlines too.
func (r *Renderer) drawCrowds(f *drawlist.Frame) {
	gl.Enable(gl.SAMPLE_ALPHA_TO_COVERAGE)
	r.drawSets(f, drawlist.Crowd, crowdMaterial)
	gl.Disable(gl.SAMPLE_ALPHA_TO_COVERAGE)
}

func (r *Renderer) drawOverlays(f *drawlist.Frame) {
	r.drawSets(f, drawlist.Overlay, overlayMaterial)
	if r.preset.hdr && r.effects < drawlist.NoBloom {
		r.drawSets(f, drawlist.Glare, overlayMaterial)
	}
}

// drawSets draws what can be seen of the pieces of a venue that are of one kind.
func (r *Renderer) drawSets(f *drawlist.Frame, kind drawlist.SetKind, m material) {
	// How far a vertex shader may move a vertex, in m: a spectator's height, or a halo's radius.
	margin := [...]float32{drawlist.Crowd: 0.036, drawlist.Overlay: 0.13, drawlist.Glare: 0.13}[kind]
	for _, set := range f.Sets {
		model := r.models[set.Mesh]
		if model == nil || set.Kind != kind {
			continue
		}
		view := frustumOf(f.View.Projection.Mul4(mgl32.Translate3D(0, set.Lift, 0)).Mul4(mgl32.Scale3D(set.Scale, set.Scale, set.Scale)))
		gl.BindVertexArray(model.array)
		for i, clusters := range model.clusters {
			texture := model.runs[i].Texture
			shading := m
			if m == builtMaterial && texture == "" {
				shading = bareMaterial
			}
			gl.Uniform2f(r.use(shading).placing, set.Scale, set.Lift)
			r.usePicture(texture)
			if m == crowdMaterial && r.preset.coarse { // the figures are small, and their outlines are hard anyway
				gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST_MIPMAP_NEAREST)
			}
			r.drawVisible(clusters, &view, margin)
		}
	}
}
