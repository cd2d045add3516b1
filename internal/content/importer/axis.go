package importer

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
)

// dominantEigenvector returns the eigenvector of a matrix's greatest eigenvalue, found by repeated squaring. That
// uses only basic arithmetic, so the result is the same on every CPU.
func dominantEigenvector(s mesh.Symmetric) geom.Vec {
	for range 24 {
		scale := 1 / s.Trace()
		s = mesh.Symmetric{s[0].Scale(scale), s[1].Scale(scale), s[2].Scale(scale)}
		s = mesh.Symmetric{s.Times(s[0]), s.Times(s[1]), s.Times(s[2])}
	}
	return slices.MaxFunc(s[:], func(a, b geom.Vec) int { return cmp.Compare(a.Dot(a), b.Dot(b)) }).Unit()
}

// principalAxes returns the directions along which the model's mass is spread least and most, and the three
// principal second moments in rising order.
func (m *Model) principalAxes() (thinnest, longest geom.Vec, spreads [3]float64) {
	s := m.solid.Moments.Spread(m.solid.Moments.Centre())
	sum := s.Trace()
	thinnest = dominantEigenvector(mesh.Symmetric{geom.V(sum, 0, 0).Sub(s[0]), geom.V(0, sum, 0).Sub(s[1]), geom.V(0, 0, sum).Sub(s[2])})
	longest = dominantEigenvector(s)
	return thinnest, longest, [3]float64{s.Along(thinnest), sum - s.Along(thinnest) - s.Along(longest), s.Along(longest)}
}

// symmetryAxis returns the principal axis about which the model is closest to rotationally symmetric. round
// reports whether the second moments along the other two axes are within 20% of each other.
func (m *Model) symmetryAxis() (axis geom.Vec, round bool) {
	thinnest, longest, spreads := m.principalAxes()
	flat := spreads[1] / spreads[2]
	tall := spreads[0] / spreads[1]
	if tall > flat {
		return longest, tall > 0.8
	}
	return thinnest, spreads[1] > 0.8*spreads[2]
}

// axis returns the unit vector for one of the names in Axes. For "tilted" it is found from the shape: a layer or a
// disc spins about its thinnest direction, and a driver, which may be squat or tall, about its axis of symmetry.
func (m *Model) axis(kind parts.Kind, name string) geom.Vec {
	if axis, fixed := map[string]geom.Vec{"x": {X: 1}, "y": {Y: 1}, "z": {Z: 1}}[name]; fixed {
		return axis
	}
	if kind == parts.Driver {
		axis, _ := m.symmetryAxis()
		return axis
	}
	thinnest, _, _ := m.principalAxes()
	return thinnest
}

// areaSquareTo returns the area of the faces that are perpendicular to an axis, to within a tenth of a degree.
func (m *Model) areaSquareTo(axis geom.Vec) (area float64) {
	const tolerance = 0.0017 // sin 0.1°
	for _, f := range m.solid.Mesh.Faces {
		if normal := m.solid.Mesh.Normal(f); normal.Across(axis).Len() < tolerance*normal.Len() {
			area += float64(normal.Len() / 2)
		}
	}
	return area
}

// An extent is a model's bounding cylinder about an axis: its lowest and highest points along the axis, and its
// radius.
type extent struct{ low, high, radius float64 }

func (m *Model) measure(axis, centre geom.Vec) (e extent) {
	e.low = math.Inf(1)
	e.high = math.Inf(-1)
	for _, p := range m.solid.Mesh.Points {
		p = p.Sub(centre)
		e = extent{min(e.low, p.Dot(axis)), max(e.high, p.Dot(axis)), max(e.radius, p.Across(axis).Len())}
	}
	return e
}

// boundingCentre returns the centre of the smallest circle that encloses the model as seen along an axis, to a
// thousandth of its radius. The point is at the same height as the centre of mass.
func (m *Model) boundingCentre(axis geom.Vec) geom.Vec {
	centre := m.solid.Moments.Centre()
	u := axis.Perpendicular()
	v := axis.Cross(u)
	// Only the farthest point in each sector can touch the circle.
	var rim [720]geom.Vec
	for _, p := range m.solid.Mesh.Points {
		p = p.Sub(centre).Across(axis)
		sector := &rim[int(geom.Fraction(geom.Atan2(p.Dot(v), p.Dot(u))/geom.Tau)*float64(len(rim)))%len(rim)]
		if p.Dot(p) > sector.Dot(*sector) {
			*sector = p
		}
	}
	// Bădoiu and Clarkson's method: step towards the farthest point, with a shrinking step.
	var middle geom.Vec
	for step := 1.0; step <= 1500; step++ {
		farthest := middle
		greatest := 0.0
		for _, p := range rim {
			if off := p.Sub(middle); off.Dot(off) > greatest {
				farthest = p
				greatest = off.Dot(off)
			}
		}
		middle = middle.Lerp(farthest, 1/(step+1))
	}
	return centre.Add(middle)
}
