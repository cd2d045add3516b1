package bracket

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
)

// The limits of an event.
const (
	MinSize        = 3
	MaxSize        = 32
	MaxScore       = 99
	maxSwissRounds = 8
	maxReplayName  = 24
)

// Format is how entrants are paired. Its values are stored, sent and typed on command lines.
type Format string

// The formats.
const (
	Single     Format = "single"
	Double     Format = "double"
	RoundRobin Format = "round-robin"
	Swiss      Format = "swiss"
)

// Formats returns every format.
func Formats() []Format { return []Format{Single, Double, RoundRobin, Swiss} }

// Check returns an error, which suggests the nearest name, unless the format is one of Formats.
func (f Format) Check() error {
	return datafile.Among("format", string(f), []string{string(Single), string(Double), string(RoundRobin), string(Swiss)})
}

// Elimination reports whether losing puts an entrant out.
func (f Format) Elimination() bool { return f == Single || f == Double }

// Record is all that is stored of an event. An entrant is a number from 0, and the best seed is the lowest.
type Record struct {
	Format      Format `json:"format"`
	Size        int    `json:"size"`
	SwissRounds int    `json:"swiss_rounds,omitzero"` // 0 for DefaultSwissRounds
	// Pairings holds each Swiss round from its first result on, so that a correction cannot pair again a round that
	// has begun. A bye is paired with Nobody.
	Pairings [][][2]int `json:"swiss_pairings,omitempty"`
	Results  []Result   `json:"results,omitempty"` // in the order that they came
	Dropped  []int      `json:"dropped,omitempty"`
}

// Result is the score of a match. The higher score wins.
type Result struct {
	Match    int    `json:"match"` // its ID
	Entrants [2]int `json:"entrants"`
	Scores   [2]int `json:"scores"`
	Typed    bool   `json:"typed,omitzero"`
	Forfeit  bool   `json:"forfeit,omitzero"` // the loser left in the middle of it
	Replay   string `json:"replay,omitzero"`  // a name that passes CheckName
}

// CheckName returns an error unless a name is safe as a file's on any system: a few small letters and digits.
func CheckName(name string) error {
	if name == "" || len(name) > maxReplayName || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return fmt.Errorf("%.32q is not a name of up to %d small letters and digits", name, maxReplayName)
	}
	return nil
}

func (r *Result) check() error {
	switch {
	case min(r.Scores[0], r.Scores[1]) < 0 || max(r.Scores[0], r.Scores[1]) > MaxScore:
		return fmt.Errorf("a score must be from 0 to %d", MaxScore)
	case r.Scores[0] == r.Scores[1]:
		return errors.New("a match cannot end level")
	case r.Replay != "":
		return CheckName(r.Replay)
	}
	return nil
}

// check bounds a record, so that laying it out is quick and indexes nothing out of range.
func (r *Record) check() error {
	switch {
	case r.Size < MinSize || r.Size > MaxSize:
		return fmt.Errorf("there are %d entrants; a tournament takes from %d to %d", r.Size, MinSize, MaxSize)
	case r.Format != Swiss && (r.SwissRounds != 0 || len(r.Pairings) > 0):
		return errors.New("only a Swiss tournament has a chosen number of rounds, or pairings")
	case r.SwissRounds < 0 || r.SwissRounds > MaxSwissRounds(r.Size):
		return fmt.Errorf("there are %d Swiss rounds; %d entrants can play from 1 to %d", r.SwissRounds, r.Size, MaxSwissRounds(r.Size))
	case len(r.Pairings) > r.swissRounds():
		return errors.New("more rounds are paired than the tournament has")
	case len(r.Results) > r.Size*r.Size:
		return errors.New("there are more results than matches")
	case !r.distinct(r.Dropped):
		return errors.New("the list of drop-outs repeats someone, or names someone who did not enter")
	}
	for i, pairs := range r.Pairings {
		if !r.lawful(pairs) {
			return fmt.Errorf("the pairings of round %d repeat someone, or name someone who did not enter", i+1)
		}
	}
	var err error
	for i := range r.Results {
		err = cmp.Or(err, r.Results[i].check())
	}
	return cmp.Or(r.Format.Check(), err)
}

// distinct reports whether each number is an entrant, and none is repeated.
func (r *Record) distinct(entrants []int) bool {
	for i, e := range entrants {
		if e < 0 || e >= r.Size || slices.Contains(entrants[:i], e) {
			return false
		}
	}
	return true
}

// lawful reports whether a round has a match, nobody twice, and no bye but its last pair.
func (r *Record) lawful(pairs [][2]int) bool {
	var entrants []int
	for _, pair := range pairs {
		entrants = append(entrants, pair[:]...)
	}
	if len(pairs) > 1 && entrants[len(entrants)-1] == Nobody {
		entrants = entrants[:len(entrants)-1]
	}
	return len(pairs) > 0 && r.distinct(entrants)
}
