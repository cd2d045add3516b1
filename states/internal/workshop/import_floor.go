package workshop

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// The size of an AA battery, and of the floor's squares, in metres.
const (
	batteryRadius = 0.00725
	batteryHeight = 0.0505
	squareSide    = 0.01
)

// onFloor returns some parts standing one over another, a little apart, on a ruled floor beside a battery. The parts
// are listed from the bottom up, and each rests on y = 0.
func onFloor(stack []*mesh.Mesh) *mesh.Mesh {
	const (
		lift = 0.004 // m between the parts
		gap  = 0.004 // m round what stands on the floor
	)
	radius := 0.0
	for _, m := range stack {
		_, _, own := m.Extent()
		radius = max(radius, own)
	}
	reach := radius + gap/2 + batteryRadius
	all := ruledFloor(reach + gap)
	all.Append(battery(), geom.V(reach-batteryRadius, 0, 0), 0)
	at := geom.V(radius-reach, 0, 0)
	for _, m := range stack {
		all.Append(m, at, 0)
		_, high, _ := m.Extent()
		at.Y += high + lift
	}
	return all
}

func battery() *mesh.Mesh {
	const (
		segments = 32
		band     = 0.034 // m up to where its colour changes
		shoulder = batteryHeight - 0.0012
		nub      = 0.0027
	)
	turn := func(colour uint32, metal float32, profile ...float64) *mesh.Mesh {
		return mesh.Sweep(mesh.Pairs(profile...), 0, geom.Tau, segments, mesh.Material{Colour: mesh.Hex(colour), Metal: metal, Roughness: 0.35})
	}
	m := turn(0x1F7A55, 0, 0, 0, batteryRadius, 0, batteryRadius, band)
	m.Add(turn(0xFFD23F, 0, batteryRadius, band, batteryRadius, shoulder, 0.8*batteryRadius, shoulder))
	m.Add(turn(0xD0D4DA, 1, 0.8*batteryRadius, shoulder, nub, shoulder, nub, batteryHeight, 0, batteryHeight))
	return m
}

// ruledFloor returns a round mat whose face is at y = 0. One that would have too many squares to see has none.
func ruledFloor(radius float64) *mesh.Mesh {
	const (
		segments   = 64
		maxSquares = 25 // from the middle to the edge
	)
	thickness := radius / 30
	half := radius / 200 // of a line's width, and how far it lies above the mat
	mat := mesh.Material{Colour: mesh.Hex(0x2A3252), Roughness: 0.8}
	ink := mesh.Material{Colour: mesh.Hex(0x6F7BA8), Roughness: 0.8}
	floor := mesh.Sweep(mesh.Pairs(0, -thickness, radius, -thickness, radius, -half, 0, -half), 0, geom.Tau, segments, mat)
	squares := math.Floor(0.98 * radius / squareSide)
	for i := -squares; i <= squares && squares <= maxSquares; i++ {
		x := i * squareSide
		z := 0.99 * math.Sqrt(radius*radius-x*x)
		line := mesh.Grid{Rows: [][]geom.Vec{{{X: x - half, Z: z}, {X: x + half, Z: z}}, {{X: x - half, Z: -z}, {X: x + half, Z: -z}}}}.Mesh(ink)
		floor.Add(line)
		floor.Add(line.Moved(func(p geom.Vec) geom.Vec { return geom.V(p.Z, 0, -p.X) }))
	}
	return floor
}
