package portrait_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/internal/view/portrait"
)

// share returns the share of a picture's pixels that are opaque and pass a test.
func share(picture *image.NRGBA, test func(color.NRGBA) bool) (sum float64) {
	for y := range portrait.Size {
		for x := range portrait.Size {
			if c := picture.NRGBAAt(x, y); c.A == 255 && test(c) {
				sum += 1.0 / (portrait.Size * portrait.Size)
			}
		}
	}
	return sum
}

func green(c color.NRGBA) bool { return int(c.G) > 50+int(max(c.R, c.B)) }

func TestATopFillsItsPortraitInItsOwnColours(t *testing.T) {
	top := *partstest.Catalogue(t).Tops[0]
	top.Colours[parts.Layer] = [2]parts.Paint{"#00FF00", "#00FF00"}
	picture := portrait.Draw(top.Mesh(), nil)
	check.Near(t, "the share that is covered", share(picture, func(color.NRGBA) bool { return true }), 0.55, 0.15)
	check.Equal(t, "a corner's opacity", picture.NRGBAAt(0, 0).A, 0)
	check.Equal(t, "it is plainly green", share(picture, green) > 0.15, true)

	top.Colours[parts.Layer] = [2]parts.Paint{"#FF0000", "#FF0000"}
	check.Near(t, "the green of a red top", share(portrait.Draw(top.Mesh(), nil), green), 0, 0.01)
}

func TestATextureIsShownAndAnEmptyMeshIsClear(t *testing.T) {
	texture := image.NewNRGBA(image.Rect(0, 0, 4, 4))
	draw.Draw(texture, texture.Rect, image.NewUniform(color.NRGBA{G: 255, A: 255}), image.Point{}, draw.Src)
	drum := mesh.Sweep(mesh.Pairs(0, 0, 1, 0, 1, 1, 0, 1), 0, geom.Tau, 24, mesh.Material{Colour: mesh.Hex(0xFFFFFF), Texture: "a"})
	check.Equal(t, "it is green", share(portrait.Draw(drum, map[string]*image.NRGBA{"a": texture}), green) > 0.4, true)
	check.Equal(t, "an empty mesh covers", share(portrait.Draw(new(mesh.Mesh), nil), func(color.NRGBA) bool { return true }), 0)
}

func BenchmarkDraw(b *testing.B) {
	m := partstest.Catalogue(b).Tops[0].Mesh()
	for b.Loop() {
		portrait.Draw(m, nil)
	}
}
