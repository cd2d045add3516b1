package lag

import (
	"slices"
	"time"
)

// The run of a calibration.
const (
	// Period is the time between beats. It is long enough that a late press is not taken for an early one.
	Period = 900 * time.Millisecond
	// Presses is how many it takes. The first few only find the rhythm.
	Presses = warmUp + 9
	warmUp  = 3

	// maxEarly is how far before a beat a press still belongs to it, and not to the beat before.
	maxEarly = 300 * time.Millisecond
	// maxScatter is the median distance from their median within which presses count as steady. People who keep a beat
	// have about 20 ms, and presses at random have over 200.
	maxScatter = 50 * time.Millisecond
)

// A Calibration times a player's presses against a steady beat. What it finds is the whole way round: the frame queue,
// the display or the speaker, the gamepad, and the player's own habit of being early.
type Calibration struct {
	clock   time.Duration
	counted int // the beat that the last press belonged to, from 1
	offsets []time.Duration
}

// Frame takes a frame's press, if it had one, and then moves time on. A match does the same: a press applies to the
// first step after the last frame's. It reports whether a beat falls in this frame.
func (c *Calibration) Frame(pressed bool, elapsed time.Duration) (beat bool) {
	nearest := int((c.clock + maxEarly) / Period)
	if pressed && nearest > c.counted && !c.Done() { // one press to a beat
		c.counted = nearest
		c.offsets = append(c.offsets, c.clock-time.Duration(nearest)*Period)
	}
	before := c.clock
	c.clock += elapsed
	return c.clock/Period > before/Period
}

// Phase is the time from the nearest beat, as a share of the period from -0.5 to 0.5.
func (c *Calibration) Phase() float64 {
	return float64((c.clock+Period/2)%Period)/float64(Period) - 0.5
}

// Count is the number of presses so far.
func (c *Calibration) Count() int { return len(c.offsets) }

// Done reports whether there have been enough.
func (c *Calibration) Done() bool { return len(c.offsets) == Presses }

// Result returns the lag, which is negative if the presses were early, and whether they were steady enough to trust
// it. The calibration must be done.
func (c *Calibration) Result() (lag time.Duration, steady bool) {
	offsets := slices.Clone(c.offsets[warmUp:])
	lag = median(offsets)
	for i := range offsets {
		offsets[i] = (offsets[i] - lag).Abs()
	}
	return lag, median(offsets) <= maxScatter
}

func median(values []time.Duration) time.Duration {
	slices.Sort(values)
	return values[len(values)/2]
}
