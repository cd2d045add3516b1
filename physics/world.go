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
	tops      []*Beyblade
	stadiums  []*Stadium
	roughness geom.Random
	clock     clock
	near      []pair  // the tops that could touch in this step
	standing  []*Body // those that are on their tips in this step
	contacts  contactLog
}

type pair struct{ a, b int }

// NewPhysicsWorld makes an empty world. The seed picks the random slopes of rough floors.
func NewPhysicsWorld(gravity units.Acceleration, seed uint64) *PhysicsWorld {
	return &PhysicsWorld{gravity: float64(gravity), roughness: geom.NewRandom(seed, 0), clock: clock{speed: 1}}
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
	top.Body.enter(body, w.gravity)
	w.tops = append(w.tops, top)
	// Room for every pair and every kind of contact, so that a step never allocates.
	n := len(w.tops)
	w.standing = slices.Grow(w.standing[:0], n)
	w.near = slices.Grow(w.near[:0], n*n/2)
	w.contacts.list = slices.Grow(w.contacts.list[:0], n*n/2+3*n)
}

// Beyblades is the world's own list of tops, in the order that they were added.
func (w *PhysicsWorld) Beyblades() []*Beyblade { return w.tops }

// Stadiums is the world's own list of stadiums.
func (w *PhysicsWorld) Stadiums() []*Stadium { return w.stadiums }

// Contacts is the impacts of the last step. The next step overwrites it.
func (w *PhysicsWorld) Contacts() []Contact { return w.contacts.list }

// Step advances the world by [StepTime]. All bodies take the same substeps, so
// that hits fall between them.
func (w *PhysicsWorld) Step() {
	w.contacts.list = w.contacts.list[:0]
	substeps := 1
	for _, top := range w.tops {
		substeps = max(substeps, top.Body.substepsNeeded())
	}
	h := stepSeconds / float64(substeps)
	// Every top meets the same slope, so that the roughness favours none.
	slope := vec{X: w.roughness.Spread(1), Z: w.roughness.Spread(1)}
	w.standing = w.standing[:0]
	for _, top := range w.tops {
		top.Body.beginStep(h, slope)
		if top.Body.mode == standing {
			w.standing = append(w.standing, top.Body)
		}
	}
	w.findNear()
	for range substeps {
		w.substep(h)
	}
	for _, top := range w.tops {
		top.Body.endStep()
	}
}

func (w *PhysicsWorld) substep(h float64) {
	struck := false
	for _, p := range w.near {
		if a, b := w.tops[p.a].Body, w.tops[p.b].Body; a.creeping() && b.creeping() {
			a.leanOn(b)
			b.leanOn(a)
		} else if w.meetBlades(p, h) {
			a.afterHit(h)
			b.afterHit(h)
			struck = true
		}
	}
	for i, top := range w.tops {
		struck = top.Body.move(h, reporter{&w.contacts, i}) || struck
	}
	stand(w.standing, h)
	if struck {
		w.findNear()
	}
}

// findNear lists the pairs that could touch within a step at their present speeds.
func (w *PhysicsWorld) findNear() {
	const margin = 0.003 // m: for what the floor and gravity can do in a step
	w.near = w.near[:0]
	for i, first := range w.tops {
		a := first.Body
		if !a.whole() || a.spec.Blade.Radius == 0 {
			continue
		}
		centre := a.position.Add(a.bladeArm())
		for j := i + 1; j < len(w.tops); j++ {
			b := w.tops[j].Body
			if !b.whole() || b.spec.Blade.Radius == 0 || a.stadium != b.stadium || a.asleep() && b.asleep() {
				continue
			}
			reach := float64(a.spec.Blade.Radius+b.spec.Blade.Radius) + margin + float64(stepSeconds*b.velocity.Sub(a.velocity).Len())
			if apart := b.position.Add(b.bladeArm()).Sub(centre); apart.Dot(apart) < reach*reach {
				w.near = append(w.near, pair{i, j})
			}
		}
	}
}
