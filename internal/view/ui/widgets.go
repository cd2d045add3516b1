package ui

import (
	"cmp"

	"gyre/internal/input"
)

// Button reports whether it was chosen. A screen's main button starts with the focus.
func (u *UI) Button(r Rect, label string, main bool) bool {
	focused, clicked, glow := u.widget(r, label, main, true)
	rest := White
	if main {
		rest = Highlight
	}
	u.Slab(r, Raised.Alpha(0.92).Mix(Highlight, glow))
	if r.H < TallHeight { // a lesser button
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
	if label == "" && r.H >= TallHeight {
		style = Strong()
	}
	u.Text(field.Inset(u.Size(28, 24), 0), style, White.Mix(Highlight, glow), Centre, value)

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

// Binding is a row that shows a job's control, and reports whether it was chosen.
func (u *UI) Binding(r Rect, job, control string) (chosen bool) {
	focused, clicked, glow := u.widget(r, job, false, true)
	u.labelled(r, job, glow)
	keyCap := r.Inset(12, 6).Edge(true, 0, max(40, u.KeyWidth(control)+16))
	u.KeyCap(keyCap, White.Mix(Highlight, glow), control)
	chosen = clicked || focused && u.confirmed()
	if chosen {
		u.cue(true)
	}
	return chosen
}

// Fact is a row like a Chooser's, where there is nothing to choose from.
func (u *UI) Fact(r Rect, label, value string) {
	u.Text(u.labelled(r, label, 0).Column(-12, r.W-u.labelWidth), Label(), Muted, Centre, value)
}
