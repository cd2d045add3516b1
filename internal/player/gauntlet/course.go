package gauntlet

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
)

// A Course is the fights and the offers of one seed. They are the same whatever a player does.
type Course struct {
	Fights [Stages][Lanes]*Fight // the last stage has only its middle lane
	Offers [Stages - 1][3]Offer  // after each win but the last
}

// A Fight is one place on a course.
type Fight struct {
	Rivals    []blueprint.Top
	Type      string // of the first rival's top
	Character ai.Character
	Stadium   *parts.Stadium
	Condition *Condition // nil for a plain duel
}

// An Offer is a new part or a tune-up. The zero Offer is a service, which is always to be had in place of the three.
type Offer struct {
	Part   *parts.Part
	TuneUp *parts.TuneUp
}

// Name is that of what is offered.
func (o Offer) Name() string {
	switch {
	case o.Part != nil:
		return o.Part.Name
	case o.TuneUp != nil:
		return o.TuneUp.Name
	}
	return "Service"
}

const middleLane = Lanes / 2

// Deal makes the course of a seed.
func (g *Gauntlet) Deal(seed uint32) *Course {
	const fightStream, offerStream = 31, 32
	c := new(Course)
	g.dealFights(c, new(geom.NewRandom(uint64(seed), fightStream)))
	g.dealOffers(c, new(geom.NewRandom(uint64(seed), offerStream)))
	return c
}

// A pile deals some things in a random order, and is shuffled again only when it has run out.
type pile[T any] struct {
	all, left []T
	random    *geom.Random
}

func newPile[T any](random *geom.Random, all []T) *pile[T] { return &pile[T]{all: all, random: random} }

func (p *pile[T]) deal() T {
	if len(p.left) == 0 {
		p.left = slices.Clone(p.all)
	}
	i := p.random.Index(len(p.left))
	dealt := p.left[i]
	p.left = slices.Delete(p.left, i, i+1)
	return dealt
}

// dealFights gives the first and the last stage plain duels, and every other stage one or two conditions.
func (g *Gauntlet) dealFights(c *Course, random *geom.Random) {
	tops := newPile(random, g.catalogue.Tops)
	stadiums := newPile(random, g.catalogue.Stadiums)
	conditions := newPile(random, g.Conditions)
	for i, stage := range g.Stages {
		odd := random.Index(Lanes) // the lane that differs from the other two
		mostlyPlain := i%3 == 1
		for lane := range Lanes {
			if i == Stages-1 && lane != middleLane {
				continue
			}
			top := tops.deal()
			f := &Fight{Type: top.Type, Stadium: stadiums.deal(), Character: ai.Character{Level: stage.level, Style: ai.StyleFor(top.Type)}}
			f.Rivals = []blueprint.Top{g.tunedRival(top, stage.TuneUps, random)}
			if i > 0 && i < Stages-1 && (lane == odd) == mostlyPlain {
				f.impose(conditions.deal(), tops)
			}
			c.Fights[i][lane] = f
		}
	}
}

func (g *Gauntlet) tunedRival(top *parts.Top, count int, random *geom.Random) blueprint.Top {
	plan := blueprint.Copy(top)
	tuneUps := newPile(random, g.tuneUps)
	for len(g.Fitted(plan.Tuning)) < count {
		plan.Tuning = g.withTuneUp(plan.Tuning, tuneUps.deal())
	}
	return plan
}

func (f *Fight) impose(c *Condition, tops *pile[*parts.Top]) {
	f.Condition = c
	f.Stadium = c.stadium
	f.Character.Level = max(ai.Rookie, f.Character.Level-ai.Level(c.Easier))
	if c.TuneUp != "" {
		f.Rivals[0].Tuning = &parts.Tuning{TuneUps: []string{c.TuneUp}}
	}
	if c.Pair {
		f.Rivals[0].Tuning = nil
		f.Rivals = append(f.Rivals, blueprint.Copy(tops.deal()))
	}
}

// dealOffers deals two tune-ups and a part, or one and two, by turns. Nothing is offered twice in a run.
func (g *Gauntlet) dealOffers(c *Course, random *geom.Random) {
	tuneUps := newPile(random, g.tuneUps)
	kinds := newPile(random, []parts.Kind{parts.Layer, parts.Disc, parts.Driver})
	var spares [parts.Kinds]*pile[*parts.Part]
	for kind := range parts.Kind(parts.Kinds) {
		owned := func(p *parts.Part) bool { return p.ID == g.starter.Part(kind).Stock }
		spares[kind] = newPile(random, slices.DeleteFunc(slices.Clone(g.catalogue.Parts[kind]), owned))
	}
	for stage := range c.Offers {
		for i := range c.Offers[stage] {
			if i < 2-stage%2 {
				c.Offers[stage][i].TuneUp = tuneUps.deal()
			} else {
				c.Offers[stage][i].Part = spares[kinds.deal()].deal()
			}
		}
	}
}

// withTuneUp returns a copy of a tuning, which may be nil, with a tune-up in place of any other in its slot.
func (g *Gauntlet) withTuneUp(tuning *parts.Tuning, u *parts.TuneUp) *parts.Tuning {
	var changed parts.Tuning
	if tuning != nil {
		changed = *tuning
	}
	ousted := g.inSlot(&changed, u.Slot)
	changed.TuneUps = slices.DeleteFunc(slices.Clone(changed.TuneUps), func(id string) bool { return ousted != nil && id == ousted.ID })
	changed.TuneUps = append(changed.TuneUps, u.ID)
	return &changed
}

// Fitted returns the tune-ups of a tuning, which may be nil.
func (g *Gauntlet) Fitted(tuning *parts.Tuning) (fitted []*parts.TuneUp) {
	for _, u := range g.catalogue.TuneUps() {
		if tuning != nil && slices.Contains(tuning.TuneUps, u.ID) {
			fitted = append(fitted, u)
		}
	}
	return fitted
}

// inSlot returns the tune-up in a slot, or nil.
func (g *Gauntlet) inSlot(tuning *parts.Tuning, slot string) *parts.TuneUp {
	for _, u := range g.Fitted(tuning) {
		if u.Slot == slot {
			return u
		}
	}
	return nil
}
