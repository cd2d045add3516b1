package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
)

// drawBlurs draws fast tops, or their mirror images.
func (r *Renderer) drawBlurs(blurs []drawlist.Blur) {
	p := r.use(blurMaterial)
	for i := range blurs {
		blur := &blurs[i]
		gl.DepthMask(blur.Opacity >= 1) // else it would fight with the solid top that is emerging from it
		gl.Uniform1f(p.level, blur.Level)
		r.usePicture(blur.Texture)
		r.drawSolid(&blur.Solid, blurMaterial)
	}
}
