package scene

import (
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// sudden returns the light in a frame that can come on at once: its point lights, the glow of its tops, and its glints.
func sudden(f *drawlist.Frame) (light float64) {
	for _, l := range f.Lights {
		light += float64(l.Colour.Len())
	}
	for _, blur := range f.Blurs {
		light += float64(blur.Glow.Len())
	}
	for _, c := range f.Marks {
		if c.Colour[3] == 0 {
			light += float64(c.Colour.Len()) / 16
		}
	}
	return light
}

func TestNothingFlashesMoreThanThreeTimesASecondOrAtAllWhenFlashesAreOff(t *testing.T) {
	const step = 0.25 // a rise of this much from one frame to the next is a flash
	stadiums := partstest.Catalogue(t).Stadiums
	props := testProps()
	for name, tops := range map[string][]string{"a duel": {"cobalt-shrike", "volt-ripsaw"}, "a melee": eightTops()} {
		s := newShow(t, props, stadiums[0], 2, tops...)
		s.rate = 30
		var flashes []int // their frames
		frame := 0
		most := 0
		last := 0.0
		s.playRounds(t, 1, func() {
			s.draw()
			frame++
			if sudden(&s.drawn) > last+step {
				flashes = append(slices.DeleteFunc(flashes, func(at int) bool { return at <= frame-s.rate }), frame)
				most = max(most, len(flashes))
			}
			last = sudden(&s.drawn)
		})
		if most < 2 || most > 3 {
			t.Errorf("the busiest second of %s had %d flashes", name, most)
		}
	}

	s := newShow(t, props, stadiums[0], 2, "cobalt-shrike", "volt-ripsaw")
	s.rate = 30
	s.Flashes = 0
	s.playRounds(t, 1, func() {
		s.draw()
		if light := sudden(&s.drawn); light > 0 {
			t.Fatalf("with flashes off, there is a light of %g at %v", light, s.now.Clock)
		}
	})
}

func TestARibbonIsTheSameAtAnyFrameRate(t *testing.T) {
	props := testProps()
	ribbonAt := func(rate int) (points []vec) {
		s := newShow(t, props, partstest.Catalogue(t).Stadiums[0], 1, "cobalt-shrike", "ember-halcyon")
		s.director.HitStops = 0
		for s.now.Phase != moment.Battle {
			s.session.Step()
			s.session.Capture(&s.now)
		}
		s.rate = rate
		for frame := 1; frame <= 5*rate && s.now.Phase == moment.Battle; frame++ {
			s.step()
			for i := 0; frame > rate && frame%(rate/2) == 0 && i < trailPoints; i++ {
				p, _ := s.tops[0].trail.at(i)
				points = append(points, p.floor)
			}
		}
		return points
	}
	fine := ribbonAt(120)
	check.Equal(t, "the points over four seconds", len(fine), 8*trailPoints)
	for _, rate := range []int{30, 60} {
		worst := 0.0
		for i, p := range ribbonAt(rate) {
			worst = max(worst, p.Sub(fine[i]).Len())
		}
		t.Logf("at %d frames a second it strays by %.2f mm", rate, 1e3*worst)
		check.Near(t, "the farthest that it strays", worst, 0, 0.002)
	}
}

func TestSparksCoolFromWhiteToRedAndBounceInsideTheBowl(t *testing.T) {
	arena, _ := NewArena(partstest.Catalogue(t).Stadiums[1])
	all := sparks{random: geom.NewRandom(1, 0)}
	all.emit(spray{at: geom.V(0.05, 0.03, 0), velocity: geom.V(1, -0.5, 0), scatter: 0.4, count: 2 * maxSparks}, 0)
	check.Equal(t, "the sparks alight", len(all.live), maxSparks)
	bounces := 0
	for len(all.live) > 0 {
		all.fly(1.0/60, arena)
		for _, p := range all.live {
			if p.at.Y < arena.Height(p.at.X, p.at.Z) || p.at.Flat().Len() > arena.Wall {
				t.Fatalf("a spark is at %v", p.at)
			}
			if p.at.Y == p.floor && p.velocity.Y > 0.1 {
				bounces++
			}
		}
	}
	check.Equal(t, "most of them bounce", bounces > maxSparks/2, true)
	hot, cool := incandescence(1), incandescence(0.1)
	check.Equal(t, "white when hot, and red when cool", hot.Z > 0.4*hot.X && cool.Y < 0.1*cool.X && cool.X < hot.X/4, true)
}
