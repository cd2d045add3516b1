package session

import (
	"errors"
	"fmt"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
)

// Mode is what a match is played for.
type Mode uint8

// The modes.
const (
	Duel Mode = iota
	DeckBattle
	Melee
	League
	Lesson
	Practice   // a test from the workshop
	Demo       // the computer plays itself on screen
	Simulation // nobody follows the score: an analysis, or the battle behind a menu
	Online     // a room steps the match, so its seats need no players
	Tournament
	Gauntlet
)

func (m Mode) String() string {
	return [...]string{"duel", "deck battle", "melee", "league", "lesson", "practice", "demo", "simulation", "online", "tournament", "gauntlet"}[m]
}

// Competitive reports whether the mode's matches have results, count in the records and are kept as replays.
func (m Mode) Competitive() bool {
	return slices.Contains([]Mode{Duel, DeckBattle, Melee, League, Online, Tournament, Gauntlet}, m)
}

// Seat is one side of a fixture.
type Seat struct {
	Name      string          // of a rival, the coach or a person's profile; empty for anyone else
	Deck      []match.Entrant // one top, or match.DeckSize of them, each spun as it will be
	Human     bool            // a person, who chooses their own deck order
	Player    match.Player    // gives the commands; nil for the computer's own play
	Character ai.Character    // of the computer

	// KeepsOrder makes the computer play its deck as it lies, for as long as it is not behind after a turn through it.
	KeepsOrder bool
}

// Fixture is a match that is ready to be played.
type Fixture struct {
	Mode        Mode
	Seats       []Seat
	Stadium     *parts.Stadium
	StadiumMesh *mesh.Mesh // nil where nothing is drawn
	Rules       match.Rules
	Teams       bool // see match.TeamOf
	Target      int  // the points that win; 0 if only the goal ends it
	Scoring     match.Scoring
	Seed        uint64

	Rival string      // the id of a league match's rival
	Goal  func() bool // if set, the match ends with any round after which it reports true
}

// DefaultTarget is the points that win a match, unless the player chooses otherwise.
const DefaultTarget = 4

// Deck makes entrants of tops that will not be drawn.
func Deck(tops ...parts.Top) []match.Entrant {
	deck := make([]match.Entrant, len(tops))
	for i, top := range tops {
		deck[i].Top = top
	}
	return deck
}

// NewDemo is a duel of two Experts, with different stock tops that the seed picks.
func NewDemo(catalogue *parts.Catalogue, seed uint64) Fixture {
	const stream = 99 // keeps these draws apart from the players'
	random := geom.NewRandom(seed, stream)
	count := len(catalogue.Tops)
	first := random.Index(count)
	second := (first + 1 + random.Index(count-1)) % count

	f := Fixture{Mode: Demo, Stadium: catalogue.Stadiums[0], Rules: match.Arcade, Target: DefaultTarget, Seed: seed}
	for _, i := range [...]int{first, second} {
		top := catalogue.Tops[i].Spun(parts.Direction(random.Index(2)))
		f.Seats = append(f.Seats, Seat{Deck: Deck(top), Character: ai.Character{Level: ai.Expert, Style: ai.StyleFor(top.Type)}})
	}
	return f
}

// People is the seats that people play, in order.
func (f *Fixture) People() (seats []int) {
	for i := range f.Seats {
		if f.Seats[i].Human {
			seats = append(seats, i)
		}
	}
	return seats
}

// HasDecks reports whether each seat brings several tops, and plays them in turn.
func (f *Fixture) HasDecks() bool { return len(f.Seats[0].Deck) > 1 }

// check finds what package match does not look at.
func (f *Fixture) check() error {
	if f.Target <= 0 && f.Goal == nil {
		return errors.New("the match has no target and no goal, so it would never end")
	}
	for i, seat := range f.Seats {
		tops := len(seat.Deck)
		switch {
		case tops != 1 && tops != match.DeckSize || tops != len(f.Seats[0].Deck):
			return fmt.Errorf("seat %d has %d tops; either all have one, or all have %d", i+1, tops, match.DeckSize)
		case seat.Human && seat.Player == nil && f.Mode != Online:
			return fmt.Errorf("the person in seat %d has no controls", i+1)
		}
	}
	return nil
}
