package moment

import "slices"

// queueMemory is how many steps back a Queue remembers: a second, which is longer than any rollback.
const queueMemory = 240

// Queue gathers a round's events between frames. A step that is simulated again,
// after a rollback, adds only the events that are new, so none is played twice.
// The zero value is ready.
type Queue struct {
	waiting []Event
	known   []eventKey
}

// eventKey tells an event from others, whatever small differences a rollback makes to its place or force.
type eventKey struct {
	step int
	kind EventKind
	top  int
}

// Add takes the events of one step.
func (q *Queue) Add(events []Event) {
	if len(events) == 0 {
		return
	}
	oldest := events[0].Step - queueMemory
	q.known = slices.DeleteFunc(q.known, func(key eventKey) bool { return key.step < oldest })
	earlier := q.known // so that two like events of this very step both pass
	for _, e := range events {
		key := eventKey{e.Step, e.Kind, e.Top}
		if !slices.Contains(earlier, key) {
			q.known = append(q.known, key)
			q.waiting = append(q.waiting, e)
		}
	}
}

// Drain appends the events that have come since the last call.
func (q *Queue) Drain(events []Event) []Event {
	events = append(events, q.waiting...)
	q.waiting = q.waiting[:0]
	return events
}

// Reset forgets everything, since a new round counts its steps from 0.
func (q *Queue) Reset() {
	q.waiting = q.waiting[:0]
	q.known = q.known[:0]
}
