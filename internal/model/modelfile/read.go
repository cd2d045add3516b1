// Package modelfile reads OBJ models with their MTL materials and pictures, text or binary STL, and 3MF, as modelling
// programs and slicers write them. It writes them too.
package modelfile

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/model/mesh"
)

// The limits of a model.
const (
	MaxBytes     = 200 << 20
	MaxTriangles = 2_000_000

	maxPoints     = 3 * MaxTriangles
	maxCoordinate = 1e12 // the maximum magnitude of a coordinate
)

// A Model is the triangles of a file as they were read: in the file's own unit, and not yet welded or checked.
type Model struct {
	Mesh        *mesh.Mesh
	Pictures    map[string]*image.NRGBA // by the name that a material has for its texture
	Coloured    bool                    // the file gave it colours
	Objects     []string                // the names of the file's objects, which each face's Group indexes; the first is ""
	Millimetres bool                    // the file states its unit, and the points have been converted to millimetres
	Files       []string                // all that were read, the model first
	Warnings    []string
}

// reader is one model being read.
type reader struct {
	Model
	files  fs.FS
	left   int64 // how much of MaxBytes remains for the model and the files that it refers to
	object int32 // the one that new faces belong to
}

// maxObjects is how many objects are told apart. The faces of any further ones belong to the last.
const maxObjects = 4096

// beginObject gives the faces that follow a name. Line ends and the like in it become spaces.
func (r *reader) beginObject(name string) {
	const maxNameLength = 64
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
	if len(r.Objects) < maxObjects && name != r.Objects[r.object] {
		r.object = int32(len(r.Objects))
		r.Objects = append(r.Objects, fmt.Sprintf("%.*s", maxNameLength, name))
	}
}

// Is reports whether a file's name is that of a model.
func Is(name string) bool {
	return slices.Contains([]string{".obj", ".stl", ".3mf"}, strings.ToLower(path.Ext(name)))
}

// Read reads an OBJ, STL or 3MF model, chosen by the name's extension. An error begins with the name. Files that the
// model refers to are looked for only in or under its own folder.
func Read(files fs.FS, name string, report jobs.Report) (*Model, error) {
	r := &reader{Model: Model{Mesh: new(mesh.Mesh), Pictures: map[string]*image.NRGBA{}, Objects: []string{""}}, files: files, left: MaxBytes}
	packed := strings.EqualFold(path.Ext(name), ".3mf")
	opening := report
	if packed { // unpacking is what takes the time
		opening = report.Stage(0, 0)
	}
	err := r.open(name, opening, func(data io.Reader, size int64) error {
		switch {
		case !Is(name):
			return errors.New("only OBJ, STL and 3MF models can be read; export it as one of those")
		case size == 0:
			return errors.New("the file is empty")
		case packed:
			return r.readThreeMF(data, size, report)
		case strings.EqualFold(path.Ext(name), ".stl"):
			return r.readSTL(data, size)
		}
		return r.readOBJ(data)
	})
	if err == nil && len(r.Mesh.Faces) == 0 {
		err = fmt.Errorf("%s: the model has no faces", name)
	}
	if err != nil {
		return nil, err
	}
	return &r.Model, nil
}

// open opens a file, passes it to read, and prefixes any error with the file's name.
func (r *reader) open(name string, report jobs.Report, read func(data io.Reader, size int64) error) error {
	file, size, err := datafile.Open(r.files, name, r.left)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // closing a file that was only read cannot lose data
	r.left -= size
	r.Files = append(r.Files, name)
	if err := read(bufio.NewReaderSize(&progressReader{io.LimitReader(file, size), report, size, 0}, 1<<16), size); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// A progressReader reports the share of a file that has been read, and stops when the job is cancelled.
type progressReader struct {
	io.Reader
	report     jobs.Report
	size, done int64
}

func (w *progressReader) Read(buffer []byte) (int, error) {
	if err := w.report(float64(w.done) / float64(max(1, w.size))); err != nil {
		return 0, err
	}
	n, err := w.Reader.Read(buffer)
	w.done += int64(n)
	return n, err
}

// maxWarnings limits the warnings for one model, since a file can refer to any number of missing files.
const maxWarnings = 5

func (r *reader) warn(text string) {
	if len(r.Warnings) < maxWarnings && !slices.Contains(r.Warnings, text) {
		r.Warnings = append(r.Warnings, text)
	}
}

// find locates a file that the model refers to. The reference may come from another machine, so it may have
// backslashes, folders that do not exist here, or different letter case.
func (r *reader) find(named string) (name string, found bool) {
	folder := path.Dir(r.Files[0])
	named = path.Clean(strings.ReplaceAll(strings.Trim(named, `"`), `\`, "/"))
	for _, place := range [...]string{path.Dir(named), ".", path.Base(path.Dir(named)), "textures"} {
		if !fs.ValidPath(place) {
			continue
		}
		place = path.Join(folder, place)
		name = path.Join(place, path.Base(named))
		if info, err := fs.Stat(r.files, name); err == nil && !info.IsDir() {
			return name, true
		}
		entries, _ := fs.ReadDir(r.files, place) // a folder that cannot be listed has no match
		for _, entry := range entries {
			if !entry.IsDir() && strings.EqualFold(entry.Name(), path.Base(named)) {
				return path.Join(place, entry.Name()), true
			}
		}
	}
	return "", false
}

var errTooMany = errors.New("the model has more than the limit of 2 million triangles")
