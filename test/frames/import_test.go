package frames

import (
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/testing/partstest"
	"gyre/physics"
)

// dropAndFight drops files on Home, and presses three keys: to accept the guesses, to test the top and to launch it.
func dropAndFight(t *testing.T, r *driver.Driver, names ...string) physics.TopSpec {
	t.Helper()
	var paths []string
	for _, name := range names {
		paths = append(paths, sample("makers/"+name))
	}
	r.Drop(paths...)
	for range 2 {
		r.Tap("Enter")
		r.Settle()
	}
	r.Launch("Space")
	check.OK(t, r.Err)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Battle)
	r.Picture()
	return r.Probe.World().Beyblades()[0].Body.Spec()
}

func TestADroppedWholeTopIsInBattleInThreePresses(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder, Speed: 4})
	spec := dropAndFight(t, r, "printed.stl")
	check.Near(t, "its mass", spec.Mass.Grams(), 39.321, 0.001)
	check.Near(t, "its radius", spec.Blade.Radius, 0.025, 1e-6)
	check.Near(t, "its tip", spec.Tip.Radius, 0.0005, 1e-9)
	check.Equal(t, "its lock", spec.Lock.Capacity, 0)

	r.LeaveRound("Enter")
	r.Settle()
	r.Click("Done", "Battle")
	r.Choose(driver.FirstTop, -2)
	r.Choose(driver.Target, -2)
	r.Tap("Enter")
	for r.Err == nil && !r.On(engine.Results)() {
		r.Launch("Space")
		r.LeaveRound("Enter")
	}
	r.Settle()
	recorded, err := replay.Open(only(t, folder, "profiles", "*", "recent", "*"), jobs.Silent)
	check.OK(t, err)
	difference, err := recorded.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "its replay has a whole top, and verifies", recorded.Tops[0].OnePiece() && difference == "", true)
}

func TestADroppedPlateIsInBattleInThreePresses(t *testing.T) {
	pieces := dropAndFight(t, open(t, app.Options{}), "plate.stl").Lock.Pieces
	for kind, grams := range [...]float64{parts.Layer: 13.803, parts.Disc: 4.437, parts.Driver: 2.311} {
		check.Near(t, parts.Kind(kind).String(), pieces[kind].Mass.Grams(), grams, 0.001)
	}
}

func TestFilesDroppedTogetherMakeOneTop(t *testing.T) {
	pieces := dropAndFight(t, open(t, app.Options{}), "bit.stl", "unit.3mf").Lock.Pieces
	check.Near(t, "layer", pieces[parts.Layer].Mass.Grams(), 13.803, 0.001)
	check.Near(t, "driver", pieces[parts.Driver].Mass.Grams(), 1.345, 0.001)
}

func TestAWholeTopIsPrintedWeightedAndCutByEachDeviceAlone(t *testing.T) {
	for name, source := range hands() {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			h := hand{open(t, app.Options{DataDir: folder}), source}
			plugIn(h.Driver, restingPad())
			h.Drop(sample("makers/whole.stl"))
			h.pick("Print", "Plastic is", "Weights", "Add a weight", "Kind", "Use this top", "Adjust", "Cut", "Play it", "Use this top")
			h.Wait(time.Second)
			check.OK(t, h.Err)
			top := saved(folder).Tops[0]
			layer := top.Layer.Model
			check.Equal(t, "in one piece", top.OnePiece(), false)
			check.Equal(t, "the cuts", top.Driver.Model.Cuts, [2]float64{15, 25})
			check.Equal(t, "the walls", layer.Print.Walls, 2)
			check.Equal(t, "the layer has a ring of balls", len(layer.Weights) == 1 && layer.Weights[0].Kind == "ball-6", true)
		})
	}
}

func TestTheWorkshopBalancesALopsidedLayer(t *testing.T) {
	r := open(t, app.Options{})
	r.Drop(sample("makers/lopsided.stl"))
	r.Click("Use this part", "Balance", "Add it", "Test")
	check.OK(t, r.Err)
	imbalance := r.Probe.World().Beyblades()[0].Body.Spec().Imbalance
	check.Near(t, "the imbalance", imbalance.X, 0, 1e-6)
}

func TestAStadiumGoesToItsOwnScreenByGuessOrByHand(t *testing.T) {
	r := open(t, app.Options{})
	r.Drop(sample("makers/dish.stl"))
	check.Equal(t, "the screen for a dish", r.Engine.Current(), engine.StadiumImport)
	r.Tap("Esc")
	r.Drop(sample("makers/whole.stl"))
	r.Click("Use as", "Fit a stadium")
	check.Equal(t, "the screen by hand", r.Engine.Current(), engine.StadiumImport)
}
