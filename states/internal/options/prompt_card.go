package options

import (
	"time"

	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
)

// longestFrame is the most that one frame counts for in a timed prompt, so that a stall does not end it.
const longestFrame = 250 * time.Millisecond

// promptCard draws a card over the screen, with a title and its subject, and returns the room under those. It fits the
// largest interface.
func promptCard(u *ui.UI, title, subject string) *ui.Stack {
	const width, height = 704, 416
	u.Veil(0.8)
	u.Appear()
	card := u.Page().Centred(width, height)
	u.Card(card, ui.Highlight)
	rows := u.Stack(card.Inset(layout.Gutter, layout.Margin))
	head := rows.Next(ui.ButtonHeight).Line(layout.Space)
	u.Text(head.Next(u.Width(ui.Heading(), title)), ui.Heading(), ui.White, ui.Left, title)
	u.Text(head.Rest(), ui.Small(), ui.Muted, ui.Right, subject)
	return rows
}
