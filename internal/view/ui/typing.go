package ui

import (
	"cmp"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/input"
)

// Clipboard is the system's.
type Clipboard interface {
	GetClipboard() string
	SetClipboard(string)
}

// typing is a text being entered in place of a widget. While it lasts, keys are letters and not actions.
type typing struct {
	on, begun bool // begun: ImGui has given its field the keyboard
	widget    int
	text      string
	waiting   []input.Stroke // typed before it had
	keyboard  keyboard
}

func (u *UI) startTyping(widget int, text string) {
	u.typing = typing{on: true, widget: widget, text: text}
	u.input.Typing = true
	u.cue(true)
}

func (u *UI) stopTyping() {
	u.typing = typing{}
	u.dropField()
}

// dropField takes the keyboard from ImGui's field.
func (u *UI) dropField() {
	u.io.ClearEventsQueue()
	u.io.ClearInputKeys()
	imgui.InternalClearActiveID()
}

// feedStrokes hands the keyboard to ImGui, which spreads it over frames in order.
func (u *UI) feedStrokes() {
	t := &u.typing
	u.input.Typing = t.on
	if !t.on || t.keyboard.open() {
		return
	}
	t.waiting = append(t.waiting, u.input.Strokes...)
	if !t.begun {
		return
	}
	for _, stroke := range t.waiting {
		name, chord := strings.CutPrefix(string(stroke.Key), "Ctrl+")
		key, known := map[string]imgui.Key{
			"Left": imgui.KeyLeftArrow, "Right": imgui.KeyRightArrow, "Home": imgui.KeyHome, "End": imgui.KeyEnd,
			"Backspace": imgui.KeyBackspace, "Delete": imgui.KeyDelete, "Enter": imgui.KeyEnter, "Tab": imgui.KeyEnter, "Esc": imgui.KeyEscape,
			"A": imgui.KeyA, "C": imgui.KeyC, "V": imgui.KeyV, "X": imgui.KeyX, "Y": imgui.KeyY, "Z": imgui.KeyZ,
		}[name]
		if stroke.Letter != 0 {
			u.io.AddInputCharacter(uint32(stroke.Letter))
		} else if known && (chord || len(name) > 1) {
			for _, down := range [...]bool{true, false} {
				u.io.AddKeyEvent(imgui.ModCtrl, chord && down)
				u.io.AddKeyEvent(imgui.ModShift, stroke.Shift && down)
				u.io.AddKeyEvent(key, down)
			}
		}
	}
	t.waiting = t.waiting[:0]
}

// entry is a row with the text being typed, and returns that once Enter is pressed. Esc cancels it. A gamepad brings up
// the on-screen keyboard.
func (u *UI) entry(row Rect, label string) (text string, entered bool) {
	t := &u.typing
	r := u.labelled(row, label, 1).Inset(0, 3)
	u.Box(r, Ink)
	u.Box(r.Row(r.H-2, 2), Highlight)
	if t.keyboard.open() || u.Source() >= input.Pad {
		return u.keyboardEntry(r, label)
	}
	u.Fallback.Want(t.text)
	font, size := u.font(Body())
	imgui.PushFont(font, size)
	imgui.PushStyleColorU32(imgui.ColFrameBg, 0)
	imgui.PushStyleColorU32(imgui.ColText, u.ink(White))
	imgui.PushStyleColorU32(imgui.ColTextSelectedBg, u.ink(Highlight.Alpha(0.35)))
	imgui.PushStyleColorU32(imgui.ColNavCursor, 0)
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, u.at(8, (r.H-Body().size)/2))
	imgui.SetCursorScreenPos(u.at(r.X, r.Y))
	imgui.SetNextItemWidth(float32(r.W * u.scale))
	if !t.begun {
		imgui.SetKeyboardFocusHere()
	}
	imgui.InputTextWithHint("##entry", "", &t.text, imgui.InputTextFlagsAutoSelectAll, nil)
	active := imgui.IsItemActive()
	imgui.PopStyleVar()
	imgui.PopStyleColorV(4)
	imgui.PopFont()

	text = t.text
	entered = t.begun && !active
	if abandoned := imgui.IsKeyDown(imgui.KeyEscape); abandoned || entered {
		u.stopTyping()
		return text, !abandoned
	}
	t.begun = active
	return "", false
}

// Field shows a text, and lets the player type another.
func (u *UI) Field(r Rect, label, value string) (text string, entered bool) {
	if u.typingNext(r) {
		return u.entry(r, label)
	}
	focused, clicked, glow := u.widget(r, cmp.Or(label, value), false, false)
	room := u.labelled(r, label, glow)
	u.Box(room.Inset(0, 4), Ink.Alpha(0.7))
	u.Text(room.Inset(8, 0), Body(), White, Left, value)
	if clicked || focused && u.confirmed() {
		u.startTyping(u.focus.count-1, value)
	}
	return "", false
}

// Typing reports whether a text is being entered.
func (u *UI) Typing() bool { return u.typing.on }

// typingNext reports whether the next widget is being typed into, and if so adds it to the focus order.
func (u *UI) typingNext(r Rect) bool {
	if !u.typing.on || u.typing.widget != u.focus.count {
		return false
	}
	u.focus.join(r)
	u.focus.areas++
	return true
}

// TypeNext starts text entry in the next widget, for instance to name a new top.
func (u *UI) TypeNext(value string) {
	u.focus.index = u.focus.count
	u.focus.fresh = false
	u.startTyping(u.focus.count, value)
}
