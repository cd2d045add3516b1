package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/view/scene"
)

// Fixed paints the textures that do not depend on a stadium, and returns them by their paths among the assets.
func Fixed() map[string]*image.NRGBA {
	return map[string]*image.NRGBA{
		drawlist.EnvironmentTexture: environment(), drawlist.SpriteTexture: sprites(), parts.DeckTexture: deck(),
		scene.HallTexture: hall(), scene.GroundTexture: ground(), scene.LogoTexture: logo(),
	}
}

func flame(v float64) light { return hex(0xFFD23F).Lerp(hex(0xFF7A29), geom.Smoothstep(0.2, 1.1, v)) }

func logo() *image.NRGBA {
	return paint(256, 256, func(u, v float64) (light, float64) { return flame(v), emblem(2.0/256, 2*u-1, 2*v-1) })
}

// Icon paints the application's icon: the logo on a dark tile, so that it stands out on any desktop.
func Icon() *image.NRGBA {
	const (
		size   = 512
		half   = 0.88
		corner = 0.38
		mark   = 0.68
	)
	p := pen(2.0 / size)
	return paint(size, size, func(u, v float64) (light, float64) {
		x, y := 2*u-1, 2*v-1
		edge := math.Hypot(max(math.Abs(x)-half+corner, 0), max(math.Abs(y)-half+corner, 0)) - corner
		tile := hex(0x2A3252).Lerp(hex(0x0B0E17), geom.Smoothstep(-0.4, 1, v)).Lerp(hex(0x19C8FF), 0.8*p.line(math.Hypot(x, y)-0.76, 0.025))
		return tile.Lerp(flame(v), emblem(p/mark, x/mark, y/mark)), p.inside(edge)
	})
}

// environment paints the environment map, which is a television lighting rig: a ring of lamps overhead, tall soft
// boxes round the sides, and the pale bowl below.
func environment() *image.NRGBA {
	return paint(256, 256, func(u, v float64) (light, float64) {
		x, z := (u-0.5)/0.49, (v-0.5)/0.49
		polar := 2 * math.Asin(min(1, math.Hypot(x, z)))
		bearing := math.Atan2(-z, x)
		c := geom.V(0.1, 0.12, 0.18).Scale(0.3 + 1.5*bell(polar/0.9))
		c = c.Lerp(geom.V(0.2, 0.26, 0.42), geom.Smoothstep(1.65, 2.1, polar))
		ring := pen(0.06).line(polar-0.42, 0.11) * pen(0.15).line(repeat(bearing, geom.Tau/6), 0.7)
		c = c.Plus(3.6*ring, geom.V(1, 0.97, 0.92))
		for _, box := range []struct {
			bearing, width float64
			colour         light
		}{
			{2.5, 0.5, geom.V(2.6, 2.5, 2.3)}, {0.75, 0.4, geom.V(0.9, 1.7, 3)},
			{-0.7, 0.55, geom.V(2.2, 1.5, 1)}, {-2.3, 0.45, geom.V(1.3, 1.5, 1.9)},
		} {
			c = c.Plus(pen(0.12).line(repeat(bearing-box.bearing, geom.Tau), box.width)*pen(0.12).between(polar, 0.85, 1.3), box.colour)
		}
		return c.Scale(1.0 / drawlist.EnvironmentRange), 1
	})
}
