// Package stadiumfit makes a playable stadium of a player's 3D model. It fits a round floor, a wall and the wall's
// openings to sections through the model, and measures how far the model is from that fit. The model need not be
// watertight. Once a model is placed, its lengths are in millimetres, like a stadium's record.
package stadiumfit

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
)

// A Model is a model file that has been read. It is immutable.
type Model struct {
	Name        string
	mesh        *mesh.Mesh // in the file's unit
	millimetres bool       // the file stated its unit
	// The mean and the variance of its surface's position. Unlike a bounding box, they ignore a stray speck.
	centre, variance geom.Vec
}

// Load reads a model. Errors begin with its name.
func Load(files fs.FS, name string, report jobs.Report) (*Model, error) {
	read, err := modelfile.Read(files, name, report)
	if err != nil {
		return nil, err
	}
	m := &Model{Name: name, mesh: read.Mesh, millimetres: read.Millimetres}
	if !(m.mesh.Area() > 0) {
		return nil, fmt.Errorf("%s: the model's faces have no area", name)
	}
	m.centre = m.mean(func(p geom.Vec) geom.Vec { return p })
	m.variance = m.mean(func(p geom.Vec) geom.Vec {
		p = p.Sub(m.centre)
		return geom.V(p.X*p.X, p.Y*p.Y, p.Z*p.Z)
	})
	return m, nil
}

// mean averages a function over the surface. The middles of a triangle's sides give any quadratic exactly.
func (m *Model) mean(of func(geom.Vec) geom.Vec) geom.Vec {
	var sum geom.Vec
	total := 0.0
	for _, f := range m.mesh.Faces {
		a, b, c := m.mesh.Triangle(f)
		weight := m.mesh.Normal(f).Len()
		sum = sum.Plus(weight, of(a.Lerp(b, 0.5)).Add(of(b.Lerp(c, 0.5))).Add(of(c.Lerp(a, 0.5))))
		total += 3 * weight
	}
	return sum.Scale(1 / total)
}

// Title returns the model's file name without its folder or extension.
func (m *Model) Title() string { return strings.TrimSuffix(path.Base(m.Name), path.Ext(m.Name)) }

// Choices say how a model is placed. Decide guesses them, and the player may correct each.
type Choices struct {
	Unit       string // one of Units
	Axis       string // one of Axes: the one that is vertical
	UpsideDown bool
	Scale      float64 // in %
}

// Units returns the valid values of Choices.Unit.
func Units() []string { return []string{"mm", "cm", "in", "m"} }

// Axes returns the valid values of Choices.Axis.
func Axes() []string { return []string{"x", "y", "z"} }

// ScaleKnob returns the field of Scale, bound to it.
func (c *Choices) ScaleKnob() blueprint.Knob {
	return blueprint.Knob{Field: blueprint.Field{Key: "scale", Label: "Scale", Unit: "%", Min: 10, Max: 400, Step: 1}, Value: &c.Scale}
}

func (c Choices) check() error {
	return errors.Join(datafile.Among("unit", c.Unit, Units()), datafile.Among("axis", c.Axis, Axes()), c.ScaleKnob().Check(c.Scale))
}

func millimetresIn(unit string) float64 {
	return map[string]float64{"mm": 1, "cm": 10, "in": 25.4, "m": 1000}[unit]
}

// The width, in mm, of a usual stadium, and the range in which one is looked for.
const (
	usualWidth = 320
	minWidth   = 60
	maxWidth   = 2400
)

// width estimates how far it is across the model, in the file's unit. It is exact for a disc.
func (m *Model) width() float64 { return 4 * math.Sqrt(max(m.variance.X, m.variance.Y, m.variance.Z)) }

// Decide guesses the choices. The vertical is the direction in which the model is thinnest, and the top is the side
// from which it is more of a bowl. It keeps its size if the game has room for that, and otherwise takes the nearest.
func (m *Model) Decide() Choices {
	variances := []float64{m.variance.X, m.variance.Y, m.variance.Z}
	c := Choices{Unit: m.decideUnit(), Axis: Axes()[slices.Index(variances, slices.Min(variances))], Scale: 100}
	turned := c
	turned.UpsideDown = true
	if m.depth(turned) > m.depth(c)+1 {
		c = turned
	}
	s, err := m.survey(c)
	switch {
	case err != nil:
	case s.radius < blueprint.MinFittedRadius:
		c.Scale = math.Ceil(101 * blueprint.MinFittedRadius / s.radius)
	case s.radius > blueprint.MaxFittedRadius:
		c.Scale = math.Floor(99 * blueprint.MaxFittedRadius / s.radius)
	}
	c.Scale = c.ScaleKnob().Nudge(c.Scale, 0)
	return c
}

func (m *Model) decideUnit() string {
	if m.millimetres || m.width() >= minWidth {
		return "mm"
	}
	oddness := func(unit string) float64 { return math.Abs(math.Log(m.width() * millimetresIn(unit) / usualWidth)) }
	best := "mm"
	for _, unit := range Units() {
		if oddness(unit) < oddness(best) {
			best = unit
		}
	}
	return best
}

// depth returns how far the rim typically stands above the middle of the floor. The floor's own rise counts twice, which
// tells a covered bowl from the inside of its lid.
func (m *Model) depth(c Choices) float64 {
	const sections = 24
	var depths []float64
	for _, cuts := range m.place(c).Sections(sections) {
		if r := trace(cuts); len(r.floor) > 0 {
			depths = append(depths, 2*r.floorRise()+r.wallHeight)
		}
	}
	return quantile(depths, 0.5)
}

// place returns the mesh in mm, with y up and its middle at the origin. It is turned, and never mirrored.
func (m *Model) place(c Choices) *mesh.Mesh {
	scale := millimetresIn(c.Unit) * c.Scale / 100
	return m.mesh.Moved(func(p geom.Vec) geom.Vec {
		p = p.Sub(m.centre).Scale(scale)
		switch c.Axis {
		case "x":
			p = geom.V(p.Y, p.X, -p.Z)
		case "z":
			p = geom.V(p.X, p.Z, -p.Y)
		}
		if c.UpsideDown {
			p = geom.V(p.X, -p.Y, -p.Z)
		}
		return p
	})
}

// quantile returns the value that a share of the others lie below, or 0 if there are none. It sorts them.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)-1))]
}
