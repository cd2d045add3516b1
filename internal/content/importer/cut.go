package importer

import (
	"errors"
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/repair"
	"gyre/units"
)

// MinSlice is the minimum height of a part that is cut from a whole top, in millimetres.
const MinSlice = 1

// layerShare is how much of a whole top's radius its layer must have. The layer is what meets the wall.
const layerShare = 0.85

// UsualCuts returns planes for a whole top that leave its widest band in the layer, and share the rest between the disc
// and the driver.
func (f *Fitted) UsualCuts() [2]float64 {
	const driverShare = 0.6
	toHalf := func(millimetres float64) float64 {
		return float64(math.Floor(float64(2*float64(millimetres))+0.01) / 2)
	}
	low, _ := f.Mesh.HeightsBeyond(float64(0.9 * f.Diameter / 2))
	upper := geom.Clamp(toHalf(min(units.Length(low).Millimetres(), f.Height.Millimetres()-MinSlice)), 2*MinSlice, MaxHeight)
	return [2]float64{max(MinSlice, min(toHalf(driverShare*upper), upper-MinSlice)), upper}
}

// slice returns the heights between which a kind of part lies, in millimetres.
func slice(cuts [2]float64, kind parts.Kind, height float64) (low, high float64) {
	planes := [...]float64{height, cuts[1], cuts[0], 0}
	return planes[kind+1], planes[kind]
}

// cut replaces a whole top with the slice for its kind. If that fails, it stays whole.
func (f *Fitted) cut() error {
	const kerf = 5e-7 // m: it keeps a face that lies in a plane out of the slice beyond
	if f.Kind == parts.WholeTop {
		return errors.New("a whole top has no cuts")
	}
	low, high := slice(f.Choices.Cuts, f.Kind, f.Height.Millimetres())
	if high-low < 0.999*MinSlice {
		return fmt.Errorf("the cuts leave its %v less than %d mm tall", f.Kind, MinSlice)
	}
	bottom := float64(1e-3*low) + kerf
	top := float64(1e-3*high) - kerf
	if f.Kind == parts.Driver {
		bottom = -1
	}
	if f.Kind == parts.Layer {
		top++
	}
	m := f.Mesh.Between(bottom, top)
	if len(m.Faces) == 0 {
		return fmt.Errorf("the cuts leave nothing for its %v", f.Kind)
	}
	base, summit, radius := m.Extent()
	m = m.Moved(geom.V(0, -base, 0).Add)
	moments, _, err := repair.Weigh(m, nil)
	switch {
	case err != nil:
		return err
	case !moments.Possible():
		return fmt.Errorf("the cuts leave nothing for its %v", f.Kind)
	case f.Kind == parts.Layer && 2*radius < layerShare*float64(f.Diameter):
		return errors.New("the layer must hold the widest part of the top; lower the upper cut")
	}
	f.Mesh = m
	f.Inertial = moments.Inertial()
	f.Area = m.Area()
	f.Diameter = units.Length(2 * radius)
	f.Height = units.Length(summit - base)
	return nil
}

// Cut makes a layer, a disc and a driver of a whole top. Each takes the weights that lie in it, and its share of a
// mass that was weighed on a scale.
func (i *Item) Cut(cuts [2]float64, densities Densities) []Item {
	items := make([]Item, parts.Kinds)
	var masses [parts.Kinds]float64
	total := 0.0
	for kind := range parts.Kind(parts.Kinds) {
		c := i.Choices
		c.Cuts = cuts
		c.Mass = 0
		c.Weights = nil
		if i.Choices.Mass > 0 {
			masses[kind] = i.Piece.Model.Fit(kind, c).Weigh(densities).Inertial.Mass
			total += masses[kind]
		}
		low, high := slice(cuts, kind, math.Inf(1))
		for _, weight := range i.Choices.Weights {
			if weight.Height > low && weight.Height <= high {
				weight.Height = max(weight.Height-low, weight.ware().height/2)
				c.Weights = append(c.Weights, weight)
			}
		}
		items[kind] = Item{Piece: i.Piece, Role: Role(kind), Kind: kind, Choices: c}
	}
	for kind, mass := range masses {
		if mass > 0 {
			items[kind].Choices.Mass = max(MinMass, math.Round(100*i.Choices.Mass*mass/total)/100)
		}
	}
	return items
}
