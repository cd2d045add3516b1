package ai

import "gyre/internal/base/geom"

// Each course in this file is a position of the stick, worked out from what a player sees.

// safeRadius is a share of the wall's. Farther out, a hit or a slip can end in a pocket.
const safeRadius = 0.62

// glance is how many steps ahead a player looks when it steers by its rival.
const glance = 36

// flungWide reports whether the top is near the wall, and still heading for it.
func (e *eyes) flungWide(a *arena) bool {
	const outwards = 0.3 // m/s
	out := e.ownIn(0)
	return out.Len() > safeRadius*a.wall && e.own.Velocity.Dot(out.Unit()) > outwards
}

// chase heads for where the rival is about to be.
func (e *eyes) chase() geom.Vec { return e.rivalIn(glance).Sub(e.ownIn(glance)).Unit() }

// flee backs away from a rival who is near, and keeps off the wall.
func (e *eyes) flee(a *arena) geom.Vec {
	const room = 0.1 // m
	away := e.ownIn(glance).Sub(e.rivalIn(glance))
	if away.Len() > room || e.ownIn(glance).Len() > safeRadius*a.wall {
		return geom.Vec{}
	}
	return away.Unit()
}

// centre heads for the middle of the bowl, which is the farthest place from any pocket.
func (e *eyes) centre() geom.Vec { return e.headFor(geom.Vec{}) }

// flank heads for the side of the rival that faces away from a pocket. It stays low in the bowl, or two players who
// both flank would climb the wall together.
func (e *eyes) flank(a *arena) geom.Vec {
	const standOff = 0.06 // m
	rival := e.rivalIn(0)
	return e.headFor(rival.Plus(-standOff, a.pocketAlong(rival, e.toRival().Unit())).Limit(standOff))
}

// headFor steers to a place, and brakes so as to stop there.
func (e *eyes) headFor(place geom.Vec) geom.Vec {
	const (
		braking = 60   // steps
		near    = 0.03 // m within which it eases off
	)
	return place.Sub(e.ownIn(braking)).Scale(1 / near).Limit(1)
}

// circle pushes the top on round the bowl.
func (e *eyes) circle() geom.Vec { return e.own.Velocity.Flat().Unit() }

// sidestep leaves the line of the rival's arrow, by the nearer side.
func (e *eyes) sidestep() geom.Vec {
	rival := &e.seen.rival
	return e.ownIn(max(0, e.rivalRelease())).Sub(rival.Position).Flat().Across(rival.Aim).Unit()
}
