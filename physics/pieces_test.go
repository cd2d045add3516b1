package physics_test

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
)

func brittle() physics.TopSpec {
	spec := withLock(withEdges(plainTop()), 1e-6)
	spec.Lock.Preload = 0
	return spec
}

func TestATopKnocksABurstPieceAside(t *testing.T) {
	s := inStadium(t, level())
	broken := s.launch(brittle(), throw{spin: 300})
	striker := s.launch(withEdges(plainTop()), throw{at: geom.V(-0.055, 0, 0), velocity: geom.V(0.4, 0, 0), spin: 300})
	s.wait(0.1)
	check.Equal(t, "it has burst", broken.Burst(), true)
	check.OK(t, striker.Hold(physics.State{Axis: striker.State().Axis}))
	s.wait(20)
	check.Equal(t, "the pieces are at rest", broken.AtRest(), true)

	for piece := range broken.Spec().Lock.Pieces {
		before := geom.Of(broken.PiecePose(piece, 1).Position)
		state := striker.State()
		from := before.Flat().Add(geom.V(-0.06, 0.017, 0))
		check.OK(t, striker.Launch(upright(from, geom.V(1, 0, 0), 850)))
		impulse := s.run(0.2, physics.PieceContact)
		check.OK(t, striker.Hold(state))
		s.wait(20)
		if moved := geom.Of(broken.PiecePose(piece, 1).Position).Sub(before).Len(); impulse == 0 || moved < 0.005 {
			t.Errorf("piece %d took %g N·s and moved %g m", piece, impulse, moved)
		}
	}
}

// A steep bowl gathers every piece in its middle, where they would all lie in one place if they did not meet.
func TestThePiecesOfAMeleeComeToRestApart(t *testing.T) {
	bowl := plainBowl()
	bowl.Curvature = 5.5
	s := inStadium(t, bowl)
	const tops = 6
	for i := range tops {
		bearing := geom.Tau * float64(i) / tops
		s.launch(brittle(), throw{at: geom.Polar(0.07, 0.002, bearing), velocity: geom.Polar(-0.5, 0, bearing), spin: 400})
	}
	s.wait(40)
	check.Equal(t, "all is at rest", s.atRest(), true)

	// Each piece holds a ball whose radius is the least of its half heights.
	const radius = 0.0015
	var centres []geom.Vec
	for _, top := range s.Beyblades() {
		check.Equal(t, "it has burst", top.Body.Burst(), true)
		for piece := range top.Body.Spec().Lock.Pieces {
			centres = append(centres, geom.Of(top.Body.PiecePose(piece, 1).Position))
		}
	}
	for _, top := range s.Beyblades() {
		for piece, spec := range top.Body.Spec().Lock.Pieces {
			pose := top.Body.PiecePose(piece, 1)
			for _, centre := range centres {
				apart := centre.Sub(geom.Of(pose.Position))
				within := apart.Across(geom.Of(pose.Axis)).Len() < float64(spec.Hull[1].Radius)-radius
				if height := apart.Dot(geom.Of(pose.Axis)); apart.Len() > 0 && within && max(height, -height) < float64(spec.Hull[1].Height)+radius-5e-4 {
					t.Errorf("the piece at %v lies in the one at %v", centre, pose.Position)
				}
			}
		}
	}
}

// Its rim never reaches the floor, and perfectly elastic hits would let it sink into its neighbour.
func TestAStoppedTopThatLeansOnAnotherCountsAsFallen(t *testing.T) {
	spec := withEdges(plainTop())
	spec.Blade.Restitution = 1
	s := inStadium(t, level())
	left := s.launch(spec, throw{at: geom.V(-0.0255, 0, 0), lean: 0.05})
	right := s.launch(spec, throw{at: geom.V(0.0255, 0, 0), lean: 0.05, towards: geom.Tau / 2})
	s.wait(0.5)
	check.Equal(t, "both have fallen", left.Fallen() && right.Fallen(), true)
	check.Near(t, "the distance between them", float64(right.Position().X-left.Position().X), 0.048, 0.001)
}
