package physics

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/units"
)

// StepRate is how many steps make a second.
const StepRate = 240

// StepTime is the length of a step.
const StepTime units.Time = stepSeconds

const stepSeconds = 1.0 / StepRate

// PhysicsWorld advances tops in their stadiums. It is not safe for concurrent use.
type PhysicsWorld struct { //nolint:revive // the name is part of the project's fixed shape
	gravity   float64
	downhill  float64 // see Body
	tops      []*Beyblade
	stadiums  []*Stadium
	roughness geom.Random
	clock     clock
	contacts  contactLog

	// For the step in hand; see crowd.go.
	crowded []bool // by top
	melee   bool   // there are more than two movers
	movers  []mover
	near    []pair
	touches touches
}

// NewPhysicsWorld makes an empty world. The seed picks the random slopes of rough floors.
func NewPhysicsWorld(gravity units.Acceleration, seed uint64) *PhysicsWorld {
	return &PhysicsWorld{gravity: float64(gravity), roughness: geom.NewRandom(seed, 0), clock: clock{speed: 1}}
}

// NewTiltedWorld is a world whose stadiums are all tipped by an angle, with their +x sides down. Its frame tips with
// them, so that gravity gains a part along x.
func NewTiltedWorld(gravity units.Acceleration, tilt units.Angle, seed uint64) *PhysicsWorld {
	sin, cos := geom.SinCos(float64(tilt))
	w := NewPhysicsWorld(gravity*units.Acceleration(cos), seed)
	w.downhill = float64(gravity) * sin
	return w
}

// Add puts a top into a stadium, which joins the world if it is new. A nil
// stadium is free flight. Tops meet only those in the same stadium.
func (w *PhysicsWorld) Add(top *Beyblade, stadium *Stadium) {
	var body *StadiumBody
	if stadium != nil {
		body = stadium.Body
		if !slices.Contains(w.stadiums, stadium) {
			w.stadiums = append(w.stadiums, stadium)
		}
	}
	top.Body.downhill = w.downhill
	top.Body.enter(body, w.gravity)
	w.tops = append(w.tops, top)
	w.crowded = append(w.crowded, false)
	// Room for every pair and every kind of contact, so that a step never allocates.
	tops := len(w.tops)
	movers := 0
	for _, t := range w.tops {
		movers += max(1, len(t.Body.pieces))
	}
	w.movers = slices.Grow(w.movers[:0], movers)
	w.near = slices.Grow(w.near[:0], movers*movers/2)
	w.contacts.list = slices.Grow(w.contacts.list[:0], tops*tops+3*tops)
}

// Beyblades is the world's own list of tops, in the order that they were added.
func (w *PhysicsWorld) Beyblades() []*Beyblade { return w.tops }

// Stadiums is the world's own list of stadiums.
func (w *PhysicsWorld) Stadiums() []*Stadium { return w.stadiums }

// Contacts is the impacts of the last step. The next step overwrites it.
func (w *PhysicsWorld) Contacts() []Contact { return w.contacts.list }

// Step advances the world by [StepTime].
func (w *PhysicsWorld) Step() {
	w.contacts.list = w.contacts.list[:0]
	// Every top meets the same slope, so that the roughness favours none.
	slope := vec{X: w.roughness.Spread(1), Z: w.roughness.Spread(1)}
	for _, top := range w.tops {
		top.Body.beginStep(slope)
	}
	w.findCrowd()
	if len(w.near) > 0 {
		w.stepCrowd()
	}
	for i, top := range w.tops {
		if !w.crowded[i] {
			top.Body.stepAlone(reporter{&w.contacts, i})
		}
		top.Body.endStep()
	}
}
