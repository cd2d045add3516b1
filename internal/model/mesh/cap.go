package mesh

import (
	"cmp"
	"math"
	"slices"
)

// maxCapCorners is the maximum size of a cut that is triangulated with care, which takes quadratic time. A larger one
// is closed with overlapping fans, which weigh the same but cover its holes.
const maxCapCorners = 4000

// A rimEdge is an edge of a level cut, directed as the face that closes the cut must run.
type rimEdge struct {
	from, to int32
	face     Face // the one that was cut
}

// A loop is a closed chain of rim edges.
type loop struct {
	corners []int32
	face    Face
	area    float64 // signed; a hole's is opposite to that of the loop round it
}

// closeRims adds the faces that close a level cut.
func (m *Mesh) closeRims(rim []rimEdge) {
	loops := m.chain(rim)
	if len(rim) > maxCapCorners {
		for _, l := range loops {
			for i := 2; i < len(l.corners); i++ {
				m.addCap(&l, [3]int{0, i - 1, i})
			}
		}
		return
	}
	slices.SortStableFunc(loops, func(a, b loop) int { return cmp.Compare(math.Abs(b.area), math.Abs(a.area)) })
	holes := make([][]loop, len(loops))
	isHole := make([]bool, len(loops))
	for i, l := range loops {
		for j := i - 1; j >= 0 && !isHole[i]; j-- { // the smallest loop round it comes first
			outer := &loops[j]
			if !isHole[j] && outer.face.Group == l.face.Group && outer.area*l.area < 0 && encloses(m.plan(outer.corners), m.plan(l.corners[:1])[0]) {
				holes[j] = append(holes[j], l)
				isHole[i] = true
			}
		}
	}
	for i, l := range loops {
		if isHole[i] {
			continue
		}
		m.bridge(&l, holes[i])
		for _, triangle := range Triangulate(m.plan(l.corners)) {
			m.addCap(&l, triangle)
		}
	}
}

func (m *Mesh) addCap(l *loop, at [3]int) {
	face := Face{Corners: [3]int32{l.corners[at[0]], l.corners[at[1]], l.corners[at[2]]}, Material: l.face.Material, Group: l.face.Group}
	if !face.collapsed() {
		m.Faces = append(m.Faces, face)
	}
}

// plan returns some points as seen from above.
func (m *Mesh) plan(corners []int32) []Point2 {
	points := make([]Point2, len(corners))
	for i, corner := range corners {
		points[i] = Point2{m.Points[corner].X, m.Points[corner].Z}
	}
	return points
}

// chain joins rim edges end to end, each group by itself.
func (m *Mesh) chain(rim []rimEdge) (loops []loop) {
	type start struct{ group, point int32 }
	unused := map[start][]int32{} // the far end of each edge
	for _, e := range rim {
		unused[start{e.face.Group, e.from}] = append(unused[start{e.face.Group, e.from}], e.to)
	}
	for _, e := range rim {
		l := loop{face: e.face}
		for at := (start{e.face.Group, e.from}); len(unused[at]) > 0; {
			l.corners = append(l.corners, at.point)
			ends := unused[at]
			unused[at] = ends[1:]
			at.point = ends[0]
		}
		if len(l.corners) >= 3 {
			l.area = Area(m.plan(l.corners))
			loops = append(loops, l)
		}
	}
	return loops
}

// encloses reports whether a point lies inside a polygon.
func encloses(polygon []Point2, p Point2) (inside bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > p.Y) != (b.Y > p.Y) && (signedArea2(a, b, p) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// bridge makes a loop's holes part of it, each by a slit from its point of greatest x to the nearest corner that can
// be seen from there. Taking the holes in order of that x means that none lies across an earlier slit.
func (m *Mesh) bridge(outer *loop, holes []loop) {
	byX := func(a, b int32) int { return cmp.Compare(m.Points[a].X, m.Points[b].X) }
	for i, hole := range holes {
		at := slices.Index(hole.corners, slices.MaxFunc(hole.corners, byX))
		holes[i].corners = slices.Concat(hole.corners[at:], hole.corners[:at+1])
	}
	slices.SortStableFunc(holes, func(a, b loop) int { return byX(b.corners[0], a.corners[0]) })
	for _, hole := range holes {
		at := nearestVisible(m.plan(outer.corners), outer.area, m.plan(hole.corners[:1])[0])
		outer.corners = slices.Concat(outer.corners[:at+1], hole.corners, outer.corners[at:])
	}
}

// nearestVisible returns the nearest corner of a polygon that has a greater x than a point inside it, and a clear
// line to that point. sense has the sign of the polygon's area.
func nearestVisible(polygon []Point2, sense float64, p Point2) (nearest int) {
	least := math.Inf(1)
	for i, corner := range polygon {
		distance := float64((corner.X-p.X)*(corner.X-p.X)) + float64((corner.Y-p.Y)*(corner.Y-p.Y))
		if corner.X <= p.X || distance >= least {
			continue
		}
		// The end of an earlier slit is in the polygon twice, and only one of the two opens towards the point.
		before := polygon[(i+len(polygon)-1)%len(polygon)]
		after := polygon[(i+1)%len(polygon)]
		pastBefore := sense*signedArea2(before, corner, p) > 0
		pastAfter := sense*signedArea2(corner, after, p) > 0
		opens := pastBefore && pastAfter || sense*signedArea2(before, corner, after) < 0 && (pastBefore || pastAfter)
		if opens && !crosses(polygon, p, corner) {
			nearest = i
			least = distance
		}
	}
	return nearest
}

// crosses reports whether a segment passes through any of a polygon's sides.
func crosses(polygon []Point2, from, to Point2) bool {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if signedArea2(from, to, a)*signedArea2(from, to, b) < 0 && signedArea2(a, b, from)*signedArea2(a, b, to) < 0 {
			return true
		}
	}
	return false
}
