// Package render makes every GL call. It draws a frame that is given as plain
// data, with OpenGL 4.1 core, on the thread that owns the context.
package render

import (
	"fmt"
	"image"
	"io/fs"
	"log/slog"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// Renderer keeps the GPU's copies of meshes and textures, and draws frames.
type Renderer struct {
	ownsThread            func() bool
	log                   *slog.Logger
	shaders               fs.FS
	software, anisotropic bool // of the device
	directWindow          bool // it pays to draw a scene straight into the window, which has a depth buffer
	preset                preset
	programs              *programs             // the preset's
	compiled              map[Quality]*programs // those of every preset that has been used
	passes                []pass
	stats                 drawlist.Stats
	timer                 timer

	models   map[*mesh.Mesh]*model
	textures map[string]texture
	uploads  int // of textures, so far
	streams  streams
	visible  visibleRanges
	lit      drawlist.Frame // only its lights are used

	shadowMap target
	canvas    canvas
	screen    surface          // for the window
	still     still            // for pictures
	effects   drawlist.Effects // of the frame that is being drawn
}

// New makes a renderer for the current GL context, with its GLSL from shaders, which is normally shaders.FS().
// ownsThread must report whether its caller is on the context's thread; the renderer panics when it is used from
// any other.
func New(shaders fs.FS, quality Quality, ownsThread func() bool, log *slog.Logger) (*Renderer, error) {
	r := &Renderer{
		ownsThread: ownsThread, log: log, shaders: shaders, compiled: map[Quality]*programs{}, passes: scenePasses(),
		models: map[*mesh.Mesh]*model{}, textures: map[string]texture{},
	}
	r.checkThread()
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the graphics driver lacks part of OpenGL 4.1: %w", err)
	}
	device := gl.GoStr(gl.GetString(gl.RENDERER))
	r.stats.Device = device
	r.software = isSoftware(device)
	r.directWindow = r.software && windowHasDepth()                                  // in software, a copy of the screen is a tenth of the frame
	r.anisotropic = !r.software && hasExtension("GL_EXT_texture_filter_anisotropic") // in software it costs more than the rest of the frame
	log.Info("renderer", "device", device, "version", gl.GoStr(gl.GetString(gl.VERSION)))
	if err := r.SetQuality(quality); err != nil {
		return nil, err
	}
	r.SetDetail(Detail{})
	r.makeStreams()
	r.makeTimer()
	white := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	copy(white.Pix, []byte{255, 255, 255, 255})
	r.uploadTexture(&drawlist.Texture{Image: white}) // stored under the empty name, for untextured surfaces
	return r, nil
}

// Stats returns the renderer's current counters.
func (r *Renderer) Stats() Stats { return r.stats }

func (r *Renderer) checkThread() {
	if !r.ownsThread() {
		panic("render: a GL call off the context's thread")
	}
}

// Draw draws a frame into the window's back buffer. It returns once the GPU has finished the frame before.
func (r *Renderer) Draw(f *Frame) {
	r.checkThread()
	previousFrame := placeFence()
	r.ageStill()
	r.draw(f, &r.screen, r.stats.Detail, target{width: int32(f.Width), height: int32(f.Height)})
	previousFrame.await()
}

// draw draws a frame's scene on a surface, and presents it on a target of the frame's size, under the interface.
func (r *Renderer) draw(f *Frame, on *surface, detail Detail, to target) {
	r.stats.DrawCalls = 0
	for _, name := range f.Retired {
		r.retireTexture(name)
	}
	for _, texture := range f.Textures {
		r.uploadTexture(texture)
	}
	for _, upload := range f.Uploads {
		r.Upload(upload)
	}
	if len(f.Solids) > 0 {
		r.effects = detail.Effects
		r.fitSurface(on, r.formatFor(to, detail))
		if on == &r.screen {
			r.startTimer()
		}
		r.drawScene(f, on)
		r.present(f, on, to)
	} else {
		to.use()
		clearToInk(false)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
	r.drawInterface(f)
	if f.Capture != nil {
		f.Capture(readPixels(f.Width, f.Height))
	}
	r.checkErrors()
}

// checkErrors logs only the first few, since a fault tends to recur in every frame.
func (r *Renderer) checkErrors() {
	if code := gl.GetError(); code != gl.NO_ERROR {
		r.stats.Errors++
		if r.stats.Errors <= 10 {
			r.log.Error("GL error", "code", fmt.Sprintf("%#x", code))
		}
	}
}

// create makes one GL object. It and destroy keep the count of live objects, by which tests find leaks.
func (r *Renderer) create(generate func(int32, *uint32)) (name uint32) {
	generate(1, &name)
	r.stats.Objects++
	return name
}

func (r *Renderer) destroy(remove func(int32, *uint32), name uint32) {
	if name != 0 {
		remove(1, &name)
		r.stats.Objects--
	}
}
