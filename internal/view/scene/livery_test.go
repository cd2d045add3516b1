package scene

import (
	"image/color"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestEachStockTopHasALiveryOfItsOwnWhicheverWayItSpins(t *testing.T) {
	var seen []livery
	for _, top := range partstest.Catalogue(t).Tops {
		own := liveryOf(top.Mesh())
		check.Equal(t, top.Name+"'s mirror image", liveryOf(new(top.Spun(1-top.Direction)).Mesh()).key, own.key)
		check.Near(t, top.Name+"'s main colour", paintDistance(own.main, paintOf(top, 0)), 0, 1e-6)
		check.Near(t, top.Name+"'s accent", paintDistance(own.accent, paintOf(top, 1)), 0, 1e-6)
		if slices.ContainsFunc(seen, func(other livery) bool { return slices.Equal(other.tracers, own.tracers) }) {
			t.Errorf("%s has another's rings", top.Name)
		}
		seen = append(seen, own)
	}
}

func TestAPlainTopIsGivenRingsAndAnEmblemInAColourUnlikeItsOwn(t *testing.T) {
	for _, colour := range []uint32{0xFFFFFF, 0x101010, 0xFF0000, 0x00FF00, 0x0000FF} {
		plain := mesh.Sweep(mesh.Pairs(0, -0.01, 0.024, 0, 0.024, 0.005, 0, 0.005), 0, geom.Tau, 24, mesh.Material{Colour: mesh.Hex(colour)})
		own := liveryOf(plain)
		check.Equal(t, "its accent is unlike it", paintDistance(own.accent, own.main) >= distinctPaint, true)
		_, picture := bakeBlur(plain, own)
		shades := func(from, to int) int { // in some rows of its spinning picture
			seen := map[color.NRGBA]bool{}
			for i := from * blurRays; i < to*blurRays; i++ {
				seen[picture.NRGBAAt(i%blurRays, 2*drawlist.BlurRows+i/blurRays)] = true
			}
			return len(seen)
		}
		check.Equal(t, "its face is patterned", shades(sideRows, drawlist.EmblemRow) > 20, true)
		check.Equal(t, "its hub is patterned", shades(drawlist.EmblemRow, drawlist.BlurRows) > 20, true)
	}
}

func paintOf(top *parts.Top, which int) vec {
	return mesh.Light(top.Colours[parts.Layer][which].Over(mesh.Colour{}))
}

func TestATailLiesBehindItsGhost(t *testing.T) {
	const at = 40
	var spot ring
	spot[at] = texel{coverage: 1}
	for _, direction := range []int{1, -1} {
		fast := spot.smeared(direction)
		behind, ahead := fast[at-3*direction].coverage, fast[at+3*direction].coverage
		check.Equal(t, "the ghost, the tail and what is ahead fall in that order", fast[at].coverage > behind && behind > 5*ahead, true)
	}
}

func TestOnlyTheSecondOfTwinsIsRepaintedAndInAnUnlikeColour(t *testing.T) {
	s := newStage(t)
	other := s.tops[0].Look
	for _, top := range partstest.Catalogue(t).Tops {
		look := &TopLook{livery: liveryOf(top.Mesh())}
		s.Stage(s.arena, []Role{{Look: look}, {Look: look}})
		check.Equal(t, top.Name+"'s paints", [...]float32{s.tops[0].paint[3], s.tops[1].paint[3]}, [...]float32{0, 1})
		check.Equal(t, top.Name+"'s twin is unlike it", paintDistance(s.tops[0].colour, s.tops[1].colour) > 0.5, true)
		s.Stage(s.arena, []Role{{Look: other}, {Look: look}})
		check.Equal(t, top.Name+" is repainted beside the Halcyon", s.tops[1].paint[3] == 1, top.ID == "ember-halcyon")
	}
}
