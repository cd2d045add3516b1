package scene

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// Props are the meshes that every scene shares: the venues, the launcher, the trophy and the arcade rules' hardware.
type Props struct {
	venues
	launcher launcherMeshes
	post     *mesh.Mesh
	trophy   *TopLook
	hardware hardware
}

// NewProps builds the props, and returns the uploads that they need. The venues' surrounds come later; see SetSurround.
func NewProps() (*Props, []drawlist.Upload) {
	p := &Props{venues: newVenues(), post: newPost()}
	launcher, rig := newLauncherMeshes()
	p.launcher = launcher
	trophy, uploads := NewPartLook(newTrophy())
	p.trophy = trophy
	hardware, more := newHardware()
	p.hardware = hardware
	uploads = slices.Concat(uploads, more, rig, gaugeUploads())
	return p, append(uploads, upload(p.post))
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
	for _, side := range [...]float64{0, math.Pi} {
		trophy.Add(newHandle(gold).Moved(func(p vec) vec { return p.Turn(geom.Up(), side).Scale(1e-3) }))
	}
	return trophy
}

// newHandle builds the trophy's handle on the +x side, in millimetres: a tube that curls from under the lip to the foot of the cup.
func newHandle(material mesh.Material) *mesh.Mesh {
	const stations, sides = 24, 10
	spine := func(t float64) vec {
		sin, cos := math.Sincos(geom.Lerp(2.5, -1.75, t))
		return geom.V(geom.Lerp(22, 10, t*t)+6.5*cos, 39+geom.Lerp(7.5, 10, t)*sin, 0)
	}
	rows := make([][]vec, stations+1)
	for i := range rows {
		t := float64(i) / stations
		along := spine(t + 1e-3).Sub(spine(t)).Unit()
		for j := range sides {
			rows[i] = append(rows[i], spine(t).Plus(geom.Lerp(1.5, 1, t), geom.V(0, 0, 1).Turn(along, geom.Tau*float64(j)/sides)))
		}
	}
	return mesh.Grid{Rows: rows, CloseRows: true}.Mesh(material)
}
