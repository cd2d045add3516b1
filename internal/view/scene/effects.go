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
	maxRipples = 12
	// hardHit is the impulse, in N·s, at which a hit's sparks, flash and shake reach their normal full strength.
	hardHit = 0.045
)

// A ripple is a ring that spreads over the floor and fades.
type ripple struct {
	at, colour vec
	radius     float64 // m, at its end
	age        float64
}

const rippleLife = 0.3 // s

// effects are what events have set off. They age in game time, so they follow slow motion.
type effects struct {
	sparks  sparks
	flashes flashes
	ripples []ripple
	rail    railGlow

	pace    float64 // of game time in the last frame
	elapsed float64 // s of game time in the last frame
	clock   float64 // s of game time, for whatever turns or flows
}

// clear puts out all the effects. It keeps the count of flashes, which is about the viewer and not the round.
func (e *effects) clear() {
	e.sparks = sparks{geom.NewRandom(1, 0), slices.Grow(e.sparks.live[:0], maxSparks)}
	e.flashes.live = e.flashes.live[:0]
	e.ripples = e.ripples[:0]
	e.rail = railGlow{}
}

// age takes the real seconds of a frame, and the pace of game time.
func (e *effects) age(elapsed, pace float64, arena *Arena) {
	const slowestFlash = 0.3 // a flash that slow motion drew out in full would hide the hit
	e.pace = pace
	e.elapsed = elapsed * pace
	e.clock += e.elapsed
	e.sparks.fly(e.elapsed, arena)
	if pace > 0 {
		e.flashes.age(elapsed, elapsed*max(pace, slowestFlash))
	}
	e.rail.age(e.elapsed)
	for i := range e.ripples {
		e.ripples[i].age += e.elapsed
	}
	e.ripples = slices.DeleteFunc(e.ripples, func(r ripple) bool { return r.age >= rippleLife })
}

func (e *effects) spray(s spray) { e.sparks.emit(s, e.elapsed) }

func (e *effects) ripple(at, colour vec, radius float64) {
	if len(e.ripples) < maxRipples {
		e.ripples = append(e.ripples, ripple{at: at, colour: colour, radius: radius})
	}
}

// flashTop lights a top's edges and the floor round it, if a flash may start.
func (s *Scene) flashTop(a *topView, at, colour vec) {
	if s.effects.flashes.start(flash{at: at.Plus(0.012, geom.Up()), tint: colour, strength: 0.6, life: 0.3}) {
		a.glow = colour.Scale(0.45)
	}
}

// spawnEffects starts the sparks, flashes and camera shake for an event.
func (s *Scene) spawnEffects(event *moment.Event, now *moment.Moment) {
	if event.Kind == moment.GatesOpen {
		s.spawnGateEffects(now)
	}
	if event.Top < 0 || event.Top >= len(s.tops) {
		return
	}
	e := &s.effects
	a := &s.tops[event.Top]
	top := &now.Tops[event.Top]
	if word := calls()[event.Kind]; word != "" && (event.Kind != moment.Drained || event.Cost > 0) {
		a.call = word
		a.callLeft = callSeconds
	}
	at := event.Point
	own := mesh.Light(PlayerColour(event.Top))
	force := min(float64(event.Impulse)/hardHit, 1.5)
	switch event.Kind {
	case moment.Hit:
		s.spawnHit(event, force)
	case moment.WallHit:
		e.spray(spray{at: at, velocity: event.Slip.Unit().Scale(0.6), scatter: 0.2, count: 16 * force, tint: geom.V(0.5, 0.75, 1)})
		if force > 0.3 {
			s.Camera.startShake(0.2 * force)
		}
	case moment.RailHit, moment.RailRun:
		s.spawnRailEffects(event, a, top, now.Arcade)
	case moment.Launched:
		s.spawnRip(a, top, own)
	case moment.Dash:
		e.spray(spray{at: at.Plus(a.Look.low, top.Axis), velocity: top.Velocity.Scale(-0.6), scatter: 0.25, count: 14, tint: own})
	case moment.Drained:
		red := geom.V(1, 0.06, 0.08)
		e.spray(spray{at: at, scatter: 0.7, count: 20, tint: own})
		s.flashTop(a, at, red)
		s.Camera.startShake(0.5)
	case moment.Blocked, moment.Parried:
		steel := geom.V(0.55, 0.75, 1)
		e.spray(spray{at: at, scatter: 0.7, count: 20, tint: steel})
	case moment.Click:
		e.spray(spray{at: at.Plus(a.Look.high, top.Axis), velocity: geom.V(0, 0.3, 0), scatter: 0.2, count: 8, tint: geom.V(1, 0.06, 0.08)})
	case moment.Finished:
		if top.Finish == moment.Burst {
			e.ripple(at, geom.V(1, 0.6, 0.2), 0.15)
			e.flashes.start(flash{at: at.Plus(a.Look.low, top.Axis), strength: 2, vital: true, life: 0.5})
			e.spray(spray{at: at, radius: 0.8 * a.Look.radius, scatter: 1.2, count: 190})
			e.spray(spray{at: at, radius: 0.5 * a.Look.radius, scatter: 0.8, count: 40, tint: a.colour.Scale(1 / max(brightest(a.colour), 0.01))})
			s.Camera.startShake(1)
		}
	case moment.MeterFull:
		e.spray(spray{at: at, velocity: geom.V(0, 0.4, 0), scatter: 0.3, count: 14, tint: mesh.Light(SignatureColour(top.Signature))})
	case moment.SignatureOn:
		colour := mesh.Light(SignatureColour(top.Signature))
		e.ripple(at, colour, 0.11)
		e.spray(spray{at: at, radius: a.Look.radius, scatter: 0.7, count: 40, tint: colour})
		s.flashTop(a, at, colour)
		s.Camera.startShake(0.3)
	case moment.PlateFired:
		e.spray(spray{at: at, velocity: at.Flat().Unit().Scale(-0.8), scatter: 0.3, count: 40, tint: gateLight()})
		s.Camera.startShake(0.5)
	default:
	}
}

// spawnHit throws sparks from where two blades met. force is 1 for a hard hit.
func (s *Scene) spawnHit(event *moment.Event, force float64) {
	e := &s.effects
	at := event.Point
	// Each blade flings sparks its own way along the slide.
	slide := event.Slip.Unit().Scale(min(0.5+event.Slip.Len()/36, 1.4) * (0.6 + 0.6*force))
	scatter := 0.14 + 0.34*force
	e.spray(spray{at: at, velocity: slide, scatter: scatter, count: 2 + 60*force})
	e.spray(spray{at: at, velocity: slide.Neg(), scatter: scatter, count: 1 + 42*force})
	if force > 0.2 {
		e.flashes.start(flash{at: at, drift: slide.Scale(0.05), strength: 0.5 + 0.9*force, star: 0.006 + 0.006*force, vital: force > 1, life: 0.32})
		s.Camera.startShake(0.5 * force)
	}
}

// spawnGateEffects throws sparks from each pocket, and from each top as its clip flies off.
func (s *Scene) spawnGateEffects(now *moment.Moment) {
	for _, p := range s.arena.pockets {
		for _, side := range [...]float64{-0.7, 0, 0.7} {
			s.effects.spray(spray{at: geom.Polar(s.arena.Wall, s.arena.rim(), p.bearing+side*p.halfAngle), scatter: 0.3, count: 8, tint: gateLight()})
		}
	}
	for i := range s.tops {
		s.effects.spray(spray{at: now.Tops[i].Position.Plus(s.tops[i].Look.high, geom.Up()), velocity: geom.V(0, 0.4, 0), scatter: 0.15, count: 8, tint: gateLight()})
	}
}

func (s *Scene) drawEffects(f *drawlist.Frame) {
	s.drawRail(f)
	for _, r := range s.effects.ripples {
		t := r.age / rippleLife
		s.floorRing(f, r.at, r.radius*(0.3+0.7*math.Sqrt(t)), 0.002+0.012*t, glowing(r.colour, 2, min(0.7, 8*t)*(1-t)*(1-t)))
	}
	s.drawSparks(f, s.effects.pace)
	s.drawFlashes(f)
	s.drawCelebration(f)
}
