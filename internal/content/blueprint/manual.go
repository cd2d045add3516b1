package blueprint

import (
	"cmp"

	"gyre/internal/content/parts"
	"gyre/physics"
	"gyre/units"
)

// Measure is a physical value of a part that can be typed in place of the measured one.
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

// Measures is those of a kind of part, in the order that they apply: a radius
// and a mass each carry the inertia along, unless that is typed too.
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
		Field{Key: massKey, Label: "Mass", Unit: "g", Min: 0.5, Max: [...]float64{70, 60, 20}[kind], Step: 0.1},
		func(p *parts.Part) float64 { return p.Bulk.Mass / gram },
		func(p *parts.Part, v float64) { p.Bulk = p.Bulk.Heavier(v * gram / p.Bulk.Mass) },
	}
	inertia := Measure{
		Field{Key: inertiaKey, Label: "Inertia", Unit: "g·cm²", Min: 1, Max: sane.AxialInertia.Max.GramSquareCentimetres(), Step: 1},
		func(p *parts.Part) float64 { return p.Bulk.Axial / gramSquareCentimetre },
		func(p *parts.Part, v float64) { p.Bulk = p.Bulk.WithAxial(float64(v * gramSquareCentimetre)) },
	}
	lock := []Measure{
		data(Field{Key: "lock_mNms", Label: "Lock", Unit: "mN·m·s", Min: 0.05, Max: 2, Step: 0.01}, func(p *parts.Part) *float64 { return &p.Lock }),
		data(Field{Key: "preload_mNms", Label: "Preload", Unit: "mN·m·s", Min: 0, Max: 0.3, Step: 0.005}, func(p *parts.Part) *float64 { return &p.Preload }),
	}
	switch kind {
	case parts.Layer:
		return append([]Measure{
			{
				length("radius_mm", "Radius", sane.LayerRadius, 0.1), func(p *parts.Part) float64 { return p.Radius().Millimetres() },
				func(p *parts.Part, v float64) { p.Widen(units.Length(v) * units.Millimetre) },
			},
			mass, inertia,
			blades(ratio("restitution", "Bounce", sane.Restitution), func(b *physics.Blade) *units.Ratio { return &b.Restitution }),
			blades(ratio("friction", "Friction", sane.Friction), func(b *physics.Blade) *units.Ratio { return &b.Friction }),
		}, lock...)
	case parts.Disc:
		return []Measure{mass, inertia}
	default:
		return append([]Measure{
			mass,
			{
				length("tip_radius_mm", "Tip radius", sane.TipRadius, 0.05), func(p *parts.Part) float64 { return p.Tip.Radius.Millimetres() },
				func(p *parts.Part, v float64) {
					radius := units.Length(v) * units.Millimetre
					p.Tip.Radius, p.Tip.Depth = radius, radius*(p.Tip.Depth/p.Tip.Radius)
				},
			},
			{
				ratio("friction", "Friction", sane.Friction), func(p *parts.Part) float64 { return float64(p.Tip.Friction) },
				func(p *parts.Part, v float64) { p.Tip.Friction = units.Ratio(v) },
			},
			data(Field{Key: "patch_mm", Label: "Patch", Unit: "mm", Min: 0.1, Max: 1.5, Step: 0.01}, func(p *parts.Part) *float64 { return &p.Patch }),
			data(Field{Key: "rolling_mm", Label: "Rolling", Unit: "mm", Min: 0.05, Max: 0.6, Step: 0.01}, func(p *parts.Part) *float64 { return &p.Rolling }),
		}, lock...)
	}
}

// Within narrows a part's mass or inertia to what leaves the whole top in the
// sane ranges, and to what a part of its size can have.
func (m Measure) Within(top *parts.Top, kind parts.Kind) Field {
	f := m.Field
	sane := units.Sane()
	spec := top.Spec()
	part := top.Parts[kind]
	narrow := func(least, most float64) {
		f.Min, f.Max = max(f.Min, f.Nudge(least+float64(0.499*f.Step), 0)), min(f.Max, f.Nudge(most-float64(0.499*f.Step), 0))
		f.Min = min(f.Min, f.Max)
	}
	switch m.Key {
	case massKey:
		others := spec.Mass.Grams() - m.Of(part)
		narrow(sane.Mass.Min.Grams()-others, sane.Mass.Max.Grams()-others)
	case inertiaKey:
		others := spec.Axial.GramSquareCentimetres() - m.Of(part)
		narrow(sane.AxialInertia.Min.GramSquareCentimetres()-others,
			min(sane.AxialInertia.Max.GramSquareCentimetres()-others, hoop(part).GramSquareCentimetres()))
	}
	return f
}

// hoop is the inertia with all of a part's mass at its rim, which is the most that it can have.
func hoop(p *parts.Part) units.Inertia {
	return units.Inertia(p.Bulk.Mass * float64(p.Radius()*p.Radius()))
}

// checkTyped holds a top with a typed mass or inertia to the sane ranges. One that
// is weighed from its shapes is exempt: a top that is all printed plastic is light.
func (t *Top) checkTyped(built *parts.Top) error {
	spec := built.Spec()
	sane := units.Sane()
	// A range's end may be typed, and a sum of parts then misses it by rounding.
	sane.Mass.Min = sane.Mass.Min - 1e-6
	sane.Mass.Max = sane.Mass.Max + 1e-6
	sane.Mass.Name = "the whole top's mass"
	sane.AxialInertia.Min = sane.AxialInertia.Min - 1e-9
	sane.AxialInertia.Max = sane.AxialInertia.Max + 1e-9
	sane.AxialInertia.Name = "the whole top's inertia"
	var err error
	for kind, part := range built.Parts {
		manual := t.Part(parts.Kind(kind)).Manual
		if _, typed := manual[massKey]; typed {
			err = cmp.Or(err, sane.Mass.Check(spec.Mass))
		}
		if _, typed := manual[inertiaKey]; typed {
			err = cmp.Or(err, sane.AxialInertia.Check(spec.Axial),
				units.Range[units.Inertia]{Name: "for its mass and radius, the " + part.Kind.String() + "'s inertia", Max: hoop(part) + 1e-9}.Check(units.Inertia(part.Bulk.Axial)))
		}
	}
	return err
}
