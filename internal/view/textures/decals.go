package textures

import (
	"image"
	"image/draw"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/view/scenery"
)

// A decal is a picture whose y runs down from -1 to 1, and whose x is to the same scale, from its middle.
type decal func(p pen, x, y float64) (colour light, opacity float64)

func decals() *image.NRGBA {
	painters := [scenery.Decals]decal{
		scenery.Blob: blob, scenery.Slab: slab, scenery.Shaft: shaft, scenery.Stain: stain,
		scenery.Badge: badge, scenery.Bolt: bolt, scenery.Grille: grille,
		scenery.Label: label(), scenery.Tally: tally(), scenery.Rule: rule, scenery.Sheet: sheet(),
		scenery.Banner: banner(), scenery.Neon: neon(), scenery.Stencil: stencil(),
	}
	atlas := image.NewNRGBA(image.Rect(0, 0, scenery.DecalSize, scenery.DecalSize))
	for d, painter := range painters {
		cell := scenery.Decal(d).Cell()
		aspect := float64(cell.Dx()) / float64(cell.Dy())
		picture := paint(cell.Dx(), cell.Dy(), func(u, v float64) (light, float64) {
			return painter(pen(2.5/float64(cell.Dy())), aspect*(2*u-1), 2*v-1)
		})
		draw.Draw(atlas, cell, picture, image.Point{}, draw.Src)
	}
	return atlas
}

func white() light { return geom.V(1, 1, 1) }

func blob(_ pen, x, y float64) (light, float64) {
	return white(), math.Pow(geom.Smoothstep(0.95, 0.1, math.Hypot(x, y)), 1.3)
}

func slab(_ pen, x, y float64) (light, float64) {
	return white(), geom.Smoothstep(0.95, 0.45, math.Abs(x)) * geom.Smoothstep(0.95, 0.45, math.Abs(y))
}

func shaft(_ pen, x, y float64) (light, float64) {
	return white(), bell(x/(0.26+0.22*y)) * geom.Smoothstep(0.95, -0.9, y) * geom.Smoothstep(-0.98, -0.9, y) * geom.Smoothstep(0.98, 0.8, math.Abs(x))
}

func stain(_ pen, x, y float64) (light, float64) {
	r := math.Hypot(x, y)
	wet := 0.6 + 0.5*noise(math.Atan2(y, x)/geom.Tau, 0, 5, 1, 2)
	return hex(0x4A2810), 0.6*wet*bell((r-0.84)/(0.02+0.04*wet)) + 0.08*geom.Smoothstep(0.86, 0.8, r)
}

func badge(p pen, x, y float64) (light, float64) {
	r := math.Hypot(x, y)
	c := hex(0xE8E4D8).Lerp(hex(0x1E2A58), p.inside(r-0.8))
	return c.Lerp(hex(0xF0B828), emblem(p/0.66, x/0.66, y/0.66)), p.inside(r - 0.92)
}

func bolt(p pen, x, y float64) (light, float64) {
	if y > 0 { // it is the same upside down
		x = -x
		y = -y
	}
	flash := max(-0.42-0.85*y-x, x-0.2+0.15*y-0.22*geom.Smoothstep(-0.12, -0.1, y), -0.66-y)
	edge := rectangle(x, y, 1.8, 1.8, 0.3)
	return hex(0xE8E4D8).Lerp(hex(0xC83030), p.inside(edge+0.12)).Lerp(hex(0xF8E070), p.inside(flash)), p.inside(edge)
}

func grille(p pen, x, y float64) (light, float64) {
	r := math.Hypot(x, y)
	c := hex(0x181820).Lerp(hex(0x585C68), emblem(p/0.85, x/0.85, y/0.85))
	return c.Lerp(hex(0x9098A0), p.line(repeat(r, 0.22), 0.04)), p.inside(r - 0.92)
}

// tape is a strip of masking tape with torn ends, and some writing on it.
func tape(p pen, x, y float64, ink light, written float64) (light, float64) {
	torn := 5 + 0.12*noise(y/2, x/40, 7, 2, 1) + 0.1*y
	c := hex(0xE0D4A8).Scale(0.95 + 0.07*noise(x/11, y/2, 160, 3, 2))
	return c.Lerp(ink, 0.92*written), 0.95 * p.inside(math.Abs(x)-torn) * p.line(y, 1.8)
}

// scrawled is a caption as an unsteady hand would write it.
func scrawled(text caption, x, y, capitals float64) float64 {
	return text.at(x+0.05*noise(x/11, y/2, 22, 3, 3), y+0.07*noise(x/11, 0, 15, 1, 4), capitals)
}

func label() decal {
	text := newCaption("NO MUGS IN THE BOWL")
	return func(p pen, x, y float64) (light, float64) {
		return tape(p, x, y, hex(0x201C28), scrawled(text, x, y, 0.62))
	}
}

func tally() decal {
	text := newCaption("WINS")
	return func(p pen, x, y float64) (light, float64) {
		gate := repeat(x+0.3, 1.8)
		strokes := max(p.line(repeat(gate+0.15+0.08*y*noise(x/11, 0, 30, 1, 5), 0.3), 0.09)*p.line(gate, 1.15)*p.line(y, 1.1), p.inside(segment(gate, y, -0.7, 0.35, 0.7, -0.3)-0.05))
		return tape(p, x, y, hex(0xA02020), max(scrawled(text, x+3.1, y, 0.8), strokes*p.between(x, -1.2, 4.2)))
	}
}

func rule(p pen, x, y float64) (light, float64) {
	ticks := max(p.line(repeat(x, 0.1), 0.025)*p.inside(y+0.55), p.line(repeat(x, 0.5), 0.03)*p.inside(y+0.35), p.line(repeat(x, 1), 0.04)*p.inside(y))
	c := hex(0xA8ACB4).Scale(0.9 + 0.15*noise(x/22, y/2, 3, 50, 1))
	return c.Lerp(hex(0x181818), max(ticks*p.inside(math.Abs(x)-9.6), p.inside(math.Hypot(x-9.9, y)-0.2))), p.inside(rectangle(x, y, 20.8, 1.8, 0.1))
}

// sheet is the draw of a knock-out for eight.
func sheet() decal {
	title := newCaption("CLUB CUP")
	return func(p pen, x, y float64) (light, float64) {
		var lines, names float64
		for round := range 4 {
			pitch := 0.18 * float64(int(1)<<round)
			left := -0.62 + 0.31*float64(round)
			row := repeat(y-0.88+pitch/2, pitch)
			within := p.between(y, -0.56, 0.88)
			lines = max(lines, within*p.line(row, 0.008)*p.between(x, left, left+0.31))
			if round < 3 {
				lines = max(lines, within*p.line(x-left-0.31, 0.008)*p.line(repeat(y-0.88+pitch, 2*pitch), pitch))
				scribble := row + 0.04 + 0.02*math.Sin(130*x)*noise(x/2, y/2, 40, 30, 1)
				names = max(names, within*p.line(scribble, 0.014)*p.between(x, left+0.03, left+0.2+0.08*noise(0, y/2, 1, 9, 2)))
			}
		}
		c := hex(0xD8D4C8).Lerp(hex(0x303038), max(lines, title.at(x, y+0.76, 0.14))).Lerp(hex(0x2840A0), names)
		return c, p.inside(rectangle(x, y, 1.44, 1.94, 0))
	}
}

// banner is grey, for the hall to colour.
func banner() decal {
	name := newCaption("GYRE")
	return func(p pen, x, y float64) (light, float64) {
		edge := max(math.Abs(x)-0.37, y-0.96+0.6*math.Abs(x), -0.97-y)
		figure := max(emblem(p/0.24, x/0.24, (y+0.4)/0.24), name.at(x, y-0.1, 0.15), p.line(edge+0.04, 0.012), p.inside(star(x, y-0.5, 0.1)))
		return white().Scale(geom.Lerp(0.22, 1, figure) * (0.8 + 0.2*math.Sin(22*x+2*y))), p.inside(edge)
	}
}

func neon() decal {
	name := newCaption("GYRE")
	return func(p pen, x, y float64) (light, float64) {
		frame := rectangle(x, y, 3.5, 1.5, 0.35)
		letters := name.at(x, y, 0.8)
		return hex(0x30E0E0).Lerp(hex(0xFF70B0), p.inside(frame+0.2)), max(letters, p.line(frame, 0.07), 0.25*bell(frame/0.12))
	}
}

func stencil() decal {
	text := newCaption("DANGER  HOT")
	return func(p pen, x, y float64) (light, float64) {
		edge := rectangle(x, y, 5.8, 1.8, 0.15)
		return hex(0xD8A828).Lerp(hex(0x181410), max(text.at(x, y, 0.56), p.line(edge+0.16, 0.08))), p.inside(edge)
	}
}
