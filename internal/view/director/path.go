package director

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
)

// A Path is a top's way between two frames, worked out from its place and velocity at each.
//
// A fast top moves half its own width in a frame, so a straight line between two frames would cut the corner of a
// collision, and in slow motion the tops would never touch. A path instead runs on at the first velocity until the
// instant from which the second one leads to the second place. With no collision, it is the cubic through both.
type Path struct {
	From, To          geom.Vec // m
	Leaving, Arriving geom.Vec // m/s
	Seconds           float64
}

// PathOf returns the path between two states of a top, so many seconds apart.
func PathOf(from, to *moment.Top, seconds float64) Path {
	return Path{from.Position, to.Position, from.Velocity, to.Velocity, seconds}
}

// corner returns the share of the way at which the path turns, and whether it turns too sharply for anything but a collision.
func (p *Path) corner() (share float64, sharp bool) {
	const smoothest = 20 // m/s²: twice what the slope and steering together can give
	change := p.Leaving.Sub(p.Arriving).Scale(p.Seconds)
	if change.Len() <= smoothest*p.Seconds*p.Seconds {
		return 0.5, false
	}
	return geom.Clamp(p.To.Sub(p.From).Plus(-p.Seconds, p.Arriving).Dot(change)/change.Dot(change), 0, 1), true
}

// At returns the place at a share of the way, from 0 to 1.
func (p *Path) At(t float64) geom.Vec {
	corner, sharp := p.corner()
	if !sharp {
		chord := p.To.Sub(p.From)
		bow := p.Leaving.Scale(p.Seconds).Sub(chord).Scale(1-t).Plus(t, chord.Plus(-p.Seconds, p.Arriving))
		return p.From.Plus(t, chord).Plus(t*(1-t), bow)
	}
	coast := func(t float64) geom.Vec {
		return p.From.Plus(p.Seconds*min(t, corner), p.Leaving).Plus(p.Seconds*max(t-corner, 0), p.Arriving)
	}
	return coast(t).Plus(t, p.To.Sub(coast(1))) // what the two legs leave unexplained is spread along them
}
