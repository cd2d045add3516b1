package match

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Drain is something that takes a top's spin.
type Drain uint8

// The drains. A step of the physics counts as the last of the first three that it has.
const (
	ToFloor Drain = iota // the tip and the air
	ToWall               // the wall and the rail
	ToHits               // negative for a top that took more spin from others than it gave
	ToSteering
	ToDashing
	ToFeints
	ToBraces
	ToDashesTaken // unbraced
	ToBlocks      // what its own dashes lost against braces
	ToSignature
	ToRescue
	ToBrokenGuards // what it lost to dashes that no brace or anchor can stop

	Drains // how many there are
)

// account books the spin that a top has lost since the last call, and returns it.
func (m *Match) account(i int, drain Drain) units.Spin {
	s := &m.seats[i]
	if m.phase != moment.Battle || s.finish != moment.Spinning {
		return 0
	}
	lost := s.spin - s.body.Spin().Abs()
	s.spin = s.body.Spin().Abs()
	m.record.Tops[i].Lost[drain] += lost
	if s.stage == moment.Deployed {
		m.record.Tops[i].SignatureGain -= lost
	}
	for j := range m.seats {
		if j != i && m.seats[j].stage == moment.Deployed && m.Nearest(j) == i {
			m.record.Tops[j].SignatureGain += lost
		}
	}
	return lost
}

// charge takes spin from a top for a move, and announces the move with its cost.
func (m *Match) charge(i int, kind moment.EventKind, drain Drain, amount units.Spin) {
	m.seats[i].body.Drain(amount)
	m.announce(kind, i, m.account(i, drain))
}

// BlowKind is the way in which one top came to hit another.
type BlowKind uint8

// The kinds of blow.
const (
	NoBlow      BlowKind = iota
	PlainBlow            // neither was dashing, or both were
	DashBlow             // the other's dash landed on it
	OwnDashBlow          // its own dash landed
	BlockedBlow          // its own dash met a brace or an anchor
)

// Blow is a solid hit, as the top that took it saw it.
type Blow struct {
	Kind      BlowKind
	By        int
	At        units.Time
	Signature parts.Signature // that the other top had out, if any
}

const (
	// sameBlow is the time within which further touches are part of one blow.
	sameBlow units.Time = 0.1
	// recentBlow is the time within which a finish is put down to a blow, or to a missed dash.
	// A top that is hit from the middle reaches a pocket in a third of it, and a plate holds it for another third.
	recentBlow units.Time = 1.25
)

// noteBlow records a solid hit that a top has just taken.
func (m *Match) noteBlow(i, by int) {
	last := &m.record.Tops[i].LastBlow
	blow := Blow{Kind: PlainBlow, By: by, At: m.Clock(), Signature: m.seats[by].deployed()}
	s, other := &m.seats[i], &m.seats[by]
	switch {
	case s.move == moment.Dashing && other.move == moment.Dashing:
	case other.move == moment.Dashing && !s.blocks(other):
		blow.Kind = DashBlow
	case s.move == moment.Dashing && other.blocks(s):
		blow.Kind = BlockedBlow
	case s.move == moment.Dashing:
		blow.Kind = OwnDashBlow
	case last.Kind != NoBlow && last.By == by && blow.At-last.At < sameBlow:
		return
	}
	*last = blow
}

// struckLately reports whether a top's last blow came just before its finish, with no missed dash of its own since.
func (r *Record) struckLately() bool {
	return r.LastBlow.Kind != NoBlow && r.Lasted-r.LastBlow.At < recentBlow && r.LastMiss <= r.LastBlow.At
}
