// Package widgets is the page layouts and the composite controls that screens share.
package widgets

import (
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
)

// Sizes that many screens share, in points.
const (
	// PageHeight is the height of a full page, which there is room for unless the interface is enlarged.
	PageHeight = 648
	// ButtonWidth is the width of a button that does not fill its row.
	ButtonWidth = 224
)

// Page is an area of a size in the middle of the page, or as much of that as there is room for.
func Page(u *ui.UI, width, height float64) ui.Rect {
	return u.Page().Inset(u.Size(layout.Margin, layout.Gap+layout.Tight), u.Size(layout.Space, layout.Gap)).Fitted(width, height)
}

// Apart is the gap between two cards.
func Apart(u *ui.UI) float64 { return u.Size(layout.Margin, layout.Gap) }

// FootButtonWidth is ButtonWidth, or less in the enlarged interface.
func FootButtonWidth(u *ui.UI) float64 { return u.Size(ButtonWidth, 168) }

// LabelWidth is that of a lesser button that just holds its label.
func LabelWidth(u *ui.UI, label string) float64 { return u.Width(ui.Label(), label) + layout.Margin }

// Title adds a screen's title to a stack, and returns its row.
func Title(u *ui.UI, rows *ui.Stack, title string) ui.Rect {
	row := rows.Next(u.Unenlarged(ui.ButtonHeight)).Inset(layout.Gap, 0)
	u.Text(row, ui.Heading(), ui.White, ui.Left, title)
	return row
}

// Titled draws a title over an area in the middle of the screen, and returns the room under it.
func Titled(u *ui.UI, title string, width, height float64) ui.Rect {
	page := u.Stack(Page(u, width, height))
	Title(u, page, title)
	return page.Rest()
}

// ThreeColumns draws a title over a full page, and divides that: a column of the given width at each side, and the room between.
// The enlarged interface has room for two columns, so there the middle stands over the right.
func ThreeColumns(u *ui.UI, title string, leftWidth, rightWidth float64) (left, middle, right ui.Rect) {
	const widest = 1360
	const leftShare, middleShare = 0.56, 0.38 // of the enlarged page's width, and of its height
	if !u.Enlarged() {
		columns := Titled(u, title, widest, PageHeight).Line(0)
		left = columns.Next(leftWidth)
		right = columns.Last(rightWidth)
		return left, columns.Rest(), right
	}
	page := Page(u, widest, PageHeight)
	columns := page.Line(layout.Gap)
	titled := u.Stack(columns.Next(min(leftWidth, leftShare*page.W)))
	Title(u, titled, title)
	if rightWidth == 0 {
		return titled.Rest(), columns.Rest(), ui.Rect{}
	}
	rows := columns.Rest().Stack(layout.Gap)
	middle = rows.Next(middleShare * page.H)
	return titled.Rest(), middle, rows.Rest()
}

// Footer takes a row for buttons from the bottom of two columns, and returns it as wide as both.
func Footer(left, right *ui.Rect) layout.Line {
	row := left.Foot(ui.RowHeight).Start(right.Right() - left.X)
	left.H -= ui.RowHeight + layout.Gap
	right.H -= ui.RowHeight + layout.Gap
	return row.Line(layout.Gap)
}

// ListAndDetail draws a title over a card for a list and a card for its selected item.
func ListAndDetail(u *ui.UI, title string) (list, detail *ui.Stack) {
	const (
		width     = 1040
		height    = 584
		listWidth = 576
	)
	page := Titled(u, title, width, height)
	columns := page.Line(Apart(u))
	list = Card(u, columns.Next(u.Size(listWidth, page.W/2)), ui.Highlight)
	return list, Card(u, columns.Rest(), PlayerColour(0))
}

// Card draws a card, and returns a stack over the area inside it.
func Card(u *ui.UI, r ui.Rect, stripe ui.Colour) *ui.Stack {
	u.Card(r, stripe)
	return u.Stack(r.Inset(u.Size(layout.Padding, layout.Space), u.Size(layout.Padding, layout.Gap+layout.Tight)))
}

// ScrollCard draws a card whose content scrolls if there is too much of it.
func ScrollCard(u *ui.UI, r ui.Rect, stripe ui.Colour, fill func(*ui.Stack)) {
	u.Scroll(Card(u, r, stripe).Rest(), fill)
}

// DialogCard draws a card in the middle of the page, of a size or as near it as fits, and returns a stack inside it.
func DialogCard(u *ui.UI, width, height float64, stripe ui.Colour) *ui.Stack {
	card := Page(u, width, height)
	u.Card(card, stripe)
	return u.Stack(card.Inset(u.Size(layout.Gutter, layout.Margin), u.Size(layout.Margin, layout.Space)))
}

// Pairs returns places for so many rows, two abreast where a stack is as wide as given, and otherwise one under another.
// They run down the first column and then down the second.
func Pairs(rows *ui.Stack, count int, leastWidth float64) (places []ui.Rect) {
	grid := layout.Grid{Columns: Pick(rows.Rest().W >= leastWidth, 2, 1), Gap: layout.Gap}
	grid.Rows = (count + grid.Columns - 1) / grid.Columns
	grid.Area = rows.Next(float64(grid.Rows)*(ui.RowHeight+layout.Gap) - layout.Gap)
	for i := range count {
		places = append(places, grid.Cell(i/grid.Rows, i%grid.Rows))
	}
	return places
}

// Close is the button that leaves a screen, with the strip of prompts. It reports whether the player left, by either.
func Close(u *ui.UI, r ui.Rect, label string) bool {
	u.MenuStrip(label)
	return u.Button(r, label, false) || u.Back()
}

// Fact is a label and its value.
type Fact struct{ Label, Value string }

// Facts adds a line for each, or two where the value has no room beside its label.
func Facts(u *ui.UI, stack *ui.Stack, facts ...Fact) {
	for _, fact := range facts {
		row := stack.Next(u.Size(ui.CompactHeight, ui.LineHeight)).Inset(layout.Gap, 0)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, fact.Label)
		value := row.End(row.W - u.Width(ui.Small(), fact.Label) - layout.Space)
		if u.Enlarged() && u.Width(ui.Small(), fact.Value) > value.W {
			stack.Skip(-layout.Gap)
			u.Paragraph(stack.Next(u.Height(ui.Small(), fact.Value, row.W)).Inset(layout.Gap, 0), ui.Small(), ui.White, fact.Value)
		} else {
			u.Text(value, ui.Body(), ui.White, ui.Right, fact.Value)
		}
	}
}

// Prose is the style of a screen's longer sentences. Enlarged, the small style is larger than the usual body.
func Prose(u *ui.UI) ui.Style { return Pick(u.Enlarged(), ui.Small(), ui.Body()) }

// Remark writes small text in the middle of an area's height, wrapped if one line cannot hold it.
func Remark(u *ui.UI, r ui.Rect, style ui.Style, colour ui.Colour, align ui.Align, text string) {
	if u.Width(ui.Small(), text) <= r.W {
		u.Text(r, style, colour, align, text)
	} else {
		u.Paragraph(r.Middle(u.Height(ui.Small(), text, r.W)), ui.Small(), colour, text)
	}
}

// Rule draws a hairline along the top of an area.
func Rule(u *ui.UI, r ui.Rect) { u.Box(r.Head(1), ui.Raised) }
