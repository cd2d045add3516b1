package loader

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"gyre/assets"
	"gyre/internal/base/jobs"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
	"gyre/internal/view/scene"
	"gyre/internal/view/scenery"
)

func load(t *testing.T, files fs.FS) (loaded *Resources, uploads []drawlist.Upload, err error) {
	t.Helper()
	pool := jobs.NewPool(2)
	defer pool.Close()
	var mutex sync.Mutex
	loader, err := Load(files, pool, func(u drawlist.Upload) {
		mutex.Lock()
		defer mutex.Unlock()
		uploads = append(uploads, u)
	})
	check.OK(t, err)
	for last := 0.0; loaded == nil && err == nil; time.Sleep(time.Millisecond) {
		var progress float64
		progress, loaded, err = loader.Poll()
		if progress < last || (progress == 1) != (loaded != nil) {
			t.Fatalf("progress went from %g to %g, with the stock at %p", last, progress, loaded)
		}
		last = progress
	}
	return loaded, uploads, err
}

// residents is a Queue that keeps the names of the textures on the GPU.
type residents map[string]bool

func (r residents) Progress() (done, waiting int) { return 0, 0 }

func (r residents) Add(u drawlist.Upload) {
	switch {
	case u.Texture == nil:
	case u.Drop:
		delete(r, u.Texture.Name)
	default:
		r[u.Texture.Name] = true
	}
}

func TestEverythingThatIsShownGetsUploaded(t *testing.T) {
	loaded, uploads, err := load(t, assets.FS())
	check.OK(t, err)
	meshes := map[*mesh.Mesh]bool{}
	textures := map[string]bool{}
	for _, u := range uploads {
		meshes[u.Mesh] = true
		if u.Texture != nil {
			textures[u.Texture.Name] = true
		}
	}
	for _, top := range loaded.Entrants {
		check.Equal(t, top.ID+" is uploaded", meshes[top.Looks[0].Mesh] && meshes[top.Looks[1].Mesh], true)
	}
	for _, stadium := range loaded.Stages {
		check.Equal(t, stadium.ID+" is uploaded", meshes[stadium.Arena.Mesh], true)
	}
	pool := jobs.NewPool(1)
	defer pool.Close()
	gpu := residents{}
	venues := NewVenues(assets.FS(), loaded, pool, gpu)
	for i, stage := range loaded.Stages {
		id := venue.All()[i%venue.Count]
		check.OK(t, venues.WantPrint(stage.Arena))
		for check.OK(t, venues.Want(id)); venues.Busy(); time.Sleep(time.Millisecond) {
			check.OK(t, venues.Want(id))
		}
		maps.Copy(textures, gpu)
	}
	check.Equal(t, "the textures that are left, of one venue and one print", len(gpu), len(scenery.Textures(venue.Workbench))+1)
	pictures, err := fs.Glob(assets.FS(), "textures/*.*")
	check.OK(t, err)
	more, err := fs.Glob(assets.FS(), "textures/venues/*")
	check.OK(t, err)
	pictures = append(pictures, more...)
	for _, name := range pictures {
		check.Equal(t, name+" is uploaded", textures[name], true)
	}
}

func TestADamagedPictureIsNamed(t *testing.T) {
	folder := t.TempDir()
	check.OK(t, os.CopyFS(folder, assets.FS()))
	check.OK(t, os.WriteFile(filepath.Join(folder, scene.LogoTexture), []byte("not a picture"), 0o600))
	_, _, err := load(t, os.DirFS(folder))
	check.Says(t, err, scene.LogoTexture, "not a PNG")
}
