package physics

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/units"
)

// Past the wall the floor runs on to a lip. Beyond that is a level deck, or in
// a pocket a chute down to a tray. A casing closes both.
const (
	lipWidth   = 0.010 // m from the wall
	chuteWidth = 0.018 // m
	trayDepth  = 0.034 // m below the lip
	deckWidth  = 0.074 // m from the lip to the casing
)

// Lip is the radius past which a top is out.
func (s *StadiumBody) Lip() units.Length { return units.Length(s.lip()) }

// Casing is the radius of the stadium's outer edge.
func (s *StadiumBody) Casing() units.Length { return units.Length(s.lip() + deckWidth) }

// Height is that of the floor at a place, in the bowl or outside it.
func (s *StadiumBody) Height(x, z units.Length) units.Length {
	p := geom.V(float64(x), 0, float64(z))
	height, _ := s.ground(p, s.beyondLip(p) && s.pocketAt(p) >= 0)
	return units.Length(height)
}

func (s *StadiumBody) lip() float64 { return float64(s.spec.Wall.Radius) + lipWidth }

func (s *StadiumBody) beyondLip(p vec) bool {
	return s.spec.Wall.Radius > 0 && float64(p.X*p.X)+float64(p.Z*p.Z) > s.lip()*s.lip()
}

// pocketAt is the index of the pocket whose sector holds p, or -1.
func (s *StadiumBody) pocketAt(p vec) int {
	out := p.Flat().Unit()
	for i := range s.openings {
		if g := &s.openings[i]; out.Dot(g.middle) > g.jambs[0].Dot(g.middle) {
			return i
		}
	}
	return -1
}

// bowl takes r², and gives the floor's height and its slope over r.
func (s *StadiumBody) bowl(squared float64) (height, steepness float64) {
	height = float64(0.5 * s.curvature * squared)
	steepness = s.curvature
	for _, ridge := range s.spec.Ridges {
		// A ridge is (1-u²)³ across its width, which joins the floor with no step in curvature.
		radius := math.Sqrt(squared)
		half := float64(ridge.Width / 2)
		if u := (radius - float64(ridge.Radius)) / half; math.Abs(u) < 1 {
			bell := 1 - float64(u*u)
			height += float64(float64(ridge.Height) * bell * bell * bell)
			steepness -= 6 * float64(ridge.Height) * u * bell * bell / (half * radius)
		}
	}
	return height, steepness
}

// tangentPlane is the bowl's plane under p, as normal·x = level.
func (s *StadiumBody) tangentPlane(p vec) (normal vec, level float64) {
	squared := float64(p.X*p.X) + float64(p.Z*p.Z)
	height := float64(0.5 * s.curvature * squared)
	steepness := s.curvature
	if len(s.spec.Ridges) > 0 {
		height, steepness = s.bowl(squared)
	} else if steepness == 0 {
		return geom.Up(), 0
	}
	up := 1 / math.Sqrt(1+float64(steepness*steepness*squared))
	return vec{X: float64(-steepness * up * p.X), Y: up, Z: float64(-steepness * up * p.Z)}, float64(up * (height - float64(steepness*squared)))
}

// clearance is how far p is from the highest that the floor can be within a
// distance of it, along the normal that the bowl would have without its ridges.
func (s *StadiumBody) clearance(p vec, within float64) (normal vec, clearance float64) {
	squared := float64(p.X*p.X) + float64(p.Z*p.Z)
	normal = geom.Up().Plus(-s.curvature, p.Flat()).Unit()
	rise := float64(0.5*s.curvature*(squared+float64(within*within))) + s.ridgeHeight
	return normal, float64((p.Y - rise) * normal.Y)
}

// evenAround reports whether the floor within a distance of p is only the paraboloid.
func (s *StadiumBody) evenAround(p vec, within float64) bool {
	radius := p.Flat().Len()
	for _, ridge := range s.spec.Ridges {
		if 2*(math.Abs(radius-float64(ridge.Radius))-within) < float64(ridge.Width) {
			return false
		}
	}
	return s.spec.Wall.Radius == 0 || radius+within < s.lip()
}

// ground is the height and normal of the whole floor under p. The caller says
// whether it is in a pocket's sector, so that one body never straddles the step
// between the deck and a tray; the pocket's jambs keep it to one side.
func (s *StadiumBody) ground(p vec, pocket bool) (height float64, normal vec) {
	if !s.beyondLip(p) {
		height, steepness := s.bowl(float64(p.X*p.X) + float64(p.Z*p.Z))
		return height, geom.Up().Plus(-steepness, p.Flat()).Unit()
	}
	if !pocket {
		return s.lipHeight, geom.Up()
	}
	radius := p.Flat().Len()
	if past := radius - s.lip(); past < chuteWidth {
		const slope = trayDepth / chuteWidth
		return s.lipHeight - float64(slope*past), geom.Up().Plus(slope/radius, p.Flat()).Unit()
	}
	return s.lipHeight - trayDepth, geom.Up()
}
