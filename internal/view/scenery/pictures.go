package scenery

import (
	"image"

	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// The venues' pictures, by their paths among the assets. Package textures paints them.
const (
	DecalTexture  = "textures/venues/decals.png"
	PeopleTexture = "textures/venues/people.png"

	BoardTexture  = "textures/venues/hall-board.jpg"
	StandsTexture = "textures/venues/hall-stands.jpg"

	PlyTexture      = "textures/venues/workbench-ply.jpg"
	PlankTexture    = "textures/venues/workbench-planks.jpg"
	PegboardTexture = "textures/venues/workbench-pegboard.jpg"
	RoomTexture     = "textures/venues/workbench-room.jpg"

	PaverTexture  = "textures/venues/rooftop-pavers.jpg"
	FacadeTexture = "textures/venues/rooftop-facade.jpg"
	StreetTexture = "textures/venues/rooftop-streets.jpg"
	SkyTexture    = "textures/venues/rooftop-sky.jpg"

	TreadTexture  = "textures/venues/foundry-tread.jpg"
	MoltenTexture = "textures/venues/foundry-molten.jpg"
	BrickTexture  = "textures/venues/foundry-brick.jpg"
	HazardTexture = "textures/venues/foundry-hazard.jpg"
)

// FloorArt returns the path of the design that a venue puts on a stadium's floor.
func FloorArt(id venue.ID) string { return "textures/venues/" + id.String() + "-floor.png" }

// Environment returns the path of what glossy things reflect in a venue.
func Environment(id venue.ID) string { return "textures/venues/" + id.String() + "-environment.png" }

// Shared lists the pictures that several venues use, without their pixels.
func Shared() []drawlist.Texture {
	return []drawlist.Texture{{Name: DecalTexture, Mipmap: true}, {Name: PeopleTexture, Mipmap: true}}
}

// tiles lists pictures that repeat both ways.
func tiles(names ...string) (textures []drawlist.Texture) {
	for _, name := range names {
		textures = append(textures, drawlist.Texture{Name: name, Mipmap: true, Repeat: true, RepeatDown: true})
	}
	return textures
}

// panorama is a picture that goes round a venue, and is only ever seen enlarged.
func panorama(name string) drawlist.Texture { return drawlist.Texture{Name: name, Repeat: true} }

// The layout of PeopleTexture: a column for each figure, and a row for each pose. crowd.vert has these too.
const (
	Figures      = 8
	Poses        = 3
	FigureAspect = 1.5 // a cell's height over its width
)

// A Decal is a cell of DecalTexture.
type Decal int

// The decals.
const (
	Blob    Decal = iota // a soft disc, for shadows and haloes
	Slab                 // a soft square, for shadows
	Shaft                // of light, from the top
	Stain                // the ring that a mug leaves
	Badge                // a round sticker with the game's emblem
	Bolt                 // a sticker with a bolt of lightning
	Grille               // of a fan
	Label                // masking tape with the club's name
	Tally                // masking tape with a count of wins
	Rule                 // a steel one
	Sheet                // of paper, with a tournament's bracket
	Banner               // that hangs in the hall
	Neon                 // a sign with the game's name
	Stencil              // a furnace's number

	Decals = iota
)

// DecalSize is the width and the height of DecalTexture, in pixels.
const DecalSize = 1024

// Cell returns a decal's pixels.
func (d Decal) Cell() image.Rectangle {
	const small = 128
	if d <= Grille {
		return image.Rect(small*int(d), 0, small*int(d+1), small)
	}
	return [Decals]image.Rectangle{
		Label: image.Rect(0, 128, 512, 224), Tally: image.Rect(512, 128, 1024, 224), Rule: image.Rect(0, 224, 1024, 320),
		Sheet: image.Rect(0, 320, 384, 832), Banner: image.Rect(384, 320, 640, 960),
		Neon: image.Rect(640, 320, 1024, 512), Stencil: image.Rect(640, 512, 1024, 640),
	}[d]
}

// at returns the texture coordinates of a place in a decal, with u to the right and v up, each from 0 to 1.
func (d Decal) at(u, v float64) mesh.UV {
	cell := d.Cell()
	return uv((float64(cell.Min.X)+u*float64(cell.Dx()))/DecalSize, (float64(cell.Max.Y)-v*float64(cell.Dy()))/DecalSize)
}

func uv(u, v float64) mesh.UV { return mesh.UV{U: float32(u), V: float32(v)} }
