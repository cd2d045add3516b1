package sandbox

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// racketMesh returns a toy tennis racket 66 mm long, with its handle along -y and its face square to z. The two sides
// of the frame differ in colour, so that a flip shows.
func racketMesh() *mesh.Mesh {
	const (
		halfWidth  = 0.012 // of the head, in m
		halfLength = 0.016
		tube       = 0.0013 // the radius of the frame
		handleEnd  = -0.049
		pitch      = 0.003 // between strings
	)
	paint := func(rgb uint32) mesh.Material { return mesh.Material{Colour: mesh.Hex(rgb), Roughness: 0.3} }
	racket := new(mesh.Mesh)

	// The frame is two rings of half-round section, back to back.
	for side, material := range [...]mesh.Material{paint(0xE3242B), paint(0xFFD23F)} {
		grid := mesh.Grid{CloseRows: true, CloseEnds: true}
		for i := range 7 {
			sin, cos := geom.SinCos(math.Pi * (float64(side) + float64(i)/6))
			var row []geom.Vec
			for _, p := range mesh.Arc(1, 0, 0, geom.Tau, 41)[:40] {
				row = append(row, geom.V(p.X*(halfWidth+float64(tube*cos)), -p.Z*(halfLength+float64(tube*cos)), tube*sin))
			}
			grid.Rows = append(grid.Rows, row)
		}
		racket.Add(grid.Mesh(material))
	}

	rod := func(radius, from, to float64, material mesh.Material) *mesh.Mesh {
		return mesh.Sweep(mesh.Pairs(0, from, radius, from, radius, to, 0, to), 0, geom.Tau, 12, material)
	}
	racket.Add(rod(tube, -0.031, -halfLength-tube, paint(0xF2F5FF)))
	racket.Add(rod(0.002, handleEnd, -0.031, paint(0x0A62F0)))

	// chord returns half the length of a string across an ellipse, at a share of the way out from its middle.
	chord := func(semiAxis, share float64) float64 { return semiAxis*math.Sqrt(1-float64(share*share)) - tube/2 }
	for i := -3.0; i <= 3; i++ {
		half := chord(halfLength, i*pitch/halfWidth)
		racket.Append(rod(2e-4, -half, half, paint(0xF2F5FF)), geom.V(i*pitch, 0, 0), 0)
	}
	for i := -4.0; i <= 4; i++ {
		half := chord(halfWidth, i*pitch/halfLength)
		racket.Append(rod(2e-4, -half, half, paint(0xF2F5FF)).Moved(handleAlongX), geom.V(0, i*pitch, 0), 0)
	}
	return racket
}

// These turn the racket so that another of its principal axes is y, the axis that the lab spins a body about.
func handleAlongX(p geom.Vec) geom.Vec { return geom.V(p.Y, -p.X, p.Z) }
func faceUp(p geom.Vec) geom.Vec       { return geom.V(p.Y, p.Z, p.X) }

// racket makes a specimen of a racket's mesh, weighed as solid plastic. It meets the floor and other tops as the
// shape that it sweeps about y.
func racket(id, name string, m *mesh.Mesh) Specimen {
	const (
		density   = 1200 // kg/m³
		tipRadius = units.Millimetre
	)
	centre := m.Weigh(nil).Centre
	m = m.Moved(centre.Neg().Add)
	low, _, radius := m.Extent()
	spec := physics.TopSpec{
		Solid: parts.RigidBody(m.Weigh(nil).Scaled(density), m.Profile()),
		Tip:   physics.Tip{Offset: units.Length(-low) - tipRadius, Radius: tipRadius, Depth: tipRadius, Friction: 0.3, Patch: 3e-4},
		Blade: physics.Blade{Ring: physics.Ring{Radius: units.Length(radius)}, Surface: physics.Surface{Restitution: 0.5, Friction: 0.2}},
	}
	return toy(id, name, spec, m)
}
