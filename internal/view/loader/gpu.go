package loader

import (
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// Queue carries uploads to the renderer.
type Queue interface {
	Add(drawlist.Upload)
	Progress() (done, waiting int)
}

// GPU keeps a reference count for each mesh and texture, since several builds may share an imported part's textures.
type GPU struct {
	queue Queue
	users map[resource]int
}

type resource struct {
	mesh    *mesh.Mesh
	texture string
}

func resourceOf(u drawlist.Upload) resource {
	if u.Texture != nil {
		return resource{texture: u.Texture.Name}
	}
	return resource{mesh: u.Mesh}
}

// NewGPU starts with nothing held.
func NewGPU(queue Queue) GPU { return GPU{queue, map[resource]int{}} }

// Idle reports whether all that was asked for has been uploaded.
func (g *GPU) Idle() bool {
	_, waiting := g.queue.Progress()
	return waiting == 0
}

// Hold adds a reference to each upload, and queues those that are not on the GPU yet. It returns the list to give to
// Release, which no longer holds the vertices or pixels.
func (g *GPU) Hold(uploads []drawlist.Upload) (drops []drawlist.Upload) {
	for _, u := range uploads {
		g.users[resourceOf(u)]++
		if g.users[resourceOf(u)] == 1 {
			g.queue.Add(u)
		}
		drop := drawlist.Upload{Mesh: u.Mesh, Drop: true}
		if u.Texture != nil {
			drop.Texture = &drawlist.Texture{Name: u.Texture.Name}
		}
		drops = append(drops, drop)
	}
	return drops
}

// Release removes a reference from each upload, and frees those that have none left.
func (g *GPU) Release(drops []drawlist.Upload) {
	for _, u := range drops {
		g.users[resourceOf(u)]--
		if g.users[resourceOf(u)] == 0 {
			delete(g.users, resourceOf(u))
			g.queue.Add(u)
		}
	}
}
