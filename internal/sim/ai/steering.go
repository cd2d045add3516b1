package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/physics"
)

// steer is the stick between moves. The first need that applies has it.
func (c *Computer) steer() geom.Vec {
	e := &c.eyes
	tiring := e.own.Spin.Abs() < tiredSpin
	switch {
	case c.skill.recovers && e.flungWide(&c.arena):
		return e.ownIn(0).Unit().Neg()
	case c.skill.positions && c.defence.noticed && !tiring:
		return e.sidestep()
	case c.skill.careful && c.contactHurts():
		return e.flee(&c.arena)
	case e.own.DashReady && e.toRival().Len() > c.reach():
		return e.chase()
	case c.skill.positions && tiring && e.opposed(): // the spins will end level, and the top on level floor falls last
		return e.centre()
	case c.skill.recovers && !e.opposed() && !e.own.DashReady && e.toRival().Len() < elbowRoom:
		return e.flee(&c.arena).Scale(firmly)
	case c.temper.shy && e.lead() > safeLead:
		return e.flee(&c.arena).Scale(gently)
	case c.skill.positions && c.flanks():
		return e.flank(&c.arena)
	case c.skill.positions && e.ownIn(glance).Len() > nearCentre:
		return e.centre()
	case c.temper.flanks && e.own.DashReady:
		return e.chase().Scale(gently)
	}
	return geom.Vec{}
}

const (
	gently     = 0.4   // of the stick's travel
	nearCentre = 0.035 // m: to push for the very middle would only grind against the rival
	tiredSpin  = 300   // rad/s: a slower top that swerves leans, and does not stand up again
	firmly     = 0.7
	elbowRoom  = 0.075 // m: nearer tops that spin the same way grind each other down, and neither gains
	safeLead   = 60    // rad/s: more than one dash drains
)

// contactHurts reports whether the rival gains by any touch: its claws or its pads are out, or the player's own lock is
// about to go. Only tops that spin the same way wear each other's locks much.
func (c *Computer) contactHurts() bool {
	const worn = 0.7
	e := &c.eyes
	switch e.rivalWields(0) {
	case parts.Claws:
		return !e.opposed()
	case parts.Leech:
		return e.opposed() && e.lead() > 0
	default:
		return !e.opposed() && e.seen.own.Wear > worn && e.seen.own.Wear > e.seen.rival.Wear
	}
}

// flanks reports whether to line up the next dash with a pocket. It is worth the spin to any style against a rival
// who sits still.
func (c *Computer) flanks() bool {
	return len(c.arena.pockets) > 0 && c.eyes.own.DashWait < physics.StepRate && (c.temper.flanks || c.habits.camping())
}
