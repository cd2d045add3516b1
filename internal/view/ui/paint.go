package ui

import (
	"math"
	"math/bits"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Point is a place in points.
type Point struct{ X, Y float64 }

func (u *UI) at(x, y float64) imgui.Vec2 {
	return imgui.Vec2{X: float32(x * u.scale), Y: float32(y * u.scale)}
}

// ink packs a colour for ImGui.
func (u *UI) ink(c Colour) uint32 { return bits.ReverseBytes32(uint32(c.Alpha(u.opacity))) }

// Box fills an upright area.
func (u *UI) Box(r Rect, c Colour) {
	r.W, r.H = max(r.W, 1/u.scale), max(r.H, 1/u.scale) // a hairline must not fall between pixels
	u.Gradient(r, c, c, false)
}

// Gradient fills an area from left to right, or downward.
func (u *UI) Gradient(r Rect, from, to Colour, downward bool) {
	topRight := to
	bottomLeft := from
	if downward {
		topRight = from
		bottomLeft = to
	}
	u.list.AddRectFilledMultiColor(u.at(r.X, r.Y), u.at(r.Right(), r.Bottom()), u.ink(from), u.ink(topRight), u.ink(to), u.ink(bottomLeft))
}

// slant is how far a slab leans for its height: that of the display face's italics.
const slant = 0.21

// Slab fills a slanted area, which leans out of r by half at each end.
func (u *UI) Slab(r Rect, c Colour) {
	lean := slant * r.H / 2
	if r.W > 0 {
		u.list.AddQuadFilled(u.at(r.X+lean, r.Y), u.at(r.Right()+lean, r.Y), u.at(r.Right()-lean, r.Bottom()), u.at(r.X-lean, r.Bottom()), u.ink(c))
	}
}

// Card is a panel with two corners cut on the slant, and a stripe of colour along its top.
func (u *UI) Card(r Rect, stripe Colour) {
	const (
		cutX = 10
		cutY = 10 / slant
	)
	for _, p := range [...]Point{{r.X + cutX, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom() - cutY}, {r.Right() - cutX, r.Bottom()}, {r.X, r.Bottom()}, {r.X, r.Y + cutY}} {
		u.list.PathLineTo(u.at(p.X, p.Y))
	}
	u.list.PathFillConvex(u.ink(Panel.Alpha(0.985)))
	u.Slab(r.Head(4).End(r.W-cutX), stripe)
}

// Bar is a slanted gauge, filled from the left by a share from 0 to 1.
func (u *UI) Bar(r Rect, share float64, c Colour) {
	u.Slab(r, Raised)
	u.Slab(r.Column(0, r.W*min(share, 1)), c)
}

// Stroke joins points with a line.
func (u *UI) Stroke(points []Point, width float64, c Colour) {
	for _, p := range points {
		u.list.PathLineTo(u.at(p.X, p.Y))
	}
	u.list.PathStrokeV(u.ink(c), 0, float32(width*u.scale))
}

// Dashes joins points with a broken line. The pattern is the lengths of its dashes and gaps in turn; with none, the line
// is whole.
func (u *UI) Dashes(points []Point, width float64, c Colour, pattern ...float64) {
	if len(pattern) == 0 || len(points) == 0 {
		u.Stroke(points, width, c)
		return
	}
	piece := 0
	left := pattern[0]
	dash := []Point{points[0]}
	for _, to := range points[1:] {
		for {
			from := dash[len(dash)-1]
			length := math.Hypot(to.X-from.X, to.Y-from.Y)
			if !(length > left && length < math.MaxInt16) { // a point far off the screen is not worth dashing to
				dash = append(dash, to)
				left -= min(length, left)
				break
			}
			end := Point{from.X + (to.X-from.X)*left/length, from.Y + (to.Y-from.Y)*left/length}
			if piece%2 == 0 {
				u.Stroke(append(dash, end), width, c)
			}
			dash = append(dash[:0], end)
			piece++
			left = pattern[piece%len(pattern)]
		}
	}
	if piece%2 == 0 {
		u.Stroke(dash, width, c)
	}
}

// Polygon fills an outline, which need not be convex.
func (u *UI) Polygon(points []Point, c Colour) {
	area := 0.0
	for i, p := range points {
		next := points[(i+1)%len(points)]
		area += p.X*next.Y - next.X*p.Y
	}
	if area < 0 { // ImGui needs it to run clockwise on the screen
		points = slices.Clone(points)
		slices.Reverse(points)
	}
	for _, p := range points {
		u.list.PathLineTo(u.at(p.X, p.Y))
	}
	u.list.PathFillConcave(u.ink(c))
}

// Dot fills a circle.
func (u *UI) Dot(centre Point, radius float64, c Colour) {
	u.list.AddCircleFilled(u.at(centre.X, centre.Y), float32(radius*u.scale), u.ink(c))
}

// Pin marks a place on a chart with a disc that has a letter or a number on it. Pins may lie over one another.
func (u *UI) Pin(centre Point, radius float64, c Colour, sign string) {
	u.Dot(centre, radius+1, Ink)
	u.Dot(centre, radius, c)
	written := len(u.writing)
	u.Text(Rect{X: centre.X - radius, Y: centre.Y - radius, W: 2 * radius, H: 2 * radius}, Label(), Ink, Centre, sign)
	u.writing = u.writing[:written]
}

// arrow is a triangle that points right, or left for a negative size.
func (u *UI) arrow(x, y, size float64, c Colour) {
	u.list.AddTriangleFilled(u.at(x+0.6*size, y), u.at(x-0.5*size, y+size), u.at(x-0.5*size, y-size), u.ink(c))
}

// Picture draws a square texture, turned anticlockwise by an angle in radians.
func (u *UI) Picture(texture string, r Rect, angle float64) {
	if !slices.Contains(u.pictures, texture) {
		u.pictures = append(u.pictures, texture)
	}
	reference := imgui.NewTextureRefTextureID(imgui.TextureID(pictureIDs + slices.Index(u.pictures, texture)))
	defer reference.Destroy()
	var corners [4]imgui.Vec2
	for i := range corners {
		sin, cos := math.Sincos(math.Pi*(0.5*float64(i)-0.75) - angle)
		corners[i] = u.at(r.X+r.W/2+r.W*cos/math.Sqrt2, r.Y+r.H/2+r.H*sin/math.Sqrt2)
	}
	u.list.AddImageQuadV(*reference, corners[0], corners[1], corners[2], corners[3],
		imgui.Vec2{}, imgui.Vec2{X: 1}, imgui.Vec2{X: 1, Y: 1}, imgui.Vec2{Y: 1}, u.ink(0xFFFFFFFF))
}
