package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
)

// How a top's look follows the rate at which it turns on the screen, in rad/s.
const (
	sharpRate   = 45  // below this it is the solid mesh
	blurredRate = 110 // above this it is all blur
	ringsRate   = 620 // here the blur is at its longest
	// maxDrawnRate limits how fast the drawn angle turns. At 60 Hz a twelve-bladed layer would seem to run
	// backwards not far above it.
	maxDrawnRate = 26
	// ghostRate is that of the ghost of a blurred top's blades, which is slow enough for the eye to read their shape.
	ghostRate = 11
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
	slung    float64     // s for which it keeps the wake of a rail run
	trail    trail
	colour   vec        // that it mostly wears
	paint    mgl32.Vec4 // if that is not its own

	call     string  // what its tag last announced
	callLeft float64 // s
	tagBelow float64 // s for which its tag is to stay under it

	mechanismPhase float64 // the angle at which its hardware is drawn
	ringPhase      float64 // and that of the arrows which show its direction
}

// slungTime is the seconds for which a top has a wake after the rail has slung it.
const slungTime = 0.45

// castTops starts a view for each role.
func (s *Scene) castTops(roles []Role) {
	s.tops = s.tops[:0]
	s.Camera.smallest = math.Inf(1)
	for _, role := range roles {
		s.tops = append(s.tops, topView{Role: role})
		s.Camera.smallest = min(s.Camera.smallest, role.Look.radius)
	}
	s.paintTwins()
}

// updateTops animates the tops and their effects. At a cut, it drops whatever belongs to another time.
func (s *Scene) updateTops(now *moment.Moment, elapsed, speed float64) {
	const hitStopEffects = 0.5 // the sparks fly on through a hit-stop, which holds the tops
	if s.Camera.takeOrder(now, elapsed) {
		s.effects.clear()
		for i := range s.tops {
			s.tops[i].trail = trail{}
			s.tops[i].glow = vec{}
		}
	}
	if s.Camera.Take.HitStop {
		s.effects.age(elapsed, hitStopEffects, s.arena)
	} else {
		s.effects.age(elapsed, speed, s.arena)
	}
	for i := range s.tops {
		a := &s.tops[i]
		top := &now.Tops[i]
		a.update(top, now.Phase, elapsed, speed)
		if now.Phase >= moment.Battle {
			a.trail.follow(top, top.Axis.Scale(a.Look.low), s.wakeColour(i, top), elapsed*speed, s.onFloor)
		}
	}
}

// wakeColour returns the colour of the wake that a top is making, or black.
func (s *Scene) wakeColour(seat int, top *moment.Top) vec {
	switch {
	case s.tops[seat].slung > 0:
		return s.arena.railColour().Scale(min(1, 3*s.tops[seat].slung/slungTime))
	case top.Signature == parts.Sprint && top.Stage == moment.Deployed:
		return mesh.Light(SignatureColour(parts.Sprint))
	case top.Move == moment.Dashing:
		return mesh.Light(PlayerColour(seat))
	}
	return vec{}
}

// drawTops draws each top with all that belongs to it.
func (s *Scene) drawTops(f *drawlist.Frame, now *moment.Moment) {
	take := &s.Camera.Take
	inPlay := now.Phase == moment.Battle || take.Replaying
	plain := take.Shot.Kind == director.CloseUp || take.Shot.Kind == director.Victor // nobody has to read the tops then
	for i := range s.tops {
		top := &now.Tops[i]
		s.drawTrail(f, i, now)
		s.drawTop(f, i, top, now.Phase)
		if top.Finish != moment.Burst {
			s.drawMechanism(f, i, top)
		}
		if now.Phase <= moment.Countdown || s.tops[i].released < launcherExit {
			s.drawLauncher(f, i, now)
		}
		if top.Finish != moment.Spinning {
			continue
		}
		s.drawAura(f, i, now)
		if !plain {
			s.drawSpinRing(f, i, now)
			s.drawLock(f, i, top, float64(now.Gates))
		}
		if inPlay && (!plain || top.Move > moment.WindingUp) {
			s.drawMove(f, i, top)
		}
	}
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
	a.slung = max(0, a.slung-elapsed*speed)
}

// turn advances the drawn angle. A top that turns slowly enough on the screen is drawn at its true angle, so that slow
// motion shows the very blade that hits. A faster one is drawn turning at no more than maxDrawnRate.
func (a *topView) turn(truePhase, turning, elapsed float64) {
	if math.Abs(turning) > maxDrawnRate {
		rate := geom.Lerp(maxDrawnRate, ghostRate, geom.Smoothstep(sharpRate, blurredRate, math.Abs(turning)))
		a.phase += elapsed * math.Copysign(rate, turning)
		a.lag = math.Remainder(truePhase-a.phase, geom.Tau)
		return
	}
	a.lag *= math.Exp(-8 * elapsed) // catch up smoothly
	a.phase = truePhase - a.lag
}

func (s *Scene) drawTop(f *drawlist.Frame, seat int, top *moment.Top, phase moment.Phase) {
	a := &s.tops[seat]
	look := a.Look
	solid := drawlist.Solid{Mesh: look.Mesh, Group: drawlist.AllGroups, Opacity: 1, Glow: single(a.glow.Scale(s.Flashes)), Paint: a.paint, Shadow: true}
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
	addSpinning(f, look, solid, a.rate, a.meshSense(top))
	s.drawShake(f, seat, top)
}

// meshSense returns 1 if a top's mesh turns anticlockwise in its own frame, which may be mirrored, and otherwise -1.
func (a *topView) meshSense(top *moment.Top) float64 {
	if top.Reversed && !a.Look.KeepsHand {
		return math.Copysign(1, float64(-top.Spin))
	}
	return math.Copysign(1, float64(top.Spin))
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
func addSpinning(f *drawlist.Frame, look *TopLook, solid drawlist.Solid, rate, sense float64) {
	blurred := geom.Smoothstep(sharpRate, blurredRate, rate)
	if blurred > 0 {
		level := sense * geom.Lerp(0.55, 1, geom.Ramp(0, 1, math.Log(rate/sharpRate)/math.Log(ringsRate/sharpRate)))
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
