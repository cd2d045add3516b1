package replay

import (
	"cmp"
	"slices"
	"sort"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// Playback is a position in a replay that Read has checked. The rounds lie end to end on one timeline.
type Playback struct {
	*Replay
	Time units.Time

	round     int
	start     units.Time // of that round
	motion    *motion
	scores    [2][]int // before and after it
	delivered units.Time
	next      moment.Moment
}

// NewPlayback starts at the beginning.
func NewPlayback(r *Replay) *Playback {
	p := &Playback{Replay: r, round: -1, next: moment.Moment{Tops: make([]moment.Top, len(r.Seats))}}
	p.Seek(0)
	return p
}

// Start returns the time at which a round begins. For the index after the last round it returns the replay's length.
func (h *Header) Start(round int) units.Time {
	samples := 0
	for _, r := range h.Rounds[:round] {
		samples += r.Samples
	}
	return units.Time(samples) / SampleRate
}

// Length is the duration of the whole timeline.
func (h *Header) Length() units.Time { return h.Start(len(h.Rounds)) }

// Round is the index of the round at the current position.
func (p *Playback) Round() int { return p.round }

// Seek jumps to a time. Capture does not report the events that were skipped.
func (p *Playback) Seek(t units.Time) {
	p.Time = t
	p.Advance(0)
	p.delivered = p.Time
}

// Advance moves on, and stops at the end.
func (p *Playback) Advance(by units.Time) {
	p.Time = geom.Clamp(p.Time+by, 0, p.Length())
	round := sort.Search(len(p.Rounds)-1, func(i int) bool { return p.Start(i+1) > p.Time })
	if round != p.round {
		p.round = round
		p.start = p.Start(round)
		p.motion = p.mustMotion(round)
		p.scores = [2][]int{p.Scores(round), p.Scores(round + 1)}
	}
}

// maxEventsAtOnce is the most that Capture reports. A real frame has far fewer, but a file could put all of its events in one.
const maxEventsAtOnce = 4096

// Capture fills a moment with the present, and with the events since the last call.
func (p *Playback) Capture(now *moment.Moment) {
	last := p.Rounds[p.round].Samples - 1
	place := geom.Clamp(float64(p.Time-p.start)*SampleRate, 0, float64(last))
	sample := min(int(place), max(0, last-1))
	now.Round = p.round + 1
	now.Arcade = p.Arcade
	now.Teams = p.Teams
	now.Tops = slices.Grow(now.Tops[:0], len(p.Seats))[:len(p.Seats)]
	clear(now.Tops)
	p.motion.read(sample, now)
	p.motion.read(min(sample+1, last), &p.next)
	t := place - float64(sample)
	if now.Phase == p.next.Phase {
		now.Clock += units.Time(t) * (p.next.Clock - now.Clock)
	}
	for i := range now.Tops {
		top := &now.Tops[i]
		next := &p.next.Tops[i]
		top.Team = p.team(i)
		top.Score = p.scores[0][i]
		if now.Phase == moment.Decided {
			top.Score = p.scores[1][i]
		}
		top.Velocity = next.Position.Sub(top.Position).Scale(SampleRate)
		blend(&top.Pose, &next.Pose, t)
		for piece := range top.Pieces {
			blend(&top.Pieces[piece], &next.Pieces[piece], t)
		}
	}

	after := func(t units.Time) int {
		return sort.Search(p.motion.eventCount(), func(i int) bool { return p.start+units.Time(p.motion.event(i).Step)/physics.StepRate >= t })
	}
	now.Events = now.Events[:0]
	first := after(p.delivered)
	for i := range min(after(p.Time)-first, maxEventsAtOnce) {
		now.Events = append(now.Events, p.motion.event(first+i))
	}
	p.delivered = p.Time
}

// blend also squares up the directions, which were rounded.
func blend(p, next *moment.Pose, t float64) {
	p.Position = p.Position.Lerp(next.Position, t)
	p.Phase = geom.Lerp(p.Phase, next.Phase, t)
	p.Axis = cmp.Or(p.Axis.Lerp(next.Axis, t).Unit(), geom.Up())
	p.Reference = cmp.Or(p.Reference.Lerp(next.Reference, t).Across(p.Axis).Unit(), p.Axis.Perpendicular())
}
