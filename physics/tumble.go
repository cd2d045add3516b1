package physics

import (
	"slices"

	"gyre/internal/base/geom"
)

const (
	maxRings = 6

	tumbleRolling = 0.7e-3 // m: the lever arm of rolling resistance on edges and teeth
	bounceSpeed   = 0.25   // m/s: slower landings don't bounce
	sinkAllowed   = 5e-5   // m of overlap that is left alone, so that resting contacts persist
	liftSpeed     = 0.1    // m/s at which a deeper overlap is undone

	// A body sleeps after restSteps on the floor with the energy of less than restSpeed.
	restSpeed = 0.008 // m/s
	restSteps = 48
)

// hullSurface is that of a fallen top or a loose part on the floor.
func hullSurface() Surface { return Surface{Restitution: 0.4, Friction: 0.4} }

// hullBody is a body that may lie on the floor any way up, on the rings of its hull.
type hullBody struct {
	rigid
	hull   []Ring
	shapes []shape // what other bodies meet
	size   float64 // the greatest distance of either from the centre of mass

	previous   placement // at the start of the step
	grounded   bool      // it pressed on the floor or an obstacle in its last substep
	propped    bool      // an obstacle bore some of that load
	landed     bool      // it has touched the floor
	stillSteps int       // steps in a row that it has been nearly still

	obstacles     [maxObstacles]obstacle // the other slow bodies that it touches in this substep
	obstacleCount int
}

func newHullBody(s *Solid, shapes []shape) hullBody {
	t := hullBody{rigid: newRigid(s), hull: s.Hull, shapes: shapes}
	for _, ring := range s.Hull {
		t.size = max(t.size, geom.V(float64(ring.Radius), float64(ring.Height), 0).Len())
	}
	for i := range shapes {
		t.size = max(t.size, shapes[i].Radius())
	}
	if t.asymmetric != nil {
		t.size += t.asymmetric.Offset.Len()
	}
	return t
}

// restart puts the body somewhere, awake and with no past.
func (t *hullBody) restart(position, axis, reference vec, phase float64) {
	t.position = position
	t.orient(axis, reference, phase)
	t.previous = t.placement
	t.grounded = false
	t.propped = false
	t.landed = false
	t.stillSteps = 0
}

// tumble advances a fallen top or a piece by one substep.
func (t *hullBody) tumble(h, gravity float64, stadium *StadiumBody, report reporter) {
	obstacles := t.obstacles[:t.obstacleCount]
	t.obstacleCount = 0
	if t.asleep() {
		return
	}
	had := t.energy(gravity)
	t.velocity.Y -= float64(gravity * h)

	var buffer [maxRingContacts + maxObstacles]ringContact
	floor := buffer[:0]
	if stadium != nil {
		floor = t.findContacts(floor, t.hull, h, stadium)
	}
	t.bounce(floor, h, report)
	contacts := floor
	for _, o := range obstacles {
		contacts = append(contacts, t.newContact(o.arm, o.normal, o.gap, h))
	}
	t.grounded = t.solveContacts(contacts, float64(hullSurface().Friction), tumbleRolling)
	t.propped = slices.ContainsFunc(contacts[len(floor):], func(c ringContact) bool { return c.load > 0 })
	t.landed = t.landed || t.grounded
	t.depenetrate(floor, h)
	t.drift(h)
	// Lifting out of an overlap raises the body; its motion pays for that.
	t.takeEnergy(t.energy(gravity) - had)
}

// bounce treats the fastest landing of the substep as an impact.
func (t *hullBody) bounce(contacts []ringContact, h float64, report reporter) {
	var first *ringContact
	fastest := bounceSpeed
	for i := range contacts {
		if speed := -t.speedAlong(contacts[i].normal); speed > fastest && speed*h > contacts[i].gap {
			first = &contacts[i]
			fastest = speed
		}
	}
	if first != nil {
		t.landed = true
		report.add(FloorContact, t.position.Add(first.arm), first.normal.force, t.strikeFixed(first.normal, first.arm, hullSurface()))
	}
}

// depenetrate moves the body out of its deepest overlap without giving it any speed.
func (t *hullBody) depenetrate(contacts []ringContact, h float64) {
	depth := 0.0
	var normal vec
	for i := range contacts {
		if excess := -contacts[i].gap - sinkAllowed; excess > depth {
			depth = excess
			normal = contacts[i].normal.force
		}
	}
	t.position = t.position.Plus(min(depth, liftSpeed*h), normal)
	if depth > sinkAllowed {
		t.stillSteps = 0
	}
}

func (t *hullBody) asleep() bool { return t.stillSteps >= restSteps }

// slowerThan reports whether all the body's motion has less energy than a speed would give it.
func (r *rigid) slowerThan(speed float64) bool { return 2*r.kinetic()*r.invMass < speed*speed }

// settle ends a step: it counts towards sleep, or wakes a body that was struck.
func (t *hullBody) settle() {
	if !t.asleep() {
		t.renormalise()
	}
	switch {
	case !t.slowerThan(restSpeed):
		t.stillSteps = 0
	case t.asleep():
		t.velocity = vec{}
		t.momentum = vec{}
	case t.grounded:
		t.stillSteps++
	}
}
