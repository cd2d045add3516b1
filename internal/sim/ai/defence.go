package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// defence is the state of a computer's answer to a rival's wind-up.
type defence struct {
	noticed   bool // it has seen the wind-up that is in sight
	answering bool // and means to brace for it
	rescuing  bool // it will fire the plate that has caught it
}

// braceLead is how many steps before a dash starts the brace is pressed. The later, the more feints show in time.
const braceLead = 3

// brace reports whether to press the brace button.
func (c *Computer) brace() bool {
	e := &c.eyes
	d := &c.defence
	if e.caught() {
		if e.before.own.Rescue != moment.Caught {
			d.rescuing = c.random.Chance(2 * c.skill.alertness)
		}
		return d.rescuing
	}
	switch {
	case e.seen.rival.Move != moment.WindingUp:
		*d = defence{}
	case e.rivalWindsUp():
		d.noticed = c.random.Chance(c.skill.alertness * c.temper.guard)
		d.answering = d.noticed && c.worthBracing() && c.random.Chance(c.braceChance())
	}
	if !d.answering || e.rivalRelease() > braceLead {
		return false
	}
	return !c.skill.positions || !e.offLine()
}

// dashComesFirst reports whether the rival's dash is about to start, and sooner than the player's own.
func (e *eyes) dashComesFirst() bool {
	return e.rivalRelease() <= braceLead+1 && e.rivalRelease() < match.WindUpSteps-e.own.MoveSteps
}

// offLine reports whether the dash in sight would pass the player's top by, if its arrow is not turned.
func (e *eyes) offLine() bool {
	const passing = 1.1 * touching
	release := max(0, e.rivalRelease())
	return e.ownIn(release+flight).Sub(e.rivalIn(release)).Across(e.seen.rival.Aim).Len() > passing
}

// worthBracing reports whether a brace can be ready for the dash in sight, and would stop a drain.
func (c *Computer) worthBracing() bool {
	e := &c.eyes
	release := e.rivalRelease()
	if e.own.BraceWait > release+flight {
		return false
	}
	if !c.skill.careful {
		return true
	}
	own := wields(&e.own, release)
	return own != parts.Anchor && own != parts.Glide && e.rivalWields(release) != parts.Hammer
}

// braceChance is the lower the more often the rival has feinted. Against one who feints three times in five, a brace
// and no brace pay the same.
func (c *Computer) braceChance() float64 {
	e := &c.eyes
	dire := e.rivalWields(e.rivalRelease()) == parts.Claws || e.own.Spin.Abs() < match.MoveFloor+match.DashDrain
	if c.skill.careful && dire { // this dash would cost far more than a wasted brace
		return geom.Lerp(1, 0.5, geom.Ramp(0.5, 0.8, c.habits.feintRate()))
	}
	const least = 0.15 // so that a rival who has feinted cannot count on a free dash
	return geom.Lerp(1, least, geom.Ramp(0.42, 0.75, c.habits.feintRate()))
}
