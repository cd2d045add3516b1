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
	sum.Ints(s.score, s.clicks, int(s.finish), int(s.move))
	sum.Bools(s.touched, s.ready, s.winding, s.spent)
	sum.Floats(float64(s.power))
	sum.Vecs(s.target, s.steer, s.command.Steer)
	sum.Bools(s.command.Action, s.command.Brace, s.command.Assist)
	for _, aim := range [...]Aim{s.aim, s.command.Aim} {
		sum.Vecs(aim.Spot)
		sum.Floats(float64(aim.Heading), float64(aim.Tilt))
	}
	for _, timer := range [...]recharge{s.timer, s.dash, s.brace} {
		sum.Ints(timer.left, timer.total)
	}
}

func (r *Result) addTo(sum *geom.Hash) {
	sum.Word(r.Hash)
	sum.Ints(r.Winner, r.Loser, int(r.Finish))
	sum.Bools(r.Photo, r.Untouched, r.Marked)
	sum.Floats(float64(r.Margin), float64(r.Duration))
	addAll(sum, r.BigHits)
	for i := range r.Tops {
		top := &r.Tops[i]
		ledger := &top.Ledger
		sum.Ints(top.Dashes)
		sum.Floats(float64(top.Power), float64(top.Energy), float64(top.Lasted), float64(top.Hardest))
		sum.Floats(float64(ledger.Tip), float64(ledger.Air), float64(ledger.Hits), float64(ledger.Wall), float64(ledger.Moves))
		addAll(sum, top.Spins)
	}
}

func addAll[Q ~float64](sum *geom.Hash, values []Q) {
	sum.Ints(len(values))
	for _, value := range values {
		sum.Floats(float64(value))
	}
}
