package drawlist

import (
	"image"

	"gyre/internal/model/mesh"
)

// Upload is a mesh or a texture on its way to the GPU.
type Upload struct {
	Mesh    *mesh.Mesh // the key by which frames ask for Shaded
	Shaded  *mesh.Shaded
	Texture *Texture
	Drop    bool // free the one of that key or name instead
}

// Texture is a picture and how to sample it.
type Texture struct {
	Name       string
	Image      *image.NRGBA
	Colour     bool // it is sRGB, to be read as linear light
	Mipmap     bool
	Repeat     bool // across
	RepeatDown bool
}

// The textures that the renderer itself reads.
const (
	// EnvironmentTexture is the hall as metal sees it: the whole sphere in an
	// equal-area disc, with straight up at its centre. White is EnvironmentRange.
	EnvironmentTexture = "textures/environment.png"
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

// Cell is the sprite's corners in the texture.
func (s Sprite) Cell() (from, to mesh.UV) {
	if s == Band { // its middle column, so that a strip has no seams
		middle := (float32(s) + 0.5) / Sprites
		return mesh.UV{U: middle}, mesh.UV{U: middle, V: 1}
	}
	return mesh.UV{U: float32(s) / Sprites}, mesh.UV{U: float32(s+1) / Sprites, V: 1}
}
