package platform

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/player/settings"
)

// Monitors lists the monitors, the primary one first. Two of the same model are told apart by a number.
func (w *Window) Monitors() (all []settings.Monitor) {
	seen := map[string]int{}
	for _, m := range glfw.GetMonitors() {
		name := m.GetName()
		room := w.room(m)
		scale := w.scale(m.GetContentScale())
		seen[name]++
		if seen[name] > 1 {
			name = fmt.Sprintf("%s (%d)", name, seen[name])
		}
		all = append(all, settings.Monitor{Name: name, Room: settings.Size{Width: int(float64(room.Dx()) / scale), Height: int(float64(room.Dy()) / scale)}})
	}
	return all
}

// monitor returns the monitor with the given name, or else the primary one. It returns nil if there is none, as when
// the screens are asleep.
func (w *Window) monitor(name string) *glfw.Monitor {
	if name == "" {
		return glfw.GetPrimaryMonitor()
	}
	if i := slices.IndexFunc(w.Monitors(), func(m settings.Monitor) bool { return m.Name == name }); i >= 0 {
		return glfw.GetMonitors()[i]
	}
	return glfw.GetPrimaryMonitor()
}

// Period is the time that a frame has: that of the monitor which the window is on, or of the frame cap if that is longer.
func (w *Window) Period() time.Duration {
	const usualRefresh = 60 // Hz, for a virtual display that has none
	if w.refresh == 0 {
		w.refresh = usualRefresh
		if m := w.beneath(); m != nil && m.GetVideoMode() != nil && m.GetVideoMode().RefreshRate > 0 {
			w.refresh = m.GetVideoMode().RefreshRate
		}
	}
	return time.Second / time.Duration(min(w.refresh, cmp.Or(w.pacer.rate, w.refresh)))
}

// beneath returns the monitor under the window's middle. Wayland does not tell where a window is, so there it is the
// one in the settings.
func (w *Window) beneath() *glfw.Monitor {
	if !w.wayland {
		middle := image.Pt(w.glfw.GetPos()).Add(image.Pt(w.glfw.GetSize()).Div(2))
		for _, m := range glfw.GetMonitors() {
			if x, y, width, height := m.GetWorkarea(); middle.In(image.Rect(x, y, x+width, y+height)) {
				return m
			}
		}
	}
	return w.monitor(w.display.Monitor)
}

// scale converts a size in the settings to the system's window units. X11 and Windows measure windows in pixels; macOS
// and Wayland have already divided by the desktop's scale.
func (w *Window) scale(content, _ float32) float64 {
	if runtime.GOOS == "darwin" || w.wayland || content <= 0 {
		return 1
	}
	return float64(content)
}

// room returns the area of a monitor that a window's contents can fill with its title bar still on screen.
func (w *Window) room(m *glfw.Monitor) image.Rectangle {
	x, y, width, height := m.GetWorkarea()
	// A window has no frame while it is full screen, nor for a moment after.
	if left, top, right, bottom := w.glfw.GetFrameSize(); top > 0 {
		w.frame = [...]int{left, top, right, bottom}
	}
	return image.Rect(x+w.frame[0], y+w.frame[1], x+width-w.frame[2], y+height-w.frame[3])
}

// A placement is a window's size in the system's units, and the scale that it had then.
type placement struct {
	size  image.Point
	scale float64
}

// place makes the window full screen in the monitor's current video mode, or else centres it there, shrunk to fit.
func (w *Window) place(d settings.Display) {
	w.display = d
	w.placedAt = time.Now()
	w.refresh = 0
	m := w.monitor(d.Monitor)
	if m == nil {
		w.placed = placement{image.Pt(d.Size.Width, d.Size.Height), 1}
		w.glfw.SetSize(d.Size.Width, d.Size.Height)
		return
	}
	w.centre(m, d.Size) // even on the way to full screen, since some window managers fill whichever monitor the window is on
	if runtime.GOOS == "windows" {
		// Windows rescales a window as it arrives on a monitor of another scale, though its size already allowed for that,
		// and changes its frame. So the first call was only the move, and this one sets the size.
		w.centre(m, d.Size)
	}
	if mode := m.GetVideoMode(); d.Fullscreen && mode != nil {
		w.glfw.SetMonitor(m, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

func (w *Window) centre(m *glfw.Monitor, size settings.Size) {
	room := w.room(m)
	w.placed.scale = w.scale(m.GetContentScale())
	scale := w.placed.scale
	width, height := float64(size.Width), float64(size.Height)
	if !room.Empty() {
		scale = min(scale, float64(room.Dx())/width, float64(room.Dy())/height)
	}
	w.placed.size = image.Pt(max(settings.MinWidth, int(math.Round(scale*width))), max(settings.MinHeight, int(math.Round(scale*height))))
	corner := room.Min.Add(room.Size().Sub(w.placed.size).Div(2))
	if w.glfw.GetMonitor() == nil && w.glfw.GetAttrib(glfw.Maximized) == glfw.True {
		w.glfw.Restore()
	}
	w.glfw.SetMonitor(nil, corner.X, corner.Y, w.placed.size.X, w.placed.size.Y, 0)
	if !w.wayland && w.glfw.GetAttrib(glfw.Visible) == glfw.False { // only this tells X11 that a hidden window's place is meant
		w.glfw.SetPos(corner.X, corner.Y)
	}
}

// Resized returns the size that the player has dragged the window to, if they have. Apply then treats that size as
// already in effect.
func (w *Window) Resized() (size settings.Size, dragged bool) {
	if time.Since(w.placedAt) < 2*time.Second { // a window manager takes its time
		return size, false
	}
	now := placement{image.Pt(w.glfw.GetSize()), w.scale(w.glfw.GetContentScale())}
	if now == w.placed || w.display.Fullscreen || w.glfw.GetAttrib(glfw.Maximized) == glfw.True || w.glfw.GetAttrib(glfw.Iconified) == glfw.True {
		return size, false
	}
	return w.follow(now)
}

// follow takes note of the window's placement. A size that came with a new scale is the system's doing, and no drag.
func (w *Window) follow(now placement) (size settings.Size, dragged bool) {
	dragged = now.size != w.placed.size && now.scale == w.placed.scale
	w.placed = now
	if dragged {
		unscaled := func(length int) int { return int(math.Round(float64(length) / now.scale)) }
		size = settings.Size{Width: unscaled(now.size.X), Height: unscaled(now.size.Y)}.Clamped()
		w.display.Size = size
	}
	return size, dragged
}
