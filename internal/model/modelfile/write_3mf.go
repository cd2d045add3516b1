package modelfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"

	"gyre/internal/base/datafile"
	"gyre/internal/model/mesh"
)

// A Body is one closed mesh for Encode3MF, with the name and the colour that a slicer shows for it.
type Body struct {
	Name   string
	Colour mesh.Colour
	Mesh   *mesh.Mesh
}

// The two files that tell a reader where the archive's model is.
const (
	packageTypes = xml.Header + `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
 <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
 <Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
`
	packageRelationships = xml.Header + `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
 <Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
`
)

// Encode3MF returns a 3MF file with an object for each body, in millimetres to a tenth of a micrometre, with z up.
func Encode3MF(title, description string, bodies []Body) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := errors.Join(
		datafile.AddToZip(archive, "[Content_Types].xml", []byte(packageTypes)),
		datafile.AddToZip(archive, "_rels/.rels", []byte(packageRelationships)),
		datafile.AddToZip(archive, "3D/3dmodel.model", encodeModelXML(title, description, bodies)),
		archive.Close())
	return packed.Bytes(), err
}

func encodeModelXML(title, description string, bodies []Body) []byte {
	const firstObject = 2 // the materials have the id 1
	text := fmt.Appendf([]byte(xml.Header), `<model unit="millimeter" xml:lang="en" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<metadata name="Title">%s</metadata>
<metadata name="Description">%s</metadata>
<metadata name="Application">Gyre</metadata>
<resources>
<basematerials id="1">
`, escapeXML(title), escapeXML(description))
	for _, body := range bodies {
		rgb, _ := (&mesh.Material{Colour: body.Colour}).Pack()
		text = fmt.Appendf(text, "<base name=\"%s\" displaycolor=\"#%X\"/>\n", escapeXML(body.Name), rgb[:3])
	}
	text = append(text, "</basematerials>\n"...)
	for i, body := range bodies {
		text = fmt.Appendf(text, "<object id=\"%d\" name=\"%s\" type=\"model\" pid=\"1\" pindex=\"%d\">\n", firstObject+i, escapeXML(body.Name), i)
		text = append(appendMeshXML(text, body.Mesh), "</object>\n"...)
	}
	text = append(text, "</resources>\n<build>\n"...)
	for i := range bodies {
		text = fmt.Appendf(text, "<item objectid=\"%d\"/>\n", firstObject+i)
	}
	return append(text, "</build>\n</model>\n"...)
}

func appendMeshXML(text []byte, m *mesh.Mesh) []byte {
	text = append(text, "<mesh>\n<vertices>\n"...)
	for _, p := range m.Points {
		p = p.Scale(1e3)
		text = fmt.Appendf(text, "<vertex x=\"%.4f\" y=\"%.4f\" z=\"%.4f\"/>\n", p.X, -p.Z, p.Y)
	}
	text = append(text, "</vertices>\n<triangles>\n"...)
	for _, f := range m.Faces {
		text = fmt.Appendf(text, "<triangle v1=\"%d\" v2=\"%d\" v3=\"%d\"/>\n", f.Corners[0], f.Corners[1], f.Corners[2])
	}
	return append(text, "</triangles>\n</mesh>\n"...)
}

func escapeXML(text string) string {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(text)) // a buffer's writes do not fail
	return escaped.String()
}
