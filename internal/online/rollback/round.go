// Package rollback plays one round of a duel between two machines.
//
// Each machine runs the whole match. Where the rival's input for a tick has not arrived, it repeats their last, and
// when the real one comes it goes back and simulates again. A step for which both inputs are known is confirmed, and
// never taken back. The package does no I/O and reads no clock.
package rollback

import (
	"errors"
	"fmt"
	"time"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

const (
	// TickSteps is how many steps one input covers, which makes 60 ticks a second.
	TickSteps = 4
	// MaxTicks bounds a round, at five minutes: its three of battle, and more than enough to aim.
	MaxTicks = 5 * 60 * physics.StepRate / TickSteps
	// maxAhead is how many ticks may be predicted. Beyond that, the round waits.
	maxAhead = 8
	// windDownSteps are run after a finish before the next round, so that every replay has the same length.
	windDownSteps = 4 * physics.StepRate

	// Spectator is the seat of someone who only watches.
	Spectator = -1
)

// ErrDesync means that two machines have made different things of the same round.
var ErrDesync = errors.New("the two games no longer agree")

// Config is what a round is played with.
type Config struct {
	Match    *match.Match   // a duel, with its tops just put in their launchers. Only the round may step it
	Seat     int            // of this machine's player, or Spectator
	Player   match.Player   // is asked for a command at each new step; nil for a spectator
	Observer match.Observer // is shown each confirmed step, once; may be nil
}

// Round is a round in play.
type Round struct {
	Config
	// Pace is the speed at which the tops run on once the round is decided. It is for slow motion, and starts at 1.
	Pace units.Ratio

	inputs   [2][]Input
	woundAt  [2]int // the first tick with the action button, or MaxTicks
	reversed [2]bool
	revealed bool

	clock     float64 // in steps, which the match follows
	reached   int     // whole steps of the clock that have been dealt with
	step      int     // at which the match stands; behind reached only while held
	held      bool    // the next step would show a finish that is not confirmed
	confirmed int     // steps
	base      match.Snapshot
	undo      match.Snapshot
	checksums []uint32 // after each confirmed tick
	final     uint64   // the checksum at the finish
	afterward int      // steps since the finish

	local   sampler
	peer    peer
	effects effects
	offsets offsets
	stats   Stats
	err     error
}

// Stats counts what prediction has cost.
type Stats struct {
	Rollbacks int // corrections of an input that was predicted wrongly
	Outcomes  int // drains, blocks and parries that were shown
	TakenBack int // those of them that then did not happen
}

// New starts a round. A player's stands still until the rival's first packet.
func New(config Config) *Round {
	r := &Round{Config: config, Pace: 1, woundAt: [2]int{MaxTicks, MaxTicks}}
	r.Match.Save(&r.base)
	return r
}

// Err is nil unless the round cannot go on. It then wraps ErrDesync.
func (r *Round) Err() error { return r.err }

// Stats returns the counts so far.
func (r *Round) Stats() Stats { return r.stats }

// Decided reports whether the round has ended. A finish is never predicted, so this is never taken back.
func (r *Round) Decided() bool { return r.Match.Phase() == moment.Decided }

// Checksum digests the match as it was at the finish.
func (r *Round) Checksum() uint64 { return r.final }

// Checksums has one for each confirmed tick.
func (r *Round) Checksums() []uint32 { return r.checksums }

// Inputs returns all that is known of a seat's inputs.
func (r *Round) Inputs(seat int) []Input { return r.inputs[seat] }

// Reveal gives the round both secret choices of spin. Until then nobody's winding counts, so
// the countdown cannot begin.
func (r *Round) Reveal(reversed [2]bool) {
	r.reversed = reversed
	r.revealed = true
}

// Supply adds a seat's inputs from a tick on. Those that are known already must be the same.
// It takes none after a gap, and none that wind the launcher before Reveal; they must be supplied again.
func (r *Round) Supply(seat, from int, inputs []Input) {
	for i, in := range inputs {
		known := r.inputs[seat]
		switch tick := from + i; {
		case tick < len(known) && known[tick] != in:
			r.fail(tick, "an input was changed")
			return
		case tick < len(known):
		case tick > len(known) || tick >= MaxTicks || in.buttons&action != 0 && !r.revealed:
			return
		default:
			r.add(seat, in)
		}
	}
}

func (r *Round) add(seat int, in Input) {
	tick := len(r.inputs[seat])
	if tick*TickSteps < r.step && in != r.input(seat, tick) {
		r.peer.mispredicted = true
	}
	if in.buttons&action != 0 {
		r.woundAt[seat] = min(r.woundAt[seat], tick)
	}
	r.inputs[seat] = append(r.inputs[seat], in)
}

func (r *Round) fail(tick int, what string) {
	if r.err == nil {
		r.err = fmt.Errorf("%w: at tick %d, %s", ErrDesync, tick, what)
	}
}

// input is a seat's input for a tick, or the prediction of it.
func (r *Round) input(seat, tick int) Input {
	known := r.inputs[seat]
	if len(known) == 0 {
		return Input{}
	}
	return known[min(tick, len(known)-1)]
}

// knownSteps is how many steps both seats' inputs cover.
func (r *Round) knownSteps() int { return TickSteps * min(len(r.inputs[0]), len(r.inputs[1])) }

// Advance moves the round on by some real time.
func (r *Round) Advance(elapsed time.Duration) {
	const longestFrame = 250 * time.Millisecond
	steps := min(elapsed, longestFrame).Seconds() * physics.StepRate
	r.offsets.decay(elapsed)
	switch {
	case r.err != nil:
	case r.Decided():
		r.windDown(steps * float64(r.Pace))
	case r.Seat == Spectator:
		r.follow(steps)
	default:
		r.play(steps, elapsed)
	}
}

func (r *Round) play(steps float64, elapsed time.Duration) {
	if !r.peer.heard {
		return
	}
	r.reconcile()
	limit := float64(TickSteps * min(len(r.inputs[1-r.Seat])+maxAhead, MaxTicks-maxDelay-1))
	r.clock += float64(steps * r.peer.rate(r.Match.Phase()))
	r.peer.noteStall(r.clock > limit, elapsed)
	r.clock = max(min(r.clock, limit), float64(r.reached))
	for r.reached < int(r.clock) && !r.Decided() {
		r.sample()
		r.reached++
		r.simulate(r.reached)
	}
	r.peer.measure(r.reached)
}

// follow moves a spectator's clock. It keeps a little behind the inputs, which come in bursts.
func (r *Round) follow(steps float64) {
	const (
		short   = 0.15 * physics.StepRate
		ample   = 0.4 * physics.StepRate
		farGone = 2 * physics.StepRate
	)
	switch buffered := float64(r.knownSteps()) - r.clock; {
	case buffered > farGone:
		r.skipTo(r.knownSteps() - int(ample))
	case buffered > ample:
		steps *= 1.1
	case buffered < short:
		steps *= 0.9
	}
	if r.Decided() {
		return
	}
	r.clock = min(r.clock+steps, float64(r.knownSteps()))
	r.reached = int(r.clock)
	r.simulate(r.reached)
}

// CatchUp runs every step whose inputs are known, at once and with no effects.
func (r *Round) CatchUp() { r.skipTo(r.knownSteps()) }

func (r *Round) skipTo(step int) {
	if r.Decided() {
		return
	}
	r.reached = max(r.reached, step)
	r.clock = max(r.clock, float64(r.reached))
	r.reconcile()
	r.simulate(r.reached)
	r.effects.waiting = r.effects.waiting[:0]
	r.offsets = offsets{}
}

// reconcile goes back to the last confirmed step if more inputs have come, and simulates forward again.
func (r *Round) reconcile() {
	if r.knownSteps() <= r.confirmed || r.step == r.confirmed && !r.held {
		return
	}
	if r.peer.mispredicted {
		r.stats.Rollbacks++
		r.peer.mispredicted = false
	}
	shown := r.step
	before := positions(r.Match)
	r.Match.Restore(&r.base)
	r.step = r.confirmed
	r.held = false
	r.effects.rewind()
	r.simulate(shown)
	if r.step == shown {
		r.offsets.absorb(before, positions(r.Match))
	}
	r.simulate(r.reached)
}

// simulate steps the match up to a step. It stops early at a finish, and just short of one that is only predicted.
func (r *Round) simulate(until int) {
	m := r.Match
	for r.step < until && !r.held && !r.Decided() {
		certain := r.step == r.confirmed && r.step < r.knownSteps()
		if !certain {
			m.Save(&r.undo)
		}
		commands := r.commands(r.step / TickSteps)
		m.Step(commands[:])
		if !certain && finishing(m) {
			m.Restore(&r.undo)
			r.held = true
			return
		}
		r.step++
		r.effects.add(m.Events(), certain, &r.stats)
		if certain {
			r.confirm()
		}
	}
}

// finishing reports whether a top has lost. A lock bursts a step before the rules notice, so that is looked at too.
func finishing(m *match.Match) bool {
	tops := m.World().Beyblades()
	return m.Phase() == moment.Decided || tops[0].Body.Burst() || tops[1].Body.Burst()
}

func (r *Round) commands(tick int) (commands [2]match.Command) {
	for seat := range commands {
		commands[seat] = r.input(seat, tick).command(r.Match.Side(seat).DefaultAim())
		commands[seat].Reverse = r.reversed[seat] && tick >= r.woundAt[seat]
	}
	return commands
}

// confirm takes note of a step that will never be simulated again.
func (r *Round) confirm() {
	r.confirmed = r.step
	r.Match.Save(&r.base)
	r.observe()
	r.effects.expire(r.confirmed, &r.stats)
	if r.confirmed%TickSteps == 0 {
		r.checksums = append(r.checksums, uint32(r.Match.Checksum()))
		r.compareChecksum()
	}
	if r.Decided() {
		r.final = r.Match.Checksum()
		r.clock = 0
		r.effects.expire(r.confirmed+MaxTicks*TickSteps, &r.stats)
	}
}

func (r *Round) observe() {
	if r.Observer != nil {
		r.Observer.Observe(r.Match)
	}
}

// windDown lets the tops run on after the finish. That needs no inputs.
func (r *Round) windDown(steps float64) {
	for r.clock += steps; r.clock >= 1; r.clock-- {
		r.Match.Step(nil)
		r.observe()
		r.effects.waiting = append(r.effects.waiting, r.Match.Events()...)
		r.afterward++
	}
	r.effects.trim()
}

// Close finishes a decided round's record.
func (r *Round) Close() { r.windDown(float64(max(0, windDownSteps-r.afterward))) }

// Capture fills a moment with the round as it should be drawn, and with the events since the last call.
func (r *Round) Capture(now *moment.Moment) {
	between := units.Ratio(r.clock - float64(int(r.clock)))
	if r.held || r.peer.stalledFor > 0 && !r.Decided() {
		between = 1
	}
	r.Match.Sample(now, between)
	now.Events = append(now.Events[:0], r.effects.waiting...)
	r.effects.waiting = r.effects.waiting[:0]
	for seat, offset := range r.offsets {
		now.Tops[seat].Position = now.Tops[seat].Position.Add(offset)
	}
	if r.Seat != Spectator && r.local.chosen && now.Phase == moment.Aiming { // the winding that waits for Reveal
		now.Tops[r.Seat].Ready = true
	}
}
