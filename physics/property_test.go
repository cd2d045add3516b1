package physics_test

import (
	"fmt"
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func randomStadium(r *geom.Random) physics.StadiumSpec {
	spec := fullBowl()
	spec.Curvature = units.Curvature(r.Between(1.5, 5))
	spec.Grip = units.Ratio(r.Between(0.6, 1.3))
	spec.Wall.Radius = units.Length(r.Between(0.15, 0.22))
	spec.Pockets = spec.Pockets[:r.Index(3)]
	if r.Chance(0.5) {
		spec.Rail = physics.Rail{}
	}
	if r.Chance(0.3) {
		spec.Ridges = []physics.Ridge{{Radius: 80 * mm, Width: 50 * mm, Height: 3 * mm}}
	}
	return spec
}

// deepest is how far the lowest point of a hull is under the floor.
func deepest(stadium *physics.StadiumBody, pose physics.Pose, hull []physics.Ring) (depth float64) {
	axis := geom.Of(pose.Axis)
	for _, ring := range hull {
		for i := range 64 {
			out := geom.Of(pose.Reference).Turn(axis, geom.Tau*float64(i)/64)
			p := geom.Of(pose.Origin).Plus(float64(ring.Height), axis).Plus(float64(ring.Radius), out)
			if p.Flat().Len() > float64(stadium.Lip()) != (geom.Of(pose.Position).Flat().Len() > float64(stadium.Lip())) {
				return 0 // it lies across the lip, whose sharp edge can pass between its points
			}
			depth = max(depth, float64(stadium.Height(units.Length(p.X), units.Length(p.Z)))-p.Y)
		}
	}
	return depth
}

// checkResting holds that every body is on the floor, not in it, and stays put.
func checkResting(t *testing.T, s *scene) {
	t.Helper()
	poses := func() (all []physics.Pose) {
		for _, top := range s.Beyblades() {
			body := top.Body
			spec := top.Body.Spec()
			rests := func(pose physics.Pose, hull []physics.Ring) {
				check.Near(t, fmt.Sprint("depth in the floor at ", pose.Position), deepest(s.stadium.Body, pose, hull), 0, 5e-4)
				all = append(all, pose)
			}
			if !body.Burst() {
				rests(body.Pose(1), spec.Hull)
				continue
			}
			for i, piece := range spec.Lock.Pieces {
				rests(body.PiecePose(i, 1), piece.Hull)
			}
		}
		return all
	}
	before := poses()
	s.wait(1)
	for i, pose := range poses() {
		if pose != before[i] {
			t.Errorf("body %d moved at rest, from %v to %v", i, before[i], pose)
		}
	}
}

func (s *scene) atRest() bool {
	for _, top := range s.Beyblades() {
		if !top.Body.AtRest() {
			return false
		}
	}
	return true
}

// energyNoise, in joules, is the most that the total may ever stand above its
// lowest value so far. Closing a gap by position is accurate but not exactly
// dissipative. A launch holds about 5 J.
const energyNoise = 1e-3

func TestRandomBattlesStaySoundAndComeToRest(t *testing.T) {
	for seed := range uint64(42) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := geom.NewRandom(seed, 3)
			s := inStadium(t, randomStadium(&r))
			count := 2 + int(seed%7)
			for i := range count {
				s.launch(randomTop(&r), throw{
					geom.Polar(0.095, r.Between(0.012, 0.03), geom.Tau*float64(i)/float64(count)), r.InCube(0.5).Flat(),
					r.Between(0, 0.3), r.Spread(3), math.Copysign(r.Between(200, 1300), r.Spread(1)), r.Spread(3),
				})
			}
			lowest := s.energy()
			for step := 0; !s.atRest(); step++ {
				if step > 400*physics.StepRate {
					t.Fatal("it never ended")
				}
				randomMove(&r, s.Beyblades()[r.Index(count)].Body)
				s.Step()
				if energy := s.energy(); !(energy <= lowest+energyNoise) {
					t.Fatalf("step %d: energy is %g J above its lowest", step, energy-lowest)
				}
				lowest = min(lowest, s.energy())
				checkNoTunnelling(t, s)
			}
			for _, top := range s.Beyblades() {
				ledger := top.Body.Ledger()
				if min(ledger.Tip, ledger.Air, ledger.Wall, ledger.Moves) < -1e-9 {
					t.Errorf("a column of losses is negative: %+v", ledger)
				}
			}
			checkResting(t, s)
		})
	}
}

func randomMove(r *geom.Random, body *physics.Body) {
	switch r.Index(400) {
	case 0:
		body.Thrust(geom.As[units.Speed](r.InCube(0.8).Flat()), 20)
	case 1:
		body.Drain(30)
	case 2:
		body.Anchor(4)
	case 3, 4, 5, 6:
		body.Anchor(1)
	}
}

func checkNoTunnelling(t *testing.T, s *scene) {
	t.Helper()
	stadium := s.stadium.Body
	tops := s.Beyblades()
	centre := func(b *physics.Body) geom.Vec {
		return geom.Of(b.Position()).Plus(float64(b.Spec().Blade.Height), geom.Of(b.State().Axis))
	}
	for i, top := range tops {
		if top.Body.Burst() {
			continue
		}
		p := top.Body.Position()
		if p.Y < stadium.Height(p.X, p.Z) || geom.Of(p).Flat().Len() > float64(stadium.Casing()) {
			t.Fatalf("top %d is through the stadium, at %v", i, p)
		}
		wall := stadium.Spec().Wall
		if onWall := math.Abs(centre(top.Body).Flat().Len()-float64(wall.Radius)) < 0.012; onWall &&
			len(stadium.Spec().Pockets) == 0 && p.Y < stadium.Height(wall.Radius, 0)+wall.Height-10*mm {
			t.Fatalf("top %d is in the wall, at %v", i, p)
		}
	}
}

func TestUpsideDownTopsComeToRest(t *testing.T) {
	r := geom.NewRandom(4, 0)
	for i := range 30 {
		s := inStadium(t, fullBowl())
		lean := math.Pi - r.Between(0, 1.5)*float64(i%3)/2 // every third is exactly upside down
		s.launch(randomTop(&r), throw{at: geom.V(r.Spread(0.06), 0.06, r.Spread(0.06)), lean: lean, spin: r.Spread(900)})
		energy := s.energy()
		s.wait(40)
		if !s.atRest() || s.energy() > energy {
			t.Fatalf("top %d: at rest %v, energy from %g to %g", i, s.atRest(), energy, s.energy())
		}
		checkResting(t, s)
	}
}
