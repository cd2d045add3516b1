package modelfile

import (
	"io/fs"
	"strings"

	"gyre/internal/mesh"
)

func plainMaterial(name string) mesh.Material {
	return mesh.Material{Name: name, Colour: mesh.Hex(0xCCCCCC), Roughness: 0.5}
}

// readMTL takes the diffuse colour, and the PBR extension's metal (Pm),
// roughness (Pr) and emission (Ke).
func readMTL(files fs.FS, name string) (materials []mesh.Material, err error) {
	err = readStatements(files, name, func(keyword string, words []string) (err error) {
		if keyword == "newmtl" {
			materials = append(materials, plainMaterial(strings.Join(words, " ")))
		}
		if len(materials) == 0 {
			return nil
		}
		m := &materials[len(materials)-1]
		var v [3]float64
		switch keyword {
		case "Kd":
			err = readNumbers(words, v[:])
			m.Colour = mesh.Colour{R: float32(v[0]), G: float32(v[1]), B: float32(v[2])}
		case "Ke":
			err = readNumbers(words, v[:])
			m.Emission = float32(max(v[0], v[1], v[2]))
		case "Pm":
			err = readNumbers(words, v[:1])
			m.Metal = float32(v[0])
		case "Pr":
			err = readNumbers(words, v[:1])
			m.Roughness = float32(v[0])
		}
		return err
	})
	return materials, err
}
