package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// An unbalanced top turns about its principal axis, so its mesh whirls round that axis once in every revolution:
// about 130 times a second after a launch, which no screen can show. A moment's pose is therefore that of the steady
// principal axis, and the mesh is hung on it at its true offset and tilt. It then whirls at the same reduced rate as
// the top is drawn turning (see maxDrawnRate), through its true distance.

// principalFrame returns the transform from a top's mesh to the frame whose origin is its centre of mass and whose y
// is its principal axis. It is the identity for a symmetric top.
func principalFrame(spec *physics.TopSpec) mgl32.Mat4 {
	axis := geom.Of(spec.PrincipalAxis())
	x := geom.V(1, 0, 0).Across(axis).Unit()
	centre := centreOfMass(&spec.Solid, 0)
	row := func(v vec) mgl32.Vec4 { return single(v).Vec4(float32(-v.Dot(centre))) }
	return mgl32.Mat4FromRows(row(x), row(axis), row(x.Cross(axis)), mgl32.Vec4{3: 1})
}

// centreOfMass returns the point of a top's mesh at which the centre of mass of the top or of a piece lies.
func centreOfMass(solid *physics.Solid, height units.Length) vec {
	return geom.V(float64(solid.Imbalance.X), float64(height), float64(solid.Imbalance.Z))
}

// The marks of a shake fade in between these whirls, in metres.
const (
	faintWhirl = 1e-4
	fullWhirl  = 8e-4
)

// shakeStrength returns how strongly a top is shaking, from 0 to 1. A whirl is only a shake while it is fast.
func (v *topView) shakeStrength(top *moment.Top) float64 {
	return geom.Smoothstep(faintWhirl, fullWhirl, float64(top.Whirl)) * geom.Smoothstep(sharpRate, blurredRate, v.rate)
}

// drawShake adds what the eye sees of a whirl too fast to follow: a second, faint image of the top on the far side
// of its orbit, and arcs that quiver beside its rim. While the tip is pounding the floor, ripples spread from it.
func (s *Scene) drawShake(f *drawlist.Frame, seat int, top *moment.Top) {
	v := &s.tops[seat]
	strength := v.shakeStrength(top)
	if strength < 0.02 {
		return
	}
	opposite := top.Pose
	opposite.Phase = v.phase + math.Pi
	ghost := drawlist.Solid{Mesh: v.Look.swept, Group: drawlist.AllGroups, Transform: v.Look.place(opposite, top.Reversed), Opacity: float32(0.4 * strength), Paint: v.paint}
	f.Blurs = append(f.Blurs, drawlist.Blur{Solid: ghost, Texture: v.Look.texture, Level: float32(v.meshSense(top))})

	s.drawQuiver(f, v, top, strength)

	const (
		ripples    = 2
		rippleRate = 5 // ripples a second from each
	)
	tip := top.Position.Plus(v.Look.low, top.Axis)
	for i := range ripples {
		age := geom.Fraction(rippleRate*v.released + float64(i)/ripples)
		tint := paint(geom.V(1.3, 1.3, 1.3), 0.7*v.rattle*(1-age))
		s.decal(f, drawlist.Ring, tip, v.Look.radius*(0.9+0.8*age), 0, tint)
	}
}

// drawQuiver draws two short arcs on each side of a top's rim, which swing in and out with its whirl.
func (s *Scene) drawQuiver(f *drawlist.Frame, v *topView, top *moment.Top, strength float64) {
	const (
		segments = 5
		gap      = 0.003 // m from the rim to the first arc, and from that to the second
	)
	right := s.Camera.right.Across(top.Axis).Unit()
	near := right.Cross(top.Axis)
	for _, side := range [...]float64{-1, 1} {
		swing := side * math.Cos(v.phase)
		for ring, halfAngle := range [...]float64{0.42, 0.26} {
			radius := v.Look.radius + gap*float64(ring+1) + float64(top.Whirl)*swing
			point := func(i int) vec {
				sin, cos := math.Sincos(halfAngle * (2*float64(i)/segments - 1))
				return top.Position.Plus(side*radius*cos, right).Plus(radius*sin, near).Plus(0.5*v.Look.high, top.Axis)
			}
			tint := paint(geom.V(1.5, 1.5, 1.5), strength*(0.65+0.3*swing))
			for i := range segments {
				s.streak(&f.Air, point(i), point(i+1), 0.0016, tint, tint)
			}
		}
	}
}
