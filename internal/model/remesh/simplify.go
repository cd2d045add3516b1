package remesh

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
)

const (
	// tolerance is how far a merged point may lie from any plane that it stands for, in cells.
	tolerance = 0.12
	// maxFan is the most faces that a merge may leave round one point. It keeps the time linear.
	maxFan = 20
)

// A simplifier merges the ends of edges, in passes. A point takes part in at most one merge in each.
type simplifier struct {
	*surface
	starts  []int32 // for each point, where its faces begin in fans; and then the end
	fans    []int32
	changed []int // for each point, the last pass in which it moved or gained a neighbour
	seen    []int // for each point, the last trial in which it was a neighbour
	pass    int
	trial   int
}

// simplify merges the points that lie on the same planes, and then those that nearly do.
func (s *surface) simplify(report jobs.Report) error {
	m := &simplifier{surface: s, starts: make([]int32, len(s.points)+1), changed: make([]int, len(s.points)), seen: make([]int, len(s.points))}
	limits := [...]float64{tolerance / 20, tolerance / 3, tolerance}
	for i, limit := range limits {
		for since := 0; ; since = m.pass {
			err := report(float64(i) / float64(len(limits)))
			if err != nil {
				return err
			}
			const worthwhile = 500 // a pass that merges fewer than one in so many faces is the last
			if m.mergeAll(float64(limit*limit), since)*worthwhile <= len(s.faces) {
				break
			}
		}
	}
	return nil
}

// mergeAll is one pass over the edges that have changed since an earlier one. It returns how many it merged.
func (m *simplifier) mergeAll(maxCost float64, since int) (merged int) {
	m.pass++
	m.gatherFans()
	for i := range m.faces {
		if m.faces[i].gone() {
			continue
		}
		corners := m.faces[i].corners
		for side, a := range corners {
			b := corners[(side+1)%3]
			latest := max(m.changed[a], m.changed[b])
			if a < b && latest >= since && latest < m.pass && m.merge(a, b, maxCost) {
				merged++
				break
			}
		}
	}
	m.faces = slices.DeleteFunc(m.faces, face.gone)
	return merged
}

func (f face) gone() bool { return f.corners[0] == f.corners[1] }

func (f *face) has(point int32) bool {
	return f.corners[0] == point || f.corners[1] == point || f.corners[2] == point
}

func (m *simplifier) gatherFans() {
	clear(m.starts)
	for i := range m.faces {
		for _, corner := range m.faces[i].corners {
			m.starts[corner]++
		}
	}
	for i := range m.points {
		m.starts[i+1] += m.starts[i]
	}
	m.fans = slices.Grow(m.fans[:0], 3*len(m.faces))[:3*len(m.faces)]
	for i := range m.faces {
		for _, corner := range m.faces[i].corners {
			m.starts[corner]--
			m.fans[m.starts[corner]] = int32(i)
		}
	}
}

// fan returns the faces that were round a point when the pass began. Some may have gone.
func (m *simplifier) fan(point int32) []int32 { return m.fans[m.starts[point]:m.starts[point+1]] }

// merge joins b to a, if that keeps the shape and the topology.
func (m *simplifier) merge(a, b int32, maxCost float64) bool {
	planes := m.planes[a]
	planes.add(&m.planes[b])
	place, found := m.mergedPlace(a, b, &planes, maxCost)
	if !found || !m.staysManifold(a, b) {
		return false
	}
	for _, point := range [...]int32{a, b} {
		for _, i := range m.fan(point) {
			f := &m.faces[i]
			switch {
			case f.has(a) && f.has(b):
				f.corners = [3]int32{-1, -1, -1}
			case point == b && !f.gone():
				f.corners[slices.Index(f.corners[:], b)] = a
			}
		}
	}
	m.points[a] = place
	m.planes[a] = planes
	m.changed[a] = m.pass
	m.changed[b] = m.pass
	return true
}

// mergedPlace tries the best point near an edge's middle, and then its two ends.
func (m *simplifier) mergedPlace(a, b int32, planes *quadric, maxCost float64) (place geom.Vec, found bool) {
	const exact = 1e-7
	middle := m.points[a].Lerp(m.points[b], 0.5)
	if planes.cost(middle) > exact {
		middle = planes.nearestBest(middle)
		if planes.cost(middle) > 2*maxCost { // the ends will be little better
			return place, false
		}
	}
	for _, place := range [...]geom.Vec{middle, m.points[a], m.points[b]} {
		if planes.cost(place) <= maxCost && m.canMove(a, b, place) && m.canMove(b, a, place) {
			return place, true
		}
	}
	return place, false
}

// canMove reports whether the faces round a point stay sound if it is moved, apart from those that it shares with another.
func (m *simplifier) canMove(point, other int32, to geom.Vec) bool {
	const small = 3 // cells. The contour has a few small faces that are unsound already, and they must not stop every merge.
	from := m.points[point]
	for _, i := range m.fan(point) {
		f := &m.faces[i]
		if f.gone() || f.has(other) {
			continue
		}
		at := slices.Index(f.corners[:], point)
		next := m.points[f.corners[(at+1)%3]]
		last := m.points[f.corners[(at+2)%3]]
		if !f.sound(to, next, last) && (max(to.Sub(next).Len(), to.Sub(last).Len()) > small || f.sound(from, next, last)) {
			return false
		}
	}
	return true
}

// sound reports whether a triangle would face as the original face does, and be no sliver.
func (f *face) sound(a, b, c geom.Vec) bool {
	const (
		minCosine = 0.8
		minHeight = 0.02 // cells
	)
	ab, ac := b.Sub(a), c.Sub(a)
	normal := ab.Cross(ac)
	along := normal.Dot(geom.V(float64(f.normal[0]), float64(f.normal[1]), float64(f.normal[2])))
	squared := float64(along * along)
	return along > 0 && squared > minCosine*minCosine*normal.Dot(normal) && squared > minHeight*minHeight*max(ab.Dot(ab), ac.Dot(ac))
}

// staysManifold is the link condition: the ends of an edge may share no neighbour but the two beside that edge. It also
// keeps the merged point's fan within bounds.
func (m *simplifier) staysManifold(a, b int32) bool {
	m.trial++
	shared := 0
	faces := -4 // the edge's own two are in both fans, and go
	for _, point := range [...]int32{a, b} {
		for _, i := range m.fan(point) {
			f := &m.faces[i]
			if f.gone() {
				continue
			}
			faces++
			neighbour := f.corners[(slices.Index(f.corners[:], point)+1)%3]
			if m.seen[neighbour] == m.trial {
				shared++
			}
			m.seen[neighbour] = m.trial
		}
	}
	return shared == 2 && faces >= 3 && faces <= maxFan
}
