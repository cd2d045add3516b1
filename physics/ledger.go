package physics

import "gyre/units"

// Ledger says where a top's energy has gone since its launch. Hits is negative
// for a top that has taken more from others than it gave.
type Ledger struct {
	Tip   units.Energy // friction and landings on the floor
	Air   units.Energy
	Hits  units.Energy // other tops' blades, and the burst
	Wall  units.Energy // the wall and the rail
	Moves units.Energy // Thrust, Drain and Anchor
}

// total is all that the top has lost.
func (l Ledger) total() units.Energy { return l.Tip + l.Air + l.Hits + l.Wall + l.Moves }

// energyTotals are a ledger's running sums, in joules: the energy at the launch,
// and what each impulse from the air, a blade, a wall or a move has taken since.
type energyTotals struct{ initial, air, hits, wall, moves float64 }

// Energy is the top's kinetic energy, plus its potential energy above y = 0.
func (b *Body) Energy() units.Energy {
	if b.mode != burst {
		return units.Energy(b.energyOf(&b.rigid))
	}
	sum := 0.0
	for i := range b.pieces {
		sum += b.energyOf(&b.pieces[i].rigid)
	}
	return units.Energy(sum)
}

// energyOf is that of the top or of one of its pieces.
func (b *Body) energyOf(r *rigid) float64 {
	return r.energy(b.gravity) - b.downhill*r.position.X/r.invMass
}

// Ledger is the top's account so far. Free flight is exact, so whatever the
// other columns have not taken was taken by the floor.
func (b *Body) Ledger() Ledger {
	k := &b.totals
	l := Ledger{Air: units.Energy(k.air), Hits: units.Energy(k.hits), Wall: units.Energy(k.wall), Moves: units.Energy(k.moves)}
	l.Tip = units.Energy(k.initial) - b.Energy() - l.total()
	return l
}
