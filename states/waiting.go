package states

import "gyre/internal/ui"

// showWaiting is a card with a task's progress, or the reason why it failed. It reports whether the player left.
func showWaiting(u *ui.UI, doing, name string, share float64, err error) bool {
	card := u.Screen.Centred(640, 272)
	inner, label := card.Inset(40, 24), "Cancel"
	if err != nil {
		u.Card(card, ui.Danger)
		u.Text(inner.Row(0, 48), ui.Heading(), ui.White, ui.Left, "It could not be read")
		u.Paragraph(inner.Row(60, 100), ui.Body(), ui.White, err.Error()+".")
		label = "Back"
	} else {
		u.Card(card, ui.Highlight)
		u.Text(inner.Row(0, 48), ui.Heading(), ui.White, ui.Left, doing)
		u.Text(inner.Row(60, 32), ui.Body(), ui.Muted, ui.Left, name)
		u.Bar(inner.Row(112, 14), share, ui.Highlight)
	}
	return u.Button(inner.Row(inner.H-48, 48).Edge(true, 0, 224), label, true)
}
