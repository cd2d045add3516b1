package widgets

import (
	"fmt"

	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
)

// Answer is what the player has said to a question.
type Answer uint8

// The answers.
const (
	Undecided Answer = iota
	Dismissed
	Retried
	Confirmed
)

// Ask shows a question over the screen for a frame. The safe answer starts with the focus.
func Ask(u *ui.UI, q route.Question) Answer {
	const textWidth = 640
	const frame = 2*layout.Margin + 2*ui.ButtonHeight + 3*layout.Space // the card's height but for its text
	u.Appear()
	u.Veil(0.6)
	textHeight := min(u.Height(ui.Body(), q.Text, textWidth), u.Page().H-frame-u.Size(2*layout.Margin, layout.Space))
	card := Pick(u.Enlarged(), u.Page(), u.Screen).Centred(textWidth+2*layout.Gutter, textHeight+frame)
	u.Card(card, ui.Highlight)
	rows := card.Inset(layout.Gutter, layout.Margin).Stack(layout.Space)
	u.Text(rows.Next(ui.ButtonHeight), ui.Heading(), ui.White, ui.Left, q.Title)
	buttons := rows.Last(ui.ButtonHeight).Line(layout.Gap)
	u.Scroll(rows.Rest(), func(text *ui.Stack) { text.Paragraph(ui.Body(), ui.White, q.Text) })

	u.MenuStrip(q.Dismiss)
	var confirm ui.Rect
	if q.Confirm != "" {
		confirm = buttons.Last(ButtonWidth)
	}
	dismiss := buttons.Last(ButtonWidth)
	switch {
	case q.Retry != "" && u.Button(buttons.Rest(), q.Retry, true):
		return Retried
	case u.Button(dismiss, q.Dismiss, q.Retry == "") || u.Back():
		return Dismissed
	case q.Confirm != "" && u.Button(confirm, q.Confirm, false):
		return Confirmed
	}
	return Undecided
}

// Progress is a card with how far the reading of a file has got, or the reason why it failed. It reports whether the player left.
func Progress(u *ui.UI, doing, name string, share float64, err error) (left bool) {
	const (
		width     = 640
		height    = 272
		barHeight = 14
	)
	card := u.Screen.Centred(width, height)
	rows := u.Stack(card.Inset(layout.Gutter, layout.Margin))
	title := rows.Next(ui.ButtonHeight)
	button := rows.Last(ui.ButtonHeight).End(ButtonWidth)
	rows.Skip(layout.Tight)
	if err != nil {
		u.Card(card, ui.Danger)
		u.Text(title, ui.Heading(), ui.White, ui.Left, "It could not be read")
		u.Scroll(rows.Rest(), func(text *ui.Stack) { text.Paragraph(ui.Body(), ui.White, fmt.Sprintf("%v.", err)) })
		return u.Button(button, "Back", true)
	}
	u.Card(card, ui.Highlight)
	u.Text(title, ui.Heading(), ui.White, ui.Left, doing)
	u.Text(rows.Next(ui.CompactHeight), ui.Body(), ui.Muted, ui.Left, name)
	rows.Skip(layout.Gap)
	u.Bar(rows.Next(barHeight), share, ui.Highlight)
	return u.Button(button, "Cancel", true)
}
