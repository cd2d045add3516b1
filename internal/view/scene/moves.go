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
		back := top.Velocity.Scale(-0.07)
		side := back.Cross(geom.Up()).Unit()
		for _, offset := range [...]float64{-0.85, -0.3, 0.3, 0.85} {
			head := top.Position.Plus(offset*radius, side)
			s.streak(&f.Air, head.Plus(1.3-math.Abs(offset), back), head, 0.007, shade(0), paint(colour.Scale(3), 0.8*(1-progress)))
		}
	case moment.Bracing:
		s.drawShield(f, top.Position, radius*(1.4+0.6*math.Exp(-14*progress)), colour, min(1, 5*(1-progress)))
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
	tint := paint(colour.Scale(1.8), 0.95)
	s.circleOn(top, look.face).stroke(&f.Marks, look.radius*(2.3-1.3*progress), 0.0012+0.0022*progress, 0, geom.Tau, tint.Mul(float32(0.4+0.6*progress)))
	s.billboard(&f.Marks, drawlist.Glow, top.Position, 2.2*look.radius, 0, additive(colour.Scale(0.4*progress)))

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

// drawShield is a dome of six-sided plates that stands on the floor round a top.
func (s *Scene) drawShield(f *drawlist.Frame, centre vec, radius float64, colour vec, strength float64) {
	edge := paint(colour.Lerp(geom.V(1, 1, 1), 0.03).Scale(2.4), strength)
	plate := paint(colour.Scale(1.2), 0.4*strength)
	s.decal(f, drawlist.Shield, centre, radius/0.98, math.Pi/6, plate)
	corner := func(side, tier int) vec {
		p := centre.Add(geom.Polar(radius*[...]float64{1, 1, 0.55}[tier], radius*[...]float64{0, 0.2, 0.62}[tier], geom.Tau*float64(side)/6))
		if tier == 0 {
			return s.onFloor(p)
		}
		return p
	}
	for side := range 6 {
		for tier := 1; tier <= 2; tier++ {
			band(&f.Air, [2]vec{corner(side, tier-1), corner(side+1, tier-1)}, [2]vec{corner(side, tier), corner(side+1, tier)}, plate, plate.Mul(0.3))
			s.streak(&f.Air, corner(side, tier-1), corner(side, tier), 0.0018, edge, edge)
			s.streak(&f.Air, corner(side, tier), corner(side+1, tier), 0.0018, edge, edge)
		}
	}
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
