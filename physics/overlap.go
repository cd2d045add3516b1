package physics

// Gravity and the floor act after the hits in a substep, so bodies that they press
// together creep into each other. Past an allowance they are eased apart.
const (
	overlapAllowed = 2e-4 // m
	partingSpeed   = 0.5  // m/s
)

// deepest is the greatest overlap, and the way that it pushes the second body.
func deepest(near []touch) (push vec, overlap float64) {
	for i := range near {
		if gap, _ := near[i].gapAfter(0); -gap > overlap {
			push = near[i].line
			overlap = -gap
		}
	}
	return push, overlap
}

// easeApart moves two bodies a distance apart without giving them speed. The energy
// that their hits have just lost may pay for the height that they gain: a body
// that lies on another loses just as much in them as it did by sinking.
//
// In free flight nothing presses bodies together, and they part by themselves.
func easeApart(a, b *mover, push vec, distance, lost float64) {
	if distance > 0 && a.top.stadium != nil {
		lost -= a.ease(push.Scale(-0.5*distance), lost)
		b.ease(push.Scale(0.5*distance), lost)
	}
}

// ease moves the body, but never into the floor, and no higher than a credit of
// energy and its own motion can pay for. It returns how much of the credit it used.
func (m *mover) ease(shift vec, credit float64) (used float64) {
	if m.asleep() {
		return 0
	}
	top := m.top
	up := top.tip.normal
	if top.mode != standing {
		_, up = top.stadium.ground(m.position, top.stadium.pocketAt(m.position) >= 0)
	}
	shift = shift.Plus(-min(0, shift.Dot(up)), up)
	gained := max(0, top.gravity*shift.Y/m.invMass)
	if affordable := credit + m.kinetic(); gained > affordable {
		shift = shift.Scale(affordable / gained)
		gained = affordable
	}
	used = min(gained, credit)
	m.position = m.position.Add(shift)
	m.takeEnergy(gained - used)
	top.totals.hits -= used
	return used
}
