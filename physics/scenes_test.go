package physics_test

import (
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// The tops, stadiums and launches that tests and benchmarks share.

const mm = units.Millimetre

// saw is an outline of swept teeth, each rising by depth to a sheer leading face.
func saw(teeth int, depth units.Length) *physics.Outline {
	silhouette := make([]units.Length, 360)
	for i := range silhouette {
		silhouette[i] = 24*mm - depth*units.Length(1-geom.Fraction(float64(teeth)*(float64(i)+0.5)/360))
	}
	return physics.NewOutline(silhouette)
}

func ring(radius, height units.Length) physics.Ring {
	return physics.Ring{Radius: radius, Height: height}
}

// plainTop is a middling top with a ball tip, a round blade and no lock.
func plainTop() physics.TopSpec {
	return physics.TopSpec{
		Solid: physics.Solid{Mass: 0.043, Axial: 1.35e-5, Transverse: 8e-6,
			Hull: []physics.Ring{ring(0.5*mm, -17*mm), ring(21*mm, -3*mm), ring(24*mm, 2*mm), ring(22*mm, 6*mm), ring(6*mm, 8*mm)}},
		Tip:   physics.Tip{Offset: 15.7 * mm, Radius: 1.3 * mm, Depth: 1.3 * mm, Friction: 0.35, Patch: 0.5 * mm, Rolling: 0.3 * mm},
		Rim:   ring(21*mm, -3*mm),
		Gear:  ring(2*mm, -14*mm),
		Blade: physics.Blade{Ring: ring(24*mm, 2*mm), Surface: physics.Surface{Restitution: 0.5, Friction: 0.12}},
		Drag:  physics.Drag{Linear: 1.3e-7, Quadratic: 2.3e-10},
	}
}

// withLock lets a top burst into three pieces whose masses and moments sum to its own.
func withLock(spec physics.TopSpec, capacity units.AngularImpulse) physics.TopSpec {
	piece := func(mass units.Mass, inertia units.Inertia, height, radius, half units.Length) physics.Piece {
		return physics.Piece{Height: height, Solid: physics.Solid{
			Mass: mass * spec.Mass, Axial: inertia * spec.Axial, Transverse: 0.6 * inertia * spec.Axial,
			Hull: []physics.Ring{ring(radius, -half), ring(radius, half)},
		}}
	}
	spec.Lock = physics.Lock{Preload: 5e-5, Capacity: capacity, Pieces: []physics.Piece{
		piece(0.5, 0.55, 3*mm, 22*mm, 2*mm), piece(0.4, 0.44, -1.5*mm, 20*mm, 1.5*mm), piece(0.1, 0.01, -9*mm, 7*mm, 5*mm),
	}}
	return spec
}

// withEdges gives a top a blade of a real thickness, and a disc beneath it.
func withEdges(spec physics.TopSpec) physics.TopSpec {
	spec.Blade.Thickness = 6 * mm
	spec.Disc = physics.Blade{Ring: ring(spec.Blade.Radius-3*mm, -2.5*mm), Surface: spec.Blade.Surface, Thickness: 3 * mm}
	return spec
}

// lopsided gives a top two blades' worth of asymmetry, and moves its centre of mass
// off the axis by moving that of its first piece.
func lopsided(spec physics.TopSpec, imbalance units.Length) physics.TopSpec {
	spec.Imbalance.X = imbalance
	spec.Asymmetry = physics.Asymmetry{Split: 0.1 * spec.Transverse, XY: -units.Inertia(float64(spec.Mass) * float64(imbalance*3*mm))}
	if len(spec.Lock.Pieces) > 0 {
		spec.Lock.Pieces = slices.Clone(spec.Lock.Pieces)
		layer := &spec.Lock.Pieces[0]
		layer.Imbalance.X = imbalance * units.Length(spec.Mass/layer.Mass)
		layer.Asymmetry.Split = 0.15 * layer.Transverse
	}
	return spec
}

// randomTop is any top within the sane ranges. Most have thick edges, and some are lopsided.
func randomTop(r *geom.Random) physics.TopSpec {
	sane := units.Sane()
	spec := plainTop()
	spec.Mass = within(r, sane.Mass)
	spec.Blade.Radius = within(r, sane.LayerRadius)
	spec.Hull[2].Radius = spec.Blade.Radius
	spec.Hull[3].Radius = spec.Blade.Radius - 2*mm
	gyration := float64(spec.Mass) * float64(spec.Blade.Radius*spec.Blade.Radius) * r.Between(0.35, 0.7)
	spec.Axial = geom.Clamp(units.Inertia(gyration), sane.AxialInertia.Min, sane.AxialInertia.Max)
	spec.Transverse = spec.Axial * units.Inertia(r.Between(0.55, 0.8))
	spec.Tip.Radius = within(r, sane.TipRadius)
	spec.Tip.Depth = spec.Tip.Radius * units.Length(min(1, r.Between(0.1, 1.6)))
	spec.Tip.Offset = 17*mm - spec.Tip.Depth
	spec.Tip.Friction = within(r, sane.Friction)
	spec.Blade.Surface = physics.Surface{Restitution: within(r, sane.Restitution), Friction: within(r, sane.Friction)}
	spec.Blade.Outline = saw(2+r.Index(10), units.Length(r.Between(0, 0.008)))
	spec = withLock(spec, units.AngularImpulse(r.Between(3e-4, 4e-3)))
	if r.Chance(0.8) {
		spec = withEdges(spec)
	}
	if r.Chance(0.4) {
		spec = lopsided(spec, units.Length(r.Between(0, 0.001)))
	}
	return spec
}

func within[Q ~float64](r *geom.Random, limits units.Range[Q]) Q {
	return Q(r.Between(float64(limits.Min), float64(limits.Max)))
}

func plainBowl() physics.StadiumSpec {
	return physics.StadiumSpec{
		Curvature: 3.2, Grip: 1, Roughness: 0.002,
		Wall: physics.Wall{Radius: 160 * mm, Height: 110 * mm, Surface: physics.Surface{Restitution: 0.33, Friction: 0.16}},
	}
}

func fullBowl() physics.StadiumSpec {
	spec := plainBowl()
	spec.Pockets = []physics.Pocket{{Bearing: -45 * units.Degree, Width: 100 * mm}, {Bearing: -135 * units.Degree, Width: 100 * mm}}
	spec.Rail = physics.Rail{Radius: 135 * mm, Bend: 49 * mm, Height: 3 * mm, Surface: physics.Surface{Restitution: 0.1, Friction: 0.56}}
	return spec
}

func level() physics.StadiumSpec { return physics.StadiumSpec{Grip: 1} }

// scene is a world with at most one stadium.
type scene struct {
	*physics.PhysicsWorld
	t       testing.TB
	stadium *physics.Stadium
}

func inSpace(t testing.TB) *scene { return &scene{PhysicsWorld: physics.NewPhysicsWorld(0, 1), t: t} }

func inStadium(t testing.TB, spec physics.StadiumSpec) *scene {
	t.Helper()
	body, err := physics.NewStadiumBody(spec)
	check.OK(t, err)
	return &scene{physics.NewPhysicsWorld(units.Gravity, 1), t, &physics.Stadium{Name: "bowl", Body: body}}
}

// throw is a launch. In a stadium, the height of at is that of the tip above the floor.
type throw struct {
	at, velocity  geom.Vec
	lean, towards float64 // rad from upright, and the bearing of the lean
	spin, phase   float64
}

func (s *scene) launch(spec physics.TopSpec, th throw) *physics.Body {
	s.t.Helper()
	body, err := physics.NewBody(spec)
	check.OK(s.t, err)
	s.Add(&physics.Beyblade{Name: "top", Body: body}, s.stadium)
	axis := geom.Polar(math.Sin(th.lean), math.Cos(th.lean), th.towards)
	if s.stadium != nil {
		th.at.Y += float64(s.stadium.Body.Height(units.Length(th.at.X), units.Length(th.at.Z)) + spec.Tip.Depth)
		th.at = th.at.Plus(float64(spec.Tip.Offset), axis)
	}
	check.OK(s.t, body.Launch(physics.State{
		Position: geom.As[units.Length](th.at), Velocity: geom.As[units.Speed](th.velocity),
		Axis: geom.As[units.Ratio](axis), AngularVelocity: geom.As[units.Spin](axis.Scale(th.spin)), Phase: units.Angle(th.phase),
	}))
	return body
}

// run steps for a time, and returns the total impulse of one kind of contact.
func (s *scene) run(seconds float64, kind physics.ContactKind) (impulse float64) {
	for range int(math.Round(seconds * physics.StepRate)) {
		s.Step()
		for _, c := range s.Contacts() {
			if c.Kind == kind {
				impulse += float64(c.Impulse)
			}
		}
	}
	return impulse
}

func (s *scene) wait(seconds float64) { s.run(seconds, physics.BladeContact) }

func (s *scene) energy() (sum float64) {
	for _, top := range s.Beyblades() {
		sum += float64(top.Body.Energy())
	}
	return sum
}

// melee launches tops with saw blades in a circle, in alternating spin.
func melee(t testing.TB, tops int) *scene {
	t.Helper()
	s := inStadium(t, plainBowl())
	spec := plainTop()
	spec.Blade.Outline = saw(6, 2*mm)
	for i := range tops {
		bearing := geom.Tau * float64(i) / float64(tops)
		s.launch(spec, throw{at: geom.Polar(0.09, 0.003, bearing), lean: 0.1, towards: float64(i), spin: 850 * float64(1-i%2*2)})
	}
	return s
}

// upright is the state of a top with its centre of mass at a place.
func upright(at, velocity geom.Vec, spin units.Spin) physics.State {
	return physics.State{
		Position: geom.As[units.Length](at), Velocity: geom.As[units.Speed](velocity),
		Axis: units.Direction{Y: 1}, AngularVelocity: units.Vector[units.Spin]{Y: spin},
	}
}
