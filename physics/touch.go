package physics

import "math"

const (
	// instant, in s, is the time to contact that counts as none.
	instant = 2e-6
	// minApproach, in m/s, is the speed below which closing is taken for rounding error.
	minApproach = 1e-6
	// minClearance, in m, keeps the search moving along surfaces that touch without closing.
	minClearance = 1e-5
	// maxProbes guards one search, which takes about nine for each hit.
	maxProbes = 200
	// minRimSine is of the angle between a normal and an axis. Below it, a shape is met on its flat face.
	minRimSine = 0.05
)

// touch is two shapes near their closest points.
//
// The normal of a surface of revolution crosses its axis, so near the contact each
// shape is a sphere about a pivot on its axis, with the outline's teeth on it. The
// normal impulse follows the exact gradient of the gap between those spheres. So a
// round blade gets no kick from its own rim speed however it leans, and momentum
// and angular momentum are conserved.
type touch struct {
	a, b     side
	line     vec     // the unit vector from a's pivot to b's
	distance float64 // between the pivots
	parting  float64 // the rate of distance
}

// side is one shape's part in a touch.
type side struct {
	*rigid
	*shape
	pivot  vec     // from the centre of mass
	radius float64 // from the pivot to the troughs of the outline

	// Of a shape with teeth:
	sine   float64 // of the angle between the line and the axis: the share of a tooth that lies along the line
	across vec     // the gradient of angle with respect to the line
	angle  float64 // of the line, in the body's own frame
	rate   float64 // of angle
}

// measure finds where two shapes come closest. It reports false if their gap is more than reach.
func (t *touch) measure(reach float64) bool {
	a, b := &t.a, &t.b
	origin := b.position.Add(b.offset).Sub(a.position.Add(a.offset))
	reach += a.rounding + b.rounding + a.outline.depth() + b.outline.depth()
	closest, found := closestPoints(placedShape{a.shape, a.axis}, placedShape{b.shape, b.axis}, origin, reach)
	switch found {
	case distant:
		return false
	case separate:
		normal := closest.apart.Unit()
		a.findPivot(closest.first, normal)
		b.findPivot(closest.first.Add(closest.apart).Sub(origin), normal.Neg())
	case intersecting: // they can only be pushed apart along the line of their centres
		a.pivot = a.onAxis(a.middle())
		b.pivot = b.onAxis(b.middle())
	}
	apart := b.position.Add(b.pivot).Sub(a.position.Add(a.pivot))
	t.distance = apart.Len()
	if t.distance < minClearance {
		return false
	}
	t.line = apart.Scale(1 / t.distance)
	if found == intersecting {
		a.radius = float64(t.distance/2) + a.rounding
		b.radius = float64(t.distance/2) + b.rounding
	}
	turnA := a.angularVelocity(a.momentum)
	turnB := b.angularVelocity(b.momentum)
	velocity := b.velocity.Add(turnB.Cross(b.pivot)).Sub(a.velocity.Add(turnA.Cross(a.pivot)))
	t.parting = velocity.Dot(t.line)
	swing := velocity.Scale(1 / t.distance)
	a.faceTeeth(t.line, t.line, swing.Sub(turnA.Cross(t.line)))
	b.faceTeeth(t.line, t.line.Neg(), swing.Sub(turnB.Cross(t.line)))
	return true
}

// findPivot takes the core's closest point, from the body's origin, and the outward normal there.
func (s *side) findPivot(point, normal vec) {
	pivot := point
	cosine := normal.Dot(s.axis)
	if squared := 1 - float64(cosine*cosine); squared > minRimSine*minRimSine {
		pivot = s.axis.Scale((point.Dot(s.axis) - float64(cosine*point.Dot(normal))) / squared)
	}
	s.pivot = s.offset.Add(pivot)
	s.radius = point.Sub(pivot).Dot(normal) + s.rounding
}

// faceTeeth takes the way to the other shape, and the rate of the line as the body sees it.
func (s *side) faceTeeth(line, towards, swing vec) {
	if s.outline == nil {
		return
	}
	sideways := s.axis.Cross(line)
	squared := sideways.Dot(sideways)
	s.sine = math.Sqrt(squared)
	s.across = sideways.Scale(1 / max(squared, 0.25)) // bounded near the poles
	s.angle = s.bearing(towards)
	s.rate = s.across.Dot(swing)
}

// tooth is how far the outline stands out along the line after a time, and the slope of that with angle.
func (s *side) tooth(after float64) (height, slope float64) {
	if s.outline == nil {
		return 0, 0
	}
	height, slope = s.outline.at(s.angle + float64(after*s.rate))
	return float64(s.sine * (height + s.outline.depth())), float64(s.sine * slope)
}

// gapAfter is the gap after a time, and its rate.
func (t *touch) gapAfter(after float64) (gap, opening float64) {
	heightA, slopeA := t.a.tooth(after)
	heightB, slopeB := t.b.tooth(after)
	gap = t.distance + float64(after*t.parting) - t.a.radius - t.b.radius - heightA - heightB
	opening = t.parting - float64(slopeA*t.a.rate) - float64(slopeB*t.b.rate)
	return gap, opening
}

// timeOfImpact is when the shapes will first meet while closing, if that is within a limit.
//
// Several blades pass in a substep, so sampling would often meet the wrong flank.
// Conservative advancement walks forward by times in which the gap cannot close.
func (t *touch) timeOfImpact(limit float64) (after float64, found bool) {
	bend := t.a.bend() + t.b.bend() + 1
	for probes := 0; after < limit && probes < maxProbes; probes++ {
		gap, opening := t.gapAfter(after)
		if opening >= -minApproach {
			gap = max(gap, minClearance)
		} else if gap < -opening*instant {
			return after, true
		}
		// The gap stays above gap + opening·t - bend·t²/2; stride to that parabola's root.
		after += (opening + math.Sqrt(float64(opening*opening)+float64(2*bend*gap))) / bend
	}
	return 0, false
}

// bend bounds the acceleration that the teeth give the gap.
func (s *side) bend() float64 { return float64(s.outline.bendBound() * s.rate * s.rate) }

// colliders is the two sides of an impact at the present instant.
func (t *touch) colliders() (onA, onB collider) {
	a, b := &t.a, &t.b
	heightA, slopeA := a.tooth(0)
	heightB, slopeB := b.tooth(0)
	normal := t.line.Plus(-slopeA/t.distance, a.across).Plus(-slopeB/t.distance, b.across)
	twistA := t.line.Cross(a.across).Scale(slopeA)
	twistB := t.line.Cross(b.across).Scale(slopeB)
	// Friction acts where the normal's line of action passes the meeting of the outlines.
	meeting := t.line.Scale(0.5 * (t.distance + a.radius + heightA - b.radius - heightB))
	meeting = meeting.Plus(1/normal.Dot(normal), normal.Cross(twistA.Neg().Sub(meeting.Cross(normal))))
	onA = collider{a.rigid, jacobian{normal.Neg(), normal.Cross(a.pivot).Add(twistA)}, a.pivot.Add(meeting)}
	onB = collider{b.rigid, jacobian{normal, b.pivot.Cross(normal).Add(twistB)}, b.pivot.Add(meeting).Plus(-t.distance, t.line)}
	return onA, onB
}

// meanSurface is that with which the two shapes meet.
func (t *touch) meanSurface() Surface {
	a, b := t.a.surface, t.b.surface
	return Surface{Restitution: (a.Restitution + b.Restitution) / 2, Friction: (a.Friction + b.Friction) / 2}
}
