// Package lineup is what a player picks before a match (tops, players, the stadium
// and the rules), the choosers for each, and the match that they make.
package lineup

import (
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/internal/view/loader"
	"gyre/states/internal/route"
)

// Pick is a top as it is chosen on a screen.
type Pick struct {
	ID        string
	Direction parts.Direction
	Random    bool // the top is drawn when the match starts; see Resolve
}

// Take picks one of the library's tops. A player's own top brings its spin direction with it.
func (p *Pick) Take(library *loader.Library, tops []loader.Entrant, index int) {
	p.ID = tops[index].ID
	p.Random = false
	if index >= len(library.Entrants) {
		p.Direction = tops[index].Direction
	}
}

// Find returns the picked top. If none has been picked, or it no longer exists, it returns the top at the fallback
// index.
func (p Pick) Find(tops []loader.Entrant, fallback int) loader.Entrant {
	if i := Index(tops, p.ID); i >= 0 {
		fallback = i
	}
	return tops[fallback%len(tops)].Spun(p.Direction)
}

// Index returns the position of the top with the given id, or -1.
func Index(tops []loader.Entrant, id string) int {
	return slices.IndexFunc(tops, func(e loader.Entrant) bool { return e.ID == id })
}

// Player is who plays a seat: a person, or the computer at some level.
type Player int

// The players. The computer's levels follow Rookie in order.
const (
	Person Player = iota
	AssistedPerson
	Rookie
)

// DefaultComputer is the opponent that a new player meets.
const DefaultComputer = Rookie + Player(ai.Regular)

// Human reports whether it is a person.
func (p Player) Human() bool { return p < Rookie }

// PlayerNames returns the name of every kind of player, in order.
func PlayerNames() []string {
	names := []string{Person: "Person", AssistedPerson: "With assist"}
	for level := range ai.Level(ai.Levels) {
		names = append(names, level.String())
	}
	return names
}

// Side is a player with their tops.
type Side struct {
	Player Player
	Deck   []loader.Entrant
}

// Terms is the stadium and the rules of a match.
type Terms struct {
	Stadium string // its id; empty for the default
	Venue   venue.Choice
	Rules   match.Rules
	Target  int
}

// Match makes a match between the sides. A computer with one top plays in the style that suits it. Two people divide
// the devices between them.
func (t Terms) Match(mode session.Mode, library *loader.Library, sides ...Side) route.Match {
	f := session.Fixture{Mode: mode, Rules: t.Rules, Target: t.Target}
	for _, side := range sides {
		seat := session.Seat{Human: side.Player.Human(), Character: ai.Character{Level: ai.Level(max(0, side.Player-Rookie))}}
		if len(side.Deck) == 1 {
			seat.Character.Style = ai.StyleFor(side.Deck[0].Type)
		}
		for _, top := range side.Deck {
			seat.Deck = append(seat.Deck, match.Entrant{Top: top.Top})
		}
		f.Seats = append(f.Seats, seat)
	}
	m := route.NewMatch(f, library.Stage(t.Stadium), library.Entrant)
	m.Venue = t.Venue.For(m.Stage.ID)
	for i, side := range sides {
		m.Controls[i].Assisted = side.Player == AssistedPerson
	}
	m.ShareDevices()
	return m
}

// Duel is the choices for a match of one top each. The workshop's tests and the analysis start from them too.
type Duel struct {
	Tops    [2]Pick
	Players [2]Player
	Terms
}

// NewDuel is the default battle.
func NewDuel() *Duel {
	return &Duel{Players: [2]Player{Person, DefaultComputer}, Terms: Terms{Target: session.DefaultTarget}}
}

// Match is the duel as it is chosen. A random pick stays as it last was.
func (d Duel) Match(library *loader.Library) route.Match { return d.match(session.Duel, library) }

// Practice is the duel as a test to one point, of a person against the computer.
func (d Duel) Practice(library *loader.Library) route.Match {
	d.Target = 1
	d.Players[0] = Person
	d.SetOpponent(route.Computer)
	return d.match(session.Practice, library)
}

func (d Duel) match(mode session.Mode, library *loader.Library) route.Match {
	var sides []Side
	for seat, pick := range d.Tops {
		sides = append(sides, Side{d.Players[seat], []loader.Entrant{pick.Find(library.AllTops(), seat)}})
	}
	return d.Terms.Match(mode, library, sides...)
}

// SetOpponent puts the given kind of opponent in the second seat, and changes the players as little as it can.
func (d *Duel) SetOpponent(opponent route.Opponent) {
	for seat, player := range d.Players {
		switch {
		case opponent == route.Friend && !player.Human():
			d.Players[seat] = Person
		case opponent == route.Computer && player.Human() && seat == 1:
			d.Players[seat] = DefaultComputer
		}
	}
}
