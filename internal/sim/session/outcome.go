package session

import (
	"fmt"
	"strconv"
	"strings"

	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
)

// Outcome is what a fixture came to.
type Outcome struct {
	Mode      Mode
	Rival     string // as in the fixture
	People    []int  // the seats that people played
	Winner    int    // -1 if no seat has the target
	Teams     bool
	Standings []int // the seats, from first to last
	Scores    []int
	Rounds    []Round
	Steps     int    // see match.Match.Steps
	Hash      uint64 // see match.Match.Hash
}

// Round is a decided round, with the top that each seat played in it.
type Round struct {
	match.Result
	Lineup []parts.Entry
}

// Outcome is that of the rounds decided so far.
func (s *Session) Outcome() Outcome {
	m := s.Match()
	o := Outcome{Mode: s.Mode, Rival: s.Rival, People: s.People(), Scores: m.Scores(), Steps: m.Steps(), Hash: m.Hash()}
	o.Teams = s.Teams
	o.Standings = m.Standings()
	o.Winner, _ = m.Winner()
	for i, result := range m.Results() {
		round := Round{Result: result}
		for seat, place := range s.lineups[i] {
			round.Lineup = append(round.Lineup, s.Seats[seat].Deck[place].Top.Entry)
		}
		o.Rounds = append(o.Rounds, round)
	}
	return o
}

// Won reports whether a seat is the winner, or the winner's team-mate.
func (o Outcome) Won(seat int) bool {
	return seat == o.Winner || o.Winner >= 0 && o.Teams && match.TeamOf(seat, len(o.Scores)) == match.TeamOf(o.Winner, len(o.Scores))
}

// Score is the seats' points with hyphens between them, as in "4-1".
func (o Outcome) Score() string {
	points := make([]string, len(o.Scores))
	for seat, score := range o.Scores {
		points[seat] = strconv.Itoa(score)
	}
	return strings.Join(points, "-")
}

// String is the line by which two runs of a match are compared. Scripts read it from `gyre --demo`.
func (o Outcome) String() string {
	return fmt.Sprintf("score %s, steps %d, hash %016x", o.Score(), o.Steps, o.Hash)
}
