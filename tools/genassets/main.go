// Command genassets makes the models and textures in assets from the catalogue, and the icon.
// `go generate ./assets` runs it in that folder.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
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
	only := flag.String("only", "", "paint only the textures whose paths contain this")
	flag.Parse()
	if err := run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "genassets:", err)
		os.Exit(1)
	}
}

func run(only string) error {
	index, err := parts.ReadIndex(os.DirFS("."))
	if err != nil {
		return err
	}
	files := map[string][]byte{}
	if err := addModels(files, index); err != nil {
		return err
	}
	if err := addTextures(files, index, only); err != nil {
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

func addTextures(files map[string][]byte, index *parts.Index, only string) error {
	painters := textures.Fixed()
	painters["../packaging/gyre.png"] = textures.Icon
	for _, design := range index.Stadiums {
		stadium, err := design.Build()
		if err != nil {
			return fmt.Errorf("catalogue/stadiums.json: %s: %w", design.ID, err)
		}
		painters[design.Texture()] = func() *image.NRGBA {
			floor, _ := textures.Floor(stadium, 1152, nil, jobs.Silent) // only a report can fail it
			return floor
		}
	}
	for name, painter := range painters {
		if !strings.Contains(name, only) {
			continue
		}
		var err error
		if files[name], err = encode(name, painter()); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// encode returns a picture's file, in the format that its name ends with.
func encode(name string, picture image.Image) ([]byte, error) {
	var encoded bytes.Buffer
	var err error
	if path.Ext(name) == ".jpg" {
		err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 94})
	} else {
		err = png.Encode(&encoded, picture)
	}
	return encoded.Bytes(), err
}
