package replay

import (
	"errors"
	"fmt"
	"math"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/physics"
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

	describing bool // while packing, also list the fields
	fields     []Field
}

// field names the numbers that follow, and returns the quantiser. A released field's name and step are permanent.
func (q *quantiser) field(name string) *quantiser {
	if q.describing {
		q.fields = append(q.fields, Field{Name: name})
	}
	return q
}

func quantise[Q ~float64](q *quantiser, x *Q, step float64) {
	if q.unpacking {
		*x = Q(float64(q.values[q.at]) * step)
		q.at++
		return
	}
	q.values = append(q.values, int32(math.Round(geom.Clamp(float64(*x)/step, -1e9, 1e9))))
	if q.describing {
		q.fields[len(q.fields)-1].Width++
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

// The steps that numbers are rounded to.
const (
	placeStep     = 5e-5 // m
	directionStep = 1.0 / 512
	spinStep      = 0.1 // rad/s
	shareStep     = 1.0 / 200
)

const spinField = "spin"

func (q *quantiser) pose(p *moment.Pose) {
	q.vec(&p.Position, placeStep)
	q.vec(&p.Axis, directionStep)
	q.vec(&p.Reference, 1.0/64)
}

// sample walks a moment.
func (q *quantiser) sample(now *moment.Moment) {
	code(q.field("phase"), &now.Phase, int(moment.Decided)+1)
	quantise(q.field("clock"), &now.Clock, float64(physics.StepTime))
	quantise(q.field("gates"), &now.Gates, shareStep)
	for i := range now.Tops {
		q.top(&now.Tops[i])
	}
}

// top walks a top. Its velocity is left to its places, its score and team to the header, and its phase to its spin.
func (q *quantiser) top(top *moment.Top) {
	q.field("pose").pose(&top.Pose)
	q.field("pieces")
	for piece := range top.Pieces {
		q.pose(&top.Pieces[piece])
		quantise(q, &top.Pieces[piece].Phase, 1.0/64)
	}
	quantise(q.field(spinField), &top.Spin, spinStep)
	quantise(q.field("whirl"), &top.Whirl, 1e-5)
	quantise(q.field("rattle"), &top.Rattle, 1.0/16)
	quantise(q.field("wear"), &top.Wear, shareStep)
	quantise(q.field("power"), &top.Power, shareStep)
	quantise(q.field("move_progress"), &top.MoveProgress, shareStep)
	quantise(q.field("dash_charge"), &top.DashCharge, shareStep)
	quantise(q.field("brace_charge"), &top.BraceCharge, shareStep)
	q.field("steer").vec(&top.Steer, 1.0/8)
	q.field("target").vec(&top.Target, 1e-3)
	code(q.field("finish"), &top.Finish, int(moment.Burst)+1)
	code(q.field("move"), &top.Move, int(moment.Bracing)+1)
	q.field("scraping").flag(&top.Scraping)
	q.field("ready").flag(&top.Ready)
	q.field("winding").flag(&top.Winding)
	q.field("reversed").flag(&top.Reversed)
	q.field("committed").flag(&top.Committed)
	code(q.field("put_outs"), &top.PutOuts, moment.MaxTops)
	quantise(q.field("meter"), &top.Meter, shareStep)
	code(q.field("signature"), &top.Signature, int(parts.Hammer)+1)
	code(q.field("stage"), &top.Stage, int(moment.Stowing)+1)
	quantise(q.field("stage_progress"), &top.StageProgress, shareStep)
	code(q.field("rescue"), &top.Rescue, int(moment.Thrown)+1)
	quantise(q.field("rescue_progress"), &top.RescueProgress, shareStep)
}

// event walks an event, whose step counts from the start of the motion.
func (q *quantiser) event(e *moment.Event, seats int) {
	code(q.field("step"), &e.Step, longestRound*physics.StepRate)
	code(q.field("kind"), &e.Kind, int(moment.EventKinds))
	top := e.Top + 1
	code(q.field("top"), &top, seats+1)
	e.Top = top - 1
	if !e.Kind.OfRound() {
		e.Top = max(e.Top, 0)
	}
	q.field("point").vec(&e.Point, 1e-3)
	q.field("normal").vec(&e.Normal, 1.0/4)
	q.field("slip").vec(&e.Slip, 2)
	quantise(q.field("impulse"), &e.Impulse, 2e-4)
	quantise(q.field("cost"), &e.Cost, 0.1)
}

// motion is a round, unpacked as far as numbers in the current columns.
type motion struct {
	seats             int
	samples, events   []int32 // in order of time
	width, eventWidth int
	phases            [][]float64 // by seat and sample, in radians
}

// packedMotion finds a round's two tables, and checks that they are whole and no larger than a real round's.
func (r *Replay) packedMotion(round int) (samples, events table, err error) {
	data, err := datafile.ReadFile(r.archive, motionName(round), maxMotionBytes)
	if err != nil {
		return samples, events, err
	}
	count := r.Rounds[round].Samples
	samples, data, err = cutTable(data, r.Columns.sampleWidth(len(r.Seats)), func(rows uint64) error {
		if rows != uint64(count) {
			return fmt.Errorf("it has %d samples, where the header says %d", rows, count)
		}
		return nil
	})
	if err == nil {
		events, data, err = cutTable(data, width(r.Columns.Event), func(rows uint64) error {
			if rows > uint64(eventLimit(count, len(r.Seats))) {
				return fmt.Errorf("it has %d events, which is more than a round of its length can have", rows)
			}
			return nil
		})
	}
	if err == nil && len(data) > 0 {
		err = errors.New("it goes on after its last event")
	}
	if err != nil {
		return samples, events, fmt.Errorf("%s: %w", motionName(round), err)
	}
	return samples, events, nil
}

// mustMotion unpacks a round of a replay that Read has checked.
func (r *Replay) mustMotion(round int) *motion {
	samples, events, err := r.packedMotion(round)
	if err != nil {
		panic(err) // Read has passed the same bytes
	}
	current := currentColumns()
	seats := len(r.Seats)
	m := &motion{seats: seats, width: current.sampleWidth(seats), eventWidth: width(current.Event)}
	m.samples = samples.unpack(r.Columns.sampleDestinations(&current, seats), m.width)
	m.events = events.unpack(appendDestinations(nil, r.Columns.Event, current.Event, 0), m.eventWidth)
	spinColumn, _ := find(current.Top, spinField)
	for seat := range seats {
		m.phases = append(m.phases, m.integrateSpin(current.sampleWidth(seat)+spinColumn))
	}
	return m
}

func (m *motion) eventCount() int { return len(m.events) / m.eventWidth }

func (m *motion) event(index int) (e moment.Event) {
	(&quantiser{values: m.events, at: index * m.eventWidth, unpacking: true}).event(&e, m.seats)
	return e
}

// integrateSpin returns the angle that a top has turned through at each sample, from the column of its spin.
func (m *motion) integrateSpin(column int) []float64 {
	phases := make([]float64, 0, len(m.samples)/m.width)
	sum := int64(0)
	for i := column; i < len(m.samples); i += m.width {
		phases = append(phases, float64(sum)*spinStep/SampleRate)
		sum += int64(m.samples[i])
	}
	return phases
}

func (m *motion) read(sample int, into *moment.Moment) {
	(&quantiser{values: m.samples, at: sample * m.width, unpacking: true}).sample(into)
	for seat := range into.Tops {
		into.Tops[seat].Phase = m.phases[seat][sample]
	}
}
