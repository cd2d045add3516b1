package physics

import (
	"gyre/internal/base/geom"
)

// Snapshot is a world's state between two steps. The zero value is empty. It
// keeps its memory, so only its first save allocates.
type Snapshot struct {
	roughness geom.Random
	bodies    []Body
	pieces    []hullBody // of the tops that have burst, in order
	contacts  []Contact
}

// Save copies the world's state into a snapshot. That is all that decides the
// coming steps, but not the speed or the frame time that has yet to be stepped.
func (w *PhysicsWorld) Save(into *Snapshot) {
	if cap(into.bodies) < len(w.tops) {
		into.reserve(w)
	}
	into.roughness = w.roughness
	into.contacts = append(into.contacts[:0], w.contacts.list...)
	into.bodies = into.bodies[:len(w.tops)]
	into.pieces = into.pieces[:0]
	for i, top := range w.tops {
		into.bodies[i] = *top.Body
		if top.Body.mode == burst {
			into.pieces = append(into.pieces, top.Body.pieces...)
		}
	}
}

// reserve makes room for the most that the world's tops can need.
func (s *Snapshot) reserve(w *PhysicsWorld) {
	pieces := 0
	for _, top := range w.tops {
		pieces += len(top.Body.pieces)
	}
	s.bodies = make([]Body, len(w.tops))
	s.pieces = make([]hullBody, 0, pieces)
	s.contacts = make([]Contact, 0, cap(w.contacts.list))
}

// Restore puts the world back as it was at a save. It panics unless the snapshot
// is of as many tops as the world has.
func (w *PhysicsWorld) Restore(from *Snapshot) {
	if len(from.bodies) != len(w.tops) {
		panic("physics: the snapshot is of another world")
	}
	w.roughness = from.roughness
	w.contacts.list = append(w.contacts.list[:0], from.contacts...)
	pieces := from.pieces
	for i, top := range w.tops {
		own := top.Body.pieces
		*top.Body = from.bodies[i]
		top.Body.pieces = own
		if top.Body.mode == burst {
			pieces = pieces[copy(own, pieces):]
		}
	}
}

// Checksum digests all that Save copies and that a step can change. Two worlds
// of the same tops and stadiums that agree on it will take the same steps.
func (w *PhysicsWorld) Checksum() uint64 {
	var sum geom.Hash
	roughness := w.roughness
	sum.Word(roughness.Uint64())
	sum.Word(roughness.Uint64()) // two draws cover the generator's 128 bits
	for _, top := range w.tops {
		top.Body.addTo(&sum)
	}
	for _, c := range w.contacts.list {
		sum.Ints(int(c.Kind), c.Top, c.Other)
		sum.Floats(float64(c.Impulse))
		sum.Vecs(geom.Of(c.Point), geom.Of(c.Normal), geom.Of(c.Slip))
	}
	return uint64(sum)
}

func (b *Body) addTo(sum *geom.Hash) {
	b.hullBody.addTo(sum)
	b.addMechanisms(sum)
	sum.Ints(int(b.mode), b.stepsSinceBurst)
	sum.Bools(b.fallen, b.step.scraped)
	sum.Floats(b.damage, b.anchoring, b.step.minLoad, b.step.maxLoad)
	sum.Vecs(b.lastHit)
	sum.Floats(b.totals.initial, b.totals.air, b.totals.hits, b.totals.wall, b.totals.moves)
	tip := &b.tip
	sum.Floats(tip.h, tip.level, tip.load, tip.drilling)
	sum.Vecs(tip.normal, tip.sliding, tip.couple)
	if b.mode == burst {
		for i := range b.pieces {
			b.pieces[i].addTo(sum)
		}
	}
}

func (t *hullBody) addTo(sum *geom.Hash) {
	for _, p := range [...]*placement{&t.placement, &t.previous} {
		sum.Vecs(p.position, p.axis, p.reference, p.offset)
		sum.Vecs(p.principal[:]...)
		sum.Floats(p.phase)
	}
	sum.Vecs(t.velocity, t.momentum)
	sum.Bools(t.grounded, t.propped, t.landed)
	sum.Ints(t.stillSteps)
}
