package challenges

import (
	"fmt"
	"math"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/player/challenge"
	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/hud"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// column is the room for the cards, at the left of the stadium.
func (p *play) column() ui.Rect {
	above := p.board.CardArea(challenge.Seat)
	return above.Head(min(widgets.PageHeight, p.UI.Page().H-2*above.Y))
}

// stadiumArea is the rest of the page.
func (p *play) stadiumArea() ui.Rect {
	page := p.UI.Page()
	return page.End(page.W - p.column().Right())
}

// workStrip shows the prompts, and works the links that pause, leave and retry.
func (p *play) workStrip(tick engine.Tick) engine.Transition {
	u := p.UI
	strip := u.Strip()
	inMenu := p.stage == building || p.stage == paused || p.stage == summing
	label := map[stage]string{running: "Pause", paused: "Go on"}[p.stage]
	if label == "" {
		label = "Leave"
	}
	back := strip.Link(input.Back, label) || inMenu && u.Back()
	retry := (p.attempt.Launched() || p.showing) && strip.Link(input.Retry, widgets.Pick(p.showing, "My turn", "Retry"))
	if inMenu {
		strip.Add(u.Source(), input.Confirm, "Choose", ui.Muted)
	} else if !p.showing {
		p.addPrompts(&strip)
	}
	switch {
	case retry:
		p.retry()
	case p.stage == running && (back || shell.LostFocus(tick) || p.person.Uses(tick.Input.Lost)):
		p.enter(paused)
		u.Refresh()
	case p.stage == paused && back:
		p.resume()
	case back:
		return p.leave()
	}
	return engine.Stay()
}

func (p *play) resume() {
	p.enter(running)
	p.person.Disarm()
}

func (p *play) addPrompts(strip *ui.Strip) {
	c := p.challenge
	add := func(offered bool, action input.Action, meaning string) {
		if offered {
			strip.Add(p.person.Source, action, meaning, widgets.PlayerColour(challenge.Seat))
		}
	}
	if p.stage == aiming {
		add(true, input.Confirm, "Launch")
		add(true, input.Up, widgets.Pick(p.person.Turning, "Turn, tilt", "Move"))
		add(true, input.Brace, widgets.Pick(p.person.Turning, "Move", "Turn"))
		add(c.Allows(challenge.Reverse), input.Signature, "Reverse")
		return
	}
	add(c.Allows(challenge.Steer) || c.Allows(challenge.Dash), input.Up, widgets.Pick(c.Allows(challenge.Steer), "Steer", "Aim the dash"))
	add(c.Allows(challenge.Dash), input.Confirm, widgets.Pick(p.UI.Enlarged() || p.Preferences.TapDash, "Dash", "Hold: dash"))
	add(c.Allows(challenge.Brace), input.Brace, "Brace")
	add(c.Allows(challenge.Signature), input.Signature, wording.Signature(p.top.Signature()).Name)
}

// card draws a card whose rows are close enough for the enlarged interface. While a challenge is aimed or played the
// keys are taken, so nothing can scroll.
func (p *play) card(r ui.Rect, stripe ui.Colour) *ui.Stack {
	card := widgets.Card(p.UI, r, stripe)
	card.Stack = card.Rest().Stack(p.UI.Size(layout.Gap, layout.Tight))
	return card
}

// addBrief adds the challenge's task to a card, and its tip if that has room over the rows at the foot.
func (p *play) addBrief(card *ui.Stack) {
	drawBrief(p.UI, card, p.challenge, len(p.Profile.Challenges.Challenges))
	if p.UI.Height(ui.Small(), p.challenge.Tip, card.Rest().W) <= card.Rest().H {
		card.Paragraph(ui.Small(), ui.Highlight, p.challenge.Tip)
	}
}

// termsCard draws the whole column as one card with the medals at its foot, and returns the room over those.
func (p *play) termsCard() *ui.Stack {
	card := p.card(p.column(), ui.Highlight)
	drawStanding(p.UI, card, p.challenge, p.Profile.File.Challenges)
	return card
}

// drawAimCard is the task, the medals and the launch that is being aimed.
func (p *play) drawAimCard() {
	const arrowSize = 14
	u := p.UI
	c := p.challenge
	u.Fade(1)
	card := p.termsCard()
	defer p.addBrief(card)
	widgets.Rule(u, card.Last(1))
	if c.Build != nil { // the solution's, which is about to leave
		drawFigure(u, card.Last(figureHeight(u)), "Parts", wording.Parts(p.attempt.Match.Setup().Entrants[challenge.Seat].Top), ui.Body(), ui.White)
		return
	}
	aim := p.attempt.Match.Command(challenge.Seat).Aim
	heading := math.Round(math.Remainder(aim.Heading.Degrees(), 360)) + 0 // adding zero drops the sign of a negative one
	drawFigure(u, card.Last(figureHeight(u)), "Launcher", fmt.Sprintf(widgets.Pick(u.Enlarged(), "%.0f° · tilt %.1f°", "heading %.0f° · tilt %.1f°"), heading, aim.Tilt.Degrees()), ui.Body(), ui.White)
	row := card.Last(figureHeight(u))
	clockwise := p.view.Now.Tops[challenge.Seat].Spin < 0
	drawFigure(u, row.Start(row.W-arrowSize-layout.Gap), "Spin", widgets.Pick(clockwise, "Clockwise", "Anticlockwise"), ui.Body(), ui.White)
	hud.DrawSpinArrow(u, row.End(arrowSize), clockwise, widgets.PlayerColour(challenge.Seat))
	drawFigure(u, card.Last(figureHeight(u)), "Moves", wording.Moves(c), ui.Body(), ui.White)
	drawFigure(u, card.Last(figureHeight(u)), "Top", p.board.Names[challenge.Seat], ui.Body(), ui.White)
}

// drawProgressCard stands under the top's own card, and shows the goal, the score, the clock and the medals in reach.
func (p *play) drawProgressCard() {
	const tabRoom, barHeight = 44, 10
	u := p.UI
	c := p.challenge
	a := p.attempt
	above := p.board.CardArea(challenge.Seat)
	card := p.card(p.column().Foot(p.column().H-above.H-u.Size(tabRoom, ui.CompactHeight)), ui.Highlight)
	card.Text(ui.Strong(), ui.White, c.Name)
	if !u.Enlarged() {
		card.Note(c.About)
	}

	score := a.Value(c.Score)
	drawBest(u, card.Last(figureHeight(u)), c, p.Profile.File.Challenges)
	drawMarks(u, card.Last(marksHeight(u)), c, widgets.Pick(a.Over(), a.Result().Medal, c.MedalFor(score)))
	drawFigure(u, card.Next(u.Unenlarged(ui.ButtonHeight)), wording.Measure(c.Score), wording.Amount(c.Score, score), ui.Heading(), ui.White)
	if c.Goal != challenge.NoMeasure {
		drawFigure(u, card.Next(ui.LineHeight), wording.Measure(c.Goal), fmt.Sprintf("%g of %g", a.Value(c.Goal), c.Target), ui.Strong(), ui.Highlight)
		u.Bar(card.Next(barHeight), a.Value(c.Goal)/c.Target, ui.Highlight)
	}
	left := max(0, c.Limit-a.Clock())
	drawFigure(u, card.Next(ui.LineHeight), "Time left", wording.Amount(challenge.Time, float64(left)), ui.Body(), ui.White)
	u.Bar(card.Next(barHeight), float64(left/c.Limit), ui.Muted)
	switch {
	case a.Penalty() > 0:
		drawFigure(u, card.Next(ui.LineHeight), "Posts touched", fmt.Sprintf("+%v", a.Penalty()), ui.Strong(), ui.Danger)
	case (c.Goal == challenge.Beaten || c.Goal == challenge.Outlasted) && len(c.Rivals) == 1:
		drawFigure(u, card.Next(ui.LineHeight), "Your rival", p.view.Now.Tops[1].Spin.Abs().String(), ui.Body(), widgets.PlayerColour(1))
	}
}

// drawCalls puts over the stadium what must be seen at once: a rescue, the gates, the pace and the medal.
func (p *play) drawCalls() {
	u := p.UI
	shoutHeight := u.Unenlarged(140)
	a := p.attempt
	now := &p.view.Now
	area := p.stadiumArea()
	notice := func(text string) {
		u.KeyCap(area.Row(layout.Space, ui.CompactHeight).Centred(u.Width(ui.Label(), text)+2*layout.Margin, ui.CompactHeight), ui.White, text)
	}
	u.Fade(1)
	switch {
	case p.stage == ending && a.Result().Medal != challenge.NoMedal:
		u.Fade(geom.Smoothstep(0, 0.15, p.since))
		widgets.Shout(u, area.Head(shoutHeight), widgets.MedalColour(a.Result().Medal), a.Result().Medal.String())
	case p.stage != running && p.stage != aiming:
	case p.showing:
		notice("One way to gold")
	case now.Tops[challenge.Seat].Rescue == moment.Caught && p.challenge.Allows(challenge.Brace):
		widgets.Shout(u, area.Head(shoutHeight), widgets.PlayerColour(challenge.Seat), "Brace!")
	case a.Launched() && a.Match.GatesShut():
		notice(fmt.Sprintf("Gates open in %.0f", math.Ceil(float64(moment.GateTime-now.Clock))))
	case a.Pace() > 1:
		notice(fmt.Sprintf("Fast-forward ×%g", float64(a.Pace())))
	case a.Pace() < 1:
		notice("Slow motion")
	}
	u.Fade(1)
}
