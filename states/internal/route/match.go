package route

import (
	"slices"

	"gyre/engine"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/internal/view/loader"
)

// Match opens the screens of a match: a fixture, how it looks, and who holds which controls.
// Its seed and its people's players are filled in each time that it is played.
type Match struct {
	payload
	session.Fixture
	Stage    loader.Stage
	Venue    venue.ID
	Decks    [][]loader.Entrant // each seat's tops, with their looks
	Controls []Controls         // by seat; only people's count
	Event    *Event             // nil for a match that stands alone
}

// Event is a run of matches whose own screen stays beneath each of them. Its matches have no rematch.
type Event struct {
	Title     string // names the match's replay
	Return    string // the label of the button that goes back to the event's screen
	Notice    string // what to bear in mind, which is shown before each launch
	NoRestart bool   // a loss counts, so Pause does not offer to start again
	// Remark, if set, gives a line for the results.
	Remark func(session.Outcome) string
	// Decided, if set, is called as soon as the last round is, so that quitting on the results loses nothing.
	Decided func(session.Outcome)
	// Crowns, if set, is asked after Decided whether the match has made a champion of the seat that won it.
	Crowns func(winner int) bool
	// Recorded, if set, is called with the replay of a decided match, once that has been encoded.
	Recorded func(replay []byte)

	Seed    uint64   // of the match, however often it is restarted; 0 for a fresh one each time
	Sources *Sources // nil if the tops and the stadium are the library's
}

// Sources is what a replay needs of tops and a stadium that are not the library's.
type Sources struct {
	Blueprints replay.Blueprints
	Picture    string                            // the file on the stadium's floor, if any
	Read       func(name string) ([]byte, error) // gives that, and the tops' models
}

// Controls is how a person plays.
type Controls struct {
	Devices  input.Sources
	Assisted bool // they have launch assist, whatever the settings say
}

// NewMatch sets a fixture on a stage, and gives each of its tops a look. Any device works any person's seat.
func NewMatch(f session.Fixture, stage loader.Stage, withLooks func(parts.Top) loader.Entrant) Match {
	f.Stadium = stage.Stadium
	f.StadiumMesh = stage.Arena.Mesh
	f.Seats = slices.Clone(f.Seats)
	m := Match{Fixture: f, Stage: stage, Venue: venue.Usual(stage.ID), Decks: make([][]loader.Entrant, len(f.Seats))}
	for i := range f.Seats {
		var deck []match.Entrant
		for _, entrant := range f.Seats[i].Deck {
			top := withLooks(entrant.Top)
			deck = append(deck, match.Entrant{Top: top.Top, Mesh: top.Look().Mesh})
			m.Decks[i] = append(m.Decks[i], top)
		}
		m.Seats[i].Deck = deck
		m.Controls = append(m.Controls, Controls{Devices: input.Anyone})
	}
	return m
}

// Ready reports whether all of its tops are built. Until then it may be neither started nor shown, and must be made afresh
// in each frame, which is what asks the library for them.
func (m Match) Ready() bool {
	return !slices.ContainsFunc(slices.Concat(m.Decks...), func(top loader.Entrant) bool { return !top.Ready() })
}

// ShareDevices divides the devices, if two people play each other. The first gamepad goes to the second, who has no mouse.
func (m Match) ShareDevices() {
	if len(m.Seats) == 2 && len(m.People()) == 2 {
		m.Controls[0].Devices = input.Of(input.LeftKeys, input.Mouse, input.Pad+1, input.Pad+3)
		m.Controls[1].Devices = input.Of(input.RightKeys, input.Pad, input.Pad+2)
	}
}

// setupScreen returns the screen that a mode's match replaces on the stack. In any other mode, the screen that starts a
// match stays beneath it.
func setupScreen(mode session.Mode) (id engine.StateID, replaced bool) {
	id, replaced = map[session.Mode]engine.StateID{
		session.Duel:       engine.Selection,
		session.Demo:       engine.Selection,
		session.DeckBattle: engine.Decks,
		session.Melee:      engine.Melee,
	}[mode]
	return id, replaced
}

func (m Match) firstScreen() engine.StateID {
	if m.HasDecks() && len(m.People()) > 0 {
		return engine.Order
	}
	return engine.Launch
}

// Start goes into the match from the screen that set it up.
func (m Match) Start() engine.Transition {
	if _, replaced := setupScreen(m.Mode); replaced {
		return m.Restart()
	}
	return engine.Push(m.firstScreen(), m)
}

// Restart plays the match afresh, from one of its own screens.
func (m Match) Restart() engine.Transition { return engine.Change(m.firstScreen(), m) }

// Leave goes back to the screen that set the match up.
func (m Match) Leave() engine.Transition {
	if id, replaced := setupScreen(m.Mode); replaced {
		return engine.Change(id, nil)
	}
	return engine.Pop(nil)
}

// OnlineMatch opens the screens of a match on the one that the player's room is playing.
type OnlineMatch struct{ payload }

// Rematch is the result of an online match's screens when the player wants to play again.
type Rematch struct{ payload }
