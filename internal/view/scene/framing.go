package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
)

// MinTopWidth is the least width of a top in a duel under the automatic camera, as a share of the screen's height.
const MinTopWidth = 90.0 / 720

// The automatic camera's pitches, in rad. It comes down from the usual one when the tops are too far apart for it.
const (
	battlePitch = 0.52
	lowestPitch = 0.2
)

// A window is the part of the screen in which tops are to be kept.
type window struct {
	above, below float64 // its edges, in half screen heights from the middle
	margin       float64 // m round each top's centre
}

func clearOfHUD() window    { return window{above: 0.64, below: 0.84, margin: 0.04} }
func clearOfBanner() window { return window{above: 0.62, below: 0.5, margin: 0.032} }
func onScreen() window      { return window{above: 0.9, below: 0.9, margin: 0.025} }

// confine returns the shot with the least pulling back, and then the least sliding, that brings some points within a window.
func (c *Camera) confine(s shot, points []vec, w window) shot {
	if len(points) == 0 {
		return s
	}
	back := s.back()
	right := geom.Polar(1, 0, s.yaw)
	up := back.Cross(right)
	// Each edge of the window is a plane through the eye. With the eye at a distance d and slid by x along an axis, a
	// point is inside the edge if its reach is at most x + slope·d.
	edges := [4]struct {
		outward      vec
		slope, reach float64
	}{
		{outward: right, slope: halfView * (0.94*c.aspect() - s.shiftX)}, {outward: right.Neg(), slope: halfView * (0.94*c.aspect() + s.shiftX)},
		{outward: up, slope: halfView * (w.above - s.shiftY)}, {outward: up.Neg(), slope: halfView * (w.below + s.shiftY)},
	}
	for i := range edges {
		e := &edges[i]
		e.reach = math.Inf(-1)
		for _, p := range points {
			off := p.Sub(s.focus)
			e.reach = max(e.reach, off.Dot(e.outward)+w.margin+e.slope*off.Dot(back))
		}
	}
	for i := 0; i < len(edges); i += 2 {
		s.distance = max(s.distance, (edges[i].reach+edges[i+1].reach)/(edges[i].slope+edges[i+1].slope))
	}
	for i := 0; i < len(edges); i += 2 {
		e := edges[i]
		opposite := edges[i+1]
		s.focus = s.focus.Plus(geom.Clamp(0, e.reach-e.slope*s.distance, opposite.slope*s.distance-opposite.reach), e.outward)
	}
	return s
}

// depth returns how far in front of the eye the farthest of some points is.
func (s *shot) depth(points []vec) (depth float64) {
	back := s.back()
	for _, p := range points {
		depth = max(depth, s.distance-p.Sub(s.focus).Dot(back))
	}
	return depth
}

// confineLarge is like confine, but keeps the tops within a depth. It comes closer, and then lower, to do so. Where
// nothing will serve, as in a narrow window, it keeps them in view.
func (c *Camera) confineLarge(s shot, tops, points []vec, w window, depth float64) shot {
	const step = 0.01 // rad
	for {
		tried := s
		tried.distance -= max(0, s.depth(tops)-depth)
		tried = c.confine(tried, points, w)
		if tried.depth(tops) <= depth+1e-9 {
			return tried
		}
		s.pitch -= step
		if s.pitch < lowestPitch {
			return tried
		}
	}
}

// maxDepth returns the distance at which the smallest top in a duel is MinTopWidth wide, with a little to spare.
func (c *Camera) maxDepth() float64 { return 0.985 * c.smallest / (halfView * MinTopWidth) }

// inPlay appends the places of the tops that are still spinning.
func inPlay(places []vec, now *moment.Moment) []vec {
	for i := range now.Tops {
		if now.Tops[i].Finish == moment.Spinning {
			places = append(places, now.Tops[i].Position)
		}
	}
	return places
}

// remains appends the place of a top, or of each of its pieces. Those that have left the stadium are not followed.
func remains(places []vec, top *moment.Top, arena *Arena) []vec {
	within := func(p vec) vec {
		return p.Flat().Limit(arena.Casing).Plus(geom.Clamp(p.Y, 0, arena.rim()+0.06), geom.Up())
	}
	if top.Finish != moment.Burst {
		return append(places, within(top.Position))
	}
	for _, piece := range top.Pieces {
		places = append(places, within(piece.Position))
	}
	return places
}

func centroid(points []vec) (centre vec) {
	for _, p := range points {
		centre = centre.Plus(1/float64(len(points)), p)
	}
	return centre
}

// frame aims a shot at the tops that are still in play, and at where they are about to be. Once a round is decided it
// takes in the losers too.
func (c *Camera) frame(now *moment.Moment, arena *Arena, s shot) shot {
	const (
		lead    = 0.13 // s
		calm    = 0.38 // m: the least distance
		tensest = 0.33 // and that as a dash comes due
	)
	var room [4 * moment.MaxTops]vec
	s.pitch = max(s.pitch, math.Atan2(arena.rim(), arena.Wall)+0.2) // to see into a deep bowl
	s.distance = calm
	if now.Phase == moment.Decided {
		watched := room[:0]
		for i := range now.Tops {
			watched = remains(watched, &now.Tops[i], arena)
		}
		s.focus = centroid(watched)
		s.shiftY = 0.06
		return c.confine(s, watched, clearOfBanner())
	}

	tops := inPlay(room[:0], now)
	watched := tops
	for i := range now.Tops {
		top := &now.Tops[i]
		if top.Finish != moment.Spinning {
			continue
		}
		ahead := top.Velocity.Flat().Limit(0.7).Scale(lead)
		if top.Move == moment.WindingUp { // it leans the way that the dash will go, and closes in
			progress := geom.Clamp(float64(top.MoveProgress), 0, 1)
			ahead = ahead.Plus(progress, top.Target.Sub(top.Position).Flat().Limit(0.1))
			s.distance = min(s.distance, geom.Lerp(calm, tensest, progress))
		}
		watched = append(watched, top.Position.Add(ahead).Flat().Limit(arena.Wall).Plus(top.Position.Y, geom.Up()))
	}
	s.focus = centroid(watched).Lerp(geom.V(0, 0.02, 0), 0.25) // leaning to the centre keeps the picture calm
	s.shiftY = -0.08
	if run := c.Take.Shot; run.Kind == director.Rail && run.Seat < len(now.Tops) && arena.rail != nil {
		s.focus = s.focus.Lerp(arena.rail[0], 0.5)
		s.pitch -= 0.07
		s.yaw += c.railSide * 0.14 * c.shaking
		s.distance = tensest
	}
	if c.Mode == Automatic && len(now.Tops) == 2 {
		return c.confineLarge(s, tops, watched, clearOfHUD(), 0.95*c.maxDepth())
	}
	s = c.confine(s, watched, clearOfHUD())
	s.distance = min(s.distance, 3.6*arena.Wall*max(1, 1.3/c.aspect()))
	return s
}

// holdDuel corrects a camera that is easing after a duel, where it has fallen so far behind that a top would be off
// the screen or too small.
func (c *Camera) holdDuel(now *moment.Moment) {
	var room [2]vec
	tops := inPlay(room[:0], now)
	c.shot = c.confineLarge(c.shot, tops, tops, onScreen(), c.maxDepth())
}
