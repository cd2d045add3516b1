package parts

import (
	"errors"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// Direction is the way that a top spins, seen from above.
type Direction int

// The directions. Parts are drawn for Anticlockwise, and mirrored for Clockwise unless they keep their hand.
const (
	Anticlockwise Direction = iota
	Clockwise
)

// DirectionOf returns Clockwise if clockwise is set, and Anticlockwise if not.
func DirectionOf(clockwise bool) Direction {
	if clockwise {
		return Clockwise
	}
	return Anticlockwise
}

// Sign returns the sign of the spin: +1 for anticlockwise and -1 for clockwise.
func (d Direction) Sign() float64 { return float64(1 - 2*d) }

func (d Direction) String() string { return [...]string{"anticlockwise", "clockwise"}[d] }

// Paint is a colour as "#RRGGBB", or empty to leave a material its own.
type Paint string

// UnmarshalText accepts "#RRGGBB" or an empty string.
func (p *Paint) UnmarshalText(text []byte) error {
	*p = Paint(text)
	if len(text) == 0 {
		return nil
	}
	return new(mesh.Colour).UnmarshalText(text)
}

// Over returns the paint's colour, or own if the paint is empty.
func (p Paint) Over(own mesh.Colour) mesh.Colour {
	_ = own.UnmarshalText([]byte(p)) // an empty paint fails to parse, which leaves own unchanged
	return own
}

// Top is a choice of parts, colours, spin direction and disc seat. Equal values are the same top.
type Top struct {
	Entry
	Type      string // attack, stamina, defence or balance; empty for a free mix
	Parts     [Kinds]*Part
	Colours   [Kinds][2]Paint
	Direction Direction
	Seat      Seat

	DriverSignature bool // its signature is its driver's mechanism, and not its layer's

	Tuning *Tuning // that its parts have been given; nil for most tops
}

// Spun returns a copy of the top that spins in the given direction.
func (t Top) Spun(d Direction) Top {
	t.Direction = d
	return t
}

// WithoutOwnMeshes returns a copy of the top that lacks the meshes and pictures of any parts that a player made, which are
// nearly all of its memory. It plays exactly as the top does, but cannot be drawn, tuned or printed.
func (t Top) WithoutOwnMeshes() Top {
	for kind, part := range t.Parts {
		if part.ID == OwnID {
			light := part.Copy()
			light.moments = part.shape()
			light.Whole = nil
			light.Mesh = nil
			light.Pictures = nil
			t.Parts[kind] = light
		}
	}
	return t
}

// Check returns an error if the physics refuses the top, or any of its values is outside units.Sane.
func (t *Top) Check() error {
	spec := t.Spec()
	sane := units.Sane()
	_, err := physics.NewBody(spec)
	return errors.Join(err, t.Seat.Check(),
		sane.Mass.Check(spec.Mass), sane.AxialInertia.Check(spec.Axial), sane.LayerRadius.Check(spec.Blade.Radius),
		sane.TipRadius.Check(spec.Tip.Radius), sane.Friction.Check(spec.Tip.Friction), sane.Friction.Check(spec.Blade.Friction))
}

// Mesh returns the painted top for drawing, with one face group for each piece. Its origin is on the spin axis, level
// with the centre of mass.
func (t *Top) Mesh() *mesh.Mesh {
	bases := t.bases()
	centre := t.Inertial().Centre.Y
	assembly := new(mesh.Mesh)
	for kind, part := range t.Pieces() {
		painted := t.oriented(Kind(kind), part.Mesh)
		painted.Materials = slices.Clone(painted.Materials)
		for i, paint := range part.paints {
			m := &painted.Materials[i]
			if paint == 1 || paint == 2 {
				m.Colour = t.Colours[kind][paint-1].Over(m.Colour)
			}
		}
		assembly.Append(painted, geom.V(0, bases[kind]-centre, 0), kind)
	}
	return assembly
}

// Solid returns the given parts assembled in full detail, for export, with the lowest resting on y = 0. A top in one
// piece is returned whole.
func (t *Top) Solid(kinds ...Kind) *mesh.Mesh {
	if t.OnePiece() {
		kinds = []Kind{Layer}
	}
	bases := t.bases()
	assembly := new(mesh.Mesh)
	for _, kind := range kinds {
		assembly.Append(t.oriented(kind, t.Parts[kind].Whole), geom.V(0, bases[kind]-bases[slices.Max(kinds)], 0), int(kind))
	}
	return assembly
}

// oriented returns a copy of one of a part's meshes, turned and mirrored as that part is in the top.
func (t *Top) oriented(kind Kind, m *mesh.Mesh) *mesh.Mesh {
	m = m.Moved(t.orientation(kind))
	if t.Parts[kind].mirrored(t.Direction) { // a reflection turns every face inside out
		m.Faces = slices.Clone(m.Faces)
		m.Flip()
	}
	return m
}
