package ui

import (
	"cmp"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
)

const (
	keys = input.Anyone &^ (1 << input.Mouse) // every source but the mouse, which points instead
	pads = input.Anyone &^ (1<<input.Pad - 1)
)

// focus moves through a screen's widgets in the order that they are declared, and wraps round.
type focus struct {
	index, count int
	fresh        bool // no widget has had it yet
	sideways     bool // the focused widget leaves left and right to move the focus
	upright      bool // it takes up and down for itself
	leaving      int  // the step by which it has let the focus go
	moved        bool // a direction moved it in this frame, so that press is not for the widget that it came to
	muted        bool // keys are for text in this frame
	hovering     bool
	hovered      bool // in the last frame
	areas        int32
	widgets      []widgetState // in the order of the round; it only grows while a screen is open
	scrolls      []scrollState // in the order that they are declared
	scrollCount  int           // declared so far in this frame
}

// widgetState is what is remembered of a widget from frame to frame.
type widgetState struct {
	place     Rect
	glow      float64 // how far it has taken the focus, from 0 to 1
	scrollBar bool
}

// join appends a widget to the focus order.
func (f *focus) join(place Rect) (index int) {
	if f.count == len(f.widgets) {
		f.widgets = append(f.widgets, widgetState{})
	}
	f.widgets[f.count].place = place
	f.widgets[f.count].scrollBar = false
	f.count++
	return f.count - 1
}

// across returns how far to move in the focus order to reach the widget beside the focused one in a direction. If there
// is none, it returns one step that way.
func (f *focus) across(direction int) (step int) {
	own := f.widgets[f.index].place
	nearest := math.Inf(1)
	for i, widget := range f.widgets[:f.count] {
		other := widget.place
		gap := float64(direction) * (other.X - own.X)
		if level := other.Y < own.Bottom() && other.Bottom() > own.Y; level && gap > 0 && gap+math.Abs(other.Y-own.Y) < nearest {
			nearest = gap + math.Abs(other.Y-own.Y)
			step = i - f.index
		}
	}
	return cmp.Or(step, direction)
}

// after returns the widget that is some steps on from the focused one. Going back from the first, it passes over a
// scroll bar, so that up from the head of a menu reaches its foot whether or not the text beside it fits.
func (f *focus) after(step int) int {
	index := (f.index + step + f.count) % f.count
	if f.index+step < 0 && f.widgets[index].scrollBar && index-1 > f.index {
		index--
	}
	return index
}

func (u *UI) beginFocus() {
	f := &u.focus
	for action := range u.held {
		u.held[action] += min(u.elapsed, 0.05)
		if !u.input.Held(keys, input.Action(action)) {
			u.held[action] = 0
		}
	}
	step := f.leaving
	f.moved = false
	if !f.upright {
		step = u.pressed(input.Up, input.Down)
	}
	f.upright = false
	f.leaving = 0
	f.muted = u.typing.on
	u.spots = u.spots[:0]
	if step == 0 && f.sideways && f.index < f.count {
		step = f.across(u.pressed(input.Left, input.Right))
	}
	if step != 0 && f.count > 1 {
		f.index = f.after(step)
		f.moved = true
		u.cue(false)
	}
	if f.count > 0 {
		f.index = min(f.index, f.count-1)
	}
	f.scrollCount = 0
	f.fresh = f.fresh && f.count == 0
	f.count = 0
	f.areas = 0
	f.hovered = f.hovering
	f.hovering = false
}

// pressed returns -1, 0 or 1 for a pair of opposite direction keys. A held key repeats.
func (u *UI) pressed(back, forth input.Action) (step int) { return u.pressedBy(keys, back, forth) }

// pressedBy is like pressed, for some of the sources.
func (u *UI) pressedBy(sources input.Sources, back, forth input.Action) (step int) {
	const delay, every = 0.4, 0.06 // s
	for i, action := range [...]input.Action{back, forth} {
		held := u.held[action] - delay
		repeats := held > 0 && u.input.Held(sources, action) && math.Mod(held, every) < min(u.elapsed, 0.05)
		if !u.typing.on && !u.focus.moved && (u.input.Pressed(sources, action) || repeats) {
			step += 2*i - 1
		}
	}
	return step
}

func (u *UI) confirmed() bool { return !u.focus.muted && u.input.Pressed(keys, input.Confirm) }

// Asked reports a press of an action that has no widget, such as undo.
func (u *UI) Asked(action input.Action) bool {
	return !u.focus.muted && u.input.Pressed(input.Anyone, action)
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

// widget adds an area to the focus order, and returns its state for this frame.
func (u *UI) widget(r Rect, label string, main, sideways bool) (focused, clicked bool, glow float64) {
	f := &u.focus
	index := f.join(r)
	hovered, clicked := u.area(r)
	if main && f.fresh {
		f.index = index
	}
	if pointed := clicked || hovered && !f.muted && u.input.Moved != (input.Point{}); pointed && f.index != index {
		f.index = index
		u.cue(false)
	}
	change := -u.elapsed / transition
	// Until the main button has claimed the focus, the first widget has it only provisionally.
	focused = f.index == index && (main || !f.fresh)
	if focused {
		f.sideways = sideways
		change = -change
	}
	glow = min(max(f.widgets[index].glow+change, 0), 1)
	f.widgets[index].glow = glow
	u.mark(r, Spot{Label: label, Live: focused})
	return focused, clicked, glow
}

// Back reports whether the player asked to leave a menu.
func (u *UI) Back() bool {
	back := u.Asked(input.Back) || !u.focus.muted && u.padCancelled()
	if back {
		u.cue(false)
	}
	return back
}

// padCancelled reports a press of the gamepad's button that goes back in menus.
func (u *UI) padCancelled() bool { return u.input.Caught == u.Keys().PadCancel() }
