package ai

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
)

// signature reports whether to press the signature button.
func (c *Computer) signature() bool {
	const (
		longestWait = 720 // steps: a full meter gains nothing, so a fair moment soon beats a perfect one late
		lastChance  = 220 // rad/s: the round may end before a slower top has had the use of it
	)
	e := &c.eyes
	if e.seen.own.Meter < 1 || e.own.Meter < 1 || c.character.NoSignatures {
		c.meterFull = 0
		return false
	}
	c.meterFull++
	if !c.skill.careful {
		return c.meterFull > c.skill.dawdle/2
	}
	if e.own.Signature == parts.Anchor && e.opposed() && e.own.Spin.Abs() < tiredSpin { // rooted, it could not reach the middle
		return false
	}
	return c.signatureSuits() || c.meterFull > longestWait || e.own.Spin.Abs() < lastChance
}

// signatureSuits reports whether the mechanism would come out just as it is needed.
func (c *Computer) signatureSuits() bool {
	e := &c.eyes
	switch e.own.Signature {
	case parts.Claws, parts.Sprint, parts.Hammer:
		// The first dash lands as it comes out, which leaves time for another.
		return e.toRival().Len() < c.temper.reach && e.worthHitting(match.TellSteps+arrival)
	case parts.Leech:
		return e.opposed() && e.lead() < 0 || c.rivalDashSoon()
	case parts.Anchor, parts.Glide:
		return c.rivalDashSoon()
	case parts.NoSignature:
	}
	return false
}

// rivalDashSoon reports whether the rival's next dash could land soon after a tell that began now.
func (c *Computer) rivalDashSoon() bool {
	return c.eyes.seen.rival.DashWait-c.skill.reaction < match.TellSteps/2
}
