package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
)

func (r *Renderer) drawFastTops(f *drawlist.Frame) {
	if r.preset.coarse {
		r.drawBlurs(f.Blurs, drawlist.CoarseBlur, blurMaterial)
	} else {
		r.drawBlurs(f.Blurs, drawlist.FineBlur, blurMaterial)
	}
}

// drawBlurs draws fast tops, or their mirror images, with one group of their meshes.
func (r *Renderer) drawBlurs(blurs []drawlist.Blur, group int32, m material) {
	p := r.use(m)
	for i := range blurs {
		blur := blurs[i]
		blur.Group = group
		gl.DepthMask(blur.Opacity >= 1) // else it would fight with the solid top that is emerging from it
		gl.Uniform1f(p.level, blur.Level)
		r.usePicture(blur.Texture)
		r.drawSolid(&blur.Solid, m)
	}
}
