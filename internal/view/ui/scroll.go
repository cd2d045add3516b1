package ui

import (
	"math"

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
	focused   int     // the widget that had the focus in the last frame
}

// Scroll shows a stack of any height through an area. If the stack is taller it
// gets a bar beside the area, and moves with the wheel, the bar and the focus.
// Rows that are taken from the bottom go under the rest. Views may be nested.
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
	stack := u.Stack(view.Row(-state.offset, max(view.H, state.content)))
	window := view
	if state.content-view.H < 1 { // there is nothing to hide, and a frame may stand a little outside its widget
		window = view.Inset(0, -layout.Gap)
	}
	restore := u.clipTo(window)
	fill(stack)
	restore()

	resized := math.Abs(stack.Needed()-state.content) >= 1
	state.content = stack.Needed()
	state.textOnly = f.count == first
	hidden := state.content - view.H
	if hidden >= 1 && !u.wheelTaken && u.Over(view.Start(scrollBar(view).Right()-view.X)) {
		u.wheelTaken = true
		state.offset -= scrollStep * u.input.Wheel
	}
	if first <= f.index && f.index < f.count {
		byKeys := u.input.Last != input.Mouse || u.typing.on
		if f.moved || byKeys && (resized || f.index != state.focused) {
			state.offset += f.shortfall(view, first, state)
		}
		state.offset += u.scrollPastEnds(f.index == first && state.offset >= 1, f.index == f.count-1 && hidden-state.offset >= 1)
	}
	state.focused = f.index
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
	bar := scrollBar(view)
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

// scrollPastEnds lets up and down show the text that lies above the first widget or below the last, before they move
// the focus on. It returns how far they ask to scroll.
func (u *UI) scrollPastEnds(moreAbove, moreBelow bool) float64 {
	f := &u.focus
	if !moreAbove && !moreBelow {
		return 0
	}
	if !f.upright {
		f.upright = true
		f.leaving = u.pressed(input.Up, input.Down)
	}
	if f.leaving < 0 && moreAbove || f.leaving > 0 && moreBelow {
		step := f.leaving
		f.leaving = 0
		return scrollStep * float64(step)
	}
	return 0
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
