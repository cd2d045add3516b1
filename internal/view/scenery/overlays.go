package scenery

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// overlay makes a surface that shows a decal.
func overlay(s surface, opacity float64) surface {
	s.kind = drawlist.Overlay
	s.texture = DecalTexture
	s.opacity = opacity
	return s
}

// wide marks an overlay as one that covers much of the screen for a faint effect, so that low detail can leave it out.
func wide(s surface) surface {
	s.kind = drawlist.Glare
	return s
}

// sign shows a decal upright, centred on the origin and facing z.
func (b builder) sign(s surface, d Decal, width, height float64) {
	into := b.batchFor(s.kind, s.texture)
	into.join(1, 1)
	for i := range 4 {
		u := float64(i % 2)
		v := float64(i / 2)
		place := b.point(geom.V(width*(u-0.5), height*(v-0.5), 0))
		into.add(place, vec{}, d.at(u, v), b.bake(&s, place, b.z))
	}
}

// sticker lays a decal flat, just above the origin, with its top away from z.
func (b builder) sticker(d Decal, width float64) {
	cell := d.Cell()
	b.moved(0, 0.4, 0).pitched(-90).sign(overlay(matt(0xFFFFFF), 1), d, width, width*float64(cell.Dy())/float64(cell.Dx()))
}

// shadow darkens the ground under something of a size, and on the side away from the key light. The decal is Blob for
// what is round, and Slab for what is square.
func (b builder) shadow(d Decal, width, height, depth float64) {
	flat := func(at builder, s surface, spread float64) {
		at.moved(0, 0.25, 0).pitched(-90).sign(s, d, 1.45*width+spread, 1.45*depth+spread)
	}
	flat(b, overlay(surface{}, 0.6), 1)
	key := double(b.design.Lighting.Key.Direction)
	cast := b
	cast.origin = cast.origin.Plus(-0.6*height/key.Y, key.Flat())
	flat(cast, wide(overlay(surface{}, 0.55)), 0.5*height)
}

// halo is the glow round a lamp, which always faces the eye.
func (b builder) halo(s surface, at vec, radius float64) { b.blob(overlay(s, 0), at, radius) }

// glare is a halo that is wide and faint.
func (b builder) glare(s surface, at vec, radius float64) { b.blob(wide(overlay(s, 0)), at, radius) }

func (b builder) blob(s surface, at vec, radius float64) {
	into := b.batchFor(s.kind, s.texture)
	into.join(1, 1)
	place := b.point(at)
	for i := range 4 {
		u := float64(i % 2)
		v := float64(i / 2)
		into.add(place, geom.V(2*u-1, 2*v-1, 0).Scale(1e-3*radius), Blob.at(u, v), b.bake(&s, place, vec{}))
	}
}

// shaft is a beam of light in the air, which widens and fades from one point to another. It faces the middle of the venue.
func (b builder) shaft(s surface, from, to vec, width float64) {
	s = wide(overlay(s, 0))
	into := b.batchFor(s.kind, s.texture)
	into.join(1, 1)
	ends := [2]vec{b.point(to), b.point(from)}
	across := ends[1].Flat().Cross(ends[1].Sub(ends[0])).Unit().Scale(width)
	for i := range 4 {
		u := float64(i % 2)
		place := ends[i/2].Plus(u-0.5, across)
		into.add(place, vec{}, Shaft.at(u, float64(i/2)), b.bake(&s, place, vec{}))
	}
}

// spectator seats a figure of a width, in a shirt of a colour, with its lower third hidden under a point.
func (b builder) spectator(at vec, width float64, shirt vec) {
	r := &b.random
	width *= r.Between(0.9, 1.08)
	foot := b.point(at).Plus(-0.3*width, geom.Up())
	light, _ := b.illumination(foot, geom.Up().Sub(foot.Flat().Unit()).Unit())
	light = light.Scale(r.Between(0.65, 1))
	look := drawlist.Baked{
		Radiance: single(tinted(light, shirt)), Phase: float32(r.Between(0, 1)),
		Gloss: float32(math.Sqrt(0.8 * light.Y)), Roughness: float32(math.Sqrt(r.Between(0, 1))), // see crowd.vert
	}
	figure := float64(r.Index(Figures))
	temper := r.Between(0, 1)
	into := b.batchFor(drawlist.Crowd, PeopleTexture)
	into.join(1, 1)
	for i := range 4 {
		u := float64(i % 2)
		v := float64(i / 2)
		offset := geom.V(1e-3*width*(u-0.5), 1e-3*width*FigureAspect*v, temper)
		into.add(foot, offset, uv((figure+u)/Figures, (1-v)/Poses), look)
	}
}

// pick returns one of some colours at random.
func (w *workshop) pick(colours ...uint32) uint32 { return colours[w.random.Index(len(colours))] }
