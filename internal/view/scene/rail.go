package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// railStations is the number of points along each of the rail's two arcs.
const railStations = 32

// slingSpeed is the speed, in m/s, from which a touch of the rail is a run. It is that of the arcade rules.
const slingSpeed = 0.9

// railOf returns the crest of the rail's arc on the +x side, from the cusp outward, or nil if the stadium has no rail.
func railOf(body *physics.StadiumBody) (crest []vec) {
	rail := body.Spec().Rail
	for i := 0; rail.Bend > 0 && i < railStations; i++ {
		x, z := body.RailPoint(units.Ratio(i) / (railStations - 1))
		crest = append(crest, geom.V(float64(x), float64(body.Height(x, z)+rail.Height)+6e-4, float64(z)))
	}
	return crest
}

// A railGlow is the light in the rail. Each arc is indexed by its side: 0 for +x and 1 for -x.
type railGlow struct {
	heat  [2][railStations]float64 // where gears have bitten, from 0 to 1
	run   [2]float64               // 1 at a run, falling to 0
	shown [2]float64               // follows run, so that the arc swells and does not flash
}

// runTime is the seconds for which an arc stays lit after a run.
const runTime = 1.1

func (g *railGlow) age(elapsed float64) {
	cooled := math.Exp(-2.2 * elapsed)
	for side := range g.heat {
		g.run[side] = max(0, g.run[side]-elapsed/runTime)
		g.shown[side] = min(g.run[side], g.shown[side]+elapsed/0.06)
		for i := range g.heat[side] {
			g.heat[side][i] *= cooled
		}
	}
}

// railPoint returns a station of one side's arc.
func (a *Arena) railPoint(side, station int) vec {
	p := a.rail[geom.Clamp(station, 0, railStations-1)]
	p.X *= float64(1 - 2*side)
	return p
}

// railColour is the stadium's accent, at full brightness.
func (a *Arena) railColour() vec {
	colour := mesh.Light(a.Accent)
	return colour.Scale(1 / max(brightest(colour), 0.01))
}

// spawnRailEffects heats the rail where a gear has bitten it, and for a run lights the whole arc.
func (s *Scene) spawnRailEffects(event *moment.Event, a *topView, top *moment.Top, arcade bool) {
	const spread = 0.014 // m of rail that one bite heats
	if s.arena.rail == nil {
		return
	}
	e := &s.effects
	side := 0
	if event.Point.X < 0 {
		side = 1
	}
	speed := top.Velocity.Len()
	if event.Kind == moment.RailHit {
		for i := range railStations {
			heat := min(speed, 1) * geom.Smoothstep(spread, 0, s.arena.railPoint(side, i).Sub(event.Point).Flat().Len())
			e.rail.heat[side][i] = max(e.rail.heat[side][i], heat)
		}
		e.spray(spray{at: event.Point, velocity: event.Slip.Unit().Scale(0.7), scatter: 0.3, count: 1 + 9*speed})
	}
	// Pure rules have no meter, and so no event for a run.
	if event.Kind == moment.RailRun || !arcade && speed >= slingSpeed && e.rail.run[side] == 0 {
		e.rail.run[side] = 1
		a.slung = slungTime
		e.flashes.start(flash{at: event.Point, drift: top.Velocity.Flat().Scale(0.05), tint: s.arena.railColour(), strength: 2, life: 0.6})
		e.spray(spray{at: event.Point, velocity: top.Velocity.Scale(-0.7), scatter: 0.5, count: 60})
		s.Camera.startShake(0.35)
	}
}

// drawRail draws the light in the rail: embers where it has been bitten, and after a run a white-hot arc under a curtain
// of light, with darts that race along it to the cusp.
func (s *Scene) drawRail(f *drawlist.Frame) {
	if s.arena.rail == nil {
		return
	}
	g := &s.effects.rail
	colour := s.arena.railColour()
	for side, run := range g.shown {
		hottest := run
		for _, heat := range g.heat[side] {
			hottest = max(hottest, heat)
		}
		if hottest < 0.02 {
			continue
		}
		line := func(width float64, ink func(heat float64) mgl32.Vec4) {
			s.curve(&f.Air, railStations-1, func(t float64) (vec, float64, mgl32.Vec4) {
				i := int(math.Round(t * (railStations - 1)))
				return s.arena.railPoint(side, i), width, ink(max(run, g.heat[side][i]) * min(1, 8*(1-t)))
			})
		}
		line(0.016, func(heat float64) mgl32.Vec4 { return glowing(colour, 1.5, 0.5*heat) })
		line(0.004, func(heat float64) mgl32.Vec4 {
			return glowing(whitened(colour, 0.6*heat*heat), 2+3*heat*s.Flashes, min(1, 2*heat))
		})
		if run > 0 {
			s.drawRailCurtain(f, side, run, colour)
		}
	}
}

func (s *Scene) drawRailCurtain(f *drawlist.Frame, side int, run float64, colour vec) {
	const (
		height = 0.05 // m
		darts  = 6
	)
	a := s.arena
	wall(&f.Air, railStations-1, func(along float64) (vec, float64, mgl32.Vec4) {
		rays := 0.75 + 0.25*math.Sin(26*along+22*s.effects.clock)
		foot := a.railPoint(side, int(math.Round(along*(railStations-1))))
		return foot, height * rays * math.Sqrt(run), glowing(colour, 1.8, 0.55*run*min(1, 5*(1-along), 0.3+8*along))
	})
	for dart := range darts {
		along := geom.Fraction(float64(dart)/darts - 1.6*s.effects.clock)
		place := along * (railStations - 2)
		inner := a.railPoint(side, int(place))
		outer := a.railPoint(side, int(place)+1)
		way := inner.Sub(outer).Flat().Unit()
		at := inner.Lerp(outer, geom.Fraction(place)).Plus(0.011*float64(1-2*side), geom.Up().Cross(way))
		s.decal(f, drawlist.Chevron, at, 0.0075, way.Bearing(), glowing(colour, 2.6, min(1, 2*run)*min(1, 2*swell(along))))
	}
}
