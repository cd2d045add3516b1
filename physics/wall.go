package physics

import (
	"math"

	"gyre/internal/base/geom"
)

// wallPushOut, in m/s, is how fast a body that overlaps a wall is moved clear.
const wallPushOut = 0.05

// ball is a body as a wall sees it: a sphere about a point of its axis.
type ball struct {
	*rigid
	arm    vec
	radius float64
}

// nearWall reports whether a ball could reach the wall by moving a distance.
func (s *StadiumBody) nearWall(b ball, distance float64) bool {
	centre := b.position.Add(b.arm).Flat()
	room := float64(s.spec.Wall.Radius) - b.radius - distance
	return s.spec.Wall.Radius > 0 && (room <= 0 || centre.Dot(centre) >= room*room)
}

// meetWall bounces a ball off the wall, the pockets' jambs and the casing, if
// it would reach one in the coming substep. It returns the energy lost.
func (s *StadiumBody) meetWall(b ball, h float64, report reporter) (lost float64, hit bool) {
	wall := float64(s.spec.Wall.Radius)
	centre := b.position.Add(b.arm)
	ahead := centre.Plus(h, b.velocity)
	if room := wall - b.radius; wall == 0 || room > 0 && float64(ahead.X*ahead.X)+float64(ahead.Z*ahead.Z) < room*room {
		return 0, false
	}
	had := b.kinetic()
	// A round wall is taken as its tangent plane at the place that the ball is
	// heading for, or a ball that races along it would spiral through.
	out := ahead.Flat().Unit()
	casing := float64(s.Casing())
	aside := centre.Flat().Across(out)
	level := vec{Y: math.Min(centre.Y, s.wallTop)} // above the wall, its top edge is nearest
	if s.floor.PocketAt(centre) < 0 {
		hit = s.rebound(b, level.Add(aside).Plus(wall, out), h, report)
	}
	for i := range s.floor.Openings {
		for _, jamb := range s.floor.Openings[i].Jambs {
			hit = s.rebound(b, level.Plus(geom.Clamp(centre.Dot(jamb), wall, casing), jamb), h, report) || hit
		}
	}
	hit = s.rebound(b, vec{Y: centre.Y}.Add(aside).Plus(casing, out), h, report) || hit
	if !hit {
		return 0, false
	}
	return had - b.kinetic(), true
}

// rebound strikes the ball on the nearest point of a piece of wall.
func (s *StadiumBody) rebound(b ball, nearest vec, h float64, report reporter) bool {
	away := b.position.Add(b.arm).Sub(nearest)
	distance := away.Len()
	if distance == 0 {
		return false
	}
	normal := away.Scale(1 / distance)
	gap := distance - b.radius
	if gap+float64(h*b.velocity.Dot(normal)) > 0 {
		return false
	}
	if gap < 0 {
		b.position = b.position.Plus(math.Min(-gap, wallPushOut*h), normal)
	}
	arm := b.arm.Plus(-b.radius, normal)
	result := b.strikeFixed(jacobianAt(arm, normal), arm, s.spec.Wall.Surface)
	report.add(WallContact, nearest, normal, result)
	return result.impulse > 0
}
