package modelfile

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"path"
	"slices"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/model/imagefile"
	"gyre/internal/model/mesh"
)

// maxFiles is the maximum number of files read for one model, counting its material libraries and textures.
const maxFiles = 24

// A library is the materials read from MTL files, by name. Their Texture fields still hold the paths as written in
// the file.
type library map[string]*mesh.Material

func plainMaterial(name string) mesh.Material {
	return mesh.Material{Name: name, Colour: mesh.Hex(0xCCCCCC), Roughness: 0.5}
}

// readLibraries handles an mtllib statement. It tries the words as one file name with spaces, then as several
// names, and then looks for a library named like the model, in case both were renamed. Missing colours are no
// reason to refuse a model, so any failure is only a warning.
func (r *reader) readLibraries(words []string, into library) {
	whole := strings.Join(words, " ")
	renamed := strings.TrimSuffix(path.Base(r.Files[0]), path.Ext(r.Files[0])) + ".mtl"
	for _, names := range [...][]string{{whole}, words[:min(len(words), maxFiles)], {renamed}} {
		anyFound := false
		for _, named := range names {
			name, found := r.find(named)
			anyFound = anyFound || found
			if !found || slices.Contains(r.Files, name) || len(r.Files) == maxFiles {
				continue
			}
			if err := r.open(name, jobs.Silent, func(data io.Reader, _ int64) error { return into.read(data) }); err != nil {
				r.warn(fmt.Sprintf("Some colours are lost (%v). The figures are not affected.", err))
			}
		}
		if anyFound {
			return
		}
	}
	r.warn(fmt.Sprintf("Its material file %.64q is not beside it, so it has no colours. The figures are not affected.", whole))
}

// read takes the diffuse colour and picture, the shine, and the PBR extension's
// metal (Pm), roughness (Pr) and emission (Ke).
func (l library) read(data io.Reader) error {
	text := bufio.NewReader(data)
	linear := writtenByBlender(text)
	m := new(mesh.Material)
	exact := false // whether Pr was given, which overrides Ns
	return readStatements(text, func(words []string) error {
		keyword := words[0]
		rest := words[1:]
		var v [3]float64
		switch keyword {
		case "newmtl":
			m = new(plainMaterial(strings.Join(rest, " ")))
			exact = false
			l[m.Name] = m
		case "map_kd":
			m.Texture = pictureName(rest)
		case "kd", "ke", "pm", "pr", "ns":
			if len(rest) == 1 { // one number stands for all three
				rest = slices.Repeat(rest, 3)
			}
			if err := readNumbers(rest, v[:]); err != nil {
				return err
			}
		}
		share := func(x float64) float32 { return float32(geom.Clamp(x, 0, 1)) }
		switch {
		case keyword == "kd" && linear:
			m.Colour = mesh.Colour{R: encodeColour(v[0]), G: encodeColour(v[1]), B: encodeColour(v[2])}
		case keyword == "kd":
			m.Colour = mesh.Colour{R: share(v[0]), G: share(v[1]), B: share(v[2])}
		case keyword == "ke":
			m.Emission = float32(geom.Clamp(max(v[0], v[1], v[2]), 0, mesh.MaxEmission))
		case keyword == "pm":
			m.Metal = share(v[0])
		case keyword == "pr":
			m.Roughness = share(v[0])
			exact = true
		case keyword == "ns" && !exact: // Blender writes 1000·(1-roughness)²
			m.Roughness = max(0.15, 1-share(math.Sqrt(max(0, v[0])/1000)))
		}
		return nil
	})
}

// writtenByBlender reports whether the comments that open a library name Blender. Blender writes its colours as linear
// light, where other programs write sRGB.
func writtenByBlender(text *bufio.Reader) bool {
	const headerBytes = 512
	start, _ := text.Peek(headerBytes) // a failure comes again when the statements are read
	// Without its zero bytes, a header in UTF-16 reads as ASCII.
	header, _, _ := strings.Cut(strings.ReplaceAll(string(start), "\x00", ""), "newmtl")
	return strings.Contains(header, "# Blender")
}

// encodeColour encodes a component of linear light as sRGB. It follows the standard's exact curve, as Blender does, so
// that a colour comes back as the hex code that its author chose. A colour is only drawn, so its last bit may differ by CPU.
func encodeColour(light float64) float32 {
	light = geom.Clamp(light, 0, 1)
	encoded := 12.92 * light
	if light > 0.0031308 {
		encoded = float64(1.055*math.Pow(light, 1/2.4)) - 0.055
	}
	return float32(math.Round(255*encoded)) / 255
}

// pictureName returns the file name in a map_Kd statement, skipping options such as "-s 1 1 1" before it.
func pictureName(words []string) string {
	for len(words) > 2 && strings.HasPrefix(words[0], "-") {
		words = words[2:]
		for len(words) > 1 && readNumbers(words, make([]float64, 1)) == nil {
			words = words[1:]
		}
	}
	return strings.Join(words, " ")
}

// loadTexture returns the material with its texture loaded, or without one if that fails. A texture replaces the
// diffuse colour, which exporters leave at an arbitrary grey.
func (r *reader) loadTexture(entry *mesh.Material) mesh.Material {
	m := *entry
	if m.Texture == "" {
		return m
	}
	name, found := r.find(m.Texture)
	err := fmt.Errorf("%.64q is not beside it", m.Texture)
	if found && len(r.Files) >= maxFiles {
		err = fmt.Errorf("%.64q is past the limit of %d files", m.Texture, maxFiles)
	} else if found && r.Pictures[name] == nil {
		err = r.open(name, jobs.Silent, func(data io.Reader, _ int64) error {
			decoded, err := imagefile.Read(data)
			if err == nil {
				r.Pictures[name] = decoded
			}
			return err
		})
	}
	m.Texture = ""
	if r.Pictures[name] == nil {
		r.warn(fmt.Sprintf("A picture is left out: %v. The figures are not affected.", err))
		return m
	}
	m.Texture = name
	m.Colour = mesh.Hex(0xFFFFFF)
	m.Mean = imagefile.Mean(r.Pictures[name])
	return m
}
