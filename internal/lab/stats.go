package lab

import (
	"math"
	"slices"

	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/units"
)

// Where is the rounds for which the test holds.
func (bouts Bouts) Where(test func(*Bout) bool) (kept Bouts) {
	for _, b := range bouts {
		if test(b) {
			kept = append(kept, b)
		}
	}
	return kept
}

// Percent is the share of rounds for which the test holds; NaN of no rounds.
func (bouts Bouts) Percent(test func(*Bout) bool) float64 {
	return 100 * float64(len(bouts.Where(test))) / float64(len(bouts))
}

// Quantile is the duration within which the given share of the rounds end.
func (bouts Bouts) Quantile(share float64) units.Time {
	durations := make([]units.Time, len(bouts))
	for i, b := range bouts {
		durations[i] = b.Result.Duration
	}
	slices.Sort(durations)
	return durations[max(0, int(math.Ceil(share*float64(len(bouts))))-1)]
}

// QuietPercent is the share of all play time that comes after a round's last big hit.
func (bouts Bouts) QuietPercent() float64 {
	var quiet, total units.Time
	for _, b := range bouts {
		quiet, total = quiet+b.Result.Quiet(), total+b.Result.Duration
	}
	return 100 * float64(quiet/total)
}

// Hash digests the final state of every round.
func (bouts Bouts) Hash() (hash uint64) {
	for _, b := range bouts {
		hash = match.Combine(hash, b.Hash)
	}
	return hash
}

// Decided reports whether the round had a winner.
func (b *Bout) Decided() bool { return b.Result.Winner >= 0 }

// WonBy tests for a seat's win.
func WonBy(seat int) func(*Bout) bool { return func(b *Bout) bool { return b.Result.Winner == seat } }

// EndedBy tests for a decided round with the given finish.
func EndedBy(finish moment.Finish) func(*Bout) bool {
	return func(b *Bout) bool { return b.Decided() && b.Result.Finish == finish }
}
