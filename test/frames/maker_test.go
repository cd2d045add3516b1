package frames

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
	"gyre/internal/model/repair"
	"gyre/internal/sim/sandbox"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// writeDish saves a stadium of two cones, 300 mm across inside a wall that has one opening of 60°.
func writeDish(t *testing.T, path string) {
	t.Helper()
	dish := mesh.Sweep(mesh.Pairs(0, 0, 156, 0, 156, 27, 80, 8, 0, 3), 0, geom.Tau, 72, mesh.Material{})
	dish.Add(mesh.Sweep(mesh.Pairs(150, 5, 155, 5, 155, 70, 150, 70, 150, 5), geom.Tau/3, geom.Tau*7/6, 60, mesh.Material{}))
	check.OK(t, os.WriteFile(path, modelfile.EncodeSTL(dish.Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) })), 0o600))
}

func TestAStadiumFromAModelIsPlayedInAfterARestart(t *testing.T) {
	folder := t.TempDir()
	model := filepath.Join(t.TempDir(), "Club dish.stl")
	writeDish(t, model)
	t.Run("fitting", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Workshop")
		r.Drop(model)
		check.Equal(t, "the screen", r.Engine.Current(), engine.StadiumImport)
		r.Picture()
		r.Click("Unit", "Use this stadium") // in centimetres it is far too large
		told(t, r, "no stadium's size")
		r.Click("Unit", "Unit", "Unit", "Scale")
		r.Type("120")
		r.Click("Use this stadium")
		check.Equal(t, "the screen", r.Engine.Current(), engine.StadiumEditor)
	})
	check.OK(t, os.Remove(model))
	check.Equal(t, "the profile's version", saved(folder).Version, 2)
	t.Run("battling", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Workshop", "Stadiums", "Edit", "Battle")
		r.Launch("Space")
		r.Picture()
		stadium := r.Probe.World().Stadiums()[0]
		spec := stadium.Body.Spec()
		check.Equal(t, "the name", stadium.Name, "Club dish")
		check.Near(t, "the radius", spec.Wall.Radius, 1.2*0.15, 3e-4)
		check.Near(t, "the floor's rise", stadium.Body.Height(1.2*0.12, 0)-stadium.Body.Height(1.2*0.04, 0), 1.2*(0.018-0.0055), 1e-4)
		check.Equal(t, "pockets", len(spec.Pockets), 1)
		check.Near(t, "the pocket's bearing", spec.Pockets[0].Bearing, geom.Tau/4, 0.02)
	})
}

func TestADamagedModelChosenInTheStadiumEditorMakesNoStadium(t *testing.T) {
	homeWith(t, "cut-short.stl")
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Click("Workshop", "Stadiums", "New stadium", "New stadium from a model", "cut-short.stl", "cut-short.stl") // one click selects it
	check.Equal(t, "the screen", r.Engine.Current(), engine.StadiumImport)
	r.Click("Back")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Workshop)
	check.Equal(t, "stadiums", len(saved(folder).Stadiums), 1)
}

func TestPrintExportsATopUnderItsNameWithTheClearanceThatWasSet(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Click("Workshop", "New top", "Name")
	r.Type(zoe)
	r.Click("Done", "Print")
	r.Picture()
	volume := func(extension string) float64 {
		r.Click("Export")
		path := only(t, folder, "exports", "*"+extension)
		check.Equal(t, "it is named after the top", strings.HasPrefix(filepath.Base(path), "Zoë-s-100-1-Волчок-"), true)
		told(t, r, path)
		files, name := datafile.Beside(path)
		model, err := modelfile.Read(files, name, jobs.Silent)
		check.OK(t, err)
		solid, err := repair.Repair(model.Mesh, jobs.Silent)
		check.OK(t, err)
		check.Equal(t, "bodies", len(solid.Shells), 3)
		return solid.Moments.Mass
	}
	r.Click("Clearance")
	r.Type("0,05")
	tight := volume(".3mf")
	r.Click("File", "Clearance")
	r.Type("0.5 mm")
	const holes = 29 * 9.5 // mm²: their perimeter, by their length in the disc and the layer
	check.Near(t, "the plastic that a looser joint saves, in mm³", tight-volume(".stl"), 0.45*holes, 15)
}

func TestAWholeTopIsSpunInTheLabAndExportedAsOneBody(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Click("Workshop")
	r.Drop(sample("makers/peg.stl"))
	r.Click("Use this top", "Done", "Print", "Export")
	files, name := datafile.Beside(only(t, folder, "exports", "peg-*.3mf"))
	model, err := modelfile.Read(files, name, jobs.Silent)
	check.OK(t, err)
	solid, err := repair.Repair(model.Mesh, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "bodies", len(solid.Shells), 1)
	check.Near(t, "its mass in PLA, in grams", 1.24e-3*solid.Moments.Mass, 17.09, 0.1)

	r.Click("Done", "Back", "Play", "The lab", "Tops")
	stock := partstest.Catalogue(t).Tops
	placed := slices.IndexFunc(stock, func(top *parts.Top) bool { return top.ID == sandbox.Experiments()[0].Tops[0] })
	r.Click(slices.Repeat([]string{"Top"}, len(stock)-placed)...) // a player's tops follow the stock ones
	r.Click("Run")
	r.Wait(time.Second)
	r.Picture()
	const centre = 0.01405 // m above its point
	peg := r.Now().Tops[0]
	check.Near(t, "its lean in the lab", peg.Axis.Y, 0.94, 0.05)
	check.Near(t, "the height of its weight", peg.Position.Y, centre*peg.Axis.Y, 2e-4)
}
