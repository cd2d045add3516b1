package modelfile

import (
	"bytes"
	"image"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
)

const pyramid = `mtllib my paints.mtl
v 0 0 0
v 1.5 0 0
v 1.5 0 2
v 0 0 2
v 0 3 0
usemtl Material #25
f 1 2 3 4
usemtl unlisted
f 2 1 5
f 3 2 5
f 4 3 5
f 1 4 5
`

const paints = "newmtl Material #25\nKd 1 0 0\nPm 1\nPr 0.25\nNs 900\nnewmtl Material #26\nKd 0.5\n"

// read reads a model from memory. more is further files, as pairs of a name and a content.
func read(name, content string, more ...string) (*Model, error) {
	files := fstest.MapFS{"models/" + name: {Data: []byte(content)}, "models/my paints.mtl": {Data: []byte(paints)}}
	for pair := range slices.Chunk(more, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return Read(files, "models/"+name, jobs.Silent)
}

// encodings returns the same text as different editors and operating systems might save it.
func encodings(t *testing.T, text string) map[string]string {
	t.Helper()
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	check.OK(t, err)
	return map[string]string{
		"plain": text, "UTF-16": utf16, "marked": "\uFEFF" + text, "no last line end": strings.TrimSpace(text), "padded": text + "\x1a\n\x00\x00",
		"CRLF":           strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(text, "\n", "\r"),
		"comments":       strings.ReplaceAll(text, "\n", " # note\n\n"),
		"tabs":           strings.ReplaceAll(text, " ", " \t"),
		"decimal commas": strings.ReplaceAll(text, "1.5", "1,5"),
		"exponents":      strings.ReplaceAll(text, "1.5", "+1.500E+000"),
	}
}

func TestAnOBJReadsTheSameHoweverItIsWritten(t *testing.T) {
	ways := encodings(t, pyramid)
	delete(ways, "tabs") // that variant would put tabs inside the material names too
	ways["relative"] = strings.Replace(pyramid, "f 2 1 5", "f -4/1/1 -5//1 \\\n-1/1", 1)
	ways["other statements"] = strings.Replace(pyramid, "f 2 1 5", "o a\ng b\ns 1\nvn 0 1 0\nvt nan nan\nl 1 2\nf 2 1 5", 1)
	ways["library last"] = strings.TrimPrefix(pyramid, "mtllib my paints.mtl") + "mtllib my paints.mtl"
	ways["another machine's path"] = strings.Replace(pyramid, "my paints.mtl", `"C:\Users\zoe\MY PAINTS.MTL"`, 1)
	for name, text := range ways {
		t.Run(name, func(t *testing.T) {
			model, err := read("a.obj", text)
			check.OK(t, err)
			m := model.Mesh
			check.Equal(t, "watertight, coloured and warned", [...]bool{m.Watertight(), model.Coloured, model.Warnings != nil}, [...]bool{true, true, false})
			check.Near(t, "volume", m.Moments(nil).Mass, 3, 1e-12)
			check.Equal(t, "the base", m.Materials[m.Faces[0].Material], mesh.Material{Name: "Material #25", Colour: mesh.Hex(0xFF0000), Metal: 1, Roughness: 0.25})
			check.Equal(t, "a side", m.Materials[m.Faces[2].Material], plainMaterial("unlisted"))
		})
	}
}

func TestBlendersLinearColoursComeInAsTheirAuthorSawThem(t *testing.T) {
	const material = "newmtl unlisted\nKd 0.215861 0.001518 1.000000\n"
	for library, want := range map[string]mesh.Colour{
		"# Blender 4.2.0 MTL File: 'top.blend'\n# www.blender.org\n\n" + material: mesh.Hex(0x8005FF),
		"# Blender MTL File: 'None'\n# Material Count: 1\n\n" + material:          mesh.Hex(0x8005FF),
		"# Rhino\n" + material:          mesh.Hex(0x3700FF),
		material + "# Blender, later\n": mesh.Hex(0x3700FF),
	} {
		ways := encodings(t, library)
		for _, way := range [...]string{"plain", "UTF-16", "marked", "CRLF"} {
			model, err := read("a.obj", pyramid, "models/my paints.mtl", ways[way])
			check.OK(t, err)
			side := model.Mesh.Materials[model.Mesh.Faces[2].Material]
			check.Equal(t, way+": "+library, side.Colour.String(), want.String())
		}
	}
}

func TestFaultsInAnOBJNameTheFileAndTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "is empty",
		"<html>":             "no faces",
		"PK\x03\x04\x00\x01": "not text",
		"v 1 2":              "line 1: there are 2 numbers where 3",
		"\r\nv 1 2 nan":      `line 2: "nan" is not a number`,
		"v 1 2 1,234.5":      "is not a number",
		"v 1 2 1e300":        "too large",
		"v 0 0 0\nf 1 1 \\":  "a face has 2 corners",
		"v 0 0 0\nf 1 1 2":   `vertex "2", but there are 1`,
		"v 0 0 0\nf 0 1 1":   `vertex "0"`,

		strings.Repeat("x", 2*maxLineBytes): "longer than",
	} {
		_, err := read("a.obj", text)
		check.Says(t, err, "models/a.obj: ", want)
	}
	_, err := read("a.step", "PK")
	check.Says(t, err, "a.step", "only OBJ, STL and 3MF")
}

func TestLostLooksAreOnlyWarnings(t *testing.T) {
	for library, want := range map[string]string{
		"gone.mtl": `"gone.mtl" is not beside it`, "bad.mtl": "bad.mtl: line 2", "../outside.mtl": "is not beside it",
		"lost.mtl": `"skin.png" is not beside it`, "broken.mtl": "not a PNG or JPEG",
	} {
		model, err := read("a.obj", strings.Replace(pyramid, "my paints.mtl", library, 1), "outside.mtl", paints, "models/bad.mtl", "newmtl a\nKd red",
			"models/lost.mtl", "newmtl unlisted\nmap_Kd skin.png", "models/broken.mtl", "newmtl unlisted\nmap_Kd bad.mtl")
		check.OK(t, err)
		if len(model.Warnings) != 1 || !strings.Contains(model.Warnings[0], want) {
			t.Errorf("%s gives %q", library, model.Warnings)
		}
	}
}

func TestATextureIsFoundAndFollowsItsCornersThroughAFlip(t *testing.T) {
	var skin bytes.Buffer
	check.OK(t, png.Encode(&skin, &image.NRGBA{Pix: []byte{0, 255, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}))
	// The model was renamed with its library, whose old name it still gives.
	model, err := read("new.obj", "mtllib old.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3",
		"models/new.mtl", `newmtl a`+"\nKd 0.8 0.8 0.8\n"+`map_Kd -s 1 1 1 -clamp off D:\art\textures\my skin.png`, "models/textures/my skin.png", skin.String())
	check.OK(t, err)
	material := model.Mesh.Materials[0]
	if model.Pictures[material.Texture] == nil || material.Mean != mesh.Hex(0x00FF00) || len(model.Files) != 3 {
		t.Errorf("the material is %+v, from %q", material, model.Files)
	}
	model.Mesh.Flip()
	for _, v := range model.Mesh.Shade().Vertices {
		check.Equal(t, "a corner's place in the texture", v.UV, mesh.UV{U: v.Position[0], V: 1 - v.Position[1]})
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	model, err := read("a.obj", pyramid)
	check.OK(t, err)
	obj, mtl := EncodeOBJ(model.Mesh.Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) }), "b.mtl")
	again, err := read("b.obj", string(obj), "models/b.mtl", string(mtl))
	check.OK(t, err)
	if !reflect.DeepEqual(again.Mesh, model.Mesh) {
		t.Errorf("got %+v, want %+v", again.Mesh, model.Mesh)
	}
}
