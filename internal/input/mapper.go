package input

import (
	"math"
	"slices"
	"time"
)

// A Request is one thing that a Mapper asks the player to do.
type Request struct {
	Text      string  // a sentence with no full stop
	Button    Control // that is meant, if it is a button
	Lean      Point   // or else the way that a stick is to be pushed
	RightHand bool    // that is the right stick
	Skippable bool    // by the bottom face button
	Extra     bool    // the pad can play without it, so Start skips all that is left

	target target // a stick's direction has the half of its axis
	after  target // if not zero, it is asked only of a pad that was given this target
}

// requests is all that can be asked, in order. A stick answers for both halves of an axis at once, and a hat for the
// whole direction pad, so a usual pad can play after seven.
func requests() []Request {
	press := func(t target, what string) Request {
		return Request{Text: "Press " + what, Button: PadButtons()[t], target: t, Skippable: t != south && t != east, Extra: t < start || t > north}
	}
	left := func(t target, way string, lean Point) Request {
		return Request{Text: "Push the left stick " + way, Lean: lean, target: t}
	}
	right := func(t target, way string, lean Point, after target) Request {
		return Request{Text: "Push the right stick " + way, Lean: lean, RightHand: true, Skippable: true, Extra: true, target: t, after: after}
	}
	const lookUp = rightY + negativeHalf
	return []Request{
		press(south, "the bottom face button"), press(east, "the right face button"),
		press(west, "the left face button"), press(north, "the top face button"), press(start, "Start"),
		left(leftY+negativeHalf, "up", Point{Y: -1}), left(leftY+positiveHalf, "down", Point{Y: 1}),
		left(leftX+positiveHalf, "right", Point{X: 1}), left(leftX+negativeHalf, "left", Point{X: -1}),

		press(dpadUp, "up on the direction pad"), press(dpadDown, "down on the direction pad"),
		press(dpadLeft, "left on the direction pad"), press(dpadRight, "right on the direction pad"),
		press(leftShoulder, "the left shoulder button"), press(rightShoulder, "the right shoulder button"),
		press(leftTrigger, "the left trigger"), press(rightTrigger, "the right trigger"), press(back, "Select"),
		right(lookUp, "up", Point{Y: -1}, 0), right(rightY+positiveHalf, "down", Point{Y: 1}, lookUp),
		right(rightX+positiveHalf, "right", Point{X: 1}, lookUp), right(rightX+negativeHalf, "left", Point{X: -1}, lookUp),
		press(leftStickClick, "the left stick in"), press(rightStickClick, "the right stick in"),
	}
}

// MapperStage is how far a Mapper has got.
type MapperStage uint8

// The stages.
const (
	Asking    MapperStage = iota
	Trying                // the bottom face button keeps the mapping, and the right one starts again
	Kept                  // the mapping is ready
	Abandoned             // by holding a button, or by leaving the pad alone
)

// The ways out of a Mapper for a player who has no other device.
const (
	MapperHold = 3 * time.Second
	MapperIdle = 30 * time.Second
)

// A Mapper makes a mapping by asking for each control in turn.
type Mapper struct {
	Stage   MapperStage
	Refused bool // the last press cannot serve for what is asked

	mapping  Mapping
	requests []Request
	asked    int
	elements []element // all that the joystick can press, from where it rested
	last     Joystick
	held     element // the last answer, until it is let go. A trigger may be both a button and an axis, and counts once
	idle     time.Duration
}

// NewMapper starts on a device whose sticks and triggers are at rest. Buttons that are down count once they are
// pressed again.
func NewMapper(d Device) *Mapper {
	const offCentre = 0.5
	m := &Mapper{requests: requests(), last: d.Joystick}
	m.mapping.guid, _ = parseGUID(d.GUID)
	m.mapping.name = plainName(d.Name)
	m.mapping.system = d.system
	numbered := func(count int) uint8 { return uint8(min(count, math.MaxUint8)) }
	for i := range numbered(len(d.Buttons)) {
		m.elements = append(m.elements, button(i))
	}
	for i := range numbered(len(d.Hats)) {
		for _, mask := range [...]uint8{hatUp, hatRight, hatDown, hatLeft} {
			m.elements = append(m.elements, element{kind: 'h', index: i, mask: mask})
		}
	}
	for i := range numbered(len(d.Axes)) {
		if rest := d.Axes[i]; math.Abs(rest) > offCentre { // a trigger
			m.elements = append(m.elements, element{kind: 'a', index: i, inverted: rest > 0})
		} else {
			m.elements = append(m.elements, element{kind: 'a', index: i, half: -1}, element{kind: 'a', index: i, half: 1})
		}
	}
	return m
}

// Request is what is being asked. The stage must be Asking.
func (m *Mapper) Request() Request { return m.requests[m.asked] }

// Mapping is what has been made so far.
func (m *Mapper) Mapping() Mapping { return m.mapping }

// Has reports whether a button has been given a place.
func (m *Mapper) Has(c Control) bool {
	buttons := PadButtons()
	return m.answered(target(slices.Index(buttons[:], c)))
}

// HasStick reports whether the left or the right stick has been given a place.
func (m *Mapper) HasStick(right bool) bool {
	if right {
		return m.answered(rightX + negativeHalf)
	}
	return m.answered(leftX + negativeHalf)
}

// Reading is the joystick as the mapping so far reads it.
func (m *Mapper) Reading() PadReading { return m.mapping.read(&m.last) }

// Update takes a frame's reading of the joystick, and reports whether it held an answer.
func (m *Mapper) Update(j Joystick, elapsed time.Duration) (answered bool) {
	const letGo = 0.3 // of its travel
	before := m.last
	m.last = j
	m.idle += elapsed
	holding := m.held.travel(&j) > letGo
	pressed := slices.IndexFunc(m.elements, func(e element) bool { return e.pressed(&j) && !e.pressed(&before) })
	switch {
	case m.Stage > Trying:
	case m.idle > MapperIdle || holding && m.held.kind == 'b' && m.idle > MapperHold:
		m.Stage = Abandoned
	case holding:
	case pressed < 0:
		m.held = element{}
	default:
		return m.answer(m.elements[pressed])
	}
	return false
}

func (m *Mapper) answer(e element) (taken bool) {
	m.Refused = false
	if m.Stage == Trying {
		m.idle = 0
		return m.judge(e)
	}
	r := m.Request()
	faceButton := r.target >= start && r.target <= north
	if e.kind == 'a' && (faceButton || r.Button == "" && e.half == 0) { // a brushed stick or trigger, or a motion sensor
		return false
	}
	m.held = e
	m.idle = 0
	switch {
	case r.Extra && e == m.mapping.elements[start]:
		m.asked = len(m.requests)
	case r.Skippable && e == m.mapping.elements[south]:
		m.skip(r)
	case m.uses(e):
		m.Refused = true
		return false
	default:
		m.assign(r.target, e)
	}
	m.askNext()
	return true
}

func (m *Mapper) judge(e element) (decided bool) {
	switch e {
	case m.mapping.elements[south]:
		m.Stage = Kept
	case m.mapping.elements[east]:
		m.Stage = Asking
		m.held = e
		m.asked = 0
		m.mapping.elements = [targets]element{}
	}
	return m.Stage != Trying
}

// uses reports whether an element, or the axis that it is half of, has a job already.
func (m *Mapper) uses(e element) bool {
	return slices.ContainsFunc(m.mapping.elements[:], func(used element) bool {
		return used == e || used.kind == 'a' && e.kind == 'a' && used.index == e.index && used.half == 0
	})
}

func (m *Mapper) assign(t target, e element) {
	if t < leftX || e.kind != 'a' {
		m.mapping.elements[t] = e
		return
	}
	whole, half := axisOf(t)
	m.mapping.elements[whole] = element{kind: 'a', index: e.index, inverted: (half == positiveHalf) != (e.half > 0)}
}

// axisOf divides a stick's direction into its axis and its half.
func axisOf(t target) (whole, half target) {
	half = (t - leftX) % (leftY - leftX)
	return t - half, half
}

func (m *Mapper) answered(t target) bool {
	whole := t
	if t >= leftX {
		whole, _ = axisOf(t)
	}
	return m.mapping.elements[t].kind != 0 || m.mapping.elements[whole].kind != 0
}

// skip passes over a request. A pad with no "up" on its direction pad has none of the other three.
func (m *Mapper) skip(r Request) {
	m.asked++
	if r.target == dpadUp {
		m.asked += int(dpadRight - dpadUp)
	}
}

// askNext moves on to the first request that is still open.
func (m *Mapper) askNext() {
	for ; m.asked < len(m.requests); m.asked++ {
		r := m.Request()
		if r.target == dpadUp && len(m.last.Hats) == 1 && !slices.ContainsFunc(m.mapping.elements[:], func(e element) bool { return e.kind == 'h' }) {
			m.mapping.useFirstHat()
		}
		if !m.answered(r.target) && (r.after == 0 || m.answered(r.after)) {
			return
		}
	}
	m.Stage = Trying
}
