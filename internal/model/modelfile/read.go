// Package modelfile reads OBJ models with their MTL materials and pictures, and
// text or binary STL, as modelling programs write them. It writes OBJ and STL.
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

	maxPoints = 3 * MaxTriangles
	largest   = 1e12 // coordinate
)

// Model is a file's triangles, in its own unit and not yet joined or checked.
type Model struct {
	Mesh     *mesh.Mesh
	Pictures map[string]*image.NRGBA // by the name that a material has for its texture
	Coloured bool                    // an MTL file gave it colours
	Files    []string                // all that were read, the model first
	Warnings []string
}

// reader is one model being read.
type reader struct {
	Model
	files fs.FS
	left  int64 // bytes, for the model and the files that it names together
}

// Is reports whether a file's name is that of a model.
func Is(name string) bool {
	return slices.Contains([]string{".obj", ".stl"}, strings.ToLower(path.Ext(name)))
}

// Read reads a model by its name's ending. Errors begin with the name. Of the
// files that it names, only those in or under its own folder are looked for.
func Read(files fs.FS, name string, report jobs.Report) (*Model, error) {
	r := &reader{Model: Model{Mesh: new(mesh.Mesh), Pictures: map[string]*image.NRGBA{}}, files: files, left: MaxBytes}
	err := r.open(name, report, func(data io.Reader, size int64) error {
		switch {
		case !Is(name):
			return errors.New("only OBJ and STL models can be read; export it as one of those")
		case size == 0:
			return errors.New("the file is empty")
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

// open hands a file to read, and puts its name in front of any error.
func (r *reader) open(name string, report jobs.Report, read func(data io.Reader, size int64) error) error {
	file, size, err := datafile.Open(r.files, name, r.left)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	r.left = r.left - size
	r.Files = append(r.Files, name)
	if err := read(bufio.NewReaderSize(&watched{io.LimitReader(file, size), report, size, 0}, 1<<16), size); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// watched reports the share that has been read.
type watched struct {
	io.Reader
	report     jobs.Report
	size, done int64
}

func (w *watched) Read(buffer []byte) (int, error) {
	if err := w.report(float64(w.done) / float64(max(1, w.size))); err != nil {
		return 0, err
	}
	n, err := w.Reader.Read(buffer)
	w.done += int64(n)
	return n, err
}

// maxWarnings bounds them, since a file can name any number of others.
const maxWarnings = 5

func (r *reader) warn(text string) {
	if len(r.Warnings) < maxWarnings && !slices.Contains(r.Warnings, text) {
		r.Warnings = append(r.Warnings, text)
	}
}

// find looks for a file that the model names. The name may come from another
// machine, with its slashes, its folders and its idea of capitals.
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
		entries, _ := fs.ReadDir(r.files, place) // one that cannot be listed has no match
		for _, entry := range entries {
			if !entry.IsDir() && strings.EqualFold(entry.Name(), path.Base(named)) {
				return path.Join(place, entry.Name()), true
			}
		}
	}
	return "", false
}

var errTooMany = errors.New("the model has more than the limit of 2 million triangles")
