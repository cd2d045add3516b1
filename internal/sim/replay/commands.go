package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
)

// A round's commands are a list of changes: the steps since the last change, the
// seat, a byte of these flags, and then whichever of the steer and the aim changed.
const (
	actionHeld = 1 << iota
	braceHeld
	newSteer
	newAim
	assisted
	signatureHeld
	reverseHeld
)

func aimNumbers(aim *match.Aim) [4]*float64 {
	return [...]*float64{&aim.Spot.X, &aim.Spot.Z, (*float64)(&aim.Heading), (*float64)(&aim.Tilt)}
}

func appendChange(data []byte, waited, seat int, was, now match.Command) []byte {
	var flags byte
	for bit, set := range [...]bool{now.Action, now.Brace, now.Steer != was.Steer, now.Aim != was.Aim, now.Assist, now.Signature, now.Reverse} {
		if set {
			flags |= 1 << bit
		}
	}
	data = append(binary.AppendUvarint(data, uint64(waited)), byte(seat), flags)
	if flags&newSteer != 0 {
		data = append(data, byte(int8(now.Steer.X*match.SteerSteps)), byte(int8(now.Steer.Z*match.SteerSteps)))
	}
	if flags&newAim != 0 {
		for _, x := range aimNumbers(&now.Aim) {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(*x))
		}
	}
	return data
}

// A script gives a round's commands again, and is the match.Player of every seat. It unpacks each change only when its
// step comes, so it takes no more memory than the entry itself.
type script struct {
	data []byte
	held []match.Command // by seat
	step int             // the one that is being played

	changedAt, changedSeat int // of the last change that was unpacked
}

func (r *Replay) script(round int) (*script, error) {
	data, err := datafile.ReadFile(r.archive, commandsName(round), maxCommandBytes)
	return &script{data: data, held: make([]match.Command, len(r.Seats)), changedSeat: -1}, err
}

// checkCommands reads all of a round's commands.
func (r *Replay) checkCommands(round int) error {
	s, err := r.script(round)
	if err != nil {
		return err
	}
	if err := s.unpackUntil(math.MaxInt); err != nil {
		return fmt.Errorf("%s: %w", commandsName(round), err)
	}
	return nil
}

// unpackUntil applies the changes up to and including those of a step.
func (s *script) unpackUntil(step int) error {
	for len(s.data) > 0 {
		waited, used := binary.Uvarint(s.data)
		if used <= 0 || len(s.data) < used+2 || waited > math.MaxInt32 {
			return errCutShort
		}
		if s.changedAt+int(waited) > step {
			break
		}
		seat := int(s.data[used])
		if seat >= len(s.held) {
			return errors.New("it has a command for a seat that is not there")
		}
		if waited == 0 && seat <= s.changedSeat {
			return errors.New("it has more commands than a round can have: two for one seat in one step")
		}
		s.changedAt += int(waited)
		s.changedSeat = seat
		var err error
		if s.data, err = unpackChange(s.data[used+1:], &s.held[seat]); err != nil {
			return err
		}
	}
	return nil
}

// unpackChange applies a change that begins at its flags, and returns the data after it.
func unpackChange(data []byte, c *match.Command) (rest []byte, err error) {
	const (
		steerBytes = 2
		aimBytes   = 4 * 8
	)
	was := *c
	flags := data[0]
	data = data[1:]
	c.Action = flags&actionHeld != 0
	c.Brace = flags&braceHeld != 0
	c.Assist = flags&assisted != 0
	c.Signature = flags&signatureHeld != 0
	c.Reverse = flags&reverseHeld != 0
	if flags&(newSteer|newAim) == 0 && *c == was {
		return nil, errors.New("it has more commands than a round can have: some that change nothing")
	}
	if flags&newSteer != 0 {
		if len(data) < steerBytes {
			return nil, errCutShort
		}
		c.Steer = geom.V(float64(int8(data[0])), 0, float64(int8(data[1]))).Scale(1.0 / match.SteerSteps)
		data = data[steerBytes:]
	}
	if flags&newAim != 0 {
		if len(data) < aimBytes {
			return nil, errCutShort
		}
		for i, x := range aimNumbers(&c.Aim) {
			*x = math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:]))
		}
		data = data[aimBytes:]
	}
	return data, nil
}

// Command implements match.Player. The runner asks the seats in order, so the first begins a step.
func (s *script) Command(_ *match.Match, seat int) match.Command {
	if seat == 0 {
		_ = s.unpackUntil(s.step) // Read has checked them all
		s.step++
	}
	return s.held[seat]
}

// stalled reports whether every change has been given.
func (s *script) stalled() bool { return len(s.data) == 0 && s.step > 0 }
