package sandbox

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/physics"
)

// A Specimen is a body that only the lab has.
type Specimen struct {
	ID, Name string
	Specs    [2]physics.TopSpec // by parts.Direction
	Meshes   [2]*mesh.Mesh      // likewise, each in its body's own frame
}

const (
	tippeID        = "tippe"
	balancedID     = "balanced"
	unbalancedID   = "unbalanced"
	racketHandleID = "racket-handle"
	racketEdgeID   = "racket-edge"
	racketFlatID   = "racket-flat"
)

// Specimens returns the bodies that the experiments need besides the stock tops.
func Specimens(catalogue *parts.Catalogue) ([]Specimen, error) {
	balanced, _, err := catalogue.Top("narwhal+crescent+quill")
	if err != nil {
		return nil, err
	}
	balanced.Seat = balanced.BestSeat()
	unbalanced := balanced
	unbalanced.Seat = balanced.WorstSeat()
	upright := racketMesh()
	return []Specimen{
		tippeTop(),
		assembled(balancedID, "Balanced top", balanced, [2]parts.Paint{"#0A62F0", "#5CF0FF"}),
		assembled(unbalancedID, "Unbalanced top", unbalanced, [2]parts.Paint{"#E3242B", "#FFB627"}),
		racket(racketHandleID, "Racket, upright", upright),
		racket(racketEdgeID, "Racket, on edge", upright.Moved(handleAlongX)),
		racket(racketFlatID, "Racket, flat", upright.Moved(faceUp)),
	}, nil
}

// assembled makes a specimen of a top of catalogue parts.
func assembled(id, name string, top parts.Top, colours [2]parts.Paint) Specimen {
	s := Specimen{ID: id, Name: name}
	top.Colours[parts.Layer] = colours
	top.Colours[parts.Driver] = colours
	for direction := range s.Specs {
		top.Direction = parts.Direction(direction)
		s.Specs[direction] = top.Spec()
		s.Meshes[direction] = top.Mesh()
	}
	return s
}

// toy makes a specimen that is the same whichever way it spins.
func toy(id, name string, spec physics.TopSpec, m *mesh.Mesh) Specimen {
	return Specimen{ID: id, Name: name, Specs: [2]physics.TopSpec{spec, spec}, Meshes: [2]*mesh.Mesh{m, m}}
}

// tippeTop returns a ball whose centre of mass is 3 mm below its middle. Its mass and moments
// of inertia are from Leine and Glocker (2003), as in the physics package's reference case.
func tippeTop() Specimen {
	const radius, below = 0.015, 0.003
	spec := physics.TopSpec{
		Solid: physics.Solid{Mass: 0.006, Axial: 7e-7, Transverse: 8e-7},
		Tip:   physics.Tip{Offset: -below, Radius: radius, Depth: radius, Friction: 0.3, Patch: 3e-4},
		Blade: physics.Blade{Ring: physics.Ring{Radius: radius, Height: below}, Surface: physics.Surface{Restitution: 0.5, Friction: 0.2}},
	}
	ball := new(mesh.Mesh)
	for band, colour := range [...]uint32{0xE3242B, 0xE3242B, 0xF2F5FF, 0x0A62F0, 0xFFD23F} { // red at the heavy end
		var profile []mesh.Point2
		for i := range 5 {
			sin, cos := geom.SinCos(math.Pi * float64(4*band+i) / 20)
			profile = append(profile, mesh.Point2{X: radius * max(sin, 0), Y: below - float64(radius*cos)})
		}
		ball.Add(mesh.Sweep(profile, 0, geom.Tau, 40, mesh.Material{Colour: mesh.Hex(colour), Roughness: 0.25}))
	}
	return toy(tippeID, "Tippe top", spec, ball)
}
