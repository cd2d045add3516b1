package shell

import (
	"slices"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/league"
	"gyre/internal/player/save"
	"gyre/internal/sim/session"
)

// guestPrefix begins the id of each of the guest's tops in the library, since a profile that was copied by hand has the
// same ids as its original. No saved id has small letters.
const guestPrefix = "guest/"

// Guest returns the second player's profile, or nil if they have none.
func (p *Profile) Guest() *save.File { return p.guest.Load() }

// Invite opens a profile for the second player, whose tops join the library. An empty id closes it.
func (p *Profile) Invite(store *save.Store, id string) {
	var file *save.File
	if id != "" {
		var err error
		if file, err = store.Open(id); p.ui.Failed("That profile was not opened", err) {
			return
		}
		if notices := file.Notices(); len(notices) > 0 {
			p.ui.Warn(strings.Join(notices, " "))
		}
	}
	if p.flushGuest() { // or else their records would be dropped
		p.guest.Store(file)
	}
}

// flushGuest reports whether the guest has nothing left to save.
func (p *Profile) flushGuest() bool {
	return p.Guest() == nil || !p.ui.Failed("The second player's records could not be saved", p.Guest().Flush())
}

// allTops returns the blueprints of the player's tops, and then of the guest's.
func (p *Profile) allTops() []blueprint.Top {
	tops := slices.Clip(p.File.Tops)
	if guest := p.Guest(); guest != nil {
		for _, top := range guest.Tops {
			top.ID = guestPrefix + guest.ID + "/" + top.ID
			tops = append(tops, top)
		}
	}
	return tops
}

// NameSeats gives the first two people in a fixture their profiles' names, if the second has a profile.
func (p *Profile) NameSeats(f *session.Fixture) {
	if people := f.People(); len(people) > 1 && p.Guest() != nil {
		f.Seats[people[0]].Name = p.File.Name
		f.Seats[people[1]].Name = p.Guest().Name
	}
}

// CreditBoth adds a finished match to the records of the first two people in it, if the second has a profile.
func (p *Profile) CreditBoth(o session.Outcome) {
	guest := p.Guest()
	if guest == nil || len(o.People) < 2 || o.Winner < 0 {
		return
	}
	for _, round := range o.Rounds {
		for seat := range round.Lineup {
			id := &round.Lineup[seat].ID
			*id = strings.TrimPrefix(*id, guestPrefix+guest.ID+"/")
		}
	}
	p.Change(league.Record(o, o.People[0], o.People[1], guest))
	guest.Change(league.Record(o, o.People[1], o.People[0], p.File))
	p.flushGuest()
}
