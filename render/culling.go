package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/model/mesh"
)

// clusterSize is the number of indices in a cluster: 64 triangles.
const clusterSize = 192

// A cluster is a stretch of a run's indices, with a sphere round its vertices. A venue is built one thing after
// another, so triangles that are near in a run are near in space, and a battle's camera sees few of the spheres.
type cluster struct {
	first, count int32
	centre       mgl32.Vec3
	radius       float32
}

// clustersOf divides each run of a set's mesh.
func clustersOf(shaded *mesh.Shaded) (byRun [][]cluster) {
	for _, run := range shaded.Runs {
		var clusters []cluster
		for first := run.First; first < run.First+run.Count; first += clusterSize {
			indices := shaded.Indices[first:min(first+clusterSize, run.First+run.Count)]
			c := cluster{first: int32(first), count: int32(len(indices))}
			for _, i := range indices {
				c.centre = c.centre.Add(mgl32.Vec3(shaded.Vertices[i].Position).Mul(1 / float32(len(indices))))
			}
			for _, i := range indices {
				c.radius = max(c.radius, c.centre.Sub(shaded.Vertices[i].Position).Len())
			}
			clusters = append(clusters, c)
		}
		byRun = append(byRun, clusters)
	}
	return byRun
}

// A frustum is the planes that bound a view at its sides, with their normals pointing inward.
type frustum [4]mgl32.Vec4

func frustumOf(projection mgl32.Mat4) frustum {
	w := projection.Row(3)
	planes := frustum{w.Add(projection.Row(0)), w.Sub(projection.Row(0)), w.Add(projection.Row(1)), w.Sub(projection.Row(1))}
	for i, plane := range planes {
		planes[i] = plane.Mul(1 / plane.Vec3().Len())
	}
	return planes
}

func (f *frustum) touches(centre mgl32.Vec3, radius float32) bool {
	for i := range f {
		if plane := &f[i]; plane[0]*centre[0]+plane[1]*centre[1]+plane[2]*centre[2]+plane[3] < -radius {
			return false
		}
	}
	return true
}

// visibleRanges is staging for a call that draws several ranges of indices.
type visibleRanges struct {
	counts  []int32
	offsets []uintptr // in bytes
}

// drawVisible draws, in one call, those of the bound mesh's clusters that come within a margin of a frustum.
func (r *Renderer) drawVisible(clusters []cluster, view *frustum, margin float32) {
	v := &r.visible
	v.counts = v.counts[:0]
	v.offsets = v.offsets[:0]
	end := int32(-1)
	for i := range clusters {
		c := &clusters[i]
		if !view.touches(c.centre, c.radius+margin) {
			continue
		}
		if c.first != end {
			v.counts = append(v.counts, 0)
			v.offsets = append(v.offsets, 4*uintptr(c.first))
		}
		v.counts[len(v.counts)-1] += c.count
		end = c.first + c.count
	}
	if len(v.counts) > 0 {
		offsets := (*unsafe.Pointer)(unsafe.Pointer(&v.offsets[0])) // GL takes them as pointers, which Go must not hold as such
		gl.MultiDrawElements(gl.TRIANGLES, &v.counts[0], gl.UNSIGNED_INT, offsets, int32(len(v.counts)))
		r.stats.DrawCalls++
	}
}
