package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// drawMove shows what a top is doing, so that its rival can answer.
func (s *Scene) drawMove(f *drawlist.Frame, seat int, top *moment.Top) {
	colour := mesh.Light(PlayerColour(seat))
	radius := s.tops[seat].Look.radius
	progress := float64(top.MoveProgress)
	switch top.Move {
	case moment.WindingUp:
		s.drawWindUp(f, top, s.tops[seat].Look, colour)
	case moment.Dashing:
		bow := s.circleOn(top, 0)
		way := math.Atan2(top.Velocity.Dot(bow.far), top.Velocity.Dot(bow.right))
		for _, side := range [...]float64{-1, 1} {
			bow.comet(&f.Air, 1.3*radius, 0.007, way-0.15*side, way+1.7*side, glowing(whitened(colour, 0.3), 2.6, geom.Clamp(2-2*progress, 0, 1)))
		}
	case moment.Bracing:
		s.drawShield(f, top.Position, radius*(1.32+0.4*math.Exp(-14*progress)), colour, min(1, 5*(1-progress)))
	case moment.NoMove:
		if push := top.Steer.Len(); push > 0 {
			s.decal(f, drawlist.Chevron, top.Position.Plus(1.7*radius/push, top.Steer), 0.008, top.Steer.Bearing(), paint(colour.Scale(1.5), push))
		}
	}
}

// drawWindUp closes a ring on the top as its dash comes due, and fills an arrow towards its aim. Both turn white when it
// is too late to feint. Nothing hides them, so they can be read when tops touch.
func (s *Scene) drawWindUp(f *drawlist.Frame, top *moment.Top, look *TopLook, colour vec) {
	const (
		halfWidth = 0.003 // m
		headSize  = 0.012
	)
	progress := float64(top.MoveProgress)
	if top.Committed {
		colour = colour.Lerp(geom.V(1, 1, 1), 0.8)
	}
	tint := paint(colour.Scale(1.5), 0.95)
	ring := s.circleOn(top, look.face)
	radius := look.radius * (2.3 - 1.25*progress)
	ring.halo(&f.Marks, radius, 0.006+0.005*progress, shade(0.5*progress))
	ring.halo(&f.Marks, radius, 0.0022+0.003*progress, tint.Mul(float32(0.5+0.5*progress)))
	for tick := range 4 { // they close in with the ring, as a sight does
		way := ring.way(geom.Tau * (float64(tick) + 0.5) / 4)
		side := way.Cross(top.Axis).Scale(0.003)
		heel := ring.centre.Plus(radius+0.008, way)
		point := ring.centre.Plus(radius+0.001, way)
		fill(&f.Marks, [2]vec{heel.Sub(side), heel.Add(side)}, [2]vec{point, point}, tint.Mul(float32(min(1, 3*progress))))
	}

	way := top.Target.Sub(top.Position).Flat()
	start := 1.1 * look.radius
	length := geom.Clamp(way.Len()-look.radius/2, start+1.8*headSize, 0.16) // short of the hub of a top that it points at
	side := way.Unit().Cross(geom.Up())
	// The arrow follows the floor, at the height of the top.
	lift := top.Position.Y - s.onFloor(top.Position).Y
	edge := func(along, half float64) [2]vec {
		at := top.Position.Plus(along, way.Unit())
		at.Y = s.onFloor(at).Y + lift
		return [2]vec{at.Plus(-half, side), at.Plus(half, side)}
	}
	neck := length - headSize
	fill(&f.Marks, edge(start-0.001, halfWidth+0.001), edge(neck, halfWidth+0.001), shade(0.55))
	fill(&f.Marks, edge(neck-0.001, 0.6*headSize+0.002), edge(length+0.002, 0), shade(0.55))
	edgeOfFill := [2]vec{
		edge(start, halfWidth)[0].Lerp(edge(neck, halfWidth)[0], progress), edge(start, halfWidth)[1].Lerp(edge(neck, halfWidth)[1], progress),
	}
	fill(&f.Marks, edge(start, halfWidth), edgeOfFill, tint)
	fill(&f.Marks, edgeOfFill, edge(neck, halfWidth), tint.Mul(0.25))
	fill(&f.Marks, edge(neck, 0.6*headSize), edge(length, 0), tint)
}

// drawShield is a bubble of six-sided plates round a top. Like glass, it is bright where it is seen edge on, and clear
// over the top's face.
func (s *Scene) drawShield(f *drawlist.Frame, centre vec, radius float64, colour vec, strength float64) {
	const (
		plates = 14 // in each course
		squash = 0.72
		joint  = 0.9 // the share of its cell that a plate fills
	)
	towards := s.Camera.eye.Sub(centre).Unit()
	for course := -1; course <= 2; course++ {
		for plate := range plates {
			// place returns the direction to a point of the plate, which is a hexagon of radius 1.
			place := func(x, y float64) vec {
				const width = geom.Tau / plates
				sin, cos := math.Sincos(width * (0.866*float64(course) + 0.577*y))
				return geom.Polar(cos, sin, width*(float64(plate)+0.5*float64(course)+0.577*x))
			}
			facing := place(0, 0).Dot(towards)
			if facing < -0.45 {
				continue
			}
			edgeOn := geom.Smoothstep(0.95, 0.25, facing) * geom.Smoothstep(-0.5, -0.1, facing) * strength
			at := func(corner int, inset float64) vec {
				way := place(inset*math.Sin(geom.Tau*float64(corner)/6), inset*math.Cos(geom.Tau*float64(corner)/6))
				return centre.Plus(radius, geom.V(way.X, squash*way.Y, way.Z))
			}
			var corners [7]vec
			for i := range corners {
				corners[i] = at(i, joint)
			}
			pane := glowing(colour, 1.1, 0.4*edgeOn)
			rim := glowing(whitened(colour, 0.15), 2.4, edgeOn)
			fill(&f.Air, [2]vec{corners[0], corners[1]}, [2]vec{corners[3], corners[2]}, pane)
			fill(&f.Air, [2]vec{corners[0], corners[5]}, [2]vec{corners[3], corners[4]}, pane)
			for i := range 6 {
				s.streak(&f.Air, corners[i], corners[i+1], 0.0012, rim, rim)
			}
		}
	}
	s.floorRing(f, centre, 0.95*radius, 0.004, glowing(colour, 2, strength))
}

// An Aim is the launch preview that a player sees on the floor.
type Aim struct {
	Seat    int
	Side    []geom.Vec // the outline of where they may launch from
	Path    []geom.Vec // the top's first second, a point for each step
	Heading float64
	Turning bool // they are setting the direction, not the spot
}

// DrawAim marks a player's side and their top's predicted path on the floor.
func (s *Scene) DrawAim(f *drawlist.Frame, aim *Aim) {
	colour := mesh.Light(PlayerColour(aim.Seat))
	border := paint(colour, 0.55)
	for i, from := range aim.Side {
		s.streak(&f.Ground, s.onFloor(from), s.onFloor(aim.Side[(i+1)%len(aim.Side)]), 0.002, border, border)
	}
	const dash = 8 // steps
	for i := int(40*s.time) % dash; i+dash < len(aim.Path); i += dash {
		tint := paint(colour.Scale(1.4), 1-0.75*float64(i)/float64(len(aim.Path)))
		s.streak(&f.Ground, s.onFloor(aim.Path[i]), s.onFloor(aim.Path[i+dash*5/8]), 0.0042, tint, tint)
	}
	size := 0.009
	if aim.Turning {
		size = 0.013 + 0.002*math.Sin(7*s.time)
	}
	s.decal(f, drawlist.Chevron, aim.Path[0].Add(geom.Polar(0.043, 0, aim.Heading)), size, aim.Heading, paint(colour.Scale(1.6), 1))
}
