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

// The directions. Parts are drawn for Anticlockwise, and mirrored for Clockwise.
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

// Top is a choice of parts, colours and direction. Equal values are the same top.
type Top struct {
	Entry
	Type      string // attack, stamina, defence or balance; empty for a free mix
	Parts     [Kinds]*Part
	Colours   [Kinds][2]Paint
	Direction Direction
}

// Spun returns a copy of the top that spins in the given direction.
func (t Top) Spun(d Direction) Top {
	t.Direction = d
	return t
}

// stack returns the height of each part's base above the tip, and the mass properties of the assembled top.
func (t *Top) stack() (bases [Kinds]float64, whole mesh.Inertial) {
	height := 0.0
	for kind := Driver; kind >= Layer; kind-- {
		inertial := t.Parts[kind].Inertial
		inertial.Centre.Y += height
		bases[kind] = height
		whole = whole.Join(inertial)
		height += t.Parts[kind].Height
	}
	return bases, whole
}

// Spec returns the top's description for the physics. The pieces that it bursts into are its parts, indexed by
// Kind.
func (t *Top) Spec() physics.TopSpec {
	const milliNewtonMetreSecond = 1e-3
	bases, whole := t.stack()
	centre := whole.Centre.Y
	layer, driver := t.Parts[Layer], t.Parts[Driver]
	spec := physics.TopSpec{
		Tip: driver.Tip, Gear: driver.Gear, Blade: layer.Blades[t.Direction], Drag: layer.Drag,
		Lock: physics.Lock{
			Preload:  units.AngularImpulse((layer.Preload + driver.Preload) * milliNewtonMetreSecond),
			Capacity: units.AngularImpulse((layer.Lock + driver.Lock) * milliNewtonMetreSecond),
		},
	}
	spec.Tip.Offset = units.Length(centre) - spec.Tip.Depth
	spec.Tip.Patch, spec.Tip.Rolling = units.Length(driver.Patch)*units.Millimetre, units.Length(driver.Rolling)*units.Millimetre
	spec.Gear.Height -= units.Length(centre)
	spec.Blade.Height += units.Length(bases[Layer] - centre)

	var outline []mesh.Point2
	for kind, part := range t.Parts {
		for _, p := range part.profile {
			outline = append(outline, mesh.Point2{X: p.X, Y: p.Y + bases[kind]})
		}
		spec.Lock.Pieces = append(spec.Lock.Pieces, physics.Piece{
			Solid: solid(part.Inertial, part.profile), Height: units.Length(bases[kind] + part.Inertial.Centre.Y - centre),
		})
	}
	spec.Solid = solid(whole, mesh.OuterHull(outline))
	// The hull is convex, so the first wide ring above the tip is the first to touch.
	if i := slices.IndexFunc(spec.Hull, func(r physics.Ring) bool { return r.Radius > spec.Blade.Radius/3 }); i >= 0 {
		spec.Rim = spec.Hull[i]
	}
	return spec
}

const hullRings = 6

func solid(inertial mesh.Inertial, profile []mesh.Point2) physics.Solid {
	s := physics.Solid{Mass: units.Mass(inertial.Mass), Axial: units.Inertia(inertial.Axial), Transverse: units.Inertia(inertial.Transverse)}
	for _, p := range mesh.Simplify(profile, hullRings) {
		s.Hull = append(s.Hull, physics.Ring{Radius: units.Length(p.X), Height: units.Length(p.Y - inertial.Centre.Y)})
	}
	return s
}

// Check returns an error if the physics refuses the top, or any of its values is outside units.Sane.
func (t *Top) Check() error {
	spec := t.Spec()
	sane := units.Sane()
	_, err := physics.NewBody(spec)
	return errors.Join(err,
		sane.Mass.Check(spec.Mass), sane.AxialInertia.Check(spec.Axial), sane.LayerRadius.Check(spec.Blade.Radius),
		sane.TipRadius.Check(spec.Tip.Radius), sane.Friction.Check(spec.Tip.Friction), sane.Friction.Check(spec.Blade.Friction))
}

// Mesh returns the painted top for drawing, with its centre of mass at the origin and one face group for each
// Kind.
func (t *Top) Mesh() *mesh.Mesh {
	bases, whole := t.stack()
	assembly := new(mesh.Mesh)
	for kind, part := range t.Parts {
		painted := *part.Mesh
		painted.Materials = slices.Clone(painted.Materials)
		for i, paint := range part.paints {
			m := &painted.Materials[i]
			if paint == 1 || paint == 2 {
				m.Colour = t.Colours[kind][paint-1].Over(m.Colour)
			}
		}
		assembly.Append(&painted, geom.V(0, bases[kind]-whole.Centre.Y, 0), kind)
	}
	return t.mirrorIfClockwise(assembly)
}

// Solid returns the given parts assembled in full detail, for export, with the lowest resting on y = 0.
func (t *Top) Solid(kinds ...Kind) *mesh.Mesh {
	bases, _ := t.stack()
	assembly := new(mesh.Mesh)
	for _, kind := range kinds {
		assembly.Append(t.Parts[kind].Whole, geom.V(0, bases[kind]-bases[slices.Max(kinds)], 0), int(kind))
	}
	return t.mirrorIfClockwise(assembly)
}

// mirrorIfClockwise mirrors a mesh in place if the top spins clockwise, since parts are modelled for anticlockwise
// spin.
func (t *Top) mirrorIfClockwise(m *mesh.Mesh) *mesh.Mesh {
	if t.Direction == Clockwise {
		m.Mirror()
	}
	return m
}
