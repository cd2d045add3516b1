package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

// Thrust changes a standing top's velocity along the floor. It takes fee from
// the spin, or more if that would not cover the energy added, so the top's
// energy never rises. A top that cannot pay is left alone. It returns the spin taken.
func (b *Body) Thrust(change units.Vector[units.Speed], fee units.Spin) units.Spin {
	push := geom.Of(change)
	if b.mode != standing || !push.Finite() {
		return 0
	}
	before := b.rigid
	b.velocity = b.velocity.Plus(push.Len(), push.Across(b.tip.normal).Unit())
	b.slow(fee)
	if surplus := b.kinetic() - before.kinetic(); surplus > 0 {
		b.takeSpinEnergy(surplus)
		if math.Abs(b.spin()) < 1e-6 {
			b.rigid = before
		}
	}
	b.totals.moves += before.kinetic() - b.kinetic()
	return units.Spin(math.Abs(before.spin() - b.spin()))
}

// Drain slows a standing top's spin by an amount, and returns how much it took.
func (b *Body) Drain(amount units.Spin) units.Spin {
	return b.Thrust(units.Vector[units.Speed]{}, amount)
}

func (b *Body) slow(amount units.Spin) {
	spin := b.spin()
	if amount > 0 {
		b.setSpin(math.Copysign(max(0, math.Abs(spin)-float64(amount)), spin))
	}
}

// Anchor multiplies the mass with which the top meets other blades. Above 1,
// its lock takes no damage, and any energy that the false mass would create is
// taken from its spin. 1 lets go.
func (b *Body) Anchor(factor units.Ratio) {
	b.anchoring = 1
	if factor > 1 {
		b.anchoring = float64(factor)
	}
}
