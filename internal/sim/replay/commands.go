package replay

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/physics"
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

// change is a seat's command from a step on.
type change struct {
	step    int
	command match.Command
}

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

// maxSteps bounds a round with its aiming, at an hour.
const maxSteps = 3600 * physics.StepRate

// commands is each seat's script.
func (r *Replay) commands(round int) ([]script, error) {
	packed, err := datafile.ReadFile(r.archive, commandsName(round), maxRoundBytes/8)
	if err != nil {
		return nil, err
	}
	scripts := make([]script, len(r.Seats))
	last := make([]match.Command, len(r.Seats))
	for data, step := bytes.NewReader(packed), 0; data.Len() > 0; {
		var head [2]byte
		waited, err := binary.ReadUvarint(data)
		if _, headErr := io.ReadFull(data, head[:]); cmp.Or(err, headErr) != nil || int(head[0]) >= len(last) || waited > math.MaxInt32 {
			return nil, fmt.Errorf("%s: %w", commandsName(round), errCutShort)
		}
		c := &last[head[0]]
		flags := head[1]
		c.Action = flags&actionHeld != 0
		c.Brace = flags&braceHeld != 0
		c.Assist = flags&assisted != 0
		c.Signature = flags&signatureHeld != 0
		c.Reverse = flags&reverseHeld != 0
		if flags&newSteer != 0 {
			var steer [2]int8
			err = binary.Read(data, binary.LittleEndian, &steer)
			c.Steer = geom.V(float64(steer[0]), 0, float64(steer[1])).Scale(1.0 / match.SteerSteps)
		}
		if flags&newAim != 0 {
			for _, x := range aimNumbers(&c.Aim) {
				err = cmp.Or(err, binary.Read(data, binary.LittleEndian, x))
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", commandsName(round), errCutShort)
		}
		step += int(waited)
		scripts[head[0]].changes = append(scripts[head[0]].changes, change{step, *c})
	}
	return scripts, nil
}

// script gives a seat's commands again.
type script struct {
	changes []change
	step    int
	held    match.Command
}

// Command implements match.Player.
func (s *script) Command(*match.Match, int) match.Command {
	for ; len(s.changes) > 0 && s.changes[0].step <= s.step; s.changes = s.changes[1:] {
		s.held = s.changes[0].command
	}
	s.step++
	return s.held
}
