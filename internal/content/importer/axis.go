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
func (p *Piece) principalAxes() (thinnest, longest geom.Vec, spreads [3]float64) {
	s := p.solid.Moments.Spread(p.solid.Moments.Centre())
	sum := s.Trace()
	thinnest = dominantEigenvector(mesh.Symmetric{geom.V(sum, 0, 0).Sub(s[0]), geom.V(0, sum, 0).Sub(s[1]), geom.V(0, 0, sum).Sub(s[2])})
	longest = dominantEigenvector(s)
	return thinnest, longest, [3]float64{s.Along(thinnest), sum - s.Along(thinnest) - s.Along(longest), s.Along(longest)}
}

// symmetryAxis returns the principal axis whose other two second moments are most alike.
func (p *Piece) symmetryAxis() geom.Vec {
	thinnest, longest, spreads := p.principalAxes()
	if spreads[0]/spreads[1] > spreads[1]/spreads[2] {
		return longest
	}
	return thinnest
}

// flat reports whether the piece's mass lies so near one plane that it can only spin about its thinnest direction. Its
// surface is then no guide, since that of deep teeth or open spokes mostly faces round the axis.
func (p *Piece) flat() bool {
	_, _, spreads := p.principalAxes()
	even := spreads[1] > 0.8*spreads[2] // as with three or more like blades
	return spreads[0] < 0.1*spreads[1] || even && spreads[0] < 0.4*spreads[1]
}

// axis returns the unit vector for one of the names in Axes. For "tilted" it is a flat piece's thinnest direction,
// and otherwise the principal axis about which the shape is roundest. In the release, a layer or a disc took its
// thinnest direction, and a driver its symmetryAxis.
func (p *Piece) axis(kind parts.Kind, name string) geom.Vec {
	if axis, fixed := map[string]geom.Vec{"x": {X: 1}, "y": {Y: 1}, "z": {Z: 1}}[name]; fixed {
		return axis
	}
	thinnest, longest, _ := p.principalAxes()
	switch {
	case p.Number != asReleased && p.flat():
	case p.Number != asReleased:
		axes := []geom.Vec{thinnest, longest}
		if third := thinnest.Cross(longest); third.Len() > 0.5 { // a cube's or a ball's two are alike
			axes = append(axes, third.Unit())
		}
		return slices.MinFunc(axes, func(a, b geom.Vec) int { return cmp.Compare(p.unevenness(a), p.unevenness(b)) })
	case kind == parts.Driver:
		return p.symmetryAxis()
	}
	return thinnest
}

// unevenness returns how much of the surface faces round an axis through the centre of mass, from 0 for a solid of
// revolution to 1. Unlike the moments of inertia, it is hardly moved by a pair of tabs.
func (p *Piece) unevenness(axis geom.Vec) float64 {
	m := p.solid.Mesh
	centre := p.solid.Moments.Centre()
	sum := 0.0
	for _, f := range m.Faces {
		a, b, c := m.Triangle(f)
		normal := m.Normal(f)
		round := normal.Dot(axis.Cross(a.Add(b).Add(c).Scale(1.0 / 3).Sub(centre)).Unit())
		if round != 0 {
			sum += round * round / normal.Len()
		}
	}
	return sum / (2 * p.solid.Area)
}

// decideAxis returns the name of the axis that the model was most likely drawn about.
func (p *Piece) decideAxis() string {
	// A lopsided part's principal axis leans away from the one that it was drawn about. A file's axis is taken
	// instead if it is very near, or if it is fairly near and the model has flat faces square to it, or if the model
	// is at least as round about it.
	const (
		veryNear   = 0.9986 // cos 3°
		fairlyNear = 0.94   // cos 20°
		flatShare  = 0.05
		asRound    = 1e-4
	)
	best := "tilted"
	own := p.axis(parts.Layer, best)
	least := p.unevenness(own) + asRound
	for _, name := range [...]string{"z", "y", "x"} { // as printers, and then modelling programs, stand things
		candidate := p.axis(parts.Layer, name)
		cosine := math.Abs(own.Dot(candidate))
		if cosine < fairlyNear && p.flat() {
			continue
		}
		unevenness := p.unevenness(candidate)
		near := cosine > veryNear || cosine > fairlyNear && p.areaSquareTo(candidate) > flatShare*p.solid.Area
		if unevenness < least || near && best == "tilted" {
			best = name
			least = min(least, unevenness-asRound)
		}
	}
	return best
}

// areaSquareTo returns the area of the faces that are perpendicular to an axis, to within a tenth of a degree.
func (p *Piece) areaSquareTo(axis geom.Vec) (area float64) {
	const tolerance = 0.0017 // sin 0.1°
	for _, f := range p.solid.Mesh.Faces {
		if normal := p.solid.Mesh.Normal(f); normal.Across(axis).Len() < tolerance*normal.Len() {
			area += float64(normal.Len() / 2)
		}
	}
	return area
}

// An extent is a model's bounding cylinder about an axis: its lowest and highest points along the axis, and its
// radius.
type extent struct{ low, high, radius float64 }

func (p *Piece) measure(axis, centre geom.Vec) (e extent) {
	e.low = math.Inf(1)
	e.high = math.Inf(-1)
	for _, at := range p.solid.Mesh.Points {
		at = at.Sub(centre)
		e = extent{min(e.low, at.Dot(axis)), max(e.high, at.Dot(axis)), max(e.radius, at.Across(axis).Len())}
	}
	return e
}

// boundingCentre returns the centre of the smallest circle that encloses the model as seen along an axis, to a
// thousandth of its radius. The point is at the same height as the centre of mass.
func (p *Piece) boundingCentre(axis geom.Vec) geom.Vec { return p.middles.get(axis, p.findMiddle) }

func (p *Piece) findMiddle(axis geom.Vec) geom.Vec {
	centre := p.solid.Moments.Centre()
	u := axis.Perpendicular()
	v := axis.Cross(u)
	// Only the farthest point in each sector can touch the circle.
	var rim [720]geom.Vec
	for _, at := range p.solid.Mesh.Points {
		at = at.Sub(centre).Across(axis)
		sector := &rim[int(geom.Fraction(geom.Atan2(at.Dot(v), at.Dot(u))/geom.Tau)*float64(len(rim)))%len(rim)]
		if at.Dot(at) > sector.Dot(*sector) {
			*sector = at
		}
	}
	// Bădoiu and Clarkson's method: step towards the farthest point, with a shrinking step.
	var middle geom.Vec
	for step := 1.0; step <= 1500; step++ {
		farthest := middle
		greatest := 0.0
		for _, at := range rim {
			if off := at.Sub(middle); off.Dot(off) > greatest {
				farthest = at
				greatest = off.Dot(off)
			}
		}
		middle = middle.Lerp(farthest, 1/(step+1))
	}
	return centre.Add(middle)
}
