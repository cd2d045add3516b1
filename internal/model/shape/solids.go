package shape

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// Lathe is a profile of [radius, height] points turned about the axis. It runs
// outward along the bottom, up the outside and back along the top. Either both
// ends are on the axis, or it is a loop.
type Lathe [][2]float64

func (l Lathe) build(look mesh.Material) *mesh.Mesh {
	widest := slices.MaxFunc(l, func(a, b [2]float64) int { return int(math.Copysign(1, a[0]-b[0])) })[0]
	segments := geom.Clamp(8*int(1+float64(widest/2)), 16, 72)
	grid := mesh.Grid{CloseRows: true, CloseEnds: l[0][0] != 0}
	for _, p := range l {
		grid.Rows = append(grid.Rows, mesh.Arc(p[0], p[1], 0, geom.Tau, segments+1)[:segments])
	}
	return grid.Mesh(look)
}

// A Tip is a vertical rod whose lower end is half a spheroid, touching y = 0.
type Tip struct {
	Radius float64 `json:"radius"`
	Depth  float64 `json:"depth"` // of the spheroid: Radius for a ball, much less for a flat
	Length float64 `json:"length"`
}

func (t *Tip) lathe() Lathe {
	const arcs = 6
	var profile Lathe
	for i := range arcs + 1 {
		sin, cos := geom.SinCos(float64(i) * math.Pi / 2 / arcs)
		profile = append(profile, [2]float64{t.Radius * sin, t.Depth * (1 - cos)})
	}
	return append(profile, [2]float64{t.Radius, t.Length}, [2]float64{0, t.Length})
}

// A Slab is the lower and upper heights of a flat solid, and the size of the bevel on its top edge.
type Slab struct {
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Bevel float64 `json:"bevel"`
}

// Ring is a slab with a round hole and an outer edge that repeats.
type Ring struct {
	Slab
	Count int     `json:"count"`
	Inner float64 `json:"inner"`
	// Edge is one repeat as [degrees, radius] points, by rising bearing.
	Edge []polar `json:"edge"`
}

func (r *Ring) build(d *Drawing, look mesh.Material) *mesh.Mesh {
	var edge, hole []geom.Vec
	pitch := 360 / float64(r.Count)
	for repeat := range r.Count {
		for i, from := range r.Edge {
			to := r.Edge[(i+1)%len(r.Edge)]
			if i == len(r.Edge)-1 {
				to[0] += pitch
			}
			for _, p := range subdivide(from, to, 2.2) {
				p[0] += float64(float64(repeat) * pitch)
				edge = append(edge, d.place(p, 0))
				hole = append(hole, d.place(polar{p[0], r.Inner}, 0))
			}
		}
	}
	widen := func(by, y float64) []geom.Vec {
		row := make([]geom.Vec, len(hole))
		for i, p := range hole {
			row[i] = p.Scale(1+by/r.Inner).Plus(y, geom.Up())
		}
		return row
	}
	rows := [][]geom.Vec{widen(0, r.From), inset(edge, 0, r.From), inset(edge, 0, r.To), widen(0, r.To)}
	if b := r.Bevel; b > 0 {
		rows = [][]geom.Vec{
			widen(0, r.From), inset(edge, b/2, r.From), inset(edge, 0, r.From+float64(b/2)),
			inset(edge, 0, r.To-b), inset(edge, b, r.To), widen(b/2, r.To), widen(0, r.To-float64(b/2)),
		}
	}
	return mesh.Grid{Rows: rows, CloseRows: true, CloseEnds: true}.Mesh(look)
}

// Prism is a slab of any simple outline, repeated round the axis.
type Prism struct {
	Slab
	Count   int     `json:"count"`
	Outline []polar `json:"outline"` // [degrees, radius] points
}

func (p *Prism) build(d *Drawing, repeat int, look mesh.Material) *mesh.Mesh {
	var outline []geom.Vec
	for i, from := range p.Outline {
		for _, q := range subdivide(from, p.Outline[(i+1)%len(p.Outline)], 2.5) {
			q[0] += 360 * float64(repeat) / float64(p.Count)
			outline = append(outline, d.place(q, 0))
		}
	}
	if mesh.Area(fromAbove(outline)) < 0 {
		slices.Reverse(outline)
	}
	rows := [][]geom.Vec{inset(outline, 0, p.From), inset(outline, 0, p.To-p.Bevel)}
	if p.Bevel > 0 {
		rows = append(rows, inset(outline, p.Bevel, p.To))
	}
	solid := mesh.Grid{Rows: rows, CloseRows: true}.Mesh(look)
	top := int32(len(solid.Points) - len(outline))
	for _, t := range mesh.Triangulate(fromAbove(outline)) {
		solid.AddFace(int32(t[0]), int32(t[2]), int32(t[1]))
	}
	for _, t := range mesh.Triangulate(fromAbove(rows[len(rows)-1])) {
		solid.AddFace(top+int32(t[0]), top+int32(t[1]), top+int32(t[2]))
	}
	return solid
}

func fromAbove(outline []geom.Vec) []mesh.Point2 {
	points := make([]mesh.Point2, len(outline))
	for i, p := range outline {
		points[i] = mesh.Point2{X: p.X, Y: -p.Z}
	}
	return points
}
