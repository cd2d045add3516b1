package input

import (
	"math"
	"slices"
)

// Point is a place on the screen in pixels from the top left, or a direction
// with Y towards the bottom.
type Point struct{ X, Y float64 }

// State is the controls as a frame sees them. The window feeds it events, and
// NextFrame makes them visible.
type State struct {
	Pointer Point
	Moved   Point   // by the pointer since the last frame
	Wheel   float64 // notches since the last frame, positive away from the player
	Last    Source  // the one that last pressed something

	Strokes []Stroke // since the last frame
	Dropped []string // the paths of files dropped on the window since the last frame
	Typing  bool     // the interface sets it while keys are for text, and then they press no action

	strokes       []Stroke
	dropped       []string
	held, pressed [actions]Sources
	sticks        [Pads]Point
	queue         []event
	pointer       Point
	wheel         float64
}

// Stroke is a letter, or else a key that edits text. It repeats while the key is held.
type Stroke struct {
	Letter rune
	Key    Control
	Shift  bool
}

// Strike records a stroke.
func (s *State) Strike(stroke Stroke) { s.strokes = append(s.strokes, stroke) }

// Drop records files dropped on the window.
func (s *State) Drop(paths ...string) { s.dropped = append(s.dropped, paths...) }

type event struct {
	source Source
	action Action
	down   bool
}

// Set records that a key or button went down or up. pad counts from 0, and
// matters only for a gamepad's controls.
func (s *State) Set(control Control, pad int, down bool) {
	for _, b := range bindings() {
		if typed := s.Typing && down && b.source < Mouse && b.action != Screenshot; b.control == control && !typed {
			if b.source == Pad {
				b.source += Source(pad)
			}
			s.queue = append(s.queue, event{b.source, b.action, down})
		}
	}
}

// MovePointer records the pointer's place.
func (s *State) MovePointer(to Point) { s.pointer = to }

// Scroll records a turn of the wheel.
func (s *State) Scroll(notches float64) { s.wheel += notches }

// deadZone is how far a stick may rest from its middle.
const deadZone = 0.25

// SetStick records a gamepad's stick, each axis from -1 to 1.
func (s *State) SetStick(pad int, at Point) {
	s.sticks[pad] = Point{}
	if length := math.Hypot(at.X, at.Y); length > deadZone {
		scale := min(1, (length-deadZone)/(1-deadZone)) / length
		s.sticks[pad] = Point{at.X * scale, at.Y * scale}
	}
}

// NextFrame applies the events so far, in order. It stops before one that would
// undo a change of this frame, so that even in a slow frame no tap is lost.
func (s *State) NextFrame() {
	s.Moved, s.Pointer = Point{s.pointer.X - s.Pointer.X, s.pointer.Y - s.Pointer.Y}, s.pointer
	s.Wheel, s.wheel = s.wheel, 0
	s.Strokes, s.strokes, s.Dropped, s.dropped = s.strokes, s.Strokes[:0], s.dropped, nil
	s.pressed = [actions]Sources{}
	var changed [actions]Sources
	taken := 0
	for _, e := range s.queue {
		if changed[e.action].Has(e.source) {
			break
		}
		taken++
		if bit := Of(e.source); e.down != s.held[e.action].Has(e.source) {
			changed[e.action] |= bit
			s.held[e.action] ^= bit
			if e.down {
				s.pressed[e.action] |= bit
				s.Last = e.source
			}
		}
	}
	s.queue = slices.Delete(s.queue, 0, taken)
}

// Held reports whether any of the sources holds the action down.
func (s *State) Held(by Sources, action Action) bool { return s.held[action]&by != 0 }

// Pressed reports whether any of the sources pressed the action in this frame.
func (s *State) Pressed(by Sources, action Action) bool { return s.pressed[action]&by != 0 }

// Axis is 1 or -1 while just one of two actions is held.
func (s *State) Axis(by Sources, negative, positive Action) (value float64) {
	if s.Held(by, positive) {
		value++
	}
	if s.Held(by, negative) {
		value--
	}
	return value
}

// Direction is where the sources' keys or stick point, at most of length one.
func (s *State) Direction(by Sources) Point {
	for pad, stick := range s.sticks {
		if by.Has(Pad+Source(pad)) && stick != (Point{}) {
			return stick
		}
	}
	x, y := s.Axis(by, Left, Right), s.Axis(by, Up, Down)
	length := max(1, math.Hypot(x, y))
	return Point{x / length, y / length}
}
