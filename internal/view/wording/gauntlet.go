package wording

import (
	"fmt"
	"strings"

	"gyre/internal/content/parts"
	"gyre/internal/player/gauntlet"
)

// Run says how far a gauntlet run has got.
func Run(r gauntlet.Run) string {
	switch {
	case r.Won():
		return "All nine fights are won."
	case r.Over():
		return Plural(r.Stage(), "The run ended with %d fight won.", "The run ended with %d fights won.")
	case r.Lives() == 1:
		return fmt.Sprintf("Fight %d of %d is next, on your last life.", r.Stage()+1, gauntlet.Stages)
	}
	return fmt.Sprintf("Fight %d of %d is next, with %d lives left.", r.Stage()+1, gauntlet.Stages, r.Lives())
}

// Rival says who plays a gauntlet fight, and what their top has.
func Rival(f *gauntlet.Fight, top *parts.Top, fitted []*parts.TuneUp) string {
	names := []string{Signature(top.Signature()).Name}
	for _, u := range fitted {
		names = append(names, u.Name)
	}
	return fmt.Sprintf("%v %v, with %s.", f.Character.Level, f.Character.Style, strings.Join(names, ", "))
}

// Taken lists what was taken in a run.
func Taken(names []string) string {
	if len(names) == 0 {
		return "A win would have brought a part or a tune-up."
	}
	return fmt.Sprintf("You took: %s.", strings.Join(names, ", "))
}

// OfferWords is what an offer's card says.
type OfferWords struct {
	Kind, Gain string
	Costs      []string
}

// Offer describes a part or a tune-up for the top of a run.
func Offer(r gauntlet.Run, offer gauntlet.Offer, top *parts.Top) OfferWords {
	const replaces = "It replaces your %s."
	if part := offer.Part; part != nil {
		kind := [...]string{"Layer, with a new lock", "Disc", "Driver, with a new tip"}[part.Kind]
		return OfferWords{kind, part.About, []string{fmt.Sprintf(replaces, top.Parts[part.Kind].Name)}}
	}
	words := OfferWords{"Tune-up", offer.TuneUp.About, []string{offer.TuneUp.Drawback}}
	if ousted := r.Ousts(offer); ousted != nil {
		words.Costs = append(words.Costs, fmt.Sprintf(replaces, ousted.Name))
	}
	return words
}
