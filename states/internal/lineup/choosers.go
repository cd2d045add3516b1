package lineup

import (
	"fmt"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// ChooseTop shows a chooser over all the tops.
func ChooseTop(u *ui.UI, r ui.Rect, label string, library *loader.Library, p *Pick, found loader.Entrant) (changed bool) {
	tops := library.AllTops()
	place := max(0, Index(tops, found.ID))
	if !u.Chooser(r, label, found.Name, &place, len(tops)) {
		return false
	}
	p.Take(library, tops, place)
	return true
}

// ChooseSpin is a chooser of a direction.
func ChooseSpin(u *ui.UI, r ui.Rect, direction *parts.Direction) (changed bool) {
	return widgets.Enum(u, r, "Spin", direction, parts.Anticlockwise.String(), parts.Clockwise.String())
}

// ChooseClockwise is ChooseSpin for a blueprint's flag.
func ChooseClockwise(u *ui.UI, r ui.Rect, clockwise *bool) (changed bool) {
	return widgets.Either(u, r, "Spin", clockwise, parts.Anticlockwise.String(), parts.Clockwise.String())
}

// ChooseSignature is a chooser between the mechanisms of a top's layer and its driver, for a blueprint's flag.
// The top is nil until it has been built.
func ChooseSignature(u *ui.UI, r ui.Rect, top *parts.Top, fromDriver *bool) (changed bool) {
	name := func(kind parts.Kind) string {
		if top == nil {
			return wording.Kind(kind)
		}
		mechanism := wording.Signature(top.Parts[kind].Mechanism()).Name
		if top.OnePiece() {
			return mechanism
		}
		return fmt.Sprintf("%s (%v)", mechanism, kind)
	}
	return widgets.Either(u, r, "Signature", fromDriver, name(parts.Layer), name(parts.Driver))
}

// ChooseSeat is a chooser of the angle at which a disc is locked.
func ChooseSeat(u *ui.UI, r ui.Rect, seat *parts.Seat) (changed bool) {
	return widgets.Choose(u, r, "Disc seat", seat, parts.Seats(), func(s parts.Seat) string { return fmt.Sprintf("%d°", s) })
}

// ChoosePlayer is a chooser of who plays a seat.
func ChoosePlayer(u *ui.UI, r ui.Rect, player *Player) {
	widgets.Enum(u, r, "Player", player, PlayerNames()...)
}

// ChooseStadium is a chooser over all the stadiums.
func (t *Terms) ChooseStadium(u *ui.UI, r ui.Rect, library *loader.Library) (changed bool) {
	all := library.AllStadiums()
	stage := all[max(0, slices.IndexFunc(all, func(s blueprint.Label) bool { return s.ID == t.Stadium }))]
	changed = widgets.Choose(u, r, "Stadium", &stage, all, func(s blueprint.Label) string { return s.Name })
	if changed {
		t.Stadium = stage.ID
	}
	return changed
}

// ChooseVenue is a chooser of where the stadium stands.
func (t *Terms) ChooseVenue(u *ui.UI, r ui.Rect, library *loader.Library) (changed bool) {
	return widgets.Choose(u, r, "Venue", &t.Venue, venue.Choices(), func(c venue.Choice) string {
		name := c.For(library.Stage(t.Stadium).ID).Name()
		return widgets.Pick(c == venue.Choice{}, fmt.Sprintf("Auto: %s", name), name)
	})
}

// ChooseRules is a chooser of the rules.
func (t *Terms) ChooseRules(u *ui.UI, r ui.Rect) (changed bool) {
	return widgets.Enum(u, r, "Rules", &t.Rules, "Arcade", "Pure physics")
}

// The widths of the buttons at the ends of a row of terms, in points.
const (
	backWidth  = 112
	startWidth = 168
)

// TermsHeight is that of the foot of a screen that sets up a match: one row, or two in the enlarged interface.
func TermsHeight(u *ui.UI) float64 { return u.Size(ui.ButtonHeight, 2*ui.CompactHeight+layout.Gap) }

// enlargedFoot divides an enlarged foot into its two rows: a button at the end of each, after two choosers.
func enlargedFoot(foot ui.Rect) (choosers layout.Grid, buttons ui.Rect) {
	line := foot.Line(layout.Gap)
	buttons = line.Last(backWidth)
	return layout.Grid{Area: line.Rest(), Columns: 2, Rows: 2, Gap: layout.Gap}, buttons
}

// ShowChoices fills a foot with the button that leaves and with the terms, but for the room that ShowStart takes. targets
// are the scores that can be played to. It reports whether the player left. In the enlarged interface it also has room
// for the venue's chooser, which it returns.
func (t *Terms) ShowChoices(u *ui.UI, foot ui.Rect, library *loader.Library, targets ...int) (back bool, venue ui.Rect) {
	const targetShare = 0.3
	line := foot.Middle(ui.RowHeight).Line(layout.Gap)
	line.Last(startWidth)
	leave := line.Next(backWidth)
	target := line.Last(targetShare * line.Rest().W)
	stadium := line.Rest().Cell(0, 2, layout.Gap)
	rules := line.Rest().Cell(1, 2, layout.Gap)
	if u.Enlarged() {
		grid, buttons := enlargedFoot(foot)
		leave = buttons.Head(ui.CompactHeight)
		stadium = grid.Cell(0, 0)
		rules = grid.Cell(1, 0)
		target = grid.Cell(0, 1)
		venue = grid.Cell(1, 1)
	}
	back = widgets.Close(u, leave, "Back")
	for _, ground := range [...]ui.Rect{stadium, rules, target} {
		u.Slab(ground, ui.Panel)
	}
	t.ChooseStadium(u, stadium, library)
	t.ChooseRules(u, rules)
	widgets.Choose(u, target, "First to", &t.Target, targets, Points)
	u.StripNote(ui.Small(), ui.Muted, library.Stage(t.Stadium).About)
	return back, venue
}

// ShowStart is the main button, at the end of a foot. Once pressed, it may have to wait for the tops to be built.
func ShowStart(u *ui.UI, foot ui.Rect, waiting bool) bool {
	place := foot.End(startWidth)
	if u.Enlarged() {
		_, buttons := enlargedFoot(foot)
		place = buttons.Foot(ui.CompactHeight)
	}
	return u.Button(place, widgets.Pick(waiting, widgets.Building, "Start"), true)
}
