package scene

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// hardware is the meshes of the arcade rules' moving parts. They are drawn here in millimetres. Those that belong to a
// top fit one of nominalRadius that spins anticlockwise, and are scaled and mirrored for any other.
type hardware struct {
	claw, pads, weight, slide *mesh.Mesh                     // on a layer
	tyre, skirt, bearing      *mesh.Mesh                     // on a driver, with the floor at y = 0
	clip                      *mesh.Mesh                     // on the hub
	plungers                  map[parts.Signature]*mesh.Mesh // through the hub, to work a driver's mechanism
	bar, plate                *mesh.Mesh                     // in a pocket
}

// Sizes that the drawing code shares with the meshes, in metres.
const (
	nominalRadius = 0.024
	clawLength    = 0.018
	padRadius     = 0.024 // of a pad's outer face
	weightRadius  = 0.0075
	barHeight     = 0.042
	plateRadius   = 0.022
)

// SignatureColour returns the colour that identifies a signature. Always show its name or its shape with it.
func SignatureColour(signature parts.Signature) mesh.Colour {
	return mesh.Hex([...]uint32{
		parts.NoSignature: 0xF2F5FF, parts.Claws: 0xFF2438, parts.Sprint: 0x5CFF6A, parts.Anchor: 0x5C8CFF,
		parts.Glide: 0x6CFFE8, parts.Leech: 0xD05CFF, parts.Hammer: 0xFFB829,
	}[signature])
}

func newHardware() (h hardware, uploads []drawlist.Upload) {
	steel := mesh.Material{Colour: mesh.Hex(0xE4E8F2), Metal: 0.85, Roughness: 0.26, Emission: 0.06}
	black := mesh.Material{Colour: mesh.Hex(0x14161F), Roughness: 0.7}
	amber := mesh.Material{Colour: mesh.Hex(0xFFD23F), Roughness: 0.4, Emission: 0.9}
	lit := func(signature parts.Signature, emission float32) mesh.Material {
		return mesh.Material{Colour: SignatureColour(signature), Roughness: 0.5, Emission: emission}
	}

	// A claw turns on a pin at its origin, and hooks towards -z, which is forwards.
	h.claw = assemble(&uploads,
		slab(steel, 0, 1.6, -3, 0, -1.5, -2.6, 4, -1.6, 8.5, -1.8, 11.8, -3.6, 13.8, -6.6, 14.2, -10.5, 16.4, -6.6, 16.6, -2.4, 14.4, 1.4, 10.4, 3.6, 5, 4.2, -1.5, 2.6),
		slab(lit(parts.Claws, 0.8), 0.3, 1.3, 14.1, -11.6, 17.2, -7, 17.7, -2.2, 15.2, 2.2, 10.8, 4.7, 5, 4.8, 10, 2, 14.6, -3),
		slab(lit(parts.Claws, 0.5), 1.6, 1.9, 3.5, 0.2, 9, 0, 12.6, -1.8, 14.8, -5.6, 14.6, -1.4, 10, 1.9, 3.5, 2),
		lathe(black, 2, 0, 2, 2.8, 0, 2.8))
	var pads []*mesh.Mesh
	for i := range 6 {
		for _, piece := range []*mesh.Mesh{
			slab(black, -7, 0.6, arcOutline(19, 23.6, 0.38)...),
			slab(lit(parts.Leech, 0.3), -4.6, -1.6, arcOutline(21, 24, 0.4)...),
			slab(lit(parts.Leech, 0.7), 0, 1.3, arcOutline(20.2, 22.4, 0.3)...),
		} {
			pads = append(pads, piece.Moved(func(p vec) vec { return p.Turn(geom.Up(), geom.Tau*float64(i)/6) }))
		}
	}
	h.pads = assemble(&uploads, pads...)
	h.weight = assemble(&uploads,
		lathe(mesh.Material{Colour: SignatureColour(parts.Hammer), Metal: 0.9, Roughness: 0.25, Emission: 0.1}, 0, -3, 6.5, -3, 7.5, -2, 7.5, 5, 6, 7, 0, 7),
		lathe(black, 7.6, 0, 7.6, 3), lathe(lit(parts.Hammer, 2), 7.7, 0.9, 7.7, 2.1),
		lathe(black, 4, 7, 3.5, 7.6, 0, 7.6))
	h.slide = assemble(&uploads, slab(black, 0, 1.6, -4, -3, 22, -3, 22, 3, -4, 3), slab(steel, 0, 2.4, -4, -1, 22, -1, 22, 1, -4, 1))

	tyre := []*mesh.Mesh{lathe(black, 0, 0, 17, 0, 19, 1.5, 19, 4.5, 17, 6, 0, 7.5)}
	skirt := []*mesh.Mesh{lathe(black, 27, 0, 33, 0, 33, 2, 32, 2.6), lathe(lit(parts.Anchor, 1), 32, 2.6, 31, 4, 28.5, 4, 27, 2.6, 27, 0)}
	bearing := []*mesh.Mesh{
		lathe(lit(parts.Glide, 0.5), 19, 0.5, 21, 0.5, 21, 2, 19, 2, 19, 0.5),
		lathe(lit(parts.Glide, 0.5), 27, 0.5, 28.5, 0.5, 28.5, 2, 27, 2, 27, 0.5),
		lathe(black, 27, 1, 21, 1),
	}
	for i := range 12 {
		round := func(p vec) vec { return p.Turn(geom.Up(), geom.Tau*float64(i)/12) }
		ball := lathe(steel, 0, 0, 2, 0.9, 2.9, 2.9, 2, 4.9, 0, 5.8).Moved(func(p vec) vec { return p.Add(geom.V(24, 0, 0)) })
		bearing = append(bearing, ball.Moved(round))
		tyre = append(tyre, slab(lit(parts.Sprint, 0.7), 0.4, 6.4, arcOutline(15, 20.5, 0.13)...).Moved(round))
		if i%2 == 0 { // a strut, which rises to the driver
			strut := slab(steel, 1, 4.4, 3, -2, 30, -2, 30, 2, 3, 2).Moved(func(p vec) vec { return p.Plus(0.2*(30-p.X), geom.Up()) })
			skirt = append(skirt, strut.Moved(round))
		}
	}
	h.tyre = assemble(&uploads, tyre...)
	h.skirt = assemble(&uploads, skirt...)
	h.bearing = assemble(&uploads, bearing...)

	h.plungers = map[parts.Signature]*mesh.Mesh{}
	for _, signature := range slices.DeleteFunc(parts.Signatures(), func(s parts.Signature) bool { return !inDriver(s) }) {
		h.plungers[signature] = assemble(&uploads, lathe(black, 2.2, -12, 2.2, 0, 6.2, 0, 6.2, 1.5), lathe(lit(signature, 0.6), 6.2, 1.5, 5, 3, 0, 3.4))
	}
	h.clip = assemble(&uploads,
		lathe(black, 9.6, -4, 9.6, -1.6, 8.8, -1, 8.8, -4),
		slab(amber, -5, 0.6, 8.2, -2, 11.4, -1.4, 11.4, 1.4, 8.2, 2), slab(amber, -5, 0.6, -11.4, -1.4, -8.2, -2, -8.2, 2, -11.4, 1.4))
	h.bar = assemble(&uploads, lathe(black, 2.8, 0, 2.8, 5, 1.8, 7), lathe(steel, 1.8, 7, 1.8, 37), lathe(amber, 1.8, 37, 2.2, 37.5, 2.2, 41, 0, 42))
	h.plate = assemble(&uploads,
		lathe(black, 0, -3, 22, -3, 22, -0.5), lathe(amber, 22, -0.5, 21.5, 0, 19.5, 0),
		lathe(mesh.Material{Colour: mesh.Hex(0x59627F), Metal: 0.5, Roughness: 0.5}, 19.5, 0, 0, 0))
	return h, uploads
}

// assemble joins pieces that are drawn in millimetres into one mesh in metres, and adds its upload to a list.
func assemble(uploads *[]drawlist.Upload, pieces ...*mesh.Mesh) *mesh.Mesh {
	whole := new(mesh.Mesh)
	for _, piece := range pieces {
		whole.Add(piece.Moved(func(p vec) vec { return p.Scale(1e-3) }))
	}
	*uploads = append(*uploads, upload(whole))
	return whole
}

// lathe is a surface of revolution. Its profile is pairs of radius and height, running up its outside.
func lathe(material mesh.Material, profile ...float64) *mesh.Mesh {
	segments := 12
	if profile[0] > 5 || profile[2] > 5 {
		segments = 36
	}
	return mesh.Sweep(mesh.Pairs(profile...), 0, geom.Tau, segments, material)
}

// slab is a prism between two heights, with no underside. Its outline is pairs of x and z, in either order.
func slab(material mesh.Material, low, high float64, outline ...float64) *mesh.Mesh {
	polygon := mesh.Pairs(outline...)
	rows := make([][]vec, 2)
	for _, p := range polygon {
		rows[0] = append(rows[0], geom.V(p.X, low, p.Y))
		rows[1] = append(rows[1], geom.V(p.X, high, p.Y))
	}
	m := mesh.Grid{Rows: rows, CloseRows: true}.Mesh(material)
	for _, corners := range mesh.Triangulate(polygon) {
		m.AddFace(int32(len(polygon)+corners[0]), int32(len(polygon)+corners[1]), int32(len(polygon)+corners[2]))
	}
	if mesh.Area(polygon) > 0 { // z runs down the page, so that is clockwise from above
		m.Flip()
	}
	return m
}

// arcOutline is that of a piece of a ring, reaching an angle to each side of +x.
func arcOutline(inner, outer, halfAngle float64) (outline []float64) {
	const points = 6
	for _, p := range append(mesh.Arc(outer, 0, -halfAngle, halfAngle, points), mesh.Arc(inner, 0, halfAngle, -halfAngle, points)...) {
		outline = append(outline, p.X, p.Z)
	}
	return outline
}
