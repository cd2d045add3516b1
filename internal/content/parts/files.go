// Package parts is the catalogue. It weighs and measures parts from their
// meshes, and assembles them into tops and stadiums for the physics.
package parts

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/model/mesh"
	"gyre/internal/model/shape"
	"gyre/units"
)

// Kind is a part's place in a top, from the top down.
type Kind int

// The kinds of part.
const (
	Layer Kind = iota
	Disc
	Driver
	Kinds = 3

	// WholeTop is the kind of an imported top in one piece, which takes all three places; see Top.Fill.
	WholeTop Kind = Kinds
)

// KindNames returns the name of each of the three places, in order.
func KindNames() []string { return []string{"layer", "disc", "driver"} }

func (k Kind) String() string { return append(KindNames(), "top")[k] }

// An Entry is the id, name and description of an item in the catalogue. Saved files refer to ids, so an id never
// changes.
type Entry struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	About string `json:"about"`
}

func (e *Entry) id() string { return e.ID }

// A material is the physical properties and the appearance of a substance, from materials.json.
type material struct {
	Entry
	Density       units.Density `json:"density"`
	TipFriction   units.Ratio   `json:"tip_friction"`   // on a stadium's floor
	BladeFriction units.Ratio   `json:"blade_friction"` // on another blade
	Restitution   units.Ratio   `json:"restitution"`
	Colour        mesh.Colour   `json:"colour"`
	Paint         int           `json:"paint"` // 1 or 2: the top's first or second colour replaces Colour
	Metal         float32       `json:"metal"`
	Roughness     float32       `json:"roughness"`
	Emission      float32       `json:"emission"`
}

func (m *material) look() mesh.Material {
	return mesh.Material{Name: m.ID, Colour: m.Colour, Metal: m.Metal, Roughness: m.Roughness, Emission: m.Emission}
}

// Design is a part as the catalogue defines it.
type Design struct {
	Entry
	Kind Kind
	// The burst lock's preload and capacity. A top's values are the sum of its layer's (the teeth) and its
	// driver's (the spring).
	Preload float64 `json:"preload_mNms"`
	Lock    float64 `json:"lock_mNms"`
	// Drivers only: the lever arms of the tip's drilling friction and of its rolling resistance.
	Patch   float64       `json:"patch_mm"`
	Rolling float64       `json:"rolling_mm"`
	Drawing shape.Drawing `json:"drawing"`

	Signature Signature `json:"signature,omitzero"` // layers and drivers only; see Part.Mechanism
}

// Model returns the path of the part's OBJ file among the assets.
func (d *Design) Model() string { return fmt.Sprintf("models/%s-%s.obj", d.Kind, d.ID) }

// recipe is a stock top as the catalogue defines it.
type recipe struct {
	Entry
	Type    string        `json:"type"`
	Parts   [Kinds]string `json:"parts"`
	Colours [2]Paint      `json:"colours"`

	DriverSignature bool `json:"driver_signature,omitzero"`
}

// An Index is the catalogue's JSON definitions, before any model has been read or measured.
type Index struct {
	Designs   []*Design
	Stadiums  []*StadiumDesign // the default first
	materials []*material
	recipes   []*recipe
	tuneUps   []*TuneUp
}

// ReadIndex reads the JSON files in the folder catalogue.
func ReadIndex(files fs.FS) (*Index, error) {
	x := new(Index)
	err := errors.Join(
		readList(files, "materials", &x.materials), readList(files, "tops", &x.recipes), readList(files, "stadiums", &x.Stadiums))
	err = errors.Join(err, readList(files, "tuneups", &x.tuneUps))
	for kind := range Kind(Kinds) {
		var designs []*Design
		err = errors.Join(err, readList(files, kind.String()+"s", &designs))
		for _, d := range designs {
			d.Kind = kind
		}
		x.Designs = append(x.Designs, designs...)
	}
	return x, err
}

type item interface {
	comparable
	id() string
}

func readList[T item](files fs.FS, base string, list *[]T) error {
	name := "catalogue/" + base + ".json"
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // closing a file that was only read cannot lose data
	items, err := datafile.ReadJSON[[]T](name, file)
	if err != nil {
		return err
	}
	var null T
	if len(items) == 0 || slices.Contains(items, null) {
		return fmt.Errorf("%s: the list is empty or holds a null", name)
	}
	for i, it := range items {
		if _, err := find(base, it.id(), items[:i]); err == nil || it.id() == "" {
			return fmt.Errorf("%s: the id %q of item %d is empty or taken", name, it.id(), i+1)
		}
	}
	*list = items
	return nil
}

func find[T item](what, id string, list []T) (found T, err error) {
	ids := make([]string, len(list))
	for i, it := range list {
		ids[i] = it.id()
		if ids[i] == id {
			return it, nil
		}
	}
	return found, datafile.Unknown(what, id, ids)
}

// Draw builds a part's mesh from its drawing. For catalogue parts this runs under `go generate`, and the game
// reads the resulting OBJ file.
func (x *Index) Draw(d *Design) (*mesh.Mesh, error) {
	m, err := d.Drawing.Build(func(name string) (mesh.Material, error) {
		m, err := find("material", name, x.materials)
		if err != nil {
			return mesh.Material{}, err
		}
		return m.look(), nil
	})
	if err != nil {
		return nil, fmt.Errorf("catalogue/%ss.json: %s: %w", d.Kind, d.ID, err)
	}
	return m, nil
}
