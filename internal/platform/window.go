// Package platform is the only importer of GLFW and of the sound device.
package platform

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
)

// The smallest window, in screen units.
const (
	MinWidth  = 320
	MinHeight = 240
)

// Window is a window with a current OpenGL 4.1 core context. Use it only from the main goroutine.
type Window struct {
	glfw  *glfw.Window
	input *input.State // during Poll
	pads  [input.Pads]padState
}

var errNoDisplay = errors.New("there is no display to open a window on; start the game from a desktop session")

// OpenWindow makes the context current. Its errors are whole sentences for a player.
func OpenWindow(title string, width, height int) (w *Window, err error) {
	// With no display, Init reports nothing and the next call panics.
	defer func() {
		if cause := recover(); cause != nil {
			if _, ok := cause.(*glfw.Error); !ok {
				panic(cause)
			}
			w, err = nil, errNoDisplay
		}
	}()
	if err := quietly(glfw.Init); err != nil {
		return nil, fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	window, err := glfw.CreateWindow(width, height, title, nil, nil)
	if err != nil || window == nil {
		glfw.Terminate()
		return nil, errors.New("the graphics driver does not offer OpenGL 4.1, which the game needs; updating the driver may help")
	}
	window.SetSizeLimits(MinWidth, MinHeight, glfw.DontCare, glfw.DontCare)
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	w = &Window{glfw: window}
	w.listen()
	return w, nil
}

// SetIcon is ignored on macOS, where the icon belongs to the application.
func (w *Window) SetIcon(icon image.Image) {
	if runtime.GOOS != "darwin" {
		w.glfw.SetIcon([]image.Image{icon})
	}
}

// OwnsThread reports whether the caller is on the thread that holds the GL context.
func (w *Window) OwnsThread() bool { return glfw.GetCurrentContext() == w.glfw }

// Size is that of the framebuffer.
func (w *Window) Size() (width, height int) {
	if w.glfw.GetAttrib(glfw.Iconified) == glfw.True {
		return 0, 0
	}
	return w.glfw.GetFramebufferSize()
}

// Swap shows the frame.
func (w *Window) Swap() { w.glfw.SwapBuffers() }

// Poll feeds in the events so far, and reports whether the window is to stay open.
func (w *Window) Poll(in *input.State) bool {
	w.input = in
	glfw.PollEvents()
	w.pollPads()
	w.input = nil
	return !w.glfw.ShouldClose()
}

// Close destroys the window and its context.
func (w *Window) Close() {
	w.glfw.Destroy()
	glfw.Terminate()
}

// GetClipboard is the text on the clipboard, or "" if it holds none.
func (w *Window) GetClipboard() string { return w.glfw.GetClipboardString() }

// SetClipboard puts text on the clipboard.
func (w *Window) SetClipboard(text string) { w.glfw.SetClipboardString(text) }
