package career

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/player/gauntlet"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// showOffers is a card for each of the three offers, with the top as it would be, and a button for a service instead.
func (r *Run) showOffers(page *ui.Stack) engine.Transition {
	u := r.UI
	r.drawTitle(page, "Take one")
	offers := r.run.Offered()
	cards := len(offers) - 1 // the last is the service
	foot := page.Last(u.ButtonHeight()).Line(layout.Space)
	taken := -1
	for i, offer := range offers[:cards] {
		if r.selected < 0 {
			r.selected = i
			u.FocusHere()
		}
		if r.showOffer(page.Rest().Cell(i, cards, layout.Gap), offer) {
			taken = i
		}
	}
	leave := foot.Last(widgets.ButtonWidth)
	if u.Button(foot.Rest(), "Renew my tip and lock instead", false) {
		taken = cards
	}
	if widgets.Close(u, leave, "Leave for now") {
		return engine.Pop(nil)
	}
	if taken >= 0 {
		r.advance(r.run.Take(offers[taken]))
		u.Refresh()
	}
	return engine.Stay()
}

func (r *Run) showOffer(area ui.Rect, offer gauntlet.Offer) (chosen bool) {
	const exhibitHeight = 136
	u := r.UI
	chosen, glow := u.Plate(area, offer.Name())
	now := r.top(r.run.With(offer))
	was := r.top(r.run.Top)
	rows := area.Stack(0)
	r.exhibit(now, 0, rows.Next(u.Size(exhibitHeight, 0)).Square(exhibitHeight-layout.Gap))
	u.Card(rows.Rest(), ui.Raised.Mix(ui.Highlight, glow))
	u.Frame(area, 3, ui.Highlight.Alpha(glow))

	card := u.Stack(rows.Rest().Inset(layout.Gap+layout.Tight, layout.Gap+layout.Tight))
	ratings, _ := r.Profile.Library.Ratings.Of(*now)
	before, known := r.Profile.Library.Ratings.Of(*was)
	widgets.RatingBars(u, card.Last(widgets.RatingsHeight), ratings, widgets.Pick(known, &before, nil))
	words := wording.Offer(r.run, offer, was)
	card.Text(ui.Strong(), ui.White, offer.Name())
	card.Text(ui.Small(), ui.Muted, fmt.Sprintf("%s · %+.1f g", words.Kind, (now.Spec().Mass-was.Spec().Mass).Grams()))
	card.Paragraph(ui.Small(), ui.White, words.Gain)
	for _, cost := range words.Costs {
		card.Paragraph(ui.Small(), ui.Danger.Mix(ui.White, 0.35), "Cost: "+cost)
	}
	return chosen
}
