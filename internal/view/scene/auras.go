package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
)

// An aura is the light round a top whose signature is out. Each signature has a shape and a motion of its own as well
// as a colour, and all of them leave the top's face clear.
type aura struct {
	*Scene
	frame    *drawlist.Frame
	top      *moment.Top
	view     *topView
	colour   vec
	strength float64 // from 0 to 1
	radius   float64 // of the top
	sense    float64 // 1 if it spins anticlockwise, or -1
	foot     vec     // the floor under it
	clock    float64 // s
}

// ink returns the aura's colour as a sprite's. heat whitens and brightens it.
func (a *aura) ink(heat, opacity float64) mgl32.Vec4 {
	return glowing(whitened(a.colour, 0.25*heat*heat*heat), 0.95+1.9*heat*heat, opacity*a.strength)
}

func (s *Scene) drawAura(f *drawlist.Frame, seat int, now *moment.Moment) {
	top := &now.Tops[seat]
	view := &s.tops[seat]
	extension := geom.Clamp(float64(top.Extension()), 0, 1)
	if extension == 0 || top.Finish != moment.Spinning {
		return
	}
	a := aura{
		Scene: s, frame: f, top: top, view: view, colour: mesh.Light(SignatureColour(top.Signature)), strength: extension,
		radius: view.Look.radius, sense: math.Copysign(1, float64(top.Spin)), foot: s.onFloor(top.Position), clock: s.effects.clock,
	}
	if s.Flashes > 0 {
		f.AddLight(drawlist.Light{Position: single(a.foot.Plus(0.008, geom.Up())), Colour: single(a.colour.Scale(0.55 * extension * s.Flashes)), Radius: 0.035})
	}
	if top.Stage == moment.Deploying && s.Camera.order.Kind != director.CloseUp { // from so low, the shafts would bar the view
		a.drawTell(extension)
	}
	a.strength = geom.Smoothstep(0.5, 1, extension)
	switch top.Signature {
	case parts.Claws:
		a.drawSlashes()
	case parts.Leech:
		a.drawVortex(now, seat)
	case parts.Hammer:
		a.drawSwing()
	case parts.Sprint:
		a.drawLightning()
	case parts.Anchor:
		a.drawMoorings()
	case parts.Glide:
		a.drawGimbals()
	case parts.NoSignature:
	}
}

// drawTell gathers shafts of light in on the top, as its signature comes due.
func (a *aura) drawTell(progress float64) {
	const shafts = 10
	a.strength = min(1, 2*swell(progress))
	radius := a.radius * geom.Lerp(2.4, 1.25, progress)
	a.floorRing(a.frame, a.foot, radius, 0.004, a.ink(0.6, 1))
	for i := range shafts {
		foot := a.onFloor(a.foot.Add(geom.Polar(radius, 0, geom.Tau*float64(i)/shafts+1.5*a.sense*progress)))
		height := (0.025 + 0.05*scatter(i, 0)) * (0.4 + progress)
		a.streak(&a.frame.Air, foot.Plus(height, geom.Up()), foot, 0.002, shade(0), a.ink(0.7, 0.9))
	}
}

// drawSlashes is Claws: each claw rakes three gashes through the air, which flare outward behind it.
func (a *aura) drawSlashes() {
	const (
		claws = 3
		sweep = 1.75 // rad
	)
	for claw := range claws {
		head := a.view.mechanismPhase + geom.Tau*float64(claw)/claws
		for gash := range 3 {
			rank := float64(gash)
			plane := a.circleOn(a.top, a.view.Look.face+0.001*rank)
			cut := func(width float64, colour mgl32.Vec4) {
				a.curve(&a.frame.Air, 12, func(t float64) (vec, float64, mgl32.Vec4) {
					at := plane.at(a.radius*(1.28+0.26*rank+0.5*t*t), head-a.sense*(0.15*rank+sweep*t*(1-0.15*rank)))
					return at, width * math.Sqrt(t) * (1 - t) * (2.2 - 0.4*rank), colour.Mul(float32(1 - t*t))
				})
			}
			cut(0.007, glowing(a.colour, 2, 0.85*a.strength))
			cut(0.0022, glowing(geom.V(1, 0.3, 0.2), 4, a.strength))
		}
	}
}

// drawVortex is Leech: arms that spiral in over the floor, and tendrils to any rival that is near enough to feed on.
func (a *aura) drawVortex(now *moment.Moment, seat int) {
	const (
		arms  = 5
		reach = 0.03 // m between two rims
	)
	a.decal(a.frame, drawlist.Disc, a.foot, 2.5*a.radius, 0, paint(a.colour.Scale(0.05), 0.75*a.strength))
	for arm := range arms {
		a.floorLine(a.frame, 18, func(t float64) (vec, float64, mgl32.Vec4) {
			bearing := geom.Tau*float64(arm)/arms + a.sense*(2.6*t+2*a.clock)
			pulse := geom.Fraction(t - 1.6*a.clock + 0.4*float64(arm))
			return a.foot.Add(geom.Polar(a.radius*geom.Lerp(2.7, 0.7, math.Sqrt(t)), 0, bearing)), 0.001 + 0.005*swell(t), a.ink(pulse*pulse, min(1, 3*t))
		})
	}
	for other := range now.Tops {
		prey := &now.Tops[other]
		way := a.top.Position.Sub(prey.Position)
		nearness := geom.Smoothstep(reach, reach/3, way.Len()-a.radius-a.tops[other].Look.radius)
		if other == seat || nearness == 0 || prey.Finish != moment.Spinning {
			continue
		}
		side := way.Cross(geom.Up()).Unit()
		for tendril := -1; tendril <= 1; tendril++ {
			a.curve(&a.frame.Air, 12, func(t float64) (vec, float64, mgl32.Vec4) {
				sway := 0.012*float64(tendril) + 0.003*math.Sin(9*t-14*a.clock+2*float64(tendril))
				at := prey.Position.Plus(0.2+0.6*t, way).Plus(a.view.Look.face+0.012*swell(t), geom.Up()).Plus(sway*(0.5+swell(t)), side)
				return at, 0.002 * (0.3 + swell(t)), a.ink(geom.Fraction(t-2.5*a.clock), nearness*min(1, 2*swell(t)))
			})
		}
	}
}

// drawSwing is Hammer: one heavy comet behind the weight, and a broken wall of shock that rolls out at each of its turns.
func (a *aura) drawSwing() {
	const (
		blocks   = 6
		segments = 5
	)
	head := a.view.mechanismPhase
	plane := a.circleOn(a.top, a.view.Look.face+0.004)
	plane.comet(&a.frame.Air, 1.55*a.radius, 0.02, head, head-3.8*a.sense, glowing(geom.V(1, 0.16, 0.01), 1.5, 0.9*a.strength))
	plane.comet(&a.frame.Air, 1.55*a.radius, 0.008, head, head-2.8*a.sense, a.ink(1, 1))
	for _, lag := range [...]float64{0, 0.5} {
		age := geom.Fraction(a.sense*head/geom.Tau + lag)
		radius := a.radius * (1.3 + 1.4*math.Sqrt(age))
		ink := a.ink(0.8*(1-age), min(1, 8*age)*(1-age))
		for block := range blocks {
			foot := func(t float64) vec {
				return a.onFloor(a.foot.Add(geom.Polar(radius, 0, geom.Tau*(float64(block)+lag+0.72*t)/blocks)))
			}
			a.floorLine(a.frame, segments, func(t float64) (vec, float64, mgl32.Vec4) { return foot(t), 0.005, ink })
			wall(&a.frame.Air, segments, func(t float64) (vec, float64, mgl32.Vec4) { return foot(t), 0.016 * (1 - 0.6*age), ink.Mul(0.7) })
		}
	}
}

// drawLightning is Sprint: bolts that crawl from the tyre over the floor, and chevrons that point the way it runs.
func (a *aura) drawLightning() {
	const (
		bolts    = 6
		kinks    = 9
		chevrons = 3
	)
	for bolt := range bolts {
		// Each bolt grows and fades in turn, so that their light together stays level.
		life := 2.5*a.clock + float64(bolt)/bolts
		strike := bolts*int(life) + bolt
		bearing := geom.Tau * (float64(bolt*5%bolts) + scatter(strike, 0)) / bolts
		age := geom.Fraction(life)
		at := a.foot.Add(geom.Polar(0.8*a.radius, 0, bearing))
		fork := at
		for i := range kinks {
			// step returns the end of the next stretch from a point, which veers from the way outward.
			step := func(from vec, stream int) vec {
				veer := 2.3 * (scatter(strike, i+stream) - 0.5)
				to := from.Add(geom.Polar(a.radius*(0.1+0.24*scatter(strike, i+stream+kinks)), 0, bearing+veer))
				return a.onFloor(to).Plus(0.002+0.004*scatter(strike, i+stream+2*kinks), geom.Up())
			}
			shown := geom.Clamp(4*kinks*age-float64(i), 0, 1) * min(1, 2.5*(1-age))
			width := 1 - 0.8*float64(i)/kinks
			next := step(at, 1)
			a.streak(&a.frame.Air, at, next, 0.009*width, a.ink(0, 0.3*shown), a.ink(0, 0.3*shown))
			a.streak(&a.frame.Air, at, next, 0.0008+0.0016*width, a.ink(1, shown), a.ink(1, shown))
			forked := next
			if i > kinks/3 {
				forked = step(fork, 1+3*kinks)
				a.streak(&a.frame.Air, fork, forked, 0.0012, a.ink(0.7, shown), a.ink(0.7, shown))
			}
			at = next
			fork = forked
		}
	}
	way := a.top.Velocity.Flat()
	for i := range chevrons {
		along := geom.Fraction(float64(i)/chevrons + 2*a.clock)
		ink := a.ink(0.5, swell(along)*geom.Smoothstep(0.05, 0.3, way.Len()))
		a.decal(a.frame, drawlist.Chevron, a.foot.Plus(a.radius*(1.5+1.4*along), way.Unit()), 0.011, way.Bearing(), ink)
	}
}

// drawMoorings is Anchor: four stakes of light, joined in a square, with a chain from each to the top. Nothing in it turns.
func (a *aura) drawMoorings() {
	const (
		stakes = 4
		links  = 5
	)
	stake := func(i float64) vec {
		return a.onFloor(a.foot.Add(geom.Polar(2.5*a.radius, 0, math.Pi/4+geom.Tau*i/stakes)))
	}
	for i := range stakes {
		foot := stake(float64(i))
		next := stake(float64(i + 1))
		for _, inset := range [...]float64{0, 0.12} {
			a.floorLine(a.frame, 6, func(t float64) (vec, float64, mgl32.Vec4) {
				return foot.Lerp(next, t).Lerp(a.foot, inset), 0.0045 - 0.022*inset, a.ink(0.5, 1)
			})
		}
		head := foot.Plus(0.016*a.strength, geom.Up())
		a.streak(&a.frame.Air, head.Plus(0.03, geom.Up()), foot, 0.011, shade(0), a.ink(0.2, 0.8))
		a.curve(&a.frame.Air, 4, func(t float64) (vec, float64, mgl32.Vec4) {
			return foot.Lerp(head, 1.3*t), 0.009 * min(t/0.75, 4*(1-t)), a.ink(1, 1)
		})
		hitch := a.top.Position.Plus(0.95*a.radius, foot.Sub(a.foot).Flat().Unit())
		for link := range links {
			from := hitch.Lerp(head, float64(link)/links)
			to := hitch.Lerp(head, (float64(link)+1.2)/links)
			along := to.Sub(from).Scale(0.5)
			if link%2 == 1 { // seen edge on
				a.streak(&a.frame.Air, from, to, 0.0022, a.ink(0.9, 1), a.ink(0.9, 1))
				continue
			}
			oval := circle{from.Add(along), along, along.Cross(a.Camera.eye.Sub(from)).Unit().Scale(0.0024)}
			a.curve(&a.frame.Air, 10, func(t float64) (vec, float64, mgl32.Vec4) { return oval.at(1, geom.Tau*t), 0.0018, a.ink(0.9, 1) })
		}
	}
}

// drawGimbals is Glide: two thin hoops that tumble slowly round the top, over calm ripples like those on a pond.
func (a *aura) drawGimbals() {
	const ripples = 2
	for hoop := range 2 {
		turn := (1.3 - 2.9*float64(hoop)) * a.clock
		level := geom.Polar(1, 0, turn+2*float64(hoop))
		lean := 0.36 + 0.1*float64(hoop)
		plane := circle{a.top.Position.Plus(0.004, geom.Up()), level, geom.Up().Cross(level).Turn(level, lean)}
		radius := a.radius * (1.5 + 0.25*float64(hoop))
		bead := 3 * a.sense * a.clock
		a.curve(&a.frame.Air, 40, func(t float64) (vec, float64, mgl32.Vec4) {
			return plane.at(radius, bead+a.sense*geom.Tau*t), 0.0018 + 0.0016*t*t, a.ink(t*t, 0.55+0.45*t)
		})
		a.billboard(&a.frame.Air, drawlist.Glow, plane.at(radius, bead), 0.007, 0, a.ink(1, 1))
	}
	for i := range ripples {
		age := geom.Fraction(float64(i)/ripples + 0.55*a.clock)
		a.floorRing(a.frame, a.foot, a.radius*(1.3+1.3*age), 0.002, a.ink(0.2, 0.6*min(1, 6*age)*(1-age)))
	}
}
