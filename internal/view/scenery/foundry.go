package scenery

import (
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// The foundry is a casting floor of black steel, with a runner of molten metal round the stadium, and furnaces beyond.
func foundry() design {
	return design{
		Style: Style{
			Lighting: drawlist.Lighting{
				Key: beam(60, 66, geom.V(2.8, 2.75, 2.7)), Rim: beam(140, 18, geom.V(1.6, 0.52, 0.12)),
				Sky: single(geom.V(0.12, 0.1, 0.1)), Ground: single(geom.V(0.36, 0.15, 0.06)), Pool: 0.28,
				Haze: single(geom.V(0.022, 0.012, 0.011)), HazeDepth: 1.7,
			},
			Gloss: 0.9, Scuffs: 380, Motes: Motes{Count: 56, Colour: geom.V(4, 1, 0.12), Rise: 0.035},
		},
		pictures: tiles(TreadTexture, MoltenTexture, BrickTexture, HazardTexture), reach: 170, apron: foundryApron, surround: foundrySurround,
	}
}

const castingFloor = -24 // its level

func fire() vec     { return geom.V(1, 0.27, 0.04) }
func iron() surface { return surface{colour: hex(0x4C4A4C), gloss: 0.6, rough: 0.45} }
func rust() surface { return surface{colour: hex(0x7A4630), gloss: 0.25, rough: 0.6} }

func tread(tile float64) surface {
	return surface{colour: hex(0xB0B0B0), gloss: 0.7, rough: 0.4}.tiled(TreadTexture, tile)
}

func molten(brightness, tile float64) surface {
	return glowing(0xFFFFFF, brightness).tiled(MoltenTexture, tile).moving(drawlist.Flow, 0)
}

func foundryApron(b builder, d *deck) {
	inner := d.lip + 19 // the runner's edges
	outer := d.lip + 39
	b.ringLight((inner+outer)/2, 5, fire().Scale(1.5), 15)
	hazard := matt(0xC0C0C0).tiled(HazardTexture, 14)
	for _, a := range d.arcs {
		b.sweep(hazard, a, d.lip+8, 0, d.lip+7, 1, d.lip, 1)
		b.sweep(tread(56), a, spread(inner-2, d.lip+8, 0, 2)...)
		b.sweep(tread(56), a, spread(d.casing, outer+2, 0, 3)...)
		b.sweep(iron(), a, outer+2, 0, outer+1.5, 1.5, outer, 1.5, outer, -3)
		b.sweep(iron(), a, inner, -3, inner, 1.5, inner-1.5, 1.5, inner-2, 0)
		b.sweep(molten(0.9, 150), a, outer, -1, inner, -1)
		pipe := d.lip + 60
		b.sweep(rust(), a, pipe+3, 1, pipe+5, 4, pipe+4.5, 8, pipe+1.5, 10.5, pipe-1.5, 10.5, pipe-4.5, 8, pipe-5, 4, pipe-3, 1)
		if !a.closed() {
			for _, end := range [...]float64{a.from + 1, a.to - 1} {
				b.onRing(d.lip+45, 0, end).box(iron(), 7, 12, 50)
			}
		}
	}
	for i, bearing := range d.spaced(inner+10, 11, 6) {
		across := b.onRing(inner+10, 0, bearing)
		if i%9 == 4 {
			across.box(tread(56), 13, 2.6, 26)
		} else {
			across.block(matt(0x2A2624), 1.1, 1.2, 21)
		}
	}
	for i, bearing := range d.spaced(d.lip+60, 62, 12) {
		joint := b.onRing(d.lip+60, 5.5, bearing)
		joint.moved(2, 0, 0).rolled(90).lathe(iron(), 4, 0, 7, 0, 7, 4, 4, 4)
		if i%3 == 1 {
			valve(joint.moved(14, 4, 0))
		}
	}
	for _, bearing := range d.spaced(d.lip+12.5, 26, 4) {
		b.onRing(d.lip+12.5, 0, bearing).lathe(metal(0x8A8480), 1.7, 0, 1.2, 1, 0, 1.3)
	}
	b.lathe(iron(), d.casing+6, castingFloor*d.scale, d.casing+6, 1, d.casing+4, 3, d.casing, 3, d.casing, 0)
}

func valve(b builder) {
	wheel := painted(0xC02A1E)
	b.cylinder(iron(), 1.6, 6)
	b.lathe(wheel, 6, 5, 6.8, 6, 6, 7, 5.2, 6, 6, 5)
	for spoke := range 3 {
		b.tube(wheel, 0.5, polar(6, 6, 60*float64(spoke)), polar(-6, 6, 60*float64(spoke)))
	}
}

func foundrySurround(b builder) {
	const (
		moatInner, moatOuter = 268, 312
		wallRadius           = 1000
	)
	ladles := [...]float64{58, 124, 190, -10}
	furnaces := [...]float64{90, 30, 150, 210, 270, 330}
	b.ringLight((moatInner+moatOuter)/2, 0, fire().Scale(1.1), 30)
	for _, bearing := range ladles {
		b.light(polar(300, 50, bearing), fire().Scale(1.3), 50)
	}
	for _, bearing := range furnaces {
		b.light(polar(560, 50, bearing), fire().Scale(2.2), 85)
		b.light(polar(520, 420, bearing+30), geom.V(0.2, 0.32, 0.46), 330)
	}
	on := b.moved(0, castingFloor, 0)
	on.lathe(iron(), moatInner, -4, moatInner, 3, moatInner-4, 3)
	on.lathe(tread(70), moatInner-4, 3, standardCasing, 3)
	on.lathe(molten(0.5, 170), moatOuter, -4, moatInner, -4)
	on.lathe(iron(), moatOuter+8, 0, moatOuter+6, 5, moatOuter, 5, moatOuter, -4)
	ground := tread(130)
	ground.planar = true
	on.lathe(ground, spread(wallRadius, moatOuter+8, 0, 12)...)
	for _, bearing := range ladles {
		ladle(on.onRing(372, 0, bearing))
	}
	for _, bearing := range furnaces {
		furnace(on.onRing(720, 0, bearing))
		on.onRing(470, 0, bearing).turned(90).pitched(-90).moved(0, -7, 0.6).wall(molten(0.5, 170), 310, 14, 310)
		for _, side := range [...]float64{-10, 10} {
			on.onRing(470, 0, bearing).moved(side, 0, 0).box(iron(), 6, 5, 300)
		}
		column(on.onRing(600, 0, bearing+30))
		ingots(on.onRing(400, 0, bearing+14).turned(b.random.Spread(30)))
	}
	on.lathe(matt(0xFFFFFF).tiled(BrickTexture, 190), 0, 1400, wallRadius, 900, wallRadius, 600, wallRadius, 300, wallRadius, 120, wallRadius, 0)
	on.lathe(iron(), wallRadius, 330, wallRadius-70, 330, wallRadius-70, 316, wallRadius, 316)
	for bearing := 0.0; bearing < 360; bearing += 20 {
		window(on.onRing(wallRadius-12, 420, bearing))
	}
}

// window lets the cold daylight in, through many panes.
func window(b builder) {
	const (
		columns, rows = 4, 6
		pane          = 30
	)
	for i := range columns * rows {
		glass := glowing(0x8AA8C8, b.random.Between(0.08, 0.5))
		b.moved(pane*(float64(i%columns)-1.5), 1.2*pane*float64(i/columns), 0).wall(glass, pane-4, 1.2*pane-4, pane*2)
	}
	b.shaft(glowing(0x6A88B0, 0.05), geom.V(0, 160, 10), geom.V(110, -380, 330), 260)
}

// ladle hangs between two posts, and pours into the moat.
func ladle(b builder) {
	b.shadow(Slab, 100, 30, 60)
	for _, side := range [...]float64{-48, 48} {
		b.moved(side, 0, 0).box(matt(0xC0C0C0).tiled(HazardTexture, 22), 14, 26, 30)
		b.moved(side, 26, 0).box(iron(), 9, 52, 16)
	}
	b.tube(iron(), 4, geom.V(-54, 68, 0), geom.V(54, 68, 0))
	pot := b.moved(0, 68, 0).pitched(38).moved(0, -40, 0)
	pot.lathe(rust(), 0, 0, 24, 0, 31, 8, 36, 34, 38, 66)
	pot.lathe(iron(), 36, 30, 39, 31, 39, 39, 37, 40)
	pot.lathe(iron(), 38, 64, 41, 66, 41, 71, 35, 71)
	pot.lathe(glowing(0xFF5A14, 0.7), 35, 71, 33, 62)
	pot.lathe(molten(1.1, 140), 33, 62, 0, 62)
	stream := glowing(0xFF7428, 1.9).moving(drawlist.Flicker, b.random.Between(0, 1))
	b.tube(stream, 2.6, geom.V(0, 68, 42), geom.V(0, 69, 53), geom.V(0, 61, 63), geom.V(0, 42, 71), geom.V(0, 18, 76), geom.V(0, -4, 79))
	splash := glowing(0xFF6A20, 0.6).moving(drawlist.Flicker, b.random.Between(0, 1))
	b.halo(splash, geom.V(0, 6, 79), 24)
}

func furnace(b builder) {
	brick := matt(0xFFFFFF).tiled(BrickTexture, 120)
	b.lathe(brick, 125, 0, 122, 80, 115, 170, 85, 250, 52, 290)
	b.lathe(rust(), 52, 290, 46, 420, 46, 900)
	for _, hoop := range [...][2]float64{{118, 160}, {88, 246}, {50, 400}} {
		b.lathe(iron(), hoop[0], hoop[1], hoop[0]+4, hoop[1], hoop[0]+3, hoop[1]+12, hoop[0]-6, hoop[1]+12)
	}
	b.moved(0, 0, 112).box(iron(), 120, 104, 36)
	mouth := b.moved(0, 10, 130.5)
	mouth.wall(molten(2.2, 160), 88, 66, 90)
	for bar := range 6 {
		mouth.moved(14.6*(float64(bar)-2.5), 0, 1).block(matt(0x181412), 4, 66, 3)
	}
	mouth.glare(glowing(0xFF6A18, 0.2).moving(drawlist.Flicker, b.random.Between(0, 1)), geom.V(0, 40, 30), 130)
	b.moved(0, 130, 123).sign(overlay(matt(0xFFFFFF), 0.9), Stencil, 96, 32)
	b.tube(rust(), 13, geom.V(90, 200, 0), geom.V(160, 210, 0), geom.V(185, 180, 0), geom.V(188, 90, 0), geom.V(188, 0, 0))
}

// column is a girder, with a chain and a hook beside it.
func column(b builder) {
	const height = 900
	b.shadow(Slab, 56, 30, 56)
	b.box(matt(0xC0C0C0).tiled(HazardTexture, 36), 56, 50, 56)
	for y := 50.0; y < height; y += 170 {
		b.moved(0, y, 0).block(iron(), 30, 170, 8)
		b.moved(0, y, 0).block(iron(), 34, 8, 36)
		for _, side := range [...]float64{-17, 17} {
			b.moved(side, y, 0).block(iron(), 5, 170, 40)
		}
	}
	hook := b.moved(70, b.random.Between(130, 230), 50)
	hook.tube(iron(), 2, vec{}, geom.V(0, 300, 0), geom.V(0, height, 0))
	hook.box(painted(0xC89A20), 20, 26, 12)
	hook.tube(iron(), 3, vec{}, geom.V(0, -12, 0), geom.V(-10, -24, 0), geom.V(-4, -36, 0), geom.V(8, -35, 0), geom.V(12, -24, 0))
}

// ingots is a stack whose top layer is still hot.
func ingots(b builder) {
	b.shadow(Slab, 44, 24, 44)
	for layer := range 3 {
		s := metal(0x6A6460)
		if layer == 2 {
			s = surface{colour: hex(0x402818), glow: geom.V(0.3, 0.035, 0.002)}
		}
		for i := range 3 {
			b.moved(0, 9*float64(layer), 0).turned(90*float64(layer)).moved(15*float64(i-1), 0, 0).bevelled(s, 13, 9, 44, 2.5)
		}
	}
}
