package states

import "gyre/internal/ui"

// rows hands out the lines of a card from the top.
type rows struct {
	ui.Rect
	used float64
}

// next is a line of the given height, with a gap after it.
func (r *rows) next(height float64) ui.Rect {
	r.used += height + 8
	return r.Row(r.used-height-8, height)
}

// close is the button at the card's foot that leaves the screen, with its prompt. It reports whether the player left.
func (r *rows) close(u *ui.UI, label string) bool {
	u.MenuStrip(label)
	return u.Button(r.Row(r.H-48, 48), label, false) || u.Back()
}

// rowHeight is that of a line in an editor.
const rowHeight = 36

// titled draws a title over an area in the middle of the screen, and returns the room under it.
func titled(u *ui.UI, title string, width, height float64) ui.Rect {
	area := u.Screen.Row(0, u.Screen.H-ui.StripHeight).Centred(width, height)
	u.Text(area.Row(0, 48).Inset(8, 0), ui.Heading(), ui.White, ui.Left, title)
	return area.Row(56, area.H-56)
}

// editorLayout is the three columns of a workshop screen, under its title.
func editorLayout(u *ui.UI, title string, left, right float64) (l, middle, r ui.Rect) {
	area := titled(u, title, min(u.Screen.W-48, 1360), 648)
	return area.Column(0, left), area.Column(left, area.W-left-right), area.Edge(true, 0, right)
}

// twoCards draws a title over two cards, and returns the room in each.
func twoCards(u *ui.UI, title string) (left, right ui.Rect) {
	area := titled(u, title, 1040, 584)
	left, right = area.Column(0, 576), area.Edge(true, 0, 440)
	u.Card(left, ui.Highlight)
	u.Card(right, playerColour(0))
	return left.Inset(20, 20), right.Inset(20, 20)
}

// showFacts is a line for each label and its value.
func showFacts(u *ui.UI, card *rows, facts [][2]string) {
	for _, fact := range facts {
		row := card.next(30).Inset(8, 0)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, fact[0])
		u.Text(row.Column(u.Width(ui.Small(), fact[0])+16, row.W-u.Width(ui.Small(), fact[0])-16), ui.Body(), ui.White, ui.Right, fact[1])
	}
}
