package physics

import (
	"errors"
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/physics/internal/rotation"
	"gyre/units"
)

// Tensor is a symmetric inertia tensor, by rows, in a body's own frame. The
// angular momentum is the tensor times the angular velocity, so the element
// [0][1] is -∫xy dm.
type Tensor [3][3]units.Inertia

// Asymmetry is how an inertia tensor differs from that of a body of revolution.
type Asymmetry struct {
	// Split is half of the moment about x less that about z. A two-bladed layer has one.
	Split units.Inertia
	// The tensor's elements off its diagonal. XY and YZ tilt the principal axis
	// away from the drawn one, which is dynamic imbalance.
	XY, XZ, YZ units.Inertia
}

// Imbalance is where the centre of mass lies from the drawn axis, in the body's own frame.
type Imbalance struct{ X, Z units.Length }

// Inertia is the whole tensor about the centre of mass.
func (s Solid) Inertia() Tensor {
	a := s.Asymmetry
	return Tensor{
		{s.Transverse + a.Split, a.XY, a.XZ},
		{a.XY, s.Axial, a.YZ},
		{a.XZ, a.YZ, s.Transverse - a.Split},
	}
}

// SetInertia sets Axial, Transverse and Asymmetry from a tensor about the centre
// of mass. It reads the diagonal and the elements above it.
func (s *Solid) SetInertia(t Tensor) {
	s.Axial = t[1][1]
	s.Transverse = units.Inertia(float64((t[0][0] + t[2][2]) / 2))
	s.Asymmetry = Asymmetry{Split: units.Inertia(float64((t[0][0] - t[2][2]) / 2)), XY: t[0][1], XZ: t[0][2], YZ: t[1][2]}
}

// A solid within these limits counts as symmetric. They are far above a mesh's
// rounding, and about a tenth of what a mould can hold.
const (
	// At 1,300 rad/s this offset shakes the tip at under 1 g, so cannot lift it at
	// any lean. Its rubbing adds under 0.2% to the friction of the sharpest tip.
	maxBalancedOffset = 5e-6 // m
	// As shares of the transverse moment. Such a product swings a toy's tip by the
	// same 5 µm, and such a split moves the spin at which it falls by about 0.2%.
	maxBalancedProduct = 2e-4
	maxBalancedSplit   = 1e-3
)

// Symmetric reports whether the solid is so nearly a body of revolution that it
// is simulated as one, which is faster.
func (s Solid) Symmetric() bool {
	a := s.Asymmetry
	transverse := float64(s.Transverse)
	return s.Imbalance.vec().Len() <= maxBalancedOffset &&
		geom.V(float64(a.XY), float64(a.YZ), 0).Len() <= maxBalancedProduct*transverse &&
		geom.V(float64(a.Split), float64(a.XZ), 0).Len() <= maxBalancedSplit*transverse
}

// PrincipalAxis is the principal axis that is nearest to the drawn one, in the
// body's own frame. A fast top sleeps about it.
func (s Solid) PrincipalAxis() units.Direction {
	if s.Symmetric() {
		return units.Direction{Y: 1}
	}
	axes, _ := rotation.Diagonalise(s.tensor())
	return geom.As[units.Ratio](axes[1].Scale(math.Copysign(1, axes[1].Y)))
}

// Runout is the radius of the circle round which the tip is dragged once the top
// sleeps. A fast top turns about the principal axis through its centre of mass,
// and this is how far that line passes from the tip. It is 0 for a symmetric top.
func (s TopSpec) Runout() units.Length {
	if s.Symmetric() {
		return 0
	}
	tip := s.Imbalance.vec().Neg().Plus(-float64(s.Tip.Offset), geom.Up())
	return units.Length(tip.Across(geom.Of(s.PrincipalAxis())).Len())
}

func (i Imbalance) vec() vec { return vec{X: float64(i.X), Z: float64(i.Z)} }

func (s *Solid) tensor() (rows rotation.Tensor) {
	for i, row := range s.Inertia() {
		rows[i] = geom.V(float64(row[0]), float64(row[1]), float64(row[2]))
	}
	return rows
}

// checkInertia refuses a tensor that no spread of mass could give.
func (s *Solid) checkInertia() error {
	a := s.Asymmetry
	err := errors.Join(
		positive("axial inertia", s.Axial), positive("transverse inertia", s.Transverse),
		finite("inertia's split", a.Split), finite("inertia's xy", a.XY), finite("inertia's xz", a.XZ), finite("inertia's yz", a.YZ),
	)
	const slack = 1.0000005 // a flat plate is on the limit, but for rounding
	switch {
	case err != nil:
		return err
	case s.Axial > 2*slack*s.Transverse:
		return fmt.Errorf("axial inertia is %g; no solid has more than twice its transverse inertia, %g", s.Axial, s.Transverse)
	}
	_, m := rotation.Diagonalise(s.tensor())
	least := min(m[0], m[1], m[2])
	greatest := max(m[0], m[1], m[2])
	if least > 0 && greatest <= slack*(m[0]+m[1]+m[2]-greatest) {
		return nil
	}
	return fmt.Errorf("the principal moments of inertia are %g; each must be more than 0, and at most the sum of the other two", m)
}
