// Package shaders holds the GLSL sources. The renderer puts the version line,
// the preset's defines, common.glsl and any library of its material in front of each.
package shaders

import (
	"embed"
	"io/fs"
)

//go:embed *.glsl *.vert *.frag
var files embed.FS

// FS returns the embedded GLSL files.
func FS() fs.FS { return files }
