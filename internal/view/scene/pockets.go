package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

func gateLight() vec { return mesh.Light(mesh.Hex(0xFFD23F)) }

// drawGates bars the pockets and fences the wall, while the gates are shut. A line along the wall burns down to the
// moment when they open.
func (s *Scene) drawGates(f *drawlist.Frame, now *moment.Moment) {
	const (
		bars     = 3
		segments = 72
	)
	shut := float64(now.Gates)
	if shut <= 0 {
		return
	}
	a := s.arena
	foot := a.rim()
	light := gateLight()
	for _, pocket := range a.pockets {
		// Its bars are beams of light between two posts, so that they never hide a top.
		place := func(t, height float64) vec {
			return geom.Polar(a.Wall+0.002, foot+height-barHeight*(1-shut), pocket.bearing+pocket.halfAngle*(2*t-1))
		}
		// From as close as a launch's shot, a gate would bar the view.
		opacity := geom.Smoothstep(0.2, 0.25, min(place(0.25, 0).Sub(s.Camera.eye).Len(), place(0.75, 0).Sub(s.Camera.eye).Len()))
		if opacity == 0 {
			continue
		}
		for _, end := range [...]float64{0, 1} {
			at := mgl32.Translate3D(single(place(end, 0)).Elem())
			f.Solids = append(f.Solids, drawlist.Solid{Mesh: s.props.hardware.bar, Group: drawlist.AllGroups, Transform: at, Opacity: float32(opacity)})
		}
		for bar := range bars {
			s.curve(&f.Air, 12, func(t float64) (vec, float64, mgl32.Vec4) {
				return place(t, barHeight*(float64(bar)+0.8)/bars), 0.0012, glowing(light, 2.2, opacity*shut*(1-0.55*swell(t)))
			})
		}
	}
	left := 1.0
	if now.Phase >= moment.Battle {
		left = float64(1 - now.Clock/moment.GateTime)
	}
	// The near side of the fence would stand between the eye and the tops, so it fades out.
	towards := s.Camera.eye.Flat().Unit()
	wall(&f.Air, segments, func(t float64) (vec, float64, mgl32.Vec4) {
		way := geom.Polar(1, 0, geom.Tau*t)
		strength := geom.Smoothstep(-0.6, 0.2, -way.Dot(towards))
		return way.Scale(a.Wall-0.001).Plus(foot, geom.Up()), 0.045 * shut * math.Ceil(strength), additive(light.Scale(0.045 * shut * strength))
	})
	s.floorLine(f, segments, func(t float64) (vec, float64, mgl32.Vec4) {
		return geom.Polar(a.Wall-0.004, 0, math.Pi/2-geom.Tau*t*geom.Clamp(left, 0, 1)), 0.0026, glowing(light, 1.1, 0.9*shut)
	})
}

// A plateView is where a pocket's sprung plate is, as an offset from its seat in the tray.
type plateView struct {
	offset vec
	rider  int // the seat of the top that it carries, or -1
}

func (a *Arena) plateSeat(pocket int) vec {
	at := geom.Polar(a.Casing-plateRadius-0.008, 0, a.pockets[pocket].bearing)
	at.Y = a.Height(at.X, at.Z) + 0.004
	return at
}

// updatePlates keeps each plate under the top that it has caught, and lets the others spring back.
func (s *Scene) updatePlates(now *moment.Moment, elapsed float64) {
	for i := range s.plates {
		plate := &s.plates[i]
		pocket := s.arena.pockets[i]
		plate.offset = plate.offset.Scale(math.Exp(-9 * elapsed))
		plate.rider = -1
		for seat := range s.tops {
			top := &now.Tops[seat]
			if top.Rescue != moment.NoRescue && math.Abs(math.Remainder(top.Position.Bearing()-pocket.bearing, geom.Tau)) <= pocket.halfAngle {
				plate.rider = seat
				plate.offset = top.Position.Plus(s.tops[seat].Look.low, top.Axis).Sub(s.arena.plateSeat(i))
			}
		}
	}
}

// drawPlates draws each plate on its spring. A ring round one that has caught a top runs down to the moment when it
// will drop it.
func (s *Scene) drawPlates(f *drawlist.Frame, now *moment.Moment) {
	// A replay from before there were signatures had no plates either.
	if !slices.ContainsFunc(now.Tops, func(top moment.Top) bool { return top.Signature != parts.NoSignature }) {
		return
	}
	light := gateLight()
	for i, plate := range s.plates {
		seat := s.arena.plateSeat(i)
		at := seat.Add(plate.offset)
		solid := drawlist.Solid{Mesh: s.props.hardware.plate, Group: drawlist.AllGroups, Transform: mgl32.Translate3D(single(at).Elem()), Opacity: 1}
		f.Solids = append(f.Solids, solid)
		if plate.offset.Len() > 0.003 {
			s.drawSpring(f, seat.Plus(-0.004, geom.Up()), at.Plus(-0.003, geom.Up()))
		}
		if plate.rider < 0 || now.Tops[plate.rider].Rescue != moment.Caught {
			continue
		}
		top := &now.Tops[plate.rider]
		ring := s.circleOn(top, 0)
		radius := s.tops[plate.rider].Look.radius + 0.012
		ring.stroke(&f.Marks, radius, 0.007, 0, geom.Tau, shade(0.7))
		ring.stroke(&f.Marks, radius, 0.005, math.Pi/2, math.Pi/2+geom.Tau*geom.Clamp(float64(1-top.RescueProgress), 0, 1), paint(light.Scale(2), 1))
	}
}

func (s *Scene) drawSpring(f *drawlist.Frame, from, to vec) {
	const (
		turns  = 5
		points = 10 * turns
	)
	tint := paint(geom.V(0.9, 0.95, 1.1), 1)
	at := func(i int) vec {
		along := float64(i) / points
		return from.Lerp(to, along).Add(geom.Polar(0.011, 0, geom.Tau*turns*along))
	}
	for i := range points {
		s.streak(&f.Air, at(i), at(i+1), 0.0026, tint, tint)
	}
}
