package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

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

// drawSets draws the pieces of a venue that are of one kind.
func (r *Renderer) drawSets(f *drawlist.Frame, kind drawlist.SetKind, m material) {
	for _, set := range f.Sets {
		model := r.models[set.Mesh]
		if model == nil || set.Kind != kind {
			continue
		}
		gl.Uniform2f(r.use(m).placing, set.Scale, set.Lift)
		for _, run := range model.runs {
			r.usePicture(run.Texture)
			r.drawRun(model, run)
		}
	}
}
