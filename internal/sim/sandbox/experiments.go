package sandbox

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/physics"
)

// An Experiment is a preset for the lab, with a description of what it shows.
type Experiment struct {
	Name, About string
	Floor       string   // the id of a stadium, or of one of Tables
	Tops        []string // for each placement, a stock top's id or Tippe
	Placements  []Placement
}

// Tippe is the id of the tippe top, which only the lab has.
const Tippe = "tippe"

// Experiments returns the lab's presets.
func Experiments() []Experiment {
	return []Experiment{
		{
			"Precession", "Gravity tips a spinning top sideways, not down, so its axis circles. The top with half the spin circles twice as fast.",
			"ice", []string{"ember-halcyon", "ember-halcyon"}, []Placement{{X: -45, Tilt: 20, Spin: 3000}, {X: 45, Tilt: 20, Spin: 1500}},
		},
		{
			"The sleeping top", "Friction at the tip raises a fast top upright, where it sleeps. As it slows, it wakes, wobbles and falls. Watch the tilt.",
			"table", []string{"amber-pangolin"}, []Placement{{Tilt: 20, Spin: 3000}},
		},
		{
			"Spin stealing", "Rims that turn opposite ways mesh like gears. Each touch speeds up the slow top at the fast one's cost.",
			"well", []string{"pearl-nautilus", "pearl-nautilus"}, []Placement{{X: -35, Spin: 7000}, {X: 35, Spin: -1000}},
		},
		{
			"The tippe top", "Its weight is low, yet friction turns it over and lifts that weight, paid for in spin. The angular momentum stays upright.",
			"table", []string{Tippe}, []Placement{{Tilt: 6, Spin: 1700}},
		},
	}
}

// Tables returns the lab's flat floors: a table with normal friction, and ice with none.
func Tables() (tables []*parts.Stadium, err error) {
	for _, d := range []*parts.StadiumDesign{
		{Entry: parts.Entry{ID: "table", Name: "Flat table"}, Grip: 1, Floor: mesh.Hex(0x8B8FA8), Accent: mesh.Hex(0xFFD23F)},
		{Entry: parts.Entry{ID: "ice", Name: "Flat ice"}, Floor: mesh.Hex(0x86AED0), Accent: mesh.Hex(0xBFE8FF)},
	} {
		d.Wall.Radius = 170
		d.Wall.Height = 60
		d.Wall.Restitution = 0.33
		table, err := d.Build()
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// TippeTop returns the body and mesh of a ball whose centre of mass is 3 mm below its middle. Its mass and moments
// of inertia are from Leine and Glocker (2003), as in the physics package's reference case.
func TippeTop() (physics.TopSpec, *mesh.Mesh) {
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
	return spec, ball
}
