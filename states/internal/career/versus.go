package career

import (
	"fmt"
	"math"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/player/league"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// versus is a rival's entrance. It sets the player's deck against theirs, and lets the player rebuild it.
type versus struct {
	shell.Plain
	Needs
	meeting

	age     float64 // s
	editing bool
	slot    int // the place in the deck of the top that is being changed
	decks   [2][]parts.Top
}

// NewVersus is for League to push.
func NewVersus(needs Needs, argument engine.Payload) (engine.GameState, error) {
	m, err := route.Argument[meeting](argument)
	return &versus{Needs: needs, meeting: m}, err
}

// The page's sizes, in points.
const (
	versusWidth  = 1072
	bannerHeight = 168
)

func (v *versus) final() bool { return v.rival == v.Profile.League.Final() }

// arrival is how far something that sets out after a delay has come in, from 0 to 1.
func (v *versus) arrival(delay float64) float64 {
	const takes = 0.45 // s
	return 1 - math.Pow(1-geom.Ramp(delay, delay+takes, v.age), 3)
}

func (v *versus) areas() (banner, body, foot ui.Rect) {
	rows := widgets.Page(v.UI, versusWidth, widgets.PageHeight).Stack(layout.Gap)
	banner = rows.Next(v.UI.Unenlarged(bannerHeight))
	foot = rows.Last(v.UI.ButtonHeight())
	return banner, rows.Rest(), foot
}

func (v *versus) Update(tick engine.Tick) engine.Transition {
	u := v.UI
	v.age += tick.Delta.Seconds()
	c := v.Profile.Career()
	plans, own, err := c.Fielded()
	if err != nil {
		return engine.Fail(err)
	}
	v.decks = [2][]parts.Top{own, c.Lineup(v.rival)}
	v.looks.Evict()
	for i := range match.DeckSize { // their looks must be queued before the frame that draws them
		v.looks.Top(v.decks[0][i])
		v.looks.Top(v.decks[1][i])
	}
	v.Viewport.ShowStadium(tick, v.looks.stage(v.rival.Home).Arena, v.rival.Venue, scene.Stands)

	banner, body, foot := v.areas()
	if v.final() {
		drawRays(u, centreOf(banner), v.age, ui.Highlight.Alpha(0.05))
	}
	u.Appear()
	if v.editing {
		if v.showDeck(c, plans) {
			v.Profile.Change(func(p *save.Profile) { p.Progress.Deck = plans })
		}
		return engine.Stay()
	}
	v.drawBanner(banner, c)
	if u.Enlarged() {
		u.Scroll(body.Inset(layout.Tight, 0), func(rows *ui.Stack) {
			for i := range match.DeckSize {
				v.drawPairing(rows.Next(ui.LineHeight+ui.TallHeight), i)
			}
			v.addAdvice(rows, c)
		})
	} else {
		for i := range match.DeckSize {
			v.drawPairing(body.Band(i, match.DeckSize+1, layout.Tight), i)
		}
		v.drawAdvice(body.Band(match.DeckSize, match.DeckSize+1, layout.Tight), c)
	}

	buttons := foot.Centred(3*widgets.FootButtonWidth(u)+2*layout.Margin, foot.H)
	fight := u.Button(buttons.Cell(0, 3, layout.Margin), "Fight", true)
	if u.Button(buttons.Cell(1, 3, layout.Margin), "Change deck", false) {
		v.editing = true
		u.Refresh()
	}
	switch {
	case widgets.Close(u, buttons.Cell(2, 3, layout.Margin), "Back"):
		return engine.Pop(nil)
	case fight:
		return v.fight(c)
	}
	return engine.Stay()
}

func (v *versus) fight(c league.Career) engine.Transition {
	f, err := c.Challenge(v.rival)
	if err != nil {
		return engine.Fail(err)
	}
	m := route.NewMatch(f, v.looks.stage(v.rival.Home), v.looks.Top)
	rival := v.rival
	m.Venue = rival.Venue
	m.Event = &route.Event{
		Title: widgets.Pick(v.final(), "League final", "League"), Return: "League",
		Notice: widgets.Pick(v.final(), fmt.Sprintf("The final, in the %s", rival.Ground), ""),
		Remark: func(o session.Outcome) string {
			return fmt.Sprintf("%s: %s", rival.FirstName(), quote(widgets.Pick(o.Won(0), rival.Lines.Loses, rival.Lines.Wins)))
		},
	}
	return m.Restart()
}

// drawBanner slides the two names in from the sides, and then lets the rival speak.
func (v *versus) drawBanner(r ui.Rect, c league.Career) {
	u := v.UI
	middleWidth := u.Size(176, 168)
	plateHeight := u.Unenlarged(80)
	crestSize := u.Unenlarged(112)
	rival := v.rival
	rows := r.Stack(layout.Gap)
	speech := rows.Last(u.Unenlarged(ui.TallHeight))
	names := rows.Rest()
	away := (1 - v.arrival(0)) * u.Screen.W / 2
	side := (names.W - middleWidth) / 2

	own := names.Column(-away, side).Middle(plateHeight)
	u.Slab(own, widgets.PlayerColour(0).Mix(ui.Ink, 0.6))
	u.Text(own.Inset(u.Size(layout.Gutter, layout.Space), 0), ui.Heading(), ui.White, ui.Right, v.Profile.File.Name)
	theirs := names.Column(names.W-side+away, side).Middle(plateHeight)
	u.Slab(theirs, ui.From(rival.Colour(0)).Mix(ui.Ink, 0.6))
	line := theirs.Inset(widgets.Apart(u), 0).Line(layout.Gap)
	drawCrest(u, line.Last(crestSize).Square(crestSize), rival, true)
	u.Text(line.Rest().Inset(layout.Gap, 0), ui.Heading(), ui.White, ui.Left, rival.Name)

	middle := names.Centred(middleWidth-layout.Gutter, plateHeight)
	u.Text(middle.Head(u.Unenlarged(ui.ButtonHeight)), ui.Heading(), ui.Highlight, ui.Centre, widgets.Pick(v.final(), "The final", "Versus"))
	u.Text(middle.Foot(u.Unenlarged(ui.CompactHeight)), ui.Small(), ui.White, ui.Centre, fmt.Sprintf("First to %d", c.Tiers[rival.Tier].Target))
	u.Fade(v.arrival(0.5))
	greeting := quote(c.Greeting(rival))
	u.Slab(speech.Fitted(u.Width(ui.Body(), greeting)+2*layout.Gutter, speech.H), ui.Panel)
	widgets.Remark(u, speech, ui.Body(), brightColour(rival), ui.Centre, greeting)
	u.Appear()
}

// pairingPlaces divides a row: a card at each end, a top inside each card, and the room between.
func pairingPlaces(u *ui.UI, r ui.Rect) (cards, tops [2]ui.Rect, middle ui.Rect) {
	cardWidth := u.Size(296, 252)
	topWidth := u.Size(120, layout.Gap) // the enlarged interface leaves the tops out
	line := r.Line(0)
	cards = [2]ui.Rect{line.Next(cardWidth), line.Last(cardWidth)}
	tops = [2]ui.Rect{line.Next(topWidth), line.Last(topWidth)}
	return cards, tops, line.Rest()
}

// drawPairing shows the tops in one place of the two decks, and what each one's dash would drain.
func (v *versus) drawPairing(r ui.Rect, place int) {
	u := v.UI
	cards, _, middle := pairingPlaces(u, r)
	for seat, card := range cards {
		top := &v.decks[seat][place]
		u.Card(card, widgets.PlayerColour(seat))
		rows := card.Inset(layout.Space, u.Size(layout.Gap+layout.Tight, layout.Gap)).Stack(0)
		u.Text(rows.Next(ui.LineHeight), ui.Small(), ui.White, ui.Left, wording.Parts(*top))
		widgets.Tags(u, rows.Rest().Middle(widgets.TagHeight), v.Profile.Library, top)
	}
	u.Slab(middle.Inset(0, layout.Tight), ui.Panel)
	drawDrains(u, middle.Inset(u.Size(layout.Space, layout.Gap), layout.Gap), &v.decks[0][place], &v.decks[1][place])
}

// drawDrains is a pair of bars that grow from the middle, for what the player's dash and the rival's take.
func drawDrains(u *ui.UI, r ui.Rect, own, rival *parts.Top) {
	const barHeight, strongest = 10, 2.3
	rows := r.Middle(2*ui.LineHeight + barHeight).Stack(0)
	captions := rows.Next(ui.LineHeight)
	bars := rows.Next(barHeight)
	figures := rows.Next(ui.LineHeight)
	specs := [2]match.Matchup{match.MatchupOf(own.Spec(), rival.Spec()), match.MatchupOf(rival.Spec(), own.Spec())}
	for seat, m := range specs {
		half := bars.Cell(seat, 2, layout.Gap)
		u.Slab(half, ui.Raised)
		u.Slab(half.Edge(seat == 0, 0, half.W*min(1, float64(m.Drain)/strongest)), widgets.PlayerColour(seat))
		inward := widgets.Pick(seat == 0, ui.Right, ui.Left)
		u.Text(captions.Cell(seat, 2, layout.Gap), ui.Small(), ui.Muted, inward, [...]string{"You drain", "They drain"}[seat])
		u.Text(figures.Cell(seat, 2, layout.Gap), ui.Small(), widgets.PlayerColour(seat), inward, m.Drained().String())
	}
}

func (v *versus) drawAdvice(r ui.Rect, c league.Career) {
	u := v.UI
	u.Card(r, brightColour(v.rival))
	rows := r.Inset(layout.Padding, layout.Gap+layout.Tight).Stack(0)
	u.Text(rows.Next(ui.LineHeight), ui.Small(), ui.White, ui.Centre, v.rival.Problem)
	u.Text(rows.Next(ui.LineHeight), ui.Small(), ui.Highlight, ui.Centre, v.rival.Advice)
	u.Text(rows.Next(ui.LineHeight), ui.Small(), ui.Muted, ui.Centre, wording.Order(c, v.rival))
}

// addAdvice is drawAdvice for the enlarged interface, where its lines must wrap.
func (v *versus) addAdvice(rows *ui.Stack, c league.Career) {
	u := v.UI
	order := wording.Order(c, v.rival)
	width := rows.Rest().W - 2*layout.Space
	height := layout.Height(layout.Gap, u.Height(ui.Small(), v.rival.Problem, width), u.Height(ui.Small(), v.rival.Advice, width), u.Height(ui.Small(), order, width))
	card := widgets.Card(u, rows.Next(height+layout.Margin), brightColour(v.rival))
	card.Paragraph(ui.Small(), ui.White, v.rival.Problem)
	card.Paragraph(ui.Small(), ui.Highlight, v.rival.Advice)
	card.Note(order)
}

func (v *versus) Draw(f *drawlist.Frame) {
	v.Viewport.Draw(f)
	if v.decks[0] == nil || v.UI.Enlarged() {
		return
	}
	if v.editing {
		v.drawDeck(f)
		return
	}
	_, body, _ := v.areas()
	for place := range match.DeckSize {
		_, tops, _ := pairingPlaces(v.UI, body.Band(place, match.DeckSize+1, layout.Tight))
		for seat, area := range tops {
			size := area.H * v.arrival(0.2+0.15*float64(place))
			if size > 1 {
				v.Viewport.DrawExhibit(f, area.Square(size), shell.Exhibit(v.looks.Top(v.decks[seat][place]), seat))
			}
		}
	}
}
