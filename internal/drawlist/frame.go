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
	Uploads       []Upload   // meshes that this very frame needs, or no longer does
	Retired       []string   // textures that are no longer needed

	View    View
	Lights  []Light // see AddLight
	Floor   Floor
	Solids  []Solid
	Sets    []Set
	Shadows []Corner // sprites on the floor that stand in for a shadow map, where a preset has none
	Ground  []Corner // sprites that lie on the floor
	Blurs   []Blur   // from back to front
	Air     []Corner // sprites among the tops
	Marks   []Corner // sprites that nothing hides
	// Edges are quads over the outlines that matter most. The low preset smooths these alone, since smoothing the whole
	// screen would cost it half as much again.
	Edges   []Corner
	Labels  []Label
	UI      UI
	Covered int // rows of pixels at the foot of the screen that the interface hides, where the scene need not be drawn

	Wireframe bool
	Capture   func(*image.RGBA) // if set, it is given the finished picture
	Drawn     func()            // if set, the engine calls it once the frame has been drawn, while it is still whole
}

// Reset empties the frame and keeps its memory.
func (f *Frame) Reset(width, height int) {
	*f = Frame{
		Width: width, Height: height, Textures: f.Textures[:0], Uploads: f.Uploads[:0], Retired: f.Retired[:0],
		Lights: f.Lights[:0], Floor: Floor{Solids: f.Floor.Solids[:0], Blurs: f.Floor.Blurs[:0]}, Sets: f.Sets[:0], Shadows: f.Shadows[:0],
		Solids: f.Solids[:0], Ground: f.Ground[:0], Blurs: f.Blurs[:0], Air: f.Air[:0], Marks: f.Marks[:0], Edges: f.Edges[:0], Labels: f.Labels[:0],
		UI: UI{f.UI.Vertices[:0], f.UI.Indices[:0], f.UI.Batches[:0]},
	}
}

// View is the camera and the light.
type View struct {
	Eye        mgl32.Vec3
	Projection mgl32.Mat4 // from the world to clip space
	Stage      float32    // the radius of the lit area that the shadow map covers, in m
	Lighting   Lighting
	Flash      Flash
	Mood       Mood
}

// AllGroups is the Group of a Solid that draws its whole mesh.
const AllGroups = -1

// A Solid is one instance of a mesh. It is skipped if the mesh has not been uploaded.
type Solid struct {
	Mesh      *mesh.Mesh
	Group     int32
	Transform mgl32.Mat4 // a rotation, a translation, an even scale and perhaps a reflection
	Opacity   float32
	Glow      mgl32.Vec3 // light added at its edges
	Paint     mgl32.Vec4 // with an alpha of 1, the linear colour that replaces that of its plastic
	Scenery   bool       // background: lit only within View.Stage, and more cheaply at low quality
	Shadow    bool       // it casts a shadow
}

// The layout of a blur texture. For each of BlurLevels it has two bands of BlurRows rows: one of colour, and one
// of metalness, roughness and emission. U goes once round the spin axis, and the rows of a band follow the mesh's
// V. The levels are the top at rest, spinning anticlockwise and spinning clockwise.
const (
	BlurLevels = 3
	BlurRows   = 112
	EmblemRow  = 93 // the first of the rows round the axis, which are never smeared
)

// The groups of a blur's mesh. Each is the whole shape, and the coarse one serves for the low preset, for reflections
// and for shadows.
const (
	FineBlur = iota
	CoarseBlur
)

// A Blur is a fast top, drawn as the surface of revolution that it sweeps out.
type Blur struct {
	Solid
	Texture string
	Level   float32 // how smeared it is, from 0 to 1; negative if its mesh turns clockwise
}

// A Corner is a vertex of a sprite. Every four consecutive corners make one quad.
type Corner struct {
	Position mgl32.Vec3
	UV       mesh.UV
	// Colour is linear RGB with premultiplied alpha. An alpha of zero makes it purely additive.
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

// CopyFirst replaces the interface with the first so many indices of another, which are what was drawn first, stretched
// about the top left.
func (u *UI) CopyFirst(from *UI, indices int, stretch mgl32.Vec2) {
	u.Indices = append(u.Indices[:0], from.Indices[:indices]...)
	u.Vertices = append(u.Vertices[:0], from.Vertices...)
	for i := range u.Vertices {
		position := &u.Vertices[i].Position
		*position = mgl32.Vec2{position[0] * stretch[0], position[1] * stretch[1]}
	}
	place := func(p image.Point) image.Point {
		return image.Pt(int(float32(p.X)*stretch[0]+0.5), int(float32(p.Y)*stretch[1]+0.5))
	}
	u.Batches = u.Batches[:0]
	for _, batch := range from.Batches {
		if batch.First < indices {
			batch.Count = min(batch.Count, indices-batch.First)
			batch.Clip = image.Rectangle{Min: place(batch.Clip.Min), Max: place(batch.Clip.Max)}
			u.Batches = append(u.Batches, batch)
		}
	}
}

// UIVertex has the layout of Dear ImGui's.
type UIVertex struct {
	Position mgl32.Vec2
	UV       mesh.UV
	Colour   [4]uint8
}

// A UIBatch is a range of indices drawn with one texture and one clipping rectangle.
type UIBatch struct {
	Texture                  string
	Clip                     image.Rectangle
	BaseVertex, First, Count int
}
