package ui

import (
	"strings"
	"testing"

	"gyre/internal/input"
	"gyre/internal/testing/check"
)

type heldText string

func (h heldText) GetClipboard() string { return string(h) }
func (heldText) SetClipboard(string)    {}

// form is a field, and a button and a link that typing must never work.
type form struct {
	*bench
	text   string
	shown  bool
	strays int
}

func newForm(t *testing.T) *form {
	t.Helper()
	f := &form{text: "Old", shown: true}
	f.bench = newBench(t, func(*Stack) {})
	f.after = func() {
		if f.shown {
			if text, entered := f.Field(Rect{X: 100, Y: 20, W: 400, H: 40}, "Name", f.text); entered {
				f.text = text
				f.Refresh()
			}
		}
		strip := f.Strip()
		if f.Button(f.Page().Foot(400), "Beneath", false) || f.Back() || strip.Link(input.Camera, "View") {
			f.strays++
		}
	}
	f.frame()
	f.frame()
	return f
}

func (f *form) pad(buttons string) {
	for _, name := range strings.Fields(buttons) {
		f.tap(input.Control("Pad " + name))
	}
}

func (f *form) click(label string) {
	spot, _ := f.Find(label)
	f.in.MovePointer(spot.At(0.5))
	f.frame()
	f.tap(input.LeftClick)
	f.frame()
}

func TestAGamepadTypesInAField(t *testing.T) {
	for buttons, want := range map[string]string{
		"A Start":                        "Old",
		"A A Right A Down A Start":       "Qws",
		"A A Right A B":                  "Old",
		"A RB X Y LT A Start":            "Ol Q",
		"A LB RT RT A Start":             "ČOld",
		"A Left Down A Down Down A":      "GYRE1",
		"A A Left Down Down A":           "Old", // by the Cancel key
		"A X Up A Right A Left Left A B": "Old",
	} {
		t.Run(buttons, func(t *testing.T) {
			f := newForm(t)
			f.Clipboard = heldText("GYRE1\n")
			f.pad(buttons)
			check.Equal(t, "the text", f.text, want)
			check.Equal(t, "still typing", f.Typing(), false)
			check.Equal(t, "presses that reached the screen", f.strays, 0)
		})
	}
}

func TestAHeldDeleteRepeats(t *testing.T) {
	f := newForm(t)
	f.text = "A long name"
	f.pad("A RB")
	f.in.Set("Pad X", 0, true)
	for range 40 {
		f.frame()
	}
	f.in.Set("Pad X", 0, false)
	f.pad("Start")
	check.Equal(t, "the text", f.text, "A long")
}

func TestTheOtherDevicesShareTheOnScreenKeyboard(t *testing.T) {
	f := newForm(t)
	f.click("Name")
	_, open := f.Find("Space")
	check.Equal(t, "it opens for the mouse", open, false)
	f.pad("Down")
	f.click("Z")
	f.in.Strike(input.Stroke{Key: "O"})
	f.in.Strike(input.Stroke{Letter: 'o'})
	f.pad("A")
	f.click("Done")
	check.Equal(t, "the text", f.text, "Zoz")
	check.Equal(t, "clicks that reached the screen", f.strays, 0)
}

func TestTheKeyboardGoesWithItsField(t *testing.T) {
	f := newForm(t)
	f.pad("A A")
	f.shown = false
	f.frame()
	check.Equal(t, "still typing", f.Typing(), false)
}
