package importer

import (
	"cmp"
	"math"
	"slices"

	"gyre/internal/content/parts"
)

// The maximum width and height of anything that can be played, in millimetres.
const (
	MaxWidth  = 100
	MaxHeight = 150
)

func unitLength(unit string) float64 {
	return map[string]float64{"mm": 1e-3, "cm": 1e-2, "in": 0.0254, "m": 1}[unit]
}

// sizeLimits are the allowed diameters and height of a kind of part, in metres. The unit "fit" scales a model to the
// typical diameter, or to fitHeight if it would then be taller.
type sizeLimits struct{ minDiameter, typical, maxDiameter, fitHeight, maxHeight float64 }

func limitsOf(kind parts.Kind) sizeLimits {
	return [...]sizeLimits{
		parts.Layer:    {0.02, 0.048, 1e-3 * MaxWidth, 0.03, 0.04},
		parts.Disc:     {0.015, 0.04, 1e-3 * MaxWidth, 0.02, 0.03},
		parts.Driver:   {0.008, 0.019, 0.05, 0.04, 0.06},
		parts.WholeTop: {0.02, 0.048, 1e-3 * MaxWidth, 0.1, 1e-3 * MaxHeight},
	}[kind]
}

// stadiumLimits are those of what is taken for a stadium.
func stadiumLimits() sizeLimits { return sizeLimits{0.11, 0.34, 1.2, 0.2, 0.6} }

// allows reports whether a diameter is within the limits, with 0.1% of slack for a file that is exactly at one.
func (s sizeLimits) allows(diameter float64) bool {
	return diameter > 0.999*s.minDiameter && diameter < 1.001*s.maxDiameter
}

// unitFor returns the unit that a model is most likely in. That is millimetres if they give it an allowed size, and
// otherwise the unit that brings it nearest to the typical one. misfit is the ratio of the two sizes, from 1 up. With
// no such unit, it returns "fit".
func (s sizeLimits) unitFor(width, height float64) (unit string, misfit float64) {
	unit = "fit"
	misfit = math.Inf(1)
	for _, candidate := range Units()[:4] {
		diameter := width * unitLength(candidate)
		if !s.allows(diameter) || height*unitLength(candidate) > 1.001*s.maxHeight {
			continue
		}
		ratio := max(diameter/s.typical, s.typical/diameter)
		if candidate == "mm" {
			return candidate, ratio
		}
		if ratio < misfit {
			unit = candidate
			misfit = ratio
		}
	}
	return unit, misfit
}

// Decide guesses all the choices for using the piece as a kind of part.
func (p *Piece) Decide(kind parts.Kind) Choices { return p.decide(kind, p.form()) }

// DecideAbout is like Decide, but takes the spin axis as given.
func (p *Piece) DecideAbout(kind parts.Kind, axis string) Choices {
	return p.decide(kind, p.formAbout(axis))
}

func (p *Piece) decide(kind parts.Kind, f form) Choices {
	up := p.axis(kind, f.axis)
	c := Choices{Piece: p.Number, Axis: f.axis, Centre: p.decideCentre(up), KeepsHand: true}
	e := p.measure(up, p.centre(c.Centre, up))
	c.Unit, _ = limitsOf(kind).unitFor(2*e.radius, e.high-e.low)
	switch {
	case kind == parts.Layer || kind == parts.Disc:
	case f.pointed():
		side, _ := f.foot()
		c.UpsideDown = side == 1
	default:
		c.UpsideDown = e.high > -e.low // with no point, its weight goes at the top
	}
	p.decideMaterials(&c)
	return c
}

// decideMaterials makes the default material that of the bodies whose names say nothing, or else the largest's.
func (p *Piece) decideMaterials(c *Choices) {
	c.Material = p.Bodies[0].material
	if slices.ContainsFunc(p.Bodies, func(b Body) bool { return b.material == "" }) {
		c.Material = cmp.Or(materialOfFile(p.Model.Title()), "pla")
	}
	for i, body := range p.Bodies {
		if body.material != "" && body.material != c.Material {
			c.SetMaterialOf(i, body.material)
		}
	}
}
