package rollback

import (
	"slices"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// sameEventWithin is how far a correction may move an event, in steps, and leave it the same event.
const sameEventWithin = 40

// effects passes each event on to the picture and the sound as soon as it is predicted, and never again.
type effects struct {
	waiting   []moment.Event
	predicted []prediction // played, and not yet confirmed
}

type prediction struct {
	moment.Event
	found bool // the present run of the simulation has had it
}

// rewind begins another run over the unconfirmed steps.
func (f *effects) rewind() {
	for i := range f.predicted {
		f.predicted[i].found = false
	}
}

// add takes one step's events. Each either accounts for one that an earlier run played, or is new.
func (f *effects) add(events []moment.Event, certain bool, stats *Stats) {
	for _, e := range events {
		played := slices.IndexFunc(f.predicted, func(p prediction) bool {
			return !p.found && p.Kind == e.Kind && p.Top == e.Top && max(p.Step-e.Step, e.Step-p.Step) <= sameEventWithin
		})
		if played < 0 {
			played = len(f.predicted)
			f.predicted = append(f.predicted, prediction{Event: e})
			f.waiting = append(f.waiting, e)
			if isOutcome(e.Kind) {
				stats.Outcomes++
			}
		}
		f.predicted[played].found = true
		if certain {
			f.predicted = slices.Delete(f.predicted, played, played+1)
		}
	}
	f.trim()
}

// expire forgets the events that no step after the confirmed ones can account for. They did not happen.
func (f *effects) expire(confirmed int, stats *Stats) {
	f.predicted = slices.DeleteFunc(f.predicted, func(p prediction) bool {
		expired := p.Step+sameEventWithin < confirmed
		if expired && isOutcome(p.Kind) {
			stats.TakenBack++
		}
		return expired
	})
}

// trim keeps only the latest events when nobody is collecting them.
func (f *effects) trim() {
	const kept = 256
	if len(f.waiting) > 2*kept {
		f.waiting = slices.Delete(f.waiting, 0, len(f.waiting)-kept)
	}
}

func isOutcome(kind moment.EventKind) bool {
	return kind == moment.Drained || kind == moment.Blocked || kind == moment.Parried
}

// offsets hides corrections. Each top is drawn this far from its true place, in metres, and eases towards it.
type offsets [2]geom.Vec

func positions(m *match.Match) [2]geom.Vec {
	return [2]geom.Vec{m.Sight(0).Position, m.Sight(1).Position}
}

// absorb keeps the tops where they were drawn.
func (o *offsets) absorb(before, after [2]geom.Vec) {
	for seat := range o {
		o[seat] = o[seat].Add(before[seat].Sub(after[seat]))
	}
}

// decay takes away a quarter for each 60th of a second.
func (o *offsets) decay(elapsed time.Duration) {
	const share = 0.75
	sixtieths := float64(60 * min(elapsed, time.Second).Seconds())
	kept := geom.Lerp(1, share, geom.Fraction(sixtieths))
	for range int(sixtieths) {
		kept *= share
	}
	for seat := range o {
		o[seat] = o[seat].Scale(kept)
	}
}

// Offset is how far a seat's top is drawn from its true place, in metres.
func (r *Round) Offset(seat int) geom.Vec { return r.offsets[seat] }
