package importer

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
)

// A form is the few features of a piece, seen along an axis, from which its kind and its way up are guessed. Lengths
// are in the file's unit.
type form struct {
	axis          string
	width, height float64
	ends          [2]end  // as drawn, the low one first
	elongation    float64 // how many times longer than broad it is, from 1 up, as its mass is spread
}

// An end is the low end of a piece that stands one way up.
type end struct {
	bluntness float64 // its radius a little way in, as a share of the piece's
	stem      bool    // it is a long thin rod
	ball      bool    // see parts.Ball
	bowl      bool    // the piece is hollow above it, as a stadium is
}

// Limits on an end's bluntness: of a sharp point, and of any tip.
const (
	sharp  = 0.15
	narrow = 0.4
)

func (p *Piece) formAbout(axis string) form {
	f := form{axis: axis}
	up := p.axis(parts.Layer, axis)
	centre := p.solid.Moments.Centre()
	across := frameAbout(up, 1)
	inertial := p.solid.Moments.Inertial().Mapped(across)
	x, z := inertial.Spread[0], inertial.Spread[2]
	mean := float64((x.X + z.Z) / 2)
	swing := geom.V((x.X-z.Z)/2, 0, x.Z).Len()
	f.elongation = math.Sqrt((mean + swing) / (mean - swing))
	for side := range f.ends {
		e := p.measure(up, centre)
		f.width = 2 * e.radius
		f.height = e.high - e.low
		base := centre.Plus(e.low, up)
		orient := frameAbout(up, 1)
		f.ends[side] = f.measureEnd(p.solid.Mesh.Moved(func(at geom.Vec) geom.Vec { return orient(at.Sub(base)) }))
		up = up.Neg()
	}
	return f
}

// measureEnd takes the piece's mesh, standing on y = 0 about the y axis.
func (f *form) measureEnd(m *mesh.Mesh) (e end) {
	const (
		depth      = 0.02 // of the width
		stemLength = 0.3  // of the height
		stemWidth  = 0.33 // of the radius
		stemTaper  = 1.6
	)
	radius := f.width / 2
	e.bluntness = m.RadiusBelow(depth*f.width) / radius
	if e.bluntness < stemWidth && f.height > 0.4*f.width {
		root := m.RadiusBelow(stemLength * f.height)
		e.stem = root < stemWidth*radius && root < stemTaper*m.RadiusBelow(stemLength/3*f.height)
	}
	e.ball = e.bluntness < narrow && f.height > 0.65*f.width && parts.Ball(m.Profile())
	e.bowl = f.height < 0.7*f.width && isBowl(m, radius, f.height)
	return e
}

// isBowl reports whether a mesh has a floor across its middle, which lies well below its highest point.
func isBowl(m *mesh.Mesh, radius, height float64) bool {
	const sections = 8
	low := 0
	for _, section := range m.Sections(sections) {
		middle := topAt(section, float64(0.12*radius))
		around := topAt(section, float64(0.4*radius))
		if middle >= 0 && around >= 0 && middle < 0.7*height && around < 0.85*height {
			low++
		}
	}
	return low >= sections-1
}

// topAt returns the height of a section's upper surface at a radius, or -1 if it has none there.
func topAt(section []mesh.Cut, radius float64) float64 {
	top := -1.0
	for _, cut := range section {
		if (cut.From.X < radius) != (cut.To.X < radius) {
			top = max(top, geom.Lerp(cut.From.Y, cut.To.Y, (radius-cut.From.X)/(cut.To.X-cut.From.X)))
		}
	}
	return top
}

// pointed reports whether the piece has something to spin on, and enough height to be more than a layer with a boss.
// A low one must be drawn on its point, which a layer with a peak is not.
func (f *form) pointed() bool {
	bluntness := min(f.ends[0].bluntness, f.ends[1].bluntness)
	low := f.ends[0].bluntness < sharp && f.height > 0.12*f.width
	return low || bluntness < sharp && f.height > 0.2*f.width || bluntness < narrow && f.height > 0.4*f.width
}

// oblong reports whether the piece is more like a bar or a box than like anything that spins, as a launcher's parts are.
func (p *Piece) oblong() bool {
	f := p.form()
	return f.elongation > 3 || f.elongation > 1.3 && f.height > 0.3*f.width
}

// foot returns which end a pointed piece stands on, and whether that is sure. A ball is rolled on and a stem is held,
// unless it is the only tip there is. Otherwise the sharper end goes down.
func (f *form) foot() (side int, sure bool) {
	const clearly = 1.5 // times as blunt
	sharper := 0
	if f.ends[1].bluntness < f.ends[0].bluntness {
		sharper = 1
	}
	tip := f.ends[sharper]
	other := f.ends[1-sharper]
	switch {
	case tip.ball && other.ball: // it is the same either way
		return 0, true
	case tip.ball:
		return sharper, true
	case other.ball:
		return 1 - sharper, true
	case tip.stem && !other.stem && other.bluntness < 0.3:
		return 1 - sharper, other.bluntness < sharp
	}
	return sharper, other.bluntness > clearly*tip.bluntness || other.stem && !tip.stem
}

// held reports whether the piece has the marks of a finger top: a stem above its point, or a ball.
func (f *form) held() bool {
	side, _ := f.foot()
	return f.ends[side].ball || f.ends[1-side].stem
}
