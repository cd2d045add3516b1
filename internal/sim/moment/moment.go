// Package moment is one instant of a battle as plain data. The picture, the
// sound and the HUD are made from it, and so cannot touch the simulation.
package moment

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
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
	Arcade bool
	Teams  bool        // the tops play as two teams
	Gates  units.Ratio // how far the gates are shut and the locks are clipped, from 0 to 1
	Tops   []Top
	Events []Event
}

// The rules that a view has to show.
const (
	GateTime    units.Time  = 4   // for which the gates stay shut after the launch, under arcade rules
	RoundLimit  units.Time  = 180 // at which the faster top wins
	RescueMeter units.Ratio = 0.5 // the meter with which a pocket's plate catches a top
)

// TimeLeft is the time until the round's limit.
func (m *Moment) TimeLeft() units.Time { return geom.Clamp(RoundLimit-m.Clock, 0, RoundLimit) }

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

// Stage is how far a signature has got.
type Stage uint8

// The stages, in order. The body is changed only while the signature is Deployed.
const (
	Stowed    Stage = iota
	Deploying       // the tell
	Deployed
	Stowing
)

// Rescue is what a pocket's plate is doing with a top.
type Rescue uint8

// The stages of a rescue.
const (
	NoRescue Rescue = iota
	Caught          // the top is on the plate, and a brace would fire it
	Thrown          // the plate is swinging it back into the bowl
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
	Spin     units.Spin  // 0 while the players aim, when its direction is a secret
	Reversed bool        // it spins the other way from its entrant, so its mesh is mirrored
	Wear     units.Ratio // of the lock
	Scraping bool
	Finish   Finish
	Score    int
	Team     int // its own seat, unless there are teams
	PutOuts  int // the rivals that it has put out of this round, in a melee

	Ready, Winding bool        // before the launch: it has been wound, and is being wound
	Power          units.Ratio // of the launch

	Move                    Move
	MoveProgress            units.Ratio
	Steer                   geom.Vec // the steering in effect, at most of length one
	Target                  geom.Vec // where a wind-up is aimed
	Committed               bool     // it is too late to feint
	DashCharge, BraceCharge units.Ratio

	Meter          units.Ratio
	Signature      parts.Signature // none under pure rules
	Stage          Stage
	StageProgress  units.Ratio
	Rescue         Rescue
	RescueProgress units.Ratio
}

// Extension is how far the signature's mechanism is out, from 0 to 1.
func (t *Top) Extension() units.Ratio {
	return [...]units.Ratio{Stowed: 0, Deploying: t.StageProgress, Deployed: 1, Stowing: 1 - t.StageProgress}[t.Stage]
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

// The kinds of event. Replays store the numbers, so new ones go at the end.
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
	SpinsShown // everyone's direction is fixed
	GatesOpen
	Tick // one of the last seconds before the time limit
	TimeUp
	Missed  // the top's dash ended on nothing
	RailRun // the rail slung the top, and filled its meter
	MeterFull
	SignatureTell
	SignatureOn
	SignatureOff
	PlateCaught
	PlateFired
	PlateDropped
	PutOut // the top put a rival out of a melee

	EventKinds // how many there are
)

// OfRound reports whether events of the kind belong to no top.
func (k EventKind) OfRound() bool {
	return k == Count || k == Go || k == SpinsShown || k == GatesOpen || k == Tick || k == TimeUp
}

// Event is something that happened to a top.
type Event struct {
	Step          int // of its round, from 0
	Kind          EventKind
	Top           int // -1 if the kind is OfRound
	Point, Normal geom.Vec
	Slip          geom.Vec // m/s, of the top's surface over what it met
	Impulse       units.Impulse
	Cost          units.Spin // the spin that a move took
}

// LockClicks is how many notches a lock is shown with.
const LockClicks = 4

// Clicks is how many notches a lock with this wear has slipped.
func Clicks(wear units.Ratio) int { return int(wear * LockClicks) }
