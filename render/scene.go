package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/drawlist"
)

// viewBlock has the layout of View in common.glsl.
type viewBlock struct {
	projection, shadowProjection                  mgl32.Mat4
	eye, keyDirection, flashPosition, flashColour mgl32.Vec4
}

func (r *Renderer) setView(v *drawlist.View) {
	key := drawlist.KeyLight()
	reach := v.Stage
	r.streams.view[0] = viewBlock{
		v.Projection,
		mgl32.Ortho(-reach, reach, -reach, reach, -reach, reach).Mul4(mgl32.LookAtV(mgl32.Vec3{}, key.Mul(-1), mgl32.Vec3{0, 0, 1})),
		v.Eye.Vec4(v.Stage), key.Vec4(0), v.Flash.Position.Vec4(1), v.Flash.Colour.Vec4(0),
	}
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.streams.viewBuffer)
	fill(gl.UNIFORM_BUFFER, r.streams.view, gl.STREAM_DRAW)
}

// drawScene draws what is opaque, then what blends, from the floor outward.
// Everything blends as premultiplied colour.
func (r *Renderer) drawScene(f *drawlist.Frame) {
	p := &r.programs
	r.setView(&f.View)
	gl.Disable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.CULL_FACE)
	gl.DepthMask(true)
	r.drawShadows(f)

	r.targets.scene.use()
	if r.preset.samples > 1 {
		r.targets.sampled.use()
	}
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	bindTexture(environmentUnit, r.textures[drawlist.EnvironmentTexture].name)
	if f.Wireframe {
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
	}
	r.drawSolids(f, &p.solid, func(s *drawlist.Solid) bool { return !s.Scenery && s.Opacity >= 1 })
	r.drawSolids(f, &p.scenery, func(s *drawlist.Solid) bool { return s.Scenery })

	gl.Enable(gl.BLEND)
	r.drawSprites(f.Ground)
	gl.UseProgram(p.blur.name)
	for i := range f.Blurs {
		blur := &f.Blurs[i]
		gl.DepthMask(blur.Opacity >= 1) // else it would fight with the solid top that is emerging from it
		gl.Uniform1f(p.blur.level, blur.Level)
		r.usePicture(blur.Texture)
		r.drawSolid(&blur.Solid, &p.blur, false)
	}
	gl.DepthMask(true)
	r.drawSolids(f, &p.solid, func(s *drawlist.Solid) bool { return !s.Scenery && s.Opacity < 1 })
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	r.drawSprites(f.Air)

	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	gl.UseProgram(p.glass.name)
	for i := range f.Solids {
		r.drawSolid(&f.Solids[i], &p.glass, true)
	}
	gl.Disable(gl.DEPTH_TEST)
	r.drawSprites(f.Marks)
	gl.Disable(gl.CULL_FACE)
}

func (r *Renderer) drawShadows(f *drawlist.Frame) {
	if r.preset.shadowSize == 0 {
		return
	}
	bindTexture(shadowUnit, 0)
	r.targets.shadow.use()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	r.drawSolids(f, &r.programs.shadow, func(s *drawlist.Solid) bool { return s.Shadow })
	for i := range f.Blurs {
		if blur := &f.Blurs[i]; blur.Shadow {
			r.drawSolid(&blur.Solid, &r.programs.shadow, false)
		}
	}
	bindTexture(shadowUnit, r.targets.shadow.texture)
}

func (r *Renderer) drawSolids(f *drawlist.Frame, p *program, wanted func(*drawlist.Solid) bool) {
	gl.UseProgram(p.name)
	for i := range f.Solids {
		if s := &f.Solids[i]; wanted(s) {
			r.drawSolid(s, p, false)
		}
	}
}

// drawSolid draws either the clear or the opaque runs of a solid.
func (r *Renderer) drawSolid(s *drawlist.Solid, p *program, glass bool) {
	m := r.models[s.Mesh]
	if m == nil {
		return
	}
	winding := uint32(gl.CCW)
	if s.Transform.Mat3().Det() < 0 { // a reflection turns every face inside out
		winding = gl.CW
		defer gl.FrontFace(gl.CCW)
	}
	for _, run := range m.runs {
		if run.Clear != glass || s.Group != drawlist.AllGroups && s.Group != run.Group {
			continue
		}
		gl.FrontFace(winding)
		gl.BindVertexArray(m.array)
		gl.UniformMatrix4fv(p.transform, 1, false, &s.Transform[0])
		gl.Uniform4f(p.glow, s.Glow[0], s.Glow[1], s.Glow[2], s.Opacity)
		if p != &r.programs.blur { // a blur's texture is already bound
			r.usePicture(run.Texture)
		}
		gl.DrawElementsWithOffset(gl.TRIANGLES, int32(run.Count), gl.UNSIGNED_INT, uintptr(4*run.First))
		r.stats.DrawCalls++
	}
}
