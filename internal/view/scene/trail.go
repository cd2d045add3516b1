package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

const (
	trailPoints = 56
	trailGap    = 1.0 / 70 // s of game time between points
	trailLife   = trailPoints * trailGap
)

// trail is where a tip has been, newest first.
type trail struct {
	points [trailPoints]struct {
		at  vec
		age float64
	}
	count int
}

func (t *trail) follow(tip vec, elapsed float64, growing bool) {
	for i := range t.count {
		t.points[i].age += elapsed
	}
	if !growing {
		return
	}
	// The newest point stays on the tip, and is left behind once it is a gap from the last.
	if t.count < 2 || t.points[1].age > trailGap {
		copy(t.points[1:], t.points[:])
		t.count = min(t.count+1, trailPoints)
	}
	t.points[0].at = tip
	t.points[0].age = 0
}

func (s *Scene) drawTrail(f *drawlist.Frame, seat int, now *moment.Moment) {
	t := &s.tops[seat].trail
	colour := sideColour(now, seat).Scale(1.5)
	width := 1.0
	if top := &now.Tops[seat]; top.Signature == parts.Sprint { // the rubber lays a wide track
		colour = colour.Lerp(mesh.Light(SignatureColour(parts.Sprint)), float64(top.Extension()))
		width += 2.5 * float64(top.Extension())
	}
	var lastEdge [2]vec
	var lastInk mgl32.Vec4
	for i := range t.count {
		p := t.points[i]
		left := max(0, 1-p.age/trailLife)
		along := t.points[max(i-1, 0)].at.Sub(t.points[min(i+1, t.count-1)].at)
		across := along.Cross(geom.Up()).Unit().Scale(width * (0.0008 + 0.0024*left))
		edge := [2]vec{s.onFloor(p.at.Sub(across)), s.onFloor(p.at.Add(across))}
		tint := paint(colour, 0.9*left)
		if i > 0 {
			band(&f.Ground, edge, lastEdge, tint, lastInk)
		}
		lastEdge = edge
		lastInk = tint
		if left == 0 {
			return
		}
	}
}
