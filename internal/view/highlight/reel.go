// Package highlight chooses the best seconds of a replay from its events, and times a reel of them.
package highlight

import (
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
	"gyre/units"
)

// A Cut is a stretch of a replay's timeline.
type Cut struct {
	From, To units.Time

	// A highlight slows down for its peak. A plain stretch has none of these.
	Slowed bool
	Peak   units.Time
	Event  moment.Event // at the peak
	Round  int          // its index
	Finish bool         // it ends the round
}

// slowest is the least pace. A replay has only 60 samples a second, and any slower the straight lines between them would show.
const slowest = 0.12

// Pace is the speed at which the cut is played at a time on the timeline.
func (c *Cut) Pace(t units.Time) units.Ratio {
	if !c.Slowed {
		return 1
	}
	return max(slowest, director.SlowMotion(t-c.Peak))
}

// Close reports whether the camera should be close on the peak at a time. It is only for blows, since a rail run needs
// the whole stadium.
func (c *Cut) Close(t units.Time) bool {
	switch c.Event.Kind {
	case moment.Hit, moment.Drained, moment.Blocked, moment.Parried:
		return c.Slowed && t >= c.Peak-director.Lead && t <= c.Peak+director.Follow
	default:
		return false
	}
}

// Advance returns where the cut gets to from a time on the timeline, in so long on the screen.
func (c *Cut) Advance(t, elapsed units.Time) units.Time {
	const step units.Time = 1.0 / 240 // so that it takes as long at any frame rate
	for ; c.Slowed && elapsed > step; elapsed -= step {
		t += step * units.Time(c.Pace(t))
	}
	return min(t+elapsed*units.Time(c.Pace(t)), c.To)
}

// Length is how long the cut takes on the screen.
func (c *Cut) Length() (length units.Time) {
	const step units.Time = 1.0 / 120
	if !c.Slowed {
		return c.To - c.From
	}
	for t := c.From; t < c.To; t = c.Advance(t, step) {
		length += step
	}
	return length
}

// A Reel is cuts that are played one after another.
type Reel []Cut

// Length is how long the reel takes on the screen.
func (r Reel) Length() (length units.Time) {
	for i := range r {
		length += r[i].Length()
	}
	return length
}
