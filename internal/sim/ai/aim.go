package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
)

// touching is the distance between the centres of two tops whose blades meet, in m.
const touching = 0.048

// intercept is where the player's dash will start, and where the rival will be when it arrives.
func (e *eyes) intercept() (from, rival geom.Vec) {
	left := match.WindUpSteps - e.own.MoveSteps
	from = e.ownIn(left)
	travel := max(0, e.rivalIn(left).Sub(from).Len()-touching) / match.DashSpeed
	return from, e.rivalIn(left + int(travel/seconds(1)))
}

// aim is the stick during a wind-up. The arrow leads a rival well by itself, so it is turned only for a reason.
func (c *Computer) aim() geom.Vec {
	const (
		settled = 60    // steps of the wind-up, after which the rest of it can be foreseen
		wide    = 0.015 // m by which the arrow may miss the rival's centre
	)
	e := &c.eyes
	from, rival := e.intercept()
	if c.attack.railing {
		return c.arena.railEntry(e.own.Clockwise).Sub(from).Unit()
	}
	if !c.skill.aims || e.own.MoveSteps < settled {
		return geom.Vec{}
	}
	if cut, found := c.cut(from, rival); found {
		return cut
	}
	if line := rival.Sub(from); line.Across(e.own.Aim).Len() > wide || line.Dot(e.own.Aim) < 0 {
		return line.Unit()
	}
	return geom.Vec{}
}

// cut aims to one side of a slow rival that has a pocket nearly behind it. As in billiards, the rival then leaves
// along the line between the two centres at the hit.
func (c *Computer) cut(from, rival geom.Vec) (heading geom.Vec, found bool) {
	const (
		slow   = 0.25            // m/s
		inLine = 0.8             // the cosine of the widest cut
		offset = 0.45 * touching // less than the exact cut, which would miss too often
	)
	line := rival.Sub(from).Unit()
	pocket := c.arena.pocketAlong(rival, line)
	return rival.Plus(-offset, pocket).Sub(from).Unit(), c.eyes.seen.rival.Velocity.Len() < slow && pocket.Dot(line) > inLine && rival.Dot(pocket) > 0.03
}
