package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// A still is where pictures are drawn off screen.
type still struct {
	surface
	result target
	idle   int // frames of the window since the last picture
}

// maxIdle is the number of frames for which a still's targets are kept after its last picture.
const maxIdle = 30

// Picture draws a frame off screen, at its own size and in full detail, and returns it. The window is left as it is.
func (r *Renderer) Picture(f *Frame) *image.RGBA {
	r.checkThread()
	s := &r.still
	s.idle = 0
	width, height := int32(f.Width), int32(f.Height)
	if s.result.width != width || s.result.height != height {
		r.dropTargets(&s.result)
		s.result = r.newTextureTarget(width, height, gl.RGBA8)
	}
	calls := r.stats.DrawCalls
	r.draw(f, &s.surface, Detail{Scale: 1}, s.result)
	r.stats.DrawCalls = calls
	return readPixels(f.Width, f.Height)
}

// ageStill frees the still's targets once pictures are no longer being taken.
func (r *Renderer) ageStill() {
	r.still.idle++
	if r.still.idle == maxIdle {
		r.dropSurface(&r.still.surface)
		r.dropTargets(&r.still.result)
	}
}

// readPixels returns the bound framebuffer's picture, made opaque.
func readPixels(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	upsideDown := make([]byte, len(picture.Pix))
	gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
	for y := range height {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], upsideDown[(height-1-y)*picture.Stride:])
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}
