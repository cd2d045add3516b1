package physics

import (
	"gyre/internal/base/geom"
	"gyre/units"
)

// This file is the ways in which a game's mechanisms can act on a top. None of them raises its energy.

// mechanisms is what a game has done to a body. A launch leaves it as it is.
type mechanisms struct {
	form     *Body   // see Reshape; nil for the body's own
	heldWear float64 // the share of the lock's capacity that cannot be used; see Confine
}

// Reshape gives a top the spec of another body, as if its parts had moved. It keeps
// its place, its momenta and its lock's damage. If the new shape would have more
// energy, the spin pays for that. A top that has burst is left alone.
//
// The form is only read, and must never be added to a world. Reshape panics
// unless its lock has as many pieces as the top's.
func (b *Body) Reshape(form *Body) {
	if len(form.pieces) != len(b.pieces) {
		panic("physics: the form has another number of pieces")
	}
	if b.mode == burst || b.form == form {
		return
	}
	had := float64(b.Energy())
	was := b.rigid
	b.form = form
	b.spec = form.spec
	b.rims = form.rims
	b.hull = form.hull
	b.shapes = form.shapes
	b.size = form.size

	b.rigid = form.rigid
	b.position = was.position
	b.velocity = was.velocity
	b.momentum = was.momentum
	b.orient(was.axis, was.referenceAt(&was.placement), was.phase)
	b.previous = b.placement
	b.tip = b.newTipContact()
	b.payFor(had)
}

// Confine moves a top to another stadium with the same floor, such as its own with
// the pockets shut. It also holds the lock's wear to at most maxWear; 1 lets it burst.
func (b *Body) Confine(stadium *StadiumBody, maxWear units.Ratio) {
	b.stadium = stadium
	b.heldWear = 1 - geom.Clamp(float64(maxWear), 0, 1)
}

// holdLock takes back any wear that Confine does not allow.
func (b *Body) holdLock() {
	if b.heldWear > 0 {
		b.damage = min(b.damage, (1-b.heldWear)*float64(b.spec.Lock.Capacity))
	}
}

// carryRighting is the share of its tilt that a carried top loses in each step.
const carryRighting = 0.25

// Carry holds a whole top at a place for the coming step, where nothing touches it.
// It spins on, and is eased upright. Its spin pays for any lift.
func (b *Body) Carry(to units.Vector[units.Length]) {
	if b.mode == burst || !geom.Of(to).Finite() {
		return
	}
	had := float64(b.Energy())
	spin := b.spin()
	reference := b.referenceAt(&b.placement)
	axis := b.axis.Lerp(geom.Up(), carryRighting).Unit()
	b.restart(geom.Of(to), axis, reference.Across(axis).Unit(), b.phase+float64(spin*stepSeconds))
	b.velocity = vec{}
	b.setAngularVelocity(axis.Scale(spin))
	b.mode = held
	b.fallen = false
	b.step = standingStep{}
	b.payFor(had)
}

// Release lets go of a top that is held or carried, with a velocity. It takes fee
// from the spin, or more if that would not cover the energy added.
func (b *Body) Release(velocity units.Vector[units.Speed], fee units.Spin) {
	if b.mode != held || !geom.Of(velocity).Finite() {
		return
	}
	had := float64(b.Energy())
	b.mode = standing
	b.velocity = geom.Of(velocity)
	b.tip = b.newTipContact()
	b.slow(fee)
	b.payFor(had)
}

// payFor takes whatever energy the top has beyond what it had: from its spin, and
// then from the rest of its motion. The change is booked as a move.
func (b *Body) payFor(had float64) {
	if surplus := float64(b.Energy()) - had; surplus > 0 {
		b.takeSpinEnergy(surplus)
		b.takeEnergy(float64(b.Energy()) - had)
	}
	b.totals.moves += had - float64(b.Energy())
}

// shapePieces gives the pieces the shapes of the top's present form, as it bursts.
func (b *Body) shapePieces() {
	if b.form != nil {
		copy(b.pieces, b.form.pieces)
	}
}

// addMechanisms digests what the mechanisms have changed. A form and a stadium are known by a few of their sizes.
func (b *Body) addMechanisms(sum *geom.Hash) {
	sum.Floats(b.heldWear, b.invAxial, b.size, b.tip.friction, float64(b.spec.Blade.Friction))
	if b.stadium != nil {
		sum.Floats(b.stadium.wallTop)
	}
}
