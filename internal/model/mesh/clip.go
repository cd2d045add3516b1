package mesh

import (
	"slices"

	"gyre/internal/base/geom"
)

// Select returns a mesh of the faces for which keep is true, with only the points that those use. It shares its
// materials and its faces' texture coordinates with m.
func (m *Mesh) Select(keep func(Face) bool) *Mesh {
	kept := &Mesh{FaceUVs: m.FaceUVs, Materials: m.Materials}
	numbers := make([]int32, len(m.Points)) // from 1
	for _, f := range m.Faces {
		if !keep(f) {
			continue
		}
		for i, corner := range f.Corners {
			if numbers[corner] == 0 {
				kept.Points = append(kept.Points, m.Points[corner])
				numbers[corner] = int32(len(kept.Points))
				if len(m.UVs) > 0 {
					kept.UVs = append(kept.UVs, m.UVs[corner])
				}
			}
			f.Corners[i] = numbers[corner] - 1
		}
		kept.Faces = append(kept.Faces, f)
	}
	return kept
}

// Between returns the part of a mesh that lies between two heights. Each group must be closed, and is closed again
// where it is cut. The result may be empty.
func (m *Mesh) Between(low, high float64) *Mesh { return m.clip(low, -1).clip(high, 1) }

// A clipper holds the state of cutting a mesh by one level plane.
type clipper struct {
	from, to *Mesh
	level    float64
	side     float64            // 1 to cut away what is above the level, and -1 what is below
	splits   map[[2]int32]int32 // the new point on each edge that crosses, by its kept end and its lost one
	rim      []rimEdge
}

func (m *Mesh) clip(level, side float64) *Mesh {
	c := clipper{from: m, level: level, side: side, splits: map[[2]int32]int32{}}
	c.to = &Mesh{Points: slices.Clone(m.Points), Materials: m.Materials}
	for _, f := range m.Faces {
		c.clipFace(f)
	}
	c.to.closeRims(c.rim)
	return c.to.Select(func(Face) bool { return true })
}

func (c *clipper) keeps(point int32) bool { return c.side*(c.from.Points[point].Y-c.level) < 0 }

func (c *clipper) clipFace(f Face) {
	var buffer [4]int32
	var uvBuffer [4]UV
	corners, uvs := buffer[:0], uvBuffer[:0]
	was := c.from.faceUVs(f)
	rim := rimEdge{from: -1, face: f}
	for i, corner := range f.Corners {
		next := (i + 1) % 3
		if c.keeps(corner) {
			corners = append(corners, corner)
			uvs = append(uvs, was[i])
		}
		if c.keeps(corner) == c.keeps(f.Corners[next]) {
			continue
		}
		kept := i
		lost := next
		end := &rim.to
		if !c.keeps(corner) {
			kept, lost = lost, kept
			end = &rim.from
		}
		point, share := c.split(f.Corners[kept], f.Corners[lost])
		*end = point
		corners = append(corners, point)
		uvs = append(uvs, was[kept].lerp(was[lost], share))
	}
	if rim.from >= 0 {
		c.rim = append(c.rim, rim)
	}
	for i := 2; i < len(corners); i++ {
		part := Face{Corners: [3]int32{corners[0], corners[i-1], corners[i]}, Material: f.Material, Group: f.Group}
		if f.UVIndex != 0 {
			c.to.FaceUVs = append(c.to.FaceUVs, [3]UV{uvs[0], uvs[i-1], uvs[i]})
			part.UVIndex = int32(len(c.to.FaceUVs))
		}
		c.to.Faces = append(c.to.Faces, part)
	}
}

// split returns the point at which an edge crosses the level, and how far along the edge that is.
func (c *clipper) split(kept, lost int32) (point int32, share float64) {
	a, b := c.from.Points[kept], c.from.Points[lost]
	share = (c.level - a.Y) / (b.Y - a.Y)
	point, known := c.splits[[2]int32{kept, lost}]
	if !known {
		point = int32(len(c.to.Points))
		c.splits[[2]int32{kept, lost}] = point
		c.to.Points = append(c.to.Points, a.Lerp(b, share).Flat().Plus(c.level, geom.Up()))
	}
	return point, share
}

func (a UV) lerp(b UV, share float64) UV {
	return UV{float32(geom.Lerp(float64(a.U), float64(b.U), share)), float32(geom.Lerp(float64(a.V), float64(b.V), share))}
}
