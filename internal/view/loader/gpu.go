package loader

import (
	"reflect"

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

// pixelBytes is the size of a texture's pixel.
const pixelBytes = 4

// uploadBytes estimates the memory that some uploads will take, the GPU's included.
func uploadBytes(uploads []drawlist.Upload) (bytes int) {
	for _, u := range uploads {
		if u.Texture != nil {
			bytes += len(u.Texture.Image.Pix)
		} else {
			bytes += meshBytes(u.Mesh) + sizeOf(u.Shaded.Vertices) + sizeOf(u.Shaded.Indices)
		}
	}
	return bytes
}

func meshBytes(m *mesh.Mesh) int {
	return sizeOf(m.Points) + sizeOf(m.Faces) + sizeOf(m.UVs) + sizeOf(m.FaceUVs)
}

func sizeOf[T any](list []T) int { return len(list) * int(reflect.TypeFor[T]().Size()) }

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
