// Package bowl is the surface of a stadium's floor: a paraboloid with ridges and any round profile, and the
// deck and the trays outside it. Its centre is on the y axis, which is up, and lengths are in metres.
package bowl

import (
	"math"

	"gyre/internal/base/geom"
)

// Past the wall the floor runs on to a lip. Beyond that is a level deck, or in
// a pocket a chute down to a tray. A casing closes both.
const (
	lipWidth   = 0.010 // m from the wall
	chuteWidth = 0.018 // m
	trayDepth  = 0.034 // m below the lip
	deckWidth  = 0.074 // m from the lip to the casing

	chuteSlope = trayDepth / chuteWidth
)

// Ridge is a smooth circular swelling of the floor.
type Ridge struct{ Radius, Width, Height float64 }

// Opening is a pocket's gap in the wall, as unit vectors from the centre.
type Opening struct {
	Middle geom.Vec
	Jambs  [2]geom.Vec
}

// NewOpening takes the bearing of a gap's middle and half of the angle that it spans.
func NewOpening(middle, half float64) Opening {
	return Opening{geom.Polar(1, 0, middle), [2]geom.Vec{geom.Polar(1, 0, middle-half), geom.Polar(1, 0, middle+half)}}
}

// Floor never changes once it is made.
type Floor struct {
	Openings []Opening

	curvature   float64 // 1/m: without its ridges and its curve, the floor is y = curvature·r²/2
	ridges      []Ridge
	curve       Curve
	shaped      bool    // it has ridges or a curve
	wall        float64 // the wall's radius; without one the floor is endless
	lipHeight   float64
	ridgeHeight float64 // a bound on how far the ridges raise the floor
}

// New makes a floor. A wall's radius of 0 makes it endless.
func New(curvature float64, ridges []Ridge, curve Curve, wall float64, openings []Opening) Floor {
	f := Floor{Openings: openings, curvature: curvature, ridges: ridges, curve: curve, wall: wall}
	f.shaped = len(ridges) > 0 || f.curved()
	f.lipHeight, _ = f.Profile(f.Lip() * f.Lip())
	for _, ridge := range ridges {
		f.ridgeHeight += max(0, ridge.Height)
	}
	return f
}

func (f *Floor) curved() bool { return len(f.curve.spans) > 0 }

// Lip is the radius past which a top is out.
func (f *Floor) Lip() float64 { return f.wall + lipWidth }

// Casing is the radius of the outer edge.
func (f *Floor) Casing() float64 { return f.Lip() + deckWidth }

// BeyondLip reports whether p is outside the bowl.
func (f *Floor) BeyondLip(p geom.Vec) bool {
	return f.wall > 0 && float64(p.X*p.X)+float64(p.Z*p.Z) > f.Lip()*f.Lip()
}

// PocketAt is the index of the pocket whose sector holds p, or -1.
func (f *Floor) PocketAt(p geom.Vec) int {
	out := p.Flat().Unit()
	for i := range f.Openings {
		if g := &f.Openings[i]; out.Dot(g.Middle) > g.Jambs[0].Dot(g.Middle) {
			return i
		}
	}
	return -1
}

// Profile takes r², and gives the floor's height and its slope over r.
func (f *Floor) Profile(squared float64) (height, steepness float64) {
	height = float64(0.5 * f.curvature * squared)
	steepness = f.curvature
	if f.curved() {
		rise, slope := f.curve.at(math.Sqrt(squared))
		height += rise
		steepness += slope
	}
	for _, ridge := range f.ridges {
		// A ridge is (1-u²)³ across its width, which joins the floor with no step in curvature.
		radius := math.Sqrt(squared)
		half := float64(ridge.Width / 2)
		if u := (radius - ridge.Radius) / half; math.Abs(u) < 1 {
			bell := 1 - float64(u*u)
			height += float64(ridge.Height * bell * bell * bell)
			steepness -= 6 * ridge.Height * u * bell * bell / (half * radius)
		}
	}
	return height, steepness
}

// TangentPlane is the bowl's plane under p, as normal·x = level, and its height there.
func (f *Floor) TangentPlane(p geom.Vec) (normal geom.Vec, level, height float64) {
	squared := float64(p.X*p.X) + float64(p.Z*p.Z)
	height = float64(0.5 * f.curvature * squared)
	steepness := f.curvature
	if f.shaped {
		height, steepness = f.Profile(squared)
	} else if steepness == 0 {
		return geom.Up(), 0, 0
	}
	up := 1 / math.Sqrt(1+float64(steepness*steepness*squared))
	return geom.Vec{X: float64(-steepness * up * p.X), Y: up, Z: float64(-steepness * up * p.Z)}, float64(up * (height - float64(steepness*squared))), height
}

// Clearance is how far p is from the highest that the floor can be within a
// distance of it, along the normal that the bowl would have without its ridges.
func (f *Floor) Clearance(p geom.Vec, within float64) (normal geom.Vec, clearance float64) {
	squared := float64(p.X*p.X) + float64(p.Z*p.Z)
	steepness := f.curvature
	rise := float64(0.5*f.curvature*(squared+float64(within*within))) + f.ridgeHeight
	if f.curved() {
		height, slope := f.curve.ceiling(math.Sqrt(squared), within)
		rise += height
		steepness += slope
	}
	normal = geom.Up().Plus(-steepness, p.Flat()).Unit()
	return normal, float64((p.Y - rise) * normal.Y)
}

// EvenAround reports whether the floor within a distance of p is only the paraboloid.
func (f *Floor) EvenAround(p geom.Vec, within float64) bool {
	if f.curved() {
		return false
	}
	radius := p.Flat().Len()
	for _, ridge := range f.ridges {
		if 2*(math.Abs(radius-ridge.Radius)-within) < ridge.Width {
			return false
		}
	}
	return f.wall == 0 || radius+within < f.Lip()
}

// Ground is the height and normal of the whole floor under p. The caller says
// whether it is in a pocket's sector, so that one body never straddles the step
// between the deck and a tray; the pocket's jambs keep it to one side.
func (f *Floor) Ground(p geom.Vec, pocket bool) (height float64, normal geom.Vec) {
	if !f.BeyondLip(p) {
		height, steepness := f.Profile(float64(p.X*p.X) + float64(p.Z*p.Z))
		return height, geom.Up().Plus(-steepness, p.Flat()).Unit()
	}
	if !pocket {
		return f.lipHeight, geom.Up()
	}
	if past := p.Flat().Len() - f.Lip(); past < chuteWidth {
		return f.lipHeight - float64(chuteSlope*past), ChuteNormal(p)
	}
	return f.lipHeight - trayDepth, geom.Up()
}

// ChuteNormal is that of a pocket's chute at the bearing of p.
func ChuteNormal(p geom.Vec) geom.Vec { return geom.Up().Plus(chuteSlope, p.Flat().Unit()).Unit() }
