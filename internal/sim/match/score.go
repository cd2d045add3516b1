package match

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/sim/moment"
)

// TeamSeats is how many tops play two against two.
const TeamSeats = 4

// What a melee scores.
const (
	putOutPoints  = 1
	lastingPoints = 1
)

// Scoring is what each finish of a duel is worth to its winner.
type Scoring struct {
	Spin   int `json:"spin"` // and a top that goes out untouched, and a win on time
	Out    int `json:"out"`
	Burst  int `json:"burst"`
	Marked int `json:"marked"` // a knock-out through a marked pocket
}

// StandardScoring is that of the real sport. The zero Scoring stands for it.
func StandardScoring() Scoring { return Scoring{Spin: 1, Out: 2, Burst: 2, Marked: 3} }

// MaxPoints is the most that house rules may give for one finish.
const MaxPoints = 5

// Check returns an error unless the scoring is zero, or every finish is worth from 1 to MaxPoints.
// A finish that was worth nothing could keep a match from ever ending.
func (s Scoring) Check() error {
	if s == (Scoring{}) {
		return nil
	}
	for _, points := range [...]int{s.Spin, s.Out, s.Burst, s.Marked} {
		if points < 1 || points > MaxPoints {
			return fmt.Errorf("a finish is worth %d points; it must be from 1 to %d", points, MaxPoints)
		}
	}
	return nil
}

func (s Scoring) of(r *Result) int {
	switch {
	case r.Marked:
		return s.Marked
	case r.Finish == moment.Spin || r.Untouched:
		return s.Spin
	case r.Finish == moment.Out:
		return s.Out
	}
	return s.Burst
}

// FitsTeams reports whether so many seats can play as two teams.
func FitsTeams(seats int) bool { return seats == TeamSeats || seats == TeamSeats-1 }

// TeamOf is a seat's team. Of four seats the even ones play the odd ones, and of three the first plays the other two.
func TeamOf(seat, seats int) int {
	if seats < TeamSeats {
		return min(seat, 1)
	}
	return seat % 2
}

// Team is a number that only a seat and its team-mate have.
func (m *Match) Team(seat int) int {
	if m.setup.Drill != nil {
		return min(seat, 1)
	}
	if m.setup.Teams {
		return TeamOf(seat, len(m.seats))
	}
	return seat
}

// notePutOut records a top's finish, and credits the rival whose blow caused it, if any did.
func (m *Match) notePutOut(i int) {
	record := &m.record.Tops[i]
	record.Finish = m.seats[i].finish
	blow := record.LastBlow
	if !record.struckLately() || m.Team(blow.By) == m.Team(i) {
		return
	}
	record.PutOutBy = blow.By
	if len(m.seats) > 2 {
		m.record.Tops[blow.By].PutOuts++
		m.announce(moment.PutOut, blow.By, 0)
	}
}

// award adds a decided round's points to the scores. Team-mates each get all that their team has earned.
func (m *Match) award() {
	r := &m.record
	var earned [moment.MaxTops]int // by team
	for i := range m.seats {
		earned[m.Team(i)] += putOutPoints * r.Tops[i].PutOuts
	}
	switch {
	case r.Winner < 0:
	case len(m.seats) == 2:
		earned[r.Winner] += cmp.Or(m.setup.Scoring, StandardScoring()).of(r)
	default:
		earned[m.Team(r.Winner)] += lastingPoints
	}
	for i := range m.seats {
		r.Tops[i].Points = earned[m.Team(i)]
		m.seats[i].score += r.Tops[i].Points
	}
}

// Standings is the seats from first to last: by score, and then by the finishing order of the latest round.
func (m *Match) Standings() []int {
	seats := make([]int, len(m.seats))
	for i := range seats {
		seats[i] = i
	}
	if len(m.results) > 0 {
		copy(seats, m.LastResult().Order)
	}
	slices.SortStableFunc(seats, func(i, j int) int { return cmp.Compare(m.seats[j].score, m.seats[i].score) })
	return seats
}

// Winner is the first in the standings, once any seat has reached the target. Until then it is -1.
func (m *Match) Winner() (winner int, over bool) {
	for i := range m.seats {
		if m.setup.Target > 0 && m.seats[i].score >= m.setup.Target {
			return m.Standings()[0], true
		}
	}
	return -1, false
}
