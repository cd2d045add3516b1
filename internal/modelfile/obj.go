package modelfile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/geom"
	"gyre/internal/mesh"
	"gyre/units"
)

// ReadOBJ reads a model whose coordinates are in the given unit, with the
// materials of the MTL files that it names. Normals and texture coordinates are ignored.
func ReadOBJ(files fs.FS, name string, unit units.Length) (*mesh.Mesh, error) {
	r := objReader{files: files, folder: path.Dir(name), unit: float64(unit), material: -1}
	if err := readStatements(files, name, r.statement); err != nil {
		return nil, err
	}
	if len(r.mesh.Faces) == 0 {
		return nil, fmt.Errorf("%s: the model has no faces", name)
	}
	return &r.mesh, nil
}

type objReader struct {
	files    fs.FS
	folder   string
	unit     float64
	library  []mesh.Material
	mesh     mesh.Mesh
	material int32
	corners  []int32
}

func (r *objReader) statement(keyword string, words []string) error {
	switch keyword {
	case "v":
		var p [3]float64
		err := readNumbers(words, p[:])
		r.mesh.Points = append(r.mesh.Points, geom.V(p[0], p[1], p[2]).Scale(r.unit))
		return err
	case "f":
		return r.face(words)
	case "usemtl":
		r.use(strings.Join(words, " "))
	case "mtllib":
		materials, err := readMTL(r.files, path.Join(r.folder, strings.Join(words, " ")))
		r.library = append(r.library, materials...)
		return err
	}
	return nil
}

func (r *objReader) use(name string) {
	named := func(m mesh.Material) bool { return m.Name == name }
	if !slices.ContainsFunc(r.mesh.Materials, named) {
		material := plainMaterial(name)
		if i := slices.IndexFunc(r.library, named); i >= 0 {
			material = r.library[i]
		}
		r.mesh.Materials = append(r.mesh.Materials, material)
	}
	r.material = int32(slices.IndexFunc(r.mesh.Materials, named))
}

// mostCorners bounds a polygon, since splitting one takes quadratic time or worse.
const mostCorners = 1024

func (r *objReader) face(words []string) error {
	if len(words) < 3 || len(words) > mostCorners {
		return fmt.Errorf("a face has %d corners; it must have from 3 to %d", len(words), mostCorners)
	}
	r.corners = r.corners[:0]
	count := len(r.mesh.Points)
	for _, word := range words {
		digits, _, _ := strings.Cut(word, "/")
		index, err := strconv.Atoi(digits)
		if index < 0 { // counted back from the latest vertex
			index += count + 1
		}
		if err != nil || index < 1 || index > count {
			return fmt.Errorf("a face names vertex %.32q, but there are %d", digits, count)
		}
		r.corners = append(r.corners, int32(index-1))
	}
	if r.material < 0 {
		r.use("")
	}
	triangles := [][3]int{{0, 1, 2}}
	if len(r.corners) > 3 {
		triangles = mesh.Triangulate(r.flatten())
	}
	for _, t := range triangles {
		r.mesh.Faces = append(r.mesh.Faces, mesh.Face{
			Corners: [3]int32{r.corners[t[0]], r.corners[t[1]], r.corners[t[2]]}, Material: r.material,
		})
	}
	return nil
}

// flatten lays the face in hand into its own plane.
func (r *objReader) flatten() []mesh.Point2 {
	var normal geom.Vec
	for i, corner := range r.corners {
		normal = normal.Add(r.mesh.Points[corner].Cross(r.mesh.Points[r.corners[(i+1)%len(r.corners)]]))
	}
	u := normal.Unit().Perpendicular()
	v := normal.Unit().Cross(u)
	polygon := make([]mesh.Point2, len(r.corners))
	for i, corner := range r.corners {
		polygon[i] = mesh.Point2{X: r.mesh.Points[corner].Dot(u), Y: r.mesh.Points[corner].Dot(v)}
	}
	return polygon
}
