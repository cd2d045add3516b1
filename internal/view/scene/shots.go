package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
)

// targetShot returns the shot that the camera's mode calls for at this moment.
func (c *Camera) targetShot(now *moment.Moment, arena *Arena) shot {
	if s, directed := c.directedShot(now, arena); directed {
		return s
	}
	middle := geom.V(0, 0.02, 0)
	subject := middle
	if c.Subject < len(now.Tops) {
		subject = now.Tops[c.Subject].Position
	}
	// An enlarged menu takes the whole screen, as one at 100% does.
	fitted := min(1, c.Menus) * min(1, c.aspect()*9/16) // menus shrink with a narrow window
	room := min(1, c.Menus) * min(1, c.aspect()*9/14)   // as their cards do
	if c.Menus > 1 && (c.Mode == Display || c.Mode == Drafting || c.Mode == Bench) {
		return c.besideEnlargedCard(now, arena)
	}
	switch c.Mode {
	case Overhead:
		return shot{focus: middle, pitch: math.Pi / 2, distance: c.span(arena.Wall + 0.05), shiftY: -0.05}
	case Follow:
		return shot{focus: subject, pitch: 0.5, distance: c.span(0.1)}
	case Orbit:
		return c.frame(now, arena, shot{yaw: 0.3 * c.clock, pitch: 0.5})
	case Showreel:
		return shot{focus: middle, yaw: 0.5 * math.Sin(0.09*c.clock), pitch: 0.43, distance: c.span(0.82 * arena.Wall), shiftX: 0.2*c.aspect() + 0.2, shiftY: -0.2}
	case Preview:
		return shot{focus: middle, yaw: 0.35 * math.Sin(0.25*c.clock), pitch: 0.72, distance: 2.75 * arena.Casing / (halfView * room), shiftY: 0.55 * room}
	case Display:
		return shot{focus: middle, yaw: 0.35 * math.Sin(0.25*c.clock), pitch: 0.8, distance: 1.65 * arena.Casing / (halfView * fitted), shiftX: 0.05}
	case Corner:
		return shot{focus: middle, yaw: 0.35 * math.Sin(0.25*c.clock), pitch: 0.72, distance: 3.6 * arena.Casing / (halfView * room), shiftX: c.Aside, shiftY: 0.55 * room}
	case Bench:
		s := c.frame(now, arena, shot{pitch: 0.42})
		s.distance = 1.45 * s.distance
		s.shiftX = 0.58 * room
		s.shiftY = 0.08
		return s
	case Drafting:
		return shot{focus: middle, yaw: 0.2 * math.Sin(0.2*c.clock), pitch: 0.8, distance: 1.12 * arena.Casing / (halfView * fitted), shiftX: 0.68 * fitted, shiftY: 0.08}
	case Course:
		return shot{focus: middle, pitch: 1.1, distance: 1.19 * arena.Wall / (halfView * min(1, c.aspect()*9/14, c.aspect()-c.Aside)), shiftX: c.Aside, shiftY: 0.04}
	case Stands:
		return shot{focus: geom.V(0, 0.3+max(0.06, arena.rim()), 0), yaw: 0.04 * c.clock, pitch: 0.04, distance: 0.5}
	default:
		if now.Phase <= moment.Countdown {
			return c.aimingShot(arena)
		}
		return c.frame(now, arena, shot{pitch: battlePitch})
	}
}

// besideEnlargedCard returns the shot of an editor's or the lab's stadium, in the room that an enlarged card leaves at the
// right of the screen.
func (c *Camera) besideEnlargedCard(now *moment.Moment, arena *Arena) shot {
	const roomShare = 0.43         // of the screen's width
	room := roomShare * c.aspect() // half of its width, in half screen heights
	s := shot{focus: geom.V(0, 0.02, 0), yaw: 0.2 * math.Sin(0.2*c.clock), pitch: 0.8, distance: 1.12 * arena.Casing / (halfView * min(1, room)), shiftY: 0.2}
	switch c.Mode {
	case Bench:
		s = c.frame(now, arena, shot{pitch: 0.42})
		s.distance *= 1.45 / min(1, room)
		s.shiftY = 0.3
	case Display: // over a card
		s.distance = 2.4 * arena.Casing / halfView
		s.shiftY = 0.62
	default:
	}
	s.shiftX = c.aspect() - room
	return s
}

// span returns the distance at which a circle of the given radius fills the narrower way of the screen.
func (c *Camera) span(radius float64) float64 { return radius / (halfView * min(1, c.aspect()/1.2)) }

// aimingShot shows the whole bowl, for the players to choose their launches.
func (c *Camera) aimingShot(arena *Arena) shot {
	return shot{focus: geom.V(0, 0.02, 0), pitch: 0.8, distance: c.span(arena.Wall), shiftY: 0.04}
}
