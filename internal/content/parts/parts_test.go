package parts

import (
	"bytes"
	"io/fs"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"gyre/assets"
	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/units"
)

var loaded = sync.OnceValues(func() (*Catalogue, error) { return Load(assets.FS()) })

func catalogue(t *testing.T) *Catalogue {
	t.Helper()
	c, err := loaded()
	check.OK(t, err)
	return c
}

func TestTheCatalogueIsFull(t *testing.T) {
	c := catalogue(t)
	if len(c.Parts[Layer]) < 12 || len(c.Parts[Disc]) < 8 || len(c.Parts[Driver]) < 10 || len(c.Stadiums) < 5 {
		t.Error("parts or stadiums are missing")
	}
	types := map[string]int{}
	for _, top := range c.Tops {
		types[top.Type]++
	}
	for _, name := range Types() {
		check.Equal(t, name+" tops", types[name], 3)
	}
}

func TestEveryPartIsAWatertightSolidWithTheBalanceThatItWasDrawnFor(t *testing.T) {
	// Mass times offset along +x, in g·mm. Layers and discs point opposite ways, so that seat 0 cancels them.
	lopsided := map[string]float64{"fiddler": 18, "narwhal": 9, "crescent": -18, "ballast": -9}
	twoBladed := []string{"mantis", "anvil"}
	for _, part := range slices.Concat(catalogue(t).Parts[:]...) {
		check.Equal(t, part.ID+" is watertight", part.Mesh.Watertight(), true)
		check.Equal(t, part.ID+" has several materials", len(part.Mesh.Materials) > 1, true)
		moment := part.Inertial.Centre.Flat().Scale(1e6 * part.Inertial.Mass)
		check.Near(t, part.ID+"'s error in g·mm", moment.Sub(geom.V(lopsided[part.ID], 0, 0)).Len(), 0, 0.2)
		symmetric := lopsided[part.ID] == 0 && !slices.Contains(twoBladed, part.ID)
		check.Equal(t, part.ID+" takes the fast path", RigidBody(part.Inertial, nil).Symmetric(), symmetric)
	}
}

func TestNoTwoLayersShareASilhouette(t *testing.T) {
	layers := catalogue(t).Parts[Layer]
	silhouettes := make([][]float64, len(layers))
	for i, layer := range layers {
		silhouettes[i], _ = layer.Mesh.Silhouette(silhouetteRays)
		for j, other := range silhouettes[:i] {
			for turn := range silhouetteRays {
				turned := slices.Concat(other[turn:], other[:turn])
				if slices.EqualFunc(turned, silhouettes[i], func(a, b float64) bool { return math.Abs(a-b) < 5e-4 }) {
					t.Fatalf("%s is within 0.5 mm of %s", layer.ID, layers[j].ID)
				}
			}
		}
	}
}

func TestEveryMixIsASaneTop(t *testing.T) {
	c := catalogue(t)
	for _, layer := range c.Parts[Layer] {
		for _, disc := range c.Parts[Disc] {
			for _, driver := range c.Parts[Driver] {
				top := Mix([...]*Part{layer, disc, driver})
				if err := top.Check(); err != nil {
					t.Errorf("%s: %v", top.ID, err)
				}
			}
		}
	}
}

func TestAStadiumsFloorIsTheSurfaceThatThePhysicsUses(t *testing.T) {
	for _, stadium := range catalogue(t).Stadiums {
		m := stadium.Mesh()
		checked := 0
		for _, f := range m.Faces {
			if m.Materials[f.Material].Texture == stadium.Texture() {
				a, b, c := m.Triangle(f)
				p := a.Add(b).Add(c).Scale(1.0 / 3)
				check.Near(t, stadium.ID+"'s floor", units.Length(p.Y), stadium.Body.Height(units.Length(p.X), units.Length(p.Z)), 2e-4)
				checked++
			}
		}
		check.Equal(t, stadium.ID+" has a floor", checked > 0, true)
	}
}

func TestTopsAreFoundByIDOrByParts(t *testing.T) {
	c := catalogue(t)
	stock, directed, err := c.Top("cobalt-shrike")
	check.OK(t, err)
	check.Equal(t, "directed", directed, false)
	mix, directed, err := c.Top(Mix(stock.Parts).ID + ":cw")
	check.OK(t, err)
	if !directed || mix.Direction != Clockwise || mix.Parts != stock.Parts {
		t.Errorf("got %+v", mix)
	}
}

func TestFaultsInTheCatalogueNameTheirFile(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, want string }{
		{"catalogue/tops.json", `"trivet"`, `"trivit"`, `did you mean "trivet"`},
		{"catalogue/layers.json", `"mantis"`, `"shrike"`, "empty or taken"},
		{"catalogue/drivers.json", `"patch_mm"`, `"patch"`, `unknown key "patch"`},
		{"catalogue/stadiums.json", `"grip": 1`, `"grip": -1`, "grip is -1"},
		{"models/disc-hoop.obj", "usemtl smoke", "usemtl smok", `did you mean "smoke"`},
	} {
		data, err := fs.ReadFile(assets.FS(), c.file)
		check.OK(t, err)
		_, err = Load(patched{fstest.MapFS{c.file: {Data: bytes.Replace(data, []byte(c.old), []byte(c.replacement), 1)}}})
		check.Says(t, err, c.file, c.want)
	}
}

// patched is a file system that serves the embedded assets, with some files replaced.
type patched struct{ files fstest.MapFS }

func (p patched) Open(name string) (fs.File, error) {
	if p.files[name] != nil {
		return p.files.Open(name)
	}
	return assets.FS().Open(name)
}
