package importer

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/model/repair"
	"gyre/units"
)

// Choices are the settings that turn a model into a part. Decide guesses them, and the player may correct each.
// Copies share their lists, so replace a list rather than modifying it.
type Choices struct {
	Unit       string `json:"unit"`
	Axis       string `json:"axis"`
	UpsideDown bool   `json:"upside_down,omitzero"`
	Centre     string `json:"centre"`
	Material   string `json:"material"`

	// The rest came after release 0.1.0. Without them, a model is taken as that release took it.

	Piece     int     `json:"piece,omitzero"`         // counted from 1, or Together
	Scale     float64 `json:"scale_percent,omitzero"` // 0 is the same as 100
	KeepsHand bool    `json:"keeps_hand,omitzero"`    // it is not mirrored for clockwise spin
	// Bodies is a material for each of the piece's bodies. One that is "", or left out, is of Material.
	Bodies  []string `json:"body_materials,omitempty"`
	Print   Print    `json:"print,omitzero"`
	Mass    float64  `json:"weighed_g,omitzero"` // on a scale, without the Weights; 0 to work it out
	Weights []Weight `json:"weights,omitempty"`
	// Cuts is the heights of two planes through a whole top, the lower first. The part is the slice for its kind.
	Cuts [2]float64 `json:"cuts_mm,omitzero"`
}

// The limits of the numbers in Choices, in the units of their keys.
const (
	MinScale = 10
	MaxScale = 400
	MaxMass  = 999
	MinMass  = 0.01
)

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
func Materials() []string {
	return append(Plastics(), "wood", "aluminium", "zinc", "steel", "solid-brass")
}

// MaterialOf returns the material of one of the piece's bodies.
func (c *Choices) MaterialOf(body int) string {
	if body < len(c.Bodies) {
		return cmp.Or(c.Bodies[body], c.Material)
	}
	return c.Material
}

// SetMaterialOf gives one body a material of its own, or with "" takes that away.
func (c *Choices) SetMaterialOf(body int, id string) {
	c.Bodies = append(slices.Clone(c.Bodies), make([]string, max(0, body+1-len(c.Bodies)))...)
	c.Bodies[body] = id
	if !slices.ContainsFunc(c.Bodies, func(id string) bool { return id != "" }) {
		c.Bodies = nil
	}
}

// IsCut reports whether the part is a slice of a whole top.
func (c *Choices) IsCut() bool { return c.Cuts != [2]float64{} }

// Equal reports whether two sets of choices are the same.
func (c *Choices) Equal(other *Choices) bool { return reflect.DeepEqual(c, other) }

// Released reports whether release 0.1.0 could read the choices.
func (c *Choices) Released() bool {
	known := Choices{Unit: c.Unit, Axis: c.Axis, UpsideDown: c.UpsideDown, Centre: c.Centre, Material: c.Material}
	return c.Equal(&known) && c.Centre != HubCentre && slices.Contains([]string{"pla", "petg", "abs", "resin", "zinc", "steel"}, c.Material)
}

// Check returns an error for each choice that has an unknown value, or one out of range.
func (c *Choices) Check() error {
	err := errors.Join(
		datafile.Among("unit", c.Unit, Units()), datafile.Among("axis", c.Axis, Axes()),
		datafile.Among("centre", c.Centre, Centres()), datafile.Among("material", c.Material, Materials()),
		within("piece", float64(c.Piece), Together, repair.MaxPieces), within("scale_percent", cmp.Or(c.Scale, 100), MinScale, MaxScale),
		within("walls", c.Print.Walls, 0, MaxWalls), within("infill_percent", c.Print.Infill, 0, 100),
		within("weighed_g", cmp.Or(c.Mass, MinMass), MinMass, MaxMass),
		within("the lower cut", c.Cuts[0], 0, MaxHeight), within("the upper cut", c.Cuts[1], c.Cuts[0], MaxHeight),
	)
	if len(c.Bodies) > MaxBodies || len(c.Weights) > MaxWeights {
		return errors.Join(err, fmt.Errorf("a part has at most %d body_materials and %d weights", MaxBodies, MaxWeights))
	}
	for body := range c.Bodies {
		err = cmp.Or(err, datafile.Among("material", c.MaterialOf(body), Materials()))
	}
	for _, weight := range c.Weights {
		err = cmp.Or(err, weight.check())
	}
	return err
}

func within(name string, value, minimum, maximum float64) error {
	return units.Range[float64]{Name: name, Min: minimum, Max: maximum}.Check(value)
}
