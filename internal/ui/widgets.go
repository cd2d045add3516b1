package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
)

// keys is every source but the mouse, which points instead.
const keys = input.Anyone &^ (1 << input.Mouse)

// focus goes round a screen's widgets in the order that they are declared.
type focus struct {
	index, count int
	fresh        bool // no widget has had it yet
	sideways     bool // the focused widget leaves left and right to move the focus
	hovering     bool
	hovered      bool // in the last frame
	areas        int32
	glow         [24]float64 // how far each widget has taken the focus
}

func (u *UI) beginFocus() {
	f := &u.focus
	step := u.pressed(input.Up, input.Down)
	if step == 0 && f.sideways {
		step = u.pressed(input.Left, input.Right)
	}
	if step != 0 && f.count > 1 {
		f.index = (f.index + step + f.count) % f.count
		u.cue(false)
	}
	f.fresh = f.fresh && f.count == 0
	f.count, f.areas, f.hovered, f.hovering = 0, 0, f.hovering, false
}

func (u *UI) pressed(back, forth input.Action) (step int) {
	if u.input.Pressed(keys, forth) {
		step++
	}
	if u.input.Pressed(keys, back) {
		step--
	}
	return step
}

// area lets ImGui follow the mouse over a rectangle.
func (u *UI) area(r Rect) (hovered, clicked bool) {
	u.focus.areas++
	imgui.PushIDInt(u.focus.areas)
	imgui.SetCursorScreenPos(u.at(r.X, r.Y))
	clicked = imgui.InvisibleButton("area", u.at(r.W, r.H))
	hovered = imgui.IsItemHovered()
	imgui.PopID()
	u.focus.hovering = u.focus.hovering || hovered
	return hovered, clicked
}

// Pointing reports whether the mouse is over a widget, so that a click is not meant for the game.
func (u *UI) Pointing() bool { return u.focus.hovered }

// widget joins the round of the focus.
func (u *UI) widget(r Rect, main, sideways bool) (focused, clicked bool, glow float64) {
	f := &u.focus
	index := f.count
	f.count++
	hovered, clicked := u.area(r)
	if main && f.fresh {
		f.index = index
	}
	if pointed := clicked || hovered && u.input.Moved != (input.Point{}); pointed && f.index != index {
		f.index = index
		u.cue(false)
	}
	change := -u.elapsed / transition
	// Until the main action has claimed the focus, the first widget only seems to have it.
	if focused = f.index == index && (main || !f.fresh); focused {
		f.sideways, change = sideways, -change
	}
	f.glow[index] = min(max(f.glow[index]+change, 0), 1)
	return focused, clicked, f.glow[index]
}

// Button reports whether it was chosen. A screen's main button starts with the focus.
func (u *UI) Button(r Rect, label string, main bool) bool {
	focused, clicked, glow := u.widget(r, main, true)
	rest := White
	if main {
		rest = Highlight
	}
	u.Slab(r, Raised.Alpha(0.92).Mix(Highlight, glow))
	u.arrow(r.X+18+6*glow, r.Y+r.H/2, 6, Ink.Alpha(glow))
	u.Text(r.Inset(32, 0), Strong(), rest.Mix(Ink, glow), Centre, label)
	chosen := clicked || focused && u.input.Pressed(keys, input.Confirm)
	if chosen {
		u.cue(true)
	}
	return chosen
}

// Chooser shows one of count values with a label before it, and steps through them.
func (u *UI) Chooser(r Rect, label, value string, index *int, count int) (changed bool) {
	focused, clicked, glow := u.widget(r, false, false)
	u.Slab(r, Raised.Alpha(0.6+0.4*glow))
	u.Slab(r.Column(0, 5), Highlight.Alpha(glow))
	field := r.Inset(8, 0)
	if label != "" {
		u.Text(r.Inset(18, 0), Small(), Muted.Mix(White, glow), Left, label)
		field = field.Column(80, field.W-80)
	}
	u.arrow(field.X+16, r.Y+r.H/2, -7, Muted.Mix(Highlight, glow))
	u.arrow(field.Right()-16, r.Y+r.H/2, 7, Muted.Mix(Highlight, glow))
	style := Label()
	if label == "" {
		style = Strong()
	}
	u.Text(field.Inset(28, 0), style, White.Mix(Highlight, glow), Centre, value)

	step := 0
	switch {
	case clicked && u.input.Pointer.X/u.scale < field.X+field.W/3:
		step = -1
	case clicked || focused && u.input.Pressed(keys, input.Confirm):
		step = 1
	case focused:
		step = u.pressed(input.Left, input.Right)
	}
	if step != 0 {
		*index = (*index + step + count) % count
		u.cue(false)
	}
	return step != 0
}

// Back reports whether the player asked to leave a menu.
func (u *UI) Back() bool {
	const pads = input.Anyone &^ (1<<input.Pad - 1)
	back := u.input.Pressed(input.Anyone, input.Back) || u.input.Pressed(pads, input.Brace)
	if back {
		u.cue(false)
	}
	return back
}
