package physics

import "math"

const (
	touching = 1e-5 // m: a smaller gap is contact
	// maxProbes guards one substep's search, which takes about nine for each hit.
	maxProbes = 200

	// The floor acts after the blades in a substep, so tops that the bowl presses
	// together creep into each other. Past an allowance they are eased apart.
	overlapAllowed = 1.5e-3 // m
	partingSpeed   = 0.03   // m/s
)

// edge is one blade's side of a clash.
//
// A blade is a belt on a sphere about a point of the axis, whose radius follows
// the outline. The gap between two is the distance of their centres less both
// radii along that line. The normal impulse follows that gap's exact gradient,
// so a round blade gets no kick from its own rim speed however it leans, and
// momentum and angular momentum are conserved.
type edge struct {
	*Body
	arm     vec     // from the centre of mass to the blade's centre
	across  vec     // the gradient of angle with respect to the line of centres
	angle   float64 // of the other top, in this one's frame
	rate    float64 // of angle
	radius  float64 // at angle
	slope   float64 // of radius with angle
	spinWas float64
}

// clash is two blades within reach of each other during a substep.
type clash struct {
	a, b     edge
	line     vec     // the unit vector from a's centre to b's
	distance float64 // at the start of the substep
	parting  float64 // the rate of distance
}

// meetBlades finds every contact between two tops in the coming substep, and
// reports whether there was one.
//
// Several blades pass in a substep, so sampling would often meet the wrong
// flank. Conservative advancement walks forward by times in which the gap cannot
// close. The impulses are applied at once, but with the flanks of the true instant.
func (w *PhysicsWorld) meetBlades(p pair, h float64) (hit bool) {
	a, b := w.tops[p.a].Body, w.tops[p.b].Body
	outer := float64(a.spec.Blade.Radius + b.spec.Blade.Radius)
	armA, armB := a.bladeArm(), b.bladeArm()
	apart := b.position.Add(armB).Sub(a.position.Add(armA))
	distance := apart.Len()
	if distance > outer+float64(h*b.velocity.Sub(a.velocity).Len())+1e-3 || distance == 0 {
		return false
	}
	c := clash{line: apart.Scale(1 / distance), distance: distance}
	c.a.Body = a
	c.a.arm = armA
	c.b.Body = b
	c.b.arm = armB
	c.parting = c.relativeVelocity().Dot(c.line)
	t := 0.0
	if distance > outer { // nothing happens until the outer circles touch
		if distance+float64(h*c.parting) >= outer {
			return false
		}
		t = (outer - distance) / c.parting
	}
	c.a.face(c.line, c.line)
	c.b.face(c.line, c.line.Neg())
	c.updateRates()

	overlap := 0.0
	stride := t
	for probes := 0; t < h && probes < maxProbes; probes++ {
		distance += float64(stride * c.parting)
		c.a.advance(stride)
		c.b.advance(stride)
		gap := distance - c.a.radius - c.b.radius
		if gap < touching && c.opening() < 0 {
			point, normal, result := c.hit(t)
			w.contacts.add(BladeContact, p.a, p.b, point, normal, result)
			hit = true
			overlap = math.Max(overlap, -gap)
		}
		// The gap stays above gap + opening·t - bend·t²/2; stride to that parabola's root.
		bend := c.a.bend() + c.b.bend() + 1
		opening := c.opening()
		stride = (opening + math.Sqrt(float64(opening*opening)+float64(2*bend*math.Max(gap, touching)))) / bend
		t += stride
	}
	if hit {
		c.a.loadLock(c.line.Neg())
		c.b.loadLock(c.line)
	}
	if overlap > overlapAllowed {
		shift := c.line.Flat().Scale(partingSpeed * h)
		a.position = a.position.Sub(shift)
		b.position = b.position.Add(shift)
	}
	return hit
}

func (e *edge) face(line, towards vec) {
	side := e.axis.Cross(line)
	e.across = side.Scale(1 / math.Max(side.Dot(side), 0.25)) // bounded near the sphere's poles
	e.angle = e.bearing(towards)
	e.spinWas = e.spin()
}

func (e *edge) advance(t float64) {
	e.angle += float64(t * e.rate)
	e.radius, e.slope = e.spec.Blade.Outline.at(e.angle)
	e.radius += float64(e.spec.Blade.Radius)
}

func (e *edge) bend() float64 { return float64(e.spec.Blade.Outline.bendBound() * e.rate * e.rate) }

func (c *clash) relativeVelocity() vec { return c.b.velocityAt(c.b.arm).Sub(c.a.velocityAt(c.a.arm)) }

func (c *clash) updateRates() {
	velocity := c.relativeVelocity()
	c.parting = velocity.Dot(c.line)
	swing := velocity.Scale(1 / c.distance)
	c.a.rate = c.a.across.Dot(swing.Sub(c.a.angularVelocity(c.a.momentum).Cross(c.line)))
	c.b.rate = c.b.across.Dot(swing.Sub(c.b.angularVelocity(c.b.momentum).Cross(c.line)))
}

// opening is the rate of the gap.
func (c *clash) opening() float64 {
	return c.parting - float64(c.a.slope*c.a.rate) - float64(c.b.slope*c.b.rate)
}

// hit resolves a contact that falls t into the substep.
func (c *clash) hit(t float64) (point, normalOnA vec, result impact) {
	a, b := &c.a, &c.b
	normal := c.line.Plus(-a.slope/c.distance, a.across).Plus(-b.slope/c.distance, b.across)
	twistA, twistB := c.line.Cross(a.across).Scale(a.slope), c.line.Cross(b.across).Scale(b.slope)
	// Friction acts where the normal's line of action passes the meeting of the outlines.
	meeting := c.line.Scale(c.distance * a.radius / (a.radius + b.radius))
	meeting = meeting.Plus(1/normal.Dot(normal), normal.Cross(twistA.Neg().Sub(meeting.Cross(normal))))
	onA := collider{&a.rigid, jacobian{normal.Neg(), normal.Cross(a.arm).Add(twistA)}, a.arm.Add(meeting)}
	onB := collider{&b.rigid, jacobian{normal, b.arm.Cross(normal).Add(twistB)}, b.arm.Add(meeting).Plus(-c.distance, c.line)}

	result = exchange(a.Body, b.Body, onA, onB)

	// The new spins start t early, so set the teeth back to where they are at the true instant.
	rateA, rateB := a.rate, b.rate
	c.updateRates()
	a.phase += float64((a.rate - rateA) * t)
	b.phase += float64((b.rate - rateB) * t)
	return a.position.Add(onA.arm), normal.Neg().Unit(), result
}

// exchange strikes two tops together, with their anchored masses, and records the energy lost.
func exchange(a, b *Body, onA, onB collider) impact {
	hadA, hadB := a.kinetic(), b.kinetic()
	trueA, trueB := a.invMass, b.invMass
	a.invMass = trueA / a.anchoring
	b.invMass = trueB / b.anchoring
	sa, sb := a.spec.Blade.Surface, b.spec.Blade.Surface
	result := strike(onA, onB, Surface{(sa.Restitution + sb.Restitution) / 2, (sa.Friction + sb.Friction) / 2})
	a.invMass = trueA
	b.invMass = trueB

	lostA := hadA - a.kinetic()
	lostB := hadB - b.kinetic()
	a.totals.hits += lostA
	b.totals.hits += lostB
	payer := a
	created := -lostA - lostB
	if created > 0 && max(a.anchoring, b.anchoring) > 1 {
		if b.anchoring > a.anchoring || b.anchoring == a.anchoring && lostB < lostA {
			payer = b
		}
		had := payer.kinetic()
		payer.takeSpinEnergy(created)
		if left := payer.kinetic(); left > had-created && left > 0 { // it had too little spin
			payer.scaleEnergy(max(0, had-created) / left)
		}
		payer.totals.moves += had - payer.kinetic()
	}
	return result
}

// loadLock fills the lock with the twist by which the substep's hits slowed the
// top. A twist that speeds it up only tightens the lock.
func (e *edge) loadLock(pushed vec) {
	e.lastHit = pushed
	slowed := (e.spinWas - e.spin()) * math.Copysign(1, e.spinWas) / e.invAxial
	if excess := slowed - float64(e.spec.Lock.Preload); excess > 0 && e.anchoring == 1 {
		e.damage += excess
	}
}
