package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// attack is the state of a computer's dashes and feints.
type attack struct {
	charged  bool // the pause has been drawn for this charge
	pause    int  // steps until it thinks of dashing
	winding  bool
	feinting bool // this wind-up will be let go
	railing  bool // it is for the rail, and not for the rival
}

// lastFeint is the last step of a wind-up at which it can be let go. A feint is held until then, to be believed.
const lastFeint = match.WindUpSteps - match.CommitSteps - 2

// About how many steps pass until a dash lands: from its start, and from the press.
const (
	flight  = 10
	arrival = match.WindUpSteps + flight
)

// dash reports whether to hold the action button.
func (c *Computer) dash() bool {
	a := &c.attack
	own := &c.eyes.own
	if own.Move == moment.WindingUp {
		a.winding = true
		hold := own.Committed || c.keepWinding()
		a.feinting = a.feinting || !hold
		return hold
	}
	if a.winding { // the button must come up between two wind-ups
		a.winding = false
		c.habits.ownBeat++
		if !a.feinting {
			c.habits.ownBeat = 0
			a.charged = false
		}
		return false
	}
	if !own.DashReady || own.Move != moment.NoMove || c.dawdling() {
		return false
	}
	a.railing = c.worthRailing()
	if !a.railing && !c.goodMoment() {
		return false
	}
	a.feinting = !a.railing && c.random.Chance(c.feintChance())
	return true
}

// dawdling counts down the wait on a charged dash. There is none after a feint, whose point is to strike while the
// rival's brace recharges.
func (c *Computer) dawdling() bool {
	a := &c.attack
	if !a.charged {
		a.charged = true
		a.pause = c.random.Index(int(float64(c.skill.dawdle) * c.temper.patience))
	}
	riposte := c.temper.riposte && c.eyes.seen.rival.Move == moment.Dashing
	armed := c.skill.careful && c.eyes.own.Stage == moment.Deployed
	if riposte || armed {
		a.pause = 0
	}
	a.pause--
	return a.pause >= 0
}

// goodMoment reports whether a wind-up begun now is likely to end in a hit.
func (c *Computer) goodMoment() bool {
	e := &c.eyes
	if e.toRival().Len() > c.reach() || c.defence.answering {
		return false
	}
	return !c.skill.careful || e.worthHitting(arrival)
}

// reach is the distance within which it dashes. It comes close to a rival who gets out of the way.
func (c *Computer) reach() float64 {
	const pointBlank = 1.6 * touching
	if c.habits.dodging() && !c.character.NoSteers {
		return pointBlank
	}
	return c.temper.reach
}

// worthRailing reports whether to spend the dash on a run along the rail, for the meter. That is so if the rival cannot
// be drained until the dash has nearly recharged, and is not in the way.
func (c *Computer) worthRailing() bool {
	const later = arrival + physics.StepRate
	e := &c.eyes
	if !c.skill.aims || c.character.NoSteers || !c.arena.hasRail {
		return false
	}
	wouldFill := e.own.Meter > 0 && e.own.Meter < 1 && e.own.Stage == moment.Stowed
	if !wouldFill || e.worthHitting(arrival) || e.worthHitting(later) {
		return false
	}
	path := c.arena.railEntry(e.own.Clockwise).Sub(e.ownIn(0)).Unit()
	inTheWay := e.toRival().Dot(path) > 0 && e.toRival().Across(path).Len() < touching
	return !inTheWay && e.ownIn(0).Len() < touching // only from the middle does a dash meet the rail at a good angle
}

// worthHitting reports whether a dash that lands some steps from now would drain the rival, if it did not brace.
func (e *eyes) worthHitting(steps int) bool {
	const margin = 12 // steps by which it may land sooner
	for _, at := range [...]int{steps - margin, steps} {
		if out := e.rivalWields(at); out == parts.Glide || out == parts.Anchor && !e.unblockable(at) {
			return false
		}
	}
	return true
}

func (e *eyes) unblockable(steps int) bool { return wields(&e.own, steps) == parts.Hammer }

// feintChance is the higher the more often the rival has braced. Against one who braces about a third of the time, a feint
// and a dash pay the same.
func (c *Computer) feintChance() float64 {
	const most = 0.9 // so that never bracing is no safe answer either
	rival := &c.eyes.seen.rival
	cannotBrace := rival.BraceWait-c.skill.reaction > arrival || rival.Spin.Abs() < match.MoveFloor
	if cannotBrace || c.eyes.unblockable(arrival) {
		return 0
	}
	return c.skill.guile * most * geom.Ramp(0.18, 0.5, c.habits.braceRate())
}

// keepWinding decides whether to go on with a wind-up that can still be let go.
func (c *Computer) keepWinding() bool {
	e := &c.eyes
	left := arrival - e.own.MoveSteps
	if c.attack.feinting && e.own.MoveSteps >= lastFeint {
		return false
	}
	if !c.skill.careful || c.attack.railing {
		return true
	}
	if c.defence.answering && e.dashComesFirst() {
		return false
	}
	stillBraced := e.seen.rival.Move == moment.Bracing && e.seen.rival.MoveSteps+e.reaction+left < match.BraceSteps+flight
	return (!stillBraced || e.unblockable(left)) && e.worthHitting(left)
}
