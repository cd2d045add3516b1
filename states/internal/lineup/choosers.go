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

// ShowChoices fills a row with the button that leaves and with the terms, but for the room that ShowStart takes. targets
// are the scores that can be played to. It reports whether the player left.
func (t *Terms) ShowChoices(u *ui.UI, row ui.Rect, library *loader.Library, targets ...int) (back bool) {
	const targetShare = 0.3
	line := row.Line(layout.Gap)
	line.Last(startWidth)
	back = widgets.Close(u, line.Next(backWidth).Middle(ui.RowHeight), "Back")
	target := line.Last(targetShare * line.Rest().W).Middle(ui.RowHeight)
	rest := line.Rest().Middle(ui.RowHeight)
	for _, ground := range [...]ui.Rect{rest.Cell(0, 2, layout.Gap), rest.Cell(1, 2, layout.Gap), target} {
		u.Slab(ground, ui.Panel)
	}
	t.ChooseStadium(u, rest.Cell(0, 2, layout.Gap), library)
	t.ChooseRules(u, rest.Cell(1, 2, layout.Gap))
	widgets.Choose(u, target, "First to", &t.Target, targets, func(points int) string {
		return wording.Plural(points, "%d point", "%d points")
	})

	const promptsWidth = 424 // the strip's own prompts
	stage := library.Stage(t.Stadium)
	strip := u.Screen.Foot(ui.StripHeight).Inset(layout.Margin, 0)
	u.Text(strip.End(strip.W-promptsWidth), ui.Small(), ui.Muted, ui.Right, stage.About)
	return back
}

// ShowStart is the main button, at the end of a row of terms. Once pressed, it may have to wait for the tops to be built.
func ShowStart(u *ui.UI, row ui.Rect, waiting bool) bool {
	return u.Button(row.End(startWidth), widgets.Pick(waiting, widgets.Building, "Start"), true)
}
