package render

import (
	"cmp"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/drawlist"
)

// viewBlock has the layout of View in common.glsl.
type viewBlock struct {
	projection, shadowProjection mgl32.Mat4
	eye, keyDirection, keyColour mgl32.Vec4
	rimDirection, rimColour      mgl32.Vec4
	sky, ground, haze            mgl32.Vec4
	mood                         drawlist.Mood
	lightPositions, lightColours [drawlist.MaxLights]mgl32.Vec4
}

// setView gives every shader a frame's camera and lights.
func (r *Renderer) setView(f *drawlist.Frame) {
	v := &f.View
	l := cmp.Or(v.Lighting, drawlist.Studio())
	reach := v.Stage
	fromKey := mgl32.LookAtV(mgl32.Vec3{}, l.Key.Direction.Mul(-1), mgl32.Vec3{0, 0, 1})
	block := viewBlock{
		projection: v.Projection, shadowProjection: mgl32.Ortho(-reach, reach, -reach, reach, -reach, reach).Mul4(fromKey),
		eye: v.Eye.Vec4(v.Stage), keyDirection: l.Key.Direction.Vec4(0), keyColour: l.Key.Colour.Vec4(l.Pool),
		rimDirection: l.Rim.Direction.Vec4(0), rimColour: l.Rim.Colour.Vec4(float32(r.preset.shadowTaps)),
		sky: l.Sky.Vec4(0), ground: l.Ground.Vec4(0), haze: l.Haze.Vec4(l.HazeDepth), mood: v.Mood,
	}
	// The frame is the caller's, so the flash joins a copy of its lights.
	r.lit.Lights = append(r.lit.Lights[:0], f.Lights[:min(len(f.Lights), drawlist.MaxLights)]...)
	r.lit.AddLight(v.Flash.Light())
	for i, light := range r.lit.Lights {
		block.lightPositions[i] = light.Position.Vec4(1 / (light.Radius * light.Radius))
		block.lightColours[i] = light.Colour.Vec4(0)
	}
	block.rimDirection[3] = float32(len(r.lit.Lights))
	r.streams.view[0] = block
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.streams.viewBuffer)
	fill(gl.UNIFORM_BUFFER, r.streams.view, gl.STREAM_DRAW)
	bindTexture(environmentUnit, r.textures[l.Environment].name)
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
	r.shadowMap = t
}

// drawShadowMap draws the depth of all that casts a shadow, as the key light sees it.
func (r *Renderer) drawShadowMap(f *drawlist.Frame) {
	if r.preset.shadowSize == 0 {
		return
	}
	bindTexture(shadowUnit, 0)
	r.shadowMap.use()
	state{depth: solidDepth, cull: true}.apply()
	gl.DepthRange(0, 1)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	r.drawSolids(f.Solids, shadowMaterial, func(s *drawlist.Solid) bool { return s.Shadow })
	for _, blur := range f.Blurs {
		if blur.Shadow {
			blur.Group = drawlist.CoarseBlur
			r.drawSolid(&blur.Solid, shadowMaterial)
		}
	}
	bindTexture(shadowUnit, r.shadowMap.texture)
}

// drawGroundSprites draws what lies on the floor, over the shadows of a preset that has no shadow map.
func (r *Renderer) drawGroundSprites(f *drawlist.Frame) {
	if r.preset.shadowSize == 0 {
		r.drawSprites(f.Shadows)
	}
	r.drawSprites(f.Ground)
}
