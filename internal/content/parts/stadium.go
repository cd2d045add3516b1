package parts

import (
	"cmp"
	"errors"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// StadiumDesign is a stadium as the catalogue defines it.
type StadiumDesign struct {
	Entry
	Curvature units.Curvature `json:"curvature"`
	Grip      units.Ratio     `json:"grip"`
	Gravity   units.Ratio     `json:"gravity,omitzero"`  // as a share of the Earth's; 0 for that
	Tilt      float64         `json:"tilt_deg,omitzero"` // by which the side at bearing 0 is lowered
	Wall      struct {
		barrier
		Radius float64 `json:"radius_mm"`
	} `json:"wall"`
	Rail struct {
		barrier
		Radius float64 `json:"radius_mm"`
		Bend   float64 `json:"bend_mm"`
	} `json:"rail"`
	Profile Profile        `json:"profile_mm,omitempty"`
	Ridges  []RidgeDesign  `json:"ridges,omitempty"`
	Pockets []PocketDesign `json:"pockets,omitempty"`
	Floor   mesh.Colour    `json:"floor_colour"`
	Accent  mesh.Colour    `json:"accent_colour"`
}

// A RidgeDesign is a raised ring in the floor, concentric with the bowl.
type RidgeDesign struct {
	Radius float64 `json:"radius_mm"`
	Width  float64 `json:"width_mm"`
	Height float64 `json:"height_mm"`
}

// PocketDesign is a gap in the wall.
type PocketDesign struct {
	Bearing float64 `json:"bearing_deg"`
	Width   float64 `json:"width_mm"`
	Marked  bool    `json:"marked"` // it scores an extra point
}

type barrier struct {
	Height      float64     `json:"height_mm"`
	Restitution units.Ratio `json:"restitution"`
	Friction    units.Ratio `json:"friction"`
}

func (b barrier) surface() physics.Surface {
	return physics.Surface{Restitution: b.Restitution, Friction: b.Friction}
}

// MaxPockets is the maximum number of gaps in a wall.
const MaxPockets = 8

// floorRoughness is the typical slope of the fine texture that moulding leaves on a floor.
const floorRoughness = 0.002

// Texture returns the path of the image printed on the floor.
func (d *StadiumDesign) Texture() string { return "textures/floor-" + d.ID + ".png" }

// A Stadium is a design together with its physics body.
type Stadium struct {
	*StadiumDesign
	Body *physics.StadiumBody
}

// Check validates a design from an untrusted file, such as a replay. It limits the sizes and counts, so that
// building and drawing it cannot take long.
func (d *StadiumDesign) Check() error {
	if d.Wall.Radius < 100 || d.Wall.Radius > 400 || d.Curvature > 10 || d.Rail.Radius > 400 || len(d.Ridges) > 4 || len(d.Pockets) > MaxPockets || len(d.Name) > 200 {
		return errors.New("the stadium is out of range")
	}
	_, err := d.Build()
	return cmp.Or(err, units.Range[units.Ratio]{Name: "the stadium's gravity", Max: 3}.Check(d.Gravity),
		units.Range[units.Angle]{Name: "the stadium's tilt", Max: 15 * units.Degree}.Check(units.Angle(d.Tilt)*units.Degree))
}

// World makes an empty world with the stadium's gravity and tilt.
func (d *StadiumDesign) World(seed uint64) *physics.PhysicsWorld {
	return physics.NewTiltedWorld(units.Gravity*units.Acceleration(cmp.Or(d.Gravity, 1)), units.Angle(d.Tilt)*units.Degree, seed)
}

// Build checks the design and makes its body.
func (d *StadiumDesign) Build() (*Stadium, error) {
	if d.Wall.Radius <= 0 {
		return nil, errors.New("a stadium needs a wall")
	}
	if err := d.Profile.Check(); err != nil {
		return nil, err
	}
	mm := func(x float64) units.Length { return units.Length(x) * units.Millimetre }
	spec := physics.StadiumSpec{
		Curvature: d.Curvature, Grip: d.Grip, Roughness: floorRoughness, Profile: d.Profile.spec(),
		Wall: physics.Wall{Radius: mm(d.Wall.Radius), Height: mm(d.Wall.Height), Surface: d.Wall.surface()},
		Rail: physics.Rail{Radius: mm(d.Rail.Radius), Bend: mm(d.Rail.Bend), Height: mm(d.Rail.Height), Surface: d.Rail.surface()},
	}
	for _, r := range d.Ridges {
		spec.Ridges = append(spec.Ridges, physics.Ridge{Radius: mm(r.Radius), Width: mm(r.Width), Height: mm(r.Height)})
	}
	for _, p := range d.Pockets {
		spec.Pockets = append(spec.Pockets, physics.Pocket{Bearing: units.Angle(p.Bearing) * units.Degree, Width: mm(p.Width)})
	}
	body, err := physics.NewStadiumBody(spec)
	if err != nil {
		return nil, err
	}
	s := &Stadium{d, body}
	if slices.ContainsFunc(s.pocketArcs(), func(a arc) bool { return !(a.from < a.to && a.to < a.next) }) {
		return nil, errors.New("the pockets must have wall between them")
	}
	return s, nil
}

// An arc is the bearings at which a pocket starts and ends, and the bearing at which the next pocket starts, in
// radians.
type arc struct{ from, to, next float64 }

func (s *Stadium) pocketArcs() (arcs []arc) {
	spec := s.Body.Spec()
	for _, p := range spec.Pockets {
		half := float64(p.Width / (2 * spec.Wall.Radius))
		arcs = append(arcs, arc{from: float64(p.Bearing) - half, to: float64(p.Bearing) + half})
	}
	slices.SortFunc(arcs, func(a, b arc) int { return cmp.Compare(a.from, b.from) })
	for i := range arcs {
		arcs[i].next = arcs[0].from + geom.Tau
		if i+1 < len(arcs) {
			arcs[i].next = arcs[i+1].from
		}
	}
	return arcs
}
