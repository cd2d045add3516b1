package blueprint

import (
	"cmp"
	"slices"

	"gyre/internal/content/parts"
	"gyre/physics"
	"gyre/units"
)

// A Measure is a physical property of a part, such as its mass, that a player may override with a typed value. Of
// reads the property from a part, in the field's unit.
type Measure struct {
	Field
	Of  func(*parts.Part) float64
	set func(*parts.Part, float64)
}

const (
	massKey    = "mass_g"
	inertiaKey = "inertia_g_cm2"

	gram, gramSquareCentimetre = 1e-3, 1e-7
)

// Measures returns the properties that can be overridden on a kind of part, in the order in which overrides are
// applied. Changing the radius or the mass rescales the inertia, so a typed inertia comes after both.
func Measures(kind parts.Kind) []Measure {
	sane := units.Sane()
	length := func(key, label string, r units.Range[units.Length], step float64) Field {
		return Field{Key: key, Label: label, Unit: "mm", Min: r.Min.Millimetres(), Max: r.Max.Millimetres(), Step: step}
	}
	ratio := func(key, label string, r units.Range[units.Ratio]) Field {
		return Field{Key: key, Label: label, Min: float64(r.Min), Max: float64(r.Max), Step: 0.01}
	}
	data := func(f Field, place func(*parts.Part) *float64) Measure {
		return Measure{f, func(p *parts.Part) float64 { return *place(p) }, func(p *parts.Part, v float64) { *place(p) = v }}
	}
	blades := func(f Field, place func(*physics.Blade) *units.Ratio) Measure {
		return Measure{f, func(p *parts.Part) float64 { return float64(*place(&p.Blades[0])) },
			func(p *parts.Part, v float64) {
				*place(&p.Blades[0]), *place(&p.Blades[1]) = units.Ratio(v), units.Ratio(v)
			}}
	}
	mass := Measure{
		Field{Key: massKey, Label: "Mass", Unit: "g", Min: 0.5, Max: [...]float64{70, 60, 20, 0}[kind], Step: 0.1},
		func(p *parts.Part) float64 { return p.Inertial.Mass / gram },
		func(p *parts.Part, v float64) { p.Inertial = p.Inertial.Scaled(v * gram / p.Inertial.Mass) },
	}
	inertia := Measure{
		Field{Key: inertiaKey, Label: "Inertia", Unit: "g·cm²", Min: 1, Max: sane.AxialInertia.Max.GramSquareCentimetres(), Step: 1},
		func(p *parts.Part) float64 { return p.Inertial.AboutAxis() / gramSquareCentimetre },
		func(p *parts.Part, v float64) { p.Inertial = p.Inertial.WithInertia(float64(v * gramSquareCentimetre)) },
	}
	lock := []Measure{
		data(Field{Key: "lock_mNms", Label: "Lock", Unit: "mN·m·s", Min: 0.05, Max: 2, Step: 0.01}, func(p *parts.Part) *float64 { return &p.Lock }),
		data(Field{Key: "preload_mNms", Label: "Preload", Unit: "mN·m·s", Min: 0, Max: 0.3, Step: 0.005}, func(p *parts.Part) *float64 { return &p.Preload }),
	}
	bounce := blades(ratio("restitution", "Bounce", sane.Restitution), func(b *physics.Blade) *units.Ratio { return &b.Restitution })
	rub := blades(ratio("friction", "Friction", sane.Friction), func(b *physics.Blade) *units.Ratio { return &b.Friction })
	tip := func(frictionKey, label string) []Measure {
		return []Measure{
			{
				ratio(frictionKey, label, sane.Friction), func(p *parts.Part) float64 { return float64(p.Tip.Friction) },
				func(p *parts.Part, v float64) { p.Tip.Friction = units.Ratio(v) },
			},
			data(Field{Key: "patch_mm", Label: "Patch", Unit: "mm", Min: 0.02, Max: 1.5, Step: 0.01}, func(p *parts.Part) *float64 { return &p.Patch }),
			data(Field{Key: "rolling_mm", Label: "Rolling", Unit: "mm", Min: 0.05, Max: 0.6, Step: 0.01}, func(p *parts.Part) *float64 { return &p.Rolling }),
		}
	}
	switch kind {
	case parts.WholeTop: // its size and its mass are among its model's choices
		return append([]Measure{bounce, rub}, tip("tip_friction", "Tip grip")...)
	case parts.Layer:
		return append([]Measure{
			{
				length("radius_mm", "Radius", sane.LayerRadius, 0.1), func(p *parts.Part) float64 { return p.Radius().Millimetres() },
				func(p *parts.Part, v float64) { p.Widen(units.Length(v) * units.Millimetre) },
			},
			mass, inertia, bounce, rub,
		}, lock...)
	case parts.Disc:
		return []Measure{mass, inertia}
	default:
		return slices.Concat([]Measure{
			mass,
			{
				length("tip_radius_mm", "Tip radius", sane.TipRadius, 0.05), func(p *parts.Part) float64 { return p.Tip.Radius.Millimetres() },
				func(p *parts.Part, v float64) {
					radius := units.Length(v) * units.Millimetre
					p.Tip.Radius, p.Tip.Depth = radius, radius*(p.Tip.Depth/p.Tip.Radius)
				},
			},
		}, tip("friction", "Friction"), lock)
	}
}

// Within returns the measure's field with its range narrowed for one part of a top. A mass or an inertia is
// limited so that the whole top stays within units.Sane, and an inertia also to what the part's mass and radius
// allow.
func (m Measure) Within(top *parts.Top, kind parts.Kind) Field {
	f := m.Field
	sane := units.Sane()
	whole := top.Inertial()
	part := top.Part(kind)
	narrow := func(minimum, maximum float64) {
		// Just under half a step makes Nudge round each limit inward.
		low := f.Nudge(minimum+float64(0.499*f.Step), 0)
		high := f.Nudge(maximum-float64(0.499*f.Step), 0)
		f.Min = max(f.Min, low)
		f.Max = min(f.Max, high)
		f.Min = min(f.Min, f.Max)
	}
	switch m.Key {
	case massKey:
		others := whole.Mass/gram - m.Of(part)
		narrow(sane.Mass.Min.Grams()-others, sane.Mass.Max.Grams()-others)
	case inertiaKey:
		others := whole.AboutAxis()/gramSquareCentimetre - m.Of(part)
		narrow(sane.AxialInertia.Min.GramSquareCentimetres()-others,
			min(sane.AxialInertia.Max.GramSquareCentimetres()-others, maxInertia(part).GramSquareCentimetres()))
	}
	return f
}

// maxInertia returns the greatest axial inertia that a part can have: that of a thin hoop of its mass and radius.
func maxInertia(p *parts.Part) units.Inertia {
	return units.Inertia(p.Inertial.Mass * float64(p.Radius()*p.Radius()))
}

// checkTyped returns an error if a typed mass or inertia takes the whole top outside units.Sane. Values computed
// from meshes are not limited in this way, because a top made wholly of printed plastic really is that light.
func (t *Top) checkTyped(built *parts.Top) error {
	whole := built.Inertial()
	sane := units.Sane()
	// Widen the limits a little: a player may type a value exactly at a limit, and the sum over the parts then
	// misses it by rounding.
	sane.Mass.Min -= 1e-6
	sane.Mass.Max += 1e-6
	sane.Mass.Name = "the whole top's mass"
	sane.AxialInertia.Min -= 1e-9
	sane.AxialInertia.Max += 1e-9
	sane.AxialInertia.Name = "the whole top's inertia"
	var err error
	for kind, part := range built.Parts {
		manual := t.Part(parts.Kind(kind)).Manual
		if _, typed := manual[massKey]; typed {
			err = cmp.Or(err, sane.Mass.Check(units.Mass(whole.Mass)))
		}
		if _, typed := manual[inertiaKey]; typed {
			err = cmp.Or(err, sane.AxialInertia.Check(units.Inertia(whole.AboutAxis())),
				units.Range[units.Inertia]{Name: "for its mass and radius, the " + part.Kind.String() + "'s inertia", Max: maxInertia(part) + 1e-9}.Check(units.Inertia(part.Inertial.AboutAxis())))
		}
	}
	return err
}
