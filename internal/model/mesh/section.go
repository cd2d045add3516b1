package mesh

import (
	"math"

	"gyre/internal/base/geom"
)

// Point2 is a point in a plane. In a section, X is the distance from the axis.
type Point2 struct{ X, Y float64 }

// Cut is where one face crosses a half-plane that starts at the axis.
type Cut struct {
	From, To Point2
	Material int32
}

// Sections cuts the mesh along n half-planes. Section i has the bearing
// (i+½)/n of a turn; the half keeps it off the seams of turned parts.
func (m *Mesh) Sections(n int) [][]Cut {
	rays := make([]geom.Vec, n)
	for i := range rays {
		rays[i] = geom.Polar(1, 0, geom.Tau*(float64(i)+0.5)/float64(n))
	}
	places := make([]float64, len(m.Points)) // bearings, counted in sections
	for i, p := range m.Points {
		places[i] = float64(p.Bearing()*float64(n)/geom.Tau) - 0.5
	}
	sections := make([][]Cut, n)
	for _, f := range m.Faces {
		first, last := span(places, f, n)
		for i := first; i <= last; i++ {
			ray := (i%n + n) % n
			if cut, ok := m.cut(f, rays[ray]); ok {
				sections[ray] = append(sections[ray], cut)
			}
		}
	}
	return sections
}

// span returns the range of sections that a face may cross. A face that surrounds the axis may cross all of them.
func span(places []float64, f Face, n int) (first, last int) {
	start := places[f.Corners[0]]
	low, high := start, start
	for _, corner := range f.Corners[1:] {
		place := start + math.Remainder(places[corner]-start, float64(n))
		low = min(low, place)
		high = max(high, place)
	}
	if high-low >= float64(n/2-1) {
		return 0, n - 1
	}
	return int(math.Floor(low)), int(math.Ceil(high))
}

// cut intersects a face with the vertical half-plane along ray, and reports whether they meet.
func (m *Mesh) cut(f Face, ray geom.Vec) (Cut, bool) {
	normal := geom.Up().Cross(ray)
	var ends [2]Point2
	found := 0
	for i, corner := range f.Corners {
		a := m.Points[corner]
		b := m.Points[f.Corners[(i+1)%3]]
		if da, db := a.Dot(normal), b.Dot(normal); (da < 0) != (db < 0) {
			p := a.Lerp(b, da/(da-db))
			ends[found] = Point2{p.Dot(ray), p.Y}
			found++
		}
	}
	return Cut{ends[0], ends[1], f.Material}, found == 2 && max(ends[0].X, ends[1].X) > 0
}

// RadiusBelow returns the greatest distance from the axis of any part of the mesh at or below a height.
func (m *Mesh) RadiusBelow(y float64) (radius float64) {
	for _, f := range m.Faces {
		for i, corner := range f.Corners {
			a := m.Points[corner]
			b := m.Points[f.Corners[(i+1)%3]]
			if a.Y <= y {
				radius = max(radius, a.Flat().Len())
				if b.Y > y {
					radius = max(radius, a.Lerp(b, (y-a.Y)/(b.Y-a.Y)).Flat().Len())
				}
			}
		}
	}
	return radius
}

// HeightsBeyond returns the lowest and highest y of the part of the mesh that lies at or beyond a distance from the
// axis. Some point must lie that far out.
func (m *Mesh) HeightsBeyond(radius float64) (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	include := func(y float64) {
		low = min(low, y)
		high = max(high, y)
	}
	for _, f := range m.Faces {
		for i, corner := range f.Corners {
			a := m.Points[corner]
			outer := a.Flat().Len()
			if outer < radius {
				continue
			}
			include(a.Y)
			b := m.Points[f.Corners[(i+1)%3]]
			if inner := b.Flat().Len(); inner < radius {
				include(geom.Lerp(a.Y, b.Y, (outer-radius)/(outer-inner)))
			}
		}
	}
	return low, high
}

// Silhouette returns the mesh's outline from above, as its greatest radius in each of n sections. It also returns
// the index of the material that reaches farthest from the axis.
func (m *Mesh) Silhouette(n int) (radii []float64, outermost int32) {
	radii = make([]float64, n)
	farthest := 0.0
	for i, section := range m.Sections(n) {
		for _, cut := range section {
			radii[i] = max(radii[i], cut.From.X, cut.To.X)
			if radii[i] > farthest {
				farthest = radii[i]
				outermost = cut.Material
			}
		}
	}
	return radii, outermost
}
