package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A livery is what tells a top from others at a glance. It is worked out from the mesh alone, so that a player's own
// top has one too, and it is the same for a top and its mirror image.
type livery struct {
	main, accent vec // linear colours
	tracers      []tracer
	petals       int       // of the emblem that a top is given if nothing on it glows; otherwise 0
	key          geom.Hash // equal for tops that look the same
}

// A tracer is a ring of bright streaks on a spinning top.
type tracer struct {
	radius float64 // as a share of the top's
	width  float64 // about 1
	count  int
}

// surfaceColour returns a material's linear colour, with the mean of its texture.
func surfaceColour(material *mesh.Material) vec {
	colour := mesh.Light(material.Colour)
	if material.Texture == "" {
		return colour
	}
	mean := mesh.Light(material.Mean)
	return geom.V(colour.X*mean.X, colour.Y*mean.Y, colour.Z*mean.Z)
}

func brightest(colour vec) float64 { return max(colour.X, colour.Y, colour.Z) }

// liveryOf takes a top's colours from the faces of its layer that look upward.
func liveryOf(m *mesh.Mesh) (l livery) {
	areas := make([]float64, len(m.Materials))
	faces := 0
	for _, f := range m.Faces {
		if f.Group == 0 {
			areas[f.Material] += max(0, m.Normal(f).Y)
			faces++
		}
	}
	var mainClaim, accentClaim float64
	for i := range m.Materials {
		material := &m.Materials[i]
		colour := surfaceColour(material)
		if claim := areas[i] * (1.1 - float64(material.Metal)) * (0.1 + brightest(colour)); claim > mainClaim {
			l.main = colour
			mainClaim = claim
		}
		if claim := areas[i] * float64(material.Emission); claim > accentClaim {
			l.accent = colour
			accentClaim = claim
		}
	}
	_, _, radius := m.Extent()
	l.key.Ints(faces, int(math.Round(radius/1e-4)))
	l.key.Vecs(l.main, l.accent)
	random := geom.NewRandom(uint64(l.key), 0)
	l.tracers = drawTracers(&random)
	if accentClaim == 0 {
		l.accent = drawAccent(&random, l.main)
		l.petals = 3 + random.Index(4)
		for i := range l.tracers { // they are all the pattern that it has
			l.tracers[i].width *= 2.2
		}
	}
	return l
}

// drawTracers picks from one to three rings, in separate lanes between the hub and the rim.
func drawTracers(random *geom.Random) (tracers []tracer) {
	const (
		lanes     = 4
		innermost = 0.4
		laneWidth = 0.125
	)
	used := 1 + random.Index(1<<lanes-2) // a bit for each lane: neither none nor all
	for lane := range lanes {
		if used>>lane&1 == 1 {
			radius := innermost + laneWidth*(float64(lane)+random.Between(0.25, 0.75))
			tracers = append(tracers, tracer{radius, random.Between(0.8, 1.5), 1 + random.Index(3)})
		}
	}
	return tracers
}

// drawAccent picks a vivid colour that is unlike a top's own.
func drawAccent(random *geom.Random, own vec) vec {
	hue := func(turn float64) vec {
		channel := func(offset float64) float64 { return geom.Smoothstep(-0.2, 0.7, math.Cos(geom.Tau*(turn-offset))) }
		return geom.V(channel(0), channel(1.0/3), channel(2.0/3))
	}
	turn := random.Between(0, 1)
	if paintDistance(hue(turn), own) < distinctPaint {
		turn += 0.5
	}
	return hue(turn)
}

// distinctPaint is the paintDistance from which two colours cannot be mistaken.
const distinctPaint = 0.55

// paintDistance returns how unlike two colours are in hue and saturation, from 0 to about 1.4.
func paintDistance(a, b vec) float64 {
	tone := func(c vec) vec { return rooted(c.Scale(1 / max(brightest(c), 0.01))) }
	return tone(a).Sub(tone(b)).Len()
}

// paintTwins gives a second paint to each top that looks the same as one in an earlier seat. That is the seat's own
// colour, or the next seat's that is unlike those that its twins wear.
func (s *Scene) paintTwins() {
	for seat := range s.tops {
		own := &s.tops[seat].Look.livery
		var worn []vec
		for _, other := range s.tops[:seat] {
			if other.Look.livery.key == own.key {
				worn = append(worn, other.colour)
			}
		}
		s.tops[seat].colour = own.main
		farthest := 0.0
		for next := 0; len(worn) > 0 && farthest < distinctPaint && next < 8; next++ {
			candidate := mesh.Light(PlayerColour(seat + next))
			distance := math.Inf(1)
			for _, colour := range worn {
				distance = min(distance, paintDistance(candidate, colour))
			}
			if distance > farthest {
				farthest = distance
				s.tops[seat].colour = candidate
				s.tops[seat].paint = repaint(candidate)
			}
		}
	}
}

// repaint returns the Paint of a Solid that is to wear a colour.
func repaint(colour vec) mgl32.Vec4 { return single(colour).Vec4(1) }
