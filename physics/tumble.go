package physics

import (
	"math"

	"gyre/internal/base/geom"
)

const (
	maxRings      = 6
	pointsPerRing = 16
	maxFeet       = 48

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

// tumbler is a body that may lie on the floor any way up. It rests on several
// points of each ring of its hull, since a single contact cannot carry a ring
// that lies flat.
type tumbler struct {
	rigid
	previous placement // at the start of the step
	hull     []Ring
	size     float64 // the greatest distance of the hull from the centre of mass
	grounded bool    // it pressed on the floor in the last substep
	landed   bool    // it has ever done so
	quiet    int     // steps in a row that it has been nearly still

	props     [maxProps]prop // the other fallen tops that it leans on in this substep
	propCount int
}

func newTumbler(s *Solid) tumbler {
	t := tumbler{rigid: newRigid(s), hull: s.Hull}
	for _, ring := range s.Hull {
		t.size = max(t.size, geom.V(float64(ring.Radius), float64(ring.Height), 0).Len())
	}
	return t
}

// foot is a point of the hull near the floor.
type foot struct {
	arm      vec
	normal   row
	gap      float64
	gain     float64 // the inverse of softness along the normal
	load     float64
	friction vec
}

// tumble advances the body by one substep with a velocity-level solver. Every
// impulse in it takes energy away, which suits a body on its way to rest.
func (t *tumbler) tumble(h, gravity float64, stadium *StadiumBody, report reporter) {
	defer func() { t.propCount = 0 }()
	if t.asleep() {
		return
	}
	had := t.energy(gravity)
	t.velocity.Y -= float64(gravity * h)
	t.grounded = false
	if stadium != nil {
		var buffer [maxFeet + maxProps]foot
		if feet := t.findFeet(buffer[:0], h, stadium); len(feet) > 0 {
			t.bounce(feet, h, report)
			t.press(t.addProps(feet), h)
			t.lift(feet, h)
		}
	}
	t.rotate(h)
	t.position = t.position.Plus(h, t.velocity)
	// Lifting out of an overlap raises the body; its motion pays for that.
	if gained, kinetic := t.energy(gravity)-had, t.kinetic(); gained > 0 && kinetic > 0 {
		t.scaleEnergy(max(0, 1-gained/kinetic))
	}
}

// findFeet takes each ring's lowest point and others evenly round from it.
func (t *tumbler) findFeet(feet []foot, h float64, stadium *StadiumBody) []foot {
	pocket := stadium.pocketAt(t.position) >= 0
	_, up := stadium.ground(t.position, pocket)
	down := up.Neg().Across(t.axis).Unit()
	if down.Dot(down) < 0.5 || math.Abs(down.Dot(t.axis)) > 1e-3 { // it lies exactly flat
		down = t.reference
	}
	side := t.axis.Cross(down)
	// Where the floor curves evenly, a ring can touch only at its lowest point or
	// lie flat, and four points carry it.
	points, sin, cos := 4, 1.0, 0.0
	if len(stadium.spec.Ridges) > 0 || stadium.beyondLip(t.position.Plus(t.size, t.position.Flat().Unit())) {
		points = pointsPerRing
		sin, cos = geom.SinCos(geom.Tau / pointsPerRing)
	}
	reach := 2e-4 + float64(2*h*(t.velocity.Len()+float64(t.size*t.invTransverse*t.momentum.Cross(t.axis).Len())))
	for _, ring := range t.hull {
		out, ahead := down, side
		for range points {
			arm := t.axis.Scale(float64(ring.Height)).Plus(float64(ring.Radius), out)
			out, ahead = out.Scale(cos).Plus(sin, ahead), ahead.Scale(cos).Plus(-sin, out)
			point := t.position.Add(arm)
			height, normal := stadium.ground(point, pocket)
			if gap := float64((point.Y - height) * normal.Y); gap < reach && len(feet) < maxFeet {
				// A normal force on a turned shape passes through its axis, so it has no axial torque.
				along := row{normal, arm.Cross(normal).Across(t.axis)}
				feet = append(feet, foot{arm: arm, normal: along, gap: gap, gain: 1 / t.softness(along)})
			}
		}
	}
	return feet
}

// bounce treats the fastest landing of the substep as an impact.
func (t *tumbler) bounce(feet []foot, h float64, report reporter) {
	var first *foot
	fastest := bounceSpeed
	for i := range feet {
		if speed := -t.speedAlong(feet[i].normal); speed > fastest && speed*h > feet[i].gap {
			first, fastest = &feet[i], speed
		}
	}
	if first != nil {
		t.landed = true
		report.add(FloorContact, t.position.Add(first.arm), first.normal.force, t.strikeFixed(first.normal, first.arm, hullSurface()))
	}
}

// press sweeps over the feet, letting each close its gap and no more. Rolling
// resistance is solved with them, so that it can hold a body still on a slope.
func (t *tumbler) press(feet []foot, h float64) {
	var couple vec
	for range tumbleSweeps {
		load := 0.0
		for i := range feet {
			f := &feet[i]
			more := max(-f.load, float64(-(t.speedAlong(f.normal)+max(f.gap, 0)/h)*f.gain))
			f.load += more
			t.apply(f.normal, more)
			if f.load > 0 || f.friction != (vec{}) {
				t.rub(f)
			}
			load += f.load
		}
		if load == 0 && couple == (vec{}) {
			return
		}
		t.grounded, t.landed = true, true
		total := couple.Plus(-1/max(t.invAxial, t.invTransverse), t.turnFrom(t.momentum)).Limit(tumbleRolling * load)
		t.momentum, couple = t.momentum.Add(total.Sub(couple)), total
	}
}

func (t *tumbler) rub(f *foot) {
	total := f.friction
	if slip := t.velocityAt(f.arm).Across(f.normal.force); slip.Dot(slip) > 1e-24 {
		total = total.Plus(-1/t.softness(rowAt(f.arm, slip.Unit())), slip)
	}
	total = total.Limit(float64(hullSurface().Friction) * f.load)
	t.apply(rowAt(f.arm, total.Sub(f.friction)), 1)
	f.friction = total
}

// lift moves the body out of its deepest overlap without giving it any speed.
func (t *tumbler) lift(feet []foot, h float64) {
	deepest := &feet[0]
	for i := range feet {
		if feet[i].gap < deepest.gap {
			deepest = &feet[i]
		}
	}
	if depth := -deepest.gap - sinkAllowed; depth > 0 {
		t.position = t.position.Plus(min(depth, liftSpeed*h), deepest.normal.force)
		if depth > sinkAllowed {
			t.quiet = 0
		}
	}
}

func (r *rigid) scaleEnergy(factor float64) {
	scale := math.Sqrt(factor)
	r.velocity, r.momentum = r.velocity.Scale(scale), r.momentum.Scale(scale)
}

func (t *tumbler) asleep() bool { return t.quiet >= restSteps }

// settle ends a step: it counts towards sleep, or wakes a body that was struck.
func (t *tumbler) settle() {
	if !t.asleep() {
		t.tidy()
	}
	switch {
	case 2*t.kinetic()*t.invMass > restSpeed*restSpeed:
		t.quiet = 0
	case t.asleep():
		t.velocity, t.momentum = vec{}, vec{}
	case t.grounded:
		t.quiet++
	}
}
