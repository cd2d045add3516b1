package match

import (
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// BigHit is the impulse, within one step, that changes a 40 g top's speed by 0.5 m/s.
const BigHit units.Impulse = 0.02

// SampleTime is the time between the samples of a spin curve.
const SampleTime = units.Time(sampleSteps) / physics.StepRate

const sampleSteps = 24

// Result is how a round went.
type Result struct {
	Winner    int // -1 for a draw
	Loser     int // the last top to lose
	Finish    moment.Finish
	Photo     bool       // both stopped in the same step
	Untouched bool       // it went out without having been hit
	Marked    bool       // it went out through a marked pocket
	Margin    units.Spin // the winner's lead at the finish
	Duration  units.Time
	BigHits   []units.Time
	Tops      []Record
	Hash      uint64 // of every top's exact state at the finish
}

// Record is one top's round.
type Record struct {
	Power   units.Ratio
	Energy  units.Energy // at the launch
	Spins   []units.Spin // every SampleTime, and last at the finish
	Dashes  int          // that landed unblocked
	Ledger  physics.Ledger
	Lasted  units.Time    // until it lost, or the round ended
	Hardest units.Impulse // of its hits, within one step
}

// reservedSamples is the room that a spin curve and the list of big hits start with:
// enough for five minutes, so that neither a step nor a snapshot need allocate.
const reservedSamples = 300 * physics.StepRate / sampleSteps

// newRecord is an empty result with room for a round to be played into it.
func newRecord(tops int) Result {
	r := Result{BigHits: make([]units.Time, 0, reservedSamples), Tops: make([]Record, tops)}
	for i := range r.Tops {
		r.Tops[i].Spins = make([]units.Spin, 0, reservedSamples)
	}
	return r
}

// reset empties a result, and keeps its memory.
func (r *Result) reset() { r.copyFrom(&Result{Tops: make([]Record, len(r.Tops))}) }

// copyFrom makes a deep copy of a result of as many tops, in the memory that r already has.
func (r *Result) copyFrom(other *Result) {
	hits, tops := r.BigHits, r.Tops
	*r = *other
	hits = append(hits[:0], other.BigHits...)
	r.BigHits = hits
	r.Tops = tops
	for i := range tops {
		spins := tops[i].Spins[:0]
		spins = append(spins, other.Tops[i].Spins...)
		tops[i] = other.Tops[i]
		tops[i].Spins = spins
	}
}

// clone is a deep copy with no room to spare.
func (r *Result) clone() Result {
	copied := Result{Tops: make([]Record, len(r.Tops))}
	copied.copyFrom(r)
	return copied
}

// sampleSpins adds to the round's spin curves, every SampleTime.
func (m *Match) sampleSpins() {
	if m.clock%sampleSteps != 0 {
		return
	}
	for i := range m.seats {
		record := &m.record.Tops[i]
		record.Spins = append(record.Spins, m.seats[i].body.Spin().Abs())
	}
}

// Points is what the winner scores.
func (r *Result) Points() int {
	switch {
	case r.Winner < 0:
		return 0
	case r.Marked:
		return 3
	case r.Finish == moment.Spin || r.Untouched:
		return 1
	}
	return 2
}

// Quiet is the time from the last big hit, or the launch, to the finish.
func (r *Result) Quiet() units.Time {
	if len(r.BigHits) == 0 {
		return r.Duration
	}
	return r.Duration - r.BigHits[len(r.BigHits)-1]
}
