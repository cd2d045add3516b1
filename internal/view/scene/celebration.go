package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/view/director"
)

// A shower is confetti that falls for ever through a box.
type shower struct {
	centre           vec
	across, up, deep vec // from the centre to the box's faces
	pieces           int
	size             float64 // m
	colours          [3]vec
	age              float64 // s since the first pieces came in at the top
}

func goldConfetti() [3]vec {
	return [3]vec{{X: 1, Y: 0.62, Z: 0.06}, {X: 1, Y: 0.8, Z: 0.3}, {X: 1, Y: 0.95, Z: 0.8}}
}

// drawShower draws each piece as a tumbling slip of foil, which brightens as it turns to the camera.
func (s *Scene) drawShower(f *drawlist.Frame, sh shower) {
	for i := range sh.pieces {
		fallen := sh.age*(0.22+0.2*scatter(i, 0)) + 0.45 - scatter(i, 1)
		if fallen < 0 {
			continue
		}
		drop := geom.Fraction(fallen)
		flutter := sh.age*(2+3*scatter(i, 2)) + float64(i)
		at := sh.centre.Plus(2*scatter(i, 3)-1+0.04*math.Sin(flutter), sh.across).Plus(2*scatter(i, 4)-1, sh.deep).Plus(1-2*drop, sh.up)
		// Those that come too near would fill the screen.
		size := sh.size * min(1, 10*swell(drop), 3*sh.age) * geom.Smoothstep(0.07, 0.13, at.Sub(s.Camera.eye).Dot(s.Camera.forward))
		long := geom.Polar(1, 0.8*math.Sin(0.7*flutter), 0.6*flutter).Unit()
		short := long.Perpendicular().Turn(long, 1.7*flutter)
		facing := math.Abs(long.Cross(short).Dot(s.Camera.forward))
		edge := func(along float64) [2]vec {
			return [2]vec{at.Plus(along, long).Plus(-size/2, short), at.Plus(along, long).Plus(size/2, short)}
		}
		fill(&f.Air, edge(-size), edge(size), paint(sh.colours[i%len(sh.colours)].Scale(0.5+1.5*facing*facing*facing), 1))
	}
}

// drawCelebration rains confetti on the winner of a match.
func (s *Scene) drawCelebration(f *drawlist.Frame) {
	c := &s.Camera
	shot := c.Take.Shot
	if shot.Kind != director.Victor || shot.Prize == director.NoPrize {
		return
	}
	own := mesh.Light(PlayerColour(shot.Seat))
	colours := [3]vec{own, own, geom.V(1, 1, 1)}
	pieces := 520
	if shot.Prize == director.TheTrophy {
		colours = goldConfetti()
		pieces = 800
	}
	wall := s.arena.Wall
	s.drawShower(f, shower{geom.V(0, 0.07, 0), geom.V(wall, 0, 0), geom.V(0, 0.08, 0), geom.V(0, 0, wall), pieces, 0.0013, colours, c.shotAge})
}

// drawGlory sets a trophy in turning rays, with glints on its gold and confetti round it.
func (s *Scene) drawGlory(f *drawlist.Frame, centre vec, height float64) {
	const (
		rays   = 14
		glints = 3
	)
	c := &s.Camera
	gold := goldConfetti()
	away := centre.Sub(c.eye).Unit()
	behind := circle{centre.Plus(0.45*height, away), c.right, c.up}
	for i := range rays {
		angle := geom.Tau*float64(i)/rays + 0.12*s.time
		r := strand{into: &f.Air}
		for _, t := range [...]float64{0, 0.3, 0.65, 1} {
			length := t * height * (0.8 + 0.25*float64(i%2))
			r.to(behind.at(length, angle), behind.way(angle+math.Pi/2).Scale(0.17*length), additive(gold[0].Scale(0.4*(1-t)*(1-t))))
		}
	}
	for i := range glints {
		life := 0.5*s.time + float64(i)/glints
		turn := glints*int(life) + i
		at := centre.Plus(0.4*height*(scatter(turn, 0)-0.5), c.right).Plus(0.3*height*scatter(turn, 1), c.up).Plus(-0.4*height, away)
		glint := math.Pow(swell(geom.Fraction(life)), 6)
		s.billboard(&f.Air, drawlist.Star, at, 0.1*height*glint, 0.2, additive(gold[2].Scale(2*glint*s.Flashes)))
	}
	s.drawShower(f, shower{centre, c.right.Scale(0.75 * height), c.up.Scale(0.65 * height), away.Scale(0.35 * height), 110, 0.014 * height, gold, s.time + 10})
}
