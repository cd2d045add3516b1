package physics

import (
	"math"

	"gyre/internal/base/geom"
)

const (
	maxRings        = 6
	pointsPerRing   = 16
	maxHullContacts = 48

	tumbleSweeps  = 8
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

// hullBody is a body that may lie on the floor any way up. It rests on several
// points of each ring of its hull, since a single contact cannot carry a ring
// that lies flat.
type hullBody struct {
	rigid
	previous   placement // at the start of the step
	hull       []Ring
	size       float64 // the greatest distance of the hull from the centre of mass
	grounded   bool    // it pressed on the floor in the last substep
	landed     bool    // it has ever done so
	stillSteps int     // steps in a row that it has been nearly still

	obstacles     [maxObstacles]obstacle // the other fallen tops that it leans on in this substep
	obstacleCount int
}

func newHullBody(s *Solid) hullBody {
	t := hullBody{rigid: newRigid(s), hull: s.Hull}
	for _, ring := range s.Hull {
		t.size = max(t.size, geom.V(float64(ring.Radius), float64(ring.Height), 0).Len())
	}
	return t
}

// hullContact is a point of the hull near the floor.
type hullContact struct {
	arm      vec
	normal   jacobian
	gap      float64
	gain     float64 // the effective mass along the normal
	load     float64
	friction vec
}

// tumble advances the body by one substep with a velocity-level solver. Every
// impulse in it takes energy away, which suits a body on its way to rest.
func (t *hullBody) tumble(h, gravity float64, stadium *StadiumBody, report reporter) {
	defer func() { t.obstacleCount = 0 }()
	if t.asleep() {
		return
	}
	had := t.energy(gravity)
	t.velocity.Y -= float64(gravity * h)
	t.grounded = false
	if stadium != nil {
		var buffer [maxHullContacts + maxObstacles]hullContact
		if contacts := t.findContacts(buffer[:0], h, stadium); len(contacts) > 0 {
			t.bounce(contacts, h, report)
			t.solveContacts(t.addObstacles(contacts), h)
			t.depenetrate(contacts, h)
		}
	}
	t.rotate(h)
	t.position = t.position.Plus(h, t.velocity)
	// Lifting out of an overlap raises the body; its motion pays for that.
	gained := t.energy(gravity) - had
	kinetic := t.kinetic()
	if gained > 0 && kinetic > 0 {
		t.scaleEnergy(max(0, 1-gained/kinetic))
	}
}

// findContacts takes each ring's lowest point and others evenly round from it.
func (t *hullBody) findContacts(contacts []hullContact, h float64, stadium *StadiumBody) []hullContact {
	pocket := stadium.pocketAt(t.position) >= 0
	_, up := stadium.ground(t.position, pocket)
	down := up.Neg().Across(t.axis).Unit()
	if down.Dot(down) < 0.5 || math.Abs(down.Dot(t.axis)) > 1e-3 { // it lies exactly flat
		down = t.reference
	}
	side := t.axis.Cross(down)
	// Where the floor curves evenly, a ring can touch only at its lowest point or
	// lie flat, and four points carry it.
	points := 4
	sin := 1.0
	cos := 0.0
	if len(stadium.spec.Ridges) > 0 || stadium.beyondLip(t.position.Plus(t.size, t.position.Flat().Unit())) {
		points = pointsPerRing
		sin, cos = geom.SinCos(geom.Tau / pointsPerRing)
	}
	reach := 2e-4 + float64(2*h*(t.velocity.Len()+float64(t.size*t.invTransverse*t.momentum.Cross(t.axis).Len())))
	for _, ring := range t.hull {
		out := down
		ahead := side
		for range points {
			arm := t.axis.Scale(float64(ring.Height)).Plus(float64(ring.Radius), out)
			out, ahead = out.Scale(cos).Plus(sin, ahead), ahead.Scale(cos).Plus(-sin, out)
			point := t.position.Add(arm)
			height, normal := stadium.ground(point, pocket)
			if gap := float64((point.Y - height) * normal.Y); gap < reach && len(contacts) < maxHullContacts {
				// A normal force on a turned shape passes through its axis, so it has no axial torque.
				along := jacobian{normal, arm.Cross(normal).Across(t.axis)}
				contacts = append(contacts, hullContact{arm: arm, normal: along, gap: gap, gain: 1 / t.inverseMass(along)})
			}
		}
	}
	return contacts
}

// bounce treats the fastest landing of the substep as an impact.
func (t *hullBody) bounce(contacts []hullContact, h float64, report reporter) {
	var first *hullContact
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

// solveContacts sweeps over the contacts, letting each close its gap and no more. Rolling
// resistance is solved with them, so that it can hold a body still on a slope.
func (t *hullBody) solveContacts(contacts []hullContact, h float64) {
	var couple vec
	for range tumbleSweeps {
		load := 0.0
		for i := range contacts {
			f := &contacts[i]
			more := max(-f.load, float64(-(t.speedAlong(f.normal)+max(f.gap, 0)/h)*f.gain))
			f.load += more
			t.apply(f.normal, more)
			if f.load > 0 || f.friction != (vec{}) {
				t.solveFriction(f)
			}
			load += f.load
		}
		if load == 0 && couple == (vec{}) {
			return
		}
		t.grounded, t.landed = true, true
		total := couple.Plus(-1/max(t.invAxial, t.invTransverse), t.angularVelocity(t.momentum)).Limit(tumbleRolling * load)
		t.momentum, couple = t.momentum.Add(total.Sub(couple)), total
	}
}

func (t *hullBody) solveFriction(f *hullContact) {
	total := f.friction
	if slip := t.velocityAt(f.arm).Across(f.normal.force); slip.Dot(slip) > 1e-24 {
		total = total.Plus(-1/t.inverseMass(jacobianAt(f.arm, slip.Unit())), slip)
	}
	total = total.Limit(float64(hullSurface().Friction) * f.load)
	t.apply(jacobianAt(f.arm, total.Sub(f.friction)), 1)
	f.friction = total
}

// depenetrate moves the body out of its deepest overlap without giving it any speed.
func (t *hullBody) depenetrate(contacts []hullContact, h float64) {
	deepest := &contacts[0]
	for i := range contacts {
		if contacts[i].gap < deepest.gap {
			deepest = &contacts[i]
		}
	}
	if depth := -deepest.gap - sinkAllowed; depth > 0 {
		t.position = t.position.Plus(min(depth, liftSpeed*h), deepest.normal.force)
		if depth > sinkAllowed {
			t.stillSteps = 0
		}
	}
}

func (r *rigid) scaleEnergy(factor float64) {
	scale := math.Sqrt(factor)
	r.velocity, r.momentum = r.velocity.Scale(scale), r.momentum.Scale(scale)
}

func (t *hullBody) asleep() bool { return t.stillSteps >= restSteps }

// settle ends a step: it counts towards sleep, or wakes a body that was struck.
func (t *hullBody) settle() {
	if !t.asleep() {
		t.renormalise()
	}
	switch {
	case 2*t.kinetic()*t.invMass > restSpeed*restSpeed:
		t.stillSteps = 0
	case t.asleep():
		t.velocity, t.momentum = vec{}, vec{}
	case t.grounded:
		t.stillSteps++
	}
}
