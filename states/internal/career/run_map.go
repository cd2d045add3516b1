package career

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/player/gauntlet"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

func (r *Run) mapHeight() float64 { return r.UI.Size(232, 124) }

// showMap is the course, with the fights that may come next, and a card about the one that has the focus.
func (r *Run) showMap(page *ui.Stack) engine.Transition {
	u := r.UI
	r.drawTitle(page, widgets.Pick(r.run.Stage() == gauntlet.Stages-1, "The last fight", fmt.Sprintf("Pick fight %d of %d", r.run.Stage()+1, gauntlet.Stages)))
	area := page.Next(r.mapHeight())
	r.drawMap(area)
	chosen := false
	for _, lane := range r.run.Open() {
		if r.selected < 0 {
			r.selected = lane
			u.FocusHere()
		}
		place := r.nodeOf(area, r.run.Stage(), lane)
		picked, glow := u.Plate(place, fmt.Sprintf("Lane %d", lane+1))
		if picked || glow > 0.5 {
			r.selected = lane
		}
		chosen = chosen || picked
		u.Frame(place.Inset(-2, -2), widgets.Pick(lane == r.selected, 4.0, 2), ui.White.Mix(ui.Highlight, glow))
	}
	foot := page.Last(u.ButtonHeight()).Line(layout.Space)
	leave := foot.Last(widgets.ButtonWidth)
	r.showFight(page.Rest(), cmp.Or(r.pointedAt(area), r.run.FightAt(r.run.Stage(), r.selected)))

	changed := r.run
	if lineup.ChooseSignature(u, foot.Rest().Middle(ui.RowHeight), r.top(r.run.Top), &changed.Top.DriverSignature) {
		lane := r.selected
		r.advance(changed)
		r.selected = lane
	}
	switch {
	case widgets.Close(u, leave, "Leave for now"):
		return engine.Pop(nil)
	case chosen:
		return r.fight(r.selected)
	}
	return engine.Stay()
}

// pointedAt returns the fight on the map that the mouse is over, if any, so that a route can be planned ahead.
func (r *Run) pointedAt(area ui.Rect) *gauntlet.Fight {
	for stage := range gauntlet.Stages {
		for lane := range gauntlet.Lanes {
			if r.UI.Source() == input.Mouse && r.UI.Over(r.nodeOf(area, stage, lane)) {
				return r.run.FightAt(stage, lane)
			}
		}
	}
	return nil
}

func (r *Run) nodeOf(area ui.Rect, stage, lane int) ui.Rect {
	gap := r.UI.Size(layout.Space, layout.Gap)
	grid := layout.Grid{Area: area.Inset(layout.Space, r.UI.Size(layout.Space, layout.Gap+layout.Tight)), Columns: gauntlet.Stages, Rows: gauntlet.Lanes, Gap: gap}
	cell := grid.Cell(stage, lane)
	return cell.Fitted(cell.W, ui.ButtonHeight)
}

// drawMap shows every fight, the ways between them, and the route so far.
func (r *Run) drawMap(area ui.Rect) {
	u := r.UI
	u.Card(area, ui.Highlight)
	taken := r.run.Route()
	for stage := range gauntlet.Stages {
		for lane := range gauntlet.Lanes {
			if r.run.FightAt(stage, lane) != nil && stage+1 < gauntlet.Stages {
				r.drawWays(area, stage, lane, taken)
			}
		}
	}
	for stage := range gauntlet.Stages {
		for lane := range gauntlet.Lanes {
			if fight := r.run.FightAt(stage, lane); fight != nil {
				r.drawNode(r.nodeOf(area, stage, lane), fight, stage < len(taken), stage < len(taken) && taken[stage] == lane)
			}
		}
	}
}

func (r *Run) drawWays(area ui.Rect, stage, lane int, taken []int) {
	for next := max(0, lane-1); next <= min(lane+1, gauntlet.Lanes-1); next++ {
		if r.run.FightAt(stage+1, next) == nil {
			continue
		}
		walked := stage < len(taken) && taken[stage] == lane && (stage+1 == len(taken) || taken[stage+1] == next)
		way := []ui.Point{centreOf(r.nodeOf(area, stage, lane)), centreOf(r.nodeOf(area, stage+1, next))}
		r.UI.Stroke(way, widgets.Pick(walked, 4.0, 2), widgets.Pick(walked, ui.Highlight, ui.Raised))
	}
}

// drawNode names a fight by its condition, on that condition's colour, or else by the type of the rival's top.
func (r *Run) drawNode(place ui.Rect, fight *gauntlet.Fight, passed, won bool) {
	u := r.UI
	ground, ink := ui.Raised, ui.White
	label := widgets.ShortType(fight.Type)
	if fight.Condition != nil {
		ground = ui.From(fight.Condition.Ground().Accent)
		ink = ui.Ink
		label = fight.Condition.Short
	}
	if passed && !won {
		ground = ground.Mix(ui.Panel, 0.8)
		ink = ui.Muted.Mix(ui.Panel, 0.5)
	}
	u.Box(place, ground)
	u.Text(place.Inset(2, 0), ui.Label(), ink, ui.Centre, label)
	if won {
		widgets.Tick(u, place.Row(-layout.Gap, layout.Padding).Edge(true, -layout.Gap, layout.Padding))
	}
}

func (r *Run) showFight(area ui.Rect, fight *gauntlet.Fight) {
	const exhibitWidth, barsWidth = 176, 264
	u := r.UI
	line := area.Line(0)
	places := line.Last(u.Size(exhibitWidth, 0))
	for i, plan := range fight.Rivals {
		place := places.Band(i, len(fight.Rivals), 0)
		r.exhibit(r.top(plan), 1, place.Square(min(place.W, place.H)-layout.Gutter))
	}
	rival := r.top(fight.Rivals[0])
	card := widgets.Card(u, line.Rest(), widgets.PlayerColour(1))
	columns := card.Rest().Line(layout.Margin)
	figures := u.Stack(columns.Last(barsWidth))
	figures.Stack = figures.Rest().Stack(u.Size(layout.Gap, layout.Tight))
	figures.Text(ui.Strong(), ui.White, rival.Name)
	widgets.Rated(u, figures, r.Profile.Library, rival)
	drawDrains(u, figures.Rest(), r.top(r.run.Top), rival)

	words := u.Stack(columns.Rest())
	title, about := fight.Stadium.Name, fight.Stadium.About
	if fight.Condition != nil {
		title, about = fight.Condition.Name, fight.Condition.About
	}
	words.Text(ui.Strong(), ui.Highlight, title)
	words.Paragraph(ui.Small(), ui.White, about)
	words.Paragraph(ui.Small(), ui.Muted, wording.Rival(fight, rival, r.Profile.Gauntlet.Fitted(rival.Tuning)))
	if fight.Condition != nil {
		words.Paragraph(ui.Small(), widgets.PlayerColour(0), "A win here renews your tip and lock.")
	}
}

func (r *Run) fight(lane int) engine.Transition {
	f, err := r.run.Fixture(lane)
	if r.UI.Failed("The fight was not started", err) {
		return engine.Stay()
	}
	m := route.NewMatch(f, r.looks.stage(f.Stadium), r.looks.Top)
	before := r.run
	m.Event = &route.Event{
		Title: fmt.Sprintf("Gauntlet, fight %d", before.Stage()+1), Return: "Gauntlet", NoRestart: true,
		Decided: func(o session.Outcome) { r.advance(before.After(lane, o)) },
		Crowns:  func(int) bool { return r.run.Won() },
		Remark:  func(session.Outcome) string { return wording.Run(r.run) },
	}
	if c := before.FightAt(before.Stage(), lane).Condition; c != nil {
		m.Event.Notice = fmt.Sprintf("%s · %s", c.Name, c.About)
	}
	return m.Start()
}
