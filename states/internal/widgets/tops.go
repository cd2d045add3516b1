package widgets

import (
	"fmt"

	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
)

// Heights of what describes a top, in points.
const (
	TagHeight     = 22
	RatingsHeight = batch.Qualities * 22
)

// A typeStyle is how a type of top is marked.
type typeStyle struct {
	name, short string
	colour      ui.Colour
}

// The colours of the types keep clear of those of the first two players.
const (
	attackColour  ui.Colour = 0xFF6B7AFF
	defenceColour ui.Colour = 0x7CE38BFF
	staminaColour ui.Colour = 0xF2D98CFF
	balanceColour ui.Colour = 0xB9A2FFFF
)

func styleOf(library *loader.Library, top *parts.Top) typeStyle {
	return styleNamed(library.TypeOf(top))
}

// ShortType is the three letters that stand for a type of top.
func ShortType(name string) string { return styleNamed(name).short }

func styleNamed(name string) typeStyle {
	switch name {
	case "attack":
		return typeStyle{"Attack", "Atk", attackColour}
	case "defence":
		return typeStyle{"Defence", "Def", defenceColour}
	case "stamina":
		return typeStyle{"Stamina", "Sta", staminaColour}
	case "balance":
		return typeStyle{"Balance", "Bal", balanceColour}
	}
	return typeStyle{"Custom", "Own", ui.Muted}
}

// tag adds a word on a colour to a line.
func tag(u *ui.UI, line *layout.Line, ground, ink ui.Colour, text string) {
	r := line.Next(u.Width(ui.Label(), text) + layout.Gap + layout.Tight).Middle(TagHeight)
	u.Slab(r, ground)
	u.Text(r, ui.Label(), ink, ui.Centre, text)
}

// Tags draws a row of a top's badges: its type, its signature and, if it is not regulation, its class.
func Tags(u *ui.UI, r ui.Rect, library *loader.Library, top *parts.Top) {
	line := r.Line(layout.Tight)
	style := styleOf(library, top)
	signature := wording.Signature(top.Signature()).Name
	const padding = 3 * layout.Space // of three tags
	tight := u.Width(ui.Label(), style.name+signature+Pick(top.Regulation(), "", "Open"))+padding > r.W+layout.Space
	tag(u, &line, style.colour, ui.Ink, Pick(tight, style.short, style.name))
	tag(u, &line, ui.Raised, ui.White, signature)
	if !top.Regulation() {
		tag(u, &line, ui.White, ui.Ink, "Open")
	}
}

// RatingBars draws a bar for each quality, with its figure out of 100. If was is not nil, each also shows its change.
// Ratings that are not known yet are the zero value, and show as empty bars.
func RatingBars(u *ui.UI, r ui.Rect, now batch.Ratings, was *batch.Ratings) {
	const (
		figureWidth = 31
		barHeight   = 8
	)
	labels := [batch.Qualities]string{"Attack", "Defence", "Stamina", "Burst resistance"}
	labelWidth := u.Width(ui.Small(), labels[batch.BurstResistance]) + layout.Tight
	if r.W < labelWidth+2*figureWidth {
		labels[batch.BurstResistance] = "Lock"
		labelWidth = u.Width(ui.Small(), "Defence") + layout.Gap
	}
	colours := [batch.Qualities]ui.Colour{attackColour, defenceColour, staminaColour, balanceColour}
	for quality, rating := range now {
		line := r.Band(quality, len(now), 0).Line(layout.Tight)
		label := line.Next(labelWidth)
		figure := line.Last(figureWidth)
		bar := line.Rest().Middle(barHeight)
		u.Text(label, ui.Small(), ui.Muted, ui.Left, labels[quality])
		u.Bar(bar, float64(rating), colours[quality])
		if rating == 0 {
			continue
		}
		u.Text(figure, ui.Small(), ui.White, ui.Right, fmt.Sprintf("%.0f", 100*rating))
		if was != nil && *was != now {
			u.Slab(bar.Column(bar.W*float64(was[quality])-1, 2).Inset(0, -layout.Tight), ui.White)
		}
	}
}

// Rated adds a top's bars to a card, and has them worked out if they are not known.
func Rated(u *ui.UI, card *ui.Stack, library *loader.Library, top *parts.Top) {
	ratings, _ := library.Ratings.Of(*top)
	RatingBars(u, card.Next(RatingsHeight), ratings, nil)
}

// SummaryHeight is that of a Summary.
const SummaryHeight = ui.LineHeight + TagHeight + RatingsHeight + 2*layout.Tight + 2*summaryInset

const summaryInset = layout.Gap + layout.Tight

// Summary draws a small card of a top's badges and bars. It returns the room for a title at the head of the card.
// The card may be a little lower than SummaryHeight, at the cost of its margins.
func Summary(u *ui.UI, r ui.Rect, stripe ui.Colour, library *loader.Library, top *parts.Top) (title ui.Rect) {
	u.Card(r, stripe)
	rows := &ui.Stack{Stack: r.Inset(layout.Space, summaryInset+(r.H-SummaryHeight)/2).Stack(layout.Tight)}
	title = rows.Next(ui.LineHeight)
	Tags(u, rows.Next(TagHeight), library, top)
	Rated(u, rows, library, top)
	return title
}
