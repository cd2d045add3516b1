package importer

import (
	"errors"
	"math"
	"path"
	"strings"
	"unicode"

	"gyre/internal/base/datafile"
	"gyre/internal/content/parts"
)

// Choices is how a model becomes a part. The game decides them, and the player may correct each.
type Choices struct {
	Unit       string `json:"unit"`
	Axis       string `json:"axis"`
	UpsideDown bool   `json:"upside_down,omitzero"`
	Centre     string `json:"centre"`
	Material   string `json:"material"`
}

// Units is the choices of unit. "fit" scales the model to a part's usual size.
func Units() []string { return []string{"mm", "cm", "in", "m", "fit"} }

// Axes is the choices of spin axis. "tilted" is the shape's own, wherever that points.
func Axes() []string { return []string{"x", "y", "z", "tilted"} }

// Centres is what the axis may pass through: the centre of mass, the middle of
// the smallest circle round the part, or the file's origin.
func Centres() []string { return []string{"mass", "outline", "origin"} }

// Materials is the ids, in the catalogue, of what a model can be made of.
func Materials() []string { return []string{"pla", "petg", "abs", "resin", "zinc", "steel"} }

// Check names a choice that does not exist.
func (c Choices) Check() error {
	return errors.Join(datafile.Among("unit", c.Unit, Units()), datafile.Among("axis", c.Axis, Axes()),
		datafile.Among("centre", c.Centre, Centres()), datafile.Among("material", c.Material, Materials()))
}

func unitLength(unit string) float64 {
	return map[string]float64{"mm": 1e-3, "cm": 1e-2, "in": 0.0254, "m": 1}[unit]
}

// size is what a kind of part measures, in m. From least to most is under a
// factor of 2.54, so that at most one unit fits.
type size struct{ least, usual, most, tallest float64 }

func sizeOf(kind parts.Kind) size {
	return [...]size{
		parts.Layer: {0.03, 0.048, 0.06, 0.03}, parts.Disc: {0.024, 0.04, 0.06, 0.02}, parts.Driver: {0.011, 0.019, 0.027, 0.04},
	}[kind]
}

// holds allows for the rounding of a file that is exactly at a limit.
func (s size) holds(diameter float64) bool {
	return diameter > 0.999*s.least && diameter < 1.001*s.most
}

// Kind guesses which part a model is: by its file's name, and failing that a
// driver if it is round and tall, or else a layer.
func (m *Model) Kind() parts.Kind {
	for word := range strings.FieldsFuncSeq(strings.ToLower(path.Base(m.Name)), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if kind, named := map[string]parts.Kind{
			"layer": parts.Layer, "blade": parts.Layer, "disc": parts.Disc, "disk": parts.Disc, "driver": parts.Driver, "tip": parts.Driver,
		}[word]; named {
			return kind
		}
	}
	axis, round := m.symmetry()
	if e := m.measure(axis, m.solid.Moments.Centre()); round && e.high-e.low > 0.55*2*e.radius {
		return parts.Driver
	}
	return parts.Layer
}

// Decide makes the choices for a kind of part.
func (m *Model) Decide(kind parts.Kind) Choices {
	axis := "tilted"
	own := m.axis(kind, axis)
	for _, name := range Axes()[:3] {
		const snap = 0.9986 // cos 3°: an unbalanced part's own axis leans a little
		if math.Abs(own.Dot(m.axis(kind, name))) > snap {
			axis = name
		}
	}
	return m.DecideAbout(kind, axis)
}

// DecideAbout makes the choices that follow from a given axis.
func (m *Model) DecideAbout(kind parts.Kind, axis string) Choices {
	c := Choices{Unit: "fit", Axis: axis, Centre: "mass", Material: "pla"}
	e := m.measure(m.axis(kind, c.Axis), m.solid.Moments.Centre())
	for _, unit := range Units()[:4] {
		if s := sizeOf(kind); s.holds(2*e.radius*unitLength(unit)) && (e.high-e.low)*unitLength(unit) <= s.tallest {
			c.Unit = unit
		}
	}
	c.UpsideDown = kind == parts.Driver && e.high > -e.low // a driver's weight is at its top
	return c
}
