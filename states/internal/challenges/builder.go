package challenges

import (
	"fmt"

	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/player/challenge"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// builderAreas returns the room for the top on show, and for the card of its parts.
func (p *play) builderAreas() (exhibit, card ui.Rect) {
	const cardWidth, widest = 368, 880
	area := p.stadiumArea().Row(p.column().Y, p.column().H).Inset(widgets.Apart(p.UI), 0)
	columns := area.Centred(min(area.W, widest), area.H).Line(0)
	card = columns.Last(p.UI.Size(cardWidth, area.W))
	return columns.Rest(), card
}

// workBuilder is the task, and the choice of parts that takes the place of an aim.
func (p *play) workBuilder() {
	u := p.UI
	c := p.challenge
	u.Appear()
	p.addBrief(p.termsCard())
	_, area := p.builderAreas()
	card := widgets.Card(u, area, widgets.PlayerColour(challenge.Seat))
	foot := card.Foot(figureHeight(u), figureHeight(u), figureHeight(u), ui.ButtonHeight)
	u.Scroll(card.Rest(), p.chooseParts)
	p.drawFigures(foot)
	p.cache.Evict()
	p.cache.Top(p.top) // its look must be queued before the frame that draws it
	switch {
	case !foot.Button("Launch", true):
	case c.Build.TooHeavy(&p.top):
		u.Warn(fmt.Sprintf("This top is too heavy. It must be under %v.", c.Build.MassLimit()))
	default:
		p.begin(p.top, false)
		p.released = true
	}
}

func (p *play) chooseParts(card *ui.Stack) {
	u := p.UI
	build := p.challenge.Build
	for kind, offered := range build.Offered {
		part := p.top.Parts[kind]
		label := wording.Kind(part.Kind)
		name := func(part *parts.Part) string {
			return fmt.Sprintf("%s · %v", part.Name, units.Mass(part.Inertial.Mass))
		}
		if len(offered) == 1 {
			u.Fact(card.Row(), label, name(part))
		} else if widgets.Choose(u, card.Row(), label, &part, offered, name) {
			p.top = build.Fitted(p.top, part)
		}
		card.Lines(2, ui.Small(), ui.Muted, part.About)
	}
	if p.top.SeatMatters() {
		lineup.ChooseSeat(u, card.Row(), &p.top.Seat)
	}
}

func (p *play) drawFigures(card *ui.Stack) {
	u := p.UI
	build := p.challenge.Build
	spec := p.top.Spec()
	mass := spec.Mass.String()
	if build.MassLimit() > 0 {
		mass = fmt.Sprintf(widgets.Pick(build.TooHeavy(&p.top), "%v: not under %v", "%v (under %v)"), spec.Mass, build.MassLimit())
	}
	drawFigure(u, card.Next(figureHeight(u)), "Mass", mass, ui.Body(), widgets.Pick(build.TooHeavy(&p.top), ui.Danger, ui.White))
	drawFigure(u, card.Next(figureHeight(u)), "Inertia", spec.Axial.String(), ui.Body(), ui.White)
	drawFigure(u, card.Next(figureHeight(u)), "Runout", spec.Runout().String(), ui.Body(), ui.White)
}

// drawBuild shows the top that is being built, with its parts apart.
func (p *play) drawBuild(f *drawlist.Frame) {
	const largest = 200
	area, _ := p.builderAreas()
	if area.W <= layout.Gutter { // the enlarged card takes it all
		return
	}
	exhibit := shell.Exhibit(p.cache.Top(p.top), challenge.Seat)
	exhibit.Apart = 1
	p.Viewport.DrawExhibit(f, area.Square(min(largest, area.W-layout.Gutter)), exhibit)
}
