// Package widgets is the page layouts and the composite controls that screens share.
package widgets

import (
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
)

// Sizes that many screens share, in points.
const (
	// PageHeight is the height of a full page, which is what the smallest screen has room for.
	PageHeight = 648
	// ButtonWidth is the width of a button that does not fill its row.
	ButtonWidth = 224
)

// Titled draws a title over an area in the middle of the screen, and returns the room under it.
func Titled(u *ui.UI, title string, width, height float64) ui.Rect {
	page := u.Stack(u.Page().Centred(width, height))
	u.Text(page.Next(ui.ButtonHeight).Inset(layout.Gap, 0), ui.Heading(), ui.White, ui.Left, title)
	return page.Rest()
}

// ThreeColumns draws a title over a full page, and divides that: a column of the given width at each side, and the room between.
func ThreeColumns(u *ui.UI, title string, leftWidth, rightWidth float64) (left, middle, right ui.Rect) {
	const widest = 1360
	columns := Titled(u, title, min(u.Screen.W-2*layout.Margin, widest), PageHeight).Line(0)
	left = columns.Next(leftWidth)
	right = columns.Last(rightWidth)
	return left, columns.Rest(), right
}

// ListAndDetail draws a title over a card for a list and a card for its selected item.
func ListAndDetail(u *ui.UI, title string) (list, detail *ui.Stack) {
	const (
		width     = 1040
		height    = 584
		listWidth = 576
	)
	columns := Titled(u, title, width, height).Line(layout.Margin)
	list = Card(u, columns.Next(listWidth), ui.Highlight)
	return list, Card(u, columns.Rest(), PlayerColour(0))
}

// Card draws a card, and returns a stack over the area inside it.
func Card(u *ui.UI, r ui.Rect, stripe ui.Colour) *ui.Stack {
	u.Card(r, stripe)
	return u.Stack(r.Inset(layout.Padding, layout.Padding))
}

// Close is the button that leaves a screen, with the strip of prompts. It reports whether the player left, by either.
func Close(u *ui.UI, r ui.Rect, label string) bool {
	u.MenuStrip(label)
	return u.Button(r, label, false) || u.Back()
}

// Fact is a label and its value.
type Fact struct{ Label, Value string }

// Facts adds a line for each.
func Facts(u *ui.UI, stack *ui.Stack, facts ...Fact) {
	for _, fact := range facts {
		line := stack.Next(ui.CompactHeight).Inset(layout.Gap, 0).Line(layout.Space)
		u.Text(line.Next(u.Width(ui.Small(), fact.Label)), ui.Small(), ui.Muted, ui.Left, fact.Label)
		u.Text(line.Rest(), ui.Body(), ui.White, ui.Right, fact.Value)
	}
}

// Rule draws a hairline along the top of an area.
func Rule(u *ui.UI, r ui.Rect) { u.Box(r.Head(1), ui.Raised) }
