// Package bracket is the pairing and the standings of a tournament, in four formats. It knows entrants only by their
// seeds.
//
// A [Record] holds the facts: results and drop-outs. A [Bracket] is laid out afresh from them and never changes. Each
// change returns a new one, so a correction can be tried, and what it would undo can be shown, before it is kept.
package bracket

import (
	"errors"
	"fmt"
	"slices"
)

// What a match has in place of an entrant.
const (
	Nobody    = -1 // the other side has a bye
	Undecided = -2 // an earlier match will say
)

// State is how far a match has got.
type State uint8

// The states.
const (
	Waiting  State = iota // for an earlier match
	Ready                 // to be played
	Played                // it has a Result
	Walkover              // an entrant has dropped out
	Bye                   // a side is empty, so there is nothing to play
)

// Side is the part of an elimination bracket that a match is in.
type Side uint8

// The sides.
const (
	Winners Side = iota // and every match of the other formats
	Losers
	Finals // of double elimination
)

// Match is one meeting, played or not.
type Match struct {
	ID     int // its index in Bracket.Matches, which is the order of play
	Number int // as people are shown it: from 1, and 0 for a bye
	Round  int // from 1. Nobody has two matches in one
	Side   Side
	Column int // the round within its side, from 0

	Entrants [2]int
	From     [2]Source // in an elimination bracket
	State    State
	Result   *Result // if it is Played
	Winner   int     // an entrant, Nobody or Undecided, as is Loser
	Loser    int
}

// Source is where a match gets an entrant from. It looks past byes.
type Source struct {
	Match int // an ID, or Nobody for a place that is seeded
	Loser bool
}

// Open reports whether the match has yet to be decided.
func (m *Match) Open() bool { return m.State <= Ready }

// Has reports whether an entrant is in the match.
func (m *Match) Has(entrant int) bool { return slices.Contains(m.Entrants[:], entrant) }

// Bracket is an event as it stands. It is read-only.
type Bracket struct {
	Record
	Matches []Match // a Swiss round is there only once it can be paired

	results  map[int]*Result // by match
	numbered int
}

// New lays out a record. It fails if the record is out of bounds, or has a result that fits no match.
func New(r Record) (*Bracket, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	b := layOut(r)
	for i := range r.Results {
		if result := &r.Results[i]; !b.counts(result) {
			return nil, fmt.Errorf("result %d is not of a match that the bracket has, or is that match's second", i+1)
		}
	}
	return b, nil
}

func layOut(r Record) *Bracket {
	b := &Bracket{Record: r, Matches: make([]Match, 0, r.Length()+r.Size), results: make(map[int]*Result, len(r.Results))}
	for i := range r.Results {
		b.results[r.Results[i].Match] = &r.Results[i]
	}
	switch r.Format {
	case Single, Double:
		b.layOutElimination()
	case RoundRobin:
		b.layOutRoundRobin()
	case Swiss:
		b.layOutSwiss()
	}
	return b
}

func (b *Bracket) counts(r *Result) bool {
	return r.Match >= 0 && r.Match < len(b.Matches) && b.Matches[r.Match].Result == r
}

// add appends a match, decided as far as the record allows, and returns its ID.
func (b *Bracket) add(m Match) int {
	m.ID = len(b.Matches)
	m.Winner, m.Loser = Undecided, Undecided
	first, second := m.Entrants[0], m.Entrants[1]
	decide := func(state State, firstWins bool) {
		m.State = state
		m.Winner = first
		m.Loser = second
		if !firstWins {
			m.Winner, m.Loser = m.Loser, m.Winner
		}
	}
	switch result := b.results[m.ID]; {
	case m.Has(Nobody):
		decide(Bye, second == Nobody)
	case m.Has(Undecided):
		m.State = Waiting
	case result != nil && result.Entrants == m.Entrants:
		m.Result = result
		decide(Played, result.Scores[0] > result.Scores[1])
	case b.HasDropped(first) || b.HasDropped(second):
		firstToGo := b.Dropped[slices.IndexFunc(b.Dropped, m.Has)] // so that a walkover stands if its winner drops out too
		decide(Walkover, firstToGo == second)
	default:
		m.State = Ready
	}
	if m.State != Bye {
		b.numbered++
		m.Number = b.numbered
	}
	b.Matches = append(b.Matches, m)
	return m.ID
}

// addRound appends a round of a format in which no match feeds another.
func (b *Bracket) addRound(column int, pairs [][2]int) {
	for _, pair := range pairs {
		b.add(Match{Round: column + 1, Column: column, Entrants: pair, From: [2]Source{{Match: Nobody}, {Match: Nobody}}})
	}
}

// HasDropped reports whether an entrant has dropped out.
func (b *Bracket) HasDropped(entrant int) bool { return slices.Contains(b.Dropped, entrant) }

// Upcoming returns the matches that can be played now, in the order of play.
func (b *Bracket) Upcoming() (ready []*Match) {
	for i := range b.Matches {
		if b.Matches[i].State == Ready {
			ready = append(ready, &b.Matches[i])
		}
	}
	return ready
}

// Over reports whether nothing is left to play.
func (b *Bracket) Over() bool {
	return !slices.ContainsFunc(b.Matches, func(m Match) bool { return m.Open() })
}

// Rounds is how many there will be, as far as is known.
func (b *Bracket) Rounds() int {
	if b.Format == Swiss && !b.Over() {
		return b.swissRounds()
	}
	if len(b.Matches) == 0 {
		return 0
	}
	return b.Matches[len(b.Matches)-1].Round
}

// Length is how many matches an event has if nobody drops out. Double elimination may need one more.
func (r *Record) Length() int {
	switch r.Format {
	case Single:
		return r.Size - 1
	case Double:
		return 2*r.Size - 2
	case RoundRobin:
		return r.Size * (r.Size - 1) / 2
	}
	return r.swissRounds() * (r.Size / 2)
}

// With returns the bracket with a new or a corrected result. Later results that no longer fit are left out; see Undone.
func (b *Bracket) With(result Result) (*Bracket, error) {
	if err := result.check(); err != nil {
		return nil, err
	}
	if result.Match < 0 || result.Match >= len(b.Matches) {
		return nil, errors.New("there is no such match")
	}
	m := &b.Matches[result.Match]
	if m.Entrants != result.Entrants || m.State != Ready && m.State != Played {
		return nil, errors.New("those two are no longer due to meet in that match")
	}
	r := b.Record
	r.Results = append(b.resultsBut(m.ID), result)
	if r.Format == Swiss && m.Column == len(r.Pairings) {
		r.Pairings = append(slices.Clip(r.Pairings), b.pairsOf(m.Column))
	}
	return settle(r), nil
}

// Without returns the bracket with a match's result taken back, so that it can be played again.
func (b *Bracket) Without(match int) *Bracket {
	r := b.Record
	r.Results = b.resultsBut(match)
	return settle(r)
}

func (b *Bracket) resultsBut(match int) []Result {
	return slices.DeleteFunc(slices.Clone(b.Results), func(r Result) bool { return r.Match == match })
}

// Drop returns the bracket with an entrant dropped out. Their results stand, and their other matches are walkovers.
func (b *Bracket) Drop(entrant int) (*Bracket, error) {
	switch {
	case entrant < 0 || entrant >= b.Size:
		return nil, errors.New("there is no such entrant")
	case !b.StillIn(entrant):
		return nil, errors.New("they have no match left to play")
	}
	r := b.Record
	r.Dropped = append(slices.Clip(r.Dropped), entrant)
	return settle(r), nil
}

// Reinstate returns the bracket with a drop-out taken back. The walkovers that it gave are to be played after all.
func (b *Bracket) Reinstate(entrant int) *Bracket {
	r := b.Record
	r.Dropped = slices.DeleteFunc(slices.Clone(r.Dropped), func(e int) bool { return e == entrant })
	return settle(r)
}

// StillIn reports whether an entrant may have a match left to play.
func (b *Bracket) StillIn(entrant int) bool {
	if b.HasDropped(entrant) || b.Over() {
		return false
	}
	roundsLeft := b.Format == Swiss && b.Matches[len(b.Matches)-1].Round < b.swissRounds()
	return roundsLeft || slices.ContainsFunc(b.Matches, func(m Match) bool { return m.Open() && m.Has(entrant) })
}

// settle lays out a record that has just been changed, and forgets what no longer holds.
func settle(r Record) *Bracket {
	b := layOut(r)
	r.Results = make([]Result, 0, len(r.Results))
	begun := 0 // rounds, up to the last that has a result
	for i := range b.Results {
		if result := &b.Results[i]; b.counts(result) {
			r.Results = append(r.Results, *result)
			begun = max(begun, b.Matches[result.Match].Round)
		}
	}
	if len(r.Results) == len(b.Results) && len(r.Pairings) <= begun {
		return b
	}
	r.Pairings = r.Pairings[:min(begun, len(r.Pairings))]
	return layOut(r)
}

// Undone returns the matches that have a result here, and have lost it in a changed bracket.
func (b *Bracket) Undone(changed *Bracket) (undone []*Match) {
	for _, result := range b.Results {
		if changed.results[result.Match] == nil {
			undone = append(undone, &b.Matches[result.Match])
		}
	}
	return undone
}
