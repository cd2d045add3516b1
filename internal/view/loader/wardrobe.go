package loader

import (
	"fmt"
	"image"
	"reflect"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/view/scene"
)

// Wardrobe dresses tops and stadiums that one screen needs and the shelf does not
// have: a rival's, a replay's or the lab's. Each takes some hundredths of a second, once.
type Wardrobe struct {
	shelf  *Shelf
	tops   map[outfit]*worn
	held   [][]drawlist.Upload
	floors []*jobs.Task[*drawlist.Texture]
}

// outfit is what decides a top's look.
type outfit struct {
	meshes    [parts.Kinds]*mesh.Mesh
	colours   [parts.Kinds][2]parts.Paint
	direction parts.Direction
}

type worn struct {
	look  *scene.TopLook
	drops []drawlist.Upload
	asked bool // since the last sweep
}

// NewWardrobe must be closed.
func (s *Shelf) NewWardrobe() *Wardrobe { return &Wardrobe{shelf: s, tops: map[outfit]*worn{}} }

func (s *Shelf) newName() string {
	s.builds++
	return fmt.Sprint("own-", s.builds)
}

// Top has a look only for the top's own direction.
func (w *Wardrobe) Top(top parts.Top) Entrant {
	key := outfit{colours: top.Colours, direction: top.Direction}
	var uploads []drawlist.Upload
	for kind, part := range top.Parts {
		key.meshes[kind], uploads = part.Mesh, append(uploads, Pictures(part)...)
	}
	if w.tops[key] == nil {
		look, more := dress(w.shelf.newName(), top)
		w.tops[key] = &worn{look: look, drops: w.shelf.gpu.Hold(append(uploads, more...))}
	}
	w.tops[key].asked = true
	dressed := Entrant{Top: top}
	dressed.Looks[top.Direction] = w.tops[key].look
	return dressed
}

// Sweep drops the tops that have not been asked for since the last sweep, once there are many.
func (w *Wardrobe) Sweep() {
	const roomy = 24
	for key, top := range w.tops {
		if !top.asked && len(w.tops) > roomy {
			w.shelf.gpu.Release(top.drops)
			delete(w.tops, key)
		}
		top.asked = false
	}
}

// Look is that of a bare mesh about its centre of mass.
func (w *Wardrobe) Look(m *mesh.Mesh) *scene.TopLook {
	look, uploads := scene.NewTopLook(w.shelf.newName(), m, [parts.Kinds]float64{})
	w.held = append(w.held, w.shelf.gpu.Hold(uploads))
	return look
}

// Stadium gives a catalogue stadium's own arena if the design is the same. Any
// other starts with a rough floor, which Tend replaces.
func (w *Wardrobe) Stadium(stadium *parts.Stadium, photo *image.NRGBA) *scene.Arena {
	for _, stage := range w.shelf.Stages {
		if photo == nil && reflect.DeepEqual(stage.StadiumDesign, stadium.StadiumDesign) {
			return stage.Arena
		}
	}
	design := *stadium.StadiumDesign
	design.ID = w.shelf.newName() // which names its floor's texture
	own := ownStadium{Stadium: &parts.Stadium{StadiumDesign: &design, Body: stadium.Body}, photo: photo}
	arena, uploads := furnish(own.Stadium)
	rough, _ := own.paint(draftFloor/2, jobs.Silent) // only a report can fail it
	w.held = append(w.held, w.shelf.gpu.Hold(append(uploads, drawlist.Upload{Texture: rough})))
	w.floors = append(w.floors, jobs.Start(w.shelf.pool, func(report jobs.Report) (*drawlist.Texture, error) { return own.paint(sharpFloor, report) }))
	return arena
}

// Tend goes in every frame.
func (w *Wardrobe) Tend() {
	for i := range w.floors {
		if floor, ended, err := jobs.Take(&w.floors[i]); ended && err == nil {
			w.shelf.gpu.queue.Add(drawlist.Upload{Texture: floor})
		}
	}
}

// Close frees all that it made.
func (w *Wardrobe) Close() {
	for _, task := range w.floors {
		task.Cancel()
	}
	for _, top := range w.tops {
		w.held = append(w.held, top.drops)
	}
	for _, drops := range w.held {
		w.shelf.gpu.Release(drops)
	}
}
