package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
)

const (
	trailGap    = 1.0 / 120 // s of game time between points
	trailPoints = 72
	trailLife   = trailPoints * trailGap
	wakeLife    = 0.22 // s
)

// A trailPoint is where a top was at one tick of its trail's clock.
type trailPoint struct {
	centre, floor vec // floor is under its tip
	wake          vec // the colour of the wake that it had then; black for none
}

// A trail is where a top has been. Its points are laid at fixed steps of game time along the top's path between
// frames, so it is the same at any frame rate.
type trail struct {
	points [trailPoints]trailPoint // newest first
	count  int
	head   trailPoint // at the top itself
	since  float64    // s from the newest point to the head
	fading float64    // s for which it has not grown

	begun    bool
	velocity vec
	tip      vec // from the centre
}

// follow extends the trail to a top, after elapsed seconds of game time. tip is the offset of its tip from its centre.
func (t *trail) follow(top *moment.Top, tip, wake vec, elapsed float64, onFloor func(vec) vec) {
	if top.Finish != moment.Spinning {
		t.fading += elapsed
		return
	}
	if t.begun && elapsed > 0 {
		path := director.Path{From: t.head.centre, To: top.Position, Leaving: t.velocity, Arriving: top.Velocity, Seconds: elapsed}
		for t.since += elapsed; t.since >= trailGap; {
			t.since -= trailGap
			share := 1 - t.since/elapsed
			centre := path.At(share)
			copy(t.points[1:], t.points[:])
			t.points[0] = trailPoint{centre, onFloor(centre.Add(t.tip.Lerp(tip, share))), wake}
			t.count = min(t.count+1, trailPoints)
		}
	}
	t.head = trailPoint{top.Position, onFloor(top.Position.Add(tip)), wake}
	t.begun = true
	t.velocity = top.Velocity
	t.tip = tip
}

// at returns a point and its age. Point 0 is the head. The others are averaged with their neighbours, which rounds
// the corner that a hit makes.
func (t *trail) at(i int) (p trailPoint, age float64) {
	if i == 0 {
		return t.head, t.fading
	}
	i--
	p = t.points[i]
	if i > 0 && i+1 < t.count {
		p.floor = p.floor.Add(t.points[i-1].floor).Add(t.points[i+1].floor).Scale(1.0 / 3)
		p.centre = p.centre.Add(t.points[i-1].centre).Add(t.points[i+1].centre).Scale(1.0 / 3)
	}
	return p, t.fading + t.since + float64(i)*trailGap
}

// drawTrail lays a ribbon of light where a top's tip has been, with a bright thread down its middle.
func (s *Scene) drawTrail(f *drawlist.Frame, seat int, now *moment.Moment) {
	const width = 0.011 // m
	// The sides of shorter steps than this would cross. A melee is seen from farther off, and can do with longer ones.
	shortest := 0.0025 // m
	if len(s.tops) > 2 {
		shortest = 0.008
	}
	t := &s.tops[seat].trail
	var points [trailPoints + 1]vec
	var lefts [trailPoints + 1]float64
	count := 0
	for i := range t.count + 1 {
		p, age := t.at(i)
		if age < trailLife && (count == 0 || p.floor.Sub(points[count-1]).Len() > shortest) {
			points[count] = p.floor
			lefts[count] = 1 - age/trailLife
			count++
		}
	}
	colour := sideColour(now, seat)
	var sides [trailPoints + 1]vec
	ribbon := strand{into: &f.Ground}
	for i := range count {
		taper := min(1, 0.2+0.4*float64(min(i, count-1-i)))
		across := points[max(i-1, 0)].Sub(points[min(i+1, count-1)]).Cross(geom.Up()).Unit().Scale(width / 2 * math.Sqrt(lefts[i]) * taper)
		sides[i] = s.onFloor(points[i].Add(across)).Sub(points[i])
		ribbon.to(points[i], sides[i], glowing(colour, 1.3, 0.7*lefts[i]*lefts[i]))
	}
	thread := strand{into: &f.Ground}
	for i := range count {
		thread.to(points[i], sides[i].Scale(0.24), glowing(whitened(colour, 0.3*lefts[i]), 2.4, lefts[i]))
	}
	s.drawWake(f, t, s.tops[seat].Look)
}

// drawWake streams light from the rim of a top that is dashing or has been slung.
func (s *Scene) drawWake(f *drawlist.Frame, t *trail, look *TopLook) {
	last := 0 // the oldest point that has a wake
	for i := 1; i <= t.count && float64(i)*trailGap+t.fading < wakeLife; i++ {
		if t.points[i-1].wake != (vec{}) {
			last = i
		}
	}
	for lane := -2; lane <= 2 && last > 0; lane++ {
		r := strand{into: &f.Air}
		for i := range last + 1 {
			p, age := t.at(i)
			ahead, _ := t.at(max(i-1, 0))
			behind, _ := t.at(min(i+1, t.count))
			along := ahead.centre.Sub(behind.centre)
			side := along.Cross(geom.Up()).Unit()
			left := max(0, 1-age/wakeLife)
			// It starts at the rim, so that it never lies over the top.
			strength := left * min(1, float64(last-i)/4) * brightest(p.wake) * geom.Smoothstep(0.3*look.radius, 1.2*look.radius, p.centre.Sub(t.head.centre).Len())
			colour := p.wake.Scale(1 / max(brightest(p.wake), 1e-6))
			if lane == 0 {
				r.to(p.centre, side.Scale(1.25*look.radius*math.Sqrt(left)), glowing(colour, 2.2, 0.4*strength*left))
			} else {
				at := p.centre.Plus(float64(lane)*0.46*look.radius*math.Sqrt(left), side)
				across := along.Cross(s.Camera.eye.Sub(at)).Unit().Scale(0.0028 * left * at.Sub(s.Camera.eye).Len())
				r.to(at, across, glowing(whitened(colour, 0.35), 3, strength))
			}
		}
	}
}
