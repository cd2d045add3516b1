// Command genassets makes the models and textures in assets from the catalogue.
// `go generate ./assets` runs it in that folder.
package main

import (
	"fmt"
	"os"
	"path"
	"strings"

	"gyre/internal/modelfile"
	"gyre/internal/parts"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "genassets:", err)
		os.Exit(1)
	}
}

func run() error {
	index, err := parts.ReadIndex(os.DirFS("."))
	if err != nil {
		return err
	}
	files := map[string][]byte{}
	if err := addModels(files, index); err != nil {
		return err
	}
	if err := addTextures(files, index); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func addModels(files map[string][]byte, index *parts.Index) error {
	for _, design := range index.Designs {
		drawn, err := index.Draw(design)
		if err != nil {
			return err
		}
		mtl := strings.TrimSuffix(design.Model(), ".obj") + ".mtl"
		files[design.Model()], files[mtl] = modelfile.EncodeOBJ(drawn, path.Base(mtl))
	}
	return nil
}
