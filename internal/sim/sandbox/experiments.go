package sandbox

import (
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// An Experiment is a preset for the lab, with a description of what it shows.
type Experiment struct {
	Name, About string
	Floor       string // the id of a stadium, or of one of Tables
	Weightless  bool
	Tops        []string // for each placement, the id of a stock top or of one of Specimens
	Placements  []Placement
}

// Gravity returns the experiment's gravity, in m/s².
func (e *Experiment) Gravity() float64 {
	if e.Weightless {
		return 0
	}
	return float64(units.Gravity)
}

// Experiments returns the lab's presets.
func Experiments() []Experiment {
	return []Experiment{
		{
			Name:       "Precession",
			About:      "Gravity tips a spinning top sideways, not down, so its axis circles. The top with half the spin circles twice as fast.",
			Floor:      "ice",
			Tops:       []string{"ember-halcyon", "ember-halcyon"},
			Placements: []Placement{{X: -45, Tilt: 20, Spin: 3000}, {X: 45, Tilt: 20, Spin: 1500}},
		},
		{
			Name:       "The sleeping top",
			About:      "Friction at the tip raises a fast top upright, where it sleeps. As it slows, it wakes, wobbles and falls. Watch the tilt.",
			Floor:      "table",
			Tops:       []string{"amber-pangolin"},
			Placements: []Placement{{Tilt: 20, Spin: 3000}},
		},
		{
			Name:       "Spin stealing",
			About:      "Rims that turn opposite ways mesh like gears. Each touch speeds up the slow top at the fast one's cost.",
			Floor:      "well",
			Tops:       []string{"indigo-marlin", "indigo-marlin"},
			Placements: []Placement{{X: -35, Spin: 7000}, {X: 35, Spin: -1000}},
		},
		{
			Name:       "The tippe top",
			About:      "Its weight is low, yet friction turns it over and lifts that weight, paid for in spin. The angular momentum stays upright.",
			Floor:      "table",
			Tops:       []string{tippeID},
			Placements: []Placement{{Tilt: 6, Spin: 1700}},
		},
		{
			Name:       "Balance",
			About:      "The same parts twice. On the left the disc's weight cancels the layer's. On the right it adds, so that top shakes, rubs its tip and falls first.",
			Floor:      "table",
			Tops:       []string{balancedID, unbalancedID},
			Placements: []Placement{{X: -60, Tilt: 3, Spin: 2000}, {X: 60, Tilt: 3, Spin: 2000}},
		},
		{
			Name:       "The tennis racket",
			About:      "Three weightless rackets. Spin about the axis of least or of greatest inertia is stable. About the one between, the middle racket flips again and again.",
			Floor:      "table",
			Weightless: true,
			Tops:       []string{racketHandleID, racketEdgeID, racketFlatID},
			Placements: []Placement{
				{X: -75, Height: 12, Spin: 50, Wobble: 0.3}, {Height: 35, Spin: 50, Wobble: 1}, {X: 90, Height: 45, Spin: 50, Wobble: 1},
			},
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
