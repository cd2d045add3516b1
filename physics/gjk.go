package physics

// This file finds the closest points of two convex cores by the method of Gilbert,
// Johnson and Keerthi. It looks for the point nearest to the origin in the set of
// all differences between a point of the second core and one of the first.

const (
	gjkTolerance     = 2e-6 // m
	maxGJKIterations = 24
)

// placedShape is a shape with its body's axis.
type placedShape struct {
	*shape
	axis vec
}

// pointPair is a point of each core.
type pointPair struct {
	first vec // from the first body's origin
	apart vec // from there to the second point
}

// simplex is the pairs of which the closest so far is a mixture.
type simplex struct {
	pairs   [3]pointPair
	count   int
	closest pointPair
	squared float64 // the square of its distance
}

// proximity is what a search for closest points has found.
type proximity uint8

const (
	distant      proximity = iota // farther apart than the search was to look
	separate                      // the closest points are known
	intersecting                  // the cores overlap, so no points are closest
)

// closestPoints looks no farther than reach. The second body's origin is at origin from the first's.
func closestPoints(a, b placedShape, origin vec, reach float64) (pointPair, proximity) {
	var s simplex
	direction := origin.Plus(b.middle(), b.axis).Plus(-a.middle(), a.axis)
	separated := false
	for range maxGJKIterations {
		first := a.support(a.axis, direction)
		next := pointPair{first, origin.Add(b.support(b.axis, direction.Neg())).Sub(first)}
		// No two points are nearer along the direction than these, so this bounds the distance from below.
		length := direction.Len()
		bound := next.apart.Dot(direction)
		if bound > reach*length {
			return pointPair{}, distant
		}
		separated = separated || bound > 0
		converged := s.count > 0 && s.squared-bound < gjkTolerance*length
		if converged || !s.add(next) {
			break
		}
		direction = s.closest.apart
	}
	if !separated {
		return pointPair{}, intersecting
	}
	return s.closest, separate
}

// add keeps the corner, edge or triangle that comes nearest to the origin, of all
// that have the new pair as a corner. It reports whether that is any nearer than before.
func (s *simplex) add(next pointPair) (nearer bool) {
	old := s.pairs
	count := s.count
	before := s.squared
	best := simplex{count: 1, closest: next, squared: next.apart.Dot(next.apart)}
	best.pairs[0] = next
	for i := range count {
		edge := old[i].apart.Sub(next.apart)
		edgeSquared := edge.Dot(edge)
		pull := -next.apart.Dot(edge)
		if pull > 0 && pull < edgeSquared {
			best.consider(2, &old[i], &old[i], pull/edgeSquared, 0)
		}
		for j := range i {
			other := old[j].apart.Sub(next.apart)
			otherSquared := other.Dot(other)
			otherPull := -next.apart.Dot(other)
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
func (s *simplex) consider(count int, p, q *pointPair, u, v float64) {
	from := &s.pairs[0]
	rest := 1 - u - v
	apart := from.apart.Scale(rest).Plus(u, p.apart).Plus(v, q.apart)
	if squared := apart.Dot(apart); squared < s.squared {
		s.count = count
		s.squared = squared
		s.closest = pointPair{from.first.Scale(rest).Plus(u, p.first).Plus(v, q.first), apart}
		s.pairs[1] = *p
		s.pairs[2] = *q
	}
}
