package platform

import "time"

// pacer holds frames to a rate.
type pacer struct {
	rate int       // frames a second; 0 for no limit
	due  time.Time // when the last frame was to end
}

// rest returns how long to sleep at the end of a frame. Each frame is timed from when the one before was due, so sleeps
// that overrun do not lower the rate. After a late frame the next ones are not hurried to catch up.
func (p *pacer) rest(now time.Time) time.Duration {
	if p.rate > 0 {
		p.due = p.due.Add(time.Second / time.Duration(p.rate))
	}
	if p.rate == 0 || p.due.Before(now) {
		p.due = now
	}
	return p.due.Sub(now)
}
