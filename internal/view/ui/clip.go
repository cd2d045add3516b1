package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/view/layout"
)

// clipTo hides what is drawn over or under a view, and keeps the mouse from it, until the result is called.
func (u *UI) clipTo(view Rect) (restore func()) {
	u.views = append(u.views, view)
	imgui.PushClipRect(u.at(0, view.Y), u.at(u.Screen.W, view.Bottom()), true) // slabs lean out at the sides
	return func() {
		imgui.PopClipRect()
		u.views = u.views[:len(u.views)-1]
	}
}

// unclip gives back the whole screen until the result is called.
func (u *UI) unclip() (restore func()) {
	views := u.views
	u.views = nil
	imgui.PushClipRect(u.at(0, 0), u.at(u.Screen.W, u.Screen.H), false)
	return func() {
		imgui.PopClipRect()
		u.views = views
	}
}

// visible is the part of the screen that can be drawn on now.
func (u *UI) visible() Rect {
	r := u.Screen
	for _, view := range u.views {
		r = r.Between(view.Y, view.Bottom())
	}
	return r
}

// scrollBar is the place of a view's bar.
func scrollBar(view Rect) Rect { return view.Column(view.W+layout.Tight+2, scrollBarWidth) }

// rewind takes the views that have yet to be declared in this frame back to their tops, for a new page.
func (f *focus) rewind() {
	for i := f.scrollCount; i < len(f.scrolls); i++ {
		f.scrolls[i].offset = 0
	}
}
