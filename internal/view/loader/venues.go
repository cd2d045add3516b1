package loader

import (
	"io/fs"

	"gyre/internal/base/jobs"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/view/scene"
	"gyre/internal/view/scenery"
)

// Venues loads venues as they are wanted. The hall, which stands behind the menus, is always on the GPU, and so is
// the last other venue that was shown. Use it from the main goroutine.
type Venues struct {
	files fs.FS
	props *scene.Props
	pool  *jobs.Pool
	gpu   GPU

	held, arriving loadedVenue // the zero value is the hall, which stands for none
	coming         venue.ID    // what task is loading
	task           *jobs.Task[loadedVenue]
	failed         [venue.Count]bool
}

type loadedVenue struct {
	id       venue.ID
	surround []scenery.Piece
	uploads  []drawlist.Upload
}

// NewVenues starts with the hall alone, which Load has loaded.
func NewVenues(files fs.FS, props *scene.Props, pool *jobs.Pool, queue Queue) *Venues {
	return &Venues{files: files, props: props, pool: pool, gpu: NewGPU(queue)}
}

// Want works towards having a venue ready to be drawn. Call it in every frame. It reports a venue's failure once.
func (v *Venues) Want(id venue.ID) error {
	if v.arriving.id != venue.Hall && v.gpu.Idle() {
		v.replaceHeld()
	}
	loaded, ended, err := jobs.Take(&v.task)
	switch {
	case err != nil:
		v.failed[v.coming] = true
	case ended && loaded.id == id:
		loaded.uploads = v.gpu.Hold(loaded.uploads)
		v.arriving = loaded
	}
	if id != venue.Hall && id != v.held.id && !v.failed[id] && v.task == nil && v.arriving.id == venue.Hall {
		files := v.files
		v.coming = id
		v.task = jobs.Start(v.pool, func(jobs.Report) (loadedVenue, error) { return loadVenue(files, id) })
	}
	return err
}

// replaceHeld frees the venue that was held, now that another is on the GPU.
func (v *Venues) replaceHeld() {
	if v.held.id != venue.Hall {
		v.props.SetSurround(v.held.id, nil)
		v.gpu.Release(v.held.uploads)
	}
	v.props.SetSurround(v.arriving.id, v.arriving.surround)
	v.held = loadedVenue{id: v.arriving.id, uploads: v.arriving.uploads}
	v.arriving = loadedVenue{}
}

// Busy reports whether a venue is on its way.
func (v *Venues) Busy() bool { return v.task != nil || v.arriving.id != venue.Hall }

func loadVenue(files fs.FS, id venue.ID) (loaded loadedVenue, err error) {
	loaded = loadedVenue{id: id, surround: scenery.Surround(id)}
	loaded.uploads = uploadsOf(loaded.surround)
	for _, texture := range scenery.Textures(id) {
		if texture.Image, err = decode(files, texture.Name); err != nil {
			return loadedVenue{}, err
		}
		loaded.uploads = append(loaded.uploads, drawlist.Upload{Texture: &texture})
	}
	return loaded, nil
}

func uploadsOf(pieces []scenery.Piece) (uploads []drawlist.Upload) {
	for _, piece := range pieces {
		uploads = append(uploads, piece.Upload)
	}
	return uploads
}
