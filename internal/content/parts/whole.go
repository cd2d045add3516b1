package parts

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// A top in one piece has nothing added to it: its tip, its rim, its blades and its hull all come from its own shape.
// It has no lock, so it cannot burst.

// Fill makes the top of one part, whose kind is WholeTop. The part takes all three places, so that whatever asks for
// the layer's blades or the driver's tip finds them. Its mass and its mesh count once.
func (t *Top) Fill(whole *Part) {
	for kind := range Kind(Kinds) {
		t.Parts[kind] = whole.Copy()
		t.Parts[kind].Kind = kind
	}
	t.Seat = 0
}

// OnePiece reports whether the top was made by Fill.
func (t *Top) OnePiece() bool { return t.Parts[Layer].onePiece }

// Rolls reports whether the top is in one piece and rolls on a Ball.
func (t *Top) Rolls() bool { return t.Parts[Driver].ball }

// Pieces returns the parts that the top is made of, from the top down: three, or one.
func (t *Top) Pieces() []*Part {
	if t.OnePiece() {
		return t.Parts[:1]
	}
	return t.Parts[:]
}

// Part returns one of the top's parts. For WholeTop, that is the only one.
func (t *Top) Part(kind Kind) *Part {
	if kind == WholeTop {
		kind = Layer
	}
	return t.Parts[kind]
}

// RadiusAt returns how far from the axis the part's convex outline is at a height, in metres. It is 0 above and
// below the part.
func (p *Part) RadiusAt(height float64) float64 { return radiusAt(p.profile, height) }

func radiusAt(profile []mesh.Point2, height float64) float64 {
	i, exact := slices.BinarySearchFunc(profile, height, func(p mesh.Point2, y float64) int { return cmp.Compare(p.Y, y) })
	switch {
	case exact:
		return profile[i].X
	case i == 0 || i == len(profile):
		return 0
	}
	below := profile[i-1]
	above := profile[i]
	return geom.Lerp(below.X, above.X, (height-below.Y)/(above.Y-below.Y))
}

// Ball reports whether a profile, as mesh.Profile gives it from y = 0, follows one sphere from its foot to past its
// widest. Such a top rolls on that sphere at any lean, as a tippe top does.
func Ball(profile []mesh.Point2) bool {
	const tolerance = 0.05 // of the radius
	radius := slices.MaxFunc(profile, func(a, b mesh.Point2) int { return cmp.Compare(a.X, b.X) }).X
	for _, degrees := range [...]float64{35, 55, 75, 95, 110} {
		sin, cos := geom.SinCos(degrees * float64(units.Degree))
		if math.Abs(radiusAt(profile, radius*(1-cos))-float64(radius*sin))*sin > tolerance*radius {
			return false
		}
	}
	return true
}

// measureWhole measures what a top in one piece has beyond a layer's blades and a driver's tip.
func (p *Part) measureWhole() {
	const (
		typicalRadius = 0.024 // m, for which the air's viscous drag is known
		trunkRings    = 8
		clearance     = 0.0005 // m by which the trunk keeps inside the blades
	)
	p.onePiece = true
	radius := float64(p.Radius())
	size := radius / typicalRadius
	p.Drag.Linear *= units.LinearDrag(size * size * size)
	if Ball(p.profile) {
		p.measureBall(radius)
		return
	}
	// The trunk is convex, so it leaves out a stem, and it must not fill the gaps between the blades.
	blade := p.Blades[Anticlockwise]
	widest := max(float64(slices.Min(p.silhouette))-clearance, radius/2)
	var trunk []mesh.Point2
	for _, point := range p.profile {
		if point.Y <= float64(blade.Height) || point.X > radius/3 {
			trunk = append(trunk, mesh.Point2{X: min(point.X, widest), Y: point.Y})
		}
	}
	p.trunk = mesh.Simplify(mesh.OuterHull(trunk), trunkRings)
}

// measureBall makes a top's whole ball its tip, and the end of any stem the rim that meets the floor once it has
// turned over.
func (p *Part) measureBall(radius float64) {
	const (
		protrusion = 1.01   // how far past the ball a stem must reach, as a share of the radius
		leastStem  = 0.0005 // m: the radius taken for a pointed one
		rolling    = 0.05   // mm: a broad ball hardly dents the floor, as a point does
	)
	p.ball = true
	p.Rolling = rolling
	p.Tip.Radius = units.Length(radius)
	p.Tip.Depth = p.Tip.Radius
	for direction := range p.Blades {
		p.Blades[direction].Height = p.Tip.Radius
		p.Blades[direction].Thickness = units.Length(2 * radius)
	}
	reach := func(point mesh.Point2) float64 { return geom.V(point.X, max(0, point.Y-radius), 0).Len() }
	stem := slices.MaxFunc(p.profile, func(a, b mesh.Point2) int { return cmp.Compare(reach(a), reach(b)) })
	if reach(stem) > protrusion*radius {
		stem.X = max(stem.X, leastStem)
		p.trunk = []mesh.Point2{{X: stem.X, Y: radius}, stem}
	}
}

// wholeSpec is Spec for a top in one piece.
func (t *Top) wholeSpec() physics.TopSpec {
	part := t.Parts[Layer]
	_, whole := t.weigh()
	centre := units.Length(whole.Centre.Y)
	spec := physics.TopSpec{
		Solid: RigidBody(whole, part.profile), Tip: t.tip(whole.Centre.Y), Gear: part.Gear, Blade: part.Blades[t.Direction], Drag: part.Drag,
	}
	spec.Gear.Height -= centre
	spec.Blade.Height -= centre
	for _, p := range part.trunk {
		spec.Trunk = append(spec.Trunk, physics.Ring{Radius: units.Length(p.X), Height: units.Length(p.Y) - centre})
	}
	if !part.ball {
		spec.Rim = rimOf(&spec)
		return spec
	}
	spec.Hull = nil
	if len(spec.Trunk) > 0 {
		spec.Rim = spec.Trunk[len(spec.Trunk)-1]
	}
	return spec
}
