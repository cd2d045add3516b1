// Command genassets makes the models and textures in assets from the catalogue, and the icon.
// `go generate ./assets` runs it in that folder.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path"
	"strings"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/modelfile"
	"gyre/internal/view/textures"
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

func addTextures(files map[string][]byte, index *parts.Index) error {
	pictures := textures.Fixed()
	pictures["../packaging/gyre.png"] = textures.Icon()
	for _, design := range index.Stadiums {
		stadium, err := design.Build()
		if err == nil {
			pictures[design.Texture()], err = textures.Floor(stadium, 1536, nil, jobs.Silent)
		}
		if err != nil {
			return fmt.Errorf("catalogue/stadiums.json: %s: %w", design.ID, err)
		}
	}
	for name, picture := range pictures {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, picture); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		files[name] = encoded.Bytes()
	}
	return nil
}
