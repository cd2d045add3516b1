package batch

import (
	"math"
	"slices"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Where returns the rounds that pass a test.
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
		quiet += b.Result.Quiet()
		total += b.Result.Duration
	}
	return 100 * float64(quiet/total)
}

// Hash digests the final state of every round.
func (bouts Bouts) Hash() (hash uint64) {
	for _, b := range bouts {
		hash = match.Combine(hash, b.Result.Hash)
	}
	return hash
}

// Decided reports whether the round had a winner.
func (b *Bout) Decided() bool { return b.Result.Winner >= 0 }

// Early reports whether the round ended before the gates of the arcade rules would have opened, or as they did.
func (b *Bout) Early() bool { return b.Result.Duration <= moment.GateTime }

// WonBy returns a test for rounds that a seat won.
func WonBy(seat int) func(*Bout) bool { return func(b *Bout) bool { return b.Result.Winner == seat } }

// EndedBy returns a test for decided rounds that ended with a finish.
func EndedBy(finish moment.Finish) func(*Bout) bool {
	return func(b *Bout) bool { return b.Decided() && b.Result.Finish == finish }
}

// WinRate is the first seat's share of the decided rounds, with Wilson's 95% interval, in percent.
func (bouts Bouts) WinRate() (rate, low, high float64) {
	const z = 1.96
	n := float64(len(bouts.Where((*Bout).Decided)))
	if n == 0 {
		return 50, 0, 100
	}
	p := float64(len(bouts.Where(WonBy(0)))) / n
	middle := (p + z*z/(2*n)) / (1 + z*z/n)
	half := float64(z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n))
	return 100 * p, 100 * (middle - half), 100 * (middle + half)
}
