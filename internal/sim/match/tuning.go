package match

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// This file has every number by which the arcade rules are tuned. docs/playing.md quotes most of them.

// What the moves cost and drain, in spin. A full launch is 900.
const (
	MoveFloor  units.Spin = 80  // a slower top can make no move
	SteerCost  units.Spin = 1.5 // each second, besides the energy that it adds
	DashCost   units.Spin = 7.5
	DashDrain  units.Spin = 30  // more than a second of running down, so that moves outweigh tips
	FeintCost  units.Spin = 2.5 // little, so that drawing out a brace pays
	BraceCost  units.Spin = 9   // more than a dash, so that bracing at random loses
	BlockDrain units.Spin = 18  // from a dasher who meets a brace, so that a block comes out ahead
)

// The moves' timings, in steps of 1/240 s.
const (
	WindUpSteps   = 108 // long enough for a person to see it and brace
	CommitSteps   = 24  // the end of a wind-up, in which it cannot be let go; a brace that waits for it cannot be feinted
	DashSteps     = 60
	dashRecharge  = 780
	openingSteps  = 720 // no dash so soon after the launch
	feintRecharge = 96  // shorter than the brace's recharge, which is what a feint is for
	BraceSteps    = 108
	braceRecharge = 288
)

// The moves' strengths.
const (
	steering     = 4    // m/s²: more than a tip's grip, and enough to step out of a dash's way
	DashSpeed    = 1.35 // m/s: enough to knock a top from half way up the default bowl into a pocket, or to follow it in
	arrowRate    = 7    // rad/s at which the stick turns a dash's arrow: half a turn in a wind-up
	dashMass     = 1.2  // as in a brace, the lock then holds, so that no top bursts by the recoil of its own dash
	braceMass    = 4
	braceDamping = 15 // 1/s

	// dashWear is the share of a rival's lock that a landed dash takes, times the bite of the dasher's blades. Locks are
	// made to last through a pure round's long grinding, so without it a short arcade round would hardly ever burst.
	dashWear units.Ratio = 0.13

	// solidHit tells a dash that lands from a graze.
	solidHit units.Impulse = 0.006
)

// The match-up of two builds. A light top rides a heavier one's dash, sharp blades dig into a
// smooth rim, and a stiff spring in the lock soaks up their bite.
const (
	weightSlope   = 5 // by how much the drain falls for each share by which the victim is the lighter
	lightestDrain = 0.4

	edgeDrain             = 1.3 // added by blades that are much the sharper
	someEdge  units.Ratio = 0.3 // the lead in bite at which that begins
	fullEdge  units.Ratio = 0.45

	softSpring  units.AngularImpulse = 0.03e-3 // a lock's preload that soaks up nothing
	stiffSpring units.AngularImpulse = 0.06e-3 // and one that soaks up all of the edge's drain
	springShare                      = 0.5     // and this much of the wear
)

// The meter. Two good moves fill it, which a lively round gives once or twice. Waiting gives nothing.
const (
	fullMeter   = 100
	moveMeter   = 50 // for a dash that lands, a block, each of two dashes that cancel, or a run on the rail
	rescueMeter = int(fullMeter * moment.RescueMeter)

	railRunSpeed  = 0.9 // m/s: a slower top has only bumped the rail
	railRestSteps = 360 // so that the many touches of one run count once
)

// The rescue.
const (
	RescueSteps             = 96 // in which a brace fires the plate
	throwSteps              = 14
	throwSpeed              = 0.25 // m/s: with the bowl's slope, enough to cross the centre and too little to leave by the far side
	rescueShare units.Ratio = 0.2  // of the top's spin
)

// A signature's timings, in steps.
const (
	TellSteps = 120 // as long as a wind-up and a little more, so that it can be answered
	stowSteps = 72
)

// Claws: hooked blades swing out. Their pivots pin the top's own lock, or the recoil would burst it first.
const (
	ClawCount                            = 3
	ClawReach                            = 5 * units.Millimetre
	clawFriction    units.Ratio          = 0.38
	clawRestitution units.Ratio          = 0.6
	clawInertia     units.Ratio          = 0.01 // they are light; pulling them back in is paid for in spin
	clawPreload     units.AngularImpulse = 1e-3
)

// Sprint: a flat rubber tip drops.
const (
	sprintRadius               = 1.1 * units.Millimetre
	sprintPatch                = 0.45 * units.Millimetre
	sprintFriction units.Ratio = 0.8
)

// Anchor: a rubber ring drops. It turns on a stiff bearing, so it grips the floor like a point and does not skid
// round. The patch is the bearing's drag.
const (
	anchorPivot                = 0.3 * units.Millimetre
	anchorPatch                = 0.2 * units.Millimetre
	anchorFriction units.Ratio = 0.6 // with more, each hit leaves the top leaning
)

// Glide: the tip's bearing frees.
const (
	glideFriction units.Ratio = 0.08
	glidePatch                = 0.02 * units.Millimetre
)

// Leech: rubber pads cover the teeth. They ride on a one-way clutch, so a rival's rim can drive them and cannot brake them.
const (
	PadReach                   = 0.5 * units.Millimetre // more would gear the top down
	padFriction    units.Ratio = 1.6
	padRestitution units.Ratio = 0.2
)

// Hammer: a weight slides out to one side, and wedges the top's own lock.
const (
	HammerReach                            = 3 * units.Millimetre
	hammerOffset                           = 0.3 * units.Millimetre // of the whole top's centre of mass
	hammerRestitution units.Ratio          = 0.9
	hammerPreload     units.AngularImpulse = 1e-3
)

// handling is how long a signature lasts, and what the moves make of the changed body. The moves push against the
// floor through the tip and strike through the blade, so they depend on both. The ratios multiply the usual values.
type handling struct {
	steps         int
	steer         float64
	dashSpeed     float64
	recharge      float64     // of its dash
	drainGiven    units.Spin  // by its dashes
	sameSpinDrain units.Spin  // multiplies drainGiven again if the two spin the same way
	drainTaken    units.Spin  // from rivals' dashes
	mass          units.Ratio // with which it takes hits; above 1 it blocks dashes, as a brace does
	unblockable   bool        // its dashes land through a brace or an anchor
}

// handlingOf aims to make each signature worth the same, which is about two dashes that land.
func handlingOf(signature parts.Signature) handling {
	const second = physics.StepRate
	h := handling{steer: 1, dashSpeed: 1, recharge: 1, drainGiven: 1, sameSpinDrain: 1, drainTaken: 1, mass: 1}
	switch signature {
	case parts.Claws:
		h.steps = 5 * second
		h.recharge = 0.5
		h.drainGiven = 4
	case parts.Sprint:
		h.steps = 6 * second
		h.steer = 2
		h.dashSpeed = 1.1
		h.drainGiven = 2.5
		h.recharge = 0.2 // sooner than a brace recharges
	case parts.Anchor:
		h.steps = 7 * second
		h.steer = 0
		h.mass = braceMass
		h.drainGiven = 3
	case parts.Glide: // it slides away from a dash instead of soaking it up
		h.steps = 8 * second
		h.dashSpeed = 0.75 // a tip with no grip cannot push off, nor stop before a pocket
		h.drainGiven = 1.5
		h.drainTaken = 0
	case parts.Leech: // the pads cushion it, and brake a rim from which they cannot steal
		h.steps = 6 * second
		h.drainTaken = 0.5
		h.sameSpinDrain = 4.5
	case parts.Hammer:
		h.steps = 9 * second / 2
		h.drainGiven = 3
		h.unblockable = true
	case parts.NoSignature:
	}
	return h
}
