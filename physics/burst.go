package physics

import (
	"gyre/internal/base/geom"
	"gyre/units"
)

// As a lock lets go, its ramps throw the parts apart, driven by the spin. The
// speeds are per metre of a piece's height above the centre of mass, so their
// momenta cancel.
const (
	burstLift    = 110 // 1/s along the axis
	burstScatter = 70  // 1/s along the last hit
	// burstTumble is the share of the spin that each piece gets end over end.
	burstTumble = 0.3
)

// LockWear is how much of the lock's capacity is used, from 0 to 1.
func (b *Body) LockWear() units.Ratio {
	if b.spec.Lock.Capacity == 0 {
		return 0
	}
	return units.Ratio(min(1, b.damage/float64(b.spec.Lock.Capacity)))
}

// Burst reports whether the top has flown apart.
func (b *Body) Burst() bool { return b.mode == burst }

// PiecePose is like Pose for one of the lock's pieces. It means something only after a burst.
func (b *Body) PiecePose(piece int, t units.Ratio) Pose {
	p := &b.pieces[piece]
	return p.previous.towards(&p.placement, float64(t))
}

// burst splits the top. Each piece keeps the motion that it had within the
// whole, and gets the throw on top; all are then slowed alike to pay for it.
func (b *Body) burst() {
	had := float64(b.Energy())
	kinetic := b.kinetic()
	turn := b.angularVelocity(b.momentum)
	throw := b.axis.Scale(burstLift).Plus(burstScatter, b.lastHit)
	tumble := b.axis.Cross(b.lastHit).Scale(burstTumble * b.spin())
	thrown := 0.0
	for i := range b.pieces {
		piece := &b.pieces[i]
		height := float64(b.spec.Lock.Pieces[i].Height)
		*piece = newHullBody(&b.spec.Lock.Pieces[i].Solid)
		piece.placement = b.placement
		piece.position = b.position.Plus(height, b.axis)
		piece.previous = piece.placement
		piece.velocity = b.velocityAt(b.axis.Scale(height)).Plus(height, throw)
		tumble = tumble.Turn(b.axis, geom.Tau/3)
		piece.setAngularVelocity(turn.Add(tumble))
		thrown += piece.kinetic()
	}
	for i := range b.pieces {
		b.pieces[i].scaleEnergy(min(1, kinetic/(thrown+1e-30)))
	}
	b.mode = burst
	b.previous = b.placement
	b.totals.hits += had - float64(b.Energy())
}
