package mesh

import (
	"cmp"
	"slices"
)

// signedArea2 returns twice the area of a triangle, positive if its corners run anticlockwise.
func signedArea2(a, b, c Point2) float64 {
	return float64((b.X-a.X)*(c.Y-a.Y)) - float64((b.Y-a.Y)*(c.X-a.X))
}

// Area returns the signed area of a polygon, positive if it runs anticlockwise.
func Area(polygon []Point2) float64 {
	twice := 0.0
	for i := 2; i < len(polygon); i++ {
		twice += signedArea2(polygon[0], polygon[i-1], polygon[i])
	}
	return twice / 2
}

// Triangulate splits a simple polygon, convex or not, by clipping ears. The
// triangles index the polygon and keep its winding.
func Triangulate(polygon []Point2) [][3]int {
	sense := Area(polygon)
	left := make([]int, len(polygon))
	for i := range left {
		left[i] = i
	}
	var triangles [][3]int
	at := 0
	misses := 0 // corners tried since the last ear was clipped
	crossed := false
	for len(left) >= 3 {
		n := len(left)
		at %= n
		ear := [3]int{left[(at+n-1)%n], left[at], left[(at+1)%n]}
		// A polygon that crosses itself may have no ear; clip anyway, so as to finish.
		crossed = crossed || misses == n
		if !crossed && !isEar(polygon, left, ear, sense) {
			at, misses = at+1, misses+1
			continue
		}
		triangles = append(triangles, ear)
		left = slices.Delete(left, at, at+1)
		misses = 0
	}
	return triangles
}

func isEar(polygon []Point2, left []int, ear [3]int, sense float64) bool {
	a := polygon[ear[0]]
	b := polygon[ear[1]]
	c := polygon[ear[2]]
	return signedArea2(a, b, c)*sense > 0 && !slices.ContainsFunc(left, func(i int) bool {
		p := polygon[i]
		return p != a && p != b && p != c &&
			signedArea2(a, b, p)*sense >= 0 && signedArea2(b, c, p)*sense >= 0 && signedArea2(c, a, p)*sense >= 0
	})
}

// Profile returns the convex outline of the solid that the mesh sweeps as it spins, as radius and height, from its
// lowest point round the outside to its highest.
func (m *Mesh) Profile() []Point2 {
	points := make([]Point2, len(m.Points))
	for i, p := range m.Points {
		points[i] = Point2{p.Flat().Len(), p.Y}
	}
	return OuterHull(points)
}

// OuterHull returns the side of the points' convex hull that faces +X, from the bottom up. It sorts the points in
// place.
func OuterHull(points []Point2) []Point2 {
	slices.SortFunc(points, func(a, b Point2) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(b.X, a.X)) })
	var hull []Point2
	for i, p := range points {
		if i > 0 && p.Y == points[i-1].Y {
			continue
		}
		for len(hull) >= 2 && signedArea2(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
			hull = hull[:len(hull)-1]
		}
		hull = append(hull, p)
	}
	return hull
}

// Simplify drops the corners of an open outline that matter least, by the area
// that each cuts off, until n are left. Both ends stay.
func Simplify(outline []Point2, n int) []Point2 {
	outline = slices.Clone(outline)
	for len(outline) > max(n, 2) {
		least := 1
		for i := 2; i < len(outline)-1; i++ {
			if signedArea2(outline[i-1], outline[i], outline[i+1]) < signedArea2(outline[least-1], outline[least], outline[least+1]) {
				least = i
			}
		}
		outline = slices.Delete(outline, least, least+1)
	}
	return outline
}
