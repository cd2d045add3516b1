package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// How a top's look follows the rate at which it turns on the screen, in rad/s.
const (
	sharpRate   = 45  // below this it is the solid mesh
	blurredRate = 110 // above this it is all blur
	ringsRate   = 620 // here the blur is at its longest
	// maxDrawnRate limits how fast the drawn angle turns. At 60 Hz a twelve-bladed layer would seem to run
	// backwards not far above it.
	maxDrawnRate = 26
)

// A topView is the animation state of one top, which the simulation knows nothing of.
type topView struct {
	Role
	rate     float64     // rad per second of real time
	phase    float64     // the angle that is drawn
	lag      float64     // how far that is behind the true angle
	rattle   float64     // the moment's, smoothed over a few frames
	glow     vec         // fades after a hit or a move
	held     moment.Pose // where the launcher last had it
	wound    float64     // how far the ripcord is in, from 0 to 1
	released float64     // s since the launch
	trail    trail

	call     string  // what its tag last announced
	callLeft float64 // s
	tagBelow float64 // s for which its tag is to stay under it

	mechanismPhase float64 // the angle at which its hardware is drawn
	ringPhase      float64 // and that of the arrows which show its direction
}

func (a *topView) update(top *moment.Top, phase moment.Phase, elapsed, speed float64) {
	a.glow = a.glow.Scale(math.Exp(-9 * elapsed * speed))
	a.callLeft = max(0, a.callLeft-elapsed*speed)
	a.ringPhase += math.Copysign(2.4*elapsed*min(speed, 1), float64(top.Spin))
	if phase <= moment.Countdown {
		a.rate = 0
		a.held = top.Pose
		a.released = 0
		a.trail = trail{}
		if top.Winding { // pushing the cord in turns the top backwards
			push := min(1-a.wound, elapsed*speed/1.7)
			a.wound += push
			a.phase -= 9 * push * math.Copysign(1, float64(top.Spin))
		}
		if !top.Ready {
			a.wound = 0
		}
		return
	}
	a.released += elapsed * speed
	turning := float64(top.Spin) * speed
	a.rate = math.Abs(turning)
	a.turn(top.Phase, turning, elapsed)
	a.turnMechanism(turning, elapsed)
	a.rattle = geom.Lerp(float64(top.Rattle), a.rattle, math.Exp(-12*elapsed))
	a.trail.follow(top.Position.Plus(a.Look.low, top.Axis), elapsed*speed, top.Finish == moment.Spinning)
}

// turn advances the drawn angle. A top that turns slowly enough on the screen is drawn at its true angle, so that slow
// motion shows the very blade that hits. A faster one is drawn turning at no more than maxDrawnRate.
func (a *topView) turn(truePhase, turning, elapsed float64) {
	if math.Abs(turning) > maxDrawnRate {
		a.phase += elapsed * math.Copysign(maxDrawnRate, turning)
		a.lag = math.Remainder(truePhase-a.phase, geom.Tau)
		return
	}
	a.lag *= math.Exp(-8 * elapsed) // catch up smoothly
	a.phase = truePhase - a.lag
}

func (s *Scene) drawTop(f *drawlist.Frame, seat int, top *moment.Top, phase moment.Phase) {
	a := &s.tops[seat]
	look := a.Look
	solid := drawlist.Solid{Mesh: look.Mesh, Group: drawlist.AllGroups, Opacity: 1, Glow: single(a.glow.Scale(s.Flashes)), Shadow: true}
	if top.Finish == moment.Burst {
		for group, pose := range top.Pieces {
			s.drawShadow(f, pose.Position, look.radius*[...]float64{1, 0.85, 0.4}[group])
			solid.Group = int32(group)
			solid.Transform = look.placePiece(group, pose, top.Reversed)
			f.Solids = append(f.Solids, solid)
		}
		return
	}
	pose := top.Pose
	pose.Phase = a.phase
	solid.Transform = look.place(pose, top.Reversed)
	solid.Opacity = float32(bodyOpacity(top))
	s.drawShadow(f, top.Position, look.radius)
	if top.Finish == moment.Spinning && phase >= moment.Battle {
		s.decal(f, drawlist.Glow, top.Position.Plus(look.low, top.Axis), 0.014, 0, shade(0.8))
	}
	addSpinning(f, look, solid, a.rate)
	s.drawShake(f, seat, top)
}

// sideColour returns the colour of a seat's side: its team's if there are teams, and otherwise its own.
func sideColour(now *moment.Moment, seat int) vec {
	if now.Teams {
		seat = now.Tops[seat].Team
	}
	return mesh.Light(PlayerColour(seat))
}

// drawSpinRing rings a top in its side's colour, with arrows that run the way it spins. While that is a secret, the
// ring is plain.
func (s *Scene) drawSpinRing(f *drawlist.Frame, seat int, now *moment.Moment) {
	const (
		arrows = 3
		width  = 0.0016 // m
	)
	a := &s.tops[seat]
	top := &now.Tops[seat]
	ring := s.circleOn(top, 0)
	radius := a.Look.radius + 0.0045
	tint := paint(sideColour(now, seat).Scale(1.3), 0.95*(1-0.7*float64(top.Extension())))
	if top.Spin == 0 {
		ring.stroke(&f.Air, radius, width, 0, geom.Tau, tint)
		return
	}
	for i := range arrows {
		from := a.ringPhase + geom.Tau*float64(i)/arrows
		ring.arrow(&f.Air, radius, width, from, from+math.Copysign(0.8*geom.Tau/arrows, float64(top.Spin)), tint)
	}
}

// addSpinning draws a top sharp, blurred, or fading from one to the other.
func addSpinning(f *drawlist.Frame, look *TopLook, solid drawlist.Solid, rate float64) {
	blurred := geom.Smoothstep(sharpRate, blurredRate, rate)
	if blurred > 0 {
		level := (drawlist.BlurLevels - 1) * geom.Clamp(math.Log(rate/sharpRate)/math.Log(ringsRate/sharpRate), 0, 1)
		blur := drawlist.Blur{Solid: solid, Texture: look.texture, Level: float32(level)}
		blur.Mesh = look.swept
		blur.Opacity *= float32(min(1, 2*blurred))
		blur.Shadow = solid.Shadow && blurred == 1
		f.Blurs = append(f.Blurs, blur)
	}
	if blurred < 1 {
		solid.Opacity *= float32(1 - blurred*blurred)
		f.Solids = append(f.Solids, solid)
	}
}

func (s *Scene) sortBlurs(f *drawlist.Frame) {
	distance := func(b *drawlist.Blur) float32 { return b.Transform.Col(3).Vec3().Sub(f.View.Eye).LenSqr() }
	slices.SortFunc(f.Blurs, func(a, b drawlist.Blur) int { return cmp.Compare(distance(&b), distance(&a)) })
}

// drawShadow darkens the floor under a body. The shadow map takes away only the
// key light, so a fainter patch stands for the sky that the body hides.
func (s *Scene) drawShadow(f *drawlist.Frame, centre vec, radius float64) {
	above := max(0, centre.Y-s.arena.Height(centre.X, centre.Z))
	s.decal(f, drawlist.Disc, centre, 1.2*radius, 0, shade(0.45/(1+30*above)))
	s.drawFlatShadow(f, centre, above, radius)
}

// launcherExit is the seconds in which a launcher is pulled away.
const launcherExit = 0.45

func (s *Scene) drawLauncher(f *drawlist.Frame, a *topView) {
	leaving := a.released / launcherExit
	outward := a.held.Position.Flat().Unit()
	pose := moment.Pose{Axis: a.held.Axis, Reference: outward.Neg().Across(a.held.Axis).Unit()}
	pose.Position = a.held.Position.Plus(a.Look.high+0.4*leaving*leaving*leaving, pose.Axis).Plus(0.5*leaving*leaving*leaving, outward)
	place := transform(pose, 1)
	solid := drawlist.Solid{Mesh: s.props.launcher, Group: drawlist.AllGroups, Transform: place, Opacity: 1, Shadow: true}
	f.Solids = append(f.Solids, solid)
	pulled := 0.03*(1-a.wound) + 0.05*min(1, 8*leaving)
	solid.Mesh = s.props.ripcord
	solid.Transform = place.Mul4(mgl32.Translate3D(0, 0, float32(pulled)))
	f.Solids = append(f.Solids, solid)
}
