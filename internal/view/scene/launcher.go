package scene

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// launcherMeshes are a launcher and the rig that holds it over the bowl. They are drawn here in millimetres.
type launcherMeshes struct {
	head    *mesh.Mesh // it sits on a top's hub at y = 0, with its socket towards -x
	ripcord *mesh.Mesh // it slides through the head along z
	boom    *mesh.Mesh // one metre along y, to be shortened to fit
	mast    *mesh.Mesh // it hangs down from its hinge at the origin
}

// Sizes that the drawing code shares with the meshes, in metres.
const (
	launcherHeight = 0.0175
	socketReach    = 0.021
	cordHeight     = 0.0095
	mastHeight     = 0.03
)

// After a launch, in seconds: the cord is out, the rig starts to swing away, and it has gone.
const (
	ripTime        = 0.1
	launcherLeaves = 0.16
	launcherExit   = 0.55
)

func newLauncherMeshes() (l launcherMeshes, uploads []drawlist.Upload) {
	black := mesh.Material{Colour: mesh.Hex(0x1A1E2E), Roughness: 0.35}
	steel := mesh.Material{Colour: mesh.Hex(0xC8CEDC), Metal: 1, Roughness: 0.28}
	shell := mesh.Material{Colour: mesh.Hex(0xFF2020), Roughness: 0.25} // it takes the player's paint
	sideways := func(m *mesh.Mesh) *mesh.Mesh {
		return m.Moved(func(p vec) vec { return p.Turn(geom.V(0, 0, 1), math.Pi/2).Add(geom.V(0, 1e3*cordHeight, 0)) })
	}
	lengthways := func(m *mesh.Mesh) *mesh.Mesh {
		return m.Moved(func(p vec) vec { return p.Turn(geom.V(1, 0, 0), math.Pi/2).Add(geom.V(6.5, 1e3*cordHeight, 0)) })
	}

	head := []*mesh.Mesh{
		lathe(steel, 5.2, -1.5, 5.2, 1, 3, 2, 3, 4.5),
		lathe(black, 0, 4.5, 7.5, 4.5, 9.4, 6, 9.4, 8),
		lathe(shell, 9.4, 8, 10, 8.4, 10, 12.6, 9, 14.4),
		lathe(steel, 9, 14.4, 8.6, 15.4, 7.8, 15.4),
		lathe(black, 7.8, 15.4, 7.6, 15, 3.6, 15, 3.4, 16.4),
		lathe(steel, 3.4, 16.4, 2.8, 17.3, 0, 17.5),
		lengthways(lathe(black, 0, -12, 2.8, -12, 3.4, -11, 3.4, 11, 2.8, 12, 0, 12)),
		sideways(lathe(black, 4.6, 7, 4.6, 13, 3.8, 14)), sideways(lathe(shell, 3.8, 14, 4.4, 14.4, 4.4, 17, 3.8, 17.4)),
		sideways(lathe(steel, 2.6, 17.4, 3.6, 19, 3.9, 21, 3.6, 23, 2.4, 24.6, 0, 25)),
	}
	for rib := range 14 {
		head = append(head, slab(black, 8.6, 12.4, arcOutline(9.8, 10.4, 0.06)...).Moved(func(p vec) vec { return p.Turn(geom.Up(), geom.Tau*float64(rib)/14) }))
	}

	teeth := []float64{0, -46}
	for y := -45.0; y < 13; y += 1.6 {
		teeth = append(teeth, 0.9, y, 1.5, y+0.8)
	}
	hoop := make([]float64, 0, 18)
	for i := range 9 {
		sin, cos := geom.SinCos(geom.Tau * float64(i) / 8)
		hoop = append(hoop, 6+1.3*cos, 1.3*sin)
	}
	handle := lathe(shell, hoop...).Moved(func(p vec) vec { return p.Add(geom.V(6.5, 1e3*cordHeight, 22)) })

	l.head = assemble(&uploads, head...)
	l.ripcord = assemble(&uploads, lengthways(lathe(steel, teeth...)), lengthways(lathe(shell, 0, 12.5, 2.2, 13, 2, 16.5, 0, 17)), handle)
	l.boom = assemble(&uploads, lathe(steel, 2, 0, 2, 520), lathe(shell, 2, 520, 3.3, 520, 3.3, 580, 2.9, 580), lathe(black, 2.9, 580, 2.9, 1000))
	l.mast = assemble(&uploads,
		lathe(black, 7.5, -38, 7.5, -28.5, 6, -27, 3.6, -26), lathe(steel, 3, -27, 3, -12), lathe(shell, 3, -12, 4.4, -12, 4.4, -7, 3, -6),
		lathe(black, 3, -6, 4.6, -3, 5.1, 0, 4.6, 2.6, 2.8, 4.6, 0, 5.2))
	return l, uploads
}

// drawLauncher draws a top's launcher, on a boom from a mast at the wall. After the rip the boom swings up, and the
// whole rig fades.
func (s *Scene) drawLauncher(f *drawlist.Frame, seat int, now *moment.Moment) {
	a := &s.tops[seat]
	meshes := &s.props.launcher
	leaving := geom.Smoothstep(launcherLeaves, launcherExit, a.released)
	outward := cmp.Or(a.held.Position.Flat().Unit(), geom.V(-1, 0, 0))
	hinge := s.onFloor(outward.Scale(s.arena.Wall-0.008)).Plus(mastHeight, geom.Up())
	swing := func(v vec) vec { return v.Turn(geom.Up().Cross(outward), 1.3*leaving) }

	axis := swing(a.held.Axis)
	pose := moment.Pose{
		Position: hinge.Add(swing(a.held.Position.Plus(a.Look.high, a.held.Axis).Sub(hinge))),
		Axis:     axis, Reference: swing(outward.Neg()).Across(axis).Unit(),
	}
	solid := drawlist.Solid{
		Group: drawlist.AllGroups, Opacity: float32(geom.Smoothstep(1, 0.5, leaving)), Paint: repaint(mesh.Light(PlayerColour(seat))),
		Shadow: len(s.tops) <= 2 && leaving < 0.5, // a melee has too many to draw again
	}
	add := func(m *mesh.Mesh, place mgl32.Mat4) {
		solid.Mesh = m
		solid.Transform = place
		f.Solids = append(f.Solids, solid)
	}
	place := transform(pose, 1)
	pulled := 0.03*(1-a.wound) + 0.055*geom.Smoothstep(0, ripTime, a.released)
	add(meshes.head, place)
	add(meshes.ripcord, place.Mul4(mgl32.Translate3D(0, 0, float32(pulled))))

	socket := pose.Position.Plus(cordHeight, axis).Plus(-socketReach, pose.Reference)
	way := hinge.Sub(socket)
	along := cmp.Or(way.Unit(), geom.Up())
	add(meshes.boom, transform(moment.Pose{Position: socket, Axis: along, Reference: along.Perpendicular()}, 1).Mul4(mgl32.Scale3D(1, float32(way.Len()), 1)))
	add(meshes.mast, mgl32.Translate3D(single(hinge).Elem()))

	if now.Phase <= moment.Countdown {
		s.drawWinding(f, a, &now.Tops[seat], pose, now)
	} else if a.released < 3*ripTime {
		s.drawRip(f, a, &now.Tops[seat], pose, mesh.Light(PlayerColour(seat)))
	}
}

// drawWinding lights the dial on a launcher's head as its cord goes in, and draws streaks of light in to the top. Both turn gold
// while a release would be perfect.
func (s *Scene) drawWinding(f *drawlist.Frame, a *topView, top *moment.Top, head moment.Pose, now *moment.Moment) {
	const (
		lamps   = 10
		streaks = 5
	)
	colour := geom.V(0.55, 0.8, 1)
	if now.Phase == moment.Countdown {
		colour = colour.Lerp(gateLight(), geom.Smoothstep(float64(match.WorstTiming), float64(match.PerfectTiming), math.Abs(float64(now.Clock))))
	}
	dial := s.circleOn(&moment.Top{Pose: head}, launcherHeight-0.0021)
	for lamp := range lamps {
		lit := geom.Clamp(a.wound*lamps-float64(lamp), 0, 1)
		from := math.Pi/2 - geom.Tau*float64(lamp)/lamps
		dial.stroke(&f.Air, 0.0057, 0.0026, from-0.07, from+0.07-geom.Tau/lamps, paint(colour.Scale(0.06+2.2*lit), 1))
	}
	if !top.Winding || top.Spin == 0 { // the way that they turn would give away a secret spin
		return
	}
	sense := math.Copysign(1, float64(top.Spin))
	for i := range streaks {
		age := geom.Fraction(1.3*s.effects.clock + float64(i)/streaks)
		angle := sense * (2.4*float64(i) + 4*age)
		s.circleOn(top, 0.012*(age-0.5)).comet(&f.Air, a.Look.radius*(2-0.8*age), 0.003, angle, angle-1.5*sense, glowing(colour, 2.2, a.wound*swell(age)))
	}
}

// drawRip draws the cord's streaks, and the rings of air that the top flings off as it comes up to speed.
func (s *Scene) drawRip(f *drawlist.Frame, a *topView, top *moment.Top, head moment.Pose, colour vec) {
	age := a.released / (3 * ripTime)
	pull := head.Reference.Cross(head.Axis)
	for line := -1; line <= 1; line++ {
		from := head.Position.Plus(cordHeight+0.003*float64(line), head.Axis).Plus(0.0065, head.Reference).Plus(0.012+0.05*age, pull)
		s.curve(&f.Air, 6, func(t float64) (vec, float64, mgl32.Vec4) {
			return from.Plus(t*(0.05-0.015*math.Abs(float64(line))), pull), 0.0012 * swell(t), glowing(whitened(colour, 0.2), 2.5, t*(1-age))
		})
	}
	sense := math.Copysign(1, float64(top.Spin))
	for i := range 3 {
		angle := sense * (geom.Tau*float64(i)/3 + 7*age)
		s.circleOn(top, 0.003*float64(i)).comet(&f.Air, a.Look.radius*(1.2+1.3*math.Sqrt(age)), 0.006, angle, angle-2*sense, glowing(colour, 2.4, 1-age))
	}
}

// spawnRip throws sparks from a launcher's gears, and more for a perfect launch.
func (s *Scene) spawnRip(a *topView, top *moment.Top, colour vec) {
	e := &s.effects
	gears := top.Position.Plus(a.Look.high+0.002, top.Axis)
	if top.Power == 1 {
		colour = gateLight()
		e.spray(spray{at: gears, scatter: 0.6, count: 30, tint: colour})
	}
	e.spray(spray{at: gears, scatter: 0.55, count: 30})
	e.flashes.start(flash{at: top.Position.Plus(a.Look.low, top.Axis), tint: colour, strength: 0.6, life: 0.3})
	s.Camera.startShake(0.3)
}
