package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
)

// The limits of house rules.
const (
	MaxTarget = 15
	maxBans   = 128
	maxID     = 64 // bytes of a catalogue id
)

// Rules are an event's house rules.
type Rules struct {
	Stadium    string             `json:"stadium,omitzero"` // a catalogue id; empty for the default or for OwnStadium
	OwnStadium *blueprint.Stadium `json:"own_stadium,omitzero"`
	Pure       bool               `json:"pure"`
	Decks      bool               `json:"decks"`
	OpenClass  bool               `json:"open_class"`
	Target     int                `json:"target"`
	Scoring    match.Scoring      `json:"scoring,omitzero"`
	Banned     Bans               `json:"banned,omitempty"`
}

// DefaultRules are those of a standard match, for regulation tops.
func DefaultRules() Rules { return Rules{Target: session.DefaultTarget} }

// DeckSize is how many tops each entrant registers.
func (r *Rules) DeckSize() int {
	if r.Decks {
		return match.DeckSize
	}
	return 1
}

// Check returns the first rule that is out of range, as an error.
func (r *Rules) Check() error {
	switch {
	case r.Target < 1 || r.Target > MaxTarget:
		return fmt.Errorf("the target is %d; it must be from 1 to %d", r.Target, MaxTarget)
	case len(r.Stadium) > maxID:
		return errors.New("the stadium's id is too long")
	}
	err := cmp.Or(r.Scoring.Check(), r.Banned.Check())
	if r.OwnStadium != nil {
		err = cmp.Or(err, r.OwnStadium.Check())
	}
	return err
}

// Admit returns the reason why some tops may not be entered together, if there is one.
func (r *Rules) Admit(deck ...parts.Top) error {
	for i := range deck {
		top := &deck[i]
		if !r.OpenClass && !top.Regulation() {
			return fmt.Errorf("%s is open class, and the rules are regulation", top.Name)
		}
		if err := r.Banned.Admit(top); err != nil {
			return err
		}
	}
	return match.CheckDeck(deck)
}

// Terms puts the rules into a few phrases, such as "First to 4".
func (r *Rules) Terms() []string {
	either := func(condition bool, ifTrue, ifFalse string) string {
		return map[bool]string{true: ifTrue, false: ifFalse}[condition]
	}
	s := cmp.Or(r.Scoring, match.StandardScoring())
	terms := []string{
		fmt.Sprintf("First to %d", r.Target),
		either(r.Decks, "Decks of three", "Single tops"),
		either(r.Pure, "Pure physics", "Arcade rules"),
		either(r.OpenClass, "Open class", "Regulation class"),
		fmt.Sprintf("Spin %d, knock-out %d, burst %d, gold pocket %d", s.Spin, s.Out, s.Burst, s.Marked),
	}
	if len(r.Banned) > 0 {
		terms = append(terms, fmt.Sprintf("Banned: %v", r.Banned))
	}
	return terms
}

// Bans is a list of parts, each as its kind, a colon and its id: "driver:quill". The id parts.OwnID stands for every
// part of that kind that a player has made.
type Bans []string

// Ban is the item of Bans for a part.
func Ban(kind parts.Kind, id string) string { return fmt.Sprintf("%v:%s", kind, id) }

// Toggled returns the list with a ban added, or taken off if it was there.
func (b Bans) Toggled(ban string) Bans {
	if i := slices.Index(b, ban); i >= 0 {
		return slices.Concat(b[:i], b[i+1:])
	}
	return append(slices.Clip(b), ban)
}

// Check returns an error unless each ban has the right form. An id that the catalogue lacks bans nothing.
func (b Bans) Check() error {
	if len(b) > maxBans {
		return fmt.Errorf("%d parts are banned; the limit is %d", len(b), maxBans)
	}
	for _, ban := range b {
		kind, id, _ := strings.Cut(ban, ":")
		if id == "" || len(id) > maxID || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			return fmt.Errorf("the ban %.64q is not a kind of part, a colon and an id", ban)
		}
		if err := datafile.Among("kind of part", kind, parts.KindNames()); err != nil {
			return err
		}
	}
	return nil
}

// Admit returns an error that names a top's first banned part, if it has one.
func (b Bans) Admit(top *parts.Top) error {
	for _, part := range top.Parts {
		switch {
		case !slices.Contains(b, Ban(part.Kind, part.ID)):
		case top.OnePiece():
			return fmt.Errorf("%s is home-made in one piece, and home-made %vs are banned", top.Name, part.Kind)
		case part.ID == parts.OwnID:
			return fmt.Errorf("%s has a home-made %v, and those are banned", top.Name, part.Kind)
		default:
			return fmt.Errorf("%s has the %s %v, which is banned", top.Name, part.Name, part.Kind)
		}
	}
	return nil
}

// String lists the bans for people, as in "quill driver, home-made layers".
func (b Bans) String() string {
	var names []string
	for _, ban := range b {
		kind, id, _ := strings.Cut(ban, ":")
		if id == parts.OwnID {
			names = append(names, fmt.Sprintf("home-made %ss", kind))
		} else {
			names = append(names, fmt.Sprintf("%s %s", id, kind))
		}
	}
	return strings.Join(names, ", ")
}
