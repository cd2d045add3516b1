// Package tournament is an event for a club night: named entrants with their registered tops, house rules, the
// matches that they make, and the event's file and exports. Package bracket does the pairing.
package tournament

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/sim/ai"
)

// Tournament is one event, and its file. Copies share their slices, so replace those rather than changing them.
type Tournament struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Date    string `json:"date"`            // as it is shown
	Online  bool   `json:"online,omitzero"` // it is a member's record of one that a room ran, and cannot be played on
	Started bool   `json:"started"`         // until then it is a draft, with no registered tops and no bracket
	Seed    uint64 `json:"seed,string"`

	Rules    Rules          `json:"rules"`
	Entrants []Entrant      `json:"entrants,omitempty"` // the best seed first
	Record   bracket.Record `json:"bracket"`
}

// Entrant is a person or a computer, and what they play with.
type Entrant struct {
	Name   string `json:"name"`
	Player Player `json:"player"`
	// Choices is what was picked for a draft. It is kept so that the event can be run again.
	Choices []Choice `json:"choices,omitempty"`
	// Tops is copied when the event starts, so that no later edit in the workshop changes it.
	Tops []blueprint.Top `json:"tops,omitempty"`
	// TopNames stands in for Tops in an online event, where only the host holds them.
	TopNames []string `json:"top_names,omitempty"`
}

// Choice is a top that is picked, but not yet registered.
type Choice struct {
	Top       string `json:"top,omitzero"` // the id of a stock top or of one in the profile; empty for a random one
	Clockwise bool   `json:"clockwise,omitzero"`
}

// Player is who plays for an entrant: a person, or the computer at a level, named in small letters.
type Player string

// The players who are people.
const (
	Person   Player = "person"
	Assisted Player = "assisted" // with launch assist
)

// Computer returns the player of a level.
func Computer(level ai.Level) Player { return Player(strings.ToLower(level.String())) }

// Players returns the people, and then the computer's levels from the lowest.
func Players() []Player {
	players := []Player{Person, Assisted}
	for level := range ai.Level(ai.Levels) {
		players = append(players, Computer(level))
	}
	return players
}

// Human reports whether it is a person.
func (p Player) Human() bool { return p == Person || p == Assisted }

// Level is a computer's.
func (p Player) Level() ai.Level {
	return ai.Level(max(0, slices.Index(Players(), p)-slices.Index(Players(), Computer(ai.Rookie))))
}

// Title is "Person", or a computer's level.
func (p Player) Title() string {
	if p.Human() {
		return "Person"
	}
	return p.Level().String()
}

// Deck lists the names of the entrant's tops.
func (e *Entrant) Deck() string {
	names := slices.Clone(e.TopNames)
	for i := range e.Tops {
		names = append(names, e.Tops[i].Name)
	}
	return strings.Join(names, ", ")
}

// Files returns the names of the models and the picture that the event needs.
func (t *Tournament) Files() (names []string) {
	for _, e := range t.Entrants {
		for i := range e.Tops {
			names = append(names, e.Tops[i].Files()...)
		}
	}
	if t.Rules.OwnStadium != nil {
		names = append(names, t.Rules.OwnStadium.Files()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Taken reports whether an entrant has a name already. Brackets are in capitals, so case does not tell two apart.
func (t *Tournament) Taken(name string) bool {
	return slices.ContainsFunc(t.Entrants, func(e Entrant) bool { return strings.EqualFold(e.Name, name) })
}

// Rename gives an entrant another name, which must be free.
func (t *Tournament) Rename(entrant int, text string) error {
	name, err := blueprint.Name(text)
	switch {
	case err != nil:
		return err
	case entrant >= len(t.Entrants):
		return errors.New("there is no such entrant")
	case t.Taken(name) && !strings.EqualFold(name, t.Entrants[entrant].Name):
		return fmt.Errorf("%s has entered already", name)
	}
	t.Entrants = slices.Clone(t.Entrants)
	t.Entrants[entrant].Name = name
	return nil
}

// Start closes the entries of a draft whose tops have been registered, and makes the draw.
func (t *Tournament) Start() error {
	started := *t
	started.Started = true
	started.Record = t.Plan()
	if err := started.check(); err != nil {
		return err
	}
	*t = started
	return nil
}

// Plan is the record that a draft would start with.
func (t *Tournament) Plan() bracket.Record {
	r := bracket.Record{Format: t.Record.Format, Size: len(t.Entrants)}
	if r.Format == bracket.Swiss {
		r.SwissRounds = max(0, min(t.Record.SwissRounds, bracket.MaxSwissRounds(r.Size)))
	}
	return r
}

// Again returns a draft with the same entrants, choices and rules.
func (t *Tournament) Again() Tournament {
	draft := Tournament{Name: t.Name, Rules: t.Rules, Record: t.Plan()}
	for _, e := range t.Entrants {
		draft.Entrants = append(draft.Entrants, Entrant{Name: e.Name, Player: e.Player, Choices: e.Choices})
	}
	return draft
}

// Bracket lays out an event that has started.
func (t *Tournament) Bracket() *bracket.Bracket {
	b, err := bracket.New(t.Record)
	if err != nil {
		panic(err) // Decode and Start have checked the record, and a bracket's changes keep it sound
	}
	return b
}

// An Amendment is a change to a bracket: a result, a correction or a drop-out.
type Amendment func(*bracket.Bracket) (*bracket.Bracket, error)

// Amend changes the bracket. If that takes results back, later matches get new seeds, so that two computers do not
// just repeat the one that they played.
func (t *Tournament) Amend(amendment Amendment) error {
	if !t.Started {
		return errors.New("the tournament has not started")
	}
	before := t.Bracket()
	after, err := amendment(before)
	if err != nil {
		return err
	}
	if len(before.Undone(after)) > 0 {
		t.Seed++
	}
	t.Record = after.Record
	return nil
}

// Automatic reports whether two computers are in a match whose entrants are known.
func (t *Tournament) Automatic(m *bracket.Match) bool {
	return !t.Entrants[m.Entrants[0]].Player.Human() && !t.Entrants[m.Entrants[1]].Player.Human()
}

// Pairing names a match's entrants, as in "Ada v Bo".
func (t *Tournament) Pairing(m *bracket.Match) string {
	return fmt.Sprintf("%s v %s", t.Entrants[m.Entrants[0]].Name, t.Entrants[m.Entrants[1]].Name)
}

// Summary is an event as a list shows it.
type Summary struct {
	Name, Date      string
	Format          bracket.Format
	Entrants        int
	Played          int // matches
	Online, Started bool
	Next            string // such as "Semi-final: Ada v Bo"; empty unless it is under way
	Champion        string // empty until it is over
	PersonWon       bool   // the champion is no computer
}

// Summary sums the event up.
func (t *Tournament) Summary() Summary {
	s := Summary{Name: t.Name, Date: t.Date, Format: t.Record.Format, Entrants: len(t.Entrants), Online: t.Online, Started: t.Started}
	if !t.Started {
		return s
	}
	b := t.Bracket()
	s.Played = len(b.Results)
	if next := b.Upcoming(); len(next) > 0 {
		s.Next = fmt.Sprintf("%s: %s", b.Stage(next[0]), t.Pairing(next[0]))
	} else {
		champion := t.Entrants[b.Standings()[0].Entrant]
		s.Champion = champion.Name
		s.PersonWon = champion.Player.Human()
	}
	return s
}
