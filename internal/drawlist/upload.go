package drawlist

import (
	"image"

	"gyre/internal/model/mesh"
)

// An Upload is a request to put a mesh or a texture on the GPU, or to free one.
type Upload struct {
	Mesh    *mesh.Mesh // identifies the uploaded vertices in a Solid
	Shaded  *mesh.Shaded
	Texture *Texture
	Set     bool // the mesh is a Set's
	Drop    bool // free the mesh or texture instead of uploading it
}

// Texture is a picture and how to sample it.
type Texture struct {
	Name       string
	Image      *image.NRGBA
	Colour     bool // it is sRGB, to be read as linear light
	Mipmap     bool
	Blended    bool // its mipmaps are mixed even on the low preset, as an environment's must be
	Repeat     bool // wrap in U
	RepeatDown bool // wrap in V
}

// The textures that the renderer itself reads.
const (
	// EnvironmentTexture is the environment map that metal reflects: the whole sphere in an equal-area disc, with
	// straight up at its centre. A white pixel stands for a brightness of EnvironmentRange.
	EnvironmentTexture = "textures/venues/hall-environment.png"
	EnvironmentRange   = 12
	// SpriteTexture has a cell for each Sprite, in a row.
	SpriteTexture = "textures/sprites.png"
)

// Sprite is a white shape in the sprite texture.
type Sprite int

// The sprites.
const (
	Glow    Sprite = iota // a soft point of light
	Disc                  // filled, with a soft edge
	Ring                  // a thin circle
	Band                  // soft across V and even along U
	Star                  // a flare with four rays
	Chevron               // pointing along U
	Shield                // a circle of plates
	Reticle
	Sprites = iota
)

// Cell returns the texture coordinates of two opposite corners of the sprite.
func (s Sprite) Cell() (from, to mesh.UV) {
	if s == Band { // its middle column, so that a strip has no seams
		middle := (float32(s) + 0.5) / Sprites
		return mesh.UV{U: middle}, mesh.UV{U: middle, V: 1}
	}
	return mesh.UV{U: float32(s) / Sprites}, mesh.UV{U: float32(s+1) / Sprites, V: 1}
}
