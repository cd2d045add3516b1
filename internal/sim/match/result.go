package match

import (
	"gyre/internal/content/parts"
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
	Winner    int           // -1 for a draw
	Loser     int           // the last top to lose
	Order     []int         // every seat, from the last that was spinning to the first that lost
	Finish    moment.Finish // the loser's; Spin if the time ran out
	TimeUp    bool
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
	Points   int // that the round added to its score
	Team     int
	Finish   moment.Finish
	PutOutBy int        // the rival whose hit finished it, or -1
	PutOuts  int        // the rivals that it put out, in a melee
	Lasted   units.Time // until it lost, or the round ended

	Reversed bool
	Power    units.Ratio
	Energy   units.Energy       // at the launch
	Spins    []units.Spin       // every SampleTime, and last at the finish
	Lost     [Drains]units.Spin // adds up to all the spin that it lost while it was in play
	Ledger   physics.Ledger
	Hardest  units.Impulse // of its hits, within one step
	LastBlow Blow

	Tally
	Signature     parts.Signature // if it used one
	SignatureGain units.Spin      // by how much less than its nearest rival it slowed while its signature was out
	LastMiss      units.Time      // when a dash of its own last ended on nothing; 0 if none has
	Dropped       bool            // a plate caught it, and it did not brace in time
}

// Tally counts a top's moves in a round.
type Tally struct {
	Dashes  int // that landed on a rival unblocked
	Blocked int // its dashes that met a brace or an anchor
	Missed  int // its dashes that met nothing
	Taken   int // rivals' dashes that landed on it unbraced
	Blocks  int // rivals' dashes that it stopped

	IdleBraces int // that ran their course and met no dash

	Feints, Braces, Signatures, Rescues, RailRuns int
}

// reservedSamples is the room that a spin curve and the list of big hits start with:
// enough for the longest round, so that neither a step nor a snapshot need allocate.
const reservedSamples = limitSteps/sampleSteps + 2

// newRecord is an empty result with room for a round to be played into it.
func newRecord(tops int) Result {
	r := Result{BigHits: make([]units.Time, 0, reservedSamples), Order: make([]int, 0, tops), Tops: make([]Record, tops)}
	for i := range r.Tops {
		r.Tops[i].Spins = make([]units.Spin, 0, reservedSamples)
	}
	return r
}

// reset empties a result, and keeps its memory.
func (r *Result) reset() {
	r.copyFrom(&Result{Tops: make([]Record, len(r.Tops))})
	for i := range r.Tops {
		r.Tops[i].PutOutBy = -1
	}
}

// copyFrom makes a deep copy of a result of as many tops, in the memory that r already has.
func (r *Result) copyFrom(other *Result) {
	hits, tops := r.BigHits, r.Tops
	order := r.Order
	*r = *other
	hits = append(hits[:0], other.BigHits...)
	r.BigHits = hits
	order = append(order[:0], other.Order...)
	r.Order = order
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
	if r.Winner < 0 {
		return 0
	}
	return r.Tops[r.Winner].Points
}

// Quiet is the time from the last big hit, or the launch, to the finish.
func (r *Result) Quiet() units.Time {
	if len(r.BigHits) == 0 {
		return r.Duration
	}
	return r.Duration - r.BigHits[len(r.BigHits)-1]
}

// Ending is the kind of a round's finish, as it is announced.
type Ending uint8

// The endings.
const (
	Draw Ending = iota
	PhotoFinish
	SpinFinish
	KnockOut
	BurstFinish
	TimeUp
)

// EndingOf returns the ending of a round that is lost by a finish, and is no photo finish.
func EndingOf(finish moment.Finish) Ending {
	return [...]Ending{moment.Spin: SpinFinish, moment.Out: KnockOut, moment.Burst: BurstFinish}[finish]
}

// Ending is how the round ended.
func (r *Result) Ending() Ending {
	switch {
	case r.Winner < 0:
		return Draw
	case r.TimeUp:
		return TimeUp
	case r.Photo:
		return PhotoFinish
	}
	return EndingOf(r.Finish)
}
