package match

import (
	"time"

	"gyre/internal/sim/moment"
	"gyre/units"
)

// Player gives the commands for a seat. It may look at the match, but not change it.
type Player interface {
	Command(m *Match, seat int) Command
}

// Observer is shown the match after every step. It must not change the match or keep its events.
type Observer interface {
	Observe(m *Match)
}

// Runner steps a match with its players' commands, by the step or by the frame.
type Runner struct {
	Match    *Match
	Players  []Player // one for each seat
	Observer Observer // may be nil

	commands [moment.MaxTops]Command
	queue    moment.Queue
	watched  bool // Capture has been called, so someone empties the queue
}

// Step runs one step. Every player sees the same instant, before any command takes effect.
func (r *Runner) Step() {
	m := r.Match
	if m.phase != moment.Decided {
		for seat, player := range r.Players {
			r.commands[seat] = player.Command(m, seat)
		}
	}
	m.Step(r.commands[:])
	if r.watched {
		r.queue.Add(m.events)
	}
	if r.Observer != nil {
		r.Observer.Observe(m)
	}
}

// Advance runs the steps that a frame's time pays for at the given speed, and
// returns how many. It stops early when the round is decided, so that the finish is seen.
func (r *Runner) Advance(frame time.Duration, speed units.Ratio) (steps int) {
	m := r.Match
	m.world.SetSpeed(speed)
	played := len(m.results)
	for due := m.world.Accumulate(frame); steps < due && len(m.results) == played; steps++ {
		r.Step()
	}
	return steps
}

// PlayRound steps until the round is decided.
func (r *Runner) PlayRound() *Result {
	for r.Match.phase != moment.Decided {
		r.Step()
	}
	return r.Match.LastResult()
}

// NextRound starts the match's next round, and drops the last one's events.
func (r *Runner) NextRound() {
	r.Match.NextRound()
	r.queue.Reset()
}

// Retry abandons the round, at any phase, and starts another in which every meter begins at the given share.
// It is for lessons: a replay would not know of it.
func (r *Runner) Retry(meter units.Ratio) {
	r.NextRound()
	for i := range r.Match.seats {
		r.Match.seats[i].meter = int(meter * fullMeter)
	}
}

// Capture fills a moment with the present, interpolated for drawing, and with
// the events since the last call. It reuses the moment's memory. Events are kept
// only from the first call on, so a match that nobody watches stores none.
func (r *Runner) Capture(now *moment.Moment) {
	r.watched = true
	now.Events = r.queue.Drain(now.Events[:0])
	r.Match.Sample(now, r.Match.world.Interpolation())
}
