// Package platform is the only importer of GLFW and of the sound device.
package platform

import (
	"errors"
	"fmt"
	"image"
	"log"
	"log/slog"
	"runtime"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
	"gyre/internal/player/settings"
)

// Window is a window with a current OpenGL 4.1 core context. Use it only from the main goroutine.
type Window struct {
	glfw     *glfw.Window
	wayland  bool
	display  settings.Display
	placed   placement // as the display left the window, or the player since
	frame    [4]int    // its left, top, right and bottom, when the window last had one
	placedAt time.Time
	vsync    bool
	pacer    pacer
	refresh  int // Hz, of the monitor that the window is on; 0 if it has moved since that was asked

	input   *input.State // during Poll
	keys    map[glfw.Key]input.Control
	relabel bool // the keyboard's layout may have changed
	typing  bool // the system's input method is on
	pads    *input.PadDatabase
}

var errNoDisplay = errors.New("there is no display to open a window on; start the game from a desktop session")

// OpenWindow makes the context current. Its errors are whole sentences for a player.
func OpenWindow(title string, s *settings.Settings, book *slog.Logger) (w *Window, err error) {
	// The binding reports what the system cannot do through the standard logger.
	log.SetFlags(0)
	log.SetOutput(slog.NewLogLogger(book.Handler(), slog.LevelInfo).Writer())
	// With no display, Init reports nothing and the next call panics.
	defer func() {
		if cause := recover(); cause != nil {
			if _, ok := cause.(*glfw.Error); !ok {
				panic(cause)
			}
			w = nil
			err = errNoDisplay
		}
	}()
	// Inside a macOS bundle, Init would change the working directory, and with it the meaning of every relative path.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if err := glfw.Init(); err != nil {
		return nil, fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.Visible, glfw.False)                        // until it is in its place
	glfw.WindowHintString(glfw.X11ClassName, strings.ToLower(title)) // by which a desktop finds its entry
	glfw.WindowHintString(glfw.X11InstanceName, strings.ToLower(title))
	window, err := glfw.CreateWindow(s.Size.Width, s.Size.Height, title, nil, nil)
	if err != nil || window == nil {
		glfw.Terminate()
		return nil, errors.New("the graphics driver does not offer OpenGL 4.1, which the game needs; updating the driver may help")
	}
	window.SetSizeLimits(settings.MinWidth, settings.MinHeight, glfw.DontCare, glfw.DontCare)
	window.MakeContextCurrent()
	w = &Window{glfw: window, pads: knownPads(), wayland: strings.Contains(glfw.GetVersionString(), "Wayland"), vsync: !s.VSync}
	windowed := *s
	windowed.Fullscreen = false // a hidden window cannot be made so on every system
	w.Apply(&windowed)
	w.listen()
	allowInputMethod(window, false)
	window.Show()
	w.Apply(s)
	book.Info("window", "system", glfw.GetVersionString(), "monitors", len(glfw.GetMonitors()))
	return w, nil
}

// Apply changes the window to match the settings. It skips those that are already in effect.
func (w *Window) Apply(s *settings.Settings) {
	if s.Display != w.display {
		w.place(s.Display)
		w.vsync = !s.VSync // some drivers forget it
	}
	w.pacer.rate = s.FrameCap
	if s.VSync != w.vsync {
		w.vsync = s.VSync
		glfw.SwapInterval(map[bool]int{true: 1}[s.VSync])
	}
}

// SetIcon is ignored on macOS and Wayland, where the icon belongs to the application.
func (w *Window) SetIcon(icon image.Image) {
	if runtime.GOOS != "darwin" && !w.wayland {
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

// Swap shows the frame, and waits out the frame cap.
func (w *Window) Swap() {
	w.glfw.SwapBuffers()
	time.Sleep(w.pacer.rest(time.Now()))
}

// Poll feeds in the events so far, and reports whether the window is to stay open.
func (w *Window) Poll(in *input.State) bool {
	if in.Typing != w.typing {
		w.typing = in.Typing
		allowInputMethod(w.glfw, w.typing)
	}
	w.input = in
	glfw.PollEvents()
	w.labelKeys()
	w.pollPads()
	w.input = nil
	closing := w.glfw.ShouldClose()
	w.glfw.SetShouldClose(false) // the game may have a question to ask first
	return !closing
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
