package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

// row is one body's share of an impulse of unit size: a force, and a torque
// about the centre of mass.
type row struct{ force, torque vec }

func rowAt(arm, force vec) row { return row{force, arm.Cross(force)} }

// speedAlong is how fast the body gives way to the row.
func (r *rigid) speedAlong(w row) float64 {
	return w.force.Dot(r.velocity) + w.torque.Dot(r.turnFrom(r.momentum))
}

// softness is the change in speedAlong that a unit impulse makes.
func (r *rigid) softness(w row) float64 {
	return float64(w.force.Dot(w.force)*r.invMass) + w.torque.Dot(r.turnFrom(w.torque))
}

func (r *rigid) apply(w row, impulse float64) {
	r.velocity = r.velocity.Plus(impulse*r.invMass, w.force)
	r.momentum = r.momentum.Plus(impulse, w.torque)
}

// party is one side of an impact.
type party struct {
	*rigid
	normal row
	arm    vec // to where friction acts
}

// blow is what an impact came to.
type blow struct {
	impulse float64 // N·s along the normal; 0 if the bodies were parting
	slip    vec     // m/s: how the first body's surface slid over the second's
}

// strike applies a normal impulse with Newton's restitution, then Coulomb
// friction against the slip that remains, capped where that slip would stop.
// Each of the two lowers the energy by itself, so no impact can create any.
func strike(a, b party, surface Surface) blow {
	approach := -a.speedAlong(a.normal) - b.speedAlong(b.normal)
	if approach <= 0 {
		return blow{}
	}
	size := (1 + float64(surface.Restitution)) * approach / (a.softness(a.normal) + b.softness(b.normal))
	a.apply(a.normal, size)
	b.apply(b.normal, size)

	length := a.normal.force.Len()
	result := blow{
		impulse: float64(size * length),
		slip:    a.velocityAt(a.arm).Sub(b.velocityAt(b.arm)).Across(a.normal.force.Scale(1 / length)),
	}
	if speed := result.slip.Len(); speed > 1e-9 {
		along := result.slip.Scale(1 / speed)
		onA, onB := rowAt(a.arm, along.Neg()), rowAt(b.arm, along)
		friction := math.Min(float64(surface.Friction)*result.impulse, speed/(a.softness(onA)+b.softness(onB)))
		a.apply(onA, friction)
		b.apply(onB, friction)
	}
	return result
}

// strikeFixed is an impact on something that cannot move.
func (r *rigid) strikeFixed(normal row, arm vec, surface Surface) blow {
	var fixed rigid // no inverse mass and no velocity
	return strike(party{r, normal, arm}, party{rigid: &fixed}, surface)
}

// ContactKind says what a top met.
type ContactKind uint8

// The kinds of contact.
const (
	BladeContact ContactKind = iota
	WallContact
	RailContact
	FloorContact // a fallen top or a burst piece bounced
)

// Contact is all the impacts of one kind between two things in one step.
type Contact struct {
	Kind    ContactKind
	Top     int // an index into [PhysicsWorld.Beyblades]
	Other   int // the second top of a BladeContact, else -1
	Impulse units.Impulse
	// Of the first impact:
	Point  units.Vector[units.Length]
	Normal units.Direction           // the way that Top was pushed
	Slip   units.Vector[units.Speed] // of Top's surface over the other
}

// contactLog gathers a step's contacts.
type contactLog struct{ list []Contact }

func (l *contactLog) add(kind ContactKind, top, other int, point, normal vec, b blow) {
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

// reporter logs one top's contacts with the stadium.
type reporter struct {
	log *contactLog
	top int
}

func (r reporter) add(kind ContactKind, point, normal vec, b blow) {
	r.log.add(kind, r.top, -1, point, normal, b)
}
