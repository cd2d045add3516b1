package scene

import (
	"math"

	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/mesh"
)

// The pictures that the scene and the menus use.
const (
	HallTexture   = "textures/hall.png"
	GroundTexture = "textures/ground.png"
	LogoTexture   = "textures/logo.png"
)

// PlayerColour is a seat's colour. A number always goes with it.
func PlayerColour(seat int) mesh.Colour {
	return mesh.Hex([...]uint32{0x19C8FF, 0xFF7A29, 0x7CF25A, 0xFF5CC8, 0xFFD23F, 0xA98BFF, 0xF2F5FF, 0xFF4D5E}[seat%8])
}

// TopLook is what is needed to draw a top.
type TopLook struct {
	Mesh         *mesh.Mesh
	PieceHeights [3]float64 // of each group's own centre of mass
	swept        *mesh.Mesh
	texture      string
	low, high    float64
	radius       float64
}

// NewTopLook takes a mesh about its centre of mass, and returns what must be
// uploaded to draw it. The name must be unique. It is slow enough to belong on a worker.
func NewTopLook(name string, m *mesh.Mesh, pieceHeights [3]float64) (*TopLook, []draw.Upload) {
	look := &TopLook{Mesh: m, PieceHeights: pieceHeights, texture: "blur/" + name}
	look.low, look.high, look.radius = m.Extent()
	swept, picture := bakeBlur(m)
	look.swept = swept
	return look, []draw.Upload{upload(m), upload(swept), {Texture: &draw.Texture{Name: look.texture, Image: picture, Repeat: true}}}
}

// NewPartLook is like NewTopLook for a lone part, which can only be an Exhibit.
func NewPartLook(m *mesh.Mesh) (*TopLook, []draw.Upload) {
	low, high, radius := m.Extent()
	half := (high - low) / 2
	look := &TopLook{Mesh: m.Moved(func(p vec) vec { return p.Plus(-low-half, geom.Up()) }), low: -half, high: half, radius: radius}
	return look, []draw.Upload{upload(look.Mesh)}
}

func upload(m *mesh.Mesh) draw.Upload { return draw.Upload{Mesh: m, Shaded: m.Shade()} }

// Arena is what is needed to draw a stadium, and to lay things on its floor.
type Arena struct {
	Mesh         *mesh.Mesh
	Wall, Casing float64 // radii in m
	Accent       mesh.Colour
	Height       func(x, z float64) float64
}

func (a *Arena) rim() float64 { return a.Height(a.Wall, 0) }

// Props is the things that every scene has.
type Props struct {
	ground                  float64 // the height of the hall's floor
	hall, launcher, ripcord *mesh.Mesh
	trophy                  *TopLook
}

// NewProps builds them, for a ground at the given height.
func NewProps(ground float64) (*Props, []draw.Upload) {
	p := &Props{hall: newHall(ground), ground: ground}
	p.launcher, p.ripcord = newLauncher()
	trophy, uploads := NewPartLook(newTrophy())
	p.trophy = trophy
	return p, append(uploads, upload(p.hall), upload(p.launcher), upload(p.ripcord))
}

const (
	hallRadius = 1.5 // m
	hallHeight = 1.15
)

// newHall is a floor and a ring of stands that give off their own light.
func newHall(ground float64) *mesh.Mesh {
	const segments, repeats = 48, 4
	backdrop := mesh.Material{Colour: mesh.Hex(0xFFFFFF), Metal: 1, Roughness: 1, Emission: 1.1, Texture: GroundTexture}
	hall := mesh.Sweep(mesh.Pairs(hallRadius, ground, 0.6, ground, 0.2, ground, 0.02, ground), 0, geom.Tau, segments, backdrop).MapFromAbove(hallRadius)

	backdrop.Texture, backdrop.Emission = HallTexture, 1.6
	stands := mesh.Grid{Rows: [][]geom.Vec{
		mesh.Arc(hallRadius, ground+hallHeight, 0, geom.Tau, segments+1), mesh.Arc(hallRadius, ground, 0, geom.Tau, segments+1),
	}}.Mesh(backdrop)
	for i := range stands.Points {
		stands.UVs = append(stands.UVs, mesh.UV{U: repeats * float32(i%(segments+1)) / segments, V: float32(i / (segments + 1))})
	}
	hall.Add(stands)
	return hall
}

// newLauncher is a head that sits on a top's hub at y = 0, with a grip towards
// -x, and the ripcord that slides through it along z.
func newLauncher() (head, ripcord *mesh.Mesh) {
	const mm = 1e-3
	black := mesh.Material{Colour: mesh.Hex(0x262C44), Roughness: 0.3}
	steel := mesh.Material{Colour: mesh.Hex(0xC8CEDC), Metal: 1, Roughness: 0.3}
	amber := mesh.Material{Colour: mesh.Hex(0xFFD23F), Roughness: 0.35, Emission: 0.25}
	// turned makes a solid of revolution in mm, then moves each point.
	turned := func(into *mesh.Mesh, material mesh.Material, move func(geom.Vec) geom.Vec, profile ...float64) {
		part := mesh.Sweep(mesh.Pairs(profile...), 0, geom.Tau, 28, material)
		for i, p := range part.Points {
			part.Points[i] = move(p).Scale(mm)
		}
		into.Add(part)
	}
	upright := func(p geom.Vec) geom.Vec { return p }
	sideways := func(p geom.Vec) geom.Vec { return p.Turn(geom.V(0, 0, 1), math.Pi/2).Add(geom.V(0, 9, 0)) }
	lengthways := func(p geom.Vec) geom.Vec { return p.Turn(geom.V(1, 0, 0), math.Pi/2).Add(geom.V(4, 9, 0)) }

	head, ripcord = new(mesh.Mesh), new(mesh.Mesh)
	turned(head, steel, upright, 0, -1, 4, -1, 4, 3, 7, 4, 0, 4)
	turned(head, black, upright, 0, 4, 8, 4, 9.5, 5.5, 9.5, 12, 8, 14, 6.5, 14)
	turned(head, amber, upright, 6.5, 14, 6, 14.6, 5, 14.6)
	turned(head, steel, upright, 5, 14.6, 4, 15.6, 0, 16)
	turned(head, black, sideways, 3.5, 8, 3.5, 15, 5, 17, 5.6, 24, 4.8, 27, 5.6, 30, 4.8, 33, 5.6, 36, 5, 42)
	turned(head, steel, sideways, 5, 42, 5.4, 43, 4.4, 46, 0, 46)

	teeth := []float64{0, -44}
	for y := -43.0; y < 12; y += 2 {
		teeth = append(teeth, 1.1, y, 1.7, y+1)
	}
	turned(ripcord, amber, lengthways, append(teeth, 1.2, 13, 4.5, 15, 4.5, 18, 0, 19)...)
	return head, ripcord
}
