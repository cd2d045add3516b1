package modelfile

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"gyre/internal/model/imagefile"
	"gyre/internal/model/mesh"
)

// A threeMFLook is what one material of the mesh is made from.
type threeMFLook struct {
	name    string // of a base material, such as "PLA"
	colour  mesh.Colour
	texture string // an entry of the archive
	given   bool   // otherwise the triangle has no colour
}

// A threeMFProperty is a base material, a colour, or a place in a texture.
type threeMFProperty struct {
	threeMFLook
	uv mesh.UV
}

// A threeMFGroup is a list of properties that is being read.
type threeMFGroup struct {
	id      string
	texture string // for texture coordinates
	base    string // for layered properties, the id of the lowest layer's group
}

// readProperty handles the elements that give colours, and ignores any other. No fault in them refuses a model.
func (p *threeMFParser) readProperty(e threeMFElement) error {
	property := threeMFProperty{threeMFLook: threeMFLook{colour: mesh.Hex(0xFFFFFF), texture: p.group.texture, given: true}}
	switch e.name {
	case "texture2d":
		p.textures[e.text("id")] = entryName(e.text("path"))
		return nil
	case "basematerials", "colorgroup", "texture2dgroup", "multiproperties":
		base, _, _ := strings.Cut(e.text("pids"), " ")
		p.group = threeMFGroup{e.text("id"), p.textures[e.text("texid")], base}
		return nil
	case "base", "color":
		property.name = fmt.Sprintf("%.64s", e.text("name"))
		opaque := fmt.Sprintf("%.7s", cmp.Or(e.text("displaycolor"), e.text("color")))
		_ = property.colour.UnmarshalText([]byte(opaque)) // a bad one stays white
	case "tex2coord":
		var v [2]float64
		_ = readNumbers([]string{e.text("u"), e.text("v")}, v[:]) // a bad one harms only the picture
		property.uv = mesh.UV{U: float32(v[0]), V: float32(1 - v[1])}
	case "multi":
		digits, _, _ := strings.Cut(e.text("pindices"), " ")
		property = propertyAt(p.parsed.properties[p.group.base], propertyIndex(digits, 0))
	default:
		return nil
	}
	p.coloursRead++
	if p.coloursRead <= MaxTriangles {
		p.parsed.properties[p.group.id] = append(p.parsed.properties[p.group.id], property)
	}
	return nil
}

func propertyAt(group []threeMFProperty, index int32) threeMFProperty {
	if int(index) < len(group) {
		return group[index]
	}
	return threeMFProperty{}
}

// paint gives a face the material of its first corner's property, and its place in a texture if it has one.
func (t *threeMFReader) paint(face *mesh.Face, group []threeMFProperty, indices [3]int32) {
	look := propertyAt(group, indices[0]).threeMFLook
	face.Material = t.material(look)
	if look.texture != "" {
		var uvs [3]mesh.UV
		for corner, index := range indices {
			uvs[corner] = propertyAt(group, index).uv
		}
		t.Mesh.FaceUVs = append(t.Mesh.FaceUVs, uvs)
		face.UVIndex = int32(len(t.Mesh.FaceUVs))
	}
}

// material returns the index of a look's material. Past the limit on those, it returns the nearest in colour.
func (t *threeMFReader) material(look threeMFLook) int32 {
	m := t.Mesh
	index, known := t.materials[look]
	if known {
		return index
	}
	if len(m.Materials) < maxMaterials {
		t.materials[look] = int32(len(m.Materials))
		m.Materials = append(m.Materials, t.newMaterial(look))
		return t.materials[look]
	}
	// Rounding to 16 levels bounds the number of searches.
	coarse := func(x float32) float32 { return float32(int(float32(15*x)+0.5)) / 15 }
	look = threeMFLook{colour: mesh.Colour{R: coarse(look.colour.R), G: coarse(look.colour.G), B: coarse(look.colour.B)}}
	if _, known := t.materials[look]; !known {
		distance := func(other mesh.Material) float32 {
			a := other.Colour
			b := look.colour
			return max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B)
		}
		nearest := slices.MinFunc(m.Materials, func(a, b mesh.Material) int { return cmp.Compare(distance(a), distance(b)) })
		t.materials[look] = int32(slices.Index(m.Materials, nearest))
	}
	return t.materials[look]
}

func (t *threeMFReader) newMaterial(look threeMFLook) mesh.Material {
	material := plainMaterial(look.name)
	if look.given {
		t.Coloured = true
		material.Colour = look.colour
	}
	if look.texture == "" {
		return material
	}
	err := fmt.Errorf("there are over %d", maxFiles)
	if len(t.Pictures) < maxFiles {
		err = t.unpack(look.texture, func(data io.Reader) error {
			picture, err := imagefile.Read(data)
			if err == nil {
				t.Pictures[look.texture] = picture
				material.Texture = look.texture
				material.Mean = imagefile.Mean(picture)
			}
			return err
		})
	}
	if err != nil {
		t.warn(fmt.Sprintf("A picture is left out: %v. The figures are not affected.", err))
	}
	return material
}
