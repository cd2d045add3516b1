package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/physics/internal/bowl"
	"gyre/physics/internal/rotation"
)

// This file is a velocity-level solver for rings on the floor. Its impulses take
// energy away, which suits a body on its way to rest.

const (
	pointsPerRing   = 16
	maxRingContacts = 48
	maxSweeps       = 8
	// A sweep that changes no contact's speed by more than settledSpeed, in m/s, is the last.
	settledSpeed = 1e-5
)

// ringContact is a point of a body that is near the floor or an obstacle.
type ringContact struct {
	arm      vec
	normal   jacobian
	gap      float64
	minSpeed float64 // along the normal, after the solver
	mass     float64 // the effective mass along the normal
	load     float64
	friction vec
}

// newContact lets a gap close within a substep, and no more.
func (r *rigid) newContact(arm vec, normal jacobian, gap, h float64) ringContact {
	return ringContact{arm: arm, normal: normal, gap: gap, minSpeed: -max(gap, 0) / h, mass: 1 / r.inverseMass(normal)}
}

// findContacts takes each ring's lowest point and others evenly round from it,
// since a single contact cannot carry a ring that lies flat.
func (t *hullBody) findContacts(contacts []ringContact, rings []Ring, h float64, stadium *StadiumBody) []ringContact {
	pocket := stadium.floor.PocketAt(t.position) >= 0
	_, up := stadium.floor.Ground(t.position, pocket)
	down := up.Neg().Across(t.axis).Unit()
	if down.Dot(down) < 0.5 || math.Abs(down.Dot(t.axis)) > 1e-3 { // it lies exactly flat
		down = t.axis.Perpendicular()
	}
	side := t.axis.Cross(down)
	// Where the floor curves evenly, a ring can touch only at its lowest point or
	// lie flat, and four points carry it.
	points := 4
	sin, cos := 1.0, 0.0
	if !stadium.floor.EvenAround(t.position, t.size) {
		points = pointsPerRing
		sin, cos = rotation.SinCos(geom.Tau / pointsPerRing)
	}
	search := floorSearch{stadium: stadium, pocket: pocket, h: h, reach: 2e-4 + float64(2*h*(t.velocity.Len()+t.swayingSpeed(t.size)))}
	for _, ring := range rings {
		out := down
		ahead := side
		for range points {
			contacts = t.appendContact(contacts, ring, out, &search)
			out, ahead = rotation.TurnPair(out, ahead, sin, cos)
			if ring.Radius == 0 {
				break
			}
		}
		// A body in a tray can lean on the chute too, at a point that lies between those.
		if pocket && stadium.floor.BeyondLip(t.position) {
			contacts = t.appendContact(contacts, ring, bowl.ChuteNormal(t.position).Neg().Across(t.axis).Unit(), &search)
		}
	}
	return contacts
}

// floorSearch is what all of a body's points share in one search for contacts.
type floorSearch struct {
	stadium *StadiumBody
	pocket  bool    // the body is in a pocket's sector
	h       float64 // the length of the substep
	reach   float64 // m: a point that is farther from the floor cannot touch it in that time
}

// appendContact adds the point of a ring that lies in a direction from the axis, if it is near the floor.
func (t *hullBody) appendContact(contacts []ringContact, ring Ring, out vec, search *floorSearch) []ringContact {
	fromOrigin := t.axis.Scale(float64(ring.Height)).Plus(float64(ring.Radius), out)
	arm := t.offset.Add(fromOrigin)
	point := t.position.Add(arm)
	height, normal := search.stadium.floor.Ground(point, search.pocket)
	gap := float64((point.Y - height) * normal.Y)
	if gap >= search.reach || len(contacts) == maxRingContacts {
		return contacts
	}
	// A normal force on a surface of revolution passes through the drawn axis.
	torque := fromOrigin.Cross(normal).Across(t.axis).Add(t.offset.Cross(normal))
	return append(contacts, t.newContact(arm, jacobian{normal, torque}, gap, search.h))
}

// solveContacts sweeps over the contacts, and reports whether any bears a load.
// Rolling resistance, with a lever arm in m, is solved with them, so that it can
// hold a body still on a slope.
func (r *rigid) solveContacts(contacts []ringContact, friction, rolling float64) (loaded bool) {
	var couple vec
	for range maxSweeps {
		velocity := r.velocity
		momentum := r.momentum
		load := 0.0
		for i := range contacts {
			c := &contacts[i]
			more := float64((c.minSpeed - r.speedAlong(c.normal)) * c.mass)
			if c.load == 0 && more <= 0 {
				continue
			}
			more = max(more, -c.load)
			c.load += more
			r.apply(c.normal, more)
			r.solveSliding(c, friction)
			load += c.load
		}
		if load == 0 && couple == (vec{}) {
			break
		}
		loaded = true
		total := couple.Plus(-1/r.maxInvInertia, r.angularVelocity(r.momentum)).Limit(rolling * load)
		r.momentum = r.momentum.Add(total.Sub(couple))
		couple = total

		const reach = 0.03 // m: about a toy's radius
		change := r.velocity.Sub(velocity).Len() + float64(reach*r.maxInvInertia*r.momentum.Sub(momentum).Len())
		if change < settledSpeed {
			break
		}
	}
	return loaded
}

func (r *rigid) solveSliding(c *ringContact, friction float64) {
	total := c.friction
	if slip := r.velocityAt(c.arm).Across(c.normal.force); slip.Dot(slip) > 1e-24 {
		total = total.Plus(-slip.Dot(slip)/r.inverseMass(jacobianAt(c.arm, slip)), slip)
	}
	total = total.Limit(friction * c.load)
	r.apply(jacobianAt(c.arm, total.Sub(c.friction)), 1)
	c.friction = total
}
