// Package drawlist is a frame as plain data. The scene and the interface fill one
// in, and package render alone turns it into GL calls.
package drawlist

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/model/mesh"
)

// Frame is everything to draw, in the order of its fields.
type Frame struct {
	Width, Height int        // in pixels
	Textures      []*Texture // made or replaced before anything is drawn
	Retired       []string   // textures that are no longer needed

	View   View
	Solids []Solid
	Ground []Corner // sprites that lie on the floor
	Blurs  []Blur   // from back to front
	Air    []Corner // sprites among the tops
	Marks  []Corner // sprites that nothing hides
	Labels []Label
	UI     UI

	Wireframe bool
	Capture   func(*image.RGBA) // if set, it is given the finished picture
}

// Reset empties the frame and keeps its memory.
func (f *Frame) Reset(width, height int) {
	*f = Frame{
		Width: width, Height: height, Textures: f.Textures[:0], Retired: f.Retired[:0],
		Solids: f.Solids[:0], Ground: f.Ground[:0], Blurs: f.Blurs[:0], Air: f.Air[:0], Marks: f.Marks[:0], Labels: f.Labels[:0],
		UI: UI{f.UI.Vertices[:0], f.UI.Indices[:0], f.UI.Batches[:0]},
	}
}

// View is the camera and the light.
type View struct {
	Eye        mgl32.Vec3
	Projection mgl32.Mat4 // from the world to clip space
	Stage      float32    // m: the radius of the pool of light, which shadows cover
	Flash      Flash
}

// KeyLight is the unit vector towards the light that casts shadows.
func KeyLight() mgl32.Vec3 { return mgl32.Vec3{-0.34, 0.9, -0.2}.Normalize() }

// Flash is a point light at a hit.
type Flash struct{ Position, Colour mgl32.Vec3 }

// AllGroups draws the whole of a mesh.
const AllGroups = -1

// Solid is a mesh in a place. One that has not been uploaded is left out.
type Solid struct {
	Mesh      *mesh.Mesh
	Group     int32
	Transform mgl32.Mat4 // a rotation, a translation and an even scale
	Opacity   float32
	Glow      mgl32.Vec3 // light added at its edges
	Scenery   bool       // it is lit only within the stage, and may be lit coarsely
	Shadow    bool       // it casts one
}

// A blur texture has a band of colour and one of finish for each level of blur.
// Across, it goes once round the axis; down a band, along the mesh's V.
const (
	BlurLevels = 4
	BlurRows   = 80
)

// Blur is a fast top, drawn as the turned shape that it sweeps.
type Blur struct {
	Solid
	Texture string
	Level   float32 // from 0 to BlurLevels-1
}

// Corner is one of a sprite's. Four in turn make a quadrilateral.
type Corner struct {
	Position mgl32.Vec3
	UV       mesh.UV
	// Linear light, already multiplied by its opacity. With no opacity it only adds light.
	Colour mgl32.Vec4
}

// Label is a texture shown flat on the screen.
type Label struct {
	Texture  string
	Min, Max mgl32.Vec2 // in pixels from the top left
	Colour   [4]uint8   // sRGB and opacity
}

// UI is the interface as triangles, in pixels from the top left.
type UI struct {
	Vertices []UIVertex
	Indices  []uint16
	Batches  []UIBatch
}

// UIVertex has the layout of Dear ImGui's.
type UIVertex struct {
	Position mgl32.Vec2
	UV       mesh.UV
	Colour   [4]uint8
}

// UIBatch is triangles with one texture, cut to a rectangle.
type UIBatch struct {
	Texture                  string
	Clip                     image.Rectangle
	BaseVertex, First, Count int
}
