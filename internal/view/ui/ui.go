// Package ui is the game's theme and widgets, and the only importer of Dear
// ImGui, which supplies text, hit testing and triangles.
//
// Screens are laid out in points. Whatever the window's size, the screen is at
// least 1120 by 720 of them, or 746 by 480 once the interface is enlarged.
package ui

import (
	"log/slog"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
	"gyre/internal/view/systemfont"
)

// transition is how long anything takes to appear or to take the focus, in seconds.
const transition = 0.15

// UI is the interface of one window.
type UI struct {
	Screen    Rect    // in points
	Zoom      float64 // how large points are, from 0.7 to 1.5; at 1, a screen of 1120 by 720 just fits
	Clipboard Clipboard
	Fallback  *systemfont.Fallback // for the letters that Roboto lacks; may be nil

	context *imgui.Context
	io      *imgui.IO
	list    *imgui.DrawList
	fonts   fonts
	scale   float64 // pixels to a point
	input   *input.State
	cue     func(chosen bool)
	log     *slog.Logger

	elapsed, age float64 // s in this frame, and since the screen opened
	opacity      float64
	labelWidth   float64 // the room for a label before a row's value
	focus        focus
	beneath      []int // the focus of each screen on the stack, as it was left
	spots        []Spot
	writing      []writing // the text of this frame
	views        []Rect    // the scrolling views that are being filled, the outermost first
	wheelTaken   bool      // by something that scrolls, in this frame
	covered      int       // see drawlist.Frame.Covered
	stripRoom    Rect      // what a menu's prompts have left of the strip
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
	u.loadFonts()
	style := imgui.CurrentStyle()
	style.SetWindowPadding(imgui.Vec2{})
	style.SetWindowBorderSize(0)
	return u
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
	u.labelWidth = u.Size(104, 88)
	u.writing = u.writing[:0]
	u.wheelTaken = false
	u.covered = 0
	u.updateFonts()

	size := imgui.Vec2{X: float32(width), Y: float32(height)}
	u.io.SetDisplaySize(size)
	u.io.SetDeltaTime(float32(u.elapsed))
	u.io.AddMousePosEvent(float32(in.Pointer.X), float32(in.Pointer.Y))
	u.io.AddMouseButtonEvent(0, in.Held(input.Of(input.Mouse), input.Confirm) && !u.typing.keyboard.open())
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

// Enlarged reports whether the screen is smaller than 1120 by 720 points, so that layouts must flow and scroll.
func (u *UI) Enlarged() bool { return u.Zoom > 1 }

// Size returns one length for the usual layout, and another for the enlarged one.
func (u *UI) Size(usual, enlarged float64) float64 {
	if u.Enlarged() {
		return enlarged
	}
	return usual
}

// Unenlarged returns the length that takes as much of the screen as the given one does at a Zoom of 1. It is for what is
// large already, such as headings and pictures.
func (u *UI) Unenlarged(length float64) float64 { return length / max(u.Zoom, 1) }

// Appear makes what follows fade in as the screen opens.
func (u *UI) Appear() { u.Fade(u.age / transition) }

// Fade sets the opacity of what follows, up to 1.
func (u *UI) Fade(opacity float64) { u.opacity = min(max(opacity, 0), 1) }
