package physics

// Gravity and the floor act after the hits in a substep, so bodies that they press
// together creep into each other. Past an allowance they are eased apart.
const (
	overlapAllowed = 2e-4 // m
	partingSpeed   = 0.5  // m/s
)

// overlap is how two bodies are to be eased apart in a substep.
type overlap struct {
	push     vec     // the way that the second body goes
	distance float64 // m
	lost     float64 // J that their hits have just lost
}

// deepest undoes the greatest overlap past the allowance, by at most a distance.
func deepest(near []touch, limit float64) (o overlap) {
	for i := range near {
		if gap, _ := near[i].gap.After(0); -gap-overlapAllowed > o.distance {
			o.push = near[i].line
			o.distance = -gap - overlapAllowed
		}
	}
	o.distance = min(o.distance, limit)
	return o
}

// easeApart moves two bodies apart without giving them speed, as far as
// they can pay for the height that they gain. They pay first with the energy that
// their hits have just lost, since a body that lies on another loses just as much
// in those as it did by sinking; and then with their motion.
//
// In free flight nothing presses bodies together, and they part by themselves.
func easeApart(a, b *mover, o *overlap) {
	if a.top.stadium == nil {
		return
	}
	lost := max(0, o.lost)
	shiftA := a.allowedShift(o.push.Scale(-0.5 * o.distance))
	shiftB := b.allowedShift(o.push.Scale(0.5 * o.distance))
	cost := a.costOf(shiftA) + b.costOf(shiftB)
	kinetic := a.kinetic() + b.kinetic()
	share := 1.0
	if cost > lost+kinetic {
		share = (lost + kinetic) / cost
	}
	kept := 1.0
	if cost > lost && kinetic > 0 {
		kept = max(0, 1-(cost-lost)/kinetic)
	}
	a.ease(shiftA.Scale(share), kept)
	b.ease(shiftB.Scale(share), kept)
}

// allowedShift is the part of a shift that goes neither into an obstacle nor into the floor.
// A sleeping body stays where it is.
func (m *mover) allowedShift(shift vec) vec {
	if m.asleep() {
		return vec{}
	}
	for i := range m.obstacleCount {
		if o := &m.obstacles[i]; o.gap < -overlapAllowed {
			shift = shift.Plus(-min(0, shift.Dot(o.normal.force)), o.normal.force)
		}
	}
	top := m.top
	up := top.tip.normal
	if top.mode != standing {
		_, up = top.stadium.floor.Ground(m.position, top.stadium.floor.PocketAt(m.position) >= 0)
	}
	return shift.Plus(-min(0, shift.Dot(up)), up)
}

// costOf is the potential energy that a shift adds.
func (m *mover) costOf(shift vec) float64 { return max(0, m.top.gravity*shift.Y/m.invMass) }

// ease shifts the body, and leaves it a share of its kinetic energy.
func (m *mover) ease(shift vec, kept float64) {
	m.top.totals.hits += float64((1-kept)*m.kinetic()) - m.costOf(shift)
	m.position = m.position.Add(shift)
	m.scaleEnergy(kept)
}
