package scenery

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// A surface is what a shape is made of.
type surface struct {
	colour vec // the share of the light that it reflects
	glow   vec // the light that it gives off
	gloss  float64
	rough  float64

	texture string
	tile    float64 // the length along which the texture repeats
	aspect  float64 // the texture's width over its height; 0 stands for 1
	planar  bool    // a turned shape takes the texture from above, and not round itself

	kind    drawlist.SetKind
	opacity float64 // of an overlay; at 0 it only adds light
	motion  drawlist.Motion
	phase   float64 // in turns
	waves   float64 // how many times the phase goes round in a circuit of the stadium
}

func matt(rgb uint32) surface    { return surface{colour: hex(rgb)} }
func painted(rgb uint32) surface { return surface{colour: hex(rgb), gloss: 0.5, rough: 0.4} }
func metal(rgb uint32) surface   { return surface{colour: hex(rgb).Scale(0.7), gloss: 1, rough: 0.3} }

// glowing is a lamp of a brightness, where 1 is about as bright as white in the key light.
func glowing(rgb uint32, brightness float64) surface {
	return surface{glow: hex(rgb).Scale(brightness)}
}

func (s surface) tiled(texture string, tile float64) surface {
	s.texture = texture
	s.tile = tile
	return s
}

func (s surface) moving(motion drawlist.Motion, phase float64) surface {
	s.motion = motion
	s.phase = phase
	return s
}

// A builder adds shapes to a venue, in a frame of its own. Copies of it share the result.
type builder struct {
	*workshop
	origin, x, y, z vec
	// swell, if set, scales heights by their bearing.
	swell func(bearing float64) float64
}

// A workshop is a venue as far as it has been built.
type workshop struct {
	design  *design
	scale   float64 // of the stadium, against the standard one
	lamps   []lamp
	random  geom.Random
	batches []*batch
}

// A batch is the triangles of one draw call.
type batch struct {
	kind     drawlist.SetKind
	texture  string
	vertices []mesh.Vertex
	indices  []uint32
}

func newBuilder(d *design, scale float64) builder {
	w := &workshop{design: d, scale: scale, random: geom.NewRandom(1, 0)}
	return builder{workshop: w, x: geom.V(1, 0, 0), y: geom.Up(), z: geom.V(0, 0, 1)}
}

func (b builder) direction(v vec) vec { return b.x.Scale(v.X).Plus(v.Y, b.y).Plus(v.Z, b.z) }

// point returns where a point of the builder's frame is in the venue.
func (b builder) point(p vec) vec {
	p = b.origin.Add(b.direction(p))
	if b.swell != nil && p.Y > 0 {
		p.Y *= b.swell(p.Bearing() / degree)
	}
	return p
}

func (b builder) moved(x, y, z float64) builder {
	b.origin = b.origin.Add(b.direction(geom.V(x, y, z)))
	return b
}

func (b builder) rotated(axis vec, angle float64) builder {
	b.x = b.x.Turn(axis, angle*degree)
	b.y = b.y.Turn(axis, angle*degree)
	b.z = b.z.Turn(axis, angle*degree)
	return b
}

// These turn the frame anticlockwise about its own y, x and z.

func (b builder) turned(angle float64) builder  { return b.rotated(b.y, angle) }
func (b builder) pitched(angle float64) builder { return b.rotated(b.x, angle) }
func (b builder) rolled(angle float64) builder  { return b.rotated(b.z, angle) }

// onRing moves to a place on a circle, with z towards its centre.
func (b builder) onRing(radius, y, bearing float64) builder {
	at := polar(radius, y, bearing)
	return b.moved(at.X, at.Y, at.Z).turned(bearing - 90)
}

func (w *workshop) batchFor(kind drawlist.SetKind, texture string) *batch {
	i := slices.IndexFunc(w.batches, func(b *batch) bool { return b.kind == kind && b.texture == texture })
	if i < 0 {
		i = len(w.batches)
		w.batches = append(w.batches, &batch{kind: kind, texture: texture})
	}
	return w.batches[i]
}

// A corner is a vertex in a builder's frame.
type corner struct {
	at, normal vec
	uv         mesh.UV
}

// grid adds a surface of so many cells. Seen from outside, its columns run to the right and its rows go up.
func (b builder) grid(s surface, columns, rows int, at func(column, row int) corner) {
	into := b.batchFor(s.kind, s.texture)
	into.join(columns, rows)
	for row := range rows + 1 {
		for column := range columns + 1 {
			c := at(column, row)
			place := b.point(c.at)
			normal := b.direction(c.normal)
			into.add(place, normal, c.uv, b.bake(&s, place, normal))
		}
	}
}

// join adds the triangles of a grid whose vertices are about to be added.
func (b *batch) join(columns, rows int) {
	for row := range rows {
		for column := range columns {
			low := uint32(len(b.vertices) + row*(columns+1) + column)
			high := low + uint32(columns+1)
			b.indices = append(b.indices, low, low+1, high+1, low, high+1, high)
		}
	}
}

func (b *batch) add(place, normal vec, at mesh.UV, look drawlist.Baked) {
	v := mesh.Vertex{Position: mesh.Single(place.Scale(1e-3)), Normal: mesh.Single(normal), UV: at}
	v.Colour, v.Finish = look.Pack()
	b.vertices = append(b.vertices, v)
}

// pieces joins the batches of each kind.
func (w *workshop) pieces() (pieces []Piece) {
	for _, b := range w.batches {
		i := slices.IndexFunc(pieces, func(p Piece) bool { return p.Kind == b.kind })
		if i < 0 {
			i = len(pieces)
			pieces = append(pieces, Piece{b.kind, drawlist.Upload{Mesh: new(mesh.Mesh), Shaded: new(mesh.Shaded), Set: true}})
		}
		whole := pieces[i].Upload.Shaded
		whole.Runs = append(whole.Runs, mesh.Run{Batch: mesh.Batch{Texture: b.texture}, First: len(whole.Indices), Count: len(b.indices)})
		for _, index := range b.indices {
			whole.Indices = append(whole.Indices, index+uint32(len(whole.Vertices)))
		}
		whole.Vertices = append(whole.Vertices, b.vertices...)
	}
	return pieces
}

// A lamp lights what is built after it.
type lamp struct {
	at     vec
	colour vec
	reach  float64 // the distance at which it has fallen to half
	ring   bool    // it goes right round the stadium, through at
}

// light adds a lamp at a point of the builder's frame.
func (b builder) light(at, colour vec, reach float64) {
	b.lamps = append(b.lamps, lamp{at: b.point(at), colour: colour, reach: reach})
}

// ringLight adds a lamp that goes round the stadium.
func (b builder) ringLight(radius, y float64, colour vec, reach float64) {
	b.lamps = append(b.lamps, lamp{at: geom.V(radius, y, 0), colour: colour, reach: reach, ring: true})
}

// illumination returns the light that falls on a surface at a place in the venue, and the part of that which is the key's.
func (w *workshop) illumination(place, normal vec) (all, key vec) {
	l := &w.design.Lighting
	facing := func(b drawlist.Beam) vec {
		return double(b.Colour).Scale(max(0, normal.Dot(double(b.Direction))) / math.Pi)
	}
	off := place.Dot(place) / (w.scale * w.scale * w.design.reach * w.design.reach)
	lit := 1 / (1 + off*math.Sqrt(off))
	key = facing(l.Key).Scale(lit)
	ambient := double(l.Ground).Lerp(double(l.Sky), 0.5+0.5*normal.Y).Add(facing(l.Rim))
	all = key.Plus(0.4+0.6*lit, ambient)
	for _, lamp := range w.lamps {
		if lamp.ring {
			lamp.at = place.Flat().Unit().Scale(lamp.at.X).Plus(lamp.at.Y, geom.Up())
		}
		towards := lamp.at.Sub(place)
		near := towards.Dot(towards) / (lamp.reach * lamp.reach)
		all = all.Plus((0.15+0.85*max(0, normal.Dot(towards.Unit())))/(1+near*(1+0.15*near)), lamp.colour)
	}
	return all, key
}

// bake works out how a surface looks at a place in the venue. Its highlight is the one that the default camera would see.
func (w *workshop) bake(s *surface, place, normal vec) drawlist.Baked {
	radiance := s.glow
	if s.colour != (vec{}) {
		all, key := w.illumination(place, normal)
		halfway := double(w.design.Lighting.Key.Direction).Add(geom.V(0, 0.56, 0.83)).Unit()
		glint := max(0, normal.Dot(halfway))
		glint *= glint * glint
		light := all.Plus(1.1*s.gloss*(glint*glint*glint*glint*glint*glint-0.25), key)
		radiance = radiance.Add(tinted(light, s.colour))
	}
	look := drawlist.Baked{Radiance: single(radiance), Gloss: float32(s.gloss), Roughness: float32(s.rough), Motion: s.motion}
	if s.kind == drawlist.Overlay || s.kind == drawlist.Glare {
		look.Gloss = float32(s.opacity)
	}
	if s.motion != drawlist.Still {
		look.Phase = float32(geom.Fraction(s.phase + s.waves*place.Bearing()/geom.Tau))
	}
	return look
}

func tinted(light, colour vec) vec {
	return geom.V(light.X*colour.X, light.Y*colour.Y, light.Z*colour.Z)
}
