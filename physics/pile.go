package physics

// Fallen tops and burst pieces gather in the middle of the bowl. Impacts alone would
// have them jostle there for ever, so once two are slow each takes the other as a
// fixed obstacle, solved together with the floor.

const (
	maxObstacles = 8
	creepSpeed   = 0.04 // m/s
	restingReach = 5e-4 // m: a nearer body may be holding this one up
)

// obstacle is a contact with another slow body.
type obstacle struct {
	arm    vec
	normal jacobian
	gap    float64
}

// creeping reports whether the body is down and slow.
func (m *mover) creeping() bool {
	return m.top.mode != standing && m.slowerThan(creepSpeed)
}

// restTogether makes each of two creeping bodies an obstacle to the other for a substep.
func (w *PhysicsWorld) restTogether(a, b *mover, h float64) overlap {
	near := w.touches.find(a.hullBody, b.hullBody, restingReach)
	for i := range near {
		gap, _ := near[i].gap.After(0)
		onA, onB := near[i].colliders()
		a.addObstacle(onA, gap)
		b.addObstacle(onB, gap)
	}
	return deepest(near, creepSpeed*h)
}

func (t *hullBody) addObstacle(c collider, gap float64) {
	if t.obstacleCount < maxObstacles {
		length := c.normal.force.Len()
		t.obstacles[t.obstacleCount] = obstacle{c.arm, jacobian{c.normal.force.Scale(1 / length), c.normal.torque.Scale(1 / length)}, gap}
		t.obstacleCount++
	}
}

// wakeIfUnsupported wakes a sleeping body that a moving one touches, in case it was lying on that one.
func (w *PhysicsWorld) wakeIfUnsupported(sleeper, other *mover) {
	if sleeper.asleep() && sleeper.propped && !other.slowerThan(restSpeed) {
		if len(w.touches.find(sleeper.hullBody, other.hullBody, restingReach)) > 0 {
			sleeper.stillSteps = 0
		}
	}
}
