package rollback

import (
	"encoding/binary"
	"errors"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/units"
)

// An Input is one player's controls for a tick, in whole numbers, so that every peer makes the same command of it.
// The spin direction is not among them, since it is a secret: see Round.Reveal.
type Input struct {
	buttons buttons
	steer   [2]int8  // x and z, in match.SteerSteps
	aim     [4]int16 // x, z, heading and tilt; zero unless the aiming bit is set
}

type buttons uint8

const (
	action buttons = 1 << iota
	brace
	signature
	assist
	aiming     // the top is in its launcher, so the input has an aim
	allButtons = 1<<iota - 1
)

// The sizes of one unit of an aim.
const (
	spotUnit    = 2e-5 // m, which reaches 0.65 m
	headingUnit = math.Pi / math.MaxInt16
	tiltUnit    = 1e-5 // rad, which reaches 18°
)

func buttonsOf(c match.Command) (held buttons) {
	for bit, down := range [...]bool{c.Action, c.Brace, c.Signature, c.Assist} {
		if down {
			held |= 1 << bit
		}
	}
	return held
}

// steerOf rounds a command's steering towards zero.
func steerOf(c match.Command) [2]int8 {
	steer := c.Steer.Flat().Limit(1).Scale(match.SteerSteps)
	if !steer.Finite() {
		return [2]int8{}
	}
	return [2]int8{int8(steer.X), int8(steer.Z)}
}

// aimOf rounds an aim, which must have been clamped to its side.
func aimOf(aim match.Aim) [4]int16 {
	whole := func(value, unit float64) int16 { return int16(math.Round(value / unit)) }
	heading := math.Remainder(float64(aim.Heading), geom.Tau)
	return [4]int16{whole(aim.Spot.X, spotUnit), whole(aim.Spot.Z, spotUnit), whole(heading, headingUnit), whole(float64(aim.Tilt), tiltUnit)}
}

// command is the input as the match takes it. One with no aim holds the given one.
func (in Input) command(aim match.Aim) match.Command {
	if in.buttons&aiming != 0 {
		aim = match.Aim{
			Spot:    geom.V(float64(in.aim[0]), 0, float64(in.aim[1])).Scale(spotUnit),
			Heading: units.Angle(float64(in.aim[2]) * headingUnit),
			Tilt:    units.Angle(float64(in.aim[3]) * tiltUnit),
		}
	}
	return match.Command{
		Aim:       aim,
		Steer:     geom.V(float64(in.steer[0]), 0, float64(in.steer[1])).Scale(1.0 / match.SteerSteps),
		Action:    in.buttons&action != 0,
		Brace:     in.buttons&brace != 0,
		Signature: in.buttons&signature != 0,
		Assist:    in.buttons&assist != 0,
	}
}

// The encoded sizes of an input without and with its aim, in bytes.
const (
	plainSize  = 3
	aimingSize = plainSize + 8
)

// repeat is a byte that stands for the input before it. Most inputs are repeats, and on a lossy path QUIC lets small
// packets through sooner.
const repeat = 0x80

// AppendInputs encodes inputs at the end of data.
func AppendInputs(data []byte, inputs []Input) []byte {
	for i, in := range inputs {
		if i > 0 && in == inputs[i-1] {
			data = append(data, repeat)
			continue
		}
		data = append(data, byte(in.buttons), byte(in.steer[0]), byte(in.steer[1]))
		if in.buttons&aiming != 0 {
			for _, part := range in.aim {
				data = binary.LittleEndian.AppendUint16(data, uint16(part))
			}
		}
	}
	return data
}

var errInputs = errors.New("the inputs are malformed")

// ReadInputs is the inverse of AppendInputs.
func ReadInputs(data []byte) (inputs []Input, err error) {
	for len(data) > 0 {
		if data[0] == repeat && len(inputs) > 0 {
			inputs = append(inputs, inputs[len(inputs)-1])
			data = data[1:]
			continue
		}
		in := Input{buttons: buttons(data[0])}
		size := plainSize
		if in.buttons&aiming != 0 {
			size = aimingSize
		}
		if len(data) < size || in.buttons > allButtons {
			return nil, errInputs
		}
		in.steer = [2]int8{int8(data[1]), int8(data[2])}
		for i := range (size - plainSize) / 2 {
			in.aim[i] = int16(binary.LittleEndian.Uint16(data[plainSize+2*i:]))
		}
		inputs = append(inputs, in)
		data = data[size:]
	}
	return inputs, nil
}
