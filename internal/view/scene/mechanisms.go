package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// maxMechanismRate, in rad/s, is how fast a mechanism is drawn turning on a top that is a blur. It is slow enough for
// the eye to follow one claw.
const maxMechanismRate = 7

// turnMechanism advances the angle at which the mechanism is drawn. On a top that is drawn at its true angle, it
// falls in with that.
func (a *topView) turnMechanism(turning, elapsed float64) {
	if math.Abs(turning) > maxDrawnRate {
		a.mechanismPhase += elapsed * math.Copysign(maxMechanismRate, turning)
		return
	}
	a.mechanismPhase += elapsed * turning
	a.mechanismPhase += (1 - math.Exp(-8*elapsed)) * math.Remainder(a.phase-a.mechanismPhase, geom.Tau)
}

// A fitting is a frame on a top in which a piece of hardware is placed: y is up the axis from the centre of mass, and
// lengths are as on a top of nominalRadius.
type fitting struct {
	frame  *drawlist.Frame
	place  mgl32.Mat4
	scale  float64
	opaque float64
	shadow bool
}

func (s *Scene) fit(f *drawlist.Frame, seat int, top *moment.Top) fitting {
	a := &s.tops[seat]
	pose := top.Pose
	pose.Phase = a.mechanismPhase
	scale := a.Look.radius / nominalRadius
	return fitting{frame: f, place: mirrored(transform(pose, scale), top.Spin < 0), scale: scale, opaque: 1, shadow: len(s.tops) <= 2} // a melee has too many to draw again
}

// add puts a mesh at a bearing, some way out from the axis and at a true height, and turns it there by an angle.
func (t *fitting) add(m *mesh.Mesh, bearing, out, height, turn, size float64) {
	local := mgl32.HomogRotate3DY(float32(bearing)).Mul4(mgl32.Translate3D(float32(out), float32(height/t.scale), 0)).
		Mul4(mgl32.HomogRotate3DY(float32(turn))).Mul4(mgl32.Scale3D(float32(size), float32(size), float32(size)))
	t.frame.Solids = append(t.frame.Solids, drawlist.Solid{
		Mesh: m, Group: drawlist.AllGroups, Transform: t.place.Mul4(local), Opacity: float32(t.opaque), Shadow: t.shadow && t.opaque == 1,
	})
}

// inDriver reports whether a signature's mechanism is under the top, where the layer hides it.
func inDriver(signature parts.Signature) bool {
	return signature == parts.Sprint || signature == parts.Anchor || signature == parts.Glide
}

// bodyOpacity lets a driver's mechanism be seen through the top, during its tell.
func bodyOpacity(top *moment.Top) float64 {
	if top.Stage != moment.Deploying || !inDriver(top.Signature) {
		return 1
	}
	progress := float64(top.StageProgress)
	return 1 - 0.75*geom.Smoothstep(0, 0.15, progress)*geom.Smoothstep(1, 0.85, progress)
}

// drawMechanism draws a signature's moving parts, as far out as they are.
func (s *Scene) drawMechanism(f *drawlist.Frame, seat int, top *moment.Top) {
	if top.Stage == moment.Stowed {
		return
	}
	h := &s.props.hardware
	look := s.tops[seat].Look
	extension := float64(top.Extension())
	out := geom.Smoothstep(0.2, 0.95, extension)
	rise := geom.Smoothstep(0, 0.2, extension) // a layer's parts first come up out of its face
	face := look.face - 0.005*(1-rise)
	t := s.fit(f, seat, top)
	t.opaque = rise
	switch top.Signature {
	case parts.Claws:
		pin := nominalRadius + float64(match.ClawReach)/t.scale - clawLength
		for i := range match.ClawCount {
			t.add(h.claw, geom.Tau*float64(i)/match.ClawCount, pin, face, 1.75*(1-out), 1)
		}
	case parts.Leech:
		reach := nominalRadius + (float64(match.PadReach)+0.0008)/t.scale // with enough more to cover the teeth
		t.add(h.pads, 0, 0, face, 0, geom.Lerp(0.62, reach/padRadius, out))
	case parts.Hammer:
		t.add(h.slide, 0, 0, face+0.001, 0, 1)
		t.add(h.weight, 0, out*(nominalRadius+float64(match.HammerReach)/t.scale-weightRadius), face+0.002, 0, 1)
	case parts.Sprint, parts.Anchor, parts.Glide:
		t.add(h.plungers[top.Signature], 0, 0, look.high-0.003+0.012*rise*(1-out)+0.003*rise, 0, 1)
		// What it pushes down lies on the floor, and does not lean with the top. An anchor's ring does not turn either.
		pose := s.floorPose(top.Position.Plus(look.low, top.Axis), top.Rescue)
		if top.Signature != parts.Anchor {
			pose.Phase = s.tops[seat].mechanismPhase
		}
		t.place = transform(pose, t.scale)
		foot := [...]*mesh.Mesh{parts.Sprint: h.tyre, parts.Anchor: h.skirt, parts.Glide: h.bearing}[top.Signature]
		t.add(foot, 0, 0, 0.011*(1-out), 0, geom.Lerp(0.55, 1, geom.Smoothstep(0, 0.6, extension)))
	case parts.NoSignature:
	}
}

// floorPose lies on the floor under a tip, or at the tip itself while that is in the air or on a plate.
func (s *Scene) floorPose(tip vec, rescue moment.Rescue) moment.Pose {
	pose := moment.Pose{Position: tip, Axis: geom.Up(), Reference: geom.V(1, 0, 0)}
	if rescue == moment.NoRescue {
		const step = 0.002
		at := func(x, z float64) vec { return s.onFloor(tip.Add(geom.V(x, 0, z))) }
		if normal := at(0, step).Sub(at(0, -step)).Cross(at(step, 0).Sub(at(-step, 0))).Unit(); normal.Y > 0.5 {
			pose.Axis = normal
		}
		pose.Reference = pose.Reference.Across(pose.Axis).Unit()
		pose.Position = tip.Plus(0.001, pose.Axis)
	}
	return pose
}

// drawLock draws the lock's clicks round the hub once any has slipped, and the clip that holds the last of them.
func (s *Scene) drawLock(f *drawlist.Frame, seat int, top *moment.Top, gates float64) {
	look := s.tops[seat].Look
	hasLock := look.pieces != [3]vec{}
	if gates > 0 && hasLock { // it flies off as the gates open
		t := s.fit(f, seat, top)
		t.opaque = geom.Smoothstep(0, 0.5, gates)
		t.add(s.props.hardware.clip, 0, 0, look.high+0.05*(1-gates), 3*(1-gates), 0.8)
	}
	slipped := min(moment.Clicks(top.Wear), moment.LockClicks)
	if slipped == 0 {
		return
	}
	danger := 1.0
	if slipped >= moment.LockClicks-1 {
		danger += 0.6 * s.Flashes * math.Sin(2*geom.Tau*s.time)
	}
	hub := s.circleOn(top, look.face+0.0012)
	hub.stroke(&f.Air, 0.41*look.radius, 0.17*look.radius, 0, geom.Tau, shade(0.8))
	for click := range moment.LockClicks {
		tint := paint(geom.V(1.1, 1.1, 1.2), 1)
		if click < slipped {
			tint = paint(geom.V(2, 0.02, 0.03).Scale(danger), 1)
		}
		from := math.Pi/2 - geom.Tau*float64(click)/moment.LockClicks
		hub.stroke(&f.Air, 0.42*look.radius, 0.1*look.radius, from-0.14, from+0.14-geom.Tau/moment.LockClicks, tint)
	}
}
