package main

import (
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
)

// A build is a regulation top that a player could make in the workshop.
type build struct {
	plan blueprint.Top
	top  parts.Top
	name string
}

func (b *build) designed() bool { return b.plan.Layer.Stock == "" }

// A breeder makes regulation builds, and never the same one twice.
type breeder struct {
	catalogue *parts.Catalogue
	random    geom.Random
	tried     map[string]bool
}

// draw returns a random build, with a layer from the designer or from the catalogue.
func (b *breeder) draw(designed bool) build {
	for {
		plan := blueprint.Top{Label: blueprint.Label{Name: "Build"}}
		for kind := range parts.Kind(parts.Kinds) {
			b.swapPart(&plan, kind)
		}
		b.turnDisc(&plan)
		if designed {
			plan.Layer = blueprint.Part{}
			b.swapMaterial(&plan)
			for _, knob := range plan.Layer.Design.Knobs() {
				*knob.Value = knob.Nudge(b.random.Between(knob.Min, knob.Max), 0)
			}
		}
		if made, ok := b.make(plan); ok {
			return made
		}
	}
}

// vary returns a build that is a few small changes from another.
func (b *breeder) vary(parent build) build {
	for attempt := 0; ; attempt++ {
		plan := parent.plan
		for range 1 + b.random.Index(2+attempt/8) { // it looks farther once the nearest have all been tried
			b.change(&plan, parent.designed())
		}
		if made, ok := b.make(plan); ok {
			return made
		}
	}
}

func (b *breeder) change(plan *blueprint.Top, designed bool) {
	switch choice := b.random.Index(10); {
	case choice < 2:
		b.swapPart(plan, parts.Driver)
	case choice < 4:
		b.swapPart(plan, parts.Disc)
	case choice == 4:
		b.turnDisc(plan)
	case !designed:
		b.swapPart(plan, parts.Kind(b.random.Index(parts.Kinds)))
	case choice == 5:
		b.swapMaterial(plan)
	default:
		knobs := plan.Layer.Design.Knobs()
		knob := knobs[b.random.Index(len(knobs))]
		*knob.Value = knob.Nudge(*knob.Value+b.random.Spread(0.4*(knob.Max-knob.Min)), 0)
	}
}

func (b *breeder) swapPart(plan *blueprint.Top, kind parts.Kind) {
	choices := b.catalogue.Parts[kind]
	plan.Part(kind).Stock = choices[b.random.Index(len(choices))].ID
}

func (b *breeder) swapMaterial(plan *blueprint.Top) {
	materials := blueprint.DesignMaterials()
	plan.Layer.Design.Material = materials[b.random.Index(len(materials))]
}

func (b *breeder) turnDisc(plan *blueprint.Top) {
	seats := parts.Seats()
	plan.Seat = seats[b.random.Index(len(seats))]
}

// make reports false for a plan that the workshop refuses, that is of the open class, or that has been made before.
func (b *breeder) make(plan blueprint.Top) (build, bool) {
	builder := blueprint.Builder{Catalogue: b.catalogue}
	top, err := builder.Top(&plan, jobs.Silent)
	if err != nil || !top.Regulation() {
		return build{}, false
	}
	layer := plan.Layer.Stock
	if layer == "" {
		d := plan.Layer.Design
		layer = fmt.Sprintf("(%s, %g blades, depth %g, sweep %g, radius %g, %g thick)", d.Material, d.Blades, d.Depth, d.Sweep, d.Radius, d.Thickness)
	}
	disc := plan.Disc.Stock
	if top.SeatMatters() {
		disc += fmt.Sprintf("@%d", plan.Seat)
	}
	name := layer + "+" + disc + "+" + plan.Driver.Stock
	isNew := !b.tried[name]
	b.tried[name] = true
	return build{plan, top, name}, isNew
}
