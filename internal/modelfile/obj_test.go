package modelfile

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"gyre/internal/check"
	"gyre/internal/mesh"
	"gyre/units"
)

const pyramid = `mtllib my paints.mtl
v 0 0 0
v 1.5 0 0
v 1.5 0 2
v 0 0 2
v 0 3 0
usemtl Red paint
f 1 2 3 4
usemtl unlisted
f 2 1 5
f 3 2 5
f 4 3 5
f 1 4 5
`

func read(obj string) (*mesh.Mesh, error) {
	return ReadOBJ(fstest.MapFS{
		"models/a.obj":         {Data: []byte(obj)},
		"models/my paints.mtl": {Data: []byte("newmtl Red paint\nKd 1 0 0\nPm 1\nPr 0.25\n")},
		"models/bad.mtl":       {Data: []byte("newmtl a\nKd red\n")},
	}, "models/a.obj", units.Millimetre)
}

func TestAModelReadsTheSameHoweverItIsWritten(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(pyramid)
	check.OK(t, err)
	for name, text := range map[string]string{
		"plain": pyramid, "UTF-16": utf16, "marked": "\uFEFF" + pyramid, "no last line end": strings.TrimSpace(pyramid),
		"CRLF":           strings.ReplaceAll(pyramid, "\n", "\r\n"),
		"comments":       strings.ReplaceAll(pyramid, "\n", " # note\n\n"),
		"tabs":           strings.ReplaceAll(pyramid, " ", " \t"),
		"decimal commas": strings.ReplaceAll(pyramid, "1.5", "1,5"),
		"relative":       strings.Replace(pyramid, "f 2 1 5", "f -4/1/1 -5//1 \\\n-1/1", 1),
	} {
		t.Run(name, func(t *testing.T) {
			m, err := read(text)
			check.OK(t, err)
			check.Equal(t, "watertight", m.Watertight(), true)
			check.Near(t, "volume", m.Weigh([]float64{1, 1}).Mass, 3e-9, 1e-18)
			check.Equal(t, "the base", m.Materials[m.Faces[0].Material], mesh.Material{Name: "Red paint", Colour: mesh.Hex(0xFF0000), Metal: 1, Roughness: 0.25})
			check.Equal(t, "a side", m.Materials[m.Faces[2].Material], plainMaterial("unlisted"))
		})
	}
}

func TestFaultsNameTheFileAndTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                 "no faces",
		"v 1 2":            "line 1: there are 2 numbers where 3",
		"\nv 1 2 nan":      `line 2: "nan" is not a number`,
		"v 0 0 0\nf 1 1":   "line 2: a face has 2 corners",
		"v 0 0 0\nf 1 1 2": `vertex "2", but there are 1`,
		"v 0 0 0\nf 0 1 1": `vertex "0"`,
		"mtllib gone.mtl":  "gone.mtl",
		"mtllib bad.mtl":   "models/bad.mtl: line 2",

		strings.Repeat("x", 2*longestLine): "longer than",
	} {
		_, err := read(text)
		check.Says(t, err, "models/a.obj", want)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	m, err := read(pyramid)
	check.OK(t, err)
	obj, mtl := EncodeOBJ(m, "b.mtl")
	again, err := ReadOBJ(fstest.MapFS{"b.obj": {Data: obj}, "b.mtl": {Data: mtl}}, "b.obj", units.Millimetre)
	check.OK(t, err)
	if !reflect.DeepEqual(again, m) {
		t.Errorf("got %+v, want %+v", again, m)
	}
}
