package lobby

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/player/bracket"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// underWay reports whether the room is in the middle of a tournament.
func (r *Room) underWay() bool {
	t := r.client().Tournament
	return t != nil && !t.Bracket().Over()
}

// signingUp reports whether being ready means entering the next tournament.
func (r *Room) signingUp() bool {
	roster := &r.client().Roster
	return roster.Terms.Format != "" && !roster.Playing && !r.underWay()
}

func (r *Room) entered() (count int) {
	for _, m := range r.client().Roster.Members {
		if m.Ready {
			count++
		}
	}
	return count
}

// stillIn reports whether a member may have a match left in the tournament that is under way.
func (r *Room) stillIn(member int) bool {
	c := r.client()
	seed := c.Roster.Tournament.Seed(member)
	return seed >= 0 && c.Tournament.Bracket().StillIn(seed)
}

// openBracket goes to the bracket when a tournament starts, after each of its matches, and when the player asks.
func (r *Room) openBracket() engine.Transition {
	t := r.client().Roster.Tournament
	due := r.bracketDue
	r.bracketDue = false
	if t == nil || t.ID == r.tournament && !due {
		return engine.Stay()
	}
	r.tournament = t.ID
	return engine.Push(engine.Bracket, route.RoomTournament{})
}

func formatTitle(format bracket.Format) string {
	return widgets.Pick(format == "", "No tournament", format.Title())
}

// showTournament lets the host choose a format, and start or end a tournament.
func (r *Room) showTournament(card *ui.Stack) {
	u := r.UI
	u.WideLabels()
	terms := r.terms()
	if !r.setsTerms() {
		u.Fact(card.Row(), "Format", formatTitle(terms.Format))
	} else if widgets.Choose(u, card.Row(), "Format", &terms.Format, slices.Insert(bracket.Formats(), 0, ""), formatTitle) {
		r.setTerms(terms)
	}
	card.Skip(layout.Gap)
	if terms.Format == "" {
		card.Paragraph(ui.Body(), ui.White, "The room plays in turns. With three or more, its host can choose a format and run a tournament instead.")
		return
	}
	card.Paragraph(ui.Body(), ui.White, terms.Format.About())
	card.Note("Pick your tops and press Enter me. You play every match with those. Giving up a match loses it, and leaving the room drops you out.")
	card.Skip(layout.Gap)
	if t := r.client().Tournament; t != nil && !r.underWay() {
		card.Text(ui.Strong(), ui.Highlight, fmt.Sprintf("%s won the last", t.Summary().Champion))
		r.bracketDue = card.Button("The bracket", false) || r.bracketDue
	}
	switch {
	case r.server() == nil:
	case !r.underWay() && card.Button("Start the tournament", false):
		if err := r.server().StartTournament(); err != nil {
			u.Warn(err.Error())
		}
	case r.underWay() && card.Button("Call it off", false):
		q := route.Question{Title: "Call it off?", Text: "The tournament ends for everyone, with no champion.", Confirm: "Call it off", Dismiss: "Play on"}
		r.ask(q, func(yes bool) engine.Transition {
			if yes {
				r.setTerms(terms)
			}
			return engine.Stay()
		})
	}
}
