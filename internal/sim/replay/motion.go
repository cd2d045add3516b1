package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// SampleRate is how many samples of the motion make a second.
const SampleRate = 60

const sampleSteps = physics.StepRate / SampleRate

// quantiser packs numbers into whole multiples of their steps, or unpacks them. One
// walk over the fields serves both ways, so the two cannot disagree.
type quantiser struct {
	values    []int32
	at        int
	unpacking bool
}

func quantise[Q ~float64](q *quantiser, x *Q, step float64) {
	if q.unpacking {
		*x = Q(float64(q.values[q.at]) * step)
		q.at++
	} else {
		q.values = append(q.values, int32(math.Round(geom.Clamp(float64(*x)/step, -1e9, 1e9))))
	}
}

// code is for a small whole number that may not reach the limit.
func code[T ~uint8 | ~int](q *quantiser, x *T, limit int) {
	value := float64(*x)
	quantise(q, &value, 1)
	*x = T(geom.Clamp(int(value), 0, limit-1))
}

func (q *quantiser) flag(x *bool) {
	value := 0
	if *x {
		value = 1
	}
	code(q, &value, 2)
	*x = value == 1
}

func (q *quantiser) vec(v *geom.Vec, step float64) {
	quantise(q, &v.X, step)
	quantise(q, &v.Y, step)
	quantise(q, &v.Z, step)
}

// The steps of a place, in m, and of a direction.
const (
	placeStep     = 5e-5
	directionStep = 1.0 / 512
)

func (q *quantiser) pose(p *moment.Pose) {
	q.vec(&p.Position, placeStep)
	q.vec(&p.Axis, directionStep)
	q.vec(&p.Reference, 1.0/64)
}

// sample walks a moment. A top's velocity is left to its places, its score to the
// header, and a whole top's phase to the scene, which draws its own.
func (q *quantiser) sample(now *moment.Moment) {
	code(q, &now.Phase, int(moment.Decided)+1)
	quantise(q, &now.Clock, float64(physics.StepTime))
	for i := range now.Tops {
		top := &now.Tops[i]
		q.pose(&top.Pose)
		for piece := range top.Pieces {
			q.pose(&top.Pieces[piece])
			quantise(q, &top.Pieces[piece].Phase, 1.0/64)
		}
		quantise(q, &top.Spin, 0.1)
		for _, share := range [...]*units.Ratio{&top.Wear, &top.Power, &top.MoveProgress, &top.DashCharge, &top.BraceCharge} {
			quantise(q, share, 1.0/200)
		}
		q.vec(&top.Steer, 1.0/8)
		q.vec(&top.Target, 1e-3)
		code(q, &top.Finish, int(moment.Burst)+1)
		code(q, &top.Move, int(moment.Bracing)+1)
		q.flag(&top.Scraping)
		q.flag(&top.Ready)
		q.flag(&top.Winding)
	}
}

// event walks an event, whose step counts from the start of the motion.
func (q *quantiser) event(e *moment.Event, seats int) {
	code(q, &e.Step, longestRound*physics.StepRate)
	code(q, &e.Kind, int(moment.Finished)+1)
	top := e.Top + 1
	code(q, &top, seats+1)
	e.Top = top - 1
	if e.Kind != moment.Count && e.Kind != moment.Go {
		e.Top = max(e.Top, 0)
	}
	q.vec(&e.Point, 1e-3)
	q.vec(&e.Normal, 1.0/4)
	q.vec(&e.Slip, 2)
	quantise(q, &e.Impulse, 2e-4)
	quantise(q, &e.Cost, 0.1)
}

// widths is how many numbers a sample and an event take.
func widths(seats int) (sample, event int) {
	var s, e quantiser
	s.sample(&moment.Moment{Tops: make([]moment.Top, seats)})
	e.event(new(moment.Event), seats)
	return len(s.values), len(e.values)
}

// appendTable writes rows of numbers column by column, each as its change from
// the one above, which leaves the compressor long runs of small bytes.
func appendTable(data []byte, values []int32, width int) []byte {
	data = binary.AppendUvarint(data, uint64(len(values)/width))
	for column := range width {
		for i, above := column, int32(0); i < len(values); i, above = i+width, values[i] {
			data = binary.AppendVarint(data, int64(values[i]-above))
		}
	}
	return data
}

var errCutShort = errors.New("its numbers end too soon")

func readTable(data *bytes.Reader, width int) ([]int32, error) {
	rows, err := binary.ReadUvarint(data)
	if err != nil || rows > uint64(data.Len()/width) {
		return nil, errCutShort
	}
	values := make([]int32, int(rows)*width)
	for column := range width {
		for i, above := column, int32(0); i < len(values); i, above = i+width, values[i] {
			change, err := binary.ReadVarint(data)
			if err != nil {
				return nil, errCutShort
			}
			values[i] = above + int32(change)
		}
	}
	return values, nil
}

// motion is a round, unpacked as far as numbers.
type motion struct {
	samples []int32
	width   int
	events  []moment.Event // in order
}

func (r *Replay) motion(round int) (*motion, error) {
	packed, err := datafile.ReadFile(r.archive, motionName(round), maxRoundBytes)
	if err != nil {
		return nil, err
	}
	width, eventWidth := widths(len(r.Seats))
	m := &motion{width: width}
	data := bytes.NewReader(packed)
	events := quantiser{unpacking: true}
	if m.samples, err = readTable(data, m.width); err == nil {
		events.values, err = readTable(data, eventWidth)
	}
	if err != nil || len(m.samples) != m.width*r.Rounds[round].Samples {
		return nil, fmt.Errorf("%s: %w", motionName(round), errCutShort)
	}
	m.events = make([]moment.Event, len(events.values)/eventWidth)
	for i := range m.events {
		events.event(&m.events[i], len(r.Seats))
	}
	return m, nil
}

func (m *motion) read(sample int, into *moment.Moment) {
	(&quantiser{values: m.samples, at: sample * m.width, unpacking: true}).sample(into)
}
