// Package ui is the game's theme and widgets, and the only importer of Dear
// ImGui, which supplies text, hit testing and triangles.
//
// Screens are laid out in points. The screen is at least 1120 by 720 of them,
// whatever the window's size.
package ui

import (
	"log/slog"
	"time"
	"unsafe"

	"eliasnaur.com/font/roboto/robotoblackitalic"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
)

// transition is how long anything takes to appear or to take the focus, in seconds.
const transition = 0.15

// UI is the interface of one window.
type UI struct {
	Screen    Rect    // in points
	Zoom      float64 // how large points are, as a share of the largest that fits
	Clipboard Clipboard

	context       *imgui.Context
	io            *imgui.IO
	list          *imgui.DrawList
	text, display *imgui.Font
	scale         float64 // pixels to a point
	input         *input.State
	cue           func(chosen bool)
	log           *slog.Logger

	elapsed, age float64 // s in this frame, and since the screen opened
	opacity      float64
	labelWidth   float64 // the room for a label before a row's value
	focus        focus
	beneath      []int // the focus of each screen on the stack, as it was left
	spots        []Spot
	typing       typing
	toast        toast
	held         [input.Right + 1]float64 // s for which each direction has been held
	pressedAt    float64                  // where the mouse last went down, from the left
	pictures     []string                 // a picture's texture id is pictureIDs plus its index
	widths       map[textKey]float64
}

// New makes the interface. cue is called when the focus moves or something is chosen.
func New(cue func(chosen bool), clipboard Clipboard, log *slog.Logger) *UI {
	imgui.SetAssertHandler(func(expression, file string, line int) {
		log.Error("Dear ImGui assertion", "expression", expression, "file", file, "line", line)
	})
	u := &UI{context: imgui.CreateContext(), cue: cue, log: log, Zoom: 1, Clipboard: clipboard, widths: map[textKey]float64{}}
	u.io = imgui.CurrentIO()
	u.io.SetIniFilename("")
	u.io.SetConfigMacOSXBehaviors(false) // the window already gives Cmd as Ctrl
	imgui.CurrentPlatformIO().SetClipboardHandler(clipboard)
	u.io.SetBackendFlags(imgui.BackendFlagsRendererHasTextures | imgui.BackendFlagsRendererHasVtxOffset)
	u.text, u.display = u.addFont(robotoregular.TTF), u.addFont(robotoblackitalic.TTF)
	style := imgui.CurrentStyle()
	style.SetWindowPadding(imgui.Vec2{})
	style.SetWindowBorderSize(0)
	return u
}

// addFont copies the font into ImGui's own memory, since ImGui will free it.
func (u *UI) addFont(ttf []byte) *imgui.Font {
	memory := imgui.MemAlloc(uint64(len(ttf)))
	copy(cBytes(memory, len(ttf)), ttf)
	return u.io.Fonts().AddFontFromMemoryTTF(memory, int32(len(ttf)))
}

// cBytes views C memory, which the binding hands out as an integer.
func cBytes(address uintptr, length int) []byte {
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), length)
}

// Close frees ImGui's memory.
func (u *UI) Close() { imgui.DestroyContextV(u.context) }

// Enter starts the screen at the given depth in the stack. A screen that the player returns to keeps its focus.
func (u *UI) Enter(depth int) {
	if len(u.beneath) > 0 {
		u.beneath[len(u.beneath)-1] = u.focus.index
	}
	u.Refresh()
	if depth < len(u.beneath) {
		u.focus = focus{index: u.beneath[depth-1]}
	}
	u.beneath = append(u.beneath[:min(depth-1, len(u.beneath))], 0)
}

// Refresh makes the screen fade in anew, with the focus on its main action.
func (u *UI) Refresh() {
	if u.toast.shown > 0.7 { // it has been seen, and is about the screen that was left
		u.toast = toast{}
	}
	u.age = 0
	u.focus = (focus{fresh: true})
	if u.typing.on {
		u.stopTyping()
	}
}

// Begin starts a frame.
func (u *UI) Begin(delta time.Duration, in *input.State, width, height int) {
	// A tiling desktop may ignore the window's smallest size, and type must not shrink to nothing.
	if scale := u.Zoom * max(min(float64(width)/1120, float64(height)/720), 0.25); scale != u.scale {
		u.scale = scale
		clear(u.widths)
	}
	u.Screen = Rect{W: float64(width) / u.scale, H: float64(height) / u.scale}
	u.input = in
	u.elapsed = max(delta.Seconds(), 1e-6)
	u.opacity = 1 // ImGui refuses a delta of zero
	u.age += u.elapsed
	u.labelWidth = 104

	size := imgui.Vec2{X: float32(width), Y: float32(height)}
	u.io.SetDisplaySize(size)
	u.io.SetDeltaTime(float32(u.elapsed))
	u.io.AddMousePosEvent(float32(in.Pointer.X), float32(in.Pointer.Y))
	u.io.AddMouseButtonEvent(0, in.Held(input.Of(input.Mouse), input.Confirm))
	if in.Lost.Has(input.Mouse) && !u.typing.on { // the button that it let go of is no click
		imgui.InternalClearActiveID()
	}
	u.feedStrokes()
	imgui.NewFrame()
	imgui.SetNextWindowPos(imgui.Vec2{})
	imgui.SetNextWindowSize(size)
	imgui.BeginV("screen", nil, imgui.WindowFlagsNoDecoration|imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoMove|imgui.WindowFlagsNoNav|imgui.WindowFlagsNoScrollWithMouse)
	u.list = imgui.WindowDrawList()
	u.beginFocus()
}

// Appear makes what follows fade in as the screen opens.
func (u *UI) Appear() { u.Fade(u.age / transition) }

// Fade sets the opacity of what follows, up to 1.
func (u *UI) Fade(opacity float64) { u.opacity = min(max(opacity, 0), 1) }
