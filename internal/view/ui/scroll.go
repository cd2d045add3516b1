package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
	"gyre/internal/view/layout"
)

const (
	scrollBarWidth = 6
	scrollStep     = 40 // points for a notch of the wheel, or a press of a key
)

// scrollState is what is remembered of a scrolling view from frame to frame.
type scrollState struct {
	offset    float64 // by which the content is moved up
	content   float64 // its height in the last frame
	textOnly  bool    // it had no widget
	barJoined bool    // its bar had a place in the focus order
}

// Scroll shows a stack of any height through an area. If the stack is taller it
// gets a bar beside the area, and moves with the wheel, the bar and the focus.
func (u *UI) Scroll(view Rect, fill func(*Stack)) {
	f := &u.focus
	index := f.scrollCount
	f.scrollCount++
	if index == len(f.scrolls) {
		f.scrolls = append(f.scrolls, scrollState{})
	}
	state := f.scrolls[index]
	joins := state.textOnly && state.content-view.H >= 1
	if joins && !state.barJoined && f.index >= f.count {
		f.index++ // the bar comes before the focused widget, which must keep the focus
	} else if !joins && state.barJoined && f.index > f.count {
		f.index--
	}
	state.barJoined = joins
	state.offset = u.workScroll(view, state)

	first := f.count
	stack := u.Stack(view.Row(-state.offset, view.H))
	imgui.PushClipRect(u.at(0, view.Y), u.at(u.Screen.W, view.Bottom()), true) // slabs lean out at the sides
	fill(stack)
	imgui.PopClipRect()

	state.content = stack.Used()
	state.textOnly = f.count == first
	if f.moved && first <= f.index && f.index < f.count {
		state.offset += f.shortfall(view, first, state)
	}
	if index < len(f.scrolls) { // fill may have refreshed the screen
		f.scrolls[index] = state
	}
}

// workScroll draws the scroll bar if one is needed, and returns the offset that the player has asked for.
func (u *UI) workScroll(view Rect, state scrollState) (offset float64) {
	hidden := state.content - view.H
	if hidden < 1 {
		return 0
	}
	offset = state.offset
	bar := view.Column(view.W+layout.Gap, scrollBarWidth)
	thumb := Muted
	if state.barJoined { // keys have nothing else to move, so the bar takes the focus
		focused, _, _ := u.widget(bar.Inset(-layout.Tight, 0), "Scroll", false, false)
		u.focus.widgets[u.focus.count-1].scrollBar = true
		if focused {
			thumb = Highlight
			offset += scrollStep * u.scrollByKeys(offset, hidden)
		}
	} else {
		u.area(bar.Inset(-layout.Tight, 0))
	}
	if imgui.IsItemActive() {
		offset = state.content*(u.input.Pointer.Y/u.scale-view.Y)/view.H - view.H/2
	}
	if u.Over(view) {
		offset -= scrollStep * u.input.Wheel
	}
	offset = min(max(offset, 0), hidden)
	u.drawScrollBar(bar, offset, view.H, state.content, thumb)
	return offset
}

// scrollByKeys is the steps that up and down ask for. Past either end they move the focus on.
func (u *UI) scrollByKeys(offset, hidden float64) float64 {
	step := u.pressed(input.Up, input.Down)
	u.focus.upright = true
	if step < 0 && offset <= 0 || step > 0 && offset >= hidden {
		u.focus.leaving = step
	}
	return float64(step)
}

// shortfall is how much farther a view must scroll to show the focused widget.
// With its first or last widget it also shows what it can of the text beyond.
func (f *focus) shortfall(view Rect, first int, state scrollState) float64 {
	place := f.widgets[f.index].place
	least := place.Bottom() - view.Bottom()
	most := place.Y - view.Y
	wanted := 0.0
	switch f.index {
	case first:
		wanted = -state.offset
	case f.count - 1:
		wanted = state.content
	}
	return min(max(wanted, least), most)
}

// drawScrollBar shows which part of a whole is in view. The three lengths may be in any one unit.
func (u *UI) drawScrollBar(bar Rect, offset, shown, whole float64, thumb Colour) {
	const shortestThumb = 12
	u.Box(bar, Raised)
	u.Box(bar.Row(bar.H*offset/whole, max(shortestThumb, bar.H*shown/whole)), thumb)
}
