package room

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"

	"gyre/internal/online/protocol"
	"gyre/internal/online/rollback"
)

// facts is what a match's log has said so far. It depends on the log alone, so every member has the same.
// An entry that repeats an earlier one, or comes out of turn, changes nothing.
type facts struct {
	entries int
	legs    [protocol.MaxLegs + 1]leg
	secrets map[subject]*secret
	away    [2]bool
	owed    [2]bool // the seat has dropped, and its rival has yet to hand over its inputs
	quit    [2]bool
	cheated [2]bool // the seat revealed something other than it committed to
}

// leg is what the log says of one try at a round.
type leg struct {
	ready     [2]bool
	checksums [2]uint64 // that came with Ready
	inputs    [2][]rollback.Input
	void      bool
	reports   [2]*protocol.Entry // of the desync
}

func (l *leg) bothReady() bool { return l.ready[0] && l.ready[1] }

// subject names a secret.
type subject struct {
	topic protocol.Topic
	leg   int
}

// secret is a choice that both players make unseen. Each commits to theirs by a hash before either shows it.
type secret struct {
	hashes   [2][]byte
	values   [2]uint64
	revealed [2]bool
}

func (s *secret) committed() bool { return s.hashes[0] != nil && s.hashes[1] != nil }
func (s *secret) known() bool     { return s.revealed[0] && s.revealed[1] }

// commitment binds a value. The seat is hashed too, so that a rival cannot copy the commitment and then the value.
func commitment(about subject, seat int, value uint64, nonce []byte) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %d %x", about.topic, about.leg, seat, value, nonce))
	return sum[:]
}

func (f *facts) secret(about subject) *secret {
	if f.secrets[about] == nil {
		f.secrets[about] = &secret{}
	}
	return f.secrets[about]
}

// add takes the log's next entry.
func (f *facts) add(e protocol.Entry) error {
	if e.Index != f.entries {
		return errors.New("the log has a gap")
	}
	f.entries++
	switch e.Kind {
	case protocol.Ready:
		f.addReady(e)
	case protocol.Commit, protocol.Reveal:
		f.addSecret(e)
	case protocol.Inputs:
		f.addInputs(e, e.Seat)
	case protocol.Handover:
		if f.owed[1-e.Seat] {
			f.owed[1-e.Seat] = false
			f.addInputs(e, 1-e.Seat)
		}
	case protocol.Void:
		f.addVoid(e)
	case protocol.Quit:
		f.quit[e.Seat] = true
	case protocol.Away:
		f.addAway(e.Seat)
	case protocol.Back:
		f.away[e.Seat] = false
	}
	return nil
}

func (f *facts) addReady(e protocol.Entry) {
	l := &f.legs[e.Leg]
	if l.ready[e.Seat] {
		return
	}
	l.ready[e.Seat] = true
	l.checksums[e.Seat] = e.Value
	if e.Leg > 0 && l.bothReady() && l.checksums[0] != l.checksums[1] {
		f.legs[e.Leg-1].void = true
	}
}

func (f *facts) addSecret(e protocol.Entry) {
	about := subject{e.Topic, e.Leg}
	s := f.secret(about)
	switch {
	case e.Kind == protocol.Commit && s.hashes[e.Seat] == nil:
		s.hashes[e.Seat] = e.Data
	case e.Kind == protocol.Commit || !s.committed() || s.revealed[e.Seat]:
	case bytes.Equal(s.hashes[e.Seat], commitment(about, e.Seat, e.Value, e.Data)):
		s.values[e.Seat] = e.Value
		s.revealed[e.Seat] = true
	default:
		f.cheated[e.Seat] = true
	}
}

func (f *facts) addInputs(e protocol.Entry, seat int) {
	inputs, err := rollback.ReadInputs(e.Data)
	known := &f.legs[e.Leg].inputs[seat]
	switch {
	case err != nil || e.From > rollback.MaxTicks-len(inputs):
		f.cheated[e.Seat] = true
	case e.From <= len(*known) && e.From+len(inputs) > len(*known):
		*known = append(*known, inputs[len(*known)-e.From:]...)
	}
}

// addVoid voids a leg, unless both players have already agreed on how it ended.
func (f *facts) addVoid(e protocol.Entry) {
	l := &f.legs[e.Leg]
	agreed := e.Leg == protocol.MaxLegs || f.legs[e.Leg+1].bothReady()
	l.void = l.void || !agreed
	if l.void && l.reports[e.Seat] == nil {
		l.reports[e.Seat] = &e
	}
}

// addAway lets a player who has dropped choose again, as they may have been restarted and have forgotten.
// That is safe only while their rival has not committed, since the rival then reveals.
func (f *facts) addAway(seat int) {
	f.away[seat] = true
	f.owed[seat] = true
	for _, s := range f.secrets {
		if !s.committed() {
			s.hashes[seat] = nil
		}
	}
}
