// Package importer turns a player's 3D models into parts and whole tops. It reads and repairs a mesh, divides it into
// pieces and bodies, guesses what each is and how it stands, and weighs it as it would be printed. It warns of each
// defect and its effect on the mass and inertia, and says which guesses are doubtful.
package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"sync"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/modelfile"
	"gyre/internal/model/repair"
)

// A Model is a model file that has been read and repaired. It is immutable.
type Model struct {
	Name   string
	Pieces []*Piece // the things that lie side by side in it, the largest first; there is at least one

	together, released func() (*Piece, error)

	objects     []string
	pictures    map[string]*image.NRGBA
	coloured    bool
	millimetres bool // the file states its unit
	files       []string
	warnings    []string
	strays      []string // warnings of what was dropped
}

// Load reads a model. Errors begin with its name.
func Load(files fs.FS, name string, report jobs.Report) (*Model, error) {
	read, err := modelfile.Read(files, name, report.Stage(0, 0.5))
	if err != nil {
		return nil, err
	}
	m := &Model{
		Name: name, objects: read.Objects, pictures: read.Pictures, coloured: read.Coloured, millimetres: read.Millimetres,
		files: read.Files, warnings: read.Warnings,
	}
	shells, err := repair.Close(read.Mesh, report.Stage(0.5, 0.8))
	if err == nil {
		err = m.divide(shells, shells.Layout(), report.Stage(0.8, 1))
	}
	if shells != nil && errors.Is(err, repair.ErrHollow) { // loose faces may enclose something only all together
		err = m.divide(shells, repair.Layout{Pieces: [][]int32{shells.All()}}, report.Stage(1, 1))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return m, nil
}

// divide makes the model's pieces.
func (m *Model) divide(shells *repair.Shells, layout repair.Layout, report jobs.Report) error {
	var kept []int32
	for i, chosen := range layout.Pieces {
		solid, err := shells.Solid(chosen)
		if errors.Is(err, repair.ErrHollow) && i > 0 {
			layout.Specks++
			continue
		}
		if err = cmp.Or(err, report(float64(i+1)/float64(len(layout.Pieces)))); err != nil {
			return err
		}
		m.Pieces = append(m.Pieces, m.newPiece(solid, len(m.Pieces)+1))
		kept = append(kept, chosen...)
	}
	m.together = m.lazyPiece(Together, func() (*repair.Solid, error) { return shells.Solid(kept) })
	m.released = m.lazyPiece(asReleased, shells.AsReleased)
	if layout.Specks > 0 {
		m.strays = append(m.strays, fmt.Sprintf("%s, too small or too flat to be a body, got dropped.", count(layout.Specks, "loose speck")))
	}
	if layout.Grounds > 0 {
		m.strays = append(m.strays, "The ground plane that it stood on got dropped.")
	}
	return nil
}

func (m *Model) lazyPiece(number int, build func() (*repair.Solid, error)) func() (*Piece, error) {
	return sync.OnceValues(func() (*Piece, error) {
		solid, err := build()
		if err != nil {
			return nil, err
		}
		return m.newPiece(solid, number), nil
	})
}

// Piece returns the piece with a number, as Choices.Piece has it.
func (m *Model) Piece(number int) (*Piece, error) {
	switch {
	case number == asReleased:
		return m.released()
	case number == Together && len(m.Pieces) == 1:
		return m.Pieces[0], nil
	case number == Together:
		return m.together()
	case number < 1 || number > len(m.Pieces):
		return nil, fmt.Errorf("it has %s, and none is number %d", count(len(m.Pieces), "piece"), number)
	}
	return m.Pieces[number-1], nil
}

// Kind guesses what the model's largest piece is.
func (m *Model) Kind() parts.Kind { return m.Pieces[0].guess().Kind }

// Decide guesses all the choices for using the model's largest piece as a kind of part.
func (m *Model) Decide(kind parts.Kind) Choices { return m.Pieces[0].Decide(kind) }

// Title returns the model's file name without its folder or extension.
func (m *Model) Title() string { return strings.TrimSuffix(path.Base(m.Name), path.Ext(m.Name)) }

func count(n int, what string) string {
	if n == 1 {
		return "1 " + what
	}
	return fmt.Sprintf("%d %ss", n, what)
}

// Pack copies the files that the model was read from into one zip archive, the
// model first. The same files always give the same bytes.
func (m *Model) Pack(files fs.FS, report jobs.Report) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i, name := range m.files {
		data, err := datafile.ReadFile(files, name, modelfile.MaxBytes)
		if err == nil {
			err = errors.Join(datafile.AddToZip(archive, name, data), report(float64(i+1)/float64(len(m.files))))
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Unpack loads a model from an archive made by Pack.
func Unpack(packed []byte, report jobs.Report) (*Model, error) {
	size := int64(len(packed))
	archive, err := datafile.OpenZip(bytes.NewReader(packed), size)
	if err != nil || len(archive.File) == 0 {
		return nil, errors.New("the kept copy of the model is damaged")
	}
	if err := datafile.CheckUnpacked(archive, "", datafile.UnpackedLimit(size)); err != nil {
		return nil, fmt.Errorf("the kept copy of the model is damaged: %w", err)
	}
	return Load(archive, archive.File[0].Name, report)
}
