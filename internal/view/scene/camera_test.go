package scene

import (
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/internal/view/director"
)

// The Barbican is the smallest of the stock tops, and the Shrike and the Mantis range the farthest.
func TestInADuelEachTopIsOnTheScreenAndNinetyPixelsWideInEveryFrame(t *testing.T) {
	props := testProps()
	for i, stadium := range partstest.Catalogue(t).Stadiums {
		narrowest := math.Inf(1)
		for _, pair := range [][]string{{"cobalt-shrike", "garnet-barbican"}, {"jade-mantis", "cobalt-shrike"}} {
			s := newShow(t, props, stadium, uint64(i), pair...)
			s.playRounds(t, 3, func() {
				for seat, top := range s.now.Tops {
					if s.now.Phase != moment.Battle || top.Finish != moment.Spinning {
						continue
					}
					half := s.Camera.right.Scale(s.tops[seat].Look.radius)
					left, y, _ := s.Camera.Project(top.Position.Sub(half))
					right, _, _ := s.Camera.Project(top.Position.Add(half))
					if left < 0 || right > 1280 || y < 40 || y > 680 {
						t.Fatalf("in the %s at %v, a top is from %.0f to %.0f across, and %.0f down", stadium.Name, s.now.Clock, left, right, y)
					}
					narrowest = min(narrowest, right-left)
				}
			})
		}
		t.Logf("the narrowest in the %s was %.1f pixels", stadium.Name, narrowest)
		if narrowest < 90 {
			t.Fail()
		}
	}
}

func TestTheCameraNeverJerksFromTheRipToTheFinish(t *testing.T) {
	s := newShow(t, testProps(), partstest.Catalogue(t).Stadiums[0], 1, "cobalt-shrike", "jade-mantis")
	s.Shake = 0
	var place, step vec // of the middle of the bowl on the screen, in pixels
	worst := 0.0
	s.playRounds(t, 6, func() {
		x, y, _ := s.Camera.Project(vec{})
		next := geom.V(x, y, 0).Sub(place)
		if s.now.Phase == moment.Battle {
			worst = max(worst, next.Sub(step).Len())
		}
		place = place.Add(next)
		step = next
	})
	// The sharpest move is the pull back from the rip, at about 30. A camera that the tops outran there made over 100.
	check.Near(t, "the greatest change in the picture's speed, in pixels a frame", worst, 0, 45)
}

func TestTheWidestDuelStillHasNinetyPixels(t *testing.T) {
	stadiums := partstest.Catalogue(t).Stadiums
	widest := slices.MaxFunc(stadiums, func(a, b *parts.Stadium) int { return int(1e4 * (a.Body.Casing() - b.Body.Casing())) })
	s := newShow(t, testProps(), widest, 1, "garnet-barbican", "garnet-barbican")
	s.step()
	s.Camera.Take = director.Take{}
	s.now.Phase = moment.Battle
	look := s.tops[0].Look
	for bearing := 0.0; bearing < math.Pi; bearing += 0.1 {
		for seat := range s.now.Tops {
			at := s.onFloor(geom.Polar(s.arena.Wall-look.radius, 0, bearing+math.Pi*float64(seat)))
			s.now.Tops[seat].Position = at.Plus(-look.low, geom.Up())
		}
		s.Update(&s.now, 1.0/60, 1)
		s.Camera.setView(1280, 720, 0)
		for _, top := range s.now.Tops {
			x, y, _ := s.Camera.Project(top.Position)
			edge, _, _ := s.Camera.Project(top.Position.Plus(look.radius, s.Camera.right))
			if 2*(edge-x) < 90 || x < 45 || x > 1235 || y < 40 || y > 680 {
				t.Errorf("across the bearing %.1f, a top is %.1f pixels wide at %.0f, %.0f", bearing, 2*(edge-x), x, y)
			}
		}
	}
}

func TestThePointerAndTheKeysAimAsBeforeWhileTheCameraClosesInOnALaunch(t *testing.T) {
	s := newShow(t, testProps(), partstest.Catalogue(t).Stadiums[0], 1, "cobalt-shrike", "ember-halcyon")
	s.Camera.setView(1280, 720, 0)
	s.session.Capture(&s.now)
	s.Update(&s.now, 1.0/60, 1)
	s.Camera.setView(1280, 720, 0)
	away := func() float64 { return s.now.Tops[0].Position.Sub(s.Camera.eye).Len() }
	wide := away()
	picked, _ := s.Camera.Pick(400, 380, 0.03)
	x, y, _ := s.Camera.Project(picked)
	check.Near(t, "how far the pick is from the pointer", math.Hypot(x-400, y-380), 0, 0.01)
	for s.now.Phase != moment.Countdown || s.now.Clock < -0.05 {
		s.step()
	}
	check.Equal(t, "the camera is over twice as close", away() < wide/2, true)
	again, _ := s.Camera.Pick(400, 380, 0.03)
	check.Near(t, "how far the pick has moved", again.Sub(picked).Len(), 0, 1e-9)
	check.Near(t, "how far right has turned", s.Camera.AlongFloor(1, 0).Sub(geom.V(1, 0, 0)).Len(), 0, 1e-9)
}
