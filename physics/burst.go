package physics

import (
	"gyre/internal/base/geom"
	"gyre/physics/internal/rotation"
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

// WearLock uses up a share of the lock's capacity, as hits do. The top bursts in the next step if none is left.
func (b *Body) WearLock(share units.Ratio) {
	if share > 0 {
		b.damage += float64(float64(share) * float64(b.spec.Lock.Capacity))
	}
}

// Burst reports whether the top has flown apart.
func (b *Body) Burst() bool { return b.mode == burst }

// PiecePose is like Pose for one of the lock's pieces. It means something only after a burst.
func (b *Body) PiecePose(piece int, t units.Ratio) Pose {
	p := &b.pieces[piece]
	return p.poseSince(&p.previous, float64(t))
}

// burst splits the top. Each piece keeps the motion that it had within the
// whole, and gets the throw on top; all are then slowed alike to pay for it.
func (b *Body) burst() {
	b.shapePieces()
	had := float64(b.Energy())
	turn := b.angularVelocity(b.momentum)
	throw := b.axis.Scale(burstLift).Plus(burstScatter, b.lastHit)
	tumble := b.axis.Cross(b.lastHit).Scale(burstTumble * b.spin())
	reference := b.referenceAt(&b.placement)
	x := reference.Turn(b.axis, b.phase)
	own := rotation.Frame{x, b.axis, x.Cross(b.axis)}
	thrown := 0.0
	for i := range b.pieces {
		piece := &b.pieces[i]
		spec := &b.spec.Lock.Pieces[i]
		arm := b.onAxis(float64(spec.Height))
		if piece.asymmetric != nil {
			arm = arm.Add(own.World(spec.Imbalance.vec()))
		}
		piece.restart(b.position.Add(arm), b.axis, reference, b.phase)
		piece.velocity = b.velocityAt(arm).Plus(float64(spec.Height), throw)
		tumble = tumble.Turn(b.axis, geom.Tau/3)
		piece.setAngularVelocity(turn.Add(tumble))
		thrown += piece.kinetic()
	}
	b.mode = burst
	b.previous = b.placement
	surplus := float64(b.Energy()) - had
	for i := range b.pieces {
		b.pieces[i].scaleEnergy(geom.Clamp(1-surplus/(thrown+1e-30), 0, 1))
	}
	b.totals.hits += had - float64(b.Energy())
}
