package scene

import (
	"cmp"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
)

// directedShot returns the shot that the director has called for, if the camera's mode gives way to it. Every mode but
// free flight does for a close-up, and only the automatic one for the rest.
func (c *Camera) directedShot(now *moment.Moment, arena *Arena) (s shot, directed bool) {
	order := &c.Take.Shot
	if order.Seat >= len(now.Tops) || c.Mode >= Free || c.Mode != Automatic && order.Kind != director.CloseUp {
		return s, false
	}
	switch order.Kind {
	case director.Launch:
		return c.launchShot(now, arena, order.Seat), true
	case director.CloseUp:
		return c.closeUp(now, arena, order), true
	case director.Finish:
		var room [3]vec
		watched := remains(room[:0], &now.Tops[order.Seat], arena)
		s = shot{focus: centroid(watched), pitch: 0.55, distance: 0.3, shiftY: 0.12}
		// A top that leaves on the near side is seen from above, or the eye would be among the spectators behind it.
		s.pitch = geom.Lerp(s.pitch, 1.2, geom.Smoothstep(0.4*arena.Wall, arena.Wall, s.focus.Z))
		return c.confine(overTheRim(s, arena), watched, clearOfBanner()), true
	case director.Victor:
		var room [3]vec
		top := &now.Tops[order.Seat]
		ahead := top.Velocity.Flat().Limit(0.3).Scale(0.12) // by as much as the camera lags
		s = shot{focus: centroid(remains(room[:0], top, arena)).Add(ahead), yaw: 0.6 * math.Sin(0.3*c.shotAge), pitch: 0.36, distance: 0.25, shiftY: -0.1}
		if len(now.Tops) > 2 { // its card is taller
			s.distance = 0.33
			s.shiftY = 0.12
		}
		return overTheRim(s, arena), true
	default:
		return s, false
	}
}

// launchShot looks past a seat's launcher at its rival's, and creeps in as the countdown runs. With no seat, it takes in
// all the launchers from the front.
func (c *Camera) launchShot(now *moment.Moment, arena *Arena, seat int) shot {
	const lead = 0.3 // s: once the tops are away it pulls back ahead of them
	var room [2 * moment.MaxTops]vec
	watched := room[:0]
	for i := range now.Tops {
		if i == seat || seat == director.Nobody || len(now.Tops) == 2 {
			top := &now.Tops[i]
			watched = append(watched, top.Position.Plus(0.008, geom.Up()))
			if now.Phase == moment.Battle {
				watched = append(watched, top.Position.Plus(lead, top.Velocity.Flat().Limit(0.4)))
			}
		}
	}
	s := shot{focus: centroid(watched), pitch: 0.34, distance: 0.2 - 0.03*geom.Smoothstep(0, 2, c.shotAge), shiftY: 0.04}
	if seat == director.Nobody {
		return c.confine(overTheRim(s, arena), watched, window{above: 0.56, below: 0.62, margin: 0.034})
	}
	own := now.Tops[seat].Position
	s.yaw = 0.95 * own.Flat().Unit().X
	s.focus = s.focus.Lerp(own, 0.7)
	if len(now.Tops) != 2 { // the count stands over it
		s.shiftY = -0.18
	}
	return c.confine(overTheRim(s, arena), watched, window{above: 0.68, below: 0.56, margin: 0.025})
}

// closeUp looks along the gap between two tops as they meet, from the side that has the more room, and then follows
// the one that was struck.
func (c *Camera) closeUp(now *moment.Moment, arena *Arena, order *director.Shot) shot {
	side := cmp.Or(order.Line.Cross(geom.Up()), geom.V(0, 0, 1))
	if side.Dot(geom.V(0, 0, 0.02).Sub(order.Point)) < 0 {
		side = side.Neg()
	}
	var room [6]vec
	struck := remains(room[:0], &now.Tops[order.Seat], arena)
	pair := struck
	if order.Other >= 0 && order.Other < len(now.Tops) {
		pair = remains(struck, &now.Tops[order.Other], arena)
	}
	since := float64(now.Clock - order.At)
	away := geom.Smoothstep(0.01, 0.2, math.Abs(since))
	s := shot{
		focus:    order.Point.Lerp(centroid(pair), away).Lerp(centroid(struck), geom.Smoothstep(0.03, 0.2, since)),
		yaw:      side.Bearing() + math.Pi/2 + 0.2*(c.shotAge-1.2),
		pitch:    0.27,
		distance: geom.Lerp(0.145, 0.24, away) * max(1, 1.6/c.aspect()),
	}
	return overTheRim(s, arena)
}

// overTheRim raises a low shot until the floor no longer comes between the eye and the focus.
func overTheRim(s shot, arena *Arena) shot {
	const (
		samples   = 8
		clearance = 0.014 // m at the eye
		steepest  = 1.1   // rad
		step      = 0.01
	)
	for i := 1; i <= samples && s.pitch < steepest; {
		share := float64(i) / samples
		p := s.focus.Plus(share*s.distance, s.back())
		if p.Y < arena.Height(p.X, p.Z)+share*clearance {
			s.pitch += step
		} else {
			i++
		}
	}
	return s
}
