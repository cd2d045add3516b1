package scene

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

const (
	maxSparks = 640
	// sparkGravity is less than the real 9.8 m/s², at which a spark would be down within three frames.
	sparkGravity = 4.5
	sparkDrag    = 3.2 // per second
)

// A spark is a speck of hot metal, or with a tint a mote of coloured light.
type spark struct {
	at, velocity vec
	tint         vec // black for metal
	age, life    float64
	size         float64 // about 1
	floor        float64 // the height of the floor under it
}

// sparks are those that are alight.
type sparks struct {
	random geom.Random
	live   []spark
}

// A spray is a burst of sparks.
type spray struct {
	at, velocity vec     // the mean velocity, in m/s
	scatter      float64 // m/s
	radius       float64 // of the circle round at that they start from, in m
	count        float64 // its fractional part is the chance of one more
	tint         vec
}

// emit starts a spray that began at some time in the last elapsed seconds.
func (all *sparks) emit(s spray, elapsed float64) {
	r := &all.random
	for n := int(s.count + r.Between(0, 1)); n > 0 && len(all.live) < maxSparks; n-- {
		vigour := r.Between(0, 1)
		thrown := s.velocity.Scale(0.2+1.1*vigour).Plus(s.scatter*r.Between(0.2, 1.2), r.InCube(1).Unit()).Plus(0.55*s.scatter, geom.Up())
		all.live = append(all.live, spark{
			at: s.at.Plus(s.radius, thrown.Flat().Unit()).Plus(r.Between(0, elapsed), thrown), velocity: thrown, tint: s.tint, life: 0.22 + 0.7*r.Between(0, 1)*r.Between(0.3, 1),
			size: 0.6 + 0.9*vigour*r.Between(0, 1), floor: math.Inf(-1),
		})
	}
}

// fly moves the sparks on by some seconds. They bounce off the floor and the wall.
func (all *sparks) fly(elapsed float64, arena *Arena) {
	const (
		bounce = 0.5   // of the speed into a surface that comes back
		step   = 0.001 // m, over which the floor's slope is taken
	)
	drag := math.Exp(-sparkDrag * elapsed)
	for i := range all.live {
		p := &all.live[i]
		p.age += elapsed
		p.velocity = p.velocity.Scale(drag).Plus(-sparkGravity*elapsed, geom.Up())
		inside := p.at.Flat().Len() <= arena.Wall
		p.at = p.at.Plus(elapsed, p.velocity)
		if inside && p.at.Flat().Len() > arena.Wall {
			p.at = p.at.Flat().Limit(arena.Wall-1e-4).Plus(p.at.Y, geom.Up())
			p.velocity = rebound(p.velocity, p.at.Flat().Unit().Neg(), bounce)
		}
		p.floor = arena.Height(p.at.X, p.at.Z)
		if p.at.Y < p.floor {
			p.at.Y = p.floor
			normal := geom.V(p.floor-arena.Height(p.at.X+step, p.at.Z), step, p.floor-arena.Height(p.at.X, p.at.Z+step)).Unit()
			p.velocity = rebound(p.velocity, normal, bounce)
		}
	}
	all.live = slices.DeleteFunc(all.live, func(p spark) bool { return p.age >= p.life })
}

func rebound(velocity, normal vec, bounce float64) vec {
	return velocity.Plus(-(1+bounce)*min(0, velocity.Dot(normal)), normal)
}

// incandescence returns the light of metal at a heat from 0 to 1: dull red, orange, yellow and white.
func incandescence(heat float64) vec {
	ramp := [...]vec{{X: 0.5, Y: 0.012, Z: 0.004}, {X: 1.8, Y: 0.1, Z: 0.01}, {X: 3.6, Y: 0.65, Z: 0.04}, {X: 5.5, Y: 2, Z: 0.25}, {X: 7, Y: 5.5, Z: 3.5}}
	place := geom.Clamp(heat, 0, 1) * float64(len(ramp)-1)
	i := min(int(place), len(ramp)-2)
	return ramp[i].Lerp(ramp[i+1], place-float64(i))
}

// light returns what the spark gives off at a heat.
func (p *spark) light(heat float64) vec {
	if p.tint == (vec{}) {
		return incandescence(heat)
	}
	return whitened(p.tint, 0.4*heat*heat*heat).Scale(0.6 + 3.4*heat)
}

// drawSparks draws each spark as the streak that it makes in one exposure, and a spot on the floor under those that
// are low. pace is that of game time, since slow motion shortens the exposure.
func (s *Scene) drawSparks(f *drawlist.Frame, pace float64) {
	const (
		width     = 0.0021 // rad: a spark is a point of light, so it is no wider from close by
		lowest    = 2.2    // pixels of width, under which a streak would break up
		whiteTime = 0.04   // s
		spotFrom  = 0.012  // m above the floor
	)
	exposure := geom.Lerp(0.011, 0.02, min(pace, 1))
	c := &s.Camera
	for i := range s.effects.sparks.live {
		p := &s.effects.sparks.live[i]
		left := 1 - p.age/p.life
		heat := left * (0.62 + 0.38*math.Exp(-p.age/whiteTime))
		// A spray starts as one point, where its sparks at full strength would add up to a blot.
		opacity := min(1, 5*left, 0.3+p.age/whiteTime)
		distance := p.at.Sub(c.eye).Len()
		wide := max(width*p.size*distance, lowest*c.PixelAngle()*distance)
		back := p.velocity.Scale(-min(exposure, p.age+0.004))
		back = back.Plus(wide, back.Unit())
		across := back.Cross(c.eye.Sub(p.at)).Unit().Scale(wide / 2)
		tail := p.at.Add(back)
		band(&f.Air, [2]vec{tail.Plus(-0.5, across), tail.Plus(0.5, across)}, [2]vec{p.at.Sub(across), p.at.Add(across)},
			glowing(p.light(heat-0.35), 1, 0.15*opacity), glowing(p.light(heat), 1, opacity))
		if above := p.at.Y - p.floor; above < spotFrom && p.size > 0.9 {
			spot := geom.V(p.at.X, p.floor+0.0015, p.at.Z)
			radius := 0.003 + 0.4*above
			quad(&f.Ground, drawlist.Glow, spot, geom.V(radius, 0, 0), geom.V(0, 0, radius), additive(p.light(heat-0.2).Scale(0.3*opacity*(1-above/spotFrom))))
		}
	}
}
