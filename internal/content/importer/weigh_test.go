package importer

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// adjusted returns a sample's first item, with its choices changed.
func adjusted(t testing.TB, name string, change func(*Choices)) *Item {
	t.Helper()
	item := Guess(loadSample(t, name))[0]
	change(&item.Choices)
	check.OK(t, item.Choices.Check())
	return &item
}

func unchanged(*Choices) {}

func TestOnlyThePlasticIsHollowOrScaledToAWeighedMass(t *testing.T) {
	solid := weighed(t, adjusted(t, "insert.obj", unchanged).Fit())
	bodies := solid.BodyMasses(DensitiesOf(partstest.Catalogue(t)))
	steel := float64(bodies[1])
	plastic := solid.Mesh.Select(func(f mesh.Face) bool { return solid.piece.bodyOf[f.Group] == 0 })

	printed := weighed(t, adjusted(t, "insert.obj", func(c *Choices) { c.Print = Print{2, 15} }).Fit())
	check.Near(t, "as printed", printed.Inertial.Mass, steel+1240*Print{2, 15}.Weigh(plastic).Mass, 2e-5)

	light := adjusted(t, "insert.obj", func(c *Choices) { c.Mass = 1e3*steel + 1 }).Fit()
	part := playablePart(t, light)
	plasticInertia := plastic.Weigh(nil).Axial() * 1240
	check.Near(t, "on the scale", part.Inertial.Mass, steel+0.001, 1e-9)
	check.Near(t, "its inertia", part.Inertial.Axial(), solid.Inertial.Axial()-plasticInertia*(1-0.001/float64(bodies[0])), 1e-10)
	check.Equal(t, "a weighed mass counts as typed", part.Typed, true)

	_, err := adjusted(t, "insert.obj", func(c *Choices) { c.Mass = 1 }).Fit().Part(partstest.Catalogue(t), "")
	check.Says(t, err, "insert.obj", "not plastic weigh")
	check.Near(t, "a very light part", playablePart(t, adjusted(t, "bit.stl", func(c *Choices) { c.Mass = 0.2 }).Fit()).Inertial.Mass, 2e-4, 1e-12)
}

func TestAScaledPartWeighsByTheCube(t *testing.T) {
	half := weighed(t, adjusted(t, "whole.stl", func(c *Choices) { c.Scale = 50 }).Fit())
	check.Near(t, "width", half.Diameter, 0.025, 1e-8)
	check.Near(t, "mass", half.Inertial.Mass, 0.039321031663391445/8, 1e-8)
	check.Says(t, adjusted(t, "whole.stl", func(c *Choices) { c.Scale = 210 }).Fit().Check(), "a top must be from 20 mm to 100 mm")
}

func TestWeightsAddTheirMassWhereTheyAreAndMustFit(t *testing.T) {
	with := func(weights ...Weight) *Fitted {
		return adjusted(t, "wide-layer.stl", func(c *Choices) { c.Weights = weights }).Fit()
	}
	balls := Weight{Kind: "ball-6", Count: 3, Radius: 25, Height: 3.5}
	bare := playablePart(t, with())
	loaded := playablePart(t, with(balls))
	ball := 7850 * math.Pi / 6 * cube(0.006)
	check.Near(t, "mass", loaded.Inertial.Mass-bare.Inertial.Mass, 3*ball, 1e-9)
	check.Near(t, "inertia", (loaded.Inertial.Axial()-bare.Inertial.Axial())/(3*ball*(0.025*0.025+0.4*0.003*0.003)), 1, 1e-3)
	check.Equal(t, "three of them balance", loaded.Symmetric(), true)
	check.Near(t, "an M6 nut, in grams", Weight{Kind: "nut-m6"}.Mass().Grams(), 2.5, 0.1)

	for want, weights := range map[string][]Weight{
		"sticks out": {{Kind: "us-cent", Count: 1, Radius: 25, Height: 3}}, "overlaps": {balls, balls},
	} {
		_, err := with(weights...).Part(partstest.Catalogue(t), "")
		check.Says(t, err, want)
	}
	next, found := NewWeight(loaded, []Weight{balls})
	check.Equal(t, "there is room for another", found, true)
	playablePart(t, with(balls, next))
}

func TestTheSuggestedWeightBalancesATopEitherWayRound(t *testing.T) {
	c := partstest.Catalogue(t)
	for _, keepsHand := range []bool{false, true} {
		item := adjusted(t, "lopsided.stl", func(c *Choices) {
			c.KeepsHand = keepsHand
			c.UpsideDown = true
		})
		top, _, err := c.Top("shrike+anvil+quill:cw")
		check.OK(t, err)
		top.Parts[parts.Layer] = playablePart(t, item.Fit())
		before := top.Balance()
		weight, found := TopCounterweight(&top, parts.Layer, nil)
		check.Equal(t, "found", found, true)
		item.Choices.Weights = []Weight{weight}
		top.Parts[parts.Layer] = playablePart(t, item.Fit())
		check.Near(t, "the imbalance that is left", top.Balance().Imbalance/before.Imbalance, 0, 0.005)
		check.Equal(t, "it shakes less", top.Balance().Runout < before.Runout/2, true)
	}
}

func TestAPartKeepsItsHandWhenItSpinsTheOtherWay(t *testing.T) {
	f := importMesh(t, "a.stl", plate(120, 1, saw))
	top := *partstest.Catalogue(t).Tops[0]
	for _, f.Choices.KeepsHand = range []bool{true, false} {
		top.Parts[parts.Layer] = playablePart(t, f)
		forward, back := top.Spun(parts.Anticlockwise), top.Spun(parts.Clockwise)
		check.Equal(t, "the same edge", forward.Spec().Blade.Outline.Inset(0.2) == back.Spec().Blade.Outline.Inset(0.2), f.Choices.KeepsHand)
		corner := func(top parts.Top) geom.Vec { return top.Solid(parts.Layer).Points[5] }
		check.Equal(t, "the same shape", corner(forward) == corner(back), f.Choices.KeepsHand)
	}
}

func TestTwoCutsMakeThreePartsThatAddUpToTheWhole(t *testing.T) {
	c := partstest.Catalogue(t)
	for _, name := range []string{"whole.stl", "peg.stl", "wooden.stl"} {
		item := adjusted(t, name, func(c *Choices) {
			c.Mass = 20
			c.Weights = []Weight{{Kind: "ball-3", Count: 3, Radius: 4, Height: 17}}
		})
		var whole, cut parts.Top
		whole.Fill(playablePart(t, item.Fit()))
		for _, slice := range item.Cut(item.Fit().UsualCuts(), DensitiesOf(c)) {
			check.OK(t, slice.Choices.Check())
			cut.Parts[slice.Kind] = playablePart(t, slice.Fit())
			check.Equal(t, name+" is cut watertight", cut.Parts[slice.Kind].Whole.Watertight(), true)
		}
		was, now := whole.Spec(), cut.Spec()
		check.Near(t, name+"'s mass", now.Mass/was.Mass, 1, 1e-3)
		check.Near(t, name+"'s inertia across", now.Transverse/was.Transverse, 1, 2e-3)
		check.Near(t, name+"'s height of centre", now.Tip.Offset, was.Tip.Offset, 2e-5)
		check.Equal(t, name+" has a lock once it is cut", was.Lock.Capacity == 0 && now.Lock.Capacity > 0, true)
	}
	peg := adjusted(t, "peg.stl", unchanged)
	check.Says(t, peg.Cut([2]float64{10, 25}, DensitiesOf(c))[parts.Layer].Fit().Check(), "the layer must hold the widest part")
	check.Says(t, peg.Cut([2]float64{10, 10}, DensitiesOf(c))[parts.Disc].Fit().Check(), "its disc less than 1 mm tall")
}
