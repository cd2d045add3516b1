package render

import (
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// The types that a Renderer takes and returns, under names that code outside this module can use.
type (
	// A Frame is everything to draw in one frame, as plain data.
	Frame = drawlist.Frame
	// A View is a frame's camera and lighting.
	View = drawlist.View
	// A Flash is a point light.
	Flash = drawlist.Flash
	// A Light is a point light with a reach of its own.
	Light = drawlist.Light
	// Lighting is the distant lights of a view.
	Lighting = drawlist.Lighting
	// A Solid is one instance of an uploaded mesh.
	Solid = drawlist.Solid
	// A Blur is a fast top, drawn as the surface of revolution that it sweeps out.
	Blur = drawlist.Blur
	// A Corner is a vertex of a sprite.
	Corner = drawlist.Corner
	// A Label is a texture shown flat on the screen.
	Label = drawlist.Label
	// UI is the interface's triangles.
	UI = drawlist.UI
	// A UIVertex is a vertex of the interface.
	UIVertex = drawlist.UIVertex
	// A UIBatch is a range of the interface's indices with one texture and one clipping rectangle.
	UIBatch = drawlist.UIBatch

	// An Upload is a request to put a mesh or a texture on the GPU, or to free one.
	Upload = drawlist.Upload
	// A Texture is an image and how to sample it.
	Texture = drawlist.Texture
	// A Mesh is an indexed set of triangles with materials. It is the type of a physics.Beyblade's Mesh.
	Mesh = mesh.Mesh
	// A Point is a position in a mesh, in metres.
	Point = geom.Vec
	// A Face is a triangle of a mesh.
	Face = mesh.Face
	// A Material is how a face looks.
	Material = mesh.Material
	// A Colour is an sRGB colour with components from 0 to 1.
	Colour = mesh.Colour
	// A UV is a pair of texture coordinates.
	UV = mesh.UV
	// Shaded is a mesh's vertices and indices for the GPU, as Mesh.Shade returns them.
	Shaded = mesh.Shaded

	// A Quality is a preset of the renderer.
	Quality = drawlist.Quality
	// A Detail is how much of a preset is drawn.
	Detail = drawlist.Detail
	// Stats is a renderer's counters.
	Stats = drawlist.Stats
)

// The quality presets. Automatic is Low on a software renderer, and High otherwise.
const (
	Automatic = drawlist.Automatic
	Low       = drawlist.Low
	Medium    = drawlist.Medium
	High      = drawlist.High
)

// AllGroups is the Group of a Solid that draws its whole mesh.
const AllGroups = drawlist.AllGroups
