package ui

import "fmt"

// toast is a message that lies over every screen for a while.
type toast struct {
	text        string
	colour      Colour
	left, shown float64 // s
}

// Tell shows a message for long enough to read it.
func (u *UI) Tell(text string) {
	u.toast = toast{text: text, colour: Highlight, left: 2.5 + 0.04*float64(len(text))}
}

// Warn is like Tell, for a message about something that went wrong.
func (u *UI) Warn(text string) {
	u.Tell(text)
	u.toast.colour = Danger
}

// ClearToast takes down the message that is being shown.
func (u *UI) ClearToast() { u.toast = toast{} }

// Failed reports whether there is an error, and if so logs it and warns the player.
// what says, as a sentence with no full stop, what did not happen.
func (u *UI) Failed(what string, err error) bool {
	if err != nil {
		u.log.Warn(what, "cause", err)
		u.Warn(fmt.Sprintf("%s: %v.", what, err))
	}
	return err != nil
}

// Told returns the message that is being shown, if there is one.
func (u *UI) Told() string {
	if u.toast.left <= 0 {
		return ""
	}
	return u.toast.text
}

func (u *UI) drawToast() {
	t := &u.toast
	t.left -= min(u.elapsed, 0.25)
	if t.left <= 0 {
		return
	}
	t.shown += u.elapsed
	u.Fade(t.left / transition)
	stripe := 0.0 // the extra width of a warning's, which has a mark on it
	if t.colour == Danger {
		stripe = 20
	}
	width := min(u.Width(Small(), t.text)+2, 720, u.Screen.W-96)
	height := u.Height(Small(), t.text, width)
	r := u.Screen.Row(u.Screen.H-StripHeight-height-36, height+24).Centred(width+48+stripe, height+24)
	u.Box(r, Raised)
	u.Box(r.Start(5+stripe), t.colour)
	written := len(u.writing)
	if stripe > 0 {
		u.Text(r.Start(5+stripe), Strong(), Ink, Centre, "!")
	}
	u.Paragraph(r.End(r.W-stripe).Inset(24, 12), Small(), White, t.text)
	u.writing = u.writing[:written] // it is meant to lie over the rest
}
