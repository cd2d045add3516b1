package blueprint

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

func builder(t testing.TB) *Builder {
	t.Helper()
	return &Builder{Catalogue: partstest.Catalogue(t)}
}

func build(t testing.TB, top Top) parts.Top {
	t.Helper()
	check.OK(t, top.Check())
	built, err := builder(t).Top(&top, jobs.Silent)
	check.OK(t, err)
	return built
}

func plain(t testing.TB) Top { return Copy(builder(t).Catalogue.Tops[3]) }

// randomise sets each knob at random: half the time to an end of its range, and otherwise to a value within it.
func randomise(r *geom.Random, knobs []Knob) {
	for _, k := range knobs {
		*k.Value = k.Nudge(geom.Lerp(k.Min, k.Max, r.Between(-0.5, 1.5)), 0)
	}
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	f := Field{Label: "Mass", Unit: "g", Min: -30, Max: 30, Step: 0.1}
	for text, want := range map[string]float64{"22.5": 22.5, "22,5": 22.5, "22,5 G": 22.5, "22.5g": 22.5, ",5": 0.5, "−3": -3, "30": 30} {
		got, err := f.Parse(text)
		check.OK(t, err)
		check.Equal(t, text, got, want)
	}
	for text, want := range map[string]string{
		"": "not a number", "1,2,3": "not a number", "2 kg": "not a number", "nan": "must be from", "31": "mass is 31; it must be from -30.0 g to 30.0 g",
	} {
		_, err := f.Parse(text)
		check.Says(t, err, want)
	}
}

func TestThousandsMayBeGrouped(t *testing.T) {
	f := Field{Label: "Spin", Unit: "rpm", Min: -12000, Max: 12000, Step: 100}
	for text, want := range map[string]float64{"3,000 rpm": 3000, "3.000": 3000, "−10\u00a0500": -10500, "3,000.5": 3000.5, "3,5": 3.5, "0,125": 0.125} {
		got, err := f.Parse(text)
		check.OK(t, err)
		check.Equal(t, text, got, want)
	}
}

func TestNamesStayTextAndStayApart(t *testing.T) {
	name, err := Name("  Zoe\u0308's\t100%  ##1\nВолчок ")
	check.OK(t, err)
	check.Equal(t, "name", name, "Zoë's 100% ##1 Волчок")
	taken := []string{"Gale", "Gale 2", strings.Repeat("é", 24)}
	for text, want := range map[string]string{
		"Gale": "Gale 3", "Gale 2": "Gale 3", "Mark 7": "Mark 7", " ": "Unnamed", strings.Repeat("é", 40): strings.Repeat("é", 22) + " 2",
	} {
		check.Equal(t, text, FreeName(text, func(name string) bool { return slices.Contains(taken, name) }), want)
	}
}

func TestACopyOfAStockTopIsThatTop(t *testing.T) {
	stock := builder(t).Catalogue.Tops[3]
	built := build(t, plain(t))
	if !reflect.DeepEqual(built.Spec(), stock.Spec()) || !reflect.DeepEqual(built.Mesh(), stock.Mesh()) {
		t.Error("they differ")
	}
}

func TestEachColourPaintsItsOwnPart(t *testing.T) {
	for kind := range parts.Kind(parts.Kinds) {
		for slot := range 2 {
			top := plain(t)
			top.Part(kind).Colours[slot] = "#123456"
			built := build(t, top)
			painted := [parts.Kinds]bool{}
			m := built.Mesh()
			for _, f := range m.Faces {
				painted[f.Group] = painted[f.Group] || m.Materials[f.Material].Colour == mesh.Hex(0x123456)
			}
			check.Equal(t, fmt.Sprint(kind, slot), painted, [...]bool{kind == 0, kind == 1, kind == 2})
		}
	}
}

func TestEveryDesignIsASoundLayerOfItsRadius(t *testing.T) {
	r := geom.NewRandom(1, 0)
	top := plain(t)
	for i := range 150 {
		top.Layer = Part{Design: Design{Material: DesignMaterials()[i%8]}}
		randomise(&r, top.Layer.Design.Knobs())
		layer := build(t, top).Parts[parts.Layer]
		check.Near(t, "radius", layer.Radius().Millimetres(), top.Layer.Design.Radius, 0.01)
		if layer.Inertial.Mass < 0.003 || layer.Inertial.Centre.Flat().Len() > 1e-5 {
			t.Errorf("%+v has %+v", top.Layer.Design, layer.Inertial)
		}
	}
}

func TestEachKnobOfTheDesignerMovesThePhysics(t *testing.T) {
	layer := func(change func(*Design)) *parts.Part {
		top := plain(t)
		top.Layer = Part{Design: NewDesign()}
		change(&top.Layer.Design)
		return build(t, top).Parts[parts.Layer]
	}
	bite := func(p *parts.Part) units.Ratio { return p.Blades[0].Outline.Bite() }
	standard := layer(func(*Design) {})
	for what, holds := range map[string]bool{
		"deeper bites more":      bite(layer(func(d *Design) { d.Depth = 5 })) > bite(standard),
		"no depth has no bite":   bite(layer(func(d *Design) { d.Depth = 0 })) < 0.02,
		"two blades bite less":   bite(layer(func(d *Design) { d.Blades = 2 })) < bite(standard),
		"no sweep bites less":    bite(layer(func(d *Design) { d.Sweep = 0 })) < bite(standard),
		"wider has more inertia": layer(func(d *Design) { d.Radius = 26 }).Inertial.Axial() > standard.Inertial.Axial(),
		"thicker is heavier":     layer(func(d *Design) { d.Thickness = 5 }).Inertial.Mass > standard.Inertial.Mass,
		"PLA is lighter":         layer(func(d *Design) { d.Material = "pla" }).Inertial.Mass < standard.Inertial.Mass/2,
	} {
		check.Equal(t, what, holds, true)
	}
}

func TestEveryTypedValueReachesThePhysicsAtBothEndsOfItsRange(t *testing.T) {
	standard := build(t, plain(t))
	for kind := range parts.Kind(parts.Kinds) {
		for _, m := range Measures(kind) {
			limits := m.Within(&standard, kind)
			for _, value := range []float64{limits.Min, limits.Max} {
				top := plain(t)
				top.Part(kind).Type(m.Key, value)
				built := build(t, top)
				check.Near(t, fmt.Sprint(kind, " ", m.Key), m.Of(built.Parts[kind]), value, 1e-9)
				check.Equal(t, fmt.Sprint(kind, " ", m.Key, " changes the spec"), !reflect.DeepEqual(built.Spec(), standard.Spec()), value != m.Of(standard.Parts[kind]))
			}
		}
	}
	if again := build(t, plain(t)); !reflect.DeepEqual(again.Spec(), standard.Spec()) {
		t.Error("typing changed the catalogue")
	}
}

func TestTypedValuesAreHeldToTheSaneRangesTogether(t *testing.T) {
	for want, manual := range map[string]map[string]float64{
		"the whole top's mass is": {massKey: 1}, "for its mass and radius, the layer's inertia": {inertiaKey: 250},
		`did you mean "mass_g"`: {"mass": 20}, "radius is 50; it must be from 20.0 mm to 30.0 mm": {"radius_mm": 50},
	} {
		top := plain(t)
		top.Layer.Manual = manual
		err := top.Check()
		if err == nil {
			_, err = builder(t).Top(&top, jobs.Silent)
		}
		check.Says(t, err, want)
	}
}

func TestEveryStadiumCanBeBuiltAndEveryRoundInItEnds(t *testing.T) {
	r := geom.NewRandom(2, 0)
	c := builder(t).Catalogue
	pool := jobs.NewPool(runtime.NumCPU())
	defer pool.Close()
	var bouts batch.Bouts
	for i := range 80 {
		plan := NewStadium()
		top := plain(t)
		top.Layer = Part{Design: NewDesign()}
		randomise(&r, slices.Concat(plan.Knobs(), top.Layer.Design.Knobs()))
		check.OK(t, plan.Check())
		stadium, err := plan.Build("own")
		check.OK(t, err)
		spec := stadium.Body.Spec()
		check.Equal(t, "pockets and rail", fmt.Sprint(len(spec.Pockets), spec.Rail.Bend > 0), fmt.Sprint(plan.Pockets, plan.Rail == 1))
		check.Equal(t, "its mesh is finite", slices.ContainsFunc(stadium.Mesh().Points, func(p geom.Vec) bool { return !p.Finite() }), false)
		bouts = append(bouts, &batch.Bout{Tops: [2]parts.Top{build(t, top), *c.Tops[i%12]}, Stadium: stadium, Rules: match.Rules(i % 2), Seed: uint64(i)})
	}
	check.OK(t, bouts.Start(pool).Wait())
	if bouts.Quantile(1) > 300 {
		t.Errorf("a round took %v", bouts.Quantile(1))
	}
}

func TestTypedValuesScaleALopsidedPartWithoutLosingItsImbalance(t *testing.T) {
	layer := func(key string, value float64) mesh.Inertial {
		top := plain(t)
		top.Layer = Part{Stock: "fiddler"}
		top.Layer.Type(key, value)
		return build(t, top).Parts[parts.Layer].Inertial
	}
	measured := layer("friction", 0.1)
	check.Near(t, "with a typed mass", layer(massKey, 30).Imbalance(), measured.Imbalance(), 1e-12)
	check.Near(t, "with a fifth more radius", layer("radius_mm", 30).Imbalance(), 1.2*measured.Imbalance(), 1e-6)
	quarter := measured.AboutAxis() / gramSquareCentimetre / 4
	check.Near(t, "with a quarter of the inertia", layer(inertiaKey, quarter).Imbalance(), measured.Imbalance()/2, 1e-9)
}
