package match

import (
	"cmp"
	"math/bits"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// stopSpin is the spin below which a top counts as stopped, though it may not have fallen yet.
const stopSpin units.Spin = 30

// The time limit, and the part of it whose seconds are counted aloud.
const (
	limitSteps = int(moment.RoundLimit * physics.StepRate)
	tickSteps  = 10 * physics.StepRate
)

// FinishOf is how a top has lost, or Spinning.
func FinishOf(body *physics.Body) moment.Finish {
	switch _, out := body.Out(); {
	case body.Burst():
		return moment.Burst
	case out:
		return moment.Out
	case body.Fallen() || body.Spin().Abs() < stopSpin && !body.Racing() && !turningOver(body):
		return moment.Spin
	}
	return moment.Spinning
}

// turningOver reports whether a top that has no hull to fall on, such as a tippe top, still spins about the vertical.
// It has no spin about its own axis as that passes the horizontal.
func turningOver(body *physics.Body) bool {
	return len(body.Spec().Hull) == 0 && body.State().AngularVelocity.Y.Abs() >= stopSpin
}

// markFinishes returns the seats that lost in this step, as bits.
func (m *Match) markFinishes() (lost uint) {
	for i := range m.seats {
		s := &m.seats[i]
		if s.plate != moment.NoRescue {
			continue
		}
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

// judge ends the round if at most one team is left, or the time is up.
func (m *Match) judge() {
	for i := range m.seats {
		if m.seats[i].finish == moment.Spinning {
			m.record.Tops[i].Lasted = m.Clock()
		}
	}
	lost := m.markFinishes()
	m.rank(lost)
	var playing, teams uint
	for i := range m.seats {
		if lost&(1<<i) != 0 {
			m.notePutOut(i)
		} else if m.seats[i].finish == moment.Spinning {
			playing |= 1 << i
			teams |= 1 << m.Team(i)
		}
	}
	if m.setup.Drill == nil && (bits.OnesCount(teams) <= 1 || m.runClock()) {
		m.rank(playing)
		m.decide()
	}
}

// runClock counts the last seconds aloud, and reports whether the time is up.
func (m *Match) runClock() bool {
	left := limitSteps - m.clock
	if left <= 0 {
		m.record.TimeUp = true
		m.emit(moment.Event{Kind: moment.TimeUp, Top: -1})
	} else if left <= tickSteps && left%physics.StepRate == 0 {
		m.emit(moment.Event{Kind: moment.Tick, Top: -1})
	}
	return m.record.TimeUp
}

// rank puts some seats, given as bits, ahead of all that are in the finishing order so far.
func (m *Match) rank(seats uint) {
	if seats == 0 {
		return
	}
	ranked := 0
	for i := range m.seats {
		if seats&(1<<i) != 0 {
			m.record.Order = slices.Insert(m.record.Order, ranked, i)
			ranked++
		}
	}
	slices.SortStableFunc(m.record.Order[:ranked], m.compare)
}

// compare puts the better of two tops first: that with the milder finish, and then that with more spin.
func (m *Match) compare(i, j int) int {
	a, b := &m.seats[i], &m.seats[j]
	return cmp.Or(cmp.Compare(a.finish, b.finish), cmp.Compare(b.body.Spin().Abs(), a.body.Spin().Abs()))
}

// decide ends a round whose finishing order is complete.
func (m *Match) decide() {
	r := &m.record
	r.Winner = r.Order[0]
	r.Loser = r.Order[slices.IndexFunc(r.Order, func(seat int) bool { return m.Team(seat) != m.Team(r.Winner) })]
	best, beaten := &m.seats[r.Winner], &m.seats[r.Loser]
	r.Finish = max(beaten.finish, moment.Spin)
	r.Duration = m.Clock()
	if r.Finish == moment.Out {
		pocket, _ := beaten.body.Out()
		r.Untouched = !beaten.touched
		r.Marked = !r.Untouched && pocket >= 0 && m.setup.Stadium.Pockets[pocket].Marked
	}
	if best.finish > moment.Spin || m.compare(r.Winner, r.Loser) == 0 {
		r.Winner = -1
	} else {
		r.Photo = r.Finish == moment.Spin && best.finish == moment.Spin
		r.Margin = best.body.Spin().Abs() - beaten.body.Spin().Abs()
	}
	m.award()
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
