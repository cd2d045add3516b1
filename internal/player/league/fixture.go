package league

import (
	"slices"

	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
)

// Challenge is the deck battle of the player's deck against a rival, in the rival's stadium. The player has the first seat.
func (c Career) Challenge(r *Rival) (session.Fixture, error) {
	_, deck, err := c.Fielded()
	return session.Fixture{
		Mode:    session.League,
		Rival:   r.ID,
		Stadium: r.Home,
		Rules:   match.Arcade,
		Target:  c.Tiers[r.Tier].Target,
		Seats: []session.Seat{
			{Deck: session.Deck(deck...), Human: true},
			{Deck: session.Deck(c.Lineup(r)...), Name: r.Name, Character: r.Character, KeepsOrder: true},
		},
	}, err
}

// Credit is what a match adds to a career.
type Credit struct {
	Change   func(*save.Profile) // to the records and the ladder
	Unlocked *Rival              // who was beaten for the first time; nil if nobody was
	Final    bool                // the match won the league's final, for the first time or again
}

// Credit works out what an outcome is worth. Only a competitive match that one person played to its end counts.
func (c Career) Credit(o session.Outcome) (credit Credit, counts bool) {
	if !o.Mode.Competitive() || len(o.People) != 1 || o.Winner < 0 {
		return credit, false
	}
	seat := o.People[0]
	if rival := c.Find(o.Rival); rival != nil && o.Winner == seat {
		credit.Final = rival == c.Final()
		if !c.Beaten(rival) {
			credit.Unlocked = rival
		}
	}
	credit.Change = func(p *save.Profile) {
		addToRecords(p, o, seat)
		if o.Rival != "" {
			p.Progress.Meetings = p.Progress.Meetings.With(o.Rival, o.Won(seat))
		}
		// The change may be applied again to a newer copy of the profile, in which the rival is already beaten.
		if credit.Unlocked != nil && !slices.Contains(p.Progress.Beaten, o.Rival) {
			p.Progress.Beaten = append(slices.Clip(p.Progress.Beaten), o.Rival)
			p.Progress.Unclaimed = o.Rival
		}
	}
	return credit, true
}
