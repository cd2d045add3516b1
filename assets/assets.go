// Package assets holds the game's data: the catalogue, and the models and
// textures that are generated from it.
package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run gyre/tools/genassets

//go:embed catalogue models textures
var files embed.FS

// FS returns the embedded catalogue, models and textures.
func FS() fs.FS { return files }
