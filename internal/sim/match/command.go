package match

import (
	"math"

	"gyre/internal/base/geom"
)

// Command is a player's controls during one step.
type Command struct {
	Aim       Aim      // before the launch
	Steer     geom.Vec // along the floor, at most of length one; in a wind-up it turns the dash's arrow
	Action    bool     // held to wind the launcher, and to wind up a dash
	Brace     bool     // also fires the plate that has caught the top
	Signature bool
	Reverse   bool // launch the other way round; it counts only as the countdown begins, under arcade rules
	Assist    bool // launch at a steady power, whatever the timing
}

// SteerSteps is how finely a steer is taken, each way along each axis. A replay can then hold it in two bytes.
const SteerSteps = 32

// quantised rounds the steer towards zero, to a whole number of SteerSteps. A steer that is not finite counts as none.
func (c Command) quantised() Command {
	steer := c.Steer.Flat().Limit(1).Scale(SteerSteps)
	c.Steer = geom.Vec{}
	if steer.Finite() {
		c.Steer = geom.V(math.Trunc(steer.X), 0, math.Trunc(steer.Z)).Scale(1.0 / SteerSteps)
	}
	return c
}
