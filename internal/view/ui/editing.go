package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
)

// WideLabels leaves more room for the rows' labels, for the rest of the frame.
func (u *UI) WideLabels() { u.labelWidth = u.Size(176, 144) }

// labelled draws a row's background and label, and returns the area left for its value.
func (u *UI) labelled(r Rect, label string, glow float64) Rect {
	u.Slab(r, Raised.Alpha(0.6+0.4*glow))
	u.Slab(r.Column(0, 5), Highlight.Alpha(glow))
	if label == "" {
		return r.Inset(12, 0)
	}
	u.Text(r.Inset(18, 0), Small(), Muted.Mix(White, glow), Left, label)
	start := max(u.labelWidth, 18+u.Width(Small(), label)+u.Size(6, 14))
	return r.Column(start, r.W-start-12)
}

// Adjustment is what the player did to a slider in a frame.
type Adjustment struct {
	Steps   int     // by keys, to the right
	Dragged bool    // to Share
	Share   float64 // from 0 to 1
	Typed   bool    // as Text
	Text    string
}

// Slider is a row whose value can be stepped, dragged along a track, or typed. draw paints the track.
func (u *UI) Slider(r Rect, label, value string, colour Colour, draw func(track Rect, glow float64)) Adjustment {
	return u.slider(r, label, value, colour, true, draw)
}

// Scrubber is a slider with no visible label, whose value cannot be typed.
func (u *UI) Scrubber(r Rect, name, value string, draw func(track Rect, glow float64)) Adjustment {
	return u.slider(r, name, value, White, false, draw)
}

func (u *UI) slider(r Rect, label, value string, colour Colour, typable bool, draw func(track Rect, glow float64)) (a Adjustment) {
	const valueWidth = 124
	if u.typingNext(r) {
		a.Text, a.Typed = u.entry(r, label)
		return a
	}
	focused, clicked, glow := u.widget(r, label, false, false)
	held := imgui.IsItemActive()
	if !typable {
		label = ""
	}
	room := u.labelled(r, label, glow)
	track := room.Column(4, room.W-valueWidth-4)
	draw(track, glow)
	u.Text(room.Edge(true, 0, valueWidth-8), Small(), colour, Right, value)

	x := u.input.Pointer.X / u.scale
	if u.input.Pressed(input.Of(input.Mouse), input.Confirm) {
		u.pressedAt = x
	}
	switch onTrack := u.pressedAt > track.X-12 && u.pressedAt < track.Right()+12; {
	case held && onTrack:
		a.Dragged = true
		a.Share = min(max((x-track.X)/track.W, 0), 1)
	case typable && (clicked && !onTrack || focused && u.confirmed()):
		u.startTyping(u.focus.count-1, value)
	case focused:
		a.Steps = u.pressed(input.Left, input.Right)
		if a.Steps != 0 {
			u.cue(false)
		}
	}
	return a
}

// Tabs is a row of pages, of which one is open.
func (u *UI) Tabs(r Rect, index *int, labels ...string) {
	focused, clicked, glow := u.widget(r, "", false, false)
	tabs := u.tabPlaces(r, labels)
	was := *index
	switch {
	case clicked:
		*index = 0
		for *index < len(tabs)-1 && u.input.Pointer.X/u.scale > tabs[*index].Right() {
			*index++
		}
	case focused && u.confirmed():
		*index = (*index + 1) % len(labels)
	case focused:
		*index = (*index + u.pressed(input.Left, input.Right) + len(labels)) % len(labels)
	}
	if *index != was {
		u.cue(false)
		u.focus.rewind()
	}
	for i, label := range labels {
		ground := Raised.Alpha(0.6)
		ink := Muted
		if i == *index {
			ground = White.Mix(Highlight, glow)
			ink = Ink
		}
		tab := tabs[i]
		u.mark(tab, Spot{Label: label, Kind: Tab, Live: focused && i == *index})
		u.Slab(tab, ground)
		if i == *index { // gold and white are much alike to some eyes, so the focus is underlined too
			u.Box(tab.Inset(12, 3).Foot(2), Ink.Alpha(glow))
		}
		u.Text(tab.Inset(u.Size(6, 0), 0), Label(), ink, Centre, label)
	}
}

// tabPlaces divides a row among tabs: equally if every label fits, and otherwise by the labels' widths.
func (u *UI) tabPlaces(r Rect, labels []string) []Rect {
	const gap, padding = 4, 12
	places := make([]Rect, len(labels))
	slack := r.W + gap
	fits := true
	for i, label := range labels {
		places[i] = r.Cell(i, len(labels), gap)
		slack -= u.Width(Label(), label) + gap
		fits = fits && u.Width(Label(), label)+padding <= places[i].W
	}
	if fits {
		return places
	}
	line := r.Line(gap)
	for i, label := range labels {
		places[i] = line.Next(u.Width(Label(), label) + slack/float64(len(labels)))
	}
	return places
}

// List is the state of a column of rows, of which one is selected.
type List struct {
	Selected        int
	first, shownFor int // the row at the top, and the selection that was last scrolled to
}

// ListRow is the height of one row of a list.
const ListRow = 40

// List shows count rows, each a name and a note. It reports whether the selected
// one was chosen, by the confirm key or by a second click. It starts with the focus; left and right leave it.
func (u *UI) List(r Rect, l *List, count int, row func(i int) (name, note string)) (chosen bool) {
	focused, clicked, glow := u.widget(r, "", true, true)
	shown := int(r.H / ListRow)
	was := l.Selected
	pointed := l.first + int((u.input.Pointer.Y/u.scale-r.Y)/ListRow)
	bar := r.End(scrollBarWidth)
	switch scrolls := count > shown; {
	case scrolls && imgui.IsItemActive() && u.input.Pointer.X/u.scale > bar.X-10:
		l.first = int((u.input.Pointer.Y/u.scale-r.Y)/r.H*float64(count)) - shown/2
	case clicked && pointed < count && !(scrolls && u.input.Pointer.X/u.scale > bar.X-10):
		chosen = pointed == was
		l.Selected = pointed
	case focused:
		u.focus.upright = true
		l.Selected += u.pressed(input.Up, input.Down)
		if l.Selected != was && (l.Selected < 0 || l.Selected >= count) {
			u.focus.leaving = l.Selected - was
		}
		chosen = u.confirmed() && count > 0
	}
	if imgui.IsItemHovered() && count > shown {
		l.first -= u.input.Notches
		u.wheelTaken = true
	}
	l.Selected = max(0, min(l.Selected, count-1))
	if l.Selected != l.shownFor || chosen {
		l.first = min(max(l.first, l.Selected-shown+1), l.Selected)
		l.shownFor = l.Selected
	}
	if l.Selected != was || chosen {
		u.cue(chosen)
	}
	l.first = max(0, min(l.first, count-shown))
	for i := l.first; i < min(count, l.first+shown); i++ {
		line := r.Row(ListRow*float64(i-l.first), ListRow-4).Column(0, r.W-12)
		ink := White
		if i == l.Selected {
			u.Slab(line, Raised)
			u.Slab(line.Column(0, 5), Muted.Mix(Highlight, glow))
			ink = White.Mix(Highlight, glow)
		}
		name, note := row(i)
		text := line.Inset(16, 0)
		u.mark(line, Spot{Label: name, Kind: Row, Live: focused && i == l.Selected})
		u.Text(text, Small(), Muted, Right, note)
		u.Text(text.Column(0, text.W-u.Width(Small(), note)-4), Body(), ink, Left, name)
	}
	if count > shown {
		u.drawScrollBar(bar, float64(l.first), float64(shown), float64(count), Muted)
	}
	return chosen
}

// Dragged is how far the mouse has dragged over an area in this frame, in points to the right.
func (u *UI) Dragged(r Rect) float64 {
	u.area(r)
	if !imgui.IsItemActive() {
		return 0
	}
	return u.input.Moved.X / u.scale
}

// Clicked reports a click on an area that cannot take the keyboard focus.
func (u *UI) Clicked(r Rect, name string) bool {
	u.mark(r, Spot{Label: name, Kind: Area})
	_, clicked := u.area(r)
	return clicked
}

// Over reports whether the pointer is in an area.
func (u *UI) Over(r Rect) bool {
	x, y := u.input.Pointer.X/u.scale, u.input.Pointer.Y/u.scale
	r = r.Between(u.visible().Y, u.visible().Bottom())
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}
