package loader

import (
	"io/fs"
	"runtime/debug"
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/view/scene"
	"gyre/internal/view/scenery"
)

// Venues loads venues, and the prints of the catalogue's stadiums, as they are wanted. The hall and the default
// stadium, which stand behind the menus, are always on the GPU, and so is the last other one of each that was shown.
// Use it from the main goroutine.
type Venues struct {
	files fs.FS
	props *scene.Props
	pool  *jobs.Pool
	gpu   GPU

	held, arriving loadedVenue // the zero value is the hall, which stands for none
	coming         venue.ID    // what task is loading
	task           *jobs.Task[loadedVenue]
	prints         []string          // those that have yet to fail, but for the default stadium's
	print          []drawlist.Upload // the one that is held, if any
	failed         [venue.Count]bool
}

type loadedVenue struct {
	id       venue.ID
	surround []scenery.Piece
	uploads  []drawlist.Upload
}

// NewVenues starts with the hall alone, which Load has loaded.
func NewVenues(files fs.FS, loaded *Resources, pool *jobs.Pool, queue Queue) *Venues {
	v := &Venues{files: files, props: loaded.Props, pool: pool, gpu: NewGPU(queue)}
	for _, stage := range loaded.Stages[1:] {
		v.prints = append(v.prints, stage.Arena.Print)
	}
	return v
}

// WantPrint loads a stadium's print, if it is the catalogue's and is not loaded. That takes a frame or two.
func (v *Venues) WantPrint(arena *scene.Arena) error {
	i := slices.Index(v.prints, arena.Print)
	if i < 0 || len(v.print) > 0 && v.print[0].Texture.Name == arena.Print {
		return nil
	}
	picture, err := decode(v.files, arena.Print)
	if err != nil {
		v.prints = slices.Delete(v.prints, i, i+1)
		return err
	}
	v.gpu.Release(v.print)
	v.print = v.gpu.Hold([]drawlist.Upload{{Texture: &drawlist.Texture{Name: arena.Print, Image: picture}}})
	return nil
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
	go debug.FreeOSMemory() // the pictures are with the driver now, and Go would take minutes to give their room back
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
