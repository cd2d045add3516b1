package ui

import (
	"slices"
	"strconv"

	"gyre/internal/input"
	"gyre/internal/view/layout"
)

// StripHeight is that of the strip of prompts along the bottom of every screen.
const StripHeight = 40

// Strip is a row of prompts, filled from the left and from the right.
type Strip struct {
	ui   *UI
	free Rect
}

// Strip draws the strip's background.
func (u *UI) Strip() Strip {
	r := u.Screen.Row(u.Screen.H-StripHeight, StripHeight)
	u.Box(r, Ink)
	u.writing = slices.DeleteFunc(u.writing, func(w writing) bool { return w.clip == Rect{} && w.Area.Y >= r.Y }) // an earlier strip's
	if u.opacity == 1 {
		u.covered = int(StripHeight*u.scale) - 1 // its top edge may fall between pixels
	}
	return Strip{u, r.Inset(u.Size(24, 12), 8)}
}

// Page is the screen above the strip.
func (u *UI) Page() Rect { return u.Screen.Head(u.Screen.H - StripHeight) }

// Source is the device that was last used.
func (u *UI) Source() input.Source { return u.input.Last }

// Keys names the controls as the player has them.
func (u *UI) Keys() *input.Keymap { return &u.input.Keymap }

// KeyCap is a control's name on a colour. A face button that has a shape, or only a place, is drawn.
func (u *UI) KeyCap(r Rect, colour Colour, name string) {
	u.Slab(r, colour)
	if isSymbol(name) {
		u.drawSymbol(r, name, Ink)
	} else {
		u.Text(r.Inset(4, 0), Label(), Ink, Centre, name)
	}
}

// Add shows what a source presses for an action, on a cap of the given colour.
func (s *Strip) Add(source input.Source, action input.Action, meaning string, colour Colour) {
	s.prompt(false, s.ui.Keys().Prompt(source, action), meaning, colour)
}

// Number says whose the prompts after it are, so that their colour need not be told.
func (s *Strip) Number(number int, colour Colour) {
	const width = 14
	if s.free.W > width {
		s.ui.Text(s.free.Start(width), Strong(), colour, Left, strconv.Itoa(number))
		s.free = s.free.End(s.free.W - width - layout.Tight)
	}
}

// Link is like Add for the last device used, but is placed on the right. It reports a press of the action or a click on
// the prompt.
func (s *Strip) Link(action input.Action, meaning string) bool {
	u := s.ui
	r := s.prompt(true, u.Keys().Prompt(u.Source(), action), meaning, Muted)
	u.mark(r, Spot{Label: meaning, Kind: Link, Action: action})
	hovered, clicked := u.area(r)
	if hovered {
		u.Box(r.Row(r.H+1, 2), Highlight)
	}
	return clicked || u.Asked(action)
}

func (s *Strip) prompt(right bool, key, meaning string, colour Colour) Rect {
	u := s.ui
	gap := u.Size(20, 12)
	keyCap := min(u.KeyWidth(key), 104) + 16 // four long names would crowd out the rest
	r := s.free.Edge(right, 0, keyCap+8+u.Width(Small(), meaning))
	if r.W > s.free.W && !right { // it would lie over a link
		return Rect{}
	}
	u.KeyCap(r.Column(0, keyCap), colour, key)
	u.Text(r, Small(), White, Right, meaning)
	s.free = s.free.Edge(right, r.W+gap, s.free.W-r.W-gap)
	return r
}

// MenuStrip shows the prompts of a menu. back says what leaving does, if it can be left.
func (u *UI) MenuStrip(back string) {
	defer u.unclip()() // the button that leaves a menu brings the strip with it, and may be in a scrolling view
	s, source := u.Strip(), u.Source()
	defer func() { u.stripRoom = s.free }()
	if u.typing.on {
		s.prompt(false, "Enter", "Enter it", Muted) // whatever it is bound to
		s.Add(source, input.Back, "Leave it as it was", Muted)
		return
	}
	if source != input.Mouse {
		s.Add(source, input.Up, "Move", Muted)
	}
	s.Add(source, input.Confirm, "Choose", Muted)
	if back != "" {
		s.Add(source, input.Back, back, Muted)
	}
}

// StripNote writes a remark at the right of a menu's strip, on two lines if it must. Call it after MenuStrip.
func (u *UI) StripNote(s Style, c Colour, text string) {
	room := u.stripRoom
	if height := u.Height(Small(), text, room.W); u.Width(Small(), text) > room.W && height <= StripHeight {
		u.Paragraph(room.Middle(height), Small(), c, text)
	} else {
		u.Text(room, s, c, Right, text)
	}
}

// Notice is advice across the middle of the screen, y points down. If it takes several lines it grows upward.
func (u *UI) Notice(y float64, text string) {
	const height, padding = 32, 24
	width := min(u.Width(Small(), text)+1, u.Screen.W-4*padding)
	lines := u.Height(Small(), text, width)
	extra := lines - Small().size
	r := u.Screen.Row(y-extra, height+extra).Centred(width+2*padding, height+extra)
	u.Slab(r, Ink.Alpha(0.85))
	u.Paragraph(r.Centred(width, lines), Small(), White, text)
}
