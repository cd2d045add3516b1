package career

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/player/league"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// prize reveals what a first win has unlocked, one thing at a time: each part, then the rival's colours, and after the
// final the trophy before them all.
type prize struct {
	shell.Plain
	Needs
	meeting

	ceremony bool // the trophy is on show
	item     int  // an index into the rival's prizes, or one past them for the colours
	slot     int  // the place in the deck of the top that would take it
	age      float64
	shown    *parts.Top // that top, with the prize on
}

// NewPrize is for League to push.
func NewPrize(needs Needs, argument engine.Payload) (engine.GameState, error) {
	m, err := route.Argument[meeting](argument)
	return &prize{Needs: needs, meeting: m, ceremony: m.rival == needs.Profile.League.Final()}, err
}

// part is the one on show, or nil for the colours.
func (p *prize) part() *parts.Part {
	if p.item == len(p.rival.Prizes) {
		return nil
	}
	return p.rival.Prizes[p.item]
}

func (p *prize) areas() (stage, card ui.Rect) {
	const (
		width      = 1056
		cardWidth  = 432
		cardHeight = 560
	)
	line := widgets.Page(p.UI, width, widgets.PageHeight).Line(widgets.Apart(p.UI))
	card = line.Last(cardWidth).Fitted(cardWidth, cardHeight)
	return line.Rest(), card
}

// fitted is a copy of a deck with the prize on the chosen top.
func (p *prize) fitted(plans []blueprint.Top) []blueprint.Top {
	plans = slices.Clone(plans)
	if part := p.part(); part != nil {
		league.Fit(plans, p.slot, part)
	} else {
		plans[p.slot].Layer.Colours = p.rival.Colours
		plans[p.slot].Driver.Colours = p.rival.Colours
	}
	return plans
}

func (p *prize) Update(tick engine.Tick) engine.Transition {
	u := p.UI
	p.age += tick.Delta.Seconds()
	p.Viewport.ShowHall(tick)
	c := p.Profile.Career()
	if p.ceremony {
		p.showCeremony(c)
		return engine.Stay()
	}
	plans, deck, err := c.Fielded()
	if err != nil {
		return engine.Fail(err)
	}
	stage, area := p.areas()
	u.Appear()
	widgets.Shout(u, stage.Head(u.Unenlarged(ui.LargeHeight+layout.Gutter)), ui.Highlight, widgets.Pick(p.part() == nil, "New colours", "New part"))
	card := widgets.Card(u, area, brightColour(p.rival))
	p.describe(card)
	fitPlace, laterPlace := p.buttons(card)
	u.Chooser(card.Row(), "Try it on", deck[p.slot].Name, &p.slot, len(deck))

	plans = p.fitted(plans)
	changed, err := c.Build(plans)
	if err != nil { // the profile was edited by hand, and the prize is not won
		return p.finish()
	}
	p.shown = &changed[p.slot]
	p.looks.Top(*p.shown)
	card.Text(ui.Small(), ui.White, wording.Parts(*p.shown))
	drawChange(u, card, p.Profile, p.shown, &deck[p.slot])

	fit := u.Button(fitPlace, "Fit it now", true)
	if fit {
		p.Profile.Change(func(profile *save.Profile) { profile.Progress.Deck = plans })
	}
	if later := widgets.Close(u, laterPlace, "Keep for later"); !fit && !later {
		return engine.Stay()
	}
	if p.part() == nil {
		return p.finish()
	}
	p.item++
	p.age = 0
	p.shown = nil
	u.Refresh()
	return engine.Stay()
}

// buttons takes the room for two from the foot of a card: one over the other, or side by side in the enlarged interface.
func (p *prize) buttons(card *ui.Stack) (first, second ui.Rect) {
	last := card.Last(p.UI.ButtonHeight())
	if p.UI.Enlarged() {
		return last.Cell(0, 2, layout.Gap), last.Cell(1, 2, layout.Gap)
	}
	return card.Last(last.H), last
}

// drawChange adds a top's badges and bars to a card, with a mark where each bar stands for the top that it would replace.
func drawChange(u *ui.UI, card *ui.Stack, profile *shell.Profile, now, was *parts.Top) {
	widgets.Tags(u, card.Next(widgets.TagHeight), profile.Library, now)
	ratings, _ := profile.Library.Ratings.Of(*now)
	before, known := profile.Library.Ratings.Of(*was)
	widgets.RatingBars(u, card.Next(widgets.RatingsHeight), ratings, widgets.Pick(known, &before, nil))
}

func (p *prize) finish() engine.Transition {
	p.Profile.Change(func(profile *save.Profile) { profile.Progress.Unclaimed = "" })
	return engine.Pop(nil)
}

func (p *prize) describe(card *ui.Stack) {
	const crestSize = 40
	u := p.UI
	line := card.Next(crestSize).Line(layout.Gap)
	drawCrest(u, line.Next(crestSize), p.rival, true)
	u.Text(line.Rest(), ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("From %s · %d of %d", p.rival.Name, p.item+1, len(p.rival.Prizes)+1))
	name := fmt.Sprintf("%s’s colours", p.rival.FirstName())
	about := "Any top in your league deck can wear them."
	if part := p.part(); part != nil {
		name = fmt.Sprintf("%s %v", part.Name, part.Kind)
		about = part.About
	}
	card.Text(ui.Heading(), ui.White, name)
	card.Lines(2, ui.Small(), ui.White, about)
}

func (p *prize) showCeremony(c league.Career) {
	u := p.UI
	titleHeight := u.Unenlarged(112)
	crestSize := u.Unenlarged(56)
	rows := widgets.Page(u, versusWidth, widgets.PageHeight).Stack(layout.Gap)
	drawRays(u, centreOf(p.trophyPlace()), p.age, ui.Highlight.Alpha(0.06))
	drawConfetti(u, p.age)
	u.Appear()
	widgets.Shout(u, rows.Next(titleHeight), ui.Highlight, "Champion")
	button := rows.Last(u.ButtonHeight()).Centred(widgets.ButtonWidth, u.ButtonHeight())
	drawCrests(u, rows.Last(crestSize), c.Rivals())
	u.Text(rows.Last(ui.LineHeight), ui.Small(), ui.Muted, ui.Centre, wording.Career(c))
	u.Text(rows.Last(u.Unenlarged(ui.ButtonHeight)), ui.Heading(), ui.White, ui.Centre, p.Profile.File.Name)
	u.MenuStrip("Continue")
	if u.Button(button, "Continue", true) || u.Back() {
		p.ceremony = false
		p.age = 0
		u.Refresh()
	}
}

func (p *prize) trophyPlace() ui.Rect {
	const size, raised = 300, 44
	page := p.UI.Page()
	return page.Row(-p.UI.Unenlarged(raised), page.H).Square(p.UI.Size(size, 0.85*p.UI.Unenlarged(size)))
}

// Draw implements engine.GameState. The top grows, and then comes apart to show its new part.
func (p *prize) Draw(f *drawlist.Frame) {
	const size = 250
	p.Viewport.Draw(f)
	grown := 0.2 + 0.8*geom.Smoothstep(0, 0.5, p.age)
	if p.ceremony {
		place := p.trophyPlace()
		p.Viewport.DrawExhibit(f, place.Square(place.W*grown), p.Viewport.Scene.Trophy())
		return
	}
	if p.shown == nil {
		return
	}
	exhibit := shell.Exhibit(p.looks.Top(*p.shown), 0)
	exhibit.Colour = p.rival.Colour(1)
	if part := p.part(); part != nil {
		exhibit.Apart = geom.Smoothstep(0.4, 1.1, p.age)
		for kind := range parts.Kind(parts.Kinds) {
			exhibit.Faded[kind] = widgets.Pick(kind == part.Kind, 0, 0.8*exhibit.Apart)
		}
	}
	stage, _ := p.areas()
	p.Viewport.DrawExhibit(f, stage.Row(p.UI.Unenlarged(layout.Gutter), stage.H).Square(p.UI.Unenlarged(size)*grown), exhibit)
}
