package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// The limits of a replay.
const (
	MaxBytes  = 256 << 20
	MaxRounds = 500
)

// The limits of one round.
const (
	longestRound = 1800                       // s of motion, in versions 1 and 2, whose rules had no time limit
	limitedRound = int(moment.RoundLimit) + 9 // s of motion since then, with the countdown and the finish

	maxMotionBytes  = 48 << 20 // unpacked
	maxCommandBytes = 8 << 20  // unpacked
	maxSampleValues = 24 << 20 // in the current columns: all of longestRound for two tops, and 12 minutes for eight
	maxEvents       = 1 << 19  // one in every step of longestRound, or of limitedRound for each of eight tops
)

// The limits of a header's numbers and words. They are far beyond what the rules give.
const (
	maxPoints     = 999
	maxLabelBytes = 256
)

// roundsLimit is the most that the rounds in a file of some size can really unpack to, in bytes. The motion of tops
// that stand still shrinks about 20-fold, and a run of zeros 1000-fold.
func roundsLimit(size int64) int64 { return 4<<20 + 200*size }

// eventLimit is the most events that a round can have. A top makes about one in each step for which it grinds on something.
func eventLimit(samples, seats int) int { return min(maxEvents, 2*seats*samples*sampleSteps+64) }

// sampleLimit is the most samples that one of the replay's rounds can have.
func (h *Header) sampleLimit() int {
	if h.Version >= 3 {
		return limitedRound * SampleRate
	}
	current := currentColumns()
	return min(longestRound*SampleRate, maxSampleValues/current.sampleWidth(len(h.Seats)))
}

// check bounds a header, so that showing it is quick and indexes nothing out of range.
func (h *Header) check() error {
	seats := len(h.Seats)
	switch {
	case seats < 2 || seats > moment.MaxTops || len(h.Rounds) == 0 || len(h.Rounds) > MaxRounds || len(h.Tops) > 4*moment.MaxTops:
		return fmt.Errorf("it has %d seats, %d tops and %d rounds", seats, len(h.Tops), len(h.Rounds))
	case h.Teams && !match.FitsTeams(seats):
		return fmt.Errorf("it has teams, but %d seats", seats)
	case h.Target < 0 || h.Target > maxPoints:
		return fmt.Errorf("its target is %d points", h.Target)
	case slices.ContainsFunc(h.labels(), unfitLabel):
		return errors.New("it has a name that is too long, or is not one line of text")
	}
	for i := range h.Tops {
		if err := h.Tops[i].Check(); err != nil {
			return err
		}
	}
	samples := h.sampleLimit()
	for i := range h.Rounds {
		if !h.Rounds[i].fits(seats, len(h.Tops), samples) {
			return fmt.Errorf("round %d is out of range", i+1)
		}
	}
	return cmp.Or(h.Scoring.Check(), h.Columns.check(), h.Stadium.Check())
}

// labels returns the header's free text.
func (h *Header) labels() []string {
	labels := []string{h.Game, h.Simulation, h.Played, h.Event, h.Picture, h.Stadium.ID, h.Stadium.Name}
	for _, seat := range h.Seats {
		labels = append(labels, seat.Player)
	}
	for i := range h.Rounds {
		labels = append(labels, h.Rounds[i].Finish)
	}
	return labels
}

func unfitLabel(text string) bool {
	return len(text) > maxLabelBytes || strings.ContainsFunc(text, unicode.IsControl)
}

// fits reports whether every number of a round is in range, in a replay of so many seats and tops.
func (r *Round) fits(seats, tops, maxSamples int) bool {
	below := func(limit int, numbers ...int) bool {
		return !slices.ContainsFunc(numbers, func(n int) bool { return n < 0 || n >= limit })
	}
	_, seedErr := unhex(r.Seed)
	_, hashErr := unhex(r.Hash)
	named := seedErr == nil && hashErr == nil && r.Number >= 0
	seated := len(r.Tops) == seats && below(tops, r.Tops...) && below(seats+1, r.Winner+1)
	scored := len(r.Earned) <= seats && below(maxPoints+1, r.Points) && below(maxPoints+1, r.Earned...)
	timed := below(maxSamples, r.Samples-1) && below(r.Samples, r.Decided) && r.Seconds >= 0 && r.Seconds <= longestRound
	marked := below(r.Samples, r.Hits...) && len(r.Hits) <= eventLimit(r.Samples, seats)
	return named && seated && scored && timed && marked
}
