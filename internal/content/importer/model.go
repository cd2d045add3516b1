// Package importer turns a player's 3D model into a part. It reads and repairs the mesh, guesses its unit and spin
// axis, and warns of each defect and its effect on the mass and inertia.
package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/model/modelfile"
	"gyre/internal/model/repair"
)

// A Model is a model file that has been read and repaired. It is immutable.
type Model struct {
	Name     string
	solid    *repair.Solid
	pictures map[string]*image.NRGBA
	coloured bool
	files    []string
	warnings []string
}

// Load reads a model. Errors begin with its name.
func Load(files fs.FS, name string, report jobs.Report) (*Model, error) {
	read, err := modelfile.Read(files, name, report.Stage(0, 0.5))
	if err != nil {
		return nil, err
	}
	solid, err := repair.Repair(read.Mesh, report.Stage(0.5, 1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	m := &Model{name, solid, read.Pictures, read.Coloured, read.Files, read.Warnings}
	if solid.Flipped > 0 {
		m.warnings = append(m.warnings, fmt.Sprintf("%s pointed inward, and got turned. The figures are not affected.", count(solid.Flipped, "face")))
	}
	if solid.Holes > 0 {
		m.warnings = append(m.warnings, fmt.Sprintf(
			"It is not watertight: %s (%.2g%% of the surface) got a flat patch. If the surface was not flat there, the mass and inertia are off.",
			count(solid.Holes, "hole"), 100*solid.Patched))
	}
	if solid.Overlap > 0 {
		m.warnings = append(m.warnings, fmt.Sprintf(
			"Bodies overlap by %.1f%% of the volume. That is weighed once, as it would print, to about 1%%; the area counts the hidden faces too.",
			100*solid.Overlap))
	}
	return m, nil
}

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
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil || len(archive.File) == 0 {
		return nil, errors.New("the kept copy of the model is damaged")
	}
	return Load(archive, archive.File[0].Name, report)
}
