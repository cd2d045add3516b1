package ui

// Writing is a line or a paragraph that was drawn in the last frame. Tests use it to find text that is cut or overlaps.
type Writing struct {
	Text string // whole, even if it was cut
	Area Rect   // that its letters take, less whatever is scrolled out of view
	Cut  bool   // it was shortened to fit
}

// writing is Writing before it is measured and clipped, which only tests need.
type writing struct {
	Writing
	wrapped Style // the zero value for a line
	clip    Rect  // the zero value outside a scrolling view
}

func (u *UI) note(w writing) {
	if w.Text == "" || u.opacity == 0 {
		return
	}
	if len(u.views) > 0 {
		w.clip = u.visible()
	}
	u.writing = append(u.writing, w)
}

// Writing lists the text that could be read in the last frame.
func (u *UI) Writing() (all []Writing) {
	for _, w := range u.writing {
		if w.wrapped != (Style{}) {
			size := u.measure(w.wrapped, w.Text, w.Area.W)
			w.Area = w.Area.Head(size.H).Start(size.W)
		}
		if w.clip != (Rect{}) {
			w.Area = w.Area.Between(w.clip.Y, w.clip.Bottom())
		}
		all = append(all, w.Writing)
	}
	return all
}

// Veil dims all that has been drawn, for a dialog to lie over it.
func (u *UI) Veil(opacity float64) {
	u.Box(u.Screen, Ink.Alpha(opacity))
	u.writing = u.writing[:0]
}
