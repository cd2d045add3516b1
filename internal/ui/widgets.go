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

// focus goes round a screen's widgets in the order that they are declared.
type focus struct {
	index, count int
	fresh        bool // no widget has had it yet
	sideways     bool // the focused widget leaves left and right to move the focus
	upright      bool // it takes up and down for itself
	leaving      int  // the step by which it has let the focus go
	muted        bool // keys are for text in this frame
	hovering     bool
	hovered      bool // in the last frame
	areas        int32
	glow         [mostWidgets]float64 // how far each widget has taken the focus
	places       [mostWidgets]Rect
}

const mostWidgets = 40

// across is the step to the widget beside the focused one in a direction, or else to the next that way in the round.
func (f *focus) across(direction int) (step int) {
	own, nearest := f.places[f.index], math.Inf(1)
	for i, other := range f.places[:f.count] {
		gap := float64(direction) * (other.X - own.X)
		if level := other.Y < own.Bottom() && other.Bottom() > own.Y; level && gap > 0 && gap+math.Abs(other.Y-own.Y) < nearest {
			nearest, step = gap+math.Abs(other.Y-own.Y), i-f.index
		}
	}
	return cmp.Or(step, direction)
}

func (u *UI) beginFocus() {
	f := &u.focus
	for action := range u.held {
		if u.held[action] += min(u.elapsed, 0.05); !u.input.Held(keys, input.Action(action)) {
			u.held[action] = 0
		}
	}
	step := f.leaving
	if !f.upright {
		step = u.pressed(input.Up, input.Down)
	}
	f.upright, f.leaving, f.muted, u.spots = false, 0, u.typing.on, u.spots[:0]
	if step == 0 && f.sideways {
		step = f.across(u.pressed(input.Left, input.Right))
	}
	if step != 0 && f.count > 1 {
		f.index = (f.index + step + f.count) % f.count
		u.cue(false)
	}
	f.index = min(f.index, max(0, f.count-1))
	f.fresh = f.fresh && f.count == 0
	f.count, f.areas, f.hovered, f.hovering = 0, 0, f.hovering, false
}

// pressed is the step that two directions ask for. One that is held repeats.
func (u *UI) pressed(back, forth input.Action) (step int) {
	const delay, every = 0.4, 0.06 // s
	for i, action := range [...]input.Action{back, forth} {
		held := u.held[action] - delay
		if !u.typing.on && (u.input.Pressed(keys, action) || held > 0 && math.Mod(held, every) < min(u.elapsed, 0.05)) {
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

// widget joins the round of the focus.
func (u *UI) widget(r Rect, label string, main, sideways bool) (focused, clicked bool, glow float64) {
	f := &u.focus
	u.spots = append(u.spots, spot{label, r})
	index := f.count
	f.count, f.places[index] = f.count+1, r
	hovered, clicked := u.area(r)
	if main && f.fresh {
		f.index = index
	}
	if pointed := clicked || hovered && !f.muted && u.input.Moved != (input.Point{}); pointed && f.index != index {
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
	focused, clicked, glow := u.widget(r, label, main, true)
	rest := White
	if main {
		rest = Highlight
	}
	u.Slab(r, Raised.Alpha(0.92).Mix(Highlight, glow))
	if r.H < 44 { // a lesser button
		u.Text(r.Inset(8, 0), Label(), rest.Mix(Ink, glow), Centre, label)
	} else {
		u.arrow(r.X+18+6*glow, r.Y+r.H/2, 6, Ink.Alpha(glow))
		u.Text(r.Inset(32, 0), Strong(), rest.Mix(Ink, glow), Centre, label)
	}
	chosen := clicked || focused && u.confirmed()
	if chosen {
		u.cue(true)
	}
	return chosen
}

// Chooser shows one of count values with a label before it, and steps through them.
func (u *UI) Chooser(r Rect, label, value string, index *int, count int) (changed bool) {
	focused, clicked, glow := u.widget(r, cmp.Or(label, value), false, false)
	field := u.labelled(r, label, glow).Inset(-4, 0)
	if label != "" { // its arrow leaves a gap of its own
		field = field.Column(-16, field.W+16)
	}
	u.arrow(field.X+16, r.Y+r.H/2, -7, Muted.Mix(Highlight, glow))
	u.arrow(field.Right()-16, r.Y+r.H/2, 7, Muted.Mix(Highlight, glow))
	style := Label()
	if label == "" && r.H >= 40 {
		style = Strong()
	}
	u.Text(field.Inset(28, 0), style, White.Mix(Highlight, glow), Centre, value)

	step := 0
	switch {
	case clicked && u.input.Pointer.X/u.scale < field.X+field.W/3:
		step = -1
	case clicked || focused && u.confirmed():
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
	back := u.Asked(input.Back) || !u.focus.muted && u.input.Pressed(pads, input.Brace)
	if back {
		u.cue(false)
	}
	return back
}

// spot is where something that can be clicked was in the last frame.
type spot struct {
	label string
	Rect
}

// Find is a pixel near the right end of the widget, tab or row with a label, for a script to click.
func (u *UI) Find(label string) (at input.Point, found bool) {
	for _, s := range u.spots {
		if s.label == label {
			return input.Point{X: (s.X + 0.9*s.W) * u.scale, Y: (s.Y + s.H/2) * u.scale}, true
		}
	}
	return at, false
}
