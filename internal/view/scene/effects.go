package scene

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

const (
	maxSparks = 700
	maxFlares = 24
	// hardHit is the impulse, in N·s, at which a hit's sparks, flash and shake reach their normal full strength.
	hardHit = 0.045
)

type spark struct {
	at, velocity, colour vec
	age, life            float64
}

// flare is a sprite that grows and fades.
type flare struct {
	sprite           drawlist.Sprite
	at, colour       vec
	radius, angle    float64
	age, life        float64
	onFloor, lightUp bool
}

// effects are the live sparks and flares. They age in game time, so they follow slow motion.
type effects struct {
	random geom.Random
	sparks []spark
	flares []flare
}

func (e *effects) clear() {
	e.random = geom.NewRandom(1, 0)
	e.sparks = slices.Grow(e.sparks[:0], maxSparks)
	e.flares = slices.Grow(e.flares[:0], maxFlares)
}

func (e *effects) age(elapsed float64, arena *Arena) {
	drag := math.Exp(-3.5 * elapsed)
	for i := range e.sparks {
		p := &e.sparks[i]
		p.age += elapsed
		p.velocity = p.velocity.Scale(drag).Plus(-3*elapsed, geom.Up())
		p.at = p.at.Plus(elapsed, p.velocity)
		if floor := arena.Height(p.at.X, p.at.Z); p.at.Y < floor {
			p.at.Y = floor
			p.velocity.Y = 0.5 * math.Abs(p.velocity.Y)
		}
	}
	for i := range e.flares {
		e.flares[i].age += elapsed
	}
	e.sparks = slices.DeleteFunc(e.sparks, func(p spark) bool { return p.age >= p.life })
	e.flares = slices.DeleteFunc(e.flares, func(f flare) bool { return f.age >= f.life })
}

// spray emits sparks about a mean velocity, with random scatter in m/s. The fractional part of count is the
// probability of one more spark.
func (e *effects) spray(at, velocity, colour vec, scatter, count float64) {
	r := &e.random
	for n := int(count + r.Between(0, 1)); n > 0 && len(e.sparks) < maxSparks; n-- {
		thrown := velocity.Scale(r.Between(0.25, 1.2)).Add(r.InCube(scatter)).Plus(0.6*scatter, geom.Up())
		e.sparks = append(e.sparks, spark{at: at.Plus(r.Between(0, 0.014), thrown), velocity: thrown, colour: colour, life: r.Between(0.12, 0.42)})
	}
}

func (e *effects) add(f flare) {
	if len(e.flares) < maxFlares {
		f.angle = e.random.Spread(0.5)
		e.flares = append(e.flares, f)
	}
}

// flash returns the point light of the brightest flare, scaled by strength.
func (e *effects) flash(strength float64) (brightest drawlist.Flash) {
	for _, f := range e.flares {
		if colour := single(f.colour.Scale(7 * strength * f.radius * (1 - f.age/f.life))); f.lightUp && colour.Len() > brightest.Colour.Len() {
			brightest = drawlist.Flash{Position: single(f.at.Plus(0.008, geom.Up())), Colour: colour}
		}
	}
	return brightest
}

func ember() vec { return geom.V(1, 0.2, 0.008) }

// spawnEffects starts the sparks, flares and camera shake for an event.
func (s *Scene) spawnEffects(event *moment.Event, now *moment.Moment) {
	if event.Kind == moment.GatesOpen {
		s.spawnGateEffects(now)
	}
	if event.Top < 0 || event.Top >= len(s.tops) {
		return
	}
	e := &s.effects
	a := &s.tops[event.Top]
	if word := calls()[event.Kind]; word != "" && (event.Kind != moment.Drained || event.Cost > 0) {
		a.call = word
		a.callLeft = callSeconds
	}
	at := event.Point
	own := mesh.Light(PlayerColour(event.Top))
	force := min(float64(event.Impulse)/hardHit, 1.5)
	ripple := func(colour vec, radius float64) {
		e.add(flare{sprite: drawlist.Ring, at: at, colour: colour, radius: radius, life: 0.35, onFloor: true})
	}
	slide := event.Slip.Unit()
	switch event.Kind {
	case moment.Hit:
		// Each blade flings sparks its own way along the slide.
		speed := min(0.35+event.Slip.Len()/40, 1.1) * (0.6 + 0.6*force)
		e.spray(at, slide.Scale(speed), ember(), 0.1+0.25*force, 1+34*force)
		e.spray(at, slide.Scale(-speed), ember(), 0.1+0.25*force, 22*force)
		if force > 0.15 {
			e.add(flare{sprite: drawlist.Star, at: at, colour: geom.V(9, 6.5, 3.5), radius: 0.009 + 0.009*force, life: 0.1, lightUp: true})
			s.Camera.startShake(0.55 * force)
		}
		if force > 0.8 {
			ripple(geom.V(1.6, 1.3, 0.9), 0.04+0.05*force)
		}
	case moment.WallHit:
		e.spray(at, slide.Scale(0.5), geom.V(0.6, 0.8, 1), 0.15, 12*force)
		if force > 0.3 {
			e.add(flare{sprite: drawlist.Glow, at: at, colour: geom.V(0.8, 1.3, 2), radius: 0.04 * force, life: 0.2})
			s.Camera.startShake(0.2 * force)
		}
	case moment.RailHit:
		e.spray(at, slide.Scale(0.7), mesh.Light(s.arena.Accent), 0.15, 1+25*force)
		a.glow = mesh.Light(s.arena.Accent).Scale(0.4)
	case moment.Launched, moment.Dash:
		ripple(own.Scale(2), 0.07)
		a.glow = own.Scale(0.8)
	case moment.Feint:
		ripple(own.Scale(0.5), 0.045)
	case moment.Drained:
		ripple(geom.V(3, 0.25, 0.3), 0.09)
		e.spray(at, vec{}, own, 0.6, 26)
		a.glow = geom.V(2, 0.15, 0.15)
		s.Camera.startShake(0.5)
	case moment.Blocked, moment.Parried:
		e.add(flare{sprite: drawlist.Star, at: at, colour: geom.V(2.5, 3, 4), radius: 0.02, life: 0.14})
	case moment.Click:
		a.glow = geom.V(0.7, 0.5, 0.15)
	case moment.Finished:
		ripple(own.Scale(1.2), 0.08)
		if now.Tops[event.Top].Finish == moment.Burst {
			e.add(flare{sprite: drawlist.Star, at: at, colour: geom.V(10, 7, 3), radius: 0.07, life: 0.13, lightUp: true})
			e.spray(at, vec{}, ember(), 0.8, 110)
			e.spray(at, vec{}, own, 0.6, 40)
			s.Camera.startShake(1)
		}
	case moment.RailRun:
		ripple(mesh.Light(s.arena.Accent).Scale(2), 0.06)
	case moment.MeterFull, moment.SignatureOn:
		colour := mesh.Light(SignatureColour(now.Tops[event.Top].Signature))
		ripple(colour.Scale(2), 0.09)
		e.spray(at, vec{}, colour, 0.4, 24)
		a.glow = colour
	case moment.PlateFired:
		e.spray(at, at.Flat().Unit().Scale(-0.8), gateLight(), 0.3, 40)
		s.Camera.startShake(0.5)
	default:
	}
}

// spawnGateEffects throws sparks from each pocket, and from each top as its clip flies off.
func (s *Scene) spawnGateEffects(now *moment.Moment) {
	for _, p := range s.arena.pockets {
		for _, side := range [...]float64{-0.7, 0, 0.7} {
			s.effects.spray(geom.Polar(s.arena.Wall, s.arena.rim(), p.bearing+side*p.halfAngle), vec{}, gateLight(), 0.25, 8)
		}
	}
	for i := range s.tops {
		s.effects.spray(now.Tops[i].Position.Plus(s.tops[i].Look.high, geom.Up()), geom.V(0, 0.4, 0), gateLight(), 0.15, 8)
	}
}

func (s *Scene) drawEffects(f *drawlist.Frame) {
	for _, p := range s.effects.sparks {
		left := 1 - p.age/p.life
		// White-hot at first. It covers the floor as well as adding to it, or it would vanish against the pale bowl.
		head := single(p.colour.Lerp(geom.V(1, 0.6, 0.1), 0.5*left*left).Scale(7 * left * left)).Vec4(float32(0.9 * left))
		s.streak(&f.Air, p.at.Plus(-0.016, p.velocity), p.at, 0.0007+0.0008*left, paint(p.colour, 0.1*left), head)
	}
	for _, flare := range s.effects.flares {
		t := flare.age / flare.life
		fade := (1 - t) * (1 - t)
		if flare.onFloor {
			s.decal(f, flare.sprite, flare.at, flare.radius*(0.3+0.7*math.Sqrt(t)), 0, paint(flare.colour, 0.8*fade))
		} else { // these are many times brighter than white, so they must dim faster than the rest
			s.billboard(&f.Marks, flare.sprite, flare.at, flare.radius*(0.7+0.5*t), flare.angle, additive(flare.colour.Scale(fade*s.Flashes*s.Flashes)))
		}
	}
}
