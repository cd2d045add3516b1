package states

import (
	"cmp"
	"fmt"
	"io"

	"gyre/engine"
	"gyre/internal/ai"
	"gyre/internal/input"
	"gyre/internal/league"
	"gyre/internal/match"
	"gyre/internal/session"
	"gyre/internal/stock"
)

// Who plays a seat: a person, or the computer at an ai.Level counted from here.
const (
	person   = iota
	assisted // a person with launch assist
	computer
)

// playerNames is those of every kind of player, in order.
func playerNames() []string {
	names := []string{person: "Person", assisted: "With assist"}
	for level := range ai.Level(ai.Levels) {
		names = append(names, level.String())
	}
	return names
}

// entry is a seat in a match.
type entry struct {
	deck      []stock.Entrant // one top, or three for a deck battle, each spun as it will be
	player    int
	character ai.Character  // of a computer
	devices   input.Sources // of a person; none takes them all
	name      string        // of a rival or the coach; otherwise it follows from the player
}

func (e *entry) human() bool { return e.player < computer }

// newEntry gives a computer the style that suits its first top.
func newEntry(player int, deck ...stock.Entrant) entry {
	return entry{deck: deck, player: player, character: ai.Character{Level: ai.Level(max(0, player-computer)), Style: ai.StyleFor(deck[0].Type)}}
}

// fixture is a match that is ready to be played, and what it is played for.
type fixture struct {
	entries []entry
	stage   stock.Stage
	rules   match.Rules
	target  int

	// from is the screen that set it up. One that stays on the stack beneath, as an editor does, is popped back to.
	from    engine.StateID
	beneath bool
	demo    io.Writer     // if set, it plays itself out and its score is written here
	rival   *league.Rival // of a league match
}

func targets() []int { return []int{1, 3, 4, 5, 7} }

func (f *fixture) people() (count int) {
	for i := range f.entries {
		if f.entries[i].human() {
			count++
		}
	}
	return count
}

// trial reports whether it is practice, which has no results and counts for nothing.
func (f *fixture) trial() bool { return f.beneath && f.rival == nil }

// leave goes back to the screen that set it up.
func (f *fixture) leave() engine.Transition {
	if f.beneath {
		return engine.Pop(nil)
	}
	return engine.Change(f.from, nil)
}

// leaving is the label of the button that does so.
func (f *fixture) leaving() string {
	switch {
	case f.rival != nil:
		return "League"
	case f.from == engine.Home:
		return "End the lesson"
	case f.beneath:
		return "End the test"
	}
	return "Change tops"
}

// shareKeyboard splits the devices between two people. The first gamepad goes to the second.
func (f *fixture) shareKeyboard() {
	if f.people() == 2 {
		f.entries[0].devices = input.Of(input.LeftKeys, input.Mouse, input.Pad+1, input.Pad+3)
		f.entries[1].devices = input.Of(input.RightKeys, input.Pad, input.Pad+2)
	}
}

// who is each seat's player, as the screens call them.
func (f *fixture) who() []string {
	names := make([]string, len(f.entries))
	for seat, e := range f.entries {
		switch {
		case !e.human():
			names[seat] = cmp.Or(e.name, e.character.Level.String())
		case f.people() == 1:
			names[seat] = "You"
		default:
			names[seat] = fmt.Sprint("Player ", seat+1)
		}
	}
	return names
}

// plan is the fixture as a session takes it, with no controls for its people yet.
func (f *fixture) plan(seed uint64) session.Fixture {
	plan := session.Fixture{Stadium: f.stage.Stadium, StadiumMesh: f.stage.Arena.Mesh, Rules: f.rules, Target: f.target, Seed: seed}
	plan.Mode = map[engine.StateID]session.Mode{engine.Decks: session.DeckBattle, engine.Melee: session.Melee, engine.Home: session.Lesson}[f.from]
	switch {
	case f.rival != nil:
		plan.Mode, plan.Rival = session.League, f.rival.ID
	case f.demo != nil:
		plan.Mode = session.Demo
	case f.beneath && plan.Mode == session.Duel:
		plan.Mode = session.Practice
	}
	for _, e := range f.entries {
		seat := session.Seat{Name: e.name, Human: e.human(), Character: e.character}
		for _, top := range e.deck {
			seat.Deck = append(seat.Deck, match.Entrant{Top: top.Top, Mesh: top.Look().Mesh})
		}
		plan.Seats = append(plan.Seats, seat)
	}
	return plan
}
