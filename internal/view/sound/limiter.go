package sound

import "math"

// ceiling is the level that the mix never passes.
const ceiling = 0.9

const (
	lookAhead = 64         // samples
	recovery  = 5.0 / Rate // the share by which the memory of a peak fades in a sample
)

// limiter keeps the mix under the ceiling. It delays the sound, so that it can
// ease the gain down before a peak; turning down at the peak itself would clip it.
type limiter struct {
	recent [lookAhead]struct{ left, right, cut float64 }
	at     int
	peak   float64
	cuts   float64 // the sum of those in recent
}

func (l *limiter) next(left, right float64) (float64, float64) {
	// The remembered peak fades while its sample is in the delay line. Overstating it by that much keeps the gain
	// low enough until the sample has left.
	const margin = 1 / (1 - lookAhead*recovery)
	l.peak = max(margin*math.Abs(left), margin*math.Abs(right), l.peak*(1-recovery), ceiling)
	newest := &l.recent[l.at]
	cut := 1 - ceiling/l.peak
	l.cuts += cut - newest.cut
	newest.left = left
	newest.right = right
	newest.cut = cut
	l.at = (l.at + 1) % lookAhead
	oldest := &l.recent[l.at]
	gain := 1 - l.cuts/lookAhead
	return gain * oldest.left, gain * oldest.right
}
