package platform

import "time"

// pacer holds frames to a rate.
type pacer struct {
	rate int       // frames a second; 0 for no limit
	due  time.Time // when the last frame was to end
}

// rest is how long to wait at the end of a frame. Each is timed from when the one before was
// due, so sleeps that run over do not lower the rate. A late frame earns the next ones nothing.
func (p *pacer) rest(now time.Time) time.Duration {
	if p.rate > 0 {
		p.due = p.due.Add(time.Second / time.Duration(p.rate))
	}
	if p.rate == 0 || p.due.Before(now) {
		p.due = now
	}
	return p.due.Sub(now)
}
