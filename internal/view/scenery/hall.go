package scenery

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// The great hall is a bowl of stands that starts at the stadium's very wall, with a crowd so small that the tops are giants.
func hall() design {
	return design{
		Style: Style{
			Lighting: drawlist.Lighting{
				Key: beam(150, 65, geom.V(3, 2.92, 2.8)), Rim: beam(47, 25, geom.V(0.4, 0.62, 1.1)),
				Sky: single(geom.V(0.13, 0.17, 0.3)), Ground: single(geom.V(0.13, 0.16, 0.28)), Pool: 0.3,
				Haze: single(geom.V(0.012, 0.018, 0.055)), HazeDepth: 1.8,
			},
			Gloss: 1, Scuffs: 110,
		},
		pictures: tiles(BoardTexture, StandsTexture), reach: 150, apron: hallApron, surround: hallSurround,
	}
}

// The colours of the two sides, whose supporters face each other across the hall.
const (
	homeColour = 0x19C8FF
	awayColour = 0xFF7A29
)

// horseshoe keeps the stands low on the side from which the camera looks.
func horseshoe(bearing float64) float64 {
	return geom.Lerp(0.4, 1, geom.Smoothstep(-0.75, 0.45, math.Sin(bearing*degree)))
}

// shirt picks what a spectator at a bearing wears: most are in dark clothes, and many in their side's colour.
func (b builder) shirt(bearing float64) vec {
	switch {
	case !b.random.Chance(0.5):
		return hex(b.pick(0x39405F, 0x2B3A78, 0x8D97B5, 0xC9CEDC, 0x5A3F86, 0x22263A, 0x8A3548, 0xC9A53A))
	case math.Cos(bearing*degree)+b.random.Spread(0.35) < 0:
		return hex(homeColour).Scale(0.75)
	default:
		return hex(awayColour).Scale(0.8)
	}
}

// board is a ribbon of screens that leans back from a radius and a height, with a dark lid.
func (b builder) board(through arc, radius, y, height, brightness float64) {
	const aspect = 16
	screen := glowing(0xFFFFFF, brightness).tiled(BoardTexture, aspect*height*1.03).moving(drawlist.Flow, 0)
	screen.aspect = aspect
	back := radius + 0.25*height
	b.sweep(screen, through, back, y+height, radius, y)
	b.sweep(metal(0x30375A), through, back+0.2*height, y, back+0.2*height, y+height+0.5, back, y+height+0.5, back, y+height)
}

// A tier is rows of seats.
type tier struct {
	radius, y    float64 // of the front row
	tread, riser float64
	rows         int
	figure       float64 // a spectator's width
	aisles       float64 // the angle between them
}

func (b builder) tier(t tier, through arc) {
	b.sweep(matt(0x222848), through, append(steps(t.radius, t.y, t.tread, t.riser, t.rows), t.radius, 0)...)
	stepLight := glowing(0x5A8CFF, 0.9).moving(drawlist.Chase, 0)
	for row := range t.rows {
		radius := t.radius + (float64(row)+0.4)*t.tread
		y := t.y + float64(row)*t.riser
		for _, bearing := range through.spaced(radius, 0.66*t.figure, 0.4*t.figure) {
			inAisle := math.Abs(math.Remainder(bearing, t.aisles))*degree*radius < 0.55*t.figure
			if !inAisle && b.random.Chance(0.95) {
				b.spectator(polar(radius+b.random.Spread(0.12*t.tread), y, bearing), t.figure, b.shirt(bearing))
			}
		}
		for bearing := t.aisles * math.Ceil((through.from+2)/t.aisles); bearing < through.to+2 && (through.closed() || bearing < through.to-2); bearing += t.aisles {
			stepLight.phase = 0.08 * float64(row)
			b.onRing(radius, y+0.3, bearing).pitched(-90).wall(stepLight, 0.5*t.figure, 0.09*t.tread, t.figure)
		}
	}
}

func hallApron(b builder, d *deck) {
	b.swell = horseshoe
	b.ringLight(d.lip-10, 24, geom.V(0.62, 0.66, 0.9), 48)
	seats := tier{radius: d.lip + 14, y: 8, tread: 10, riser: 5.2, rows: 6, figure: 13, aisles: 36}
	for _, a := range d.arcs {
		b.sweep(surface{colour: hex(0x141932), gloss: 1, rough: 0.2}, a, d.lip+8, 0, d.lip, 0)
		b.board(a, d.lip+8, 0, 11, 0.8)
		b.tier(seats, a)
		if a.closed() {
			continue
		}
		// The stands end in a wall beside each pocket, with a light along its top.
		for _, bearing := range [...]float64{a.from, a.to} {
			front := [2]vec{polar(d.lip+8, 0, bearing), polar(d.lip+11, 12, bearing)}
			back := [2]vec{polar(d.casing, 0, bearing), polar(d.casing, 38, bearing)}
			b.face(painted(0x2A3158), front[0], back[0], back[1], front[1])
			b.face(painted(0x2A3158), back[0], front[0], front[1], back[1])
			b.tube(glowing(0x5A8CFF, 0.8), 0.5, front[1], back[1])
		}
	}
}

func hallSurround(b builder) {
	const boxes = 32
	b.swell = horseshoe
	all := fullCircle()
	b.ringLight(230, 120, geom.V(0.2, 0.23, 0.4), 150)
	for i, colour := range [...]uint32{awayColour, 0x7A5CFF, homeColour, 0x7A5CFF} {
		b.light(polar(330, 260, 90*float64(i)), hex(colour).Scale(0.4), 170)
	}
	b.lathe(painted(0x1C2242), standardCasing, 42, standardCasing, -2)
	b.board(all, standardCasing, 42, 17, 0.4)
	b.tier(tier{radius: 254, y: 56, tread: 17, riser: 11, rows: 14, figure: 19, aisles: 18}, all)

	// A ring of private boxes, under another ribbon.
	b.lathe(matt(0x1A2040), 494, 240, 494, 198)
	for i := range boxes {
		window := glowing(b.pick(0xFFC98A, 0xFFB870, 0xFFE0B8), b.random.Between(0.06, 0.26))
		from := 360 * float64(i) / boxes
		for pane := range 3 {
			start := from + 3.2*float64(pane)
			b.sweep(window, arc{start, start + 2.9}, 492, 234, 492, 218)
		}
	}
	b.board(all, 490, 240, 30, 0.55)

	// The upper tier is too far off for its crowd to be more than a picture.
	upper := glowing(0xFFFFFF, 0.42).tiled(StandsTexture, 400)
	b.lathe(upper, 1000, 620, 750, 445, 504, 268)
	// The dome is seen only from within. If it ducked for a far camera, its triangles would sweep across the bowl.
	b.lathe(surface{glow: hex(0x090C1C), kind: drawlist.Distant}, 0, 1500, 700, 1350, 1000, 1000, 1000, 620)
	for range 90 {
		out := b.random.Between(0, 1)
		flash := glowing(0xDDE8FF, 1.6).moving(drawlist.Blink, b.random.Between(0, 1))
		b.halo(flash, polar(geom.Lerp(280, 900, out), geom.Lerp(100, 570, out), b.random.Between(0, 360)), 2+3*out)
	}
	b.swell = nil
	hallRoof(b)
}

// hallRoof hangs the banners and the lighting rig. A menu's camera looks down past the near side, which is left bare.
func hallRoof(b builder) {
	const radius, height = 660, 700
	for bearing := -15.0; bearing < 200; bearing += 15 {
		if int(bearing)%30 == 0 {
			side := hex([...]uint32{awayColour, homeColour}[int(bearing/30)%2])
			b.onRing(radius+60, height-150, bearing).sign(overlay(surface{glow: side.Scale(0.35)}, 1), Banner, 80, 200)
			continue
		}
		lamp := polar(radius, height-20, bearing)
		b.halo(glowing(0xE8F0FF, 5), lamp, 14)
		b.glare(glowing(0x7FA0FF, 0.35), lamp, 70)
		b.shaft(glowing(0x6F8CFF, 0.09).moving(drawlist.Chase, bearing/120), lamp, polar(300, 110, bearing+12), 200)
	}
	var chords [2][]vec
	var lacing []vec
	for i := range 47 {
		bearing := -25 + 5*float64(i)
		chords[0] = append(chords[0], polar(radius, height, bearing))
		chords[1] = append(chords[1], polar(radius, height+40, bearing))
		lacing = append(lacing, chords[i%2][i])
	}
	for _, bar := range [...][]vec{chords[0], chords[1], lacing} {
		b.tube(surface{glow: hex(0x2C3566)}, 3, bar...)
	}
}
