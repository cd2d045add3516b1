// Package loader loads everything that the game shows, on the workers: it reads
// the parts' models, decodes the pictures, and queues both for the GPU.
package loader

import (
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/jpeg"
	"image/png"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync/atomic"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/view/portrait"
	"gyre/internal/view/scene"
	"gyre/internal/view/scenery"
)

// Resources is the catalogue, with the look of each top and stadium in it.
type Resources struct {
	*parts.Catalogue
	Props    *scene.Props
	Logo     *image.NRGBA
	Entrants []Entrant // the stock tops
	Stages   []Stage
}

// Loader is a load in progress. Its methods are for one goroutine.
type Loader struct {
	files     fs.FS
	upload    func(drawlist.Upload)
	batch     *jobs.Batch
	index     *parts.Index
	measured  []*parts.Part
	unread    atomic.Int32 // parts; the job that reads the last one starts those that need them all
	planned   int          // jobs, counting those that cannot be queued yet
	resources Resources
}

// Load starts the work. upload is called on the workers.
func Load(files fs.FS, pool *jobs.Pool, upload func(drawlist.Upload)) (*Loader, error) {
	index, err := parts.ReadIndex(files)
	if err != nil {
		return nil, err
	}
	l := &Loader{files: files, upload: upload, batch: pool.NewBatch(), index: index, measured: make([]*parts.Part, len(index.Designs))}
	textures := slices.Concat(
		[]drawlist.Texture{{Name: scene.LogoTexture, Mipmap: true}, {Name: drawlist.SpriteTexture, Mipmap: true}},
		scenery.Shared(), scenery.Textures(venue.Hall))
	textures = append(textures, drawlist.Texture{Name: index.Stadiums[0].Texture()}) // Venues loads the others
	for _, texture := range textures {
		l.batch.Go(func() error { return l.load(texture) })
	}
	l.unread.Store(int32(len(index.Designs)))
	for i, design := range index.Designs {
		l.batch.Go(func() (err error) {
			l.measured[i], err = index.ReadPart(files, design)
			if err != nil || l.unread.Add(-1) > 0 {
				return err
			}
			return l.assemble()
		})
	}
	l.planned = len(textures) + len(index.Designs) + 3*index.TopCount() + len(index.Stadiums) + 1
	return l, nil
}

func (l *Loader) load(texture drawlist.Texture) (err error) {
	if texture.Image, err = decode(l.files, texture.Name); err != nil {
		return err
	}
	if texture.Name == scene.LogoTexture {
		l.resources.Logo = texture.Image
	}
	l.upload(drawlist.Upload{Texture: &texture})
	return nil
}

// decode reads a picture among the assets, which is a JPEG file if its name says so, and otherwise a PNG file.
func decode(files fs.FS, name string) (*image.NRGBA, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	read := png.Decode
	if path.Ext(name) == ".jpg" {
		read = jpeg.Decode
	}
	decoded, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	switch picture := decoded.(type) {
	case *image.NRGBA:
		return picture, nil
	case *image.RGBA: // the decoder's type for an opaque picture, whose bytes are the same
		return (*image.NRGBA)(picture), nil
	default: // opaque too, and drawing is far faster into RGBA
		opaque := image.NewRGBA(decoded.Bounds())
		imagedraw.Draw(opaque, decoded.Bounds(), decoded, image.Point{}, imagedraw.Src)
		return (*image.NRGBA)(opaque), nil
	}
}

// Poll returns the share of the jobs that are done, and the resources once all are. It does not block.
func (l *Loader) Poll() (progress float64, loaded *Resources, err error) {
	done, queued, err := l.batch.Progress()
	progress = float64(done) / float64(l.planned)
	if err != nil || done < queued {
		return progress, nil, err
	}
	return progress, &l.resources, nil
}

// Cancel skips the jobs that have not begun.
func (l *Loader) Cancel() { l.batch.Cancel() }

// assemble starts the jobs that need the parts.
func (l *Loader) assemble() (err error) {
	if l.resources.Catalogue, err = l.index.Assemble(l.measured); err != nil {
		return err
	}
	start := func(job func() []drawlist.Upload) {
		l.batch.Go(func() error {
			for _, upload := range job() {
				l.upload(upload)
			}
			return nil
		})
	}
	l.resources.Entrants = make([]Entrant, len(l.resources.Tops))
	l.resources.Stages = make([]Stage, len(l.resources.Stadiums))
	for i, top := range l.resources.Tops {
		entrant := &l.resources.Entrants[i]
		entrant.Top = *top
		start(func() []drawlist.Upload {
			picture := buildPortrait(top.ID, top)
			entrant.Portrait = picture.Texture.Name
			return []drawlist.Upload{picture}
		})
		for direction := range entrant.Looks {
			start(func() (uploads []drawlist.Upload) {
				entrant.Looks[direction], uploads = buildLook(top.ID, top.Spun(parts.Direction(direction)))
				return uploads
			})
		}
	}
	for i, stadium := range l.resources.Stadiums {
		start(func() []drawlist.Upload {
			arena, uploads := scene.NewArena(stadium)
			l.resources.Stages[i] = Stage{stadium.ID, stadium, arena}
			return uploads
		})
	}
	start(func() (uploads []drawlist.Upload) {
		l.resources.Props, uploads = scene.NewProps()
		hall := scenery.Surround(venue.Hall)
		uploads = append(uploads, uploadsOf(hall)...)
		l.resources.Props.SetSurround(venue.Hall, hall)
		return uploads
	})
	return nil
}

func buildLook(name string, top parts.Top) (*scene.TopLook, []drawlist.Upload) {
	look, uploads := scene.NewTopLook(name+"/"+top.Direction.String(), top.Mesh(), top.Spec())
	look.KeepsHand = top.Parts[parts.Layer].KeepsHand
	return look, uploads
}

// buildPortrait draws a top's picture for the menus.
func buildPortrait(name string, top *parts.Top) drawlist.Upload {
	pictures := map[string]*image.NRGBA{}
	for _, part := range top.Parts {
		maps.Copy(pictures, part.Pictures)
	}
	return drawlist.Upload{Texture: &drawlist.Texture{Name: "portrait/" + name, Image: portrait.Draw(top.Mesh(), pictures), Mipmap: true}}
}
