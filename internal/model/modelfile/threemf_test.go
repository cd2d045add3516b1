package modelfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"maps"
	"slices"
	"strings"
	"testing"

	"gyre/internal/base/datafile"
	"gyre/internal/testing/check"
)

// corner is a tetrahedron with a volume of 1.
const corner = `<mesh><vertices>
<vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="2" z="0"/><vertex x="0" y="0" z="3"/>
</vertices><triangles>
<triangle v1="0" v2="2" v3="1"/><triangle v1="0" v2="1" v3="3"/><triangle v1="1" v2="2" v3="3"/><triangle v1="0" v2="3" v3="2"/>
</triangles></mesh>`

const (
	rootEntry = "3D/3dmodel.model"
	firstItem = `<item objectid="1"/>`
)

// entries is an archive's content, by name.
type entries map[string]string

func (e entries) zipped(t testing.TB) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(e)) {
		check.OK(t, datafile.AddToZip(archive, name, []byte(e[name])))
	}
	check.OK(t, archive.Close())
	return packed.String()
}

func document(resources, items string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>` + "\n<model><resources>" + resources + "</resources><build>" + items + "</build></model>\n"
}

func object(attributes, content string) string {
	return "<object " + attributes + ">" + content + "</object>"
}

func plainDocument() string { return document(object(`id="1"`, corner), firstItem) }

func withUnit(unit string) string {
	return strings.Replace(plainDocument(), "<model>", `<model unit="`+unit+`">`, 1)
}

func transformed(matrix string) string {
	return document(object(`id="1"`, corner), `<item objectid="1" transform="`+matrix+`"/>`)
}

// A threeMFCase is an archive with the volume that it holds, in mm³, and the names of the objects that have faces.
type threeMFCase struct {
	entries
	volume          float64
	names, warnings string
}

func slicerProjects() map[string]threeMFCase {
	twice := strings.Replace(corner, "</triangles>", corner[strings.Index(corner, "<triangle "):strings.Index(corner, "</mesh>")], 1)
	volumes := func(role string) string {
		return `<config><object id="1"><metadata type="object" key="name" value="Top"/>
<volume firstid="0" lastid="3"><metadata type="volume" key="name" value="Ring"/><metadata key="volume_type" value="ModelPart"/></volume>
<volume firstid="4" lastid="7">` + role + `</volume></object></config>`
	}
	project := func(role string) entries {
		return entries{rootEntry: document(object(`id="1"`, twice), firstItem), "Metadata/Slic3r_PE_model.config": volumes(role)}
	}
	two := firstItem + `<item objectid="2"/>`
	return map[string]threeMFCase{
		"a modifier among volumes": {project(`<metadata key="volume_type" value="ParameterModifier"/>`), 1, "Ring", "left out"},
		"an old modifier":          {project(`<metadata key="modifier" value="1"/>`), 1, "Ring", "left out"},
		"a negative volume":        {project(`<metadata key="volume_type" value="NegativeVolume"/>`), 1, "Ring", "not cut out"},
		"two solid volumes":        {project(""), 2, "Ring Top", ""},
		"a modifier among parts": {entries{
			rootEntry: document(object(`id="3"`, `<components><component p:path="/3D/a b.model" objectid="1"/>
<component p:path="/3D/a%20b.model" objectid="2"/></components>`), `<item objectid="3"/>`),
			"3D/a b.model": document(object(`id="1"`, corner)+object(`id="2"`, corner), ""),
			"Metadata/model_settings.config": `<config><object id="3"><part id="1" subtype="normal_part"><metadata key="name" value="Tip"/></part>
<part id="2" subtype="support_blocker"/></object><plate><metadata key="name" value="Plate"/></plate></config>`,
		}, 1, "Tip", "left out"},
		"a modifier by metadata": {entries{rootEntry: document(object(`id="1"`, corner)+
			object(`id="2"`, `<metadatagroup><metadata name="cura:infill_mesh">True</metadata></metadatagroup>`+corner), two)}, 1, "", "left out"},
		"a support": {entries{rootEntry: document(object(`id="1"`, corner)+object(`id="2" type="support"`, corner), two)}, 1, "", "left out"},
		"an unprinted item": {
			entries{rootEntry: document(object(`id="1"`, corner), firstItem+`<item objectid="1" printable="0"/>`)}, 1, "", "left out",
		},
	}
}

func threeMFCases() map[string]threeMFCase {
	nested := object(`id="1" name="Inner"`, corner) +
		object(`id="2"`, `<components><component objectid="1" transform="2 0 0 0 1 0 0 0 1 5 0 0"/><component objectid="1"/></components>`)
	cases := map[string]threeMFCase{
		"plain":       {entries: entries{rootEntry: plainDocument()}, volume: 1},
		"centimetres": {entries: entries{rootEntry: withUnit("centimeter")}, volume: 1000},
		"inches":      {entries: entries{rootEntry: withUnit("inch")}, volume: 25.4 * 25.4 * 25.4},
		"microns":     {entries: entries{rootEntry: withUnit("micron")}, volume: 1e-9},
		"scaled":      {entries: entries{rootEntry: transformed("2 0 0 0 2 0 0 0 2 9 9 0")}, volume: 8},
		"mirrored":    {entries: entries{rootEntry: transformed("-1 0 0 0 1 0 0 0 1 0 0 0")}, volume: 1},
		"nested":      {entries{rootEntry: document(nested, `<item objectid="2" transform="1 0 0 0 3 0 0 0 1 0 0 0"/>`)}, 9, "Inner", ""},
		"another root": {entries: entries{
			"3d/Top.MODEL": plainDocument(), "_rels/.rels": `<Relationships><Relationship Target="/3D/top.model" Type="http://x/3dmodel"/></Relationships>`,
		}, volume: 1},
	}
	maps.Copy(cases, slicerProjects())
	return cases
}

func TestA3MFReadsAsItsProgramMeantIt(t *testing.T) {
	cases := threeMFCases()
	for name, text := range encodings(t, plainDocument()) {
		cases[name] = threeMFCase{entries: entries{rootEntry: text}, volume: 1}
	}
	delete(cases, "padded") // XML allows no control characters
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			model, err := read("A.3MF", c.zipped(t))
			check.OK(t, err)
			var names []string
			for _, f := range model.Mesh.Faces {
				names = append(names, model.Objects[f.Group])
			}
			check.Near(t, "volume", model.Mesh.Moments(nil).Mass/c.volume, 1, 1e-9)
			check.Equal(t, "names", strings.Join(slices.Compact(names), " "), c.names)
			if told := strings.Join(model.Warnings, ""); !strings.Contains(told, c.warnings) || told != "" && c.warnings == "" {
				t.Errorf("the warnings are %q, want %q", told, c.warnings)
			}
		})
	}
}

func TestAComponentIsPlacedBeforeItsItem(t *testing.T) {
	resources := object(`id="1"`, corner) + object(`id="2"`, `<components><component objectid="1" transform="1 0 0 0 1 0 0 0 1 5 0 0"/></components>`)
	quarterTurn := `<item objectid="2" transform="0 1 0 -1 0 0 0 0 1 0 0 7"/>`
	text := strings.Replace(document(resources, quarterTurn), "<model>", `<model unit="centimeter">`, 1)
	model, err := read("a.3mf", entries{rootEntry: text}.zipped(t))
	check.OK(t, err)
	check.Equal(t, "the corner that was at (1, 0, 0)", fmt.Sprint(model.Mesh.Points[1]), "{0 60 70}")
}

func colouredArchive(t testing.TB) entries {
	t.Helper()
	var picture bytes.Buffer
	check.OK(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	painted := strings.NewReplacer(`v3="1"`, `v3="1" pid="6" p1="0"`, `v3="2"`, `v3="2" pid="8" p1="0" p2="1" p3="0"`).Replace(corner)
	return entries{"3D/t.png": picture.String(), rootEntry: document(`
<basematerials id="5"><base name="PLA" displaycolor="#000000"/><base name="Steel" displaycolor="#FF0000FF"/></basematerials>
<m:colorgroup id="6"><m:color color="#00ff00"/></m:colorgroup><m:texture2d id="7" path="/3D/t.png"/>
<m:texture2dgroup id="8" texid="7"><m:tex2coord u="0" v="0"/><m:tex2coord u="0.5" v="1"/></m:texture2dgroup>`+
		object(`id="1" pid="5" pindex="1"`, painted), firstItem)}
}

func TestA3MFKeepsItsColours(t *testing.T) {
	model, err := read("a.3mf", colouredArchive(t).zipped(t))
	check.OK(t, err)
	var looks []string
	for _, f := range model.Mesh.Faces {
		material := model.Mesh.Materials[f.Material]
		looks = append(looks, fmt.Sprint(material.Name, material.Colour, material.Texture))
	}
	check.Equal(t, "looks", strings.Join(looks, " "), "#00FF00 Steel#FF0000 Steel#FF0000 #FFFFFF3d/t.png")
	check.Equal(t, "places in the picture", fmt.Sprint(model.Mesh.FaceUVs), "[[{0 1} {0.5 0} {0 1}]]")
	check.Equal(t, "coloured", model.Coloured, true)
}

// doubling returns a document whose components stand for 2^levels copies of an object.
func doubling(levels int, content string) string {
	resources := object(`id="0"`, content)
	for level := range levels {
		component := fmt.Sprintf(`<component objectid="%d"/>`, level)
		resources += object(fmt.Sprintf(`id="%d"`, level+1), "<components>"+component+component+"</components>")
	}
	return document(resources, fmt.Sprintf(`<item objectid="%d"/>`, levels))
}

func TestABad3MFIsRefusedWithItsCause(t *testing.T) {
	edited := func(old, with string) string { return strings.Replace(plainDocument(), old, with, 1) }
	for want, text := range map[string]string{
		`line 5: a triangle names vertex "9"`: edited(`v2="2"`, `v2="9"`),
		`"NaN" is not a number`:               edited(`x="1"`, `x="NaN"`),
		`unknown unit "cubit"`:                withUnit("cubit"),
		"in a transform":                      transformed("1 0 0"),
		"too far out":                         transformed("1e12 0 0 0 1e12 0 0 0 1e12 0 0 0"),
		`object "7", which it does not hold`:  edited(`objectid="1"`, `objectid="7"`),
		`"3d/b.model" is missing`:             edited(`objectid="1"`, `objectid="1" p:path="/3D/b.model"`),
		"contains itself":                     document(object(`id="1"`, `<components><component objectid="1"/></components>`), firstItem),
		"100,000 objects":                     doubling(60, corner),
		"build plate is empty":                document(object(`id="1"`, corner), ""),
		"only supports":                       edited(`id="1"`, `id="1" type="support"`),
		"cut short":                           edited("</model>", ""),
	} {
		_, err := read("a.3mf", entries{rootEntry: text}.zipped(t))
		check.Says(t, err, "a.3mf: ", want)
	}
	whole := entries{rootEntry: plainDocument()}.zipped(t)
	for length := range len(whole) {
		_, err := read("a.3mf", whole[:length])
		check.Says(t, err, "a.3mf: ")
	}
}

func TestA3MFThatUnpacksPastTheLimitIsRefusedUnread(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: rootEntry, Method: zip.Deflate, UncompressedSize64: MaxBytes + 1})
	check.OK(t, errors.Join(err, archive.Close()))
	_, err = read("a.3mf", packed.String())
	check.Says(t, err, "a.3mf: ", "unpacks to more than the limit of 200 MB")
}

// Fuzz3MF checks that any archive is refused by name, or gives a mesh whose indices are all in range. It mutates the
// entries and not the archive's bytes, which a checksum guards.
func Fuzz3MF(f *testing.F) {
	seeds := []entries{colouredArchive(f), {rootEntry: doubling(3, corner)}}
	for _, c := range threeMFCases() {
		seeds = append(seeds, c.entries)
	}
	for _, e := range seeds {
		f.Add(e[rootEntry], e["3D/a b.model"], e["Metadata/Slic3r_PE_model.config"]+e["Metadata/model_settings.config"], e["_rels/.rels"])
	}
	picture := seeds[0]["3D/t.png"]
	f.Fuzz(func(t *testing.T, root, other, settings, relationships string) {
		archive := entries{rootEntry: root, "3D/a b.model": other, slicerPartsFile: settings, "_rels/.rels": relationships, "3D/t.png": picture}
		model, err := read("a.3mf", archive.zipped(t))
		if err != nil {
			check.Says(t, err, "a.3mf: ")
			return
		}
		m := model.Mesh
		for _, face := range m.Faces {
			if int(face.Group) >= len(model.Objects) || !m.Normal(face).Finite() {
				t.Fatalf("face %v is not valid", face)
			}
			if texture := m.Materials[face.Material].Texture; texture != "" && model.Pictures[texture] == nil {
				t.Fatalf("the picture %q is missing", texture)
			}
		}
	})
}
