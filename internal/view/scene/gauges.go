package scene

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// The gauges stand on a top's tag: its meter in the middle, its dash on the left and its brace on the right.
// Their sizes are in pixels on a screen 720 high.
const (
	meterWidth  = 52
	meterHeight = 11
	iconSize    = 20
	gaugeWidth  = meterWidth + 2*iconSize
)

// The gauges' textures.
const (
	blockTexture = "gauge/block"
	dashTexture  = "gauge/dash"
	braceTexture = "gauge/brace"
)

// gaugeUploads paints a white block, a double chevron for the dash and a shield for the brace.
func gaugeUploads() (uploads []drawlist.Upload) {
	const size = 64
	for _, icon := range [...]struct {
		name  string
		depth func(x, y float64) float64 // how far inside the shape a point is, on a square from -1 to 1
	}{
		{blockTexture, func(_, _ float64) float64 { return 1 }},
		{dashTexture, func(x, y float64) float64 {
			along := x + 0.7*math.Abs(y)
			return min(0.72-math.Abs(y), 0.21-min(math.Abs(along+0.08), math.Abs(along-0.6)))
		}},
		{braceTexture, func(x, y float64) float64 {
			return min(0.64-math.Abs(x), y+0.78-0.25*math.Abs(x), 0.7*(0.86-y-1.5*x*x-0.3*math.Abs(x)))
		}},
	} {
		picture := image.NewNRGBA(image.Rect(0, 0, size, size))
		for i := range size * size {
			x, y := i%size, i/size
			depth := icon.depth(2*(float64(x)+0.5)/size-1, 2*(float64(y)+0.5)/size-1)
			picture.SetNRGBA(x, y, color.NRGBA{255, 255, 255, uint8(255 * geom.Clamp(0.5+depth*size/2, 0, 1))})
		}
		uploads = append(uploads, drawlist.Upload{Texture: &drawlist.Texture{Name: icon.name, Image: picture, Mipmap: true}})
	}
	return uploads
}

// A gauge draws labels about a point of the screen, in pixels of a screen 720 high.
type gauge struct {
	frame  *drawlist.Frame
	origin mgl32.Vec2
	scale  float32
}

func (g gauge) add(texture string, x, y, width, height float64, colour mesh.Colour, opacity float64) {
	corner := g.origin.Add(mgl32.Vec2{float32(x), float32(y)}.Mul(g.scale))
	pack := func(share float32) uint8 { return uint8(255 * share) }
	g.frame.Labels = append(g.frame.Labels, drawlist.Label{
		Texture: texture, Min: corner, Max: corner.Add(mgl32.Vec2{float32(width), float32(height)}.Mul(g.scale)),
		Colour: [4]uint8{pack(colour.R), pack(colour.G), pack(colour.B), pack(float32(opacity))},
	})
}

func ink() mesh.Colour   { return mesh.Hex(0x0B0E17) }
func white() mesh.Colour { return mesh.Hex(0xF2F5FF) }

// drawMeter draws a bar whose foot is at the origin, with a notch where a rescue becomes possible. While a signature
// is out, the bar is the time that it has left.
func (s *Scene) drawMeter(g gauge, top *moment.Top) {
	const border = 2
	share := geom.Clamp(float64(top.Meter), 0, 1)
	colour := mesh.Hex(0x8D97B5)
	rim := ink()
	switch {
	case top.Stage == moment.Deploying:
		share = 1
		colour = SignatureColour(top.Signature)
	case top.Stage == moment.Deployed:
		share = geom.Clamp(float64(1-top.StageProgress), 0, 1)
		colour = SignatureColour(top.Signature)
	case share == 1:
		colour = SignatureColour(top.Signature)
		rim = white()
		glow := 1.5 + 1.5*s.Flashes*math.Sin(2*geom.Tau*s.time)
		g.add(blockTexture, -meterWidth/2-glow, -meterHeight-glow, meterWidth+2*glow, meterHeight+2*glow, colour, 0.6)
	case top.Meter >= moment.RescueMeter:
		colour = mesh.Hex(0xFFD23F)
	}
	g.add(blockTexture, -meterWidth/2, -meterHeight, meterWidth, meterHeight, rim, 0.85)
	g.add(blockTexture, border-meterWidth/2, border-meterHeight, share*(meterWidth-2*border), meterHeight-2*border, colour, 1)
	if share < 1 && top.Stage == moment.Stowed {
		g.add(blockTexture, meterWidth*(float64(moment.RescueMeter)-0.5)-0.75, border-meterHeight, 1.5, meterHeight-2*border, white(), 0.6)
	}
}

// drawCharge draws a move's tile, whose bottom left corner is at x. It fills as the move recharges, and lights up when
// that is ready.
func drawCharge(g gauge, x float64, icon string, charge float64, colour mesh.Colour) {
	charge = geom.Clamp(charge, 0, 1)
	g.add(blockTexture, x, -iconSize, iconSize, iconSize, ink(), 0.75)
	if charge < 1 {
		g.add(blockTexture, x, -iconSize*charge, iconSize, iconSize*charge, mesh.Hex(0x8D97B5), 0.5)
		g.add(icon, x, -iconSize, iconSize, iconSize, white(), 0.25)
		return
	}
	g.add(icon, x, -iconSize, iconSize, iconSize, colour, 1)
}
