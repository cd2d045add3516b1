package physics_test

import (
	"fmt"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// The tip's column is whatever the others leave, so a ledger always sums to the
// energy lost, and its total proves nothing. These tests hold each column to a
// measurement that does not come from the ledger.

// With no floor to touch, any loss that is not recorded, or is recorded twice, shows up in the tip's column.
func TestWithNoFloorTheOtherColumnsAccountForEverything(t *testing.T) {
	var seen physics.Ledger
	for seed := range uint64(12) {
		r := geom.NewRandom(seed, 5)
		s := inStadium(t, physics.StadiumSpec{Wall: physics.Wall{Radius: 0.12, Height: 100, Surface: physics.Surface{Restitution: 0.9, Friction: 0.1}}})
		s.PhysicsWorld = physics.NewPhysicsWorld(0, seed)
		for i := range 4 {
			at := geom.Polar(0.07, 50, geom.Tau*float64(i)/4) // too high to drift down to the floor
			s.launch(randomTop(&r), throw{at: at, velocity: r.InCube(0.8).Flat(), spin: r.Spread(1000)})
		}
		for range 3 * physics.StepRate {
			randomMove(&r, s.Beyblades()[r.Index(4)].Body)
			s.Step()
		}
		for i, top := range s.Beyblades() {
			ledger := top.Body.Ledger()
			check.Near(t, fmt.Sprintf("seed %d: the tip's column of top %d", seed, i), ledger.Tip, 0, 1e-6)
			seen.Air += ledger.Air
			seen.Hits += ledger.Hits
			seen.Wall += ledger.Wall
			seen.Moves += ledger.Moves
		}
	}
	if min(seen.Air, seen.Hits, seen.Wall, seen.Moves) < 0.1 {
		t.Errorf("some kind of loss hardly happened, so it was not tested: %+v", seen)
	}
}

func TestAColumnChangesOnlyWithItsCause(t *testing.T) {
	s := melee(t, 4)
	var hits, rebounds int
	for step := range 10 * physics.StepRate {
		var before [4]physics.Ledger
		for i, top := range s.Beyblades() {
			before[i] = top.Body.Ledger()
		}
		if step%120 == 0 { // a shove, so that the wall is met too
			body := s.Beyblades()[0].Body
			had := body.Energy()
			body.Thrust(units.Vector[units.Speed]{X: 1.5}, 10)
			before[0].Moves += had - body.Energy()
		}
		s.Step()
		var hit, rebounded [4]bool
		for _, c := range s.Contacts() {
			switch c.Kind {
			case physics.BladeContact:
				hit[c.Top] = true
				hit[c.Other] = true
				hits++
			case physics.WallContact:
				rebounded[c.Top] = true
				rebounds++
			default:
			}
		}
		for i, top := range s.Beyblades() {
			after := top.Body.Ledger()
			check.Near(t, "the moves' column", after.Moves, before[i].Moves, 1e-12)
			if !hit[i] && after.Hits != before[i].Hits || !rebounded[i] && after.Wall != before[i].Wall {
				t.Fatalf("step %d: with no contact, top %d went from %+v to %+v", step, i, before[i], after)
			}
		}
	}
	if hits == 0 || rebounds == 0 {
		t.Errorf("there were %d hits and %d rebounds", hits, rebounds)
	}
}
