package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
)

// targetShot returns the shot that the camera's mode calls for at this moment.
func (c *Camera) targetShot(now *moment.Moment, arena *Arena) shot {
	// span is the distance at which a circle of the given radius fills the narrower way of the screen.
	span := func(radius float64) float64 { return radius / (halfView * min(1, c.aspect()/1.2)) }
	middle := geom.V(0, 0.02, 0)
	subject := middle
	if c.Subject < len(now.Tops) {
		subject = now.Tops[c.Subject].Position
	}
	fitted := c.Menus * min(1, c.aspect()*9/16) // menus shrink with a narrow window
	room := c.Menus * min(1, c.aspect()*9/14)   // as their cards do
	switch c.Mode {
	case Overhead:
		return shot{focus: middle, pitch: math.Pi / 2, distance: span(arena.Wall + 0.05), shiftY: -0.05}
	case Follow:
		return shot{focus: subject, pitch: 0.5, distance: span(0.1)}
	case Orbit:
		return c.frame(now, arena, shot{yaw: 0.3 * c.clock, pitch: 0.5})
	case Showreel:
		return shot{focus: middle, yaw: 0.5 * math.Sin(0.09*c.clock), pitch: 0.43, distance: span(0.82 * arena.Wall), shiftX: 0.2*c.aspect() + 0.2, shiftY: -0.2}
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
		return shot{focus: middle, pitch: 1.1, distance: 1.19 * arena.Wall / (halfView * min(1, c.aspect()*9/14)), shiftX: c.Aside, shiftY: 0.04}
	case Stands:
		return shot{focus: geom.V(0, 0.3+max(0.06, arena.rim()), 0), yaw: 0.04 * c.clock, pitch: 0.04, distance: 0.5}
	default:
		if now.Phase <= moment.Countdown {
			return shot{focus: middle, pitch: 0.8, distance: span(arena.Wall), shiftY: 0.04}
		}
		return c.frame(now, arena, shot{pitch: 0.6})
	}
}

// frame aims a shot at the tops that are still in play, from just far enough
// to hold them all. Once a round is decided it takes in the losers too.
func (c *Camera) frame(now *moment.Moment, arena *Arena, s shot) shot {
	const (
		margin = 0.05 // m round a top's centre
		lead   = 0.1  // s: it looks at where the tops are going
	)
	var points [3 * moment.MaxTops]vec
	watched := points[:0]
	decided := now.Phase == moment.Decided
	for i := range now.Tops {
		switch top := &now.Tops[i]; {
		case top.Finish != moment.Spinning && !decided:
		case top.Finish == moment.Burst:
			watched = append(watched, top.Pieces[0].Position, top.Pieces[1].Position, top.Pieces[2].Position)
		default:
			watched = append(watched, top.Position, top.Position.Plus(lead, top.Velocity.Flat().Limit(0.6)))
		}
	}
	for _, p := range watched {
		s.focus = s.focus.Plus(1/float64(len(watched)), p)
	}
	if !decided { // leaning to the centre keeps the picture calm
		s.focus = s.focus.Lerp(geom.V(0, 0.02, 0), 0.25)
	}
	s.pitch = max(s.pitch, math.Atan2(arena.rim(), arena.Wall)+0.25) // to see into a deep bowl
	right := geom.Polar(1, 0, s.yaw)
	up := s.back().Cross(right)
	s.distance, s.shiftY = 0.32, -0.08
	usable := 0.84 // of the screen's height, clear of the HUD
	if decided {   // the banner takes the foot of the screen
		s.shiftY, usable = 0.14, 0.76
	}
	for _, p := range watched {
		off := p.Sub(s.focus)
		needed := max((math.Abs(off.Dot(right))+margin)/c.aspect(), (math.Abs(off.Dot(up))+margin)/usable) / halfView
		s.distance = max(s.distance, needed+off.Dot(s.back()))
	}
	s.distance = min(s.distance, 3.6*arena.Wall*max(1, 1.3/c.aspect()))
	return s
}
