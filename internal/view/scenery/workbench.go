package scenery

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// The workbench is the only venue at its true size: a stadium in a plywood surround, among a club's tools, under one lamp.
func workbench() design {
	return design{
		Style: Style{
			Lighting: drawlist.Lighting{
				Key: beam(140, 62, geom.V(3.5, 2.85, 2)), Rim: beam(30, 28, geom.V(0.3, 0.45, 0.75)),
				Sky: single(geom.V(0.13, 0.12, 0.12)), Ground: single(geom.V(0.22, 0.17, 0.11)), Pool: 0.42,
				Haze: single(geom.V(0.012, 0.009, 0.008)), HazeDepth: 2.4,
			},
			Gloss: 0.85, Scuffs: 520, Motes: Motes{Count: 24, Colour: geom.V(0.7, 0.55, 0.35), Rise: 0.004},
		},
		pictures: append(tiles(PlyTexture, PlankTexture, PegboardTexture), panorama(RoomTexture)),
		reach:    270, apron: workbenchApron, surround: workbenchSurround,
	}
}

// The bench's top, and its edges.
const (
	benchLevel = -46
	benchBack  = -560
	benchFront = 520
	benchEnd   = 900
)

func steel() surface { return metal(0xB8BEC8) }
func brass() surface { return metal(0xD8A848) }

func workbenchApron(b builder, d *deck) {
	ply := surface{colour: hex(0xD8D8D8), gloss: 0.3, rough: 0.5, planar: true}.tiled(PlyTexture, 380)
	for _, a := range d.arcs {
		b.sweep(ply, a, spread(d.casing, d.lip+6, 0, 3)...)
		shaded := ply
		shaded.colour = ply.colour.Scale(0.55)
		b.sweep(shaded, a, d.lip+6, 0, d.lip, 0)
	}
	// The edge shows the layers of the ply.
	outer := d.casing + 8
	b.lathe(ply, outer, -1.5, outer-1.5, 0, d.casing, 0)
	for layer := range 6 {
		top := -1.5 - 2.5*float64(layer)
		b.lathe(matt([...]uint32{0xC9A070, 0x8A6238}[layer%2]), outer, top-2.5, outer, top)
	}
	b.lathe(matt(0x2A2622), d.casing+1, benchLevel*d.scale, d.casing+1, -16)
	for _, bearing := range d.spaced(d.lip+12, 85, 4) {
		screw := b.onRing(d.lip+12, 0, bearing).turned(b.random.Between(0, 180))
		screw.shadow(Blob, 5, 1, 5)
		screw.lathe(brass(), 2.8, 0, 2.2, 0.8, 0, 1.1)
		screw.block(matt(0x2A1E10), 4.4, 1.2, 0.7)
	}
	sticker := func(d Decal, width, angle float64) func(builder) {
		return func(b builder) { b.turned(angle).sticker(d, width) }
	}
	d.place(b,
		prop{92, 34, 100, sticker(Label, 100, 2)}, prop{182, 38, 84, sticker(Tally, 84, -4)}, prop{-88, 36, 84, sticker(Tally, 84, 180)},
		prop{124, 50, 30, sticker(Badge, 30, -25)}, prop{8, 34, 30, sticker(Bolt, 28, 70)}, prop{212, 44, 30, sticker(Bolt, 26, -100)},
		prop{-12, 42, 56, sticker(Stain, 56, 0)},
		prop{46, 42, 110, func(b builder) { pencil(b.turned(8)) }},
		prop{146, 42, 44, func(b builder) { spareDisc(b, steel()) }}, prop{-34, 44, 44, func(b builder) { spareDisc(b, brass()) }},
		prop{162, 30, 16, func(b builder) { spareTip(b, 0xD83A30) }}, prop{134, 22, 16, func(b builder) { spareTip(b, 0x2878D8) }},
		prop{68, 54, 12, nut}, prop{72, 44, 12, nut}, prop{20, 56, 12, nut}, prop{112, 26, 12, nut},
	)
}

// pencil lies along x.
func pencil(b builder) {
	b.shadow(Slab, 80, 5, 5)
	b = b.moved(50, 3.5, 0).rolled(90)
	b.lathe(matt(0xE08888), 0, 0, 3, 0, 3.2, 6)
	b.lathe(steel(), 3.5, 6, 3.5, 14)
	b.lathe(painted(0xF0A818), 3.4, 14, 3.4, 86)
	b.lathe(matt(0xE8C898), 3.4, 86, 1, 98)
	b.lathe(painted(0x303034), 1, 98, 0, 103)
}

func spareDisc(b builder, s surface) {
	b.shadow(Blob, 38, 4, 38)
	b.lathe(s, 19, 0, 19.5, 2, 18.5, 4.2, 14, 4.2, 13, 2.4, 13, 0)
	b.lathe(s, 5.5, 0, 5.5, 3, 3.5, 3, 3.5, 0)
	for spoke := range 3 {
		b.turned(120*float64(spoke)+20).moved(9, 0, 0).box(s, 9, 2.4, 4)
	}
}

// spareTip is a driver, standing on its head.
func spareTip(b builder, colour uint32) {
	b.shadow(Blob, 15, 12, 15)
	b.lathe(painted(colour), 7.5, 0, 7.5, 4, 6, 5, 4.5, 10, 2.5, 12)
	b.lathe(steel(), 2.5, 12, 1.5, 15, 0, 16)
}

func nut(b builder) {
	b.shadow(Blob, 8, 3, 8)
	for side := range 6 {
		b.sweep(steel(), arc{60 * float64(side), 60*float64(side) + 59.9}, 2.7, 0, 2.7, 2.6, 1.3, 2.6, 1.3, 0)
	}
}

func workbenchSurround(b builder) {
	b.light(geom.V(-120, 300, -260), geom.V(0.85, 0.62, 0.36), 340)
	b.light(geom.V(900, 400, -100), geom.V(0.08, 0.14, 0.3), 600)
	benchTop(b)
	on := b.moved(0, benchLevel, 0)
	deskLamp(on.moved(-400, 0, -360))
	mug(on.onRing(325, 0, 52))
	partsTray(on.onRing(335, 0, 128).turned(6))
	screwdriver(on.onRing(296, 0, 88).turned(-6), 0xD83A30)
	screwdriver(on.onRing(330, 0, -35).turned(20), 0x2878D8)
	on.onRing(320, 0, 12).turned(12).sticker(Rule, 230)
	on.onRing(385, 0, 185).turned(-80).sticker(Sheet, 170)
	on.onRing(380, 0, 72).sticker(Stain, 84)
	pencil(on.onRing(370, 0.5, 192).turned(40))
	spareDisc(on.onRing(300, 0, 160), steel())
	spareDisc(on.onRing(340, 0, 103), brass())
	books(on.moved(470, 0, -400).turned(-14))
	books(on.moved(-330, 0, 390).turned(30))
	mug(on.onRing(420, 0, -60).turned(140))
	toolbox(on.moved(90, 0, -470))
	pegboard(b.moved(0, benchLevel, benchBack))

	room := surface{glow: geom.V(0.4, 0.4, 0.4), kind: drawlist.Distant, aspect: 4}.tiled(RoomTexture, 2400*geom.Tau)
	b.lathe(room, 2400, 2400*geom.Tau/4-1200, 2400, -1200)
	b.lathe(surface{glow: hex(0x1C1612), kind: drawlist.Distant}, 2400, -1200, 0, -1200)
}

// benchTop is a rectangle of planks, with a hole for the stadium that lies in its shadow.
func benchTop(b builder) {
	const columns, rows = 96, 14
	planks := surface{colour: hex(0xE0E0E0), gloss: 0.45, rough: 0.42}.tiled(PlankTexture, 620)
	b.grid(planks, columns, rows, func(column, row int) corner {
		out := polar(1, 0, 360*float64(column)/columns)
		edge := min(benchEnd/math.Abs(out.X), max(benchBack/out.Z, benchFront/out.Z))
		if out.Z == 0 {
			edge = benchEnd
		}
		at := out.Scale(edge*math.Pow(standardCasing/edge, float64(row)/rows)).Plus(benchLevel, geom.Up())
		return corner{at, geom.Up(), planks.place(at.X, -at.Z)}
	})
	shade := overlay(surface{}, 0.9)
	into := b.batchFor(shade.kind, shade.texture)
	into.join(columns, 1)
	key := double(b.design.Lighting.Key.Direction)
	for row := range 2 {
		for column := range columns + 1 {
			out := polar(1, 0, 360*float64(column)/columns)
			radius := standardCasing + float64(1-row)*(48-50*out.Dot(key))
			into.add(out.Scale(radius).Plus(benchLevel+0.2, geom.Up()), vec{}, Blob.at(0.5, 0.4*float64(row)), b.bake(&shade, vec{}, vec{}))
		}
	}
	b.moved(0, benchLevel-60, benchFront).wall(planks, 2*benchEnd, 60, 300)
}

// deskLamp leans over from its base to where the key light comes from.
func deskLamp(b builder) {
	enamel := painted(0x2E7A62)
	key := double(b.design.Lighting.Key.Direction)
	head := key.Scale(520).Sub(b.origin)
	elbow := geom.V(-50, 330, -30)
	b.shadow(Blob, 150, 20, 150)
	b.lathe(enamel, 72, 0, 72, 10, 64, 20, 20, 28, 12, 44, 0, 44)
	for _, side := range [...]float64{-7, 7} {
		off := geom.V(side, 0, 0)
		b.tube(steel(), 3.5, off.Plus(40, geom.Up()), elbow.Add(off))
		b.tube(steel(), 3.5, elbow.Add(off), head.Plus(70, key).Add(off))
	}
	b.moved(elbow.X, elbow.Y, elbow.Z).ball(brass(), 14)
	shade := b.moved(head.X, head.Y, head.Z).rotated(geom.Up().Cross(key).Unit(), math.Acos(key.Y)/degree)
	enamel.glow = hex(0x2E7A62).Scale(0.12)
	shade.lathe(enamel, 78, -40, 70, 0, 45, 35, 24, 48, 22, 85, 0, 90)
	shade.lathe(glowing(0xFFD9A0, 2.5), 0, 30, 45, 20, 68, -5, 78, -40)
	shade.halo(glowing(0xFFC070, 0.7), geom.V(0, -60, 0), 130)
}

func mug(b builder) {
	glaze := surface{colour: hex(b.pick(0xC84838, 0x3868A8)), gloss: 1, rough: 0.15}
	b.shadow(Blob, 74, 80, 74)
	b.lathe(glaze, 31, 0, 36, 6, 37, 40, 37, 76)
	b.lathe(painted(0xF0E8D8), 37, 76, 36, 79, 34, 79, 33, 76, 33, 60)
	b.lathe(surface{colour: hex(0x38200F), gloss: 1, rough: 0.1}, 33, 60, 0, 60)
	b.tube(glaze, 4.5, geom.V(35, 64, 0), geom.V(52, 66, 0), geom.V(62, 54, 0), geom.V(61, 34, 0), geom.V(50, 20, 0), geom.V(34, 18, 0))
}

// partsTray has six compartments of spare parts.
func partsTray(b builder) {
	const cell = 50
	plastic := painted(0x2E5E9E)
	b.shadow(Slab, 3*cell, 16, 2*cell)
	b.block(matt(0x1A3458), 3*cell, 2, 2*cell)
	for i := range 4 {
		b.moved(cell*(float64(i)-1.5), 0, 0).box(plastic, 2.5, 16, 2*cell+2)
	}
	for i := range 3 {
		b.moved(0, 0, cell*float64(i-1)).box(plastic, 3*cell+2, 15.8, 2.5)
	}
	for i := range 6 {
		in := b.moved(cell*float64(i%3-1), 2, cell*(float64(i/3)-0.5))
		if i%2 == 0 {
			spareDisc(in.moved(0, 4, 0).turned(40*float64(i)), steel())
			continue
		}
		for tip := range 3 {
			spareTip(in.onRing(12, 0, 120*float64(tip)), b.pick(0xD83A30, 0xF0C030, 0x38B058, 0xE8E8E8))
		}
	}
}

// screwdriver lies along x.
func screwdriver(b builder, colour uint32) {
	b.shadow(Slab, 130, 12, 12)
	b = b.moved(85, 10, 0).rolled(92)
	b.lathe(painted(colour), 0, 0, 7, 1, 10, 8, 10, 24)
	b.lathe(painted(0x202024), 10, 24, 9, 26, 9, 50, 10, 52)
	b.lathe(painted(colour), 10, 52, 7, 64, 9, 72, 3, 76)
	b.lathe(steel(), 2.6, 76, 2.6, 158, 0, 170)
}

func books(b builder) {
	b.shadow(Slab, 190, 70, 135)
	for range 3 {
		cover := painted(b.pick(0x8A2E2E, 0x2E4E7A, 0xC89838, 0x3A6A4A))
		thickness := b.random.Between(16, 28)
		b = b.turned(b.random.Spread(12))
		b.block(cover, 190, 2, 135)
		b.block(matt(0xE0D4B8), 184, thickness, 129)
		b.moved(0, thickness, 0).block(cover, 190, 2, 135)
		b.moved(0, 0, 66).box(cover, 190, thickness+2, 4)
		b = b.moved(0, thickness+2, 0)
	}
}

func toolbox(b builder) {
	red := painted(0xB83028)
	b.shadow(Slab, 300, 100, 120)
	b.box(red, 300, 76, 120)
	b.moved(0, 77, 0).bevelled(red, 304, 34, 124, 16)
	b.tube(steel(), 4, geom.V(-55, 110, 0), geom.V(-50, 132, 0), geom.V(50, 132, 0), geom.V(55, 110, 0))
	for _, x := range [...]float64{-90, 90} {
		b.moved(x, 58, 62).box(steel(), 22, 32, 5)
	}
	b.moved(10, 36, 60.5).rolled(8).sign(overlay(matt(0xFFFFFF), 1), Badge, 46, 46)
}

// pegboard stands at the back of the bench, with the club's tools, its draw and its cups.
func pegboard(b builder) {
	b.wall(matt(0xFFFFFF).tiled(PegboardTexture, 100), 2*benchEnd, 760, 100)
	b.moved(0, 0, 8).box(matt(0x7A5434), 2*benchEnd, 40, 16)
	b.moved(-170, 270, 2).rolled(3).sign(overlay(matt(0xFFFFFF), 1), Sheet, 190, 253)
	for i := range 6 {
		screwdriver(b.moved(40+42*float64(i), 290, 4).pitched(90).turned(90), b.pick(0xD83A30, 0xF0C030, 0x2878D8))
	}
	for i := range 5 {
		size := 1 + 0.17*float64(i)
		spanner := b.moved(370+52*float64(i), 380, 3).pitched(90)
		spanner.moved(0, 0, 65*size).box(steel(), 11*size, 4, 110*size)
		spanner.lathe(steel(), 13*size, 0, 13*size, 5, 7*size, 5, 7*size, 0)
		spanner.moved(0, 0, 130*size).sweep(steel(), arc{-50, 230}, 15*size, 0, 15*size, 5, 8*size, 5, 8*size, 0)
	}
	for i := range 8 {
		spareDisc(b.moved(-620+70*float64(i%4), 190+80*float64(i/4), 2).pitched(90), [...]surface{steel(), brass()}[i%3/2])
	}
	shelf := b.moved(0, 470, 60)
	shelf.box(matt(0x8A6038), 1500, 18, 120)
	for i := range 7 {
		size := b.random.Between(0.8, 1.4)
		cup := shelf.moved(-600+200*float64(i)+b.random.Spread(40), 18, 10)
		cup.box(painted(0x201C1C), 44*size, 16*size, 44*size)
		cup.lathe([...]surface{brass(), steel()}[i%2], 16*size, 16*size, 4*size, 26*size, 4*size, 44*size, 20*size, 58*size, 27*size, 92*size, 0, 70*size)
	}
}
