package parts

import (
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// Balance is where a top's weight lies, for the workshop to show. Its points are in metres, in the top's own frame:
// the tip is the origin, y runs up the spin axis, and a clockwise top is already mirrored.
type Balance struct {
	Centre    geom.Vec        // the whole top's centre of mass
	Parts     [Kinds]geom.Vec // each part's own centre of mass
	Pulls     [Kinds]geom.Vec // how far each part moves Centre off the axis; they add up to its offset
	Imbalance units.Length    // from the spin axis to Centre
	// Runout is the radius of the circle that the tip is dragged round, which is what makes a top shake and lose
	// spin. It differs from Imbalance because weights at different heights also tilt the axis that the top turns about.
	Runout units.Length
}

// Balance returns the centres of mass of the top and of its parts.
func (t *Top) Balance() Balance {
	placed, whole := t.weigh()
	b := Balance{Centre: whole.Centre, Imbalance: units.Length(whole.Imbalance()), Runout: t.runout(whole)}
	for kind, part := range placed {
		b.Parts[kind] = part.Centre
		b.Pulls[kind] = part.Centre.Flat().Scale(part.Mass / whole.Mass)
	}
	return b
}

func (t *Top) runout(whole mesh.Inertial) units.Length {
	return physics.TopSpec{Solid: RigidBody(whole, nil), Tip: t.tip(whole.Centre.Y)}.Runout()
}

// Inertial returns the mass properties of the whole top, in the same frame as Balance.
func (t *Top) Inertial() mesh.Inertial {
	_, whole := t.weigh()
	return whole
}

// InertialIn is like Inertial, in the frame of one of the top's parts.
func (t *Top) InertialIn(kind Kind) mesh.Inertial {
	if kind == WholeTop {
		kind = Layer
	}
	orient := t.orientation(kind)
	x, z := orient(geom.Vec{X: 1}), orient(geom.Vec{Z: 1})
	return t.Inertial().Shifted(geom.V(0, -t.bases()[kind], 0)).Mapped(func(p geom.Vec) geom.Vec { return geom.V(p.Dot(x), p.Y, p.Dot(z)) })
}

// SeatMatters reports whether turning the disc changes how the top's mass is spread. It does not if the disc is
// symmetric, or if all the other parts are.
func (t *Top) SeatMatters() bool {
	return !t.OnePiece() && !t.Parts[Disc].Symmetric() && (!t.Parts[Layer].Symmetric() || !t.Parts[Driver].Symmetric())
}

// Symmetric reports whether the part's mass is spread evenly round the axis.
func (p *Part) Symmetric() bool { return RigidBody(p.Inertial, nil).Symmetric() }

// BestSeat returns the seat with the least runout, at which the top shakes least. Where that does not depend on the
// seat, as with two-bladed parts, it returns the one that spreads the mass most evenly round the axis. Of equally
// good seats it returns the lowest.
func (t *Top) BestSeat() Seat { return t.extremeSeat(1) }

// WorstSeat is like BestSeat, for the seat at which the top shakes most.
func (t *Top) WorstSeat() Seat { return t.extremeSeat(-1) }

// extremeSeat returns the best seat for a sign of 1, and the worst for -1.
func (t *Top) extremeSeat(sign float64) Seat {
	const (
		sameRunout    = 1e-6  // m
		sameAsymmetry = 1e-10 // kg·m²
	)
	if !t.SeatMatters() {
		return 0
	}
	trial := *t
	trial.Seat = 0
	bestSeat := trial.Seat
	best := trial.Inertial()
	for _, trial.Seat = range Seats() {
		whole := trial.Inertial()
		gain := sign * float64(t.runout(best)-t.runout(whole))
		if gain > sameRunout || gain > -sameRunout && sign*(best.Asymmetry()-whole.Asymmetry()) > sameAsymmetry {
			bestSeat = trial.Seat
			best = whole
		}
	}
	return bestSeat
}

// bases returns the height above the tip at which each part rests on the one below.
func (t *Top) bases() (heights [Kinds]float64) {
	for kind := len(t.Pieces()) - 2; kind >= 0; kind-- {
		heights[kind] = heights[kind+1] + t.Parts[kind+1].Height
	}
	return heights
}

// orientation returns the map from a part's own frame to the top's, apart from its height. It turns the disc to its
// seat, and mirrors the parts of a clockwise top, but for those that keep their hand.
func (t *Top) orientation(kind Kind) func(geom.Vec) geom.Vec {
	return func(p geom.Vec) geom.Vec {
		if kind == Disc {
			p = t.Seat.turn(p)
		}
		if t.Parts[kind].mirrored(t.Direction) {
			p.Z = -p.Z
		}
		return p
	}
}

// weigh returns the mass properties of each part in its place, and of the whole, in the top's own frame.
func (t *Top) weigh() (placed [Kinds]mesh.Inertial, whole mesh.Inertial) {
	bases := t.bases()
	for kind := Kind(len(t.Pieces()) - 1); kind >= Layer; kind-- {
		part := t.Parts[kind].Inertial.Mapped(t.orientation(kind))
		placed[kind] = part.Shifted(geom.V(0, bases[kind], 0))
		whole = whole.Join(placed[kind])
	}
	return placed, whole
}
