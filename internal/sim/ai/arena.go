package ai

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/physics"
)

// arena is what a player sees of the stadium.
type arena struct {
	wall    float64 // m from the centre
	pockets []physics.Pocket
	hasRail bool
	rail    geom.Vec // the entry for an anticlockwise top
}

func arenaOf(stadium *parts.Stadium) arena {
	spec := stadium.Body.Spec()
	a := arena{wall: float64(spec.Wall.Radius), pockets: spec.Pockets, hasRail: spec.Rail.Bend > 0}
	if a.hasRail {
		const besideCusp = 0.25
		x, z := stadium.Body.RailPoint(besideCusp)
		a.rail = geom.V(float64(x), 0, float64(z))
	}
	return a
}

// pocketAlong finds the pocket that a top at a place would come nearest to if it were sent along a unit heading.
// It returns the direction to that pocket, which is zero if the stadium has none.
func (a *arena) pocketAlong(from, heading geom.Vec) (best geom.Vec) {
	for i, pocket := range a.pockets {
		towards := geom.Polar(a.wall, 0, float64(pocket.Bearing)).Sub(from).Unit()
		if i == 0 || towards.Dot(heading) > best.Dot(heading) {
			best = towards
		}
	}
	return best
}

// railEntry is the place on the rail to dash at. It is just beside the cusp, on the side where the teeth speed a top up.
func (a *arena) railEntry(clockwise bool) geom.Vec {
	entry := a.rail
	if clockwise {
		entry.X = -entry.X
	}
	return entry
}
