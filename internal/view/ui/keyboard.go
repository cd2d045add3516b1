package ui

import (
	"math"
	"slices"

	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/softkeys"
)

// keyboard is the on-screen one, which takes over a text entry when a gamepad is used.
type keyboard struct {
	*softkeys.Keyboard                              // nil unless it is open
	label              string                       // of the field
	worked             bool                         // its field was shown in this frame
	clicking           bool                         // the mouse went down while it was open
	held               [input.Signature + 1]float64 // s for which each action that repeats has been held
}

func (k *keyboard) open() bool { return k.Keyboard != nil }

// The keyboard's size, in points. It fits the largest interface.
const (
	keyboardWidth = 704
	keyHeight     = 40
	keysHeight    = softkeys.Rows*(keyHeight+layout.Tight) - layout.Tight
)

func (u *UI) keyboardCard() Rect {
	const height = 2*layout.Space + TallHeight + layout.Gap + keysHeight
	return u.Page().Inset(0, layout.Space).Foot(height).Centred(keyboardWidth, height)
}

func (u *UI) keyPlace(key softkeys.Key) Rect {
	area := u.keyboardCard().Inset(layout.Padding, layout.Space).Foot(keysHeight)
	grid := layout.Grid{Area: area, Columns: softkeys.Columns, Rows: softkeys.Rows, Gap: layout.Tight}
	place := grid.Cell(key.Column, key.Row)
	place.W = grid.Cell(key.Column+key.Span-1, key.Row).Right() - place.X
	return place
}

// keyboardEntry is entry while the keyboard is open. The press that opened it types nothing.
func (u *UI) keyboardEntry(r Rect, label string) (text string, entered bool) {
	t := &u.typing
	k := &t.keyboard
	k.worked = true
	if !k.open() {
		k.Keyboard = softkeys.New(t.text)
		k.label = label
		u.dropField()
		u.ClearToast() // it would lie over the keys
		return "", false
	}
	u.Text(r.Inset(layout.Gap, 0), Body(), White, Left, k.String())
	for _, job := range slices.Concat(u.strokeJobs(), u.mouseJobs(), u.padJobs()) {
		k.Do(job)
		u.cue(job == softkeys.Done)
		switch job {
		case softkeys.Paste:
			k.Insert(u.Clipboard.GetClipboard())
		case softkeys.Done, softkeys.Cancel:
			text = k.String()
			u.stopTyping()
			u.input.Swallow(pads) // the screen may refresh, and would then take this press for its own
			return text, job == softkeys.Done
		default:
		}
	}
	return "", false
}

// strokeJobs lets a real keyboard join in. It types letters at once, and returns what ends the entry.
func (u *UI) strokeJobs() []softkeys.Job {
	k := &u.typing.keyboard
	for _, stroke := range u.input.Strokes {
		switch stroke.Key {
		case "":
			k.Insert(string(stroke.Letter))
		case "Backspace":
			k.Do(softkeys.Delete)
		case "Left":
			k.Do(softkeys.CaretLeft)
		case "Right":
			k.Do(softkeys.CaretRight)
		case "Ctrl+V":
			k.Insert(u.Clipboard.GetClipboard())
		case "Enter", "Tab":
			return []softkeys.Job{softkeys.Done}
		case "Esc":
			return []softkeys.Job{softkeys.Cancel}
		}
	}
	return nil
}

// mouseJobs works a key as the button comes up, so that no part of the click is left for the screen beneath. A click
// outside the keyboard enters the text, as one outside a field does.
func (u *UI) mouseJobs() []softkeys.Job {
	k := &u.typing.keyboard
	mouse := input.Of(input.Mouse)
	clicked := k.clicking && !u.input.Held(mouse, input.Confirm) && !u.input.Lost.Has(input.Mouse)
	k.clicking = u.input.Held(mouse, input.Confirm) && (k.clicking || u.input.Pressed(mouse, input.Confirm))
	pointer := Point{u.input.Pointer.X / u.scale, u.input.Pointer.Y / u.scale}
	over := func(r Rect) bool {
		return pointer.X >= r.X && pointer.X < r.Right() && pointer.Y >= r.Y && pointer.Y < r.Bottom()
	}
	if clicked && !over(u.keyboardCard()) {
		return []softkeys.Job{softkeys.Done}
	}
	for _, key := range k.Keys() {
		if over(u.keyPlace(key)) && (clicked || u.input.Moved != (input.Point{})) {
			k.Point(key)
			if clicked {
				return []softkeys.Job{key.Job}
			}
		}
	}
	return nil
}

func (u *UI) padJobs() []softkeys.Job {
	k := &u.typing.keyboard
	step := func(back, forth input.Action) (step int) {
		if u.padRepeats(back) {
			step--
		}
		if u.padRepeats(forth) {
			step++
		}
		return step
	}
	right := step(input.Left, input.Right)
	down := step(input.Up, input.Down)
	if right != 0 || down != 0 {
		k.Move(right, down)
		u.cue(false)
	}
	if u.padRepeats(input.Signature) {
		return []softkeys.Job{softkeys.Delete}
	}
	if u.input.Pressed(pads, input.Confirm) {
		return []softkeys.Job{k.Current().Job}
	}
	for _, shortcut := range keyboardShortcuts() {
		if u.input.Pressed(pads, shortcut.action) {
			return []softkeys.Job{shortcut.job}
		}
	}
	if u.padCancelled() {
		return []softkeys.Job{softkeys.Cancel}
	}
	return nil
}

// A shortcut does a key's job from anywhere on the keyboard. It goes by an action, so it follows the bindings.
type shortcut struct {
	action input.Action
	job    softkeys.Job
}

func keyboardShortcuts() []shortcut {
	return []shortcut{
		{input.Signature, softkeys.Delete}, {input.Camera, softkeys.Space}, {input.Back, softkeys.Done}, {input.FlyBack, softkeys.Shift},
		{input.FlyForward, softkeys.NextPage}, {input.FlyDown, softkeys.CaretLeft}, {input.FlyUp, softkeys.CaretRight},
	}
}

// padRepeats reports a gamepad's press of an action, and its repeats while it is held. Call it once in a frame.
func (u *UI) padRepeats(action input.Action) bool {
	const delay, every = 0.35, 0.08 // s
	held := &u.typing.keyboard.held[action]
	elapsed := min(u.elapsed, every)
	if !u.input.Held(pads, action) {
		*held = 0
		return false
	}
	*held += elapsed
	return u.input.Pressed(pads, action) || *held > delay && math.Mod(*held-delay, every) < elapsed
}

// drawKeyboard draws it over the screen, whose spots it replaces. It closes one whose field has gone.
func (u *UI) drawKeyboard() {
	k := &u.typing.keyboard
	if !k.open() {
		return
	}
	if !k.worked {
		u.stopTyping()
		return
	}
	k.worked = false
	u.spots = u.spots[:0]
	u.Fade(1)
	u.Veil(0.6)
	card := u.keyboardCard()
	u.Card(card, Highlight)
	u.drawTyped(card.Inset(layout.Padding, layout.Space).Head(TallHeight))
	current := k.Current()
	for _, key := range k.Keys() {
		u.drawKey(key, key == current)
	}

	strip := u.Strip()
	source := max(u.Source(), input.Pad)
	strip.Add(source, input.Confirm, "Type", Muted)
	strip.Add(source, input.Back, "Enter it", Muted)
	strip.prompt(false, u.Keys().Name(u.Keys().PadCancel()), "Leave it as it was", Muted)
}

func (u *UI) drawKey(key softkeys.Key, current bool) {
	const hintHeight = 22
	place := u.keyPlace(key)
	ground := Raised
	ink := White
	style := Body()
	if key.Job != softkeys.Letter {
		ground = Raised.Alpha(0.55)
		style = Label()
	}
	if current {
		ground = Highlight
		ink = Ink
	}
	u.mark(place, Spot{Label: key.Label, Kind: Area, Live: current})
	u.Box(place, ground)
	if key.Job == softkeys.Shift && u.typing.keyboard.Shifted {
		u.Box(place.Foot(3), ink)
	}
	face := place.Inset(layout.Tight, 0).Line(0)
	shortcuts := keyboardShortcuts()
	if i := slices.IndexFunc(shortcuts, func(s shortcut) bool { return s.job == key.Job }); i >= 0 && key.Span > 1 {
		name := u.Keys().Key(max(u.Source(), input.Pad), shortcuts[i].action)
		if width := u.KeyWidth(name) + 10; width+u.Width(style, key.Label) < face.Rest().W {
			u.KeyCap(face.Last(width).Middle(hintHeight), Muted, name)
		}
	}
	middle := face.Rest().Centred(0, 0)
	switch key.Job {
	case softkeys.CaretLeft:
		u.arrow(middle.X, middle.Y, -7, ink)
	case softkeys.CaretRight:
		u.arrow(middle.X, middle.Y, 7, ink)
	default:
		u.Text(face.Rest(), style, ink, Centre, key.Label)
	}
}

// drawTyped shows the text, of which a long one is cut to the part round the caret.
func (u *UI) drawTyped(r Rect) {
	const shownLetters = 128 // more than fit
	k := &u.typing.keyboard
	line := r.Line(layout.Space)
	if k.label != "" {
		u.Text(line.Next(u.Width(Small(), k.label)), Small(), Muted, Left, k.label)
	}
	u.Box(line.Rest(), Ink)
	u.Box(line.Rest().Foot(2), Highlight)
	room := line.Rest().Inset(layout.Gap, layout.Gap)
	before, after, selected := k.Text()
	letters := []rune(before)
	letters = letters[max(0, len(letters)-shownLetters):]
	for u.Width(Body(), string(letters)) > room.W-layout.Gutter {
		letters = letters[1:]
	}
	caret := u.Width(Body(), string(letters))
	letters = append(letters, []rune(after)...)
	letters = letters[:min(len(letters), 2*shownLetters)]
	for u.Width(Body(), string(letters)) > room.W {
		letters = letters[:len(letters)-1]
	}
	if selected {
		u.Box(room.Start(caret), Highlight.Alpha(0.35))
	}
	u.Text(room, Body(), White, Left, string(letters))
	u.Box(room.Column(caret, 2), White)
}
