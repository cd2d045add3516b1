package physics

import (
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// The types from which a program builds the mesh of a [Beyblade] or a [Stadium].
type (
	// Mesh is an indexed set of triangles, in metres, with y along the spin axis.
	// It must not change once a top or a stadium has it.
	Mesh = mesh.Mesh
	// Point is a corner of a mesh.
	Point = geom.Vec
	// Face is a triangle whose corners run anticlockwise seen from outside.
	Face = mesh.Face
	// UV is a place in a texture, with (0, 0) at its top left.
	UV = mesh.UV
	// Material is how a face looks, in the metal and roughness model.
	Material = mesh.Material
	// Colour is in sRGB, from 0 to 1.
	Colour = mesh.Colour
)
