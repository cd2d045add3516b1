package loader

import (
	"image"
	"reflect"
	"slices"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/view/scene"
	"gyre/physics"
)

// Cache builds and uploads the looks of tops and stadiums that one screen needs and the Library does not have, such as
// a rival's, a replay's or the lab's. Each is built on first use, which takes some hundredths of a second.
type Cache struct {
	library *Library
	tops    map[lookKey]*cachedLook
	held    [][]drawlist.Upload
	floors  []*jobs.Task[*drawlist.Texture]
}

// lookKey is everything that decides a top's look.
type lookKey struct {
	meshes    [parts.Kinds]*mesh.Mesh
	colours   [parts.Kinds][2]parts.Paint
	direction parts.Direction
	seat      parts.Seat
}

type cachedLook struct {
	look  *scene.TopLook
	drops []drawlist.Upload
	used  bool // since the last call of Evict
}

// NewCache returns an empty cache. Call Close to free what it has put on the GPU.
func (l *Library) NewCache() *Cache {
	c := &Cache{library: l, tops: map[lookKey]*cachedLook{}}
	l.caches = append(l.caches, c)
	return c
}

// Top returns a top with its look. Only the look for the top's own spin direction is built.
func (c *Cache) Top(top parts.Top) Entrant {
	key := lookKey{colours: top.Colours, direction: top.Direction, seat: top.Seat}
	var uploads []drawlist.Upload
	for kind, part := range top.Parts {
		key.meshes[kind] = part.Mesh
		uploads = append(uploads, Pictures(part)...)
	}
	if c.tops[key] == nil {
		look, more := buildLook(c.library.newName(), top)
		c.tops[key] = &cachedLook{look: look, drops: c.library.gpu.Hold(append(uploads, more...))}
	}
	c.tops[key].used = true
	entrant := Entrant{Top: top}
	entrant.Looks[top.Direction] = c.tops[key].look
	return entrant
}

// Evict drops the tops that have not been asked for since its last call, once there are many.
func (c *Cache) Evict() {
	const roomy = 24
	for key, top := range c.tops {
		if !top.used && len(c.tops) > roomy {
			c.library.gpu.Release(top.drops)
			delete(c.tops, key)
		}
		top.used = false
	}
}

// Look prepares a body that is not made of parts, from its mesh and its spec.
func (c *Cache) Look(m *mesh.Mesh, spec physics.TopSpec) *scene.TopLook {
	look, uploads := scene.NewTopLook(c.library.newName(), m, spec)
	c.held = append(c.held, c.library.gpu.Hold(uploads))
	return look
}

// Stadium returns a stadium with its arena. A design that equals a catalogue stadium's shares that arena. Any other
// starts with a low-resolution floor, which Library.RefineFloors replaces.
func (c *Cache) Stadium(stadium *parts.Stadium, photo *image.NRGBA) *scene.Arena {
	for _, stage := range c.library.Stages {
		if photo == nil && reflect.DeepEqual(stage.StadiumDesign, stadium.StadiumDesign) {
			return stage.Arena
		}
	}
	design := *stadium.StadiumDesign
	design.ID = c.library.newName() // which names its floor's texture
	own := ownStadium{Stadium: &parts.Stadium{StadiumDesign: &design, Body: stadium.Body}, photo: photo}
	arena, uploads := scene.NewArena(own.Stadium)
	rough, _ := own.paint(draftFloor/2, jobs.Silent) // only a report can fail it
	c.held = append(c.held, c.library.gpu.Hold(append(uploads, drawlist.Upload{Texture: rough})))
	c.floors = append(c.floors, jobs.Start(c.library.pool, func(report jobs.Report) (*drawlist.Texture, error) { return own.paint(sharpFloor, report) }))
	return arena
}

// swapFloors swaps in the floors that have been painted at full size.
func (c *Cache) swapFloors() {
	for i := range c.floors {
		if floor, ended, err := jobs.Take(&c.floors[i]); ended && err == nil {
			c.library.gpu.queue.Add(drawlist.Upload{Texture: floor})
		}
	}
}

// Close frees all that it made.
func (c *Cache) Close() {
	c.library.caches = slices.DeleteFunc(c.library.caches, func(other *Cache) bool { return other == c })
	for _, task := range c.floors {
		task.Cancel()
	}
	for _, top := range c.tops {
		c.held = append(c.held, top.drops)
	}
	for _, drops := range c.held {
		c.library.gpu.Release(drops)
	}
}
