package physics

import (
	"cmp"
	"errors"
	"fmt"

	"gyre/physics/internal/bowl"
	"gyre/units"
)

// Stadium is a bowl to fight in: a name, a body that tops meet, and a mesh to draw.
type Stadium struct {
	Name string
	Body *StadiumBody
	Mesh *Mesh
}

// StadiumSpec is everything about a stadium that a top can feel. Its centre is
// the origin. The zero value of a part leaves it out.
type StadiumSpec struct {
	Curvature units.Curvature // the floor is y = Curvature·r²/2, plus the ridges and the profile
	Ridges    []Ridge
	Grip      units.Ratio // multiplies every tip's friction: 1 is the usual floor, 0 is ice
	Roughness units.Ratio // the greatest slope of the floor's surface texture
	Wall      Wall
	Pockets   []Pocket
	Rail      Rail
	Profile   Profile
}

// Profile gives a floor any round shape. Heights are at 0, Step, 2·Step and so on from the centre. The floor follows
// the smooth curve that they control, a uniform cubic B-spline: it keeps to a straight run of heights, and rounds a
// corner over two steps to each side. It is level at the centre, and runs straight on past the last height.
//
// Tops keep to a floor of up to 45° that bends no more tightly than a circle of 15 mm. Nothing steeper or sharper is tested.
type Profile struct {
	Step    units.Length
	Heights []units.Length // at least two, or none
}

func (p Profile) curve() bowl.Curve {
	heights := make([]float64, len(p.Heights))
	for i, height := range p.Heights {
		heights[i] = float64(height)
	}
	return bowl.NewCurve(float64(p.Step), heights)
}

func (p Profile) check() error {
	if len(p.Heights) == 0 {
		return nil
	}
	err := errors.Join(positive("profile step", p.Step), require(len(p.Heights) > 1, "the number of profile heights", 1, "at least 2"))
	for _, height := range p.Heights {
		err = cmp.Or(err, finite("profile height", height))
	}
	return err
}

// Ridge is a smooth circular swelling of the floor.
type Ridge struct{ Radius, Width, Height units.Length }

// Wall stands round the bowl. Without one the floor is endless.
type Wall struct {
	Radius units.Length
	Height units.Length // above the floor at its foot
	Surface
}

// Pocket is a gap in the wall, with a tray behind it.
type Pocket struct {
	Bearing units.Angle  // of its middle, anticlockwise from +x seen from above
	Width   units.Length // along the wall
}

// Rail is a low toothed ridge in the shape of a heart's two lobes: mirrored arcs
// of radius Bend, one for each spin direction, that leave the circle of Radius
// and curl in to a cusp on the -z axis, pointing at the centre.
type Rail struct {
	Radius, Bend, Height units.Length
	Surface
}

// StadiumBody is the fixed shape of a stadium. It never changes, so worlds can share one.
type StadiumBody struct {
	spec    StadiumSpec
	floor   bowl.Floor
	wallTop float64
	cusp    float64 // the distance of the rail's cusp from the centre
}

// NewStadiumBody refuses a spec that cannot be built, and names every fault.
func NewStadiumBody(spec StadiumSpec) (*StadiumBody, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	s := &StadiumBody{spec: spec, floor: spec.floor(), cusp: spec.Rail.cusp()}
	foot, _ := s.floor.Profile(float64(spec.Wall.Radius * spec.Wall.Radius))
	s.wallTop = foot + float64(spec.Wall.Height)
	return s, nil
}

func (s *StadiumSpec) floor() bowl.Floor {
	var ridges []bowl.Ridge
	for _, r := range s.Ridges {
		ridges = append(ridges, bowl.Ridge{Radius: float64(r.Radius), Width: float64(r.Width), Height: float64(r.Height)})
	}
	var openings []bowl.Opening
	for _, p := range s.Pockets {
		openings = append(openings, bowl.NewOpening(float64(p.Bearing), float64(p.Width/(2*s.Wall.Radius))))
	}
	return bowl.New(float64(s.Curvature), ridges, s.Profile.curve(), float64(s.Wall.Radius), openings)
}

// Spec is what the stadium was made from.
func (s *StadiumBody) Spec() StadiumSpec { return s.spec }

func (s *StadiumSpec) check() error {
	err := errors.Join(
		nonNegative("curvature", s.Curvature), nonNegative("grip", s.Grip), nonNegative("roughness", s.Roughness),
		nonNegative("wall radius", s.Wall.Radius), nonNegative("wall height", s.Wall.Height), s.Wall.check("wall"),
		nonNegative("rail radius", s.Rail.Radius), nonNegative("rail bend", s.Rail.Bend),
		nonNegative("rail height", s.Rail.Height), s.Rail.check("rail"), s.Profile.check(),
	)
	if s.Rail.Bend > 0 && 2*s.Rail.Bend >= s.Rail.Radius {
		err = errors.Join(err, fmt.Errorf("rail bend is %v; it must be under half the rail's radius, %v", s.Rail.Bend, s.Rail.Radius))
	}
	for _, r := range s.Ridges {
		err = errors.Join(err, positive("ridge width", r.Width), finite("ridge height", r.Height),
			require(2*r.Radius > r.Width, "ridge radius", float64(r.Radius), "more than half its width"))
	}
	for _, p := range s.Pockets {
		err = errors.Join(err, finite("pocket bearing", p.Bearing),
			require(p.Width > 0 && p.Width < 3*s.Wall.Radius, "pocket width", float64(p.Width), "more than 0 and under three wall radii"))
	}
	return err
}
