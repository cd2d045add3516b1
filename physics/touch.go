package physics

import (
	"math"

	"gyre/physics/internal/convex"
)

// touch is two shapes near their closest points.
//
// The normal of a surface of revolution crosses its axis, so near the contact each
// shape is a sphere about a pivot on its axis, with the outline's teeth on it. The
// normal impulse follows the exact gradient of the gap between those spheres. So a
// round blade gets no kick from its own rim speed however it leans, and momentum
// and angular momentum are conserved.
type touch struct {
	a, b side
	line vec // the unit vector from a's pivot to b's
	gap  convex.Gap
}

// side is one shape's part in a touch.
type side struct {
	*rigid
	*shape
	pivot  vec // from the centre of mass
	across vec // of a shape with teeth: the gradient of its flank's angle with respect to the line
}

// measure finds where two shapes come closest. It reports false if their gap is more than reach.
func (t *touch) measure(reach float64) bool {
	a, b := &t.a, &t.b
	gap := &t.gap
	origin := b.position.Add(b.offset).Sub(a.position.Add(a.offset))
	reach += a.Rounding + b.Rounding + a.Outline.Depth() + b.Outline.Depth()
	closest, found := convex.ClosestPoints(a.placed(), b.placed(), origin, reach)
	switch found {
	case convex.Distant:
		return false
	case convex.Separate:
		normal := closest.Apart.Unit()
		gap.A.Radius = a.findPivot(closest.First, normal)
		gap.B.Radius = b.findPivot(closest.First.Add(closest.Apart).Sub(origin), normal.Neg())
	case convex.Intersecting: // they can only be pushed apart along the line of their centres
		a.pivot = a.onAxis(a.Middle())
		b.pivot = b.onAxis(b.Middle())
	}
	apart := b.position.Add(b.pivot).Sub(a.position.Add(a.pivot))
	gap.Distance = apart.Len()
	if gap.Distance < convex.MinClearance {
		return false
	}
	t.line = apart.Scale(1 / gap.Distance)
	if found == convex.Intersecting {
		gap.A.Radius = float64(gap.Distance/2) + a.Rounding
		gap.B.Radius = float64(gap.Distance/2) + b.Rounding
	}
	turnA := a.angularVelocity(a.momentum)
	turnB := b.angularVelocity(b.momentum)
	velocity := b.velocity.Add(turnB.Cross(b.pivot)).Sub(a.velocity.Add(turnA.Cross(a.pivot)))
	gap.Parting = velocity.Dot(t.line)
	swing := velocity.Scale(1 / gap.Distance)
	a.faceTeeth(&gap.A, t.line, t.line, swing.Sub(turnA.Cross(t.line)))
	b.faceTeeth(&gap.B, t.line, t.line.Neg(), swing.Sub(turnB.Cross(t.line)))
	return true
}

func (s *side) placed() convex.Placed { return convex.Placed{Shape: &s.Shape, Axis: s.axis} }

// findPivot takes the core's closest point, from the body's origin, and the outward
// normal there. It returns the distance from the pivot to the troughs of the outline.
func (s *side) findPivot(point, normal vec) float64 {
	pivot, radius := s.Pivot(s.axis, point, normal)
	s.pivot = s.offset.Add(pivot)
	return radius
}

// faceTeeth takes the way to the other shape, and the rate of the line as the body sees it.
func (s *side) faceTeeth(flank *convex.Flank, line, towards, swing vec) {
	if s.Outline == nil {
		return
	}
	sideways := s.axis.Cross(line)
	squared := sideways.Dot(sideways)
	s.across = sideways.Scale(1 / max(squared, 0.25)) // bounded near the poles
	flank.Outline = s.Outline
	flank.Sine = math.Sqrt(squared)
	flank.Angle = s.bearing(towards)
	flank.Rate = s.across.Dot(swing)
}

// colliders is the two sides of an impact at the present instant.
func (t *touch) colliders() (onA, onB collider) {
	a, b := &t.a, &t.b
	heightA, slopeA := t.gap.A.Tooth(0)
	heightB, slopeB := t.gap.B.Tooth(0)
	normal := t.line.Plus(-slopeA/t.gap.Distance, a.across).Plus(-slopeB/t.gap.Distance, b.across)
	twistA := t.line.Cross(a.across).Scale(slopeA)
	twistB := t.line.Cross(b.across).Scale(slopeB)
	// Friction acts where the normal's line of action passes the meeting of the outlines.
	meeting := t.line.Scale(0.5 * (t.gap.Distance + t.gap.A.Radius + heightA - t.gap.B.Radius - heightB))
	meeting = meeting.Plus(1/normal.Dot(normal), normal.Cross(twistA.Neg().Sub(meeting.Cross(normal))))
	onA = collider{a.rigid, jacobian{normal.Neg(), normal.Cross(a.pivot).Add(twistA)}, a.pivot.Add(meeting)}
	onB = collider{b.rigid, jacobian{normal, b.pivot.Cross(normal).Add(twistB)}, b.pivot.Add(meeting).Plus(-t.gap.Distance, t.line)}
	return onA, onB
}

// meanSurface is that with which the two shapes meet.
func (t *touch) meanSurface() Surface {
	a, b := t.a.surface, t.b.surface
	return Surface{Restitution: (a.Restitution + b.Restitution) / 2, Friction: (a.Friction + b.Friction) / 2}
}
