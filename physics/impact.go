package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

// jacobian is what a contact impulse of unit size does to one body: a force, and
// a torque about the centre of mass.
type jacobian struct{ force, torque vec }

func jacobianAt(arm, force vec) jacobian { return jacobian{force, arm.Cross(force)} }

// speedAlong is the speed of the contact point in the direction of the impulse.
func (r *rigid) speedAlong(w jacobian) float64 {
	return w.force.Dot(r.velocity) + w.torque.Dot(r.angularVelocity(r.momentum))
}

// inverseMass is the change in speedAlong that a unit impulse makes.
func (r *rigid) inverseMass(w jacobian) float64 {
	return float64(w.force.Dot(w.force)*r.invMass) + w.torque.Dot(r.angularVelocity(w.torque))
}

func (r *rigid) apply(w jacobian, impulse float64) {
	r.velocity = r.velocity.Plus(impulse*r.invMass, w.force)
	r.momentum = r.momentum.Plus(impulse, w.torque)
}

// collider is one of the two bodies in an impact.
type collider struct {
	*rigid
	normal jacobian
	arm    vec // to where friction acts
}

// impact is the result of a collision.
type impact struct {
	impulse float64 // N·s along the normal; 0 if the bodies were parting
	slip    vec     // m/s: how the first body's surface slid over the second's
}

// strike applies a normal impulse with Newton's restitution, then Coulomb
// friction against the slip that remains, capped where that slip would stop.
// Each of the two lowers the energy by itself, so no impact can create any.
func strike(a, b collider, surface Surface) impact {
	approach := -a.speedAlong(a.normal) - b.speedAlong(b.normal)
	if approach <= 0 {
		return impact{}
	}
	size := (1 + float64(surface.Restitution)) * approach / (a.inverseMass(a.normal) + b.inverseMass(b.normal))
	a.apply(a.normal, size)
	b.apply(b.normal, size)

	length := a.normal.force.Len()
	result := impact{
		impulse: float64(size * length),
		slip:    a.velocityAt(a.arm).Sub(b.velocityAt(b.arm)).Across(a.normal.force.Scale(1 / length)),
	}
	if speed := result.slip.Len(); speed > 1e-9 {
		along := result.slip.Scale(1 / speed)
		onA := jacobianAt(a.arm, along.Neg())
		onB := jacobianAt(b.arm, along)
		friction := math.Min(float64(surface.Friction)*result.impulse, speed/(a.inverseMass(onA)+b.inverseMass(onB)))
		a.apply(onA, friction)
		b.apply(onB, friction)
	}
	return result
}

// strikeFixed is an impact on something that cannot move.
func (r *rigid) strikeFixed(normal jacobian, arm vec, surface Surface) impact {
	var fixed rigid // no inverse mass and no velocity
	return strike(collider{r, normal, arm}, collider{rigid: &fixed}, surface)
}

// ContactKind says what a top met.
type ContactKind uint8

// The kinds of contact.
const (
	BladeContact ContactKind = iota
	WallContact
	RailContact
	FloorContact // a fallen top or a burst piece bounced, off the floor or another piece
	PieceContact // a whole top met a piece of one that has burst
)

// Contact is all the impacts of one kind between two things in one step.
type Contact struct {
	Kind    ContactKind
	Top     int // an index into [PhysicsWorld.Beyblades]
	Other   int // the second top of a BladeContact, or the burst one of a PieceContact; else -1
	Impulse units.Impulse
	// Of the first impact:
	Point  units.Vector[units.Length]
	Normal units.Direction           // the way that Top was pushed
	Slip   units.Vector[units.Speed] // of Top's surface over the other
}

// contactLog gathers a step's contacts.
type contactLog struct{ list []Contact }

func (l *contactLog) add(kind ContactKind, top, other int, point, normal vec, b impact) {
	if b.impulse == 0 {
		return
	}
	for i := range l.list {
		if c := &l.list[i]; c.Kind == kind && c.Top == top && c.Other == other {
			c.Impulse += units.Impulse(b.impulse)
			return
		}
	}
	l.list = append(l.list, Contact{
		Kind: kind, Top: top, Other: other, Impulse: units.Impulse(b.impulse),
		Point: geom.As[units.Length](point), Normal: geom.As[units.Ratio](normal), Slip: geom.As[units.Speed](b.slip),
	})
}

// reporter logs one top's contacts with the stadium. The zero value drops them.
type reporter struct {
	log *contactLog
	top int
}

func (r reporter) add(kind ContactKind, point, normal vec, b impact) {
	if r.log != nil {
		r.log.add(kind, r.top, -1, point, normal, b)
	}
}
