package physics

import "gyre/physics/internal/convex"

// Fallen tops and burst pieces gather in the middle of the bowl. Impacts alone would
// have them jostle there for ever, so once two are slow each takes the other as a
// fixed obstacle, solved together with the floor.

const (
	maxObstacles = 16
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
		t := &near[i]
		restRimOnFace(a, b, &t.a, &t.b, t.line)
		restRimOnFace(b, a, &t.b, &t.a, t.line.Neg())
	}
	return deepest(near, creepSpeed*h)
}

// restRimOnFace adds the further contacts of two shapes that lie flat on each other. The line points from a to b.
func restRimOnFace(a, b *mover, rim, face *side, line vec) {
	var buffer [convex.MaxFacePoints]convex.FacePoint
	origin := b.position.Add(b.offset).Sub(a.position.Add(a.offset))
	for _, p := range convex.AppendFacePoints(buffer[:0], rim.placed(), face.placed(), origin, line) {
		if p.Gap < restingReach {
			armA := a.offset.Add(p.Point)
			armB := b.offset.Add(p.Point.Sub(origin))
			a.addObstacle(collider{normal: jacobianAt(armA, p.Normal), arm: armA}, p.Gap)
			b.addObstacle(collider{normal: jacobianAt(armB, p.Normal.Neg()), arm: armB}, p.Gap)
		}
	}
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
