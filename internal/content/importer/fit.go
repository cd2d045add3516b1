package importer

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// Fitted is a model placed as a part: in metres, spinning about y, and seated on y = 0.
type Fitted struct {
	Kind             parts.Kind
	Choices          Choices
	Mesh             *mesh.Mesh
	Inertial         mesh.Inertial // at a density of 1
	Diameter, Height units.Length
	Area             float64 // m²
	Warnings         []string
	model            *Model
}

// imbalanceWarning is the offset of the centre of mass, as a share of the radius, above which the player is
// warned.
const imbalanceWarning = 0.01

// Fit scales, turns and centres the model as the choices say. They must pass Check.
func (m *Model) Fit(kind parts.Kind, c Choices) *Fitted {
	up := m.axis(kind, c.Axis)
	if c.UpsideDown {
		up = up.Neg()
	}
	centre := m.centre(c.Centre, up)
	e := m.measure(up, centre)
	size := limitsOf(kind)
	scale := unitLength(c.Unit)
	if c.Unit == "fit" {
		scale = min(size.typical/(2*e.radius), size.maxHeight/(e.high-e.low))
	}
	// A rotation that keeps the file's +x where it can, and never mirrors the blades.
	across := geom.V(1, 0, 0).Across(up)
	if across.Len() < 0.5 {
		across = geom.V(0, 0, 1).Across(up)
	}
	across = across.Unit()
	orient := func(p geom.Vec) geom.Vec {
		return geom.V(p.Dot(across), p.Dot(up), p.Dot(across.Cross(up))).Scale(scale)
	}
	base := centre.Plus(e.low, up) // which becomes the origin
	f := &Fitted{
		Kind: kind, Choices: c, model: m, Warnings: slices.Clone(m.warnings),
		Diameter: units.Length(2 * e.radius * scale), Height: units.Length((e.high - e.low) * scale), Area: m.solid.Area * scale * scale,
		Mesh:     m.solid.Mesh.Moved(func(p geom.Vec) geom.Vec { return orient(p.Sub(base)) }),
		Inertial: m.solid.Moments.Inertial().Shifted(base.Neg()).Mapped(orient).Scaled(scale * scale * scale),
	}
	if c.Unit == "fit" {
		f.warn(fmt.Sprintf("It is %.4g units across, and was scaled to %v to be a %v's size. The figures are for that size.", 2*e.radius, f.Diameter, kind))
	}
	if imbalance := units.Length(f.Inertial.Imbalance()); imbalance > imbalanceWarning*f.Diameter/2 {
		f.warn(fmt.Sprintf("It is out of balance: its centre of mass is %v from the axis. A top made with it will shake and stop sooner, "+
			"unless another part cancels that.", imbalance))
	}
	return f
}

func (f *Fitted) warn(text string) { f.Warnings = append(f.Warnings, text) }

// Check returns an error if the fitted model is too large or too small for its kind of part.
func (f *Fitted) Check() error {
	switch s := limitsOf(f.Kind); {
	case !s.allows(float64(f.Diameter)):
		return fmt.Errorf("it is %v across, and a %v must be from %v to %v; choose another unit, axis or kind of part",
			f.Diameter, f.Kind, units.Length(s.minDiameter), units.Length(s.maxDiameter))
	case float64(f.Height) > 1.001*s.maxHeight:
		return fmt.Errorf("it is %v tall, and a %v may be %v; choose another axis or kind of part", f.Height, f.Kind, units.Length(s.maxHeight))
	}
	return nil
}

// Part makes a playable part of the fitted model. The prefix is put before the names of its textures, and must be
// unique to this model.
func (f *Fitted) Part(catalogue *parts.Catalogue, prefix string) (*parts.Part, error) {
	if err := f.Check(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.model.Name, err)
	}
	shape := parts.Shape{Mesh: new(*f.Mesh), Inertial: f.Inertial, Coloured: f.model.coloured, Pictures: map[string]*image.NRGBA{}}
	shape.Mesh.Faces = slices.Clone(f.Mesh.Faces)
	for i := range shape.Mesh.Faces {
		shape.Mesh.Faces[i].Group = 0
	}
	shape.Mesh.Materials = slices.Clone(f.Mesh.Materials)
	for i := range shape.Mesh.Materials {
		if m := &shape.Mesh.Materials[i]; m.Texture != "" {
			shape.Pictures[prefix+m.Texture] = f.model.pictures[m.Texture]
			m.Texture = prefix + m.Texture
		}
	}
	return catalogue.Import(f.Kind, f.model.Title(), shape, f.Choices.Material)
}

// Title returns the model's file name without its folder or extension.
func (m *Model) Title() string { return strings.TrimSuffix(path.Base(m.Name), path.Ext(m.Name)) }

// Preview returns a simplified, untextured copy of the mesh at a top's size, for showing a model that cannot be
// played.
func (f *Fitted) Preview() *mesh.Mesh {
	scale := 0.048 / float64(max(f.Diameter, f.Height))
	plain := f.Mesh.Reduce(parts.MaxDrawn).Moved(func(p geom.Vec) geom.Vec { return p.Scale(scale) })
	plain.Materials = slices.Repeat([]mesh.Material{{Colour: mesh.Hex(0xFF4D5E), Roughness: 0.5}}, len(plain.Materials))
	return plain
}
