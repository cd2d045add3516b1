package physics

import (
	"errors"

	"gyre/internal/base/geom"
	"gyre/units"
)

// Beyblade is a top: a name, a body that moves, and a mesh to draw. The mesh is
// in the top's own frame, and its origin is drawn at [Pose.Origin]. The simulation
// reads only the body.
type Beyblade struct {
	Name string
	Body *Body
	Mesh *Mesh
}

// State is a top's motion at an instant.
type State struct {
	Position        units.Vector[units.Length] // of the centre of mass
	Velocity        units.Vector[units.Speed]
	Axis            units.Direction // from the tip towards the blades
	AngularVelocity units.Vector[units.Spin]
	Phase           units.Angle // how far the blades have turned about the axis
	// The top's own +x is Reference turned about Axis by Phase. Only the part that
	// is square to Axis counts. If that is zero, world +x is taken, or +z if Axis is near x.
	Reference units.Direction
}

// mode says which solver moves a body.
type mode uint8

const (
	held     mode = iota // none: it is in the launcher
	standing             // on its tip, or in the air: stand.go
	lying                // on its hull: tumble.go
	burst                // in pieces, each on its hull
)

// Body is the moving part of a top.
type Body struct {
	hullBody
	mechanisms
	spec     TopSpec
	rims     []Ring // see rimsOf
	pieces   []hullBody
	stadium  *StadiumBody // nil in free flight
	gravity  float64
	downhill float64 // m/s²: the part of gravity along x, in a tilted world

	mode   mode
	tip    tipContact
	step   standingStep
	fallen bool // see Fallen

	damage          float64 // N·m·s of twist that the lock has taken
	lastHit         vec     // the direction of the last hit, which a burst scatters along
	stepsSinceBurst int
	anchoring       float64 // see Anchor
	totals          energyTotals
}

// NewBody makes a body, held upright at the origin. It refuses a spec that no
// solid could have, and names every fault.
func NewBody(spec TopSpec) (*Body, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	b := &Body{hullBody: newHullBody(&spec.Solid, shapesOfTop(&spec)), spec: spec, rims: rimsOf(&spec)}
	for _, piece := range spec.Lock.Pieces {
		var shapes []shape
		if len(piece.Hull) > 0 {
			shapes = append(shapes, hullShape(piece.Hull))
		}
		b.pieces = append(b.pieces, newHullBody(&piece.Solid, shapes))
	}
	b.reset(State{Axis: units.Direction{Y: 1}}, held)
	return b, nil
}

// Spec is what the body was made from.
func (b *Body) Spec() TopSpec { return b.spec }

// Hold makes the top whole again and keeps it still in the given state, where
// nothing touches it.
func (b *Body) Hold(state State) error { return b.place(state, held) }

// Launch makes the top whole again and sets it going, with an empty ledger.
func (b *Body) Launch(state State) error { return b.place(state, standing) }

func (b *Body) place(s State, m mode) error {
	axis := geom.Of(s.Axis)
	switch {
	case !geom.Of(s.Position).Finite() || !geom.Of(s.Velocity).Finite() || !geom.Of(s.AngularVelocity).Finite():
		return errors.New("position, velocity and angular velocity must be finite")
	case !axis.Finite() || axis.Len() == 0:
		return errors.New("the axis has no direction")
	}
	if !geom.Of(s.Reference).Finite() {
		return errors.New("the reference must be finite")
	}
	if err := finite("phase", s.Phase); err != nil {
		return err
	}
	b.reset(s, m)
	return nil
}

func (b *Body) reset(s State, m mode) {
	axis := geom.Of(s.Axis).Unit()
	reference := axis.Perpendicular()
	if across := geom.Of(s.Reference).Unit().Across(axis); across.Len() > 1e-6 {
		reference = across.Unit()
	}
	b.restart(geom.Of(s.Position), axis, reference, float64(s.Phase))
	b.velocity = geom.Of(s.Velocity)
	b.setAngularVelocity(geom.Of(s.AngularVelocity))
	b.step = standingStep{}
	b.fallen = false
	b.lastHit = vec{}
	b.stepsSinceBurst = 0
	b.mode = m
	b.damage = 0
	b.anchoring = 1
	b.enter(b.stadium, b.gravity)
}

// enter sets the body's surroundings, on which its tip's contact and its energy depend.
func (b *Body) enter(stadium *StadiumBody, gravity float64) {
	b.stadium = stadium
	b.gravity = gravity
	b.tip = b.newTipContact()
	b.totals = energyTotals{initial: float64(b.Energy())}
}

// State is the top's motion now. After a burst it is that at the burst.
func (b *Body) State() State {
	return State{
		Position:        geom.As[units.Length](b.position),
		Velocity:        geom.As[units.Speed](b.velocity),
		Axis:            geom.As[units.Ratio](b.axis),
		AngularVelocity: geom.As[units.Spin](b.angularVelocity(b.momentum)),
		Phase:           units.Angle(b.phase),
		Reference:       geom.As[units.Ratio](b.referenceAt(&b.placement)),
	}
}

// Position is where the centre of mass is.
func (b *Body) Position() units.Vector[units.Length] { return geom.As[units.Length](b.position) }

// Velocity is that of the centre of mass.
func (b *Body) Velocity() units.Vector[units.Speed] { return geom.As[units.Speed](b.velocity) }

// Spin is the angular velocity about the top's own axis.
func (b *Body) Spin() units.Spin { return units.Spin(b.spin()) }

// Pose is the pose a share t of the way through the last step. Pass
// [PhysicsWorld.Interpolation] to draw smoothly.
func (b *Body) Pose(t units.Ratio) Pose { return b.poseSince(&b.previous, float64(t)) }

// Fallen reports whether the top has toppled, lies on the floor, and has stopped racing.
func (b *Body) Fallen() bool { return b.mode == lying && b.fallen }

// Racing reports whether the top is travelling too fast to count as stopped,
// whatever its spin. One that rides the wall turns its spin into speed, and can
// turn it back.
func (b *Body) Racing() bool {
	return b.whole() && b.velocity.Flat().Len() > racingSpeed
}

// Scraping reports whether the rim or the hull touched the floor in the last step.
func (b *Body) Scraping() bool {
	return b.mode == standing && b.step.scraped || b.mode == lying && b.grounded && !b.asleep()
}

// Out reports whether the top has left the bowl, and through which of the
// stadium's pockets; -1 means over the wall.
func (b *Body) Out() (pocket int, out bool) {
	if b.stadium == nil || !b.stadium.floor.BeyondLip(b.position) {
		return -1, false
	}
	return b.stadium.floor.PocketAt(b.position), true
}

// whole reports whether the body moves as one piece.
func (b *Body) whole() bool { return b.mode == standing || b.mode == lying }

// The limits of standing.
const (
	toppledCosine = 0.42 // cos 65° from the floor's normal
	scrapeSpin    = 150  // rad/s: with the rim down, a slower top cannot rise again unless it is racing
	racingSpeed   = 0.5  // m/s: below the speed that holds a top against any editor's wall
)

// changeMode hands the body to another solver when a step has ended its standing.
func (b *Body) changeMode() {
	b.holdLock()
	switch {
	case b.whole() && b.spec.Lock.Capacity > 0 && b.damage > float64(b.spec.Lock.Capacity):
		b.burst()
	case b.mode == standing && len(b.hull) > 0 && b.stadium != nil:
		scrapedOut := b.step.scraped && b.Spin().Abs() < scrapeSpin && !b.Racing()
		if scrapedOut || b.axis.Dot(b.tip.normal) < toppledCosine || b.stadium.floor.BeyondLip(b.position) {
			b.mode = lying
			b.landed = scrapedOut
			b.fallen = scrapedOut
		}
	case b.mode == lying:
		b.fallen = b.fallen || b.landed && !b.Racing()
	}
}

// FloorForce is the floor's force on a standing top's tip in the last substep, and where it acts.
func (b *Body) FloorForce() (at units.Vector[units.Length], force units.Vector[units.Force]) {
	if b.mode != standing || b.tip.h == 0 {
		return b.Position(), force
	}
	arm := b.tipArm()
	impulse, _ := b.tip.impulses(arm)
	return geom.As[units.Length](b.position.Add(arm)), geom.As[units.Force](impulse.Scale(1 / b.tip.h))
}

// AngularMomentum is about the centre of mass.
func (b *Body) AngularMomentum() units.Vector[units.AngularImpulse] {
	return geom.As[units.AngularImpulse](b.momentum)
}
