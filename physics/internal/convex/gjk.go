package convex

import "gyre/internal/base/geom"

// This file finds the closest points of two convex cores by the method of Gilbert,
// Johnson and Keerthi. It looks for the point nearest to the origin in the set of
// all differences between a point of the second core and one of the first.

const (
	gjkTolerance     = 2e-6 // m
	maxGJKIterations = 24
)

// Placed is a shape with its body's axis.
type Placed struct {
	*Shape
	Axis geom.Vec
}

// PointPair is a point of each core.
type PointPair struct {
	First geom.Vec // from the first body's origin
	Apart geom.Vec // from there to the second point
}

// simplex is the pairs of which the closest so far is a mixture.
type simplex struct {
	pairs   [3]PointPair
	count   int
	closest PointPair
	squared float64 // the square of its distance
}

// Proximity is what a search for closest points has found.
type Proximity uint8

// The results of a search.
const (
	Distant      Proximity = iota // farther apart than the search was to look
	Separate                      // the closest points are known
	Intersecting                  // the cores overlap, so no points are closest
)

// ClosestPoints looks no farther than reach. The second body's origin is at origin from the first's.
func ClosestPoints(a, b Placed, origin geom.Vec, reach float64) (PointPair, Proximity) {
	var s simplex
	direction := origin.Plus(b.Middle(), b.Axis).Plus(-a.Middle(), a.Axis)
	separated := false
	for range maxGJKIterations {
		first := a.support(a.Axis, direction)
		next := PointPair{first, origin.Add(b.support(b.Axis, direction.Neg())).Sub(first)}
		// No two points are nearer along the direction than these, so this bounds the distance from below.
		length := direction.Len()
		bound := next.Apart.Dot(direction)
		if bound > reach*length {
			return PointPair{}, Distant
		}
		separated = separated || bound > 0
		converged := s.count > 0 && s.squared-bound < gjkTolerance*length
		if converged || !s.add(next) {
			break
		}
		direction = s.closest.Apart
	}
	if !separated {
		return PointPair{}, Intersecting
	}
	return s.closest, Separate
}

// add keeps the corner, edge or triangle that comes nearest to the origin, of all
// that have the new pair as a corner. It reports whether that is any nearer than before.
func (s *simplex) add(next PointPair) (nearer bool) {
	old := s.pairs
	count := s.count
	before := s.squared
	best := simplex{count: 1, closest: next, squared: next.Apart.Dot(next.Apart)}
	best.pairs[0] = next
	for i := range count {
		edge := old[i].Apart.Sub(next.Apart)
		edgeSquared := edge.Dot(edge)
		pull := -next.Apart.Dot(edge)
		if pull > 0 && pull < edgeSquared {
			best.consider(2, &old[i], &old[i], pull/edgeSquared, 0)
		}
		for j := range i {
			other := old[j].Apart.Sub(next.Apart)
			otherSquared := other.Dot(other)
			otherPull := -next.Apart.Dot(other)
			shared := edge.Dot(other)
			determinant := float64(edgeSquared*otherSquared) - float64(shared*shared)
			u := float64(pull*otherSquared) - float64(otherPull*shared)
			v := float64(otherPull*edgeSquared) - float64(pull*shared)
			if u > 0 && v > 0 && u+v < determinant {
				best.consider(3, &old[i], &old[j], u/determinant, v/determinant)
			}
		}
	}
	if count > 0 && best.squared >= before {
		return false
	}
	*s = best
	return true
}

// consider moves from the first pair by the shares u towards p and v towards q, and keeps the result if it is nearer.
func (s *simplex) consider(count int, p, q *PointPair, u, v float64) {
	from := &s.pairs[0]
	rest := 1 - u - v
	apart := from.Apart.Scale(rest).Plus(u, p.Apart).Plus(v, q.Apart)
	if squared := apart.Dot(apart); squared < s.squared {
		s.count = count
		s.squared = squared
		s.closest = PointPair{from.First.Scale(rest).Plus(u, p.First).Plus(v, q.First), apart}
		s.pairs[1] = *p
		s.pairs[2] = *q
	}
}
