package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
)

// A pass draws one layer of the scene, under one state.
type pass struct {
	state state
	draw  func(*Renderer, *drawlist.Frame)
}

// scenePasses returns the layers of a scene, in order: the floor and what it mirrors, the rest of what is opaque from near
// to far, and then what blends, from the floor outward.
func scenePasses() []pass {
	opaque := state{depth: solidDepth, cull: true}
	veiled := state{depth: solidDepth, cull: true, blend: over}
	sprites := state{depth: testedDepth, blend: over}
	return []pass{
		{state{depth: mirroredDepth, cull: true, blend: over}, (*Renderer).drawReflections},
		{opaque, (*Renderer).drawFloor},
		{state{cull: true, blend: faint}, (*Renderer).drawFaintReflections},
		{opaque, (*Renderer).drawOpaqueSolids},
		{state{depth: solidDepth}, (*Renderer).drawCrowds},
		{opaque, (*Renderer).drawOpaqueSets},
		{state{depth: testedDepth, cull: true, blend: over}, (*Renderer).drawOverlays},
		{sprites, (*Renderer).drawGroundSprites},
		{veiled, (*Renderer).drawFastTops},
		{veiled, (*Renderer).drawFadingSolids},
		{sprites, func(r *Renderer, f *drawlist.Frame) { r.drawSprites(f.Air) }},
		{sprites, (*Renderer).drawGlass},
		{state{blend: over}, func(r *Renderer, f *drawlist.Frame) { r.drawSprites(f.Marks) }},
	}
}

// drawScene draws a frame's scene into a surface.
func (r *Renderer) drawScene(f *drawlist.Frame, into *surface) {
	r.setView(f)
	r.paintCanvas(&f.Floor)
	r.drawShadowMap(f)

	into.sceneTarget().use()
	state{depth: solidDepth}.apply()
	if f.View.Mood.Dimming > 0.01 {
		clearToInk(into.format.hdr)
	} else {
		gl.ClearColor(0, 0, 0, 1) // a floor mirrors whatever is behind it
	}
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	if into.format.direct { // elsewhere, bloom and scaling read what is hidden
		gl.Enable(gl.SCISSOR_TEST)
		defer gl.Disable(gl.SCISSOR_TEST)
		gl.Scissor(0, int32(f.Covered), int32(f.Width), int32(f.Height-f.Covered))
	}
	for _, p := range r.passes {
		p.state.apply()
		if f.Wireframe && p.state.cull {
			gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
		}
		p.draw(r, f)
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	}
}

// clearToInk sets the clear colour to that of the menus' ground, before tone mapping or after it.
func clearToInk(linear bool) {
	if linear {
		gl.ClearColor(0.0046, 0.007, 0.016, 1)
	} else {
		gl.ClearColor(0.043, 0.055, 0.09, 1)
	}
}

// A state is the fixed-function settings of a pass. The zero value overwrites whatever is there.
type state struct {
	depth depthMode
	blend blendMode
	cull  bool // back faces
}

type depthMode int

const (
	noDepth     depthMode = iota
	testedDepth           // but not written
	solidDepth
	mirroredDepth // as solidDepth, but behind all that is not mirrored
)

type blendMode int

const (
	replace blendMode = iota
	over              // premultiplied colour, so that an alpha of zero adds light
	mirror            // the alpha is the share of what lies behind that is added
	faint             // a constant share is added
	scuff             // as over, but the alpha only ever wears away
)

func (s state) apply() {
	enable(gl.CULL_FACE, s.cull)
	enable(gl.DEPTH_TEST, s.depth != noDepth)
	gl.DepthMask(s.depth >= solidDepth)
	if s.depth == mirroredDepth {
		gl.DepthRange(0.5, 1)
	} else {
		gl.DepthRange(0, 0.5)
	}
	enable(gl.BLEND, s.blend != replace)
	switch s.blend {
	case replace:
	case over:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	case mirror:
		gl.BlendFunc(gl.ONE, gl.SRC_ALPHA)
	case faint:
		gl.BlendFunc(gl.CONSTANT_ALPHA, gl.ONE)
	case scuff:
		gl.BlendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE_MINUS_SRC_ALPHA)
	}
}

func enable(feature uint32, on bool) {
	if on {
		gl.Enable(feature)
	} else {
		gl.Disable(feature)
	}
}
