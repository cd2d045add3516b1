package printing

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
)

// Format is a kind of file for a slicer.
type Format uint8

// The formats.
const (
	ThreeMF Format = iota
	STL
)

func (f Format) String() string { return [...]string{"3MF", "STL"}[f] }

// Extension returns the end of a file's name, with its dot.
func (f Format) Extension() string { return "." + strings.ToLower(f.String()) }

// Untested is said wherever a print is offered.
const Untested = "None of these has been printed yet, so the fit is untested."

// Encode returns one file of all the pieces, side by side on the bed.
func (k *Kit) Encode(format Format) ([]byte, error) {
	bodies := k.plate()
	if format == ThreeMF {
		return modelfile.Encode3MF(k.source.Name, "A spinning top from Gyre. "+Untested, bodies)
	}
	all := new(mesh.Mesh)
	for _, body := range bodies {
		all.Add(body.Mesh)
	}
	return modelfile.EncodeSTL(all), nil
}

// plate lays the pieces in a row on the plane y = 0. In a file, where z is up, every coordinate is then positive.
func (k *Kit) plate() (bodies []modelfile.Body) {
	const (
		spacing = 8e-3  // m between two pieces, which leaves room for a brim
		margin  = 20e-3 // m from the corner of the bed
	)
	widest := 0.0
	for _, piece := range k.Pieces {
		_, _, radius := piece.Mesh.Extent()
		widest = max(widest, radius)
	}
	edge := margin
	for _, piece := range k.Pieces {
		m := piece.Mesh
		if piece.Inverted {
			m = m.Moved(func(p geom.Vec) geom.Vec { return geom.V(p.X, -p.Y, -p.Z) }) // half a turn, which keeps its hand
		}
		low, _, radius := m.Extent()
		m = m.Moved(geom.V(edge+radius, -low, -margin-widest).Add)
		roundApart(m)
		bodies = append(bodies, modelfile.Body{Name: fmt.Sprintf("%s %s", k.source.Name, piece.Name), Colour: piece.Colour, Mesh: m})
		edge += float64(2*radius) + spacing
	}
	return bodies
}

// roundApart rounds a mesh's points to about a micrometre, and parts any that then coincide. An STL file has no indices, so
// two points in one place would be read as one, and the surface as pinched.
func roundApart(m *mesh.Mesh) {
	const perMetre = 1024e3 // a power of two to the millimetre, which an STL file holds exactly
	taken := make(map[geom.Vec]bool, len(m.Points))
	for i, p := range m.Points {
		p = geom.V(math.Round(p.X*perMetre), math.Round(p.Y*perMetre), math.Round(p.Z*perMetre))
		for taken[p] {
			p.X++
		}
		taken[p] = true
		m.Points[i] = p.Scale(1 / perMetre)
	}
}

// FileStem makes the start of a file's name from a top's name. It keeps letters and digits, and joins the words with
// hyphens, so it is safe in any file system and any shell.
func FileStem(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	if len(words) == 0 {
		return "top"
	}
	return strings.Join(words, "-")
}
