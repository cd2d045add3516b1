package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// LogoTexture is the game's emblem, for the menus.
const LogoTexture = "textures/logo.png"

// PlayerColour returns the colour that identifies a seat. Always show the seat's number with it, for players who
// cannot tell the colours apart.
func PlayerColour(seat int) mesh.Colour {
	return mesh.Hex([moment.MaxTops]uint32{0x19C8FF, 0xFF7A29, 0x7CF25A, 0xFF5CC8, 0xFFD23F, 0xA98BFF, 0xF2F5FF, 0xFF4D5E}[seat%moment.MaxTops])
}

// A TopLook is the meshes and texture needed to draw a top, both sharp and blurred.
type TopLook struct {
	Mesh      *mesh.Mesh
	swept     *mesh.Mesh
	texture   string
	low, high float64
	radius    float64
	KeepsHand bool    // it is the same object when reversed, and not its mirror image
	face      float64 // the height of the top of its blades

	livery    livery
	principal mgl32.Mat4 // see principalFrame
	pieces    [3]vec     // the centre of mass of each of the mesh's groups
}

// NewTopLook prepares a top for drawing, from its mesh and its body's spec, which share one frame. It also returns the
// uploads that the GPU needs. The name must be unique. It is slow, so call it on a worker.
func NewTopLook(name string, m *mesh.Mesh, spec physics.TopSpec) (*TopLook, []drawlist.Upload) {
	look := &TopLook{Mesh: m, texture: "blur/" + name, livery: liveryOf(m), principal: principalFrame(&spec)}
	for i, piece := range spec.Lock.Pieces {
		look.pieces[i] = centreOfMass(&piece.Solid, piece.Height)
	}
	look.low, look.high, look.radius = m.Extent()
	look.face = min(look.high, float64(spec.Blade.Height+spec.Blade.Thickness/2)+0.0015)
	swept, picture := bakeBlur(m, look.livery)
	look.swept = swept
	return look, []drawlist.Upload{upload(m), upload(swept), {Texture: &drawlist.Texture{Name: look.texture, Image: picture, Repeat: true, Mipmap: true}}}
}

// place returns the model matrix of the whole top at a moment's pose. A reversed top is the mirror image of its look.
func (l *TopLook) place(pose moment.Pose, reversed bool) mgl32.Mat4 {
	return mirrored(transform(pose, 1), reversed && !l.KeepsHand).Mul4(l.principal)
}

// placePiece returns the model matrix of one group of the mesh, flying free at a pose.
func (l *TopLook) placePiece(group int, pose moment.Pose, reversed bool) mgl32.Mat4 {
	return mirrored(transform(pose, 1), reversed && !l.KeepsHand).Mul4(mgl32.Translate3D(single(l.pieces[group].Neg()).Elem()))
}

// mirrored reflects a model in its own plane z = 0, if asked to.
func mirrored(place mgl32.Mat4, reflect bool) mgl32.Mat4 {
	if reflect {
		place.SetCol(2, place.Col(2).Mul(-1))
	}
	return place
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
