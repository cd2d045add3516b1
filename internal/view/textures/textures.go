package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/view/scene"
	"gyre/internal/view/scenery"
)

// Fixed returns a painter for each texture that does not depend on a stadium, by its path among the assets.
func Fixed() map[string]func() *image.NRGBA {
	return map[string]func() *image.NRGBA{
		drawlist.SpriteTexture: sprites, scene.LogoTexture: logo, scenery.DecalTexture: decals, scenery.PeopleTexture: people,

		scenery.FloorArt(venue.Hall): hallFloor, scenery.Environment(venue.Hall): hallEnvironment,
		scenery.BoardTexture: board, scenery.StandsTexture: stands,

		scenery.FloorArt(venue.Workbench): workbenchFloor, scenery.Environment(venue.Workbench): workbenchEnvironment,
		scenery.PlyTexture: plywood, scenery.PlankTexture: planks, scenery.PegboardTexture: pegboard, scenery.RoomTexture: room,

		scenery.FloorArt(venue.Rooftop): rooftopFloor, scenery.Environment(venue.Rooftop): rooftopEnvironment,
		scenery.PaverTexture: pavers, scenery.FacadeTexture: facade, scenery.StreetTexture: streets, scenery.SkyTexture: sky,

		scenery.FloorArt(venue.Foundry): foundryFloor, scenery.Environment(venue.Foundry): foundryEnvironment,
		scenery.TreadTexture: tread, scenery.MoltenTexture: molten, scenery.BrickTexture: brick, scenery.HazardTexture: hazard,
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
