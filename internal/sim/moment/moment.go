// Package moment is one instant of a battle as plain data. The picture, the
// sound and the HUD are made from it, and so cannot touch the simulation.
package moment

import (
	"gyre/internal/base/geom"
	"gyre/units"
)

// MaxTops is the size of the largest match.
const MaxTops = 8

// Phase is the stage that a round is in.
type Phase uint8

// The phases, in order.
const (
	Aiming Phase = iota
	Countdown
	Battle
	Decided
)

// Moment is the state of a round, and what has happened since the last moment.
type Moment struct {
	Phase Phase
	Round int // from 1
	// Clock counts up to "Go" at 0 in the countdown, and from the launch after it.
	Clock  units.Time
	Tops   []Top
	Events []Event
}

// Pose is a body's place and attitude, in metres. Its own +x is Reference
// turned about Axis by Phase.
type Pose struct {
	Position, Axis, Reference geom.Vec
	Phase                     float64
}

// Move is what a top is doing under arcade rules, steering aside.
type Move uint8

// The moves.
const (
	NoMove Move = iota
	WindingUp
	Dashing
	Bracing
)

// Top is one top in a moment.
type Top struct {
	// Pose is that of the centre of mass and the principal axis. These move smoothly even while an unbalanced top's
	// mesh whirls round them, so they can be interpolated and sampled at any rate.
	Pose
	Whirl  units.Length // the radius of the circle that the tip is dragged round; 0 once the top has finished
	Rattle units.Ratio  // how hard the tip is pounding the floor, from 0 to 1

	Pieces   [3]Pose // each about its own centre of mass; only once Finish is Burst
	Velocity geom.Vec
	Spin     units.Spin
	Wear     units.Ratio // of the lock
	Scraping bool
	Finish   Finish
	Score    int

	Ready, Winding bool        // before the launch: it has been wound, and is being wound
	Power          units.Ratio // of the launch

	Move                    Move
	MoveProgress            units.Ratio
	Steer                   geom.Vec // the steering in effect, at most of length one
	Target                  geom.Vec // where a wind-up is aimed
	DashCharge, BraceCharge units.Ratio
}

// Finish is how a top lost.
type Finish uint8

// The finishes, from the mildest.
const (
	Spinning Finish = iota // it has not
	Spin
	Out
	Burst
)

func (f Finish) String() string { return [...]string{"none", "spin", "out", "burst"}[f] }

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Hit      EventKind = iota // blade on blade
	WallHit                   // blade on wall
	RailHit                   // gear on rail
	Bounce                    // a fallen top or a loose part on the floor
	Count                     // "3", "2" or "1"
	Go                        // the end of the countdown
	Launched                  // the top left the launcher
	WindUp
	Dash
	Feint
	Brace
	Drained // the top took a dash
	Blocked // the top's dash met a brace
	Parried // two dashes cancelled
	Click   // the top's lock slipped a notch
	Finished
)

// Event is something that happened to a top.
type Event struct {
	Step          int // of its round, from 0
	Kind          EventKind
	Top           int // -1 for Count and Go
	Point, Normal geom.Vec
	Slip          geom.Vec // m/s, of the top's surface over what it met
	Impulse       units.Impulse
	Cost          units.Spin // the spin that a move took
}

// LockClicks is how many notches a lock is shown with.
const LockClicks = 4

// Clicks is how many notches a lock with this wear has slipped.
func Clicks(wear units.Ratio) int { return int(wear * LockClicks) }
