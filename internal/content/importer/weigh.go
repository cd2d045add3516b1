package importer

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/repair"
	"gyre/units"
)

// Densities gives the density of each of Materials.
type Densities func(material string) units.Density

// DensitiesOf returns a catalogue's densities.
func DensitiesOf(catalogue *parts.Catalogue) Densities {
	return func(material string) units.Density {
		_, density, _ := catalogue.Material(material) // Part reports one that the catalogue lacks
		return density
	}
}

// Weighed is a fitted piece as it really weighs: with its bodies' materials, its infill and its weights.
type Weighed struct {
	*Fitted
	Inertial mesh.Inertial
	Model    units.Mass // without the weights
	Warnings []string   // the fitted piece's, and more

	fault error
}

// imbalanceWarning is the offset of the centre of mass, as a share of the radius, above which the player is
// warned.
const imbalanceWarning = 0.01

// Weigh works out the mass properties that the choices give.
func (f *Fitted) Weigh(densities Densities) *Weighed {
	w := &Weighed{Fitted: f, Warnings: slices.Clone(f.Warnings), fault: f.fault}
	printed, rest := w.weighBodies(densities)
	if mass := units.Mass(f.Choices.Mass) * units.Gram; mass > 0 {
		printed, rest = w.scaleTo(float64(mass), printed, rest)
	}
	w.Inertial = joined(printed, rest)
	w.Model = units.Mass(w.Inertial.Mass)
	for _, weight := range f.Choices.Weights {
		w.Inertial = w.Inertial.Join(weight.inertial())
	}
	if imbalance := units.Length(w.Inertial.Imbalance()); imbalance > imbalanceWarning*f.Diameter/2 {
		effect := "A top made with it will shake and stop sooner, unless a weight or another part cancels that."
		if f.Kind == parts.WholeTop {
			effect = "It will shake and stop sooner, unless a weight cancels that."
		}
		w.Warnings = append(w.Warnings, fmt.Sprintf("It is out of balance: its centre of mass is %v from the axis. %s", imbalance, effect))
	}
	return w
}

// joined is like Join, for mass properties of which either may be empty.
func joined(a, b mesh.Inertial) mesh.Inertial {
	if a.Mass == 0 || b.Mass == 0 {
		return cmp.Or(a, b)
	}
	return a.Join(b)
}

// weighBodies returns the mass properties of the bodies that are of plastic, and of the rest.
func (w *Weighed) weighBodies(densities Densities) (printed, rest mesh.Inertial) {
	c := &w.Choices
	var all, unprinted []float64 // densities, by shell
	var isPrinted []bool
	for _, body := range w.piece.bodyOf {
		material := c.MaterialOf(body)
		all = append(all, float64(densities(material)))
		unprinted = append(unprinted, float64(densities(material)))
		isPrinted = append(isPrinted, slices.Contains(Plastics(), material))
		if isPrinted[len(isPrinted)-1] {
			unprinted[len(unprinted)-1] = 0
		}
	}
	anyPrinted := slices.Contains(isPrinted, true)
	whole := w.Fitted.Inertial.Scaled(all[0])
	if slices.Max(all) != slices.Min(all) {
		whole = w.weighShells(all)
	}
	switch {
	case !anyPrinted:
		return printed, whole
	case slices.Contains(isPrinted, false):
		rest = w.weighShells(unprinted)
	}
	printed = joined(whole, rest.Scaled(-1))
	if c.Print.Solid() || !(printed.Mass > 0) {
		return printed, rest
	}
	density := w.meanDensity(all, isPrinted)
	return joined(printed, c.Print.saving(w.Mesh, isPrinted, printed.Scaled(1/density)).Scaled(-density)), rest
}

func (w *Weighed) weighShells(densities []float64) mesh.Inertial {
	moments, _, err := repair.Weigh(w.Mesh, densities)
	w.fault = cmp.Or(w.fault, err)
	return moments.Inertial()
}

// meanDensity returns that of some of the piece's shells, by volume.
func (w *Weighed) meanDensity(densities []float64, chosen []bool) float64 {
	var mass, volume float64
	for i, shell := range w.piece.solid.Shells {
		if chosen[i] {
			mass += float64(densities[i] * shell.Volume)
			volume += shell.Volume
		}
	}
	return mass / volume
}

// scaleTo makes the bodies add up to a mass, in kilograms. What is unknown is how much plastic a printer used, so any
// metal keeps its own mass.
func (w *Weighed) scaleTo(mass float64, printed, rest mesh.Inertial) (mesh.Inertial, mesh.Inertial) {
	switch {
	case !(printed.Mass > 0):
		return mesh.Inertial{}, rest.Scaled(mass / rest.Mass)
	case mass <= rest.Mass:
		w.fault = cmp.Or(w.fault, fmt.Errorf("it cannot weigh %v, since its bodies that are not plastic weigh %v", units.Mass(mass), units.Mass(rest.Mass)))
		return printed, rest
	}
	return printed.Scaled((mass - rest.Mass) / printed.Mass), rest
}

// BodyMasses returns what each of the piece's bodies would weigh alone, if it were solid.
func (w *Weighed) BodyMasses(densities Densities) []units.Mass {
	masses := make([]units.Mass, len(w.piece.Bodies))
	for _, f := range w.Mesh.Faces {
		body := w.piece.bodyOf[f.Group]
		masses[body] += units.Mass(w.Mesh.Points[f.Corners[0]].Dot(w.Mesh.Normal(f)) / 6)
	}
	for body := range masses {
		masses[body] *= units.Mass(densities(w.Choices.MaterialOf(body)))
	}
	return masses
}

// Part makes a playable part, or returns the reason why there is none. If that is only a misplaced weight,
// it returns the part too, for showing. The prefix is put before the names of its
// textures, and must be unique to this model.
func (w *Weighed) Part(catalogue *parts.Catalogue, prefix string) (*parts.Part, error) {
	if w.fault != nil {
		return nil, w.fault
	}
	model := w.piece.Model
	shape := parts.Shape{Inertial: w.Inertial, Coloured: model.coloured, Pictures: map[string]*image.NRGBA{}}
	makeup := parts.Makeup{
		KeepsHand: w.Choices.KeepsHand, Typed: w.Choices.Mass > 0, CoarseTip: w.Choices.Piece == asReleased, Weights: WeightsMesh(w.Choices.Weights),
	}
	shape.Mesh, makeup.Substances = w.byMaterial()
	for i := range shape.Mesh.Materials {
		if m := &shape.Mesh.Materials[i]; m.Texture != "" {
			shape.Pictures[prefix+m.Texture] = model.pictures[m.Texture]
			m.Texture = prefix + m.Texture
		}
	}
	part, err := catalogue.Make(w.Kind, w.piece.Name(), shape, makeup)
	if err != nil {
		return nil, err
	}
	return part, checkWeights(part, w.Choices.Weights)
}

// byMaterial returns a copy of the mesh in one group, with a material for each pair of a look and a substance that
// its faces have. It also returns those substances.
func (w *Weighed) byMaterial() (m *mesh.Mesh, substances []string) {
	m = new(*w.Mesh)
	m.Faces = slices.Clone(m.Faces)
	m.Materials = nil
	looks := len(w.Mesh.Materials)
	made := slices.Repeat([]int32{-1}, looks*len(w.piece.Bodies))
	for i := range m.Faces {
		f := &m.Faces[i]
		body := w.piece.bodyOf[f.Group]
		index := &made[body*looks+int(f.Material)]
		if *index < 0 {
			*index = int32(len(m.Materials))
			m.Materials = append(m.Materials, w.Mesh.Materials[f.Material])
			substances = append(substances, w.Choices.MaterialOf(body))
		}
		f.Material = *index
		f.Group = 0
	}
	return m, substances
}
