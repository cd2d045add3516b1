package importer

import (
	"errors"
	"math"
	"path"
	"strings"
	"unicode"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
)

// Choices are the settings that turn a model into a part. Decide guesses them, and the player may correct each.
type Choices struct {
	Unit       string `json:"unit"`
	Axis       string `json:"axis"`
	UpsideDown bool   `json:"upside_down,omitzero"`
	Centre     string `json:"centre"`
	Material   string `json:"material"`
}

// Units returns the valid values of Choices.Unit. "fit" scales the model to the typical size of its kind of part.
func Units() []string { return []string{"mm", "cm", "in", "m", "fit"} }

// Axes returns the valid values of Choices.Axis. "tilted" takes the spin axis from the shape, whichever way that
// points.
func Axes() []string { return []string{"x", "y", "z", "tilted"} }

// Centres returns the valid values of Choices.Centre, the point that the spin axis passes through: the centre of
// mass, the centre of the smallest circle round the part, the file's origin, or HubCentre.
func Centres() []string { return []string{"mass", "outline", "origin", HubCentre} }

// HubCentre is the choice of centre that is shared by the model's own circles, such as its bore or its rim.
const HubCentre = "hub"

// Materials returns the valid values of Choices.Material, which are catalogue ids.
func Materials() []string { return []string{"pla", "petg", "abs", "resin", "zinc", "steel"} }

// Check returns an error for each choice that has an unknown value.
func (c Choices) Check() error {
	return errors.Join(datafile.Among("unit", c.Unit, Units()), datafile.Among("axis", c.Axis, Axes()),
		datafile.Among("centre", c.Centre, Centres()), datafile.Among("material", c.Material, Materials()))
}

func unitLength(unit string) float64 {
	return map[string]float64{"mm": 1e-3, "cm": 1e-2, "in": 0.0254, "m": 1}[unit]
}

// sizeLimits are the allowed diameters and height of a kind of part, in metres. The maximum diameter is less than
// 2.54 times the minimum, so that at most one unit of length makes a given model fit.
type sizeLimits struct{ minDiameter, typical, maxDiameter, maxHeight float64 }

func limitsOf(kind parts.Kind) sizeLimits {
	return [...]sizeLimits{
		parts.Layer: {0.03, 0.048, 0.06, 0.03}, parts.Disc: {0.024, 0.04, 0.06, 0.02}, parts.Driver: {0.011, 0.019, 0.027, 0.04},
	}[kind]
}

// allows reports whether a diameter is within the limits, with 0.1% of slack for a file that is exactly at one.
func (s sizeLimits) allows(diameter float64) bool {
	return diameter > 0.999*s.minDiameter && diameter < 1.001*s.maxDiameter
}

// Kind guesses which part a model is, from a word in its file's name. Without one, a round and tall model is a
// driver, and any other is a layer.
func (m *Model) Kind() parts.Kind {
	for word := range strings.FieldsFuncSeq(strings.ToLower(path.Base(m.Name)), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if kind, named := map[string]parts.Kind{
			"layer": parts.Layer, "blade": parts.Layer, "disc": parts.Disc, "disk": parts.Disc, "driver": parts.Driver, "tip": parts.Driver,
		}[word]; named {
			return kind
		}
	}
	axis, round := m.symmetryAxis()
	if e := m.measure(axis, m.solid.Moments.Centre()); round && e.high-e.low > 0.55*2*e.radius {
		return parts.Driver
	}
	return parts.Layer
}

// Decide guesses all the choices for using the model as a kind of part.
func (m *Model) Decide(kind parts.Kind) Choices {
	// A lopsided part's principal axis leans away from the one that it was drawn about. A file's axis is taken
	// instead if it is very near, or if it is fairly near and the model has flat faces square to it.
	const (
		veryNear   = 0.9986 // cos 3°
		fairlyNear = 0.94   // cos 20°
		flatShare  = 0.05
	)
	axis := "tilted"
	own := m.axis(kind, axis)
	for _, name := range Axes()[:3] {
		candidate := m.axis(kind, name)
		cosine := math.Abs(own.Dot(candidate))
		if cosine > veryNear || cosine > fairlyNear && m.areaSquareTo(candidate) > flatShare*m.solid.Area {
			axis = name
		}
	}
	return m.DecideAbout(kind, axis)
}

// DecideAbout is like Decide, but takes the spin axis as given.
func (m *Model) DecideAbout(kind parts.Kind, axis string) Choices {
	up := m.axis(kind, axis)
	c := Choices{Unit: "fit", Axis: axis, Centre: m.decideCentre(up), Material: "pla"}
	e := m.measure(up, m.centre(c.Centre, up))
	for _, unit := range Units()[:4] {
		if s := limitsOf(kind); s.allows(2*e.radius*unitLength(unit)) && (e.high-e.low)*unitLength(unit) <= s.maxHeight {
			c.Unit = unit
		}
	}
	c.UpsideDown = kind == parts.Driver && e.high > -e.low // a driver's weight is at its top
	return c
}

// decideCentre guesses which point the model was drawn about, so that a lopsided one keeps its imbalance. Its own
// circles are the best evidence. Without any, it takes the file's origin if that is near the middle of a lopsided
// outline, and otherwise that middle.
func (m *Model) decideCentre(axis geom.Vec) string {
	// As shares of the radius: the precision of a hub and of the middle of an outline, and the reach of an origin.
	const (
		hubPrecision     = 2e-4
		outlinePrecision = 2e-3
		originReach      = 0.2
	)
	centre, hasHub := m.hub(axis)
	radius := m.measure(axis, centre).radius
	within := func(name string, share float64) bool { return m.centre(name, axis).Sub(centre).Len() < share*radius }
	switch {
	case within("mass", hubPrecision), !hasHub && within("mass", outlinePrecision):
		return "mass"
	case within("origin", hubPrecision), !hasHub && within("origin", originReach):
		return "origin"
	case hasHub:
		return HubCentre
	}
	return "outline"
}

// centre returns the point for one of the names in Centres. It is level with the centre of mass.
func (m *Model) centre(name string, axis geom.Vec) geom.Vec {
	centreOfMass := m.solid.Moments.Centre()
	switch name {
	case "outline":
		return m.boundingCentre(axis)
	case "origin":
		return centreOfMass.Add(m.solid.Origin.Sub(centreOfMass).Across(axis))
	case HubCentre:
		hub, _ := m.hub(axis)
		return hub
	}
	return centreOfMass
}
