package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/drawlist"
)

// markedLevels is the number of a canvas's mipmaps, from the largest, on which marks are drawn. That is far cheaper
// than making the mipmaps again, and the smaller ones are too coarse to show a mark.
const markedLevels = 3

// coarseMirror is the share of a mirror image that a polished floor shows on the low preset.
const coarseMirror = 0.15

// A canvas is the picture on the floor, with its gloss in its alpha. It lets the floor, which fills most of the
// screen, get its art, its print and all its marks from one sample.
type canvas struct {
	levels [markedLevels]target // the first owns the texture
	layers layers
	marks  int // that have been drawn
}

// layers is all that decides what a canvas starts from.
type layers struct {
	art, print int // the textures' serials
	colour     mgl32.Vec3
	history    uint64
}

func (r *Renderer) makeCanvas() {
	size := r.preset.canvasSize
	levels := &r.canvas.levels
	levels[0] = r.newTextureTarget(size, size, gl.RGBA8)
	gl.GenerateMipmap(gl.TEXTURE_2D)
	for i := 1; i < markedLevels; i++ {
		levels[i] = r.newTarget(size>>i, size>>i)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, levels[0].texture, int32(i))
	}
}

func (r *Renderer) dropCanvas() {
	for i := range r.canvas.levels {
		r.dropTargets(&r.canvas.levels[i])
	}
	r.canvas = canvas{}
}

// paintCanvas brings the canvas up to date. It starts afresh only if a layer has changed, or marks have been taken back.
func (r *Renderer) paintCanvas(floor *drawlist.Floor) {
	if floor.Mesh == nil {
		return
	}
	c := &r.canvas
	want := &floor.Canvas
	art := r.textures[want.Art]
	overlay := r.textures[want.Print]
	made := c.levels[0].texture != 0
	if !made {
		r.makeCanvas()
	}
	wanted := layers{art.serial, overlay.serial, want.Colour, want.History}
	if !made || wanted != c.layers || len(want.Marks) < c.marks {
		c.layers = wanted
		c.marks = 0
		state{}.apply()
		p := r.use(canvasMaterial)
		gl.Uniform3f(p.dye, want.Colour[0], want.Colour[1], want.Colour[2])
		gl.Uniform1f(p.level, float32(min(overlay.serial, 1)))
		bindTexture(overlayUnit, overlay.name)
		r.fullScreenPass(c.levels[0], art.name)
		r.drawMarks(want.Scuffs, c.levels[:1])
		bindTexture(pictureUnit, c.levels[0].texture)
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	r.drawMarks(want.Marks[c.marks:], c.levels[:])
	c.marks = len(want.Marks)
}

func (r *Renderer) drawMarks(marks []drawlist.Mark, levels []target) {
	if len(marks) == 0 {
		return
	}
	state{blend: scuff}.apply()
	p := r.use(markMaterial)
	r.streams.marks.bind()
	fill(gl.ARRAY_BUFFER, marks, gl.STREAM_DRAW)
	for _, level := range levels {
		level.use()
		gl.Uniform1f(p.level, 2/float32(level.width))
		gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(marks)))
		r.stats.DrawCalls++
	}
}

// A mirroring is a way of showing mirror images in the floor.
type mirroring int

const (
	unmirrored mirroring = iota
	// mirroredBeneath draws them first, and blends the floor over them.
	mirroredBeneath
	// mirroredOnTop adds them to the finished floor, which spares blending all of it. With no depth to go by it serves
	// only for blurs, which are nearly convex. Whatever spills past the floor is drawn over later.
	mirroredOnTop
)

func (r *Renderer) mirroring(floor *drawlist.Floor) mirroring {
	switch {
	case r.effects >= drawlist.NoReflections || len(floor.Solids)+len(floor.Blurs) == 0:
		return unmirrored
	case r.preset.coarse && len(floor.Solids) == 0:
		return mirroredOnTop
	default:
		return mirroredBeneath
	}
}

func (r *Renderer) drawReflections(f *drawlist.Frame) {
	if r.mirroring(&f.Floor) == mirroredBeneath {
		r.drawSolids(f.Floor.Solids, solidMaterial, everySolid)
		r.drawBlurs(f.Floor.Blurs, drawlist.CoarseBlur, mirrorMaterial)
	}
}

func (r *Renderer) drawFaintReflections(f *drawlist.Frame) {
	if r.mirroring(&f.Floor) == mirroredOnTop {
		gl.BlendColor(0, 0, 0, coarseMirror*f.Floor.Gloss)
		r.drawBlurs(f.Floor.Blurs, drawlist.CoarseBlur, mirrorMaterial)
	}
}

// filterCanvas does without mipmaps on the low preset while the eye is near, where a texel is about as large as a
// pixel. That is both sharper and much faster in software.
func (r *Renderer) filterCanvas(f *drawlist.Frame) {
	const nearPixels = 330 // for each radius of the stage that the eye is away
	r.filter(false)
	if r.preset.coarse && f.View.Eye.Len()/f.View.Stage*nearPixels < float32(f.Height)*r.stats.Detail.Scale {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	}
}

func (r *Renderer) drawFloor(f *drawlist.Frame) {
	model := r.models[f.Floor.Mesh]
	if model == nil {
		return
	}
	if r.mirroring(&f.Floor) == mirroredBeneath {
		state{depth: solidDepth, cull: true, blend: mirror}.apply()
	}
	gl.Uniform1f(r.use(floorMaterial).level, f.Floor.Gloss)
	bindTexture(pictureUnit, r.canvas.levels[0].texture)
	r.filterCanvas(f)
	for _, run := range model.runs {
		if run.Group == f.Floor.Group {
			r.drawRun(model, run)
		}
	}
}
