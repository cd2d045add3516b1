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

// GPU counts who needs each mesh and texture, since builds share the pictures of an imported part.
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

// Hold uploads what is not there yet. It returns what to give Release, which is without the data.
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

// Release drops what nobody holds any more.
func (g *GPU) Release(drops []drawlist.Upload) {
	for _, u := range drops {
		g.users[resourceOf(u)]--
		if g.users[resourceOf(u)] == 0 {
			delete(g.users, resourceOf(u))
			g.queue.Add(u)
		}
	}
}
