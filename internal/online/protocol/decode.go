package protocol

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/sim/match"
)

// maxValues bounds the lists in a message before it is decoded, since an empty item is a few bytes of text and
// a hundred of memory. A full roster has about 130 values, and 550 with a tournament and every ban.
const maxValues = 1000

// ErrVersion is Decode's error for a message of another version.
var ErrVersion = errors.New("the message is of another version")

// Encode writes a message in this version.
func Encode(m Message) []byte {
	m.Version = Version
	data, err := json.Marshal(m)
	if err != nil {
		panic(err) // every field can be encoded, and a stadium's numbers have been checked
	}
	return data
}

// Decode reads and checks a message.
func Decode(data []byte) (Message, error) {
	var m Message
	if bytes.Count(data, []byte(",")) > maxValues {
		return m, errors.New("it has too many values")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&m)
	if err == nil && m.Version == Version {
		return m, m.check()
	}
	if version := datafile.Version(data); version > 0 && version != Version {
		return m, ErrVersion
	}
	return m, errors.Join(err, require(m.Version == Version, "it has no version"))
}

func require(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

func within(what string, value, most int) error {
	if value < 0 || value > most {
		return fmt.Errorf("%s is %d; the limit is %d", what, value, most)
	}
	return nil
}

func (m *Message) check() error {
	var faults []error
	if m.Hello != nil {
		faults = append(faults, m.Hello.check())
	}
	if m.Status != nil {
		faults = append(faults, errors.Join(checkNames(m.Status.Names), checkTops(m.Status.Tops)))
	}
	if m.Result != nil {
		faults = append(faults, m.Result.check())
	}
	if m.Withdraw != nil {
		faults = append(faults, nil)
	}
	if m.Asking != nil || m.Bye != nil {
		faults = append(faults, require(m.Asking == nil || m.Bye == nil, "it has two parts"))
	}
	if m.Roster != nil {
		faults = append(faults, m.Roster.check())
	}
	if m.Start != nil {
		faults = append(faults, m.Start.check())
	}
	if m.Say != nil {
		faults = append(faults, within("the phrase", m.Say.Phrase, Phrases-1))
	}
	if m.Entry != nil {
		faults = append(faults, m.Entry.check())
	}
	return errors.Join(require(len(faults) == 1, "it must have exactly one part"), errors.Join(faults...))
}

// checkName also cleans the name of control characters, as any name that a player types is.
func checkName(name *string) (err error) {
	*name, err = blueprint.Name(*name)
	return err
}

func checkNames(names []string) error {
	if err := within("the number of tops", len(names), match.DeckSize); err != nil {
		return err
	}
	var err error
	for i := range names {
		err = errors.Join(err, checkName(&names[i]))
	}
	return err
}

func checkTops(tops [][]byte) error {
	return errors.Join(within("the number of tops", len(tops), match.DeckSize), within("the size of the tops", DeckBytes(tops), MaxDeckBytes))
}

// DeckBytes is the size of some share files together.
func DeckBytes(tops [][]byte) (size int) {
	for _, top := range tops {
		size += len(top)
	}
	return size
}

// Check returns an error unless the token has the right form.
func (t Token) Check() error {
	raw, err := hex.DecodeString(string(t))
	return require(err == nil && len(raw) == 16, "a token is malformed")
}

func (r *Result) check() error {
	return errors.Join(within("the winner", r.Winner, 1), within("a score", r.Scores[0], bracket.MaxScore), within("a score", r.Scores[1], bracket.MaxScore))
}

func (h *Hello) check() error {
	return errors.Join(checkName(&h.Name), h.Player.Check(), h.Key.Check(), within("the simulation id's length", len(h.Simulation), 64))
}

// DeckSize is how many tops each player brings.
func (t *Terms) DeckSize() int {
	if t.Decks {
		return match.DeckSize
	}
	return 1
}

func (t *Terms) check() error {
	err := errors.Join(
		require(t.Target >= 1 && t.Target <= MaxTarget, "the target is out of range"),
		require((t.Stadium == "") == (t.OwnStadium != nil), "the terms must have one stadium"),
		within("the stadium id's length", len(t.Stadium), 64),
		t.Scoring.Check(),
		t.Banned.Check(),
	)
	if t.Format != "" {
		err = errors.Join(err, t.Format.Check())
	}
	if t.OwnStadium != nil {
		err = errors.Join(err, t.OwnStadium.Check(), require(t.OwnStadium.Picture == "", "a stadium's picture cannot be sent"))
	}
	return err
}

func (r *Roster) check() error {
	if err := within("the number of members", len(r.Members), MaxMembers); err != nil {
		return err
	}
	listed := slices.ContainsFunc(r.Members, func(m Member) bool { return m.ID == r.You })
	err := errors.Join(r.Terms.check(), require(listed, "the roster leaves out its reader"))
	for i := range r.Members {
		m := &r.Members[i]
		err = errors.Join(err, checkName(&m.Name), m.Player.Check(), checkNames(m.Tops))
	}
	if r.Tournament != nil {
		err = errors.Join(err, r.Tournament.check())
	}
	return err
}

func (s *Start) check() error {
	err := errors.Join(s.Terms.check(), require(s.Match > 0, "the match has no number"), checkName(&s.Played))
	if s.Tournament != "" || s.Stage != "" {
		err = errors.Join(err, bracket.CheckName(s.Tournament), checkName(&s.Stage))
	}
	for i := range s.Seats {
		seat := &s.Seats[i]
		complete := require(len(seat.Tops) == s.Terms.DeckSize(), "a seat has the wrong number of tops")
		err = errors.Join(err, checkName(&seat.Name), seat.Player.Check(), checkTops(seat.Tops), complete)
	}
	return err
}

func (e *Entry) check() error {
	secret := e.Kind == Commit || e.Kind == Reveal
	return errors.Join(
		require(slices.Contains([]Kind{Ready, Commit, Reveal, Inputs, Handover, Void, Quit, Away, Back}, e.Kind), "the entry is of an unknown kind"),
		require(secret && slices.Contains([]Topic{Seed, Order, Spin}, e.Topic) || !secret && e.Topic == "", "the entry has the wrong topic"),
		require(e.From >= 0, "the entry starts before its round"),
		within("the seat", e.Seat, 1),
		within("the leg", e.Leg, MaxLegs),
		within("the size of the entry", len(e.Data), MaxEntryData),
	)
}
