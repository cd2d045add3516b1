package match

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// stopSpin is the spin below which a top counts as stopped, though it may not have fallen yet.
const stopSpin units.Spin = 30

// FinishOf is how a top has lost, or Spinning.
func FinishOf(body *physics.Body) moment.Finish {
	switch _, out := body.Out(); {
	case body.Burst():
		return moment.Burst
	case out:
		return moment.Out
	case body.Fallen() || body.Spin().Abs() < stopSpin && !body.Racing():
		return moment.Spin
	}
	return moment.Spinning
}

// markFinishes returns the seats that lost in this step, as bits.
func (m *Match) markFinishes() (lost uint) {
	for i := range m.seats {
		s := &m.seats[i]
		// A top that is already down can still burst; it must then be shown in pieces.
		if s.finish == moment.Spinning || s.finish != moment.Burst && s.body.Burst() {
			was := s.finish
			s.finish = FinishOf(s.body)
			if s.finish == moment.Burst || s.finish != was && m.phase == moment.Battle {
				m.announce(moment.Finished, i, 0)
			}
			if was == moment.Spinning && s.finish != was {
				lost |= 1 << i
			}
		}
	}
	return lost
}

// judge ends the round if at most one top is left.
func (m *Match) judge() {
	for i := range m.seats {
		if m.seats[i].finish == moment.Spinning {
			m.record.Tops[i].Lasted = m.Clock()
		}
	}
	lost := m.markFinishes()
	if lost == 0 {
		return
	}
	var left, last []int
	for i := range m.seats {
		if m.seats[i].finish == moment.Spinning {
			left = append(left, i)
		} else if lost&(1<<i) != 0 {
			last = append(last, i)
		}
	}
	if len(left) > 1 {
		return
	}
	// Of tops that lose together, a milder finish is better, and then more spin.
	better := func(i, j int) int {
		a, b := &m.seats[i], &m.seats[j]
		switch {
		case a.finish != b.finish:
			return int(a.finish) - int(b.finish)
		case a.body.Spin().Abs() == b.body.Spin().Abs():
			return 0
		}
		return int(math.Copysign(1, float64(b.body.Spin().Abs()-a.body.Spin().Abs())))
	}
	slices.SortStableFunc(last, better)
	ranked := slices.Concat(left, last)
	winner, loser := ranked[0], ranked[1]
	if m.seats[winner].finish > moment.Spin || better(winner, loser) == 0 {
		winner = -1
	}
	m.decide(winner, loser)
}

func (m *Match) decide(winner, loser int) {
	r := &m.record
	beaten := &m.seats[loser]
	r.Winner = winner
	r.Loser = loser
	r.Finish = beaten.finish
	r.Duration = m.Clock()
	if r.Finish == moment.Out {
		pocket, _ := beaten.body.Out()
		r.Untouched = !beaten.touched
		r.Marked = !r.Untouched && pocket >= 0 && m.setup.Stadium.Pockets[pocket].Marked
	}
	if winner >= 0 {
		r.Photo = r.Finish == moment.Spin && m.seats[winner].finish == moment.Spin
		r.Margin = m.seats[winner].body.Spin().Abs() - beaten.body.Spin().Abs()
		m.seats[winner].score += r.Points()
	}
	for i := range m.seats {
		s := &m.seats[i]
		s.endMove()
		s.steer = geom.Vec{}
		r.Tops[i].Ledger = s.body.Ledger()
		r.Tops[i].Spins = append(r.Tops[i].Spins, s.body.Spin().Abs())
		r.Hash = digest(r.Hash, s.body.State())
	}
	m.phase = moment.Decided
	m.results = append(slices.Clip(m.results), r.clone()) // clipped, so that no snapshot's list is written over
}

func digest(hash uint64, s physics.State) uint64 {
	sum := geom.Hash(hash)
	sum.Vecs(geom.Of(s.Position), geom.Of(s.Velocity), geom.Of(s.Axis), geom.Of(s.AngularVelocity))
	return uint64(sum)
}

// Combine folds a word into a hash.
func Combine(hash, word uint64) uint64 {
	sum := geom.Hash(hash)
	sum.Word(word)
	return uint64(sum)
}
