package setup

import (
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/league"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
)

// showDeck is the page on which the player's deck is built from unlocked parts. It reports whether it changed the plans.
func (l *League) showDeck(rows *ui.Stack, c league.Career, plans []blueprint.Top) (changed bool) {
	u := l.UI
	rows.Indent = layout.Gap
	u.Tabs(rows.Row(), &l.slot, "Top 1", "Top 2", "Top 3")
	for _, part := range l.deck[l.slot].Parts {
		unlocked := c.Parts(part.Kind)
		i := slices.IndexFunc(unlocked, func(p *parts.Part) bool { return p.ID == part.ID })
		if u.Chooser(rows.Row(), wording.Kind(part.Kind), part.Name, &i, len(unlocked)) {
			league.Fit(plans, l.slot, unlocked[i])
			changed = true
		}
		rows.Lines(2, ui.Small(), ui.Muted, part.About)
	}

	plan := &plans[l.slot]
	liveries := c.Liveries()
	i := max(0, slices.IndexFunc(liveries, func(v league.Livery) bool { return v.Colours == plan.Layer.Colours }))
	if u.Chooser(rows.Row(), "Colours", liveries[i].Name, &i, len(liveries)) {
		plan.Layer.Colours = liveries[i].Colours
		plan.Driver.Colours = liveries[i].Colours
		changed = true
	}
	changed = lineup.ChooseClockwise(u, rows.Row(), &plan.Clockwise) || changed
	changed = lineup.ChooseSignature(u, rows.Row(), &l.deck[l.slot], &plan.DriverSignature) || changed
	if l.deck[l.slot].SeatMatters() {
		changed = lineup.ChooseSeat(u, rows.Row(), &plan.Seat) || changed
	}
	rows.Note("Wins unlock more parts. Taking one that another top has swaps them.")
	return changed
}
