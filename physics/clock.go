package physics

import (
	"math"
	"time"

	"gyre/units"
)

// The two caps that keep a slow frame from asking for ever more steps.
const (
	maxFrame      = 250 * time.Millisecond
	stepsPerFrame = 48 // at normal speed: a fifth of a second
)

// maxSpeed bounds the speed, and with it the work of one frame.
const maxSpeed = 1000

// clock turns frame times into whole steps. A step is not a whole number of
// nanoseconds, so the debt is kept in nanoseconds times StepRate, of which a
// step spends one second's worth.
type clock struct {
	debt  int64
	speed float64
}

const stepCost = int64(time.Second)

// SetSpeed sets how much game time a second of frame time brings, from 0 to 1000.
func (w *PhysicsWorld) SetSpeed(speed units.Ratio) {
	w.clock.speed = 0
	if speed > 0 {
		w.clock.speed = min(float64(speed), maxSpeed)
	}
}

// Accumulate adds a frame's time to the accumulator, and takes out the whole
// steps that it pays for. The caller runs them, with [PhysicsWorld.Step].
//
// A frame counts for at most 0.25 s and gives at most 48 steps, times the speed.
// Whole steps still owed at that cap are dropped, so after a stall the game runs
// on rather than racing to catch up.
func (w *PhysicsWorld) Accumulate(frame time.Duration) (steps int) {
	c := &w.clock
	c.debt += int64(float64(min(max(frame, 0), maxFrame)*StepRate) * c.speed)
	limit := int64(math.Ceil(stepsPerFrame * max(c.speed, 1)))
	steps = int(min(c.debt/stepCost, limit))
	c.debt %= stepCost
	return steps
}

// Advance runs the steps that [PhysicsWorld.Accumulate] gives for a frame, and
// returns how many it ran. After each it calls afterStep, if that is not nil,
// which returns false to drop the frame's other steps.
func (w *PhysicsWorld) Advance(frame time.Duration, afterStep func() bool) (steps int) {
	for range w.Accumulate(frame) {
		w.Step()
		steps++
		if afterStep != nil && !afterStep() {
			break
		}
	}
	return steps
}

// Interpolation is how far the frame's time has run into the next step, from 0
// up to 1. Pass it to [Body.Pose].
func (w *PhysicsWorld) Interpolation() units.Ratio {
	return units.Ratio(float64(w.clock.debt) / float64(stepCost))
}
