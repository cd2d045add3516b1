// Package scenery builds the venues: their architecture, with its light worked out in advance, and the light that each
// sheds on a match. A venue is in two parts. Its apron covers the deck of one stadium, and leaves the pockets open. Its
// surround is the same for every stadium, and is scaled to fit.
//
// Within the package lengths are in millimetres, y = 0 is the level of the deck, and angles are in degrees. The
// default camera looks from bearing -90 towards bearing 90.
package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

type vec = geom.Vec

// A Style is how a venue lights and decorates a match.
type Style struct {
	Lighting drawlist.Lighting
	FloorArt string  // see drawlist.Canvas
	Gloss    float32 // of the floor
	Scuffs   int     // the number of scratches that earlier matches have left on it
	Motes    Motes
}

// Motes are specks that drift in the air round a stadium.
type Motes struct {
	Count  int
	Colour vec     // linear
	Rise   float64 // m/s
}

// A design is all that makes one venue.
type design struct {
	Style
	pictures []drawlist.Texture // besides the floor's art and the environment
	reach    float64            // the distance from the middle at which the key light has fallen to half
	apron    func(builder, *deck)
	surround func(builder)
}

func designOf(id venue.ID) design {
	d := [venue.Count]func() design{venue.Hall: hall, venue.Workbench: workbench, venue.Rooftop: rooftop, venue.Foundry: foundry}[id]()
	d.FloorArt = FloorArt(id)
	d.Lighting.Environment = Environment(id)
	return d
}

// StyleOf returns a venue's style.
func StyleOf(id venue.ID) Style { return designOf(id).Style }

// Textures lists the pictures that a venue needs, without their pixels. Those of Shared are not among them.
func Textures(id venue.ID) []drawlist.Texture {
	return append(designOf(id).pictures,
		drawlist.Texture{Name: FloorArt(id)}, drawlist.Texture{Name: Environment(id), Colour: true, Mipmap: true, Blended: true})
}

// A Piece is all of an apron or a surround that is drawn in one way.
type Piece struct {
	Kind   drawlist.SetKind
	Upload drawlist.Upload
}

// standardCasing is the outer radius of the stadium round which a surround is built.
const standardCasing = 244

// Surround builds what lies beyond a stadium. Draw it at Layout.Scale.
func Surround(id venue.ID) []Piece {
	d := designOf(id)
	b := newBuilder(&d, 1)
	d.surround(b)
	return b.pieces()
}

// Apron builds what stands on a stadium's deck. It takes a few milliseconds.
func Apron(id venue.ID, layout Layout) []Piece {
	d := designOf(id)
	b := newBuilder(&d, layout.Scale())
	d.apron(b, newDeck(layout))
	return b.pieces()
}

func hex(rgb uint32) vec { return mesh.Light(mesh.Hex(rgb)) }

func single(v vec) mgl32.Vec3 { return mesh.Single(v) }

func double(v mgl32.Vec3) vec { return geom.V(float64(v[0]), float64(v[1]), float64(v[2])) }

// beam returns a distant light at a bearing and an elevation.
func beam(bearing, elevation float64, colour vec) drawlist.Beam {
	sin, cos := geom.SinCos(elevation * degree)
	return drawlist.Beam{Direction: single(polar(cos, sin, bearing)), Colour: single(colour)}
}

const degree = geom.Tau / 360

func polar(radius, y, bearing float64) vec { return geom.Polar(radius, y, bearing*degree) }
