package limits_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// These tests use only catalogue parts, which players meet most, and hold them to tighter limits.

func stockSpec(t *testing.T, name string) physics.TopSpec {
	t.Helper()
	top, _, err := partstest.Catalogue(t).Top(name)
	check.OK(t, err)
	return top.Spec()
}

func stockRound(t *testing.T, seed uint64, stadium *physics.StadiumBody, count int, maxLean units.Angle) *round {
	t.Helper()
	tops := partstest.Catalogue(t).Tops
	g := newRound(seed)
	g.maxLean = maxLean
	g.launch(t, stadium, count, func() physics.TopSpec { return tops[g.random.Index(len(tops))].Spec() })
	return g
}

// The tallest ridge on the flattest floor curves more tightly than a flat tip does.
func TestARidgedFloorMakesNoEnergy(t *testing.T) {
	t.Parallel()
	plan := blueprint.NewStadium()
	plan.Ridge = 4
	plan.Curvature = 1
	plan.Radius = 120
	plan.Grip = 0.4
	plan.Pockets = 4
	plan.Rail = 0
	stadium, err := plan.Build("ridged")
	check.OK(t, err)
	var seen worst
	for seed := range uint64(6) {
		seen.include(stockRound(t, seed, stadium.Body, 8, 12*units.Degree).play(t))
	}
	t.Log(seen)
	check.Near(t, "the rise in energy, in joules", seen.energyRise, 0, 1e-4)
}

// A millimetre is a pixel or two in a battle.
func TestLeaningTopsDoNotVisiblyOverlap(t *testing.T) {
	t.Parallel()
	well, err := partstest.Catalogue(t).Stadium("well")
	check.OK(t, err)
	var seen worst
	for seed := range uint64(12) {
		seen.include(stockRound(t, seed, well.Body, 2+int(seed%3), 25*units.Degree).play(t))
	}
	t.Log(seen)
	if seen.overlap <= 0 || seen.overlap > 1e-3 {
		t.Errorf("the deepest overlap is %g m; the tops should meet, and by less than 1 mm", seen.overlap)
	}
}

// lifts throws two upright tops at each other on a level floor, at many phases of
// their blades, and returns the mean height to which each then rises.
func lifts(t *testing.T, specs [2]physics.TopSpec) (rises [2]float64) {
	t.Helper()
	floor, err := physics.NewStadiumBody(physics.StadiumSpec{Grip: 1})
	check.OK(t, err)
	stadium := &physics.Stadium{Body: floor}
	const throws = 24
	r := geom.NewRandom(1, 0)
	for range throws {
		world := physics.NewPhysicsWorld(units.Gravity, 0)
		for i, spec := range specs {
			body, err := physics.NewBody(spec)
			check.OK(t, err)
			world.Add(&physics.Beyblade{Body: body}, stadium)
			side := float64(2*i - 1)
			check.OK(t, body.Launch(physics.State{
				Position:        units.Vector[units.Length]{X: units.Length(0.027 * side), Y: spec.Tip.Offset + spec.Tip.Depth},
				Velocity:        units.Vector[units.Speed]{X: units.Speed(-0.6 * side)},
				Axis:            units.Direction{Y: 1},
				AngularVelocity: units.Vector[units.Spin]{Y: 800},
				Phase:           units.Angle(r.Spread(math.Pi)),
			}))
		}
		var highest [2]units.Length
		for range physics.StepRate / 8 {
			world.Step()
			for i, top := range world.Beyblades() {
				highest[i] = max(highest[i], top.Body.Position().Y-specs[i].Tip.Offset-specs[i].Tip.Depth)
			}
		}
		for i := range rises {
			rises[i] += float64(highest[i]) / throws
		}
	}
	return rises
}

func TestTheTopOnTheLowerDriverLiftsTheOther(t *testing.T) {
	drivers := slices.Clone(partstest.Catalogue(t).Parts[parts.Driver])
	slices.SortFunc(drivers, func(a, b *parts.Part) int { return cmp.Compare(a.Height, b.Height) })
	low := drivers[0].ID
	tall := drivers[len(drivers)-1].ID
	middle := (drivers[0].Height + drivers[len(drivers)-1].Height) / 2
	between := slices.MinFunc(drivers, func(a, b *parts.Part) int { return cmp.Compare(math.Abs(a.Height-middle), math.Abs(b.Height-middle)) }).ID
	for _, upper := range []string{"shrike+anvil", "halcyon+hoop", "redoubt+millstone"} {
		rival := stockSpec(t, upper+"+"+between)
		onLow := lifts(t, [...]physics.TopSpec{stockSpec(t, upper+"+"+low), rival})
		onTall := lifts(t, [...]physics.TopSpec{stockSpec(t, upper+"+"+tall), rival})
		report := fmt.Sprintf("on the low driver, %s rises %.2f mm and its rival %.2f mm; on the tall one, %.2f and %.2f mm",
			upper, 1e3*onLow[0], 1e3*onLow[1], 1e3*onTall[0], 1e3*onTall[1])
		t.Log(report)
		if onLow[1] < 3*onLow[0] || onTall[0] < 3*onTall[1] || min(onLow[1], onTall[0]) < 2e-4 {
			t.Error(report)
		}
	}
}
