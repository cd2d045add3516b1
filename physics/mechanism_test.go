package physics_test

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func formOf(t *testing.T, spec physics.TopSpec) *physics.Body {
	t.Helper()
	form, err := physics.NewBody(spec)
	check.OK(t, err)
	return form
}

// A skater who spreads her arms keeps her angular momentum. To pull them in she must do work, which a top has to take from its spin.
func TestSpreadingKeepsAngularMomentumAndClosingKeepsEnergy(t *testing.T) {
	narrow, wide := plainTop(), plainTop()
	wide.Axial *= 1.21
	wide.Transverse *= 1.21
	top := inSpace(t).launch(narrow, throw{spin: 605})
	top.Reshape(formOf(t, wide))
	check.Near(t, "the spin when spread", top.Spin(), 500, 1e-7)
	top.Reshape(formOf(t, narrow))
	check.Near(t, "the spin when closed again", top.Spin(), 550, 1e-7)
}

func TestNoMechanismRaisesTheEnergyOrTurnsTheTop(t *testing.T) {
	r := geom.NewRandom(3, 0)
	for range 200 {
		s := inStadium(t, plainBowl())
		spec := plainTop()
		top := s.launch(spec, throw{at: geom.V(r.Spread(0.05), 0.002, 0), spin: r.Between(200, 900)})
		for range 8 {
			s.wait(0.02)
			had, was := top.Energy(), top.State()
			switch r.Index(3) {
			case 0:
				changed := lopsided(spec, units.Length(r.Index(3))*0.3*mm)
				changed.Axial *= units.Inertia(r.Between(0.8, 1))
				top.Reshape(formOf(t, changed))
				now := top.State()
				check.Near(t, "the axis's movement", geom.Of(now.Axis).Sub(geom.Of(was.Axis)).Len(), 0, 1e-7)
				check.Near(t, "the reference's movement", geom.Of(now.Reference).Sub(geom.Of(was.Reference)).Len(), 0, 1e-7)
			case 1:
				top.Carry(geom.As[units.Length](geom.Of(was.Position).Plus(0.02, geom.Up())))
			default:
				top.Release(geom.As[units.Speed](r.InCube(1)), 0)
			}
			if gained := top.Energy() - had; gained > 1e-12 {
				t.Fatalf("it gained %g J", float64(gained))
			}
		}
	}
}

func TestATopBurstsIntoThePiecesOfItsForm(t *testing.T) {
	s := burstingDuel(t)
	for _, top := range s.Beyblades() {
		spec := top.Body.Spec()
		spec.Lock.Pieces = append([]physics.Piece(nil), spec.Lock.Pieces...)
		for i := range spec.Lock.Pieces {
			spec.Lock.Pieces[i].Hull = nil
		}
		top.Body.Reshape(formOf(t, spec))
	}
	s.wait(20)
	check.Equal(t, "a top has burst", s.anyBurst(), true)
	for _, top := range s.Beyblades() {
		if top.Body.Burst() && top.Body.PiecePose(0, 1).Position.Y > -1 {
			t.Error("a piece with no hull has not fallen through the floor")
		}
	}
}
