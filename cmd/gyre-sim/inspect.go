package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/units"
)

type inspectFlags struct {
	Model    string         `arg:"" help:"An OBJ or STL file."`
	As       string         `placeholder:"KIND" help:"layer, disc or driver; guessed by default."`
	Unit     string         `placeholder:"mm" help:"mm, cm, in, m, or fit to scale it to a part's size; found by default."`
	Axis     string         `placeholder:"z" help:"The spin axis: x, y, z or tilted; found by default."`
	Centre   string         `placeholder:"hub" help:"What the axis passes through: mass, outline, origin or hub; found by default."`
	Material string         `placeholder:"pla" help:"pla (the default), petg, abs, resin, zinc or steel."`
	Density  *units.Density `placeholder:"1240" help:"In kg/m³, in place of the material's."`
}

type inspection struct {
	Kind       string        `json:"kind"`
	Unit       string        `json:"unit"`
	Axis       string        `json:"axis"`
	Centre     string        `json:"centre"`
	Triangles  int           `json:"triangles"`
	Density    units.Density `json:"density_kg_m3"`
	Diameter   units.Length  `json:"diameter_m"`
	Height     units.Length  `json:"height_m"`
	Area       float64       `json:"area_m2"`
	Mass       units.Mass    `json:"mass_kg"`
	Axial      units.Inertia `json:"axial_kg_m2"`
	Transverse units.Inertia `json:"transverse_kg_m2"`
	Imbalance  units.Length  `json:"imbalance_m"`
	Bite       *units.Ratio  `json:"bite,omitempty"`
	Warnings   []string      `json:"warnings"`
}

func (f *inspectFlags) check() error {
	err := errors.Join(
		datafile.Among("kind of part", cmp.Or(f.As, "layer"), parts.KindNames()),
		importer.Choices{Unit: cmp.Or(f.Unit, "mm"), Axis: cmp.Or(f.Axis, "y"), Centre: cmp.Or(f.Centre, "mass"), Material: cmp.Or(f.Material, "pla")}.Check())
	if f.Density != nil {
		err = errors.Join(err, units.Range[units.Density]{Name: "--density, in kg/m³,", Min: 50, Max: 25000}.Check(*f.Density))
	}
	return cli.Usage(err)
}

func (f *inspectFlags) run() (*inspection, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	files, name := datafile.Beside(f.Model)
	model, err := importer.Load(files, name, jobs.Silent)
	if err != nil {
		return nil, err
	}
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	kind := model.Kind()
	if f.As != "" {
		kind = parts.Kind(slices.Index(parts.KindNames(), f.As))
	}
	choices := model.Decide(kind)
	if f.Axis != "" {
		choices = model.DecideAbout(kind, f.Axis)
	}
	choices.Unit, choices.Material = cmp.Or(f.Unit, choices.Unit), cmp.Or(f.Material, choices.Material)
	choices.Centre = cmp.Or(f.Centre, choices.Centre)
	_, density, err := catalogue.Material(choices.Material)
	if f.Density != nil {
		density = *f.Density
	}
	fitted := model.Fit(kind, choices)
	inertial := fitted.Inertial.Scaled(float64(density))
	r := &inspection{
		Kind: kind.String(), Unit: choices.Unit, Axis: choices.Axis, Triangles: len(fitted.Mesh.Faces), Density: density,
		Diameter: fitted.Diameter, Height: fitted.Height, Area: fitted.Area, Warnings: append([]string{}, fitted.Warnings...),
		Mass: units.Mass(inertial.Mass), Axial: units.Inertia(inertial.Axial()), Transverse: units.Inertia(inertial.Transverse()),
		Imbalance: units.Length(inertial.Imbalance()), Centre: choices.Centre,
	}
	if part, err := fitted.Part(catalogue, ""); err != nil {
		r.Warnings = append(r.Warnings, fmt.Sprintf("It cannot be played: %v.", err))
	} else if kind == parts.Layer {
		r.Bite = new(part.Blades[0].Outline.Bite())
	}
	return r, err
}

func (r *inspection) table() string {
	text := fmt.Sprintf("part\t%s\nunit\t%s\nspin axis\t%s\ncentre\t%s\ntriangles\t%d\ndensity\t%g kg/m³\ndiameter\t%v\nheight\t%v\narea\t%.1f cm²\n"+
		"mass\t%v\naxial inertia\t%v\ntransverse inertia\t%v\nimbalance\t%v\n",
		r.Kind, r.Unit, r.Axis, r.Centre, r.Triangles, r.Density, r.Diameter, r.Height, 1e4*r.Area, r.Mass, r.Axial, r.Transverse, r.Imbalance)
	if r.Bite != nil {
		text += fmt.Sprintf("bite\t%.0f%%\n", 100**r.Bite)
	}
	for _, warning := range r.Warnings {
		text += "\n" + warning + "\n"
	}
	return text
}
