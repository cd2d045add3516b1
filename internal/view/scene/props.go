package scene

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// Props are the meshes that every scene shares: the hall, the launcher, the trophy and the arcade rules' hardware.
type Props struct {
	ground   float64 // the height of the hall's floor
	hall     *mesh.Mesh
	launcher launcherMeshes
	post     *mesh.Mesh
	trophy   *TopLook
	hardware hardware
}

// NewProps builds the props, with the hall's floor at the given height, and returns the uploads that they need.
func NewProps(ground float64) (*Props, []drawlist.Upload) {
	p := &Props{hall: newHall(ground), ground: ground, post: newPost()}
	launcher, rig := newLauncherMeshes()
	p.launcher = launcher
	trophy, uploads := NewPartLook(newTrophy())
	p.trophy = trophy
	hardware, more := newHardware()
	p.hardware = hardware
	uploads = slices.Concat(uploads, more, rig, gaugeUploads())
	return p, append(uploads, upload(p.hall), upload(p.post))
}

const (
	hallRadius = 1.5 // m
	hallHeight = 1.15
)

// newHall builds the hall's floor and its ring of stands, both emissive.
func newHall(ground float64) *mesh.Mesh {
	const segments, repeats = 48, 4
	backdrop := mesh.Material{Colour: mesh.Hex(0xFFFFFF), Metal: 1, Roughness: 1, Emission: 1.1, Texture: GroundTexture}
	hall := mesh.Sweep(mesh.Pairs(hallRadius, ground, 0.6, ground, 0.2, ground, 0.02, ground), 0, geom.Tau, segments, backdrop).MapFromAbove(hallRadius)

	backdrop.Texture = HallTexture
	backdrop.Emission = 1.6
	stands := mesh.Grid{Rows: [][]geom.Vec{
		mesh.Arc(hallRadius, ground+hallHeight, 0, geom.Tau, segments+1), mesh.Arc(hallRadius, ground, 0, geom.Tau, segments+1),
	}}.Mesh(backdrop)
	for i := range stands.Points {
		stands.UVs = append(stands.UVs, mesh.UV{U: repeats * float32(i%(segments+1)) / segments, V: float32(i / (segments + 1))})
	}
	hall.Add(stands)
	return hall
}

// newTrophy builds a fluted cup on a plinth, with a top balanced in it. Its profiles are in millimetres.
func newTrophy() *mesh.Mesh {
	gold := mesh.Material{Colour: mesh.Hex(0xFFC845), Metal: 1, Roughness: 0.2}
	silver := mesh.Material{Colour: mesh.Hex(0xE4E8F2), Metal: 1, Roughness: 0.2}
	black := mesh.Material{Colour: mesh.Hex(0x1C1F2A), Roughness: 0.2}
	trophy := new(mesh.Mesh)
	turned := func(material mesh.Material, flutes, depth float64, profile ...float64) {
		trophy.Add(mesh.Sweep(mesh.Pairs(profile...), 0, geom.Tau, 96, material).Moved(func(p vec) vec {
			return p.Flat().Scale(1+depth*math.Cos(flutes*p.Bearing()+0.12*p.Y)).Plus(p.Y, geom.Up()).Scale(1e-3)
		}))
	}
	turned(black, 0, 0, 0, 0, 15, 0, 15, 7, 13, 9, 0, 9)
	turned(gold, 0, 0, 15.2, 2, 15.4, 2.5, 15.4, 4.5, 15.2, 5)
	turned(gold, 12, 0.03, 11, 9, 10, 11, 5, 13, 2.6, 17, 2.4, 21, 4.4, 23, 2.8, 25, 7, 27, 12, 31, 15.5, 37, 17, 44, 19, 47, 18, 47.5, 15, 43, 9, 36, 0, 34)
	turned(silver, 3, 0.1, 0, 42, 1.5, 45, 4, 50, 11, 53, 13, 54, 13, 56, 11, 57, 4, 57.5, 3.5, 59.5, 0, 60)
	return trophy
}
