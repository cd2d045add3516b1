package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// These return premultiplied sprite colours for the three kinds of blending: adding light, darkening, and covering
// with a colour.

func additive(colour vec) mgl32.Vec4   { return single(colour).Vec4(0) }
func shade(opacity float64) mgl32.Vec4 { return mgl32.Vec4{3: float32(opacity)} }
func paint(colour vec, opacity float64) mgl32.Vec4 {
	return single(colour.Scale(opacity)).Vec4(float32(opacity))
}

func corner(position vec, u, v float32, colour mgl32.Vec4) drawlist.Corner {
	return drawlist.Corner{Position: single(position), UV: mesh.UV{U: u, V: v}, Colour: colour}
}

// quad adds a sprite whose U runs along one half-axis and V along the other.
func quad(into *[]drawlist.Corner, sprite drawlist.Sprite, centre, along, across vec, colour mgl32.Vec4) {
	from, to := sprite.Cell()
	*into = append(*into,
		corner(centre.Sub(along).Sub(across), from.U, from.V, colour), corner(centre.Add(along).Sub(across), to.U, from.V, colour),
		corner(centre.Add(along).Add(across), to.U, to.V, colour), corner(centre.Sub(along).Add(across), from.U, to.V, colour))
}

// billboard adds a sprite that faces the camera.
func (s *Scene) billboard(into *[]drawlist.Corner, sprite drawlist.Sprite, centre vec, radius, angle float64, colour mgl32.Vec4) {
	sin, cos := geom.SinCos(angle)
	right, up := s.Camera.right.Scale(radius), s.Camera.up.Scale(radius)
	quad(into, sprite, centre, right.Scale(cos).Plus(sin, up), up.Scale(cos).Plus(-sin, right), colour)
}

// streak adds a line with its flat side to the camera, shaded from tail to head.
func (s *Scene) streak(into *[]drawlist.Corner, tail, head vec, width float64, tailColour, headColour mgl32.Vec4) {
	across := head.Sub(tail).Cross(s.Camera.eye.Sub(head)).Unit().Scale(width / 2)
	band(into, [2]vec{tail.Sub(across), tail.Add(across)}, [2]vec{head.Sub(across), head.Add(across)}, tailColour, headColour)
}

// band joins two edges with the Band sprite.
func band(into *[]drawlist.Corner, tail, head [2]vec, tailColour, headColour mgl32.Vec4) {
	from, to := drawlist.Band.Cell()
	*into = append(*into,
		corner(tail[0], from.U, from.V, tailColour), corner(head[0], from.U, from.V, headColour),
		corner(head[1], to.U, to.V, headColour), corner(tail[1], to.U, to.V, tailColour))
}

// onFloor returns the point of the floor under p, raised slightly to clear the mesh's facets. A point beyond the
// wall is moved in to the wall.
func (s *Scene) onFloor(p vec) vec {
	p = p.Flat().Limit(s.arena.Wall + 0.009)
	p.Y = s.arena.Height(p.X, p.Z) + 5e-4
	return p
}

// decal drapes a sprite over the curved floor, with its U along a bearing.
func (s *Scene) decal(f *drawlist.Frame, sprite drawlist.Sprite, centre vec, radius, bearing float64, colour mgl32.Vec4) {
	const maxCells = 6
	if centre.Flat().Len() > s.arena.Wall+0.015 {
		return
	}
	cells := geom.Clamp(int(radius/0.006), 1, maxCells)
	along := geom.Polar(radius, 0, bearing)
	across := along.Cross(geom.Up())
	from, to := sprite.Cell()
	var grid [maxCells + 1][maxCells + 1]drawlist.Corner
	for i := range cells + 1 {
		for j := range cells + 1 {
			u, v := float64(i)/float64(cells), float64(j)/float64(cells)
			grid[i][j] = corner(s.onFloor(centre.Plus(2*u-1, along).Plus(2*v-1, across)), from.U+float32(u)*(to.U-from.U), float32(v), colour)
			if i > 0 && j > 0 {
				f.Ground = append(f.Ground, grid[i-1][j-1], grid[i][j-1], grid[i][j], grid[i-1][j])
			}
		}
	}
}

// Line draws a thin line over everything else, for the debug overlay.
func (s *Scene) Line(f *drawlist.Frame, from, to vec, colour mesh.Colour) {
	tint := paint(mesh.Light(colour).Scale(1.5), 1)
	s.streak(&f.Marks, from, to, 0.0028*to.Sub(s.Camera.eye).Len(), tint, tint)
}

// An ArrowStyle tells one kind of arrow from another where their colours cannot.
type ArrowStyle int

// The styles.
const (
	PlainArrow ArrowStyle = iota
	BrokenArrow
	TwoHeadedArrow // with one head behind the other
)

// DrawArrow draws a vector as an arrow, over everything else.
func (s *Scene) DrawArrow(f *drawlist.Frame, from, along vec, colour mesh.Colour, style ArrowStyle) {
	if along.Len() < 0.002 {
		return
	}
	tint := paint(mesh.Light(colour).Scale(1.4), 1)
	head := from.Add(along)
	width := 0.006 * head.Sub(s.Camera.eye).Len()
	side := along.Cross(s.Camera.eye.Sub(head)).Unit().Scale(2 * width)
	neck := head.Plus(-min(4*width, along.Len()/2), along.Unit())
	pieces := 1.0 // of the shaft, which are dashes and gaps in turn
	if style == BrokenArrow {
		pieces += 2 * min(math.Floor(neck.Sub(from).Len()/(4*width)), 20)
	}
	for i := 0.0; i < pieces; i += 2 {
		s.streak(&f.Marks, from.Lerp(neck, i/pieces), from.Lerp(neck, (i+1)/pieces), width, tint, tint)
	}
	band(&f.Marks, [2]vec{neck.Sub(side), neck.Add(side)}, [2]vec{head, head}, tint, tint)
	if style == TwoHeadedArrow {
		second := neck.Add(neck.Sub(head))
		band(&f.Marks, [2]vec{second.Sub(side), second.Add(side)}, [2]vec{neck, neck}, tint, tint)
	}
}
