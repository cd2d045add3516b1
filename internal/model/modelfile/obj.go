package modelfile

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// maxMaterials is the maximum number of materials in a model. Faces that use any further one get the first.
const maxMaterials = 256

// An objReader holds the state of parsing one OBJ file. It ignores normals, lines and vertex colours.
type objReader struct {
	*reader
	library    library
	used       map[string]int32 // the index of each material in the mesh
	material   int32
	texCoords  []mesh.UV
	hasObjects bool // otherwise its groups stand for them

	corners []int32 // of the face being read
	uvs     []mesh.UV
}

func (r *reader) readOBJ(data io.Reader) error {
	o := objReader{reader: r, library: library{}, used: map[string]int32{}, material: -1}
	if err := readStatements(data, o.statement); err != nil {
		return err
	}
	// Materials are looked up last, since a library may be named after its use.
	for i, plain := range r.Mesh.Materials {
		if entry := o.library[plain.Name]; entry != nil {
			r.Mesh.Materials[i] = r.loadTexture(entry)
			r.Coloured = true
		}
	}
	return nil
}

func (o *objReader) statement(words []string) error {
	var numbers [3]float64
	m := o.Mesh
	rest := words[1:]
	switch words[0] {
	case "v":
		if len(m.Points) == maxPoints {
			return errTooMany
		}
		err := readNumbers(rest, numbers[:])
		m.Points = append(m.Points, geom.V(numbers[0], numbers[1], numbers[2]))
		return err
	case "vt":
		_ = readNumbers(rest, numbers[:min(2, len(rest))]) // some programs write "nan" here, which harms only the picture
		o.texCoords = append(o.texCoords, mesh.UV{U: float32(numbers[0]), V: float32(1 - numbers[1])})
	case "f":
		return o.face(rest)
	case "o":
		o.hasObjects = true
		o.beginObject(strings.Join(rest, " "))
	case "g":
		if !o.hasObjects {
			o.beginObject(strings.Join(rest, " "))
		}
	case "usemtl":
		o.use(strings.Join(rest, " "))
	case "mtllib":
		o.readLibraries(rest, o.library)
	}
	return nil
}

func (o *objReader) use(name string) {
	if _, known := o.used[name]; !known && len(o.used) < maxMaterials {
		o.used[name] = int32(len(o.used))
		o.Mesh.Materials = append(o.Mesh.Materials, plainMaterial(name))
	}
	o.material = o.used[name]
}

// index converts an OBJ index, which counts from 1 or, if negative, back from the latest item, to one that counts
// from 0.
func index(digits string, count int) (i int, ok bool) {
	i, err := strconv.Atoi(digits)
	if i < 0 {
		i += count + 1
	}
	return i - 1, err == nil && i >= 1 && i <= count
}

func (o *objReader) face(words []string) error {
	o.corners, o.uvs = o.corners[:0], o.uvs[:0]
	for _, word := range words {
		digits, rest, _ := strings.Cut(word, "/")
		corner, ok := index(digits, len(o.Mesh.Points))
		if !ok {
			return fmt.Errorf("a face names vertex %.32q, but there are %d", digits, len(o.Mesh.Points))
		}
		o.corners = append(o.corners, int32(corner))
		digits, _, _ = strings.Cut(rest, "/")
		if digits != "" {
			if place, ok := index(digits, len(o.texCoords)); ok {
				o.uvs = append(o.uvs, o.texCoords[place])
			}
		}
	}
	if o.material < 0 {
		o.use("")
	}
	return o.addPolygon(o.corners, o.uvs, o.material)
}
