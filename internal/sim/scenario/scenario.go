// Package scenario reads a bare physical set-up, with no rules and no limits of
// sanity, and traces its motion. The format is described in docs/simulator.md.
package scenario

import (
	"errors"
	"fmt"
	"io"
	"math"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/physics"
	"gyre/units"
)

// The limits of a scenario.
const (
	maxDuration units.Time = 3600
	maxTops     int        = 64
)

// Scenario is a world at its start, and how long to run it.
type Scenario struct {
	World *physics.PhysicsWorld
	Steps int
}

type file struct {
	Duration units.Time          `json:"duration"`
	Gravity  *units.Acceleration `json:"gravity"`
	Floor    *struct {
		Curvature units.Curvature `json:"curvature"`
	} `json:"floor"`
	Tops []top `json:"tops"`
}

type top struct {
	Mass       units.Mass      `json:"mass"`
	Axial      units.Inertia   `json:"axial_inertia"`
	Transverse units.Inertia   `json:"transverse_inertia"`
	Inertia    *physics.Tensor `json:"inertia"`
	Imbalance  [2]units.Length `json:"imbalance"`
	Tip        struct {
		Radius   units.Length `json:"radius"`
		Offset   units.Length `json:"offset"`
		Friction units.Ratio  `json:"friction"`
		Patch    units.Length `json:"patch"`
		Rolling  units.Length `json:"rolling"`
	} `json:"tip"`
	Blade struct {
		Radius      units.Length `json:"radius"`
		Restitution units.Ratio  `json:"restitution"`
		Friction    units.Ratio  `json:"friction"`
	} `json:"blade"`
	Drag struct {
		Linear    units.LinearDrag    `json:"linear"`
		Quadratic units.QuadraticDrag `json:"quadratic"`
	} `json:"drag"`
	Position        [3]units.Length `json:"position"`
	Velocity        [3]units.Speed  `json:"velocity"`
	Axis            [3]units.Ratio  `json:"axis"`
	Reference       [3]units.Ratio  `json:"reference"`
	AngularVelocity [3]units.Spin   `json:"angular_velocity"`
}

// Read builds the scenario in r. Errors begin with the name.
func Read(name string, r io.Reader) (*Scenario, error) {
	f, err := datafile.ReadJSON[file](name, r)
	if err != nil {
		return nil, err
	}
	s, err := f.build()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

func (f *file) build() (*Scenario, error) {
	switch {
	case f.Duration <= 0 || f.Duration > maxDuration:
		return nil, fmt.Errorf("duration is %g; it must be more than 0 and at most %g seconds", f.Duration, maxDuration)
	case f.Gravity == nil:
		return nil, errors.New("gravity is missing; give 9.81 for the Earth or 0 for none")
	case *f.Gravity < 0:
		return nil, fmt.Errorf("gravity is %g; it acts downward and must be 0 or more", *f.Gravity)
	case len(f.Tops) == 0 || len(f.Tops) > maxTops:
		return nil, fmt.Errorf("there are %d tops; there must be from 1 to %d", len(f.Tops), maxTops)
	}
	var stadium *physics.Stadium
	if f.Floor != nil {
		body, err := physics.NewStadiumBody(physics.StadiumSpec{Curvature: f.Floor.Curvature, Grip: 1})
		if err != nil {
			return nil, fmt.Errorf("floor: %w", err)
		}
		stadium = &physics.Stadium{Name: "floor", Body: body}
	}
	world := physics.NewPhysicsWorld(*f.Gravity, 0)
	for i := range f.Tops {
		name := fmt.Sprintf("tops[%d]", i)
		body, err := f.Tops[i].body()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		world.Add(&physics.Beyblade{Name: name, Body: body}, stadium)
	}
	return &Scenario{world, int(math.Round(float64(f.Duration * physics.StepRate)))}, nil
}

func (t *top) body() (*physics.Body, error) {
	solid, err := t.solid()
	if err != nil {
		return nil, err
	}
	reference := geom.Of(vector(t.Reference))
	axis := geom.Of(vector(t.Axis))
	if reference.Len() > 0 && axis.Len() > 0 && reference.Unit().Cross(axis.Unit()).Len() < 1e-3 {
		return nil, errors.New("reference lies along the axis; it must point across it")
	}
	body, err := physics.NewBody(physics.TopSpec{
		Solid: solid,
		Tip: physics.Tip{
			Offset: t.Tip.Offset, Radius: t.Tip.Radius, Depth: t.Tip.Radius,
			Friction: t.Tip.Friction, Patch: t.Tip.Patch, Rolling: t.Tip.Rolling,
		},
		Blade: physics.Blade{
			Ring:    physics.Ring{Radius: t.Blade.Radius},
			Surface: physics.Surface{Restitution: t.Blade.Restitution, Friction: t.Blade.Friction},
		},
		Drag: physics.Drag(t.Drag),
	})
	if err != nil {
		return nil, err
	}
	return body, body.Launch(physics.State{
		Position: vector(t.Position), Velocity: vector(t.Velocity),
		Axis: vector(t.Axis), Reference: vector(t.Reference), AngularVelocity: vector(t.AngularVelocity),
	})
}

func (t *top) solid() (physics.Solid, error) {
	solid := physics.Solid{
		Mass: t.Mass, Axial: t.Axial, Transverse: t.Transverse,
		Imbalance: physics.Imbalance{X: t.Imbalance[0], Z: t.Imbalance[1]},
	}
	if t.Inertia == nil {
		return solid, nil
	}
	if t.Axial != 0 || t.Transverse != 0 {
		return solid, errors.New("inertia takes the place of axial_inertia and transverse_inertia; give one or the other")
	}
	solid.SetInertia(*t.Inertia)
	for i, row := range t.Inertia {
		for j, element := range row[:i] {
			if mirror := t.Inertia[j][i]; math.Abs(float64(element-mirror)) > 1e-9*math.Abs(float64(solid.Axial)) {
				return solid, fmt.Errorf("inertia[%d][%d] is %g and inertia[%d][%d] is %g; the tensor must be symmetric", i, j, element, j, i, mirror)
			}
		}
	}
	return solid, nil
}

func vector[Q ~float64](v [3]Q) units.Vector[Q] { return units.Vector[Q]{X: v[0], Y: v[1], Z: v[2]} }
