package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

func (r *Renderer) drawOpaqueSolids(f *drawlist.Frame) {
	r.drawSolids(f.Solids, solidMaterial, func(s *drawlist.Solid) bool { return !s.Scenery && s.Opacity >= 1 })
	r.drawSolids(f.Solids, sceneryMaterial, func(s *drawlist.Solid) bool { return s.Scenery })
}

func (r *Renderer) drawFadingSolids(f *drawlist.Frame) {
	r.drawSolids(f.Solids, solidMaterial, func(s *drawlist.Solid) bool { return !s.Scenery && s.Opacity < 1 })
}

// drawGlass draws both sides of a top's clear parts. Of a stadium's wall it draws only the inside, so that the near
// wall does not veil the fight, and on the low preset none, since it is large and all but unseen.
func (r *Renderer) drawGlass(f *drawlist.Frame) {
	r.drawSolids(f.Solids, glassMaterial, func(s *drawlist.Solid) bool { return !s.Scenery })
	gl.Enable(gl.CULL_FACE)
	r.drawSolids(f.Solids, glassMaterial, func(s *drawlist.Solid) bool { return s.Scenery && !r.preset.coarse })
}

func everySolid(*drawlist.Solid) bool { return true }

// drawSolids draws those of some solids that are wanted, and leaves the material in use.
func (r *Renderer) drawSolids(solids []drawlist.Solid, m material, wanted func(*drawlist.Solid) bool) {
	r.use(m)
	for i := range solids {
		if s := &solids[i]; wanted(s) {
			r.drawSolid(s, m)
		}
	}
}

// drawSolid draws a solid in a material, which must be in use. Glass takes its clear runs, and any other material its
// opaque ones.
func (r *Renderer) drawSolid(s *drawlist.Solid, m material) {
	model := r.models[s.Mesh]
	if model == nil {
		return
	}
	winding := uint32(gl.CCW)
	if s.Transform.Mat3().Det() < 0 { // a reflection turns every face inside out
		winding = gl.CW
		defer gl.FrontFace(gl.CCW)
	}
	p := &r.programs[m]
	runs := model.runs
	if s.Group == drawlist.AllGroups {
		runs = model.whole
	}
	for _, run := range runs {
		if run.Clear != (m == glassMaterial) || s.Group != drawlist.AllGroups && s.Group != run.Group {
			continue
		}
		gl.FrontFace(winding)
		gl.UniformMatrix4fv(p.transform, 1, false, &s.Transform[0])
		gl.Uniform4f(p.glow, s.Glow[0], s.Glow[1], s.Glow[2], s.Opacity)
		gl.Uniform4f(p.paint, s.Paint[0], s.Paint[1], s.Paint[2], s.Paint[3])
		if m != blurMaterial && m != mirrorMaterial { // a blur's texture is already bound
			r.usePicture(run.Texture)
		}
		r.drawRun(model, run)
	}
}

// joinGroups returns a mesh's runs with each joined to the one before, where only their groups differ.
func joinGroups(runs []mesh.Run) (joined []mesh.Run) {
	for _, run := range runs {
		if last := len(joined) - 1; last >= 0 && joined[last].Texture == run.Texture && joined[last].Clear == run.Clear {
			joined[last].Count += run.Count
		} else {
			joined = append(joined, run)
		}
	}
	return joined
}

func (r *Renderer) drawRun(m *model, run mesh.Run) {
	gl.BindVertexArray(m.array)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(run.Count), gl.UNSIGNED_INT, uintptr(4*run.First))
	r.stats.DrawCalls++
}
