package importer

import (
	"cmp"
	"errors"
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// Fitted is a piece placed as a part: in metres, spinning about y, and seated on y = 0.
type Fitted struct {
	Kind             parts.Kind
	Choices          Choices
	Mesh             *mesh.Mesh    // each face's Group is one of the piece's shells
	Inertial         mesh.Inertial // solid, at a density of 1
	Diameter, Height units.Length
	Area             float64 // m²
	Warnings         []string

	piece *Piece
	fault error // why it cannot be played
}

// frameAbout returns the rotation that takes a direction to +y, times a scale. It keeps the file's +x where it can,
// and never mirrors the blades.
func frameAbout(up geom.Vec, scale float64) func(geom.Vec) geom.Vec {
	across := geom.V(1, 0, 0).Across(up)
	if across.Len() < 0.5 {
		across = geom.V(0, 0, 1).Across(up)
	}
	across = across.Unit()
	third := across.Cross(up)
	return func(p geom.Vec) geom.Vec { return geom.V(p.Dot(across), p.Dot(up), p.Dot(third)).Scale(scale) }
}

// Fit scales, turns, centres and cuts a piece of the model as the choices say. They must pass Check. The result can
// always be shown, even if its own Check fails.
func (m *Model) Fit(kind parts.Kind, c Choices) *Fitted {
	p, err := m.Piece(c.Piece)
	if err != nil {
		p = m.Pieces[0]
	}
	standsAs := kind
	if c.IsCut() {
		standsAs = parts.WholeTop
	}
	f := p.place(standsAs, c)
	f.fault = cmp.Or(err, f.checkSize())
	if c.IsCut() {
		f.Kind = kind
		f.fault = cmp.Or(f.fault, f.cut())
	}
	return f
}

func (p *Piece) place(kind parts.Kind, c Choices) *Fitted {
	up := p.axis(kind, c.Axis)
	if c.UpsideDown {
		up = up.Neg()
	}
	centre := p.centre(c.Centre, up)
	e := p.measure(up, centre)
	size := limitsOf(kind)
	scale := unitLength(c.Unit)
	if c.Unit == "fit" {
		scale = min(size.typical/(2*e.radius), size.fitHeight/(e.high-e.low))
	}
	scale *= cmp.Or(c.Scale, 100) / 100
	orient := frameAbout(up, scale)
	base := centre.Plus(e.low, up) // which becomes the origin
	f := &Fitted{
		Kind: kind, Choices: c, piece: p, Warnings: p.warnings(),
		Diameter: units.Length(2 * e.radius * scale), Height: units.Length((e.high - e.low) * scale), Area: p.solid.Area * scale * scale,
		Mesh:     p.solid.Mesh.Moved(func(at geom.Vec) geom.Vec { return orient(at.Sub(base)) }),
		Inertial: p.solid.Moments.Inertial().Shifted(base.Neg()).Mapped(orient).Scaled(scale * scale * scale),
	}
	if c.Unit == "fit" {
		f.Warnings = append(f.Warnings,
			fmt.Sprintf("It is %.4g units across, and was scaled to %v to be a %v's size. The figures are for that size.", 2*e.radius, f.Diameter, kind))
	}
	return f
}

// Check returns an error if the fitted piece is too large or too small for its kind of part, or is badly cut.
func (f *Fitted) Check() error { return f.fault }

func (f *Fitted) checkSize() error {
	switch s := limitsOf(f.Kind); {
	case !s.allows(float64(f.Diameter)):
		return fmt.Errorf("it is %v across, and a %v must be from %v to %v; choose another unit, scale, axis or kind of part",
			f.Diameter, f.Kind, units.Length(s.minDiameter), units.Length(s.maxDiameter))
	case float64(f.Height) > 1.001*s.maxHeight:
		return fmt.Errorf("it is %v tall, and a %v may be %v; choose another axis or kind of part", f.Height, f.Kind, units.Length(s.maxHeight))
	case f.Kind == parts.WholeTop && f.Height < f.Diameter/20:
		return errors.New("it is too flat to stand as a whole top; choose another axis or kind of part")
	}
	return nil
}

// Part weighs the fitted piece, and makes a playable part of it; see Weighed.Part.
func (f *Fitted) Part(catalogue *parts.Catalogue, prefix string) (*parts.Part, error) {
	part, err := f.Weigh(DensitiesOf(catalogue)).Part(catalogue, prefix)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.piece.Model.Name, err)
	}
	return part, nil
}
