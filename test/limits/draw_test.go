package limits_test

import (
	"math"
	"sync"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// draw picks a value that an editor's field allows. Two times in three it is one of the ends.
func draw(r *geom.Random, f blueprint.Field) float64 {
	switch r.Index(3) {
	case 0:
		return f.Min
	case 1:
		return f.Max
	}
	return f.Nudge(r.Between(f.Min, f.Max), 0)
}

func turnKnobs(r *geom.Random, knobs []blueprint.Knob) {
	for _, knob := range knobs {
		*knob.Value = draw(r, knob.Field)
	}
}

// drawStadium draws until the editor accepts one; it refuses pockets that leave no wall.
func drawStadium(r *geom.Random) *parts.Stadium {
	for {
		plan := blueprint.NewStadium()
		turnKnobs(r, plan.Knobs())
		if plan.Check() != nil {
			continue
		}
		if stadium, err := plan.Build("limits"); err == nil {
			return stadium
		}
	}
}

// topCache keeps the top of each seed, since building one takes as long as playing a round.
type topCache struct {
	mutex sync.Mutex
	specs map[uint64]physics.TopSpec
}

func (c *topCache) get(t *testing.T, seed uint64) physics.TopSpec {
	t.Helper()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.specs == nil {
		c.specs = map[uint64]physics.TopSpec{}
	}
	spec, known := c.specs[seed]
	if !known {
		r := geom.NewRandom(seed, 13)
		spec = drawTop(t, &r)
		c.specs[seed] = spec
	}
	return spec
}

// drawTop makes some of the editor's tops lopsided too.
func drawTop(t *testing.T, r *geom.Random) physics.TopSpec {
	t.Helper()
	top := drawParts(t, r)
	spec := top.Spec()
	if r.Chance(0.3) {
		addWeight(r, &spec)
	}
	return spec
}

// drawParts mixes catalogue parts, or designs a layer, and then types half of the values.
func drawParts(t *testing.T, r *geom.Random) parts.Top {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	builder := blueprint.Builder{Catalogue: catalogue}
	plan := blueprint.Top{Label: blueprint.Label{Name: "Limits"}, Clockwise: r.Chance(0.5)}
	for kind := range parts.Kind(parts.Kinds) {
		choices := catalogue.Parts[kind]
		plan.Part(kind).Stock = choices[r.Index(len(choices))].ID
	}
	seats := parts.Seats()
	plan.Seat = seats[r.Index(len(seats))]
	if r.Chance(0.2) {
		materials := blueprint.DesignMaterials()
		plan.Layer = blueprint.Part{Design: blueprint.Design{Material: materials[r.Index(len(materials))]}}
		turnKnobs(r, plan.Layer.Design.Knobs())
	}
	top, err := builder.Top(&plan, jobs.Silent)
	check.OK(t, err)

	// As in the editor, each field's range depends on what has been typed so far.
	for kind := range parts.Kind(parts.Kinds) {
		for _, measure := range blueprint.Measures(kind) {
			if r.Chance(0.5) {
				continue
			}
			typed := plan
			typed.Part(kind).Type(measure.Key, draw(r, measure.Within(&top, kind)))
			if typed.Check() != nil {
				continue
			}
			if built, err := builder.Top(&typed, jobs.Silent); err == nil {
				plan = typed
				top = built
			}
		}
	}
	return top
}

// addWeight stands for a lopsided model from a file, on which the editor sets no
// limit. It fixes up to a tenth of the top's mass to one spot of the layer's edge.
func addWeight(r *geom.Random, spec *physics.TopSpec) {
	mass := float64(spec.Mass) * draw(r, blueprint.Field{Min: 0.002, Max: 0.1, Step: 0.002})
	spot := geom.Polar(0.9*float64(spec.Blade.Radius), 0, r.Spread(math.Pi))
	layer := &spec.Lock.Pieces[parts.Layer]
	spot.Y = float64(layer.Height)
	rise := units.Length(addPointMass(&spec.Solid, mass, spot))
	addPointMass(&layer.Solid, mass, spot.Flat())

	// Heights are measured from the centre of mass, which has risen.
	spec.Tip.Offset += rise
	for _, ring := range []*physics.Ring{&spec.Rim, &spec.Gear, &spec.Blade.Ring, &spec.Disc.Ring} {
		ring.Height -= rise
	}
	for i := range spec.Hull {
		spec.Hull[i].Height -= rise
	}
	for i := range spec.Lock.Pieces {
		spec.Lock.Pieces[i].Height -= rise
	}
}

// addPointMass takes a place from the solid's origin, and returns how far its centre of mass rises.
func addPointMass(s *physics.Solid, mass float64, at geom.Vec) (rise float64) {
	arm := at.Sub(geom.V(float64(s.Imbalance.X), 0, float64(s.Imbalance.Z)))
	share := mass / (mass + float64(s.Mass))
	reduced := share * float64(s.Mass)
	tensor := s.Inertia()
	components := [3]float64{arm.X, arm.Y, arm.Z}
	for i, a := range components {
		tensor[i][i] += units.Inertia(reduced * arm.Dot(arm))
		for j, b := range components {
			tensor[i][j] -= units.Inertia(reduced * a * b)
		}
	}
	s.SetInertia(tensor)
	s.Mass += units.Mass(mass)
	s.Imbalance.X += units.Length(share * arm.X)
	s.Imbalance.Z += units.Length(share * arm.Z)
	return share * arm.Y
}
