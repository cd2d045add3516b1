package printing

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/model/remesh"
	"gyre/units"
)

// The joint is one round post with a flat, which rises from the driver, passes through the disc and ends in the layer.
// The flat is the key: the parts go together at one angle only, so the disc keeps its seat. Lengths are in metres.
const (
	postRadius = 4.5e-3
	postFlat   = 3.5e-3 // from the axis to the flat
	postSides  = 32
	postRoot   = 3.2e-3 // how far it is sunk into the driver, which fills the cup of a catalogue one
	postGrip   = 4.5e-3 // how far it reaches into the layer
	headroom   = 0.3e-3 // over its end, so that the layer rests on the disc and not on the post
	chamfer    = 0.5e-3 // on its end and on each mouth, to lead it in and to allow for a squashed first layer

	// Each part gets solid plastic round the joint, in case it has none there.
	hubRadius       = 7e-3
	layerHubHeight  = 6e-3
	collarRadius    = 6e-3 // the driver's, on which the disc rests
	collarThickness = 1.5e-3
)

// The clearance is the gap between the post and each side of its holes.
const (
	MinClearance     = 0.05 * units.Millimetre
	DefaultClearance = 0.15 * units.Millimetre
	MaxClearance     = 0.5 * units.Millimetre
)

// A station is a height on a keyed solid, and how far its outline there lies outside the post's.
type station struct{ y, outset float64 }

// keyed returns a closed solid with the post's outline, through stations that rise.
func keyed(stations ...station) *mesh.Mesh {
	pole := func(y float64) []geom.Vec { return mesh.Arc(0, y, 0, 0, postSides) }
	grid := mesh.Grid{CloseRows: true, Rows: [][]geom.Vec{pole(stations[0].y)}}
	for _, s := range stations {
		row := mesh.Arc(postRadius+s.outset, s.y, 0, geom.Tau, postSides+1)[:postSides]
		for i := range row {
			row[i].X = min(row[i].X, postFlat+s.outset)
		}
		grid.Rows = append(grid.Rows, row)
	}
	grid.Rows = append(grid.Rows, pole(stations[len(stations)-1].y))
	return grid.Mesh(mesh.Material{})
}

// turned returns a closed cylinder about the axis, or a tube if the inner radius is not 0.
func turned(inner, outer, from, to float64) *mesh.Mesh {
	profile := mesh.Pairs(inner, from, outer, from, outer, to, inner, to)
	if inner > 0 {
		profile = append(profile, profile[0])
	}
	return mesh.Sweep(profile, 0, geom.Tau, postSides, mesh.Material{})
}

// jointed returns the recipe of a part with its share of the joint, in the part's own frame. Each part is kept between
// the planes on which it and the next one rest, so that none can meet another and each has a flat face to be printed on.
func jointed(top *parts.Top, kind parts.Kind, clearance float64) remesh.Recipe {
	const far = 1 // m: past any part
	height := top.Parts[kind].Height
	r := newRecipe(top.Solid(kind))
	mouth := []station{{-far, clearance + chamfer}, {0, clearance + chamfer}, {chamfer, clearance}}
	r.Cut.Add(turned(0, far, -far, 0))
	switch kind {
	case parts.Layer:
		r.Add.Add(turned(0, hubRadius, 0, layerHubHeight))
		r.Cut.Add(keyed(append(mouth, station{postGrip + headroom, clearance})...))
	case parts.Disc:
		r.Add.Add(turned(0, hubRadius, 0, height))
		r.Cut.Add(keyed(append(mouth, station{far, clearance})...))
		r.Cut.Add(turned(0, far, height, far))
	case parts.Driver:
		end := height + top.Parts[parts.Disc].Height + postGrip
		r.Add.Add(keyed(station{height - min(postRoot, height/3), 0}, station{end - chamfer, 0}, station{end, -chamfer}))
		r.Add.Add(turned(0, collarRadius, height-min(collarThickness, height/3), height))
		r.Cut.Add(turned(postRadius+chamfer, far, height, far))
	}
	return r
}

// newRecipe returns a recipe that only fuses a mesh, which it takes for its own.
func newRecipe(m *mesh.Mesh) remesh.Recipe {
	const (
		cells   = 200     // across the part
		minCell = 0.16e-3 // m, well under the width of a printer's line
		gap     = 0.25e-3 // m. The bodies of a catalogue part stand up to 0.15 mm apart.
		strut   = 2.4e-3  // m
	)
	low, high, radius := m.Extent()
	return remesh.Recipe{Add: m, Cut: new(mesh.Mesh), Cell: max(minCell, max(2*radius, high-low)/cells), Gap: gap, Strut: strut}
}

// trueSeats puts the points that are near a part's resting planes exactly on them, since remeshing may have moved them by
// some micrometres.
func trueSeats(m *mesh.Mesh, kind parts.Kind, height float64) {
	const near = 0.02e-3 // m
	for i := range m.Points {
		p := &m.Points[i]
		bears := kind == parts.Disc || kind == parts.Driver && p.Flat().Len() > postRadius+chamfer/2
		switch {
		case p.Y < 0 || p.Y < near && kind != parts.Driver: // a driver's lowest points are its tip's
			p.Y = 0
		case bears && p.Y > height-near:
			p.Y = height
		}
	}
}
