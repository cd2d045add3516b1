package input

import (
	"cmp"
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
	Notches int     // Wheel in whole notches; a trackpad's fractions are carried over until they add up
	Last    Source  // the one that last pressed something
	Caught  Control // the first that was pressed in this frame, whether or not it has a job
	Lost    Sources // those that were interrupted since the last frame
	Keymap  Keymap  // change its bindings through Rebind

	Strokes []Stroke // since the last frame
	Dropped []string // the paths of files dropped on the window since the last frame
	Typing  bool     // the interface sets it while keys are for text, and then they press no action

	joysticks
	strokes       []Stroke
	dropped       []string
	held, pressed [actions]Sources
	pads          [Pads]place
	lost          Sources
	away          bool // another window has the focus
	queue         []event
	pointer       Point
	wheel         float64
	wheelCarry    float64 // the part of a notch that Notches has yet to report
}

// Stroke is a letter, or else a key that edits text. It repeats while the key is held.
type Stroke struct {
	Letter rune
	Key    Control
	Shift  bool
}

// Strike records a typed letter or editing key.
func (s *State) Strike(stroke Stroke) { s.strokes = append(s.strokes, stroke) }

// Drop records files dropped on the window.
func (s *State) Drop(paths ...string) { s.dropped = append(s.dropped, paths...) }

type event struct {
	binding
	down bool
}

// Set records that a key or button went down or up. pad counts from 0, and
// matters only for a gamepad's controls.
func (s *State) Set(control Control, pad int, down bool) {
	b := s.Keymap.find(control)
	b.control = control
	if b.source == Pad {
		b.source += Source(pad)
	}
	if typed := s.Typing && down && b.source < Mouse && b.action != Screenshot; !typed {
		s.queue = append(s.queue, event{b, down})
	}
}

// Rebind replaces the bindings. If they differ it releases every control, since a held key would otherwise be released
// as another action.
func (s *State) Rebind(b Bindings) {
	if b != s.Keymap.Bindings {
		s.Keymap.Bindings = b
		s.release(Anyone)
	}
}

// Interrupt releases whatever the sources hold. The next frame lists them in Lost, so that a screen can tell this from
// the player letting go.
func (s *State) Interrupt(sources Sources) {
	s.lost |= sources
	s.release(sources)
}

func (s *State) release(sources Sources) {
	s.queue = slices.DeleteFunc(s.queue, func(e event) bool { return sources.Has(e.source) })
	for action := range s.held {
		s.held[action] &^= sources
	}
	for pad := range s.pads {
		if sources.Has(Pad + Source(pad)) {
			s.pads[pad].rest()
		}
	}
}

// SetFocus records whether the window has the focus. Without it gamepads are not heeded,
// though the system reports them to every program.
func (s *State) SetFocus(focused bool) {
	s.away = !focused
	if s.away {
		s.Interrupt(Anyone)
	}
}

// MovePointer records the pointer's place.
func (s *State) MovePointer(to Point) { s.pointer = to }

// Scroll records a turn of the wheel.
func (s *State) Scroll(notches float64) { s.wheel += notches }

// NextFrame applies the events so far, in order. It stops before one that would
// undo a change of this frame, so that even in a slow frame no tap is lost.
func (s *State) NextFrame() {
	s.Moved, s.Pointer = Point{s.pointer.X - s.Pointer.X, s.pointer.Y - s.Pointer.Y}, s.pointer
	s.turnWheel()
	s.Strokes, s.strokes = s.strokes, s.Strokes[:0]
	s.Dropped = s.dropped
	s.dropped = nil
	s.pressed = [actions]Sources{}
	s.Caught = ""
	s.Lost = s.lost
	s.lost = 0
	var changed [actions]Sources
	taken := 0
	for _, e := range s.queue {
		if e.action != unbound && changed[e.action].Has(e.source) {
			break
		}
		taken++
		if e.down {
			s.Caught = cmp.Or(s.Caught, e.control)
		}
		if e.down && e.source >= Pad {
			s.Keymap.lastPad = int(e.source - Pad)
		}
		bit := Of(e.source)
		if e.action != unbound && e.down != s.held[e.action].Has(e.source) {
			changed[e.action] |= bit
			s.held[e.action] ^= bit
			if e.down {
				s.pressed[e.action] |= bit
				s.Last = e.source
			}
		}
	}
	s.queue = slices.Delete(s.queue, 0, taken)
	s.showPresses()
}

// turnWheel makes the wheel's turns visible. A change of direction drops the carry, so that it answers at once.
func (s *State) turnWheel() {
	const slack = 1e-6 // ten tenths add up to a little under one
	s.Wheel, s.wheel = s.wheel, 0
	if s.Wheel*s.wheelCarry < 0 {
		s.wheelCarry = 0
	}
	s.wheelCarry += s.Wheel
	s.Notches = int(s.wheelCarry * (1 + slack))
	s.wheelCarry -= float64(s.Notches)
}

// Held reports whether any of the sources holds the action down.
func (s *State) Held(by Sources, action Action) bool { return s.held[action]&by != 0 }

// Pressed reports whether any of the sources pressed the action in this frame.
func (s *State) Pressed(by Sources, action Action) bool { return s.pressed[action]&by != 0 }

// Swallow hides the sources' presses from the rest of the frame.
func (s *State) Swallow(by Sources) {
	s.Caught = ""
	for action := range s.pressed {
		s.pressed[action] &^= by
	}
}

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
	for pad := range s.pads {
		if stick := s.pads[pad].stick; by.Has(Pad+Source(pad)) && stick != (Point{}) {
			return stick
		}
	}
	x := s.Axis(by, Left, Right)
	y := s.Axis(by, Up, Down)
	length := max(1, math.Hypot(x, y))
	return Point{x / length, y / length}
}
