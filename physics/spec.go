package physics

import (
	"errors"
	"fmt"
	"math"

	"gyre/units"
)

// TopSpec is everything that decides how a top moves. The zero value of a part
// leaves it out.
//
// A top's own frame has y along its drawn axis, from the tip to the blades, and
// z = x × y. The tip and every ring are centred on that axis, and heights are
// measured up it from the level of the centre of mass.
type TopSpec struct {
	Solid
	Tip   Tip
	Rim   Ring // the edge that scrapes first as the top leans
	Blade Blade
	Disc  Blade // a second edge that other tops can strike
	// Trunk is the rings of a convex body that other tops meet besides those edges, with
	// the blade's surface. Without it they meet the narrow rings of the hull.
	Trunk []Ring
	Gear  Ring // the collar that meets a stadium's rail
	Drag  Drag
	Lock  Lock
}

// Solid is a rigid body. Without Asymmetry and Imbalance it is symmetric about its axis.
type Solid struct {
	Mass units.Mass
	// The moments about the centre of mass: that about y, and the mean of those about x and z.
	Axial, Transverse units.Inertia
	Asymmetry         Asymmetry
	Imbalance         Imbalance
	// Hull is the rings on which the body lies once it is down. A top without
	// them stays on its tip whatever its tilt, as a tippe top does.
	Hull []Ring
}

// Ring is a circle about the axis.
type Ring struct{ Radius, Height units.Length }

// Tip is the spheroid that a top stands on: a ball if Depth equals Radius, a
// flat if it is much less. It meets the floor without bouncing.
type Tip struct {
	Offset   units.Length // from the level of the centre of mass down to the spheroid's centre
	Radius   units.Length // across the axis
	Depth    units.Length // along the axis
	Friction units.Ratio
	Patch    units.Length // the lever arm of friction against drilling
	Rolling  units.Length // the lever arm of rolling resistance
}

// Surface is a material's coefficients of restitution and friction in an impact.
type Surface struct{ Restitution, Friction units.Ratio }

// Blade is the edge that meets other tops and the wall. Two blades meet with
// the mean of their surfaces.
type Blade struct {
	Ring
	Surface
	Outline *Outline // nil for a round blade
	// Thickness is that of the edge, whose middle is at Height. The edge is rounded
	// to a half circle. A blade without a thickness meets others as a sphere.
	Thickness units.Length
}

// Drag is the air's torque, -(Linear + Quadratic·|spin|)·spin.
type Drag struct {
	Linear    units.LinearDrag
	Quadratic units.QuadraticDrag
}

// Lock holds a top's parts together. The twist by which a hit slows the top,
// less Preload, adds up until it passes Capacity; then the top bursts into Pieces.
type Lock struct {
	Preload, Capacity units.AngularImpulse
	Pieces            []Piece
}

// Piece is a part that flies free in a burst. It shares the top's drawn axis and
// the directions of its frame. Its hull's heights are measured from its own
// centre of mass, which is at Height in the whole top.
type Piece struct {
	Solid
	Height units.Length
}

func (s *Solid) check() error {
	err := errors.Join(positive("mass", s.Mass), s.checkInertia(), finite("imbalance x", s.Imbalance.X), finite("imbalance z", s.Imbalance.Z))
	if len(s.Hull) > maxRings {
		err = errors.Join(err, fmt.Errorf("the hull has %d rings; the limit is %d", len(s.Hull), maxRings))
	}
	for _, ring := range s.Hull {
		err = errors.Join(err, ring.check("hull"))
	}
	return err
}

func (r Ring) check(owner string) error {
	return errors.Join(nonNegative(owner+" radius", r.Radius), finite(owner+" height", r.Height))
}

func (s Surface) check(owner string) error {
	restitution := units.Sane().Restitution
	restitution.Name = owner + " restitution"
	return errors.Join(restitution.Check(s.Restitution), nonNegative(owner+" friction", s.Friction))
}

func (b *Blade) check(owner string) error {
	return errors.Join(b.Ring.check(owner), b.Surface.check(owner), nonNegative(owner+" thickness", b.Thickness))
}

// check refuses a spec that no solid could have. It does not apply [units.Sane].
func (s *TopSpec) check() error {
	err := errors.Join(
		s.Solid.check(), s.Rim.check("rim"), s.Gear.check("gear"),
		s.Blade.check("blade"), s.Disc.check("disc"),
		finite("tip offset", s.Tip.Offset), nonNegative("tip radius", s.Tip.Radius), nonNegative("tip depth", s.Tip.Depth),
		nonNegative("tip friction", s.Tip.Friction), nonNegative("tip patch", s.Tip.Patch), nonNegative("tip rolling", s.Tip.Rolling),
		nonNegative("linear drag", s.Drag.Linear), nonNegative("quadratic drag", s.Drag.Quadratic),
		nonNegative("lock preload", s.Lock.Preload), nonNegative("lock capacity", s.Lock.Capacity),
	)
	if s.Lock.Capacity > 0 && len(s.Lock.Pieces) == 0 {
		err = errors.Join(err, errors.New("the lock has a capacity but no pieces to burst into"))
	}
	for _, ring := range s.Trunk {
		err = errors.Join(err, ring.check("trunk"))
	}
	for _, piece := range s.Lock.Pieces {
		err = errors.Join(err, piece.check(), finite("piece height", piece.Height))
	}
	return err
}

func finite[Q ~float64](name string, value Q) error {
	return require(math.Abs(float64(value)) <= math.MaxFloat64, name, float64(value), "a finite number")
}

func positive[Q ~float64](name string, value Q) error {
	return require(value > 0 && value <= math.MaxFloat64, name, float64(value), "more than 0")
}

func nonNegative[Q ~float64](name string, value Q) error {
	return require(value >= 0 && value <= math.MaxFloat64, name, float64(value), "0 or more")
}

func require(holds bool, name string, value float64, rule string) error {
	if holds {
		return nil
	}
	return fmt.Errorf("%s is %g; it must be %s", name, value, rule)
}
