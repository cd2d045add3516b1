package match

import (
	"gyre/internal/base/geom"
	"gyre/physics"
)

// Snapshot is a match's whole state between two steps. The zero value is empty.
// It keeps its memory, so only its first save allocates.
type Snapshot struct {
	state
	physics physics.Snapshot
}

// Save copies the match's state into a snapshot.
func (m *Match) Save(into *Snapshot) {
	if len(into.seats) != len(m.seats) {
		into.seats = make([]seat, len(m.seats))
		into.record = newRecord(len(m.seats))
	}
	into.copyFrom(&m.state)
	m.world.Save(&into.physics)
}

// Restore puts the match back as it was at one of its own saves, which may be of another round.
func (m *Match) Restore(from *Snapshot) {
	m.copyFrom(&from.state)
	m.world.Restore(&from.physics)
	m.events = m.events[:0]
}

// copyFrom copies into the memory that s already has.
func (s *state) copyFrom(other *state) {
	seats, record := s.seats, s.record
	*s = *other
	s.seats = seats
	s.record = record
	copy(s.seats, other.seats)
	s.record.copyFrom(&other.record)
}

// Checksum digests all that Save copies and that a step can change. Two matches
// of the same set-up that agree on it will answer the same commands alike.
func (m *Match) Checksum() uint64 {
	sum := geom.Hash(m.world.Checksum())
	sum.Ints(int(m.phase), m.clock, m.roundSteps, m.steps, len(m.results))
	for i := range m.seats {
		m.seats[i].addTo(&sum)
	}
	m.record.addTo(&sum)
	for i := range m.results {
		m.results[i].addTo(&sum)
	}
	return uint64(sum)
}

func (s *seat) addTo(sum *geom.Hash) {
	sum.Ints(s.score, s.clicks, int(s.finish), int(s.move), s.meter, s.railRest, int(s.stage), int(s.plate), s.pocket)
	sum.Bools(s.touched, s.ready, s.winding, s.spent, s.aimed, s.tested, s.reversed, s.dropped)
	sum.Floats(float64(s.power), float64(s.spin))
	sum.Vecs(s.target, s.arrow, s.steer, s.command.Steer)
	sum.Bools(s.command.Action, s.command.Brace, s.command.Signature, s.command.Reverse, s.command.Assist)
	for _, aim := range [...]Aim{s.aim, s.command.Aim} {
		sum.Vecs(aim.Spot)
		sum.Floats(float64(aim.Heading), float64(aim.Tilt))
	}
	for _, timer := range [...]recharge{s.timer, s.dash, s.brace, s.stageTimer, s.plateTimer} {
		sum.Ints(timer.left, timer.total)
	}
}

func (r *Result) addTo(sum *geom.Hash) {
	sum.Word(r.Hash)
	sum.Ints(r.Winner, r.Loser, int(r.Finish), len(r.Order))
	sum.Ints(r.Order...)
	sum.Bools(r.Photo, r.TimeUp, r.Untouched, r.Marked)
	sum.Floats(float64(r.Margin), float64(r.Duration))
	addAll(sum, r.BigHits)
	for i := range r.Tops {
		r.Tops[i].addTo(sum)
	}
}

func (r *Record) addTo(sum *geom.Hash) {
	sum.Ints(r.Points, r.Team, int(r.Finish), r.PutOutBy, r.PutOuts, int(r.Signature))
	sum.Ints(r.Dashes, r.Taken, r.Blocked, r.Blocks, r.Missed, r.Feints, r.Braces, r.IdleBraces, r.Signatures, r.Rescues, r.RailRuns)
	sum.Bools(r.Reversed, r.Dropped)
	sum.Floats(float64(r.Power), float64(r.Energy), float64(r.Lasted), float64(r.Hardest), float64(r.SignatureGain), float64(r.LastMiss))
	ledger := &r.Ledger
	sum.Floats(float64(ledger.Tip), float64(ledger.Air), float64(ledger.Hits), float64(ledger.Wall), float64(ledger.Moves))
	blow := &r.LastBlow
	sum.Ints(blow.By, int(blow.Kind), int(blow.Signature))
	sum.Floats(float64(blow.At))
	addAll(sum, r.Lost[:])
	addAll(sum, r.Spins)
}

func addAll[Q ~float64](sum *geom.Hash, values []Q) {
	sum.Ints(len(values))
	for _, value := range values {
		sum.Floats(float64(value))
	}
}
