package challenges

import (
	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/player/challenge"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// workMenu is the card of a pause or of a result, with the ways on from there.
func (p *play) workMenu() engine.Transition {
	u := p.UI
	medal := p.attempt.Result().Medal
	next := p.Profile.Challenges.After(p.challenge)
	u.Appear()
	card := widgets.Card(u, p.column(), widgets.Pick(p.stage == paused, ui.Highlight, widgets.MedalColour(medal)))
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight, ui.RowHeight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		if p.stage == summing {
			p.drawResult(rows)
			return
		}
		drawBrief(u, rows, p.challenge, len(p.Profile.Challenges.Challenges))
		rows.Paragraph(ui.Small(), ui.Highlight, p.challenge.Tip)
	})

	// After gold there is little left to try for, so the main button leads on.
	onward := p.stage == summing && next != nil && medal == challenge.Gold && !p.showing
	resumed := p.stage == paused && foot.Button("Resume", true)
	retried := foot.Button("Retry", p.stage == summing && !onward)
	movedOn := p.stage == summing && next != nil && foot.Button("Next challenge", onward)
	last := foot.Last(ui.RowHeight)
	shown := u.Button(last.Cell(0, 2, layout.Gap), "Show me", false)
	switch {
	case u.Button(last.Cell(1, 2, layout.Gap), "Back", false):
		return p.leave()
	case movedOn:
		return engine.Change(engine.Challenge, route.Challenge(next.ID))
	case resumed:
		p.resume()
	case retried:
		p.retry()
	case shown:
		p.show()
	}
	return engine.Stay()
}

func (p *play) drawResult(card *ui.Stack) {
	const landing = 0.25 // s
	u := p.UI
	medalSize := u.Size(104, ui.ButtonHeight)
	c := p.challenge
	r := p.attempt.Result()
	drawBest(u, card.Last(figureHeight(u)), c, p.Profile.File.Challenges)
	drawMarks(u, card.Last(marksHeight(u)), c, r.Medal)
	line := func(height float64, style ui.Style, colour ui.Colour, text string) {
		widgets.Remark(u, card.Next(max(u.Size(height, ui.LineHeight), u.Height(ui.Small(), text, card.Rest().W))), style, colour, ui.Centre, text)
	}
	line(ui.LineHeight, ui.Strong(), ui.Muted, c.Name)
	if !r.Scored {
		line(ui.LargeHeight, ui.Heading(), ui.White, "Not yet")
		line(ui.LineHeight, ui.Body(), ui.White, wording.Failure(r.Ending, p.attempt.Match.Finish(challenge.Seat)))
		card.Skip(layout.Space)
		card.Paragraph(widgets.Prose(u), ui.Highlight, c.Tip)
		return
	}
	if r.Medal != challenge.NoMedal {
		size := medalSize * geom.Lerp(1.35, 1, geom.Smoothstep(0, landing, p.since))
		widgets.Medal(u, card.Next(medalSize).Square(size), r.Medal, true)
	}
	line(ui.CompactHeight, ui.Strong(), widgets.MedalColour(r.Medal), r.Medal.String())
	drawFigure(u, card.Next(u.Unenlarged(ui.ButtonHeight)), wording.Measure(c.Score), wording.Amount(c.Score, r.Score), ui.Heading(), ui.White)
	switch {
	case p.showing:
		line(ui.LineHeight, ui.Small(), ui.White, "That was a recording. Now you.")
	case p.improved:
		line(ui.LineHeight, ui.Small(), ui.Highlight, "A new best. "+wording.NextMedal(c, r))
	default:
		line(ui.LineHeight, ui.Small(), ui.White, wording.NextMedal(c, r))
	}
	if r.Medal == challenge.NoMedal {
		card.Skip(layout.Gap)
		card.Paragraph(ui.Small(), ui.Highlight, c.Tip)
	}
}
