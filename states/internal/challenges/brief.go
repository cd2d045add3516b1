package challenges

import (
	"fmt"

	"gyre/internal/player/challenge"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// marksHeight is that of the row of medals, in points.
func marksHeight(u *ui.UI) float64 { return u.Size(60, ui.ButtonHeight) }

// figureHeight is that of a row for drawFigure.
func figureHeight(u *ui.UI) float64 { return u.Size(ui.CompactHeight, ui.LineHeight-layout.Tight) }

// drawBrief adds a challenge's place in the list, its name and its task to a card.
func drawBrief(u *ui.UI, card *ui.Stack, c *challenge.Challenge, total int) {
	card.Text(ui.Small(), ui.Muted, fmt.Sprintf("Challenge %d of %d", c.Number, total))
	card.Text(ui.Heading(), ui.White, c.Name)
	card.Paragraph(widgets.Prose(u), ui.White, c.About)
}

// drawMarks shows each medal over the score that earns it. Those up to one are lit.
func drawMarks(u *ui.UI, r ui.Rect, c *challenge.Challenge, lit challenge.Medal) {
	for medal := challenge.Bronze; medal <= challenge.Gold; medal++ {
		cell := r.Cell(int(medal-challenge.Bronze), challenge.Medals, 0).Stack(layout.Tight)
		u.Text(cell.Last(ui.LineHeight), ui.Small(), widgets.Pick(medal <= lit, ui.White, ui.Muted), ui.Centre, wording.Amount(c.Score, c.Mark(medal)))
		widgets.Medal(u, cell.Rest(), medal, medal <= lit)
	}
}

// drawFigure shows a label at the left of a row, and its value at the right.
func drawFigure(u *ui.UI, r ui.Rect, label, value string, style ui.Style, colour ui.Colour) {
	if style == ui.Body() {
		style = widgets.Prose(u)
	}
	line := r.Line(layout.Gap)
	if u.Width(ui.Small(), label)+u.Width(ui.Small(), value)+layout.Gap <= r.W { // a long value does without its label
		u.Text(line.Next(u.Width(ui.Small(), label)), ui.Small(), ui.Muted, ui.Left, label)
	}
	u.Text(line.Rest(), style, colour, ui.Right, value)
}

func drawBest(u *ui.UI, r ui.Rect, c *challenge.Challenge, results save.Challenges) {
	value := "None yet"
	if best, found := results.Best(c.ID); found {
		value = wording.Amount(c.Score, best.Score)
	}
	drawFigure(u, r, "Your best", value, ui.Body(), widgets.MedalColour(c.Held(results)))
}

// drawStanding adds to the foot of a card how a challenge is scored, its medals, and the player's best.
func drawStanding(u *ui.UI, card *ui.Stack, c *challenge.Challenge, results save.Challenges) {
	drawBest(u, card.Last(figureHeight(u)), c, results)
	drawMarks(u, card.Last(marksHeight(u)), c, c.Held(results))
	drawFigure(u, card.Last(figureHeight(u)), widgets.Pick(c.MoreIsBetter(), "More is better", "Less is better"), wording.Measure(c.Score), ui.Body(), ui.White)
}
