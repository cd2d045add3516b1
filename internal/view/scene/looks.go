package scene

import (
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// The pictures that the scene and the menus use.
const (
	HallTexture   = "textures/hall.png"
	GroundTexture = "textures/ground.png"
	LogoTexture   = "textures/logo.png"
)

// PlayerColour returns the colour that identifies a seat. Always show the seat's number with it, for players who
// cannot tell the colours apart.
func PlayerColour(seat int) mesh.Colour {
	return mesh.Hex([moment.MaxTops]uint32{0x19C8FF, 0xFF7A29, 0x7CF25A, 0xFF5CC8, 0xFFD23F, 0xA98BFF, 0xF2F5FF, 0xFF4D5E}[seat%moment.MaxTops])
}

// A TopLook is the meshes and texture needed to draw a top, both sharp and blurred.
type TopLook struct {
	Mesh         *mesh.Mesh
	PieceHeights [3]float64 // the height of each part's centre of mass above the whole top's, in m
	swept        *mesh.Mesh
	texture      string
	low, high    float64
	radius       float64
}

// NewTopLook prepares a top's mesh, whose origin is its centre of mass, for drawing. It also returns the uploads
// that the GPU needs. The name must be unique. It is slow, so call it on a worker.
func NewTopLook(name string, m *mesh.Mesh, pieceHeights [3]float64) (*TopLook, []drawlist.Upload) {
	look := &TopLook{Mesh: m, PieceHeights: pieceHeights, texture: "blur/" + name}
	look.low, look.high, look.radius = m.Extent()
	swept, picture := bakeBlur(m)
	look.swept = swept
	return look, []drawlist.Upload{upload(m), upload(swept), {Texture: &drawlist.Texture{Name: look.texture, Image: picture, Repeat: true}}}
}

// NewPartLook is like NewTopLook for a single part. It bakes no blur, so the result can only be drawn as an
// Exhibit.
func NewPartLook(m *mesh.Mesh) (*TopLook, []drawlist.Upload) {
	low, high, radius := m.Extent()
	half := (high - low) / 2
	look := &TopLook{Mesh: m.Moved(func(p vec) vec { return p.Plus(-low-half, geom.Up()) }), low: -half, high: half, radius: radius}
	return look, []drawlist.Upload{upload(look.Mesh)}
}

func upload(m *mesh.Mesh) drawlist.Upload { return drawlist.Upload{Mesh: m, Shaded: m.Shade()} }

// Arena is what is needed to draw a stadium, and to lay things on its floor.
type Arena struct {
	Mesh         *mesh.Mesh
	Wall, Casing float64 // radii in m
	Accent       mesh.Colour
	Height       func(x, z float64) float64
}

func (a *Arena) rim() float64 { return a.Height(a.Wall, 0) }
