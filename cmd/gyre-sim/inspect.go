package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/units"
)

type inspectFlags struct {
	Models     []string       `arg:"" name:"model" help:"An OBJ, STL or 3MF file, or several that make one top."`
	As         string         `placeholder:"KIND" help:"layer, disc, driver, top or stadium, for all that is in the file; guessed by default."`
	Unit       string         `placeholder:"mm" help:"mm, cm, in, m, or fit to scale it to a part's size; found by default."`
	Scale      float64        `placeholder:"100" help:"Its size, as a percentage of that."`
	Axis       string         `placeholder:"z" help:"The spin axis: x, y, z or tilted; found by default."`
	UpsideDown *bool          `negatable:"" help:"Turn it over, or do not; found by default."`
	Centre     string         `placeholder:"hub" help:"What the axis passes through: mass, outline, origin or hub; found by default."`
	Material   string         `placeholder:"pla" help:"pla, petg, abs, nylon, tpu, resin, wood, aluminium, zinc, steel or solid-brass, for every body; by default, as each is named, or pla."`
	Density    *units.Density `placeholder:"1240" help:"In kg/m³, in place of the materials'."`
	Walls      int            `placeholder:"N" help:"Weigh it as printed with so many walls of 0.45 mm; solid by default."`
	Infill     *float64       `placeholder:"15" help:"The percentage of infill, with 2 walls unless --walls is given."`
	Mass       float64        `placeholder:"GRAMS" help:"What it weighs on a scale."`
	Cut        []float64      `placeholder:"LOW,HIGH" help:"Cut a whole top into driver, disc and layer at these heights, in mm."`
	Write      string         `placeholder:"FILE" help:"Save the top as a .gyretop file, with stock parts for any that it lacks."`
}

// correct replaces the guesses that the flags give a value for.
func (f *inspectFlags) correct(c *importer.Choices) {
	c.Unit = cmp.Or(f.Unit, c.Unit)
	c.Axis = cmp.Or(f.Axis, c.Axis)
	c.Centre = cmp.Or(f.Centre, c.Centre)
	c.Scale = f.Scale
	c.Mass = f.Mass
	if f.UpsideDown != nil {
		c.UpsideDown = *f.UpsideDown
	}
	if f.Material != "" {
		c.Material = f.Material
		c.Bodies = nil
	}
	if f.Walls != 0 || f.Infill != nil {
		usual := importer.UsualPrint()
		c.Print = importer.Print{Walls: cmp.Or(float64(f.Walls), usual.Walls), Infill: *cmp.Or(f.Infill, &usual.Infill)}
	}
}

func (f *inspectFlags) check() error {
	c := importer.Choices{Unit: "mm", Axis: "y", Centre: "mass", Material: "pla"}
	f.correct(&c)
	copy(c.Cuts[:], f.Cut)
	err := errors.Join(datafile.Among("kind of part", cmp.Or(f.As, "layer"), importer.RoleNames()[:importer.Unused]), c.Check())
	if f.Density != nil {
		err = errors.Join(err, units.Range[units.Density]{Name: "--density, in kg/m³,", Min: 50, Max: 25000}.Check(*f.Density))
	}
	switch {
	case f.Cut != nil && (len(f.Cut) != len(c.Cuts) || !c.IsCut()):
		err = errors.New("--cut needs two heights with a comma between them, as in 12,20")
	case len(f.Models) > importer.MaxFiles:
		err = fmt.Errorf("there are %d models; the limit is %d", len(f.Models), importer.MaxFiles)
	case f.As != "" && len(f.Models) > 1:
		err = errors.New("--as is for one model")
	case f.Write != "" && !strings.EqualFold(filepath.Ext(f.Write), blueprint.FileExtension):
		err = fmt.Errorf("--write is %q; its name must end in %s", f.Write, blueprint.FileExtension)
	case f.Write != "" && f.Density != nil:
		err = errors.New("a top cannot be saved with --density; give --mass or --material")
	}
	return cli.Usage(err)
}

func (f *inspectFlags) run() (*inspection, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	var models []*importer.Model
	for _, path := range f.Models {
		files, name := datafile.Beside(path)
		model, err := importer.Load(files, name, jobs.Silent)
		if err != nil {
			return nil, err
		}
		models = append(models, model)
	}
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	densities := importer.DensitiesOf(catalogue)
	if f.Density != nil {
		densities = func(string) units.Density { return *f.Density }
	}
	items, err := f.items(models, densities)
	if err != nil {
		return nil, err
	}
	r := inspect(items, catalogue, densities)
	if f.Write != "" {
		r.Written = f.Write
		err = f.write(items, models, catalogue)
	}
	return r, err
}

// items guesses what the models are, and applies the flags.
func (f *inspectFlags) items(models []*importer.Model, densities importer.Densities) ([]importer.Item, error) {
	var items []importer.Item
	if f.As == "" {
		items = importer.Guess(models...)
	} else {
		item, err := models[0].GuessTogether()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", models[0].Name, err)
		}
		item.Cast(importer.Role(slices.Index(importer.RoleNames(), f.As)))
		items = append(items, item)
	}
	for i := range items {
		item := &items[i]
		if f.Axis != "" && item.Role != importer.Stadium {
			item.Choices = item.Piece.DecideAbout(item.Kind, f.Axis)
		}
		f.correct(&item.Choices)
	}
	switch {
	case len(items) > 1 && f.Mass != 0:
		return nil, cli.Usage(fmt.Errorf("--mass is for one piece, and there are %d", len(items)))
	case f.Cut == nil:
		return items, nil
	case len(items) > 1 || items[0].Role != importer.Top:
		return nil, cli.Usage(errors.New("--cut is for one whole top; add --as top if that is what it is"))
	}
	return items[0].Cut([2]float64(f.Cut), densities), nil
}

// write saves the items as one top, if that can be played.
func (f *inspectFlags) write(items []importer.Item, models []*importer.Model, catalogue *parts.Catalogue) error {
	top := blueprint.Starter(catalogue)
	top.Name = blueprint.FreeName(strings.TrimSuffix(filepath.Base(f.Write), filepath.Ext(f.Write)), func(string) bool { return false })
	packed := map[string][]byte{}
	for _, item := range items {
		if item.Role == importer.Stadium {
			return fmt.Errorf("%s is a stadium, and only a top can be saved", item.Piece.Model.Name)
		}
		if item.Role == importer.Unused {
			continue
		}
		folder, _ := datafile.Beside(f.Models[slices.Index(models, item.Piece.Model)])
		data, err := item.Piece.Model.Pack(folder, jobs.Silent)
		if err == nil {
			_, err = item.Fit().Part(catalogue, "")
		}
		if err != nil {
			return err
		}
		name := blueprint.FileName(data, blueprint.ModelExtension)
		packed[name] = data
		top.Use(catalogue, item.Kind, blueprint.Model{File: name, Choices: item.Choices})
	}
	data, err := top.Pack(func(name string) ([]byte, error) { return packed[name], nil })
	if err != nil {
		return err
	}
	return topOutput().write(f.Write, data)
}
