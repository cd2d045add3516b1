package scenery

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// The rooftop is the terrace of a round tower, over a city at dusk. The horizon lies well below the level of the
// roof, as it would on a very small planet, so that a camera that looks down into the bowl still sees the sunset.
func rooftop() design {
	return design{
		Style: Style{
			Lighting: drawlist.Lighting{
				Key: beam(148, 40, geom.V(4.2, 2.75, 1.8)), Rim: beam(-35, 35, geom.V(0.62, 0.62, 1.15)),
				Sky: single(geom.V(0.2, 0.17, 0.33)), Ground: single(geom.V(0.25, 0.15, 0.2)), Pool: 0.62,
				Haze: single(geom.V(0.27, 0.1, 0.17)), HazeDepth: 3.3,
			},
			Gloss: 0.75, Scuffs: 260,
		},
		pictures: append(tiles(PaverTexture, FacadeTexture, StreetTexture), panorama(SkyTexture)),
		reach:    4000, apron: rooftopApron, surround: rooftopSurround,
	}
}

// The sky is a drum of a radius, on which SkyTexture is four times as wide as it is high. Its foot is on the streets.
const (
	skyRadius   = 3400
	streetLevel = -1500
)

func rooftopApron(b builder, d *deck) {
	b.ringLight(d.casing-4, 26, geom.V(0.4, 0.24, 0.1), 22)
	pavers := surface{colour: hex(0xA8A0A0), gloss: 0.35, rough: 0.45}.tiled(PaverTexture, 136)
	for _, a := range d.arcs {
		b.sweep(pavers, a, spread(d.casing, d.lip+6, 0, 4)...)
		b.sweep(painted(0x1F8A8A), a, d.lip+6, 0, d.lip+5, 1.2, d.lip, 1.2)
	}
	b.lathe(matt(0xB8A49C), d.casing+6, -8, d.casing+6, 3, d.casing+5, 4, d.casing, 4, d.casing, 0)
	d.place(b,
		prop{131, 50, 34, waterTank}, prop{52, 52, 30, stairHead}, prop{104, 58, 10, aerial},
		prop{158, 48, 24, cooler}, prop{166, 48, 24, cooler}, prop{12, 50, 24, cooler}, prop{-75, 48, 24, cooler}, prop{-105, 48, 24, cooler},
		prop{78, 40, 36, skylight}, prop{188, 40, 36, skylight}, prop{-12, 36, 36, skylight},
		prop{115, 44, 28, planter}, prop{66, 60, 28, planter}, prop{30, 56, 28, planter}, prop{146, 62, 28, planter}, prop{204, 56, 28, planter}, prop{-28, 56, 28, planter},
		prop{93, 46, 22, parasol}, prop{24, 32, 22, parasol}, prop{176, 58, 22, parasol},
	)
	for _, bearing := range d.spaced(d.lip+17, 8, 6) {
		// Onlookers stand in knots along the wall.
		if math.Sin(bearing*degree) > -0.4 && b.random.Chance(0.3+0.6*math.Sin(11*bearing*degree)) {
			at := b.onRing(d.lip+b.random.Between(13, 22), 0, bearing)
			at.shadow(Blob, 4, 7, 4)
			at.spectator(geom.V(0, 2, 0), 10, hex(b.pick(0xE8E0D0, 0x2FA8A8, 0xE86A58, 0xF0C040, 0x39405F, 0x7A5CC8)))
		}
	}
	b.swell = horseshoe
	festoon(b, d.casing+3)
}

// festoon is a railing round the roof, with strings of bulbs over it.
func festoon(b builder, radius float64) {
	const bulbs, height = 6, 34
	iron := painted(0x2A2434)
	posts := fullCircle().spaced(radius, 66, 0)
	for i, bearing := range posts {
		top := polar(radius, height, bearing)
		b.tube(iron, 0.7, polar(radius, 3, bearing), top)
		wire := sagging(top, polar(radius, height, posts[(i+1)%len(posts)]), 9, bulbs)
		b.tube(iron, 0.25, wire...)
		for j, at := range wire[1:] {
			colour := [...]uint32{0xFFC070, 0xFFC070, 0xFF7A8A, 0xFFC070, 0xFFC070, 0x70E0E0}[j]
			at.Y -= 1.5
			b.halo(glowing(colour, 3.2).moving(drawlist.Chase, float64(i*bulbs+j)/12), at, 1.9)
			b.glare(glowing(colour, 0.3), at, 7)
		}
	}
	b.lathe(iron, radius+0.4, 13, radius, 13.8, radius-0.4, 13)
}

func waterTank(b builder) {
	iron := painted(0x3A3040)
	b.shadow(Blob, 26, 34, 26)
	for leg := range 4 {
		bearing := 45 + 90*float64(leg)
		b.tube(iron, 0.7, polar(13, 0, bearing), polar(10, 13, bearing))
		b.tube(iron, 0.35, polar(13, 0, bearing), polar(10, 13, bearing+90))
	}
	for stave := range 18 {
		wood := matt(b.pick(0x9A6A48, 0x8A5C40, 0xA67650))
		b.sweep(wood, arc{20 * float64(stave), 20 * float64(stave+1)}, 12.5, 13, 12, 33)
	}
	for _, y := range [...]float64{15, 21, 29} {
		b.lathe(iron, 12.8, y, 12.8, y+0.8)
	}
	b.lathe(painted(0x4E8A84), 13.6, 33, 0, 41)
}

// stairHead is the hut where the stairs come out, under a neon sign.
func stairHead(b builder) {
	b.shadow(Slab, 30, 20, 20)
	b.block(matt(0xA8665A), 30, 19, 20)
	b.moved(0, 19, 0).box(matt(0x5A5060), 32, 1.6, 22)
	b.moved(-7, 0, 10.2).wall(glowing(0xFFC880, 0.9), 7, 13, 13)
	b.moved(6, 7, 10.2).wall(glowing(0xFFB060, 0.5), 10, 6, 10)
	b.moved(-7, 0.4, 16).pitched(-90).sign(overlay(glowing(0xFFB060, 0.3), 0), Blob, 20, 22)
	b.moved(0, 29, 6).sign(overlay(glowing(0xFFFFFF, 1.8).moving(drawlist.Flicker, 0), 0.5), Neon, 36, 18)
}

func aerial(b builder) {
	mast := metal(0x8A8498)
	b.shadow(Blob, 6, 10, 6)
	b.box(matt(0x8A8088), 6, 2, 6)
	b.tube(mast, 0.6, vec{}, geom.V(0, 52, 0))
	for i := range 4 {
		y := 30 + 5*float64(i)
		b.tube(mast, 0.3, geom.V(float64(i)-8, y, 0), geom.V(8-float64(i), y, 0))
	}
	b.halo(glowing(0xFF3040, 3).moving(drawlist.Blink, 0), geom.V(0, 53, 0), 3)
}

func cooler(b builder) {
	b.shadow(Slab, 20, 10, 15)
	b.box(painted(0xA8B0B8), 20, 10, 15)
	b.moved(0, 10, 0).sticker(Grille, 13)
	for slat := range 4 {
		b.moved(0, 2+1.6*float64(slat), 7.6).wall(matt(0x303040), 15, 0.7, 15)
	}
}

func skylight(b builder) {
	const (
		half  = 15 // of its length
		depth = 8
		ridge = 8
	)
	b.shadow(Slab, 2*half, ridge, 2*depth)
	b.box(matt(0x70687A), 2*half+2, 2.5, 2*depth+2)
	for _, side := range [...]builder{b, b.turned(180)} {
		pane := surface{glow: hex(0xFFB868).Scale(0.5), gloss: 1, rough: 0.1}
		side.face(pane, geom.V(-half, 2.5, depth), geom.V(half, 2.5, depth), geom.V(half, ridge, 0), geom.V(-half, ridge, 0))
		side.face(pane, geom.V(half, 2.5, depth), geom.V(half, 2.5, -depth), geom.V(half, ridge, 0), geom.V(half, ridge, 0))
		for x := -1.0 * half; x <= half; x += half / 2.0 {
			side.tube(painted(0x2A2434), 0.5, geom.V(x, 2.5, depth), geom.V(x, ridge, 0))
		}
	}
	b.tube(painted(0x2A2434), 0.6, geom.V(-half, ridge, 0), geom.V(half, ridge, 0))
}

func planter(b builder) {
	b.shadow(Slab, 26, 10, 9)
	b.box(matt(0x7A5238), 26, 5, 9)
	for i := range 7 {
		leaves := matt(b.pick(0x3E7A3A, 0x5A9440, 0x2E6640, 0x4A8448, 0xC85A88))
		b.moved(3.4*float64(i-3), b.random.Between(6, 8.5), b.random.Spread(2)).ball(leaves, b.random.Between(2.4, 3.9))
	}
}

func parasol(b builder) {
	const gores = 8
	b.shadow(Blob, 18, 18, 18)
	b.lathe(painted(0xE8E0D0), 0.5, 0, 0.5, 5, 5, 5, 5, 5.6, 0.4, 5.6, 0.4, 16)
	stripe := b.pick(0xE85A50, 0x28A0A0)
	for gore := range gores {
		from := 360.0 / gores * float64(gore)
		b.sweep(matt([...]uint32{stripe, 0xE8DCC8}[gore%2]), arc{from, from + 360/gores}, 11, 13, 11, 14, 0, 18.5)
	}
}

func rooftopSurround(b builder) {
	b.lathe(facade(0x8A80A0, 220), standardCasing+2, streetLevel, standardCasing+2, -400, standardCasing+2, -4)
	const block = 270 // from one street to the next
	for column := -9; column <= 9; column++ {
		for row := -9; row <= 9; row++ {
			at := geom.V(block*float64(column), 0, block*float64(row)).Turn(geom.Up(), 0.5)
			if away := at.Len(); away > 520 && away < 2500 && b.random.Chance(0.72) {
				tower(b.moved(at.X, 0, at.Z).turned(0.5/degree), roofLevel(b, at))
			}
		}
	}
	streets := surface{glow: geom.V(1, 1, 1), planar: true}.tiled(StreetTexture, 4*block)
	b.turned(0.5/degree).moved(block/2, 0, block/2).lathe(streets, spread(skyRadius+block, 100, streetLevel, 8)...)
	sky := surface{glow: geom.V(1.5, 1.5, 1.5), kind: drawlist.Distant, aspect: 4}.tiled(SkyTexture, skyRadius*geom.Tau)
	top := streetLevel + skyRadius*geom.Tau/4
	b.lathe(sky, skyRadius, top, skyRadius, streetLevel)
	b.lathe(surface{glow: hex(0x1C1A48), kind: drawlist.Distant}, 0, top+500, skyRadius, top)
}

// roofLevel picks the height of a tower. They fall away with distance, but for a few that stand up into the sky, on
// either side of the sunset.
func roofLevel(b builder, at vec) float64 {
	level := -0.42*at.Len() - b.random.Between(-40, 260)
	offSun := math.Abs(math.Remainder(at.Bearing()/degree-SunBearing, 360))
	if at.Len() > 1100 && at.Z < 700 && offSun > 24 && b.random.Chance(0.3) {
		level += b.random.Between(300, 0.62*at.Len())
	}
	return max(level, streetLevel+120)
}

// SunBearing is where the sun is setting, in degrees.
const SunBearing = 110

func facade(colour uint32, tile float64) surface {
	return surface{colour: hex(colour).Scale(1.6), glow: geom.V(0.75, 0.7, 0.8)}.tiled(FacadeTexture, tile)
}

// tower rises from the streets to a level, with a setback and plant on its roof.
func tower(b builder, level float64) {
	r := &b.random
	walls := facade(b.pick(0x8A80A0, 0xA08078, 0x607098, 0x786888), r.Between(200, 330))
	roof := matt(b.pick(0x3A3650, 0x4C465C, 0x303450))
	width := r.Between(120, 200)
	depth := r.Between(120, 200)
	storey := func(width, from, to, depth float64) {
		for side := range 4 {
			half := [...]float64{depth, width}[side%2] / 2
			b.turned(90*float64(side)).moved(0, from, half).wall(walls, [...]float64{width, depth}[side%2], to-from, 700)
		}
		b.moved(0, to, 0).block(roof, width+4, 5, depth+4)
	}
	shoulder := level - r.Between(0, 90)
	storey(width, streetLevel, shoulder, depth)
	storey(width*r.Between(0.45, 0.75), shoulder, level+10, depth*r.Between(0.45, 0.75))
	for range 3 {
		b.moved(r.Spread(0.15*width), level+15, r.Spread(0.15*depth)).block(matt(0x8A8090), r.Between(10, 26), r.Between(6, 16), r.Between(10, 26))
	}
	for _, side := range [...]float64{-0.43, 0.43} {
		b.glare(glowing(0xFFC080, 0.5), geom.V(side*width, shoulder+8, 0.43*depth), 6)
	}
	if r.Chance(0.3) {
		tip := geom.V(0, level+r.Between(50, 110), 0)
		b.tube(roof, 1.4, geom.V(0, level, 0), tip)
		b.halo(glowing(0xFF3040, 2).moving(drawlist.Blink, r.Between(0, 1)), tip, 8)
	}
}
