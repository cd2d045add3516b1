package mesh

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
)

// block returns a box of the given half sizes about the origin.
func block(half geom.Vec) *Mesh {
	profile := Pairs(0, -1, math.Sqrt2, -1, math.Sqrt2, 1, 0, 1)
	return Sweep(profile, math.Pi/4, math.Pi/4+geom.Tau+1e-12, 4, Material{}).Moved(func(p geom.Vec) geom.Vec {
		return geom.V(half.X*p.X, half.Y*p.Y, half.Z*p.Z)
	})
}

func sameInertial(t *testing.T, got, want Inertial) {
	t.Helper()
	check.Near(t, "mass", got.Mass, want.Mass, 1e-9)
	check.Near(t, "centre", got.Centre.Sub(want.Centre).Len(), 0, 1e-9)
	for i, row := range got.Tensor() {
		check.Near(t, "a row of the tensor", row.Sub(want.Tensor()[i]).Len(), 0, 1e-8)
	}
}

func TestATiltedBoxHasTheTensorOfTheClosedForm(t *testing.T) {
	const (
		mass  = 48.0
		angle = 0.4
	)
	aboutX, aboutY := mass*(4+9)/3, mass*(1+9)/3
	aboutZ := mass * (1 + 4) / 3
	sin, cos := math.Sincos(angle)
	product := (aboutX - aboutY) * sin * cos
	want := Symmetric{
		{X: aboutX*cos*cos + aboutY*sin*sin, Y: product},
		{X: product, Y: aboutX*sin*sin + aboutY*cos*cos},
		{Z: aboutZ},
	}
	place := func(p geom.Vec) geom.Vec { return p.Turn(geom.V(0, 0, 1), angle).Add(geom.V(3, 1, 4)) }
	got := block(geom.V(1, 2, 3)).Moved(place).Weigh(nil)
	for i, row := range got.Tensor() {
		check.Near(t, "a row of the tensor", row.Sub(want[i]).Len(), 0, 1e-8)
	}
	check.Near(t, "imbalance", got.Imbalance(), 5, 1e-9)
	check.Near(t, "inertia about the axis", got.AboutAxis(), want[1].Y+mass*25, 1e-8)
}

func TestJoiningIsWeighingTogether(t *testing.T) {
	light := block(geom.V(1, 2, 3))
	heavy := block(geom.V(2, 1, 1))
	heavy.Materials[0].Name = "metal"
	offset := geom.V(4, 5, -6)
	joined := light.Weigh(nil).Join(heavy.Weigh(nil).Scaled(7).Shifted(offset))
	light.Append(heavy, offset, 0)
	sameInertial(t, joined, light.Weigh([]float64{1, 7}))
}

func TestMappingIsWeighingTheMovedMesh(t *testing.T) {
	lopsided := block(geom.V(1, 2, 3))
	lopsided.Append(block(geom.V(1, 1, 1)), geom.V(3, 2, 1), 0)
	weighed := lopsided.Weigh(nil)

	turn := func(p geom.Vec) geom.Vec { return p.Turn(geom.V(1, 2, 2).Unit(), 1) }
	sameInertial(t, weighed.Mapped(turn), lopsided.Moved(turn).Weigh(nil))

	// Twice as wide at the same mass is a quarter of the density, and four times the inertia.
	sameInertial(t, weighed.WithInertia(4*weighed.AboutAxis()), lopsided.Moved(Widening(2)).Weigh([]float64{0.25}))
}

func TestTheHeightsOfAnEdgeFollowItsSlopes(t *testing.T) {
	lens := Sweep(Pairs(0, 0, 10, 1, 0, 5), 0, geom.Tau, 36, Material{})
	low, high := lens.HeightsBeyond(8)
	check.Near(t, "low", low, 0.8, 1e-9)
	check.Near(t, "high", high, 1.8, 1e-9)
}
